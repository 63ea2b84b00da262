package sight

import (
	"math"
	"slices"

	"tablelight/rules/space"
)

// Zone is everywhere that a walk of some length leads to.
type Zone struct {
	Fans  []Fan         // which overlap, under a tape measure
	Cells []space.Point // their middles, where cells are counted
	// Rim is where the length runs out, in short pieces that follow one another.
	Rim []space.Segment
}

// Zone returns where a walk can lead. It is false if no wall is near enough to matter.
func (w *Walls) Zone(metric space.Metric, from space.Point, length float64) (z Zone, bent bool) {
	reach := length
	if metric.Counts() {
		reach = (length + 1) * math.Sqrt2
	}
	if !slices.ContainsFunc(w.Near(from, reach), func(i int) bool { return w.list[i].Stops&Movement != 0 }) {
		return z, false
	}
	const mostFans = 600 // finding the rim takes their square
	s := &search{walls: w, metric: metric, limit: length, budget: zoneBudget}
	s.run(from, func(here *stop) bool {
		if metric.Counts() {
			z.Cells = append(z.Cells, here.corner)
		} else {
			z.Fans = append(z.Fans, here.fan)
		}
		return len(z.Fans) < mostFans
	})
	if metric.Counts() && s.budget > 0 {
		z.Cells = append(z.Cells, s.glimpsed(space.Disc{Metric: metric, Centre: from, Radius: length})...)
	}
	for _, cell := range z.Cells {
		for _, next := range neighbours(metric.Grid, cell, false) {
			if s.reached[next] == nil && w.Clear(Movement, cell, next) {
				from, to := metric.Grid.Side(cell, next)
				z.Rim = append(z.Rim, space.Segment{From: from, To: to})
			}
		}
	}
	for _, fan := range z.Fans {
		z.Rim = append(z.Rim, w.arcs(fan, z.Fans)...)
	}
	return z, true
}

// glimpsed returns the cells of a disc that only a straight line reaches, through a gap that no step from cell to cell finds.
func (s *search) glimpsed(disc space.Disc) (cells []space.Point) {
	const farthest = 60
	grid := s.metric.Grid
	disc.Radius = min(disc.Radius, farthest)
	for first, last := range disc.Lines(space.Around(disc.Centre, disc.Radius)) {
		for n := range int(first.Distance(last) + 1.5) {
			if cell := grid.Middle(first.Add(grid.Lengthwise(space.Pt(float64(n), 0)))); s.reached[cell] == nil && s.walls.Clear(Movement, disc.Centre, cell) {
				s.reached[cell], cells = []*stop{{at: cell}}, append(cells, cell)
			}
		}
	}
	return cells
}

// arcs returns the pieces of a fan's circle that it reaches, and that lie inside no other.
func (w *Walls) arcs(fan Fan, all []Fan) (pieces []space.Segment) {
	const pieceLength, mostPieces = 0.12, 1200
	n := int(min(math.Ceil(2*math.Pi*fan.Radius/pieceLength), mostPieces))
	at := func(step float64) space.Point {
		sin, cos := math.Sincos(2 * math.Pi * step / float64(n))
		return fan.Eye.Add(space.Pt(cos, sin).Mul(fan.Radius))
	}
	for i := range n {
		p := at(float64(i) + 0.5)
		reaches := func(other Fan) bool {
			return p.Sub(other.Eye).Length() < other.Radius-1e-6 && w.Clear(Movement, other.Eye, p)
		}
		if w.Clear(Movement, fan.Eye, p) && !slices.ContainsFunc(all, reaches) {
			pieces = append(pieces, space.Segment{From: at(float64(i)), To: at(float64(i + 1))})
		}
	}
	return pieces
}
