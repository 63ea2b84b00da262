package render

import (
	"image"
	"image/color"
	"math"

	"tablelight/board/frame"
	"tablelight/rules/space"
)

// blockReach is how far from a block's middle a smooth edge can still tint it.
const blockReach = blockSide*math.Sqrt2/2 + 1

// flat is a mark that tints whole pixels.
type flat struct {
	area  image.Rectangle
	color color.NRGBA
}

func (f flat) bounds() image.Rectangle { return f.area }

func (f flat) draw(s *sheet, p patch) {
	s.paint(p, brush{shader: "flat", blend: blendFor(f.color)}, ink{color: f.color})
}

// rounded is a mark for the inside or the outline of a box with round corners.
// A circle is a box that is all corners.
type rounded struct {
	area   space.Rect
	corner float64
	color  color.NRGBA
	width  float64 // of the outline; 0 fills the inside instead
	dash   float64
}

// addRounded adds a box, given in scene pixels, with its fill and its outline.
func (l *layout) addRounded(area space.Rect, corner float64, fill color.NRGBA, stroke frame.Stroke) {
	size := area.Size()
	corner = max(0, min(corner, size.X/2, size.Y/2))
	if fill.A > 0 {
		l.add(rounded{area: area, corner: corner, color: fill})
	}
	if shows(stroke) {
		l.add(rounded{area, corner, stroke.Color, stroke.Width * l.Scale, stroke.Dash * l.Scale})
	}
}

// addCircle adds a circle, given in scene pixels, with its fill and its outline.
func (l *layout) addCircle(centre space.Point, radius float64, fill color.NRGBA, stroke frame.Stroke) {
	l.addRounded(space.Around(centre, radius), radius, fill, stroke)
}

func shows(s frame.Stroke) bool { return s.Width > 0 && s.Color.A > 0 }

func (r rounded) bounds() image.Rectangle { return wholeRect(r.area.Grow(r.width/2 + 0.5)) }

// outside is how far a block's middle is from the box's edge, negative within it.
func (r rounded) outside(block image.Rectangle) float64 {
	at, half := exactRect(block).Centre().Sub(r.area.Centre()), r.area.Size().Mul(0.5)
	x, y := math.Abs(at.X)-half.X+r.corner, math.Abs(at.Y)-half.Y+r.corner
	return math.Hypot(max(x, 0), max(y, 0)) + min(max(x, y), 0) - r.corner
}

func (r rounded) misses(block image.Rectangle) bool {
	if r.width == 0 {
		return r.outside(block) > blockReach
	}
	return math.Abs(r.outside(block)) > blockReach+r.width/2
}

func (r rounded) draw(s *sheet, p patch) {
	if r.width == 0 && r.outside(p.block) < -blockReach {
		flat{color: r.color}.draw(s, p)
		return
	}
	half := r.area.Size().Mul(0.5)
	s.paint(p, brush{shader: "box", dash: float32(r.dash)},
		ink{p.from(r.area.Centre()), r.color, [4]float64{half.X, half.Y, r.corner, r.width}})
}

// leg is a mark for a straight line with round ends.
type leg struct {
	from, to    space.Point
	color       color.NRGBA
	width, dash float64
}

func (g leg) bounds() image.Rectangle {
	return wholeRect(space.Span(g.from, g.to).Grow(g.width/2 + 0.5))
}

func (g leg) heading() space.Point {
	if g.from == g.to {
		return space.Pt(1, 0)
	}
	return g.to.Sub(g.from).Mul(1 / g.from.Distance(g.to))
}

func (g leg) misses(block image.Rectangle) bool {
	at, heading := exactRect(block).Centre().Sub(g.from), g.heading()
	return math.Abs(at.X*heading.Y-at.Y*heading.X) > blockReach+g.width/2
}

func (g leg) draw(s *sheet, p patch) {
	heading := g.heading()
	s.paint(p, brush{shader: "line", dash: float32(g.dash)},
		ink{p.from(g.from), g.color, [4]float64{heading.X, heading.Y, g.from.Distance(g.to), g.width / 2}})
}
