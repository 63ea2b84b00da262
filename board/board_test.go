package board

import (
	"image"
	"math"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tablelight/board/frame"
	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/rulestest"
	"tablelight/rules/space"
	"tablelight/rules/systems"
)

// desk is a board on a real campaign, with Ann at 2,2, Bo at 4,2 and the foe Cy at 10,6.
type desk struct {
	*Board
	game        *rulestest.Game
	clock       time.Time
	audience    campaign.Audience
	ann, bo, cy campaign.ID

	changes int
	offered []rules.Call
	opened  campaign.ID
	menus   int
	hex     space.Hex
}

func (d *desk) Do(c campaign.Command) {
	change := d.game.Must(c)
	d.changes++
	d.Show(d.game.View(d.audience, d.game.Scene), change.Floats)
}
func (d *desk) Offer(call rules.Call)             { d.offered = append(d.offered, call) }
func (d *desk) OpenSheet(id campaign.ID)          { d.opened = id }
func (d *desk) OpenHex(h space.Hex)               { d.hex = h }
func (d *desk) OpenMenu(_, _ space.Point)         { d.menus++ }
func (*desk) SelectionChanged()                   {}
func (*desk) OpenSketch(campaign.ID, space.Point) {}
func (*desk) Redraw()                             {}
func (*desk) Face(p campaign.Person) frame.Face   { return frame.Face{Emblem: p.Look.Emblem} }
func (*desk) Tiles(m campaign.Map) space.Pyramid  { return space.Pyramid{Dir: m.Picture} }

// deskFor is a board on an empty campaign of a game, which it has yet to be shown.
func deskFor(t *testing.T, game string) *desk {
	t.Helper()
	system, err := systems.Find(game)
	if err != nil {
		t.Fatal(err)
	}
	d := &desk{game: rulestest.NewGame(t, system, 1)}
	d.Board = New(d, func() time.Time { return d.clock })
	d.Resize(image.Pt(2400, 1600), 2)
	d.LookAt(space.Viewpoint{Centre: space.Pt(6, 4), Zoom: 40})
	return d
}

func newDesk(t *testing.T) *desk {
	t.Helper()
	d := deskFor(t, "glyos")
	add := func(name, npc string, x, y float64) campaign.ID {
		draft, err := d.game.DraftFrom([]rules.Setting{{Key: "name", Value: name}, {Key: "npc", Value: npc}, {Key: "phase-tech", Value: "5"}, {Key: "black-core", Value: "2"}})
		if err != nil {
			t.Fatal(err)
		}
		return d.game.Must(campaign.AddCharacter{Draft: draft, Scene: d.game.Scene, Minis: 1, At: space.Pt(x, y)}).Made[0]
	}
	d.ann, d.bo, d.cy = add("Ann", "no", 2, 2), add("Bo", "no", 4, 2), add("Cy", "yes", 10, 6)
	d.Show(d.game.GM(), nil)
	return d
}

func (d *desk) on(x, y float64) space.Point { return d.Screen(space.Pt(x, y)) }

func (d *desk) press(x, y float64) {
	d.clock = d.clock.Add(time.Second)
	d.Press(d.on(x, y), Primary, false)
}

func (d *desk) drag(fromX, fromY, x, y float64) {
	d.press(fromX, fromY)
	d.Move(d.on(x, y))
	d.Release(d.on(x, y), Primary)
}

func (d *desk) click(x, y float64) { d.drag(x, y, x, y) }

func (d *desk) expectAt(t *testing.T, id campaign.ID, x, y float64) {
	t.Helper()
	if f, _ := d.game.GM().Figure(id); f.At.Distance(space.Pt(x, y)) > 1e-9 {
		t.Errorf("%s is at %v, want %v,%v", f.Name, f.At, x, y)
	}
}

func (d *desk) expectLabel(t *testing.T, text string) {
	t.Helper()
	if labels := d.Frame().Labels; !slices.ContainsFunc(labels, func(l frame.Label) bool { return l.Text == text }) {
		t.Errorf("no label reads %q among %v", text, labels)
	}
}

func TestADragIsAPreviewAndThenOneChange(t *testing.T) {
	d := newDesk(t)
	d.press(2.25, 2)
	d.Move(d.on(5.25, 6))
	d.expectLabel(t, "5″")
	if d.changes != 0 || d.Frame().Minis[0].At != space.Pt(5, 6) {
		t.Errorf("during the drag: %d changes, and the mini at %v", d.changes, d.Frame().Minis[0].At)
	}
	d.Release(d.on(5.25, 6), Primary)
	d.expectAt(t, d.ann, 5, 6)
	if d.changes != 1 || d.Moving() {
		t.Errorf("after it: %d changes; gliding: %v", d.changes, d.Moving())
	}
}

