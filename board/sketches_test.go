package board

import (
	"math"
	"reflect"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tablelight/board/frame"
	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

func (d *desk) takePen(tool Tool, kind campaign.SketchKind, secret bool) {
	d.SetTool(tool)
	pen := d.Pen(tool)
	pen.Kind, pen.Secret, pen.Erasing = kind, secret, kind == ""
	d.SetPen(tool, pen)
}

func (d *desk) showTo(a campaign.Audience) {
	d.audience = a
	d.Show(d.game.View(a, d.game.Scene), nil)
}

func (d *desk) trim(id campaign.ID, key, value string) {
	d.Do(campaign.EditMinis{Scene: d.game.Scene, Characters: []campaign.ID{id}, Setting: rules.Setting{Key: key, Value: value}})
}

func TestAStrokeIsAPreviewAndThenOneShortRecord(t *testing.T) {
	d := newDesk(t)
	d.SetTool(DrawTool)
	d.press(0, 5)
	for x := 0.0; x <= 8; x += 0.02 {
		d.Move(d.on(x, 5+math.Sin(x)))
	}
	if shown := d.Frame().Sketches; len(shown) != 1 || d.changes != 0 {
		t.Fatalf("%d sketches show after %d changes", len(shown), d.changes)
	}
	d.Release(d.pointer.at, Primary)
	stroke := d.view.Sketches()[0]
	if n := len(stroke.Points); d.changes != 1 || n < 10 || n > 60 {
		t.Errorf("%d changes left %d points", d.changes, n)
	}
	for _, p := range stroke.Points {
		if math.Abs(p.Y-5-math.Sin(p.X)) > 0.02 {
			t.Errorf("%v is off the wave", p)
		}
	}
	if first, second := d.Frame().Sketches, d.Frame().Sketches; &first[0] != &second[0] {
		t.Error("frames do not share their sketches")
	}
}

func TestASimplifiedPathKeepsItsEndsAndStaysNear(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		path := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) space.Point {
			return space.Pt(rapid.Float64Range(0, 4).Draw(t, "x"), rapid.Float64Range(0, 4).Draw(t, "y"))
		}), 2, 40).Draw(t, "path")
		kept := campaign.Sketch{Kind: campaign.PenSketch, Points: simplified(path, 0.3)}
		if kept.Points[0] != path[0] || kept.Points[len(kept.Points)-1] != path[len(path)-1] {
			t.Fatalf("the ends of %v have moved", kept.Points)
		}
		for _, p := range path {
			if !kept.Touches(p, 0.301) {
				t.Fatalf("%v is far from %v", p, kept.Points)
			}
		}
	})
}

func TestOneQuickSweepErasesAllThatItCrossesButNoPin(t *testing.T) {
	d := newDesk(t)
	d.takePen(DrawTool, campaign.LineSketch, false)
	d.drag(1, 4, 1, 6)
	d.drag(5, 4, 5, 6)
	d.takePen(DrawTool, campaign.RectangleSketch, false)
	d.drag(-1, 3, 9, 7)
	pin := campaign.NewSketch(campaign.PinSketch)
	pin.Scene, pin.Points = d.game.Scene, space.Path{{X: 3, Y: 5}}
	d.Do(campaign.AddSketch{Sketch: pin})
	d.takePen(DrawTool, "", false)
	d.changes = 0
	d.drag(0, 5, 8, 5)
	if left := d.view.Sketches(); d.changes != 1 || len(left) != 2 || left[0].Kind != campaign.RectangleSketch || left[1].Kind != campaign.PinSketch {
		t.Errorf("%d changes left %v", d.changes, left)
	}
}

