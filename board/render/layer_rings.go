package render

import (
	"image/color"
	"math"

	"tablelight/board/frame"
	"tablelight/rules/space"
)

func ringLayer(l *layout) {
	for _, ring := range l.Rings {
		if ring.Metric.Counts() {
			l.addCells(ring)
		} else if ring.Radius > 0 {
			l.addCircle(l.place(ring.Centre), ring.Radius*l.Camera.Zoom, ring.Fill, ring.Stroke)
		}
	}
}

// addCells adds a ring that follows the sides of cells.
func (l *layout) addCells(ring frame.Ring) {
	cell, grid := l.Camera.Zoom, ring.Metric.Grid
	disc := space.Disc{Metric: ring.Metric, Centre: ring.Centre, Radius: ring.Radius}
	// The margin takes in what a stroke spills over from beyond the view.
	seen := l.inSight().Grow((ring.Stroke.Width*l.Scale + 1) / cell)
	if ring.Fill.A > 0 {
		for first, last := range disc.Lines(seen) {
			l.fillCells(grid, first, last, ring.Fill)
		}
	}
	if !shows(ring.Stroke) {
		return
	}
	dash := l.sideDash(grid, ring.Stroke)
	for from, to := range disc.Rim(seen) {
		l.add(leg{l.place(from), l.place(to), ring.Stroke.Color, ring.Stroke.Width * l.Scale, dash})
	}
}

// fillCells fills a line of cells, given by the middles of the first and the last.
func (l *layout) fillCells(grid space.Grid, first, last space.Point, fill color.NRGBA) {
	if grid.Hexes() {
		l.add(hexLine{grid, l.place(first), l.place(last), l.Camera.Zoom, 0, fill})
	} else {
		l.add(flat{wholeRect(l.placeRect(space.Span(first, last).Grow(0.5))), fill})
	}
}

// sideDash returns a stroke's dash in pixels, such that a cell's side holds a whole number of them.
func (l *layout) sideDash(grid space.Grid, s frame.Stroke) float64 {
	if s.Dash <= 0 {
		return 0
	}
	side := l.Camera.Zoom * grid.SideLength()
	return side / 2 / max(1, math.Round(side/2/(s.Dash*l.Scale)))
}
