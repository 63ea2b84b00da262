package board

import (
	"image"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

func wantAbout[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, 1e-6)); diff != "" {
		t.Errorf("%s: %s", what, diff)
	}
}

// mappedDesk has a map of 20 by 10 cells, and a tool in hand.
func mappedDesk(t *testing.T, tool Tool, settings ...rules.Setting) *desk {
	t.Helper()
	d := deskFor(t, "glyos")
	d.Do(campaign.SetMap{Scene: d.game.Scene, Map: campaign.Map{Picture: "hall", Pixels: image.Pt(2000, 1000), Width: 20}})
	d.Do(campaign.EditScene{Scene: d.game.Scene, Settings: settings})
	d.SetTool(tool)
	return d
}

func TestABoxOverThreeByThreeSquaresAlignsTheMap(t *testing.T) {
	d := mappedDesk(t, AlignTool)
	d.press(2.5, 0.4)
	d.Move(d.on(8.5, 6.4))
	if trial := d.Frame().Map.Trial; trial.Scale < 1.999 || trial.Scale > 2.001 || d.view.Scene.Map.Width != 20 {
		t.Errorf("during the drag the grid is tried at %+v", trial)
	}
	d.Release(d.on(8.5, 6.4), Primary)
	wantAbout(t, "the map", d.view.Scene.Map.Area(), space.Span(space.Pt(-0.25, -0.2), space.Pt(9.75, 4.8)))
	wantAbout(t, "the next step", d.Alignment(), Stretching)
}

func TestADragAlongThreeHexesAlignsTheMap(t *testing.T) {
	d := mappedDesk(t, AlignTool, rules.Setting{Key: campaign.GridField, Value: string(space.FlatHexes)})
	before, from, to := d.view.Scene.Map, space.Pt(4.2, 1), space.Pt(4.2, 7)
	d.drag(from.X, from.Y, to.X, to.Y)
	moved := before.Onto(d.view.Scene.Map)
	for _, middle := range []space.Point{moved.Point(from), moved.Point(to)} {
		wantAbout(t, "a painted hex's middle", middle, space.FlatHexes.Middle(middle))
	}
	wantAbout(t, "the scale", moved.Scale, 0.5)
}

func TestTheGridSlidesAndStretchesAboutItsPin(t *testing.T) {
	d := mappedDesk(t, AlignTool)
	d.SetAlignment(Sliding)
	d.drag(3, 3, 3.25, 3)
	d.Nudge(space.Pt(0, -1))
	wantAbout(t, "the corner", d.view.Scene.Map.At, space.Pt(-0.25, 0.01))

	d.SetAlignment(Stretching)
	d.press(2.1, 2)
	d.Release(d.on(2.1, 2), Primary)
	before := d.view.Scene.Map
	d.drag(12, 2, 14.5, 2.5)
	moved := before.Onto(d.view.Scene.Map)
	pin := moved.Point(space.Pt(2, 2))
	wantAbout(t, "the scale", moved.Scale, 0.8)
	wantAbout(t, "the pin", pin, d.landmark(pin))
}

func TestAPropIsMovedResizedAndTurnedByItsHandles(t *testing.T) {
	d := mappedDesk(t, PropTool)
	d.Do(campaign.AddProp{Scene: d.game.Scene, Map: campaign.Map{Picture: "cart", Pixels: image.Pt(200, 100), Width: 4}, At: space.Pt(4, 3)})
	pose := func() campaign.Pose { return d.Props()[0].Pose }

	d.press(4, 3)
	d.Move(d.on(5, 4))
	wantAbout(t, "the preview", d.Frame().Props[0].Area.Centre(), space.Pt(5, 4))
	d.Release(d.on(5, 4), Primary)
	d.drag(7, 5, 9, 6)
	wantAbout(t, "resized", pose(), campaign.Pose{At: space.Pt(6, 4.5), Width: 6})

	_, knob := d.knob(d.Props()[0])
	d.drag(knob.X, knob.Y, 9, 1.7)
	wantAbout(t, "snapped", pose().Angle, 45)
	_, knob = d.knob(d.Props()[0])
	d.Shift(true)
	d.drag(knob.X, knob.Y, 9, 1.7)
	wantAbout(t, "with Shift", pose().Angle, 47)

	d.Key(Key{Remove: true})
	wantAbout(t, "props left", len(d.Props()), 0)
}

func TestALockedPropLetsTheOneBelowBePicked(t *testing.T) {
	d := mappedDesk(t, PropTool)
	for _, locked := range []string{"no", "yes"} {
		d.Do(campaign.AddProp{
			Scene: d.game.Scene, Map: campaign.Map{Picture: "rug", Pixels: image.Pt(100, 100), Width: 4}, At: space.Pt(4, 4),
			Settings: []rules.Setting{{Key: campaign.LockedField, Value: locked}},
		})
	}
	d.drag(4, 4, 9, 4)
	d.drag(4, 4, 4, 7)
	wantAbout(t, "the props", []space.Point{d.Props()[0].At, d.Props()[1].At}, []space.Point{{X: 9, Y: 4}, {X: 4, Y: 4}})
}
