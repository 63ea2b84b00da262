package dungeon

import (
	"image"
	"iter"
	"slices"

	"tablelight/rules/space"
)

// cell is a square of the map. The zero cell is rock.
type cell struct {
	floor  bool
	room   *Room // nil in a passage
	rough  bool  // it is of a cave or a tunnel
	secret bool  // it is of a secret passage, which no other may touch
}

func (c cell) passage() bool { return c.floor && c.room == nil }

type grid struct {
	size  image.Point
	cells []cell
}

func (g grid) index(p image.Point) int { return p.Y*g.size.X + p.X }

// at returns rock for a cell that is off the map.
func (g grid) at(p image.Point) cell {
	if !p.In(image.Rectangle{Max: g.size}) {
		return cell{}
	}
	return g.cells[g.index(p)]
}

// diggable leaves a border of rock round the map.
func (g grid) diggable() image.Rectangle { return image.Rectangle{Max: g.size}.Inset(1) }

// beside reports whether any of the eight cells round one passes a test.
func (g grid) beside(p image.Point, test func(cell) bool) bool {
	return slices.ContainsFunc(headings[:], func(h image.Point) bool { return test(g.at(p.Add(h))) || test(g.at(p.Add(h).Add(right(h)))) })
}

// pinched reports whether two cells of floor meet only at a corner, where a wall would have no thickness.
func (g grid) pinched(area image.Rectangle) bool {
	for p := range cellsOf(area) {
		a, b, c, d := g.at(p).floor, g.at(p.Add(image.Pt(1, 0))).floor, g.at(p.Add(image.Pt(0, 1))).floor, g.at(p.Add(image.Pt(1, 1))).floor
		if a == d && b == c && a != b {
			return true
		}
	}
	return false
}

// headings run clockwise from the right.
var headings = [...]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

func right(heading image.Point) image.Point { return image.Pt(-heading.Y, heading.X) }

func degrees(heading image.Point) float64 { return 90 * float64(slices.Index(headings[:], heading)) }

// cellsOf yields an area's cells in reading order.
func cellsOf(area image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for i := range area.Dx() * area.Dy() {
			if !yield(area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx()))) {
				return
			}
		}
	}
}

func exact(p image.Point) space.Point { return space.Pt(float64(p.X), float64(p.Y)) }

func middleOf(cell image.Point) space.Point { return exact(cell).Add(space.Pt(0.5, 0.5)) }

func (r *Room) centre() space.Point { return exact(r.Bounds.Min.Add(r.Bounds.Max)).Mul(0.5) }

// reached returns the nodes that can be reached from one, in the order found, which is the nearest first.
func reached[T comparable](from T, next func(T) []T) []T {
	found, seen := []T{from}, map[T]bool{from: true}
	for i := 0; i < len(found); i++ {
		for _, n := range next(found[i]) {
			if !seen[n] {
				seen[n], found = true, append(found, n)
			}
		}
	}
	return found
}

// flood returns the cells that can be walked to from one, by steps that pass a test.
func flood(from image.Point, open func(from, to image.Point) bool) []image.Point {
	return reached(from, func(p image.Point) (next []image.Point) {
		for _, h := range headings {
			if open(p, p.Add(h)) {
				next = append(next, p.Add(h))
			}
		}
		return next
	})
}