func TestBeforeThePlayersOnlyTheirLayerIsDrawnOnAndErased(t *testing.T) {
	d := newDesk(t)
	d.showTo(campaign.Players)
	bare := d.Frame()
	d.showTo(campaign.GM)
	d.takePen(DrawTool, campaign.LineSketch, true)
	d.drag(1, 4, 1, 6)
	d.takePen(AreaTool, campaign.CircleArea, true)
	d.drag(3, 3, 6, 3)
	d.trim(d.cy, campaign.HiddenField, "yes")
	d.trim(d.cy, campaign.AuraField, "4")
	d.showTo(campaign.Players)
	if f := d.Frame(); len(f.Sketches) != 0 || !reflect.DeepEqual(f.Rings, bare.Rings) || !reflect.DeepEqual(f.Labels, bare.Labels) {
		t.Errorf("the players see %v, %v and %v", f.Sketches, f.Rings, f.Labels)
	}
	d.SetTool(DrawTool)
	d.drag(7, 4, 7, 6)
	d.takePen(DrawTool, "", false)
	d.drag(0, 5, 2, 5)
	if all := d.game.GM().Sketches(); len(all) != 3 || all[2].Secret {
		t.Errorf("the scene holds %v", all)
	}
	if d.showTo(campaign.GM); !d.Pen(DrawTool).Secret {
		t.Error("the GM's pen has changed its layer")
	}
}

func TestAnAreaCountsDuringTheDragAndIsThenMovedAimedAndRemoved(t *testing.T) {
	d := newDesk(t)
	d.Do(campaign.EditScene{Scene: d.game.Scene, Settings: []rules.Setting{{Key: campaign.SnapField, Value: "yes"}}})
	d.takePen(AreaTool, campaign.CircleArea, false)
	d.press(3.1, 3.9)
	d.Move(d.on(5.2, 4))
	d.expectLabel(t, "2″ · 2 inside")
	d.Release(d.on(5.2, 4), Primary)
	d.drag(3.6, 4.6, 10.6, 5.6)
	d.expectLabel(t, "2″ · 1 inside")
	d.drag(12, 5, 10, -3)
	d.expectLabel(t, "8″ · 2 inside")
	if area, _ := d.PickedSketch(); area.Points[0] != space.Pt(10, 5) || len(d.view.Sketches()) != 1 {
		t.Errorf("the area is %v", area)
	}
	if !d.Key(Key{Remove: true}) || len(d.view.Sketches()) != 0 {
		t.Error("Delete leaves it")
	}
}

func TestTheSelectToolDragsAPin(t *testing.T) {
	d := newDesk(t)
	pin := campaign.NewSketch(campaign.PinSketch)
	pin.Scene, pin.Points = d.game.Scene, space.Path{{X: 7, Y: 3}}
	d.Do(campaign.AddSketch{Sketch: pin})
	d.drag(7, 2.5, 9, 1.5)
	if at := d.view.Sketches()[0].Points[0]; at.Distance(space.Pt(9, 2)) > 1e-9 {
		t.Errorf("the pin is at %v", at)
	}
}

func TestAnAuraFollowsADraggedMini(t *testing.T) {
	d := newDesk(t)
	d.trim(d.ann, campaign.AuraField, "3")
	d.trim(d.ann, campaign.IconsField, "prone")
	d.press(2, 2)
	d.Move(d.on(6, 5))
	f := d.Frame()
	if aura := f.Rings[0]; aura.Centre.Distance(space.Pt(6, 5)) > 1e-9 || aura.Radius != 3.5 || f.Minis[0].Trim != (frame.Trim{Icons: "prone"}) {
		t.Errorf("the aura is %+v, and the trim %v", aura, f.Minis[0].Trim)
	}
}

func TestAPingRipplesForTwoSecondsAndChangesNothing(t *testing.T) {
	d := newDesk(t)
	d.SetTool(PingTool)
	d.click(7, 3)
	d.clock = d.clock.Add(1900 * time.Millisecond)
	if rings := d.Frame().Rings; len(rings) == 0 || rings[0].Centre != space.Pt(7, 3) || !d.Moving() {
		t.Errorf("the ping is %v", rings)
	}
	d.clock = d.clock.Add(100 * time.Millisecond)
	if len(d.Frame().Rings) != 0 || d.Moving() || d.changes != 0 {
		t.Errorf("it goes on, or made %d changes", d.changes)
	}
}