func TestEscapePutsADraggedMiniBack(t *testing.T) {
	d := newDesk(t)
	d.press(2, 2)
	d.Move(d.on(5, 6))
	d.Escape()
	d.Release(d.on(5, 6), Primary)
	if d.changes != 0 || d.Frame().Minis[0].At != space.Pt(2, 2) {
		t.Error("the mini moved")
	}
}

func TestInAnEncounterADragShowsItsCostAndIsOffered(t *testing.T) {
	d := newDesk(t)
	d.Do(campaign.BeginEncounter{Scene: d.game.Scene, Opening: "surprise"})
	d.press(2, 2)
	d.Move(d.on(2, 5))
	d.expectLabel(t, "3″ · free")
	d.Space(true)
	d.Move(d.on(15, 5))
	d.expectLabel(t, "16″ · too far")
	d.Move(d.on(5, 5))
	d.expectLabel(t, "6″ · 1 token")
	d.Release(d.on(5, 5), Primary)
	if want := (rules.Call{Actor: d.ann, Verb: "move"}).With("to", "2,5;5,5"); !reflect.DeepEqual(d.offered, []rules.Call{want}) {
		t.Errorf("offered %v", d.offered)
	}
	d.expectAt(t, d.ann, 2, 2)
}

func TestABoxSelectsAndTheGroupMovesTogether(t *testing.T) {
	d := newDesk(t)
	d.drag(5, 3, 1, 1)
	d.drag(4, 2, 4, 5)
	d.expectAt(t, d.ann, 2, 5)
	d.expectAt(t, d.bo, 4, 5)
	d.Press(d.on(10, 6), Primary, true)
	d.Press(d.on(2, 5), Primary, true)
	if got := d.SelectedMinis(); !slices.Equal(got, []campaign.ID{d.bo, d.cy}) {
		t.Errorf("after two shift-clicks the selection is %v", got)
	}
	if d.click(0, 0); len(d.SelectedMinis()) != 0 {
		t.Error("a click on the floor left a selection")
	}
}

func TestSnappingIsASceneSetting(t *testing.T) {
	d := newDesk(t)
	d.Do(campaign.EditScene{Scene: d.game.Scene, Settings: []rules.Setting{{Key: campaign.SnapField, Value: "yes"}}})
	d.drag(2, 2, 6.2, 4.9)
	d.expectAt(t, d.ann, 6.5, 4.5)
}

func TestTheGripResizes(t *testing.T) {
	d := newDesk(t)
	d.click(2, 2)
	d.drag(2.5, 2.5, 3, 3.05)
	if f, _ := d.game.GM().Figure(d.ann); f.Width != 2 || f.At != space.Pt(2, 2) {
		t.Errorf("Ann is %+v", f)
	}
}

func TestDoubleClickOpensTheSheetAndRightClickTheMenu(t *testing.T) {
	d := newDesk(t)
	d.click(4, 2)
	d.Press(d.on(4, 2), Primary, false)
	d.Release(d.on(4, 2), Primary)
	d.Press(d.on(10, 6), Secondary, false)
	d.Release(d.on(10, 6), Secondary)
	if d.opened != d.bo || d.menus != 1 || d.Selected() != d.cy {
		t.Errorf("opened %d, %d menus, selected %d", d.opened, d.menus, d.Selected())
	}
}

func TestADragStraightAfterAClickIsADrag(t *testing.T) {
	d := newDesk(t)
	d.click(4, 2)
	d.Press(d.on(4, 2), Primary, false)
	d.Release(d.on(4, 5), Primary)
	if d.expectAt(t, d.bo, 4, 5); d.opened != 0 {
		t.Error("the sheet opened")
	}
}

func TestARightDragPansWithoutAMenuOrNewMinis(t *testing.T) {
	d := newDesk(t)
	before := d.Frame()
	d.Press(space.Pt(100, 100), Secondary, false)
	d.Move(space.Pt(130, 90))
	after := d.Frame()
	d.Release(space.Pt(130, 90), Secondary)
	if shift := after.Camera.Offset.Sub(before.Camera.Offset); shift != image.Pt(60, -20) || d.menus != 0 || &after.Minis[0] != &before.Minis[0] {
		t.Errorf("the picture shifted by %v, with %d menus", shift, d.menus)
	}
}

func TestAFittedSceneFollowsTheWindowUntilItIsPanned(t *testing.T) {
	d := newDesk(t)
	d.Fit()
	zoom := d.Viewpoint().Zoom
	d.Resize(image.Pt(1200, 800), 2)
	d.Nudge(space.Pt(1, 0))
	d.Resize(image.Pt(2400, 1600), 2)
	if got := d.Viewpoint().Zoom; got != zoom/2 {
		t.Errorf("the zoom went from %v to %v", zoom, got)
	}
}

