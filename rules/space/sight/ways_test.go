package sight

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tablelight/rules/space"
)

var chessboard = space.Metric{Grid: space.SquareGrid, Diagonals: space.Chessboard}

func (z Zone) holds(p space.Point) bool {
	return slices.Contains(z.Cells, p) || slices.ContainsFunc(z.Fans, func(f Fan) bool { return f.Mask().Contains(p) })
}

func TestAWayBendsRoundTheEndOfAWall(t *testing.T) {
	walls, from, to := New([]Wall{wall(3, -10, 3, 4)}), space.Pt(0, 0), space.Pt(6, 0)
	way := append(space.Path{from}, walls.Route(space.Metric{}, from, to, 20)...)
	if got := way.Length(); got < 10 || got > 10.15 || !walls.Clear(Movement, way...) {
		t.Errorf("the way %v is %v long; two sides of 5 lead round", way, got)
	}
	if way := walls.Route(space.Metric{}, from, to, 9.9); way != nil {
		t.Errorf("%v is found within 9.9", way)
	}
}

func TestAWayTurnsBackAlongAThinWall(t *testing.T) {
	walls, from, to := New([]Wall{wall(0, 0, 10, 0)}), space.Pt(7, -0.1), space.Pt(7, 0.1)
	if got := append(space.Path{from}, walls.Route(space.Metric{}, from, to, 20)...).Length(); got < 6 || got > 6.3 {
		t.Errorf("the way is %v long, not about 6", got)
	}
}

func TestAZoneOfCellsBendsAndCutsNoCorner(t *testing.T) {
	const text = `
		#########
		#ooo#...#
		#oAo#...#
		#ooo#oo.#
		#oooooo.#
		#########`
	walls, at := plan(text)
	zone, _ := walls.Zone(chessboard, at['A'], 5)
	expectDrawn(t, text, zone.holds)
	for cell, want := range map[space.Point]float64{{X: 4.5, Y: 4.5}: 3, {X: 5.5, Y: 3.5}: 5, {X: 5.5, Y: 1.5}: 7} {
		if got := chessboard.Length(append(space.Path{at['A']}, walls.Route(chessboard, at['A'], cell, 20)...)); got != want {
			t.Errorf("%v is %v away, not %v", cell, got, want)
		}
	}
}

func TestAZoneBendsUnderATapeMeasure(t *testing.T) {
	const text = `
		#########
		#ooo#...#
		#oAo#o..#
		#ooo#oo.#
		#oooooo.#
		#########`
	walls, at := plan(text)
	zone, _ := walls.Zone(space.Metric{}, at['A'], 4.8)
	expectDrawn(t, text, zone.holds)
	if _, bent := walls.Zone(space.Metric{}, at['A'], 1); bent {
		t.Error("a zone that reaches no wall is bent")
	}
}

// A zone holds just the places that a way of its length leads to, and no way crosses a wall.
func TestZonesAndWaysAgree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const length, margin = 7, 0.3
		walls := New(append(randomWalls(t, 25), wall(1, 1, 2, 1)))
		metric := rapid.SampledFrom([]space.Metric{{}, chessboard, {Grid: space.SquareGrid, Diagonals: space.Alternating}, {Grid: space.FlatHexes}}).Draw(t, "metric")
		from := metric.Grid.Middle(space.Point{})
		zone, _ := walls.Zone(metric, from, length)
		for range 10 {
			to := metric.Grid.Middle(space.Pt(rapid.Float64Range(-8, 8).Draw(t, "x"), rapid.Float64Range(-8, 8).Draw(t, "y")))
			way, took := append(space.Path{from}, walls.Route(metric, from, to, 30)...), math.Inf(1)
			if len(way) > 1 {
				took = metric.Length(way)
			}
			inZone := slices.Contains(zone.Cells, to) ||
				slices.ContainsFunc(zone.Fans, func(f Fan) bool { return f.Eye.Distance(to) <= f.Radius && walls.Clear(Movement, f.Eye, to) })
			if !walls.Clear(Movement, way...) || inZone && took > length+margin || !inZone && took < length-margin {
				t.Fatalf("the way %v takes %v; in the zone: %v", way, took, inZone)
			}
		}
	})
}
