package space

import (
	"iter"
	"math"
)

// Grid is the pattern of cells drawn over a scene.
type Grid string

// The grids that a scene can have.
const (
	NoGrid     Grid = "none"
	SquareGrid Grid = "square"
)

// Snap returns the nearest place at which a mini of the given width sits
// squarely on the grid: a cell's middle for odd widths, a corner for even ones.
func (g Grid) Snap(p Point, width float64) Point {
	if g != SquareGrid {
		return p
	}
	half := max(1, math.Round(width)) / 2
	return Point{math.Round(p.X-half) + half, math.Round(p.Y-half) + half}
}

// Spiral yields centre and then, without end, the points of ever larger
// squares around it, step apart. It is where to look for room to stand.
func Spiral(centre Point, step float64) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		at, heading := Point{}, Point{X: 1}
		for leg := 2; ; leg++ {
			for range leg / 2 {
				if !yield(centre.Add(at.Mul(step))) {
					return
				}
				at = at.Add(heading)
			}
			heading = Point{-heading.Y, heading.X}
		}
	}
}