func TestTheWheelZoomsAtThePointer(t *testing.T) {
	d := newDesk(t)
	rapid.Check(t, func(t *rapid.T) {
		at := space.Pt(rapid.Float64Range(0, 1200).Draw(t, "x"), rapid.Float64Range(0, 800).Draw(t, "y"))
		d.LookAt(space.Viewpoint{Centre: space.Pt(6, 4), Zoom: rapid.Float64Range(1, 500).Draw(t, "zoom")})
		under := d.Cell(at)
		d.Wheel(at, rapid.Float64Range(-3, 3).Draw(t, "notches"))
		if slipped := d.Screen(under).Distance(at); slipped > 1 {
			t.Fatalf("the scene slipped by %v points", slipped)
		}
	})
}

func TestTheRulerTakesWaypointsAndHoldsOnToMinis(t *testing.T) {
	d := newDesk(t)
	d.SetTool(RulerTool)
	d.click(2.2, 2.1)
	d.click(2, 6)
	d.Move(d.on(10.3, 5.9))
	for _, text := range []string{"4″", "8″", "12″"} {
		d.expectLabel(t, text)
	}
	d.click(10, 6)
	d.Press(d.on(10, 6), Primary, false)
	d.Move(d.on(0, 0))
	d.expectLabel(t, "12″")

	measured := 0.0
	d.Measure(func(length float64) { measured = length })
	if d.drag(2.25, 2, 5.25, 6); math.Abs(measured-5) > 1e-9 {
		t.Errorf("for a map's scale it measured %v", measured)
	}
}

func TestMovesGlideAndTokensFloatAndThenTheBoardRests(t *testing.T) {
	d := newDesk(t)
	d.Do(campaign.Act{Scene: d.game.Scene, Call: rules.Call{Actor: d.ann, Verb: "move"}.With("to", "2,8")})
	d.clock = d.clock.Add(glideTime / 2)
	if y := d.Frame().Minis[0].At.Y; y <= 2 || y >= 8 {
		t.Errorf("halfway, the mini is at y=%v", y)
	}
	d.expectLabel(t, "+1 token")
	d.clock = d.clock.Add(floatTime)
	if f := d.Frame(); d.Moving() || f.Minis[0].At.Y != 8 || len(f.Labels) != 0 {
		t.Errorf("at the end the frame is %+v", f)
	}
}

func TestEveryRingInSightHasItsLabel(t *testing.T) {
	d := newDesk(t)
	d.click(2, 2)
	for _, text := range []string{"4″ free", "6″ to assist", "9″ for 1 token", "14″ for 2 tokens"} {
		d.expectLabel(t, text)
	}
}

func TestACardCoversNeitherMini(t *testing.T) {
	d := newDesk(t)
	size := space.Pt(352, 400)
	room := space.Rect{Max: space.Pt(1200+364, 800).Sub(size)}.Grow(-10)
	rapid.Check(t, func(t *rapid.T) {
		for _, id := range []campaign.ID{d.ann, d.cy} {
			at := d.Cell(space.Pt(rapid.Float64Range(0, 1200).Draw(t, "x"), rapid.Float64Range(0, 800).Draw(t, "y")))
			d.Do(campaign.Place{Scene: d.game.Scene, Character: id, At: at})
		}
		at := d.ClearSpot(size, room, []campaign.ID{d.ann, d.cy})
		for _, f := range d.view.Figures {
			if f.ID != d.bo && d.footprint(f).Overlaps(space.Rect{Min: at, Max: at.Add(size)}) || !room.Contains(at) {
				t.Fatalf("a card at %v covers %s", at, f.Name)
			}
		}
	})
}

func TestSecretsChangeNothingInThePlayersFrame(t *testing.T) {
	d := newDesk(t)
	d.audience = campaign.Players
	lurker := d.game.Must(campaign.AddCopies{Scene: d.game.Scene, Of: d.cy, Count: 1}).Made
	d.Do(campaign.EditMinis{Scene: d.game.Scene, Characters: lurker, Setting: rules.Setting{Key: campaign.HiddenField, Value: "yes"}})
	d.Select(d.cy)
	before := d.Frame()
	d.Do(campaign.Act{Scene: d.game.Scene, Call: rules.Call{Actor: lurker[0], Verb: "move"}.With("to", "5,5")})
	d.Do(campaign.EditCharacter{Scene: d.game.Scene, Character: d.cy, Settings: []rules.Setting{{Key: "tokens", Value: "2"}}})
	if after := d.Frame(); !reflect.DeepEqual(before, after) || len(after.Minis) != 3 {
		t.Errorf("the frame went from\n%+v to\n%+v", before, after)
	}
}
