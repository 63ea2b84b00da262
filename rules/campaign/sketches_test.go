package campaign_test

import (
	"image"
	"math"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/rulestest"
	"tablelight/rules/space"
	"tablelight/rules/space/sight"
)

func sketchOf(kind campaign.SketchKind, xy ...float64) campaign.Sketch {
	s := campaign.NewSketch(kind)
	for i := 0; i < len(xy); i += 2 {
		s.Points = append(s.Points, space.Pt(xy[i], xy[i+1]))
	}
	return s
}

func (f fight) sketch(s campaign.Sketch, pairs ...string) campaign.Change {
	s.Scene = f.Scene
	return f.Must(campaign.AddSketch{Sketch: s, Settings: set(pairs...)})
}

func TestChangingOnlyTheGMsLayerChangesNothingForThePlayers(t *testing.T) {
	f := newFight(t)
	f.sketch(sketchOf(campaign.ArrowSketch, 1, 1, 4, 4))
	players := func() any {
		v := f.View(campaign.Players, f.Scene)
		return []any{rulestest.Snapshot(t, v), v.Sketches()}
	}
	before := players()
	check := func(change campaign.Change) campaign.Change {
		t.Helper()
		if change.Wording[campaign.GM].Label == "" || change.Wording[campaign.Players] != (campaign.Wording{}) || !reflect.DeepEqual(players(), before) {
			t.Errorf("%+v shows", change.Wording)
		}
		return change
	}
	for _, s := range []campaign.Sketch{sketchOf(campaign.PenSketch, 1, 1), sketchOf(campaign.PinSketch, 2, 2), sketchOf(campaign.ConeArea, 0, 1, 6, 1)} {
		id := check(f.sketch(s, "layer", "gm")).Made[0]
		if _, seen := f.View(campaign.Players, f.Scene).Sketch(id); seen {
			t.Errorf("the players can ask for the %s", s.Kind)
		}
		check(f.Must(campaign.EditSketch{Sketch: id, Settings: set("color", "blue")}))
		check(f.Must(campaign.EditSketch{Sketch: id, Points: s.Moved(space.Pt(1, 0)).Points}))
	}
	check(f.Must(f.GM().Erasing(func(s campaign.Sketch) bool { return s.Secret })))
}

func TestPlayersGetASketchOnceTheyKnowPartOfItsPlace(t *testing.T) {
	f := newFight(t)
	f.Must(campaign.EditScene{Scene: f.Scene, Settings: set("fog", "hand")})
	if change := f.sketch(sketchOf(campaign.LineSketch, 20, 20, 30, 20)); change.Wording[campaign.Players].Label != "" {
		t.Errorf("the players are told %q", change.Wording[campaign.Players].Label)
	}
	if seen := f.View(campaign.Players, f.Scene).Sketches(); len(seen) != 0 {
		t.Errorf("through the fog they see %v", seen)
	}
	f.Must(campaign.PaintFog{Scene: f.Scene, Floor: sight.Disc(space.Pt(20, 20), 2), Reveal: true})
	if seen := f.View(campaign.Players, f.Scene).Sketches(); len(seen) != 1 {
		t.Errorf("with the fog lifted they see %v", seen)
	}
}

func TestSketchesAreSavedAndFollowTheirMap(t *testing.T) {
	f := newFight(t)
	f.Must(campaign.SetMap{Scene: f.Scene, Map: campaign.Map{Picture: "map", Pixels: image.Pt(1000, 1000), Width: 10}})
	f.sketch(sketchOf(campaign.RectangleSketch, 1, 2, 3, 4), "width", "broad", "filled", "yes")
	f.sketch(sketchOf(campaign.TextSketch, 5, 5), "text", "Ψ 門", "size", "1")
	f.Must(campaign.EditScene{Scene: f.Scene, Settings: set("width", "20")})
	all := f.Reopened().GM().Sketches()
	if box := all[0]; !reflect.DeepEqual(box.Points, space.Path{{X: 2, Y: 4}, {X: 6, Y: 8}}) || box.Width != 0.8 || !box.Filled {
		t.Errorf("the rectangle is %+v", box)
	}
	if text := all[1]; text.Points[0] != space.Pt(10, 10) || text.Height != 2 || text.Text != "Ψ 門" {
		t.Errorf("the text is %+v", text)
	}
}

