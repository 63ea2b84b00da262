package render

import (
	"image"
	"image/color"

	"tablelight/rules/space"
)

// flatness is how the shaders are told which way hexes lie.
func flatness(grid space.Grid) float64 { return grid.Lengthwise(space.Pt(1, 0)).Y }

// honeycomb is a mark for the lines of a hex grid.
type honeycomb struct {
	grid        space.Grid
	area        image.Rectangle
	cell, width float64
	color       color.NRGBA
}

func (h honeycomb) bounds() image.Rectangle { return h.area }

func (h honeycomb) draw(s *sheet, p patch) {
	// A shader's numbers are short, so it counts from a hex near the block.
	near := h.grid.Middle(exactPoint(p.block.Min).Mul(1 / h.cell)).Mul(h.cell)
	s.paint(p, brush{shader: "honeycomb"}, ink{p.from(near), h.color, [4]float64{h.cell, h.width / 2, 0, flatness(h.grid)}})
}

// hexLine is a mark that fills the hexes of one line, from the middle of the first to that of the last.
type hexLine struct {
	grid        space.Grid
	first, last space.Point
	cell        float64
	spill       float64 // how far it reaches over the hexes' sides
	color       color.NRGBA
}

func (h hexLine) bounds() image.Rectangle {
	return aroundHexes(h.grid, h.first, h.last, h.cell+2*h.spill)
}

// aroundHexes encloses a line of hexes of a width, with their smooth edges.
func aroundHexes(grid space.Grid, first, last space.Point, width float64) image.Rectangle {
	half := grid.Lengthwise(space.Pt(0.5, space.HexSide)).Mul(width + 1)
	return wholeRect(space.Rect{Min: first.Sub(half), Max: last.Add(half)})
}

func (h hexLine) draw(s *sheet, p patch) {
	more := float64(whole(h.first.Distance(h.last) / h.cell))
	s.paint(p, brush{shader: "hexes"}, ink{p.from(h.first), h.color, [4]float64{h.cell, more, h.cell/2 + h.spill, flatness(h.grid)}})
}

// hexTile is a mark for one hex of an overland map, with its rim.
type hexTile struct {
	grid      space.Grid
	centre    space.Point
	cell, rim float64
	color     color.NRGBA
}

// spill lets opaque tiles overlap, so that nothing shows between them.
func (t hexTile) spill() float64 { return 0.5 * float64(t.color.A/0xff) }

func (t hexTile) bounds() image.Rectangle {
	return aroundHexes(t.grid, t.centre, t.centre, t.cell+2*t.spill())
}

func (t hexTile) draw(s *sheet, p patch) {
	s.paint(p, brush{shader: "tile"}, ink{p.from(t.centre), t.color, [4]float64{t.cell / 2, t.rim, t.spill(), flatness(t.grid)}})
}
