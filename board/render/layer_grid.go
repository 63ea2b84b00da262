package render

import (
	"image"
	"image/color"
	"math"

	"tablelight/board/frame"
	"tablelight/rules/space"
)

// The grid fades out as its cells shrink from the first size to the second, in points.
const (
	gridFullAt = 20
	gridGoneAt = 8
)

func gridLayer(l *layout) {
	cell, origin := l.Camera.Zoom, space.Point{}
	if trial := l.Map.Trial; trial.Scale > 0 {
		cell, origin = cell*trial.Scale, l.place(trial.By)
	}
	tint := frame.Faded(l.Grid.Color, l.fade(gridGoneAt*l.Camera.Zoom/cell, gridFullAt*l.Camera.Zoom/cell))
	if tint.A == 0 {
		return
	}
	area, width := everywhere, l.pixels(1)
	if !l.Grid.Area.Empty() {
		// Lines on the area's own edges belong to it.
		area = wholeRect(l.placeRect(l.Grid.Area)).Sub(image.Pt(width/2, width/2))
		area.Max = area.Max.Add(image.Pt(width, width))
	}
	switch {
	case l.Grid.Kind.Hexes():
		by := wholePoint(origin)
		l.add(shifted{honeycomb{l.Grid.Kind, area.Sub(by), cell, 1.25 * float64(width), tint}, by})
	case l.Grid.Kind == space.SquareGrid:
		l.addSquares(area, origin, cell, width, tint)
	}
}

// fade goes from 0 to 1 as a cell grows from one size to another, in points.
func (l *layout) fade(gone, full float64) float64 {
	return max(0, min(1, (l.Camera.Zoom/l.Scale-gone)/(full-gone)))
}

func (l *layout) addSquares(area image.Rectangle, origin space.Point, cell float64, width int, tint color.NRGBA) {
	view := exactRect(l.view.Inset(-width)).Shift(origin.Mul(-1))
	for n := math.Ceil(view.Min.X / cell); n*cell < view.Max.X; n++ {
		x := whole(origin.X+n*cell) - width/2
		l.add(flat{image.Rect(x, -far, x+width, far).Intersect(area), tint})
	}
	for n := math.Ceil(view.Min.Y / cell); n*cell < view.Max.Y; n++ {
		y := whole(origin.Y+n*cell) - width/2
		l.add(flat{image.Rect(-far, y, far, y+width).Intersect(area), tint})
	}
}

// shifted is a mark that is drawn some pixels from its own place.
type shifted struct {
	mark mark
	by   image.Point
}

func (m shifted) bounds() image.Rectangle { return m.mark.bounds().Add(m.by) }

func (m shifted) draw(s *sheet, p patch) {
	m.mark.draw(s, patch{block: p.block.Sub(m.by), part: p.part.Sub(m.by), place: p.place})
}
