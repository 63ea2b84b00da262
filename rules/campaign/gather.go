package campaign

import (
	"cmp"
	"image"
	"math"
	"slices"

	"tablelight/rules/space"
	"tablelight/rules/space/sight"
)

// gather stands minis as near a point as there is room, on the map if it can.
func (tx *tx) gather(scene ID, at space.Point, minis ...Mini) error {
	step, moving := 0.0, map[ID]bool{}
	for _, m := range minis {
		step, moving[m.ID] = max(step, math.Ceil(m.Width)+1), true
	}
	here := tx.scenes.rows[scene]
	spots := tx.walledSpots(here, at, minis, moving)
	at = here.Settle(at, step-1)
	pitch := here.Grid.Pitch().Mul(step)
	spot := func(p space.Point) image.Point {
		return image.Pt(int(math.Round((p.X-at.X)/pitch.X)), int(math.Round((p.Y-at.Y)/pitch.Y)))
	}
	taken := map[image.Point]bool{}
	for _, m := range tx.minisOn(scene) {
		if moving[m.ID] {
			continue
		}
		area := space.Around(m.At, max(0, m.Width-1)/2+0.25)
		for x := spot(area.Min).X; x <= spot(area.Max).X; x++ {
			for y := spot(area.Min).Y; y <= spot(area.Max).Y; y++ {
				taken[image.Pt(x, y)] = true
			}
		}
	}

	area := here.Area()
	if !area.Contains(at) {
		area = space.Rect{}
	}
	reach := 2 * area.Min.Distance(area.Max) // once the spiral is this far out, the map is full
	for p := range space.Spiral(at, pitch) {
		if len(spots) == len(minis) {
			break
		}
		if taken[spot(p)] || !area.Contains(p) && p.Distance(at) < reach {
			continue
		}
		spots = append(spots, p)
	}
	// Numbered copies then stand in reading order.
	slices.SortFunc(spots, func(a, b space.Point) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) })
	for i := range minis {
		minis[i].At = here.Settle(spots[i], minis[i].Width)
	}
	return tx.stand(scene, minis...)
}

// walledSpots returns the free cells that are the shortest walk from a point, one for each mini.
// It returns none where no wall is near, or where the walls leave too little room.
func (s *State) walledSpots(scene Scene, at space.Point, minis []Mini, moving map[ID]bool) (spots []space.Point) {
	grid := scene.Grid
	if !grid.Hexes() {
		grid = space.SquareGrid
	}
	walls := s.masonry(scene.ID)
	zone, walled := walls.Zone(space.Metric{Grid: grid, Diagonals: space.Alternating}, at, 4+4*math.Sqrt(float64(len(minis))))
	if !walled {
		return nil
	}
	standing := slices.DeleteFunc(s.minisOn(scene.ID), func(m Mini) bool { return moving[m.ID] })
	// Names need room, so there is a cell between neighbours if that keeps all near the point and in sight of it.
	near := 1 + 1.5*math.Sqrt(float64(len(minis)))
	for _, apart := range []float64{1.9, 0.9} {
		spots = nil
		taken := slices.Clone(standing)
		for _, cell := range zone.Cells {
			next := Mini{At: cell, Width: minis[len(spots)].Width}
			crowds := func(m Mini) bool { return m.At.Distance(cell) < (m.Width+next.Width)/2-1+apart }
			if slices.ContainsFunc(taken, crowds) || len(walls.Near(cell, 0.3)) > 0 || apart > 1 && (cell.Distance(at) > near || !walls.Clear(sight.Sight, at, cell)) {
				continue
			}
			if spots, taken = append(spots, cell), append(taken, next); len(spots) == len(minis) {
				return spots
			}
		}
	}
	return nil
}
