package board

import (
	"image/color"
	"slices"
	"testing"

	"tablelight/board/frame"
	"tablelight/rules/campaign"
	"tablelight/rules/rulestest"
	"tablelight/rules/space"
)

// newMatDesk is a board on a mat from 0,0 to 28,21, with Ann at 10,10 in the party's offensive zone.
func newMatDesk(t *testing.T) *desk {
	t.Helper()
	d := deskFor(t, "modos")
	d.ann = d.game.With("name=Ann weapon=sword").ID("Ann")
	d.Do(campaign.Place{Scene: d.game.Scene, Character: d.ann, At: space.Pt(10, 10)})
	return d
}

func TestZonesSayWhatTheyAreUntilAMiniShadesThem(t *testing.T) {
	d := newMatDesk(t)
	d.SetPalette(frame.Palette{Plate: color.NRGBA{A: 255}, Accent: color.NRGBA{R: 255, A: 255}, Success: color.NRGBA{G: 255, A: 255}})
	d.expectLabel(t, "Offensive · foes")
	d.expectLabel(t, "Medium range from everyone")
	d.click(10, 10)
	d.expectLabel(t, "Medium: out of reach")
	fills := map[frame.Box]bool{}
	for _, box := range d.Frame().Boxes {
		fills[frame.Box{Fill: box.Fill}] = true
	}
	if len(fills) != 3 {
		t.Errorf("full damage, 1 damage and out of reach have the fills %v", fills)
	}
}

func TestADragNamesTheZoneAndOffersItsAction(t *testing.T) {
	d := newMatDesk(t)
	d.press(10, 10)
	d.Move(d.on(24, 10))
	d.expectLabel(t, "Only for the foes")
	d.Move(d.on(3, 10))
	d.expectLabel(t, "Defensive")
	d.Release(d.on(3, 10), Primary)
	if len(d.offered) != 1 || *d.offered[0].Drop != space.Pt(3, 10) {
		t.Errorf("the drag offered %v", d.offered)
	}
	d.drag(10, 10, 11, 12)
	d.expectAt(t, d.ann, 11, 12)
}

func TestTheMatIsDraggedByItsFaceOrACorner(t *testing.T) {
	d := newMatDesk(t)
	d.SetTool(MatTool)
	expect := func(want space.Rect) {
		t.Helper()
		if got := d.game.GM().Lanes.Area; got.Min.Distance(want.Min)+got.Max.Distance(want.Max) > 1e-9 {
			t.Errorf("the mat lies over %v, want %v", got, want)
		}
	}
	d.press(5, 5)
	d.Move(d.on(7, 4))
	if at := d.Frame().Minis[0].At; d.changes != 1 || at.Distance(space.Pt(12, 9)) > 1e-9 {
		t.Errorf("during the drag: %d changes, and the mini at %v", d.changes, at)
	}
	d.Release(d.on(7, 4), Primary)
	expect(space.Rect{Min: space.Pt(2, -1), Max: space.Pt(30, 20)})
	d.expectAt(t, d.ann, 12, 9)

	d.drag(2, -1, 10, 2)
	expect(space.Rect{Min: space.Pt(10, 2), Max: space.Pt(30, 20)})
	d.drag(10, 20, 90, -90)
	expect(space.Rect{Min: space.Pt(26, 2), Max: space.Pt(30, 6)})
}

func TestWithoutZonesAMiniWearsItsPosture(t *testing.T) {
	d := newMatDesk(t)
	d.Do(campaign.EditScene{Scene: d.game.Scene, Settings: rulestest.Settings("zones=no")})
	d.drag(10, 10, 3, 10)
	if f := d.Frame(); len(f.Boxes) > 0 || f.Minis[0].Mark != "Offensive" || f.Minis[0].At != space.Pt(3, 10) {
		t.Errorf("the frame has the boxes %v and the mini %+v", f.Boxes, f.Minis[0])
	}
}

func TestTracksStayOnTheScreenAndFillUp(t *testing.T) {
	d := newMatDesk(t)
	d.game.Begin("debate")
	d.Do(campaign.EditEncounter{Scene: d.game.Scene, Settings: rulestest.Settings("party-goal=peace party-progress=4 foes-max=99 foes-progress=100")})
	d.LookAt(space.Viewpoint{Centre: space.Pt(500, 500), Zoom: 7})
	d.expectLabel(t, "Party: peace")
	d.expectLabel(t, "4, wins at 11")
	d.expectLabel(t, "Won: 100")
	plates := d.Frame().Plates
	if len(plates) != 1+11+1+2 || slices.ContainsFunc(plates, func(b frame.Box) bool { return !d.Visible().Contains(b.Area.Max) }) {
		t.Errorf("the tracks are %v", plates)
	}
}