func TestASketchThatCannotBeDrawnIsRefused(t *testing.T) {
	f := newFight(t)
	for want, s := range map[string]campaign.Sketch{
		"needs 2 points":       sketchOf(campaign.LineSketch, 1, 1),
		"two different points": sketchOf(campaign.CircleArea, 1, 1, 1, 1),
		"at most 5000 points":  sketchOf(campaign.PenSketch, make([]float64, 10_002)...),
		"needs some words":     sketchOf(campaign.TextSketch, 1, 1),
		"nothing can lie":      sketchOf(campaign.PenSketch, math.NaN(), 1),
		"nothing that can be":  sketchOf("blot", 1, 1),
	} {
		s.Scene = f.Scene
		if _, err := f.Try(campaign.AddSketch{Sketch: s}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWhoIsInAnArea(t *testing.T) {
	tape, board := space.Metric{}, space.Metric{Grid: space.SquareGrid, Diagonals: space.Chessboard}
	streets := space.Metric{Grid: space.SquareGrid, Diagonals: space.Manhattan}
	circle, cone, beam := sketchOf(campaign.CircleArea, 0.5, 0.5, 3.5, 0.5), sketchOf(campaign.ConeArea, 0.5, 0.5, 6.5, 0.5), sketchOf(campaign.BeamArea, 0.5, 0.5, 6.5, 0.5)
	for _, c := range []struct {
		why         string
		area        campaign.Sketch
		metric      space.Metric
		x, y, width float64
		inside      bool
	}{
		{"its edge is in the circle", circle, tape, 3.9, 0.5, 1, true},
		{"it only touches the circle", circle, tape, 4, 0.5, 1, false},
		{"a tape does not reach the corner", circle, tape, 3.5, 3.5, 1, false},
		{"three diagonal steps do", circle, board, 3.5, 3.5, 1, true},
		{"unless each counts twice", circle, streets, 2.5, 2.5, 1, false},
		{"one cell of a big mini is enough", circle, board, 4.5, 4.5, 3, true},
		{"but none is not", circle, board, 5, 4, 2, false},
		{"a circle takes in its own centre", circle, tape, 0.5, 0.5, 1, true},
		{"a cone spares whoever breathes it", cone, tape, 0.5, 0.5, 1, false},
		{"it is as wide as it is long", cone, tape, 4.5, 2.5, 1, true},
		{"and no wider", cone, tape, 2.5, 2.5, 1, false},
		{"a giant's side is in it", cone, tape, 2.5, 2.5, 3, true},
		{"a beam takes its row", beam, board, 5.5, 0.5, 1, true},
		{"but not the next", beam, board, 5.5, 1.5, 1, false},
	} {
		if got := c.area.Catcher(c.metric)(space.Pt(c.x, c.y), c.width); got != c.inside {
			t.Errorf("%s: got %v", c.why, got)
		}
	}
}

func TestACountedCircleCatchesJustTheCellsThatAreDrawn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := space.Metric{
			Grid:      rapid.SampledFrom([]space.Grid{space.SquareGrid, space.FlatHexes, space.PointyHexes}).Draw(t, "grid"),
			Diagonals: rapid.SampledFrom([]space.Diagonals{space.Chessboard, space.Alternating, space.Manhattan}).Draw(t, "diagonals"),
		}
		point := func() space.Point {
			return m.Grid.Middle(space.Pt(rapid.Float64Range(-6, 6).Draw(t, "x"), rapid.Float64Range(-6, 6).Draw(t, "y")))
		}
		origin, at, radius := point(), point(), float64(rapid.IntRange(1, 8).Draw(t, "radius"))
		circle := sketchOf(campaign.CircleArea, origin.X, origin.Y).Aimed(point(), radius)
		drawn := false
		for first, last := range (space.Disc{Metric: m, Centre: origin, Radius: circle.Length()}).Lines(space.Around(origin, 20)) {
			drawn = drawn || space.Segment{From: first, To: last}.Distance(at) < 0.01
		}
		if caught := circle.Catcher(m)(at, 1); caught != drawn {
			t.Fatalf("caught is %v, and drawn is %v", caught, drawn)
		}
	})
}

func TestAnAreaHoldsNoHiddenMiniForThePlayers(t *testing.T) {
	f := newFight(t)
	f.hide(f.drone, "yes")
	blast := sketchOf(campaign.CircleArea, 3, 1, 6, 1)
	if gm, players := f.GM().Inside(blast), f.View(campaign.Players, f.Scene).Inside(blast); len(gm) != 2 || len(players) != 1 || players[0].ID != f.hero {
		t.Errorf("the GM finds %v, and the players %v", gm, players)
	}
}

func TestStatusIconsAreListedAddedAndTakenOff(t *testing.T) {
	f := newFight(t)
	edit := func(key, value string) campaign.Command {
		return campaign.EditMinis{Scene: f.Scene, Characters: []campaign.ID{f.hero}, Setting: rules.Setting{Key: key, Value: value}}
	}
	f.Must(edit(campaign.AuraField, "3"))
	for _, step := range [][2]string{
		{"Prone, burning, prone", "burning,prone"}, {"+asleep", "asleep,burning,prone"}, {"-burning", "asleep,prone"}, {"held", "held"}, {"none", ""},
	} {
		f.Must(edit(campaign.IconsField, step[0]))
		if hero, _ := f.Reopened().GM().Figure(f.hero); hero.Icons != step[1] || hero.Aura != 3 {
			t.Errorf("after %q the trim is %+v", step[0], hero.Trim)
		}
	}
	if _, err := f.Try(edit(campaign.IconsField, "grumpy")); err == nil || !strings.Contains(err.Error(), "poisoned") {
		t.Errorf("got %v, want the list of icons", err)
	}
}
