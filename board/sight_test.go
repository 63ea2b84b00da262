package board

import (
	"slices"
	"strings"
	"testing"

	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// newWalledDesk has a wall at x 6 between Ann and Cy, with a door from y 1 to 3, under fog by sight.
func newWalledDesk(t *testing.T) *desk {
	d := newDesk(t)
	d.Do(campaign.BuildWalls{Scene: d.game.Scene, Path: space.Path{{X: 6, Y: -40}, {X: 6, Y: 40}}})
	d.Do(campaign.BuildWalls{Scene: d.game.Scene, Kind: campaign.Door, Path: space.Path{{X: 6, Y: 1}, {X: 6, Y: 3}}})
	d.Do(campaign.EditScene{Scene: d.game.Scene, Settings: []rules.Setting{{Key: "fog", Value: "sight"}}})
	return d
}

func (d *desk) playersKnow(x, y float64) bool {
	return d.game.View(campaign.Players, d.game.Scene).Knows(space.Around(space.Pt(x, y), 0))
}

func (d *desk) expectWalls(t *testing.T, want ...string) {
	t.Helper()
	var got []string
	for _, w := range d.game.GM().Walls() {
		got = append(got, strings.TrimSpace(space.Path{w.Line.From, w.Line.To}.String()+" "+string(w.Kind)))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the walls are %q, not %q", got, want)
	}
}

func TestAWallStopsADragUnlessShiftLiftsItOver(t *testing.T) {
	d := newWalledDesk(t)
	d.press(4, 2)
	d.Move(d.on(9, 2))
	d.expectLabel(t, "Blocked · Shift lifts it over")
	d.Release(d.on(9, 2), Primary)
	if bo, _ := d.game.GM().Figure(d.bo); bo.At.Distance(space.Pt(5.5, 2)) > 1e-6 || d.playersKnow(8, 2) {
		t.Errorf("Bo is at %v", bo.At)
	}
	d.press(2, 2)
	d.Move(d.on(9, 2))
	d.Shift(true)
	d.Release(d.on(9, 2), Primary)
	d.expectAt(t, d.ann, 9, 2)
}

func TestADragGoesRoundThroughAnOpenDoorAndIsPreviewedForTheGMAlone(t *testing.T) {
	d := newWalledDesk(t)
	d.click(6, 2)
	for _, audience := range []campaign.Audience{campaign.Players, campaign.GM} {
		d.Escape()
		d.audience = audience
		d.Show(d.game.View(audience, d.game.Scene), nil)
		d.press(4, 2)
		d.Move(d.on(7, 7))
		if previewed := d.Frame().Veil.Eyes[1].Eye == space.Pt(7, 7); previewed != (audience == campaign.GM) || d.playersKnow(7, 7) {
			t.Errorf("audience %d has a preview: %v", audience, previewed)
		}
	}
	d.expectLabel(t, "6.4″")
	d.Release(d.on(7, 7), Primary)
	if d.expectAt(t, d.bo, 7, 7); !d.playersKnow(7, 7) {
		t.Error("the fog stays after the release")
	}
}

func TestWallsAreChainedSnappedCutMovedAndErased(t *testing.T) {
	d := newDesk(t)
	d.SetTool(WallTool)
	d.click(1.1, 4.9)
	d.click(4.9, 5.2)
	d.click(7.1, 8.1)
	d.Key(Key{Finish: true})
	d.expectWalls(t, "1,5;5,5", "5,5;7,8")

	d.SetWalls(WallSetting{Kind: campaign.Door, Snap: true})
	d.drag(2.1, 5.1, 2.9, 4.9)
	d.expectWalls(t, "5,5;7,8", "1,5;2,5", "3,5;5,5", "2,5;3,5 door")

	d.SetWalls(WallSetting{Job: EditWalls, Snap: true})
	d.drag(5.05, 5, 6.1, 4.1)
	d.expectWalls(t, "6,4;7,8", "1,5;2,5", "3,5;6,4", "2,5;3,5 door")
	d.drag(0, 4, 3.2, 6)
	d.Key(Key{Remove: true})
	d.SetWalls(WallSetting{Job: EraseWalls})
	d.drag(5, 6, 9, 6)
	d.expectWalls(t, "3,5;6,4")
}

func TestEachShapeOfTheFogToolIsOneChange(t *testing.T) {
	d := newDesk(t)
	d.Do(campaign.CoverAll{Scene: d.game.Scene})
	d.SetTool(FogTool)
	before := d.changes
	d.drag(0, 0, 10, 0)
	d.SetFog(FogSetting{Shape: FogRectangle, Cover: true, Snap: true})
	d.drag(3.8, -2, 6.3, 2)
	d.SetFog(FogSetting{Shape: FogPolygon})
	for _, corner := range (space.Path{{X: 0, Y: 4}, {X: 4, Y: 4}, {X: 0, Y: 8}, {X: 0, Y: 4}}) {
		d.click(corner.X, corner.Y)
	}
	for at, want := range map[space.Point]bool{{X: 3.9, Y: 1.4}: true, {X: 2, Y: 1.6}: false, {X: 4.1}: false, {X: 6.1}: true, {X: 1, Y: 6}: true, {X: 3, Y: 6}: false} {
		if d.playersKnow(at.X, at.Y) != want {
			t.Errorf("%v must be revealed: %v", at, want)
		}
	}
	if d.changes-before != 3 {
		t.Errorf("three shapes made %d changes", d.changes-before)
	}
}

// refusing is a host that carries out no command.
type refusing struct{ Host }

func (refusing) Do(campaign.Command) {}

func TestALightIsPickedOnlyIfItWasPlaced(t *testing.T) {
	d := newDesk(t)
	d.SetTool(WallTool)
	d.SetWalls(WallSetting{Job: PlaceLight, Light: campaign.NewLight()})
	for _, click := range []struct {
		host   Host
		x      float64
		picked int
	}{{refusing{d}, 6, 0}, {d, 7, 1}} {
		d.host = click.host
		d.click(click.x, 5)
		if _, lights := d.Picked(); len(lights) != click.picked {
			t.Errorf("a click at %g,5 picked %d lights, not %d", click.x, len(lights), click.picked)
		}
	}
}
