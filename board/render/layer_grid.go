package render

import (
	"image"
	"math"

	"tablelight/rules/space"
)

// The grid fades out as its cells shrink from the first size to the second, in points.
const (
	gridFullAt = 20
	gridGoneAt = 8
)

func gridLayer(l *layout) {
	cell, tint := l.Camera.Zoom, l.Grid.Color
	strength := (cell/l.Scale - gridGoneAt) / (gridFullAt - gridGoneAt)
	tint.A = uint8(float64(tint.A) * max(0, min(1, strength)))
	if l.Grid.Kind != space.SquareGrid || tint.A == 0 {
		return
	}
	area, width := everywhere, l.pixels(1)
	if !l.Grid.Area.Empty() {
		// Lines on the area's own edges belong to it.
		area = wholeRect(l.placeRect(l.Grid.Area)).Sub(image.Pt(width/2, width/2))
		area.Max = area.Max.Add(image.Pt(width, width))
	}
	view := exactRect(l.view.Inset(-width))
	for n := math.Ceil(view.Min.X / cell); n*cell < view.Max.X; n++ {
		x := whole(n*cell) - width/2
		l.add(flat{image.Rect(x, -far, x+width, far).Intersect(area), tint})
	}
	for n := math.Ceil(view.Min.Y / cell); n*cell < view.Max.Y; n++ {
		y := whole(n*cell) - width/2
		l.add(flat{image.Rect(-far, y, far, y+width).Intersect(area), tint})
	}
}
