// Package relief draws maps. A place is modelled in relief and then lit, so every
// bevel and shadow agrees. All lengths are in inches, and the same calls make the same picture.
package relief

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
)

// Model is a window on a map in relief, a value for each pixel, row by row. A
// large map can be made a window at a time, since what lies outside is left out.
type Model struct {
	Surface []Colour
	Glowing []Colour
	Height  []float64
	Random  *rand.Rand

	ppi    float64
	window image.Rectangle
	lamps  []lamp
}

// NewModel returns a model of some pixels to the inch, whose window has yet to be opened.
func NewModel(ppi int, random *rand.Rand) *Model { return &Model{ppi: float64(ppi), Random: random} }

// Open makes the model a blank one of some pixels of the map.
func (m *Model) Open(window image.Rectangle) {
	n := window.Dx() * window.Dy()
	m.Surface, m.Glowing, m.Height = blank(m.Surface, n), blank(m.Glowing, n), blank(m.Height, n)
	m.window, m.lamps = window, nil
}

func blank[T any](old []T, n int) []T {
	values := slices.Grow(old[:0], n)[:n]
	clear(values)
	return values
}

// Spot is one pixel of a shape.
type Spot struct {
	Index       int
	X, Y, Depth float64
	Cover       float64 // the share of the pixel that is inside
}

// pixels returns the part of the window that a shape can touch.
func (m *Model) pixels(s Shape) image.Rectangle {
	return image.Rect(int(s.Left*m.ppi)-1, int(s.Top*m.ppi)-1, int(s.Right*m.ppi)+2, int(s.Bottom*m.ppi)+2).Intersect(m.window)
}

// Shows reports whether a shape can touch the window.
func (m *Model) Shows(s Shape) bool { return !m.pixels(s).Empty() }

func (m *Model) index(column, row int) int {
	return (row-m.window.Min.Y)*m.window.Dx() + column - m.window.Min.X
}

// Each visits the pixels of a shape that are in the window.
func (m *Model) Each(s Shape, visit func(Spot)) {
	area, pixel := m.pixels(s), 1/m.ppi
	for row := area.Min.Y; row < area.Max.Y; row++ {
		for column := area.Min.X; column < area.Max.X; column++ {
			x, y := (float64(column)+0.5)*pixel, (float64(row)+0.5)*pixel
			if depth := s.Depth(x, y); depth*m.ppi > -0.5 {
				visit(Spot{m.index(column, row), x, y, depth, Clamp(depth*m.ppi + 0.5)})
			}
		}
	}
}

// Under returns the index of the pixel at a point, or of the nearest one in the window.
func (m *Model) Under(x, y float64) int {
	w := m.window
	return m.index(min(max(int(x*m.ppi), w.Min.X), w.Max.X-1), min(max(int(y*m.ppi), w.Min.Y), w.Max.Y-1))
}

// Coat colours one spot.
func (m *Model) Coat(p Spot, c Colour, opacity float64) {
	m.Surface[p.Index] = m.Surface[p.Index].Toward(c, opacity*p.Cover)
	m.Glowing[p.Index] = m.Glowing[p.Index].Scaled(1 - opacity*p.Cover)
}

// Paint colours a shape, and leaves its height alone.
func (m *Model) Paint(s Shape, c Colour, opacity float64) {
	m.Each(s, func(p Spot) { m.Coat(p, c, opacity) })
}

// Stencil is paint that boots and wheels have partly worn away.
func (m *Model) Stencil(s Shape, c Colour, opacity float64) {
	m.Each(s, func(p Spot) {
		wear := 0.55*Clouds(p.X*1.1, p.Y*1.1) + 0.45*Clouds(p.X*9, p.Y*14)
		m.Coat(p, c, opacity*(0.2+0.8*Ramp(0.35, 0.47, wear)))
	})
}

// Solid stands a body up to the height top, with its edge rounded over.
func (m *Model) Solid(s Shape, c Colour, top, rounding float64) {
	m.Each(s, func(p Spot) {
		m.Height[p.Index] = Lerp(m.Height[p.Index], top-rounding*(1-Dome(p.Depth/rounding)), p.Cover)
		m.Coat(p, c, 1)
	})
}

// Emboss lifts or sinks whatever is there already, with an edge at 45 degrees.
func (m *Model) Emboss(s Shape, c Colour, rise float64) {
	m.Each(s, func(p Spot) {
		m.Height[p.Index] += rise * Clamp((p.Depth+0.5/m.ppi)/max(math.Abs(rise), 1.0/m.ppi))
		m.Coat(p, c, 1)
	})
}

// Heap builds up a body whose form gives the colour and height of each spot.
// Whatever stands higher already hides it.
func (m *Model) Heap(s Shape, form func(Spot) (Colour, float64)) {
	m.Each(s, func(p Spot) {
		c, top := form(p)
		p.Cover *= Ramp(0, 0.012, top-m.Height[p.Index])
		m.Height[p.Index] = Lerp(m.Height[p.Index], top, p.Cover)
		m.Coat(p, c, 1)
	})
}

// Lay drops a rounded body on the ground, to stand as high as it is thick.
func (m *Model) Lay(s Shape, c Colour, thickness float64) {
	ground := m.Level((s.Left+s.Right)/2, (s.Top+s.Bottom)/2)
	m.Heap(s, func(p Spot) (Colour, float64) { return c, ground + thickness*Dome(p.Depth/thickness) })
}

// Level is the height at a point, or at the nearest one in the window.
func (m *Model) Level(x, y float64) float64 { return m.Height[m.Under(x, y)] }

// Tint multiplies the colour that a spot has already.
func (m *Model) Tint(p Spot, c Colour, opacity float64) {
	m.Surface[p.Index] = m.Surface[p.Index].Toward(m.Surface[p.Index].Times(c), opacity*p.Cover)
}

// Glow makes a shape give off light, which falls on nothing.
func (m *Model) Glow(s Shape, c Colour) {
	m.Each(s, func(p Spot) {
		m.Coat(p, Colour{}, 0.9)
		m.Glowing[p.Index] = m.Glowing[p.Index].Plus(c.Scaled(p.Cover))
	})
}

// Between is a random number.
func (m *Model) Between(low, high float64) float64 { return Lerp(low, high, m.Random.Float64()) }

// Near is a random place within reach of another, turned every way.
func (m *Model) Near(at Place, reach float64) Place {
	return at.Spoke(m.Between(0, 360), reach*math.Sqrt(m.Random.Float64())).Spoke(m.Between(0, 360), 0)
}

// Dome rises along a quarter circle from 0 to 1 as t does.
func Dome(t float64) float64 {
	out := 1 - Clamp(t)
	return math.Sqrt(1 - out*out)
}

// Clamp keeps a number from 0 to 1. It is quicker than min and max, which look out for NaN.
func Clamp(t float64) float64 {
	if t < 0 {
		return 0
	}
	if t > 1 {
		return 1
	}
	return t
}

// Lerp returns what lies the share t of the way from a to b.
func Lerp(a, b, t float64) float64 { return a + (b-a)*t }

// Ramp rises smoothly from 0 to 1 as t goes from low to high.
func Ramp(low, high, t float64) float64 {
	t = Clamp((t - low) / (high - low))
	return t * t * (3 - 2*t)
}
