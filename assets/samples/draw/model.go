package main

import (
	"log"
	"math"
	"math/rand/v2"
)

const (
	ppi           = 100
	columns, rows = 30 * ppi, 20 * ppi
)

var wholeMap = box(-1, -1, 32, 22, 0)

// model is the map in relief, a value for each pixel, row by row.
type model struct {
	surface []colour
	glowing []colour
	height  []float64
	lamps   []lamp
	random  *rand.Rand
}

func newModel() *model {
	return &model{
		surface: make([]colour, columns*rows),
		glowing: make([]colour, columns*rows),
		height:  make([]float64, columns*rows),
		random:  rand.New(rand.NewPCG(7, 7)),
	}
}

// spot is one pixel of a shape.
type spot struct {
	index       int
	x, y, depth float64
	cover       float64 // the share of the pixel that is inside
}

func (s shape) each(visit func(spot)) {
	for row := max(int(s.top*ppi)-1, 0); row < min(int(s.bottom*ppi)+2, rows); row++ {
		for column := max(int(s.left*ppi)-1, 0); column < min(int(s.right*ppi)+2, columns); column++ {
			x, y := (float64(column)+0.5)/ppi, (float64(row)+0.5)/ppi
			if depth := s.depth(x, y); depth*ppi > -0.5 {
				visit(spot{row*columns + column, x, y, depth, clamp(depth*ppi + 0.5)})
			}
		}
	}
}

func (m *model) coat(p spot, c colour, opacity float64) {
	m.surface[p.index] = m.surface[p.index].toward(c, opacity*p.cover)
	m.glowing[p.index] = m.glowing[p.index].scaled(1 - opacity*p.cover)
}

func (m *model) paint(s shape, c colour, opacity float64) {
	s.each(func(p spot) { m.coat(p, c, opacity) })
}

// stencil is paint that boots and wheels have partly worn away.
func (m *model) stencil(s shape, c colour, opacity float64) {
	s.each(func(p spot) {
		wear := 0.55*clouds(p.x*1.1, p.y*1.1) + 0.45*clouds(p.x*9, p.y*14)
		m.coat(p, c, opacity*(0.2+0.8*ramp(0.35, 0.47, wear)))
	})
}

// solid stands a body up to the height top, with its edge rounded over.
func (m *model) solid(s shape, c colour, top, rounding float64) {
	s.each(func(p spot) {
		m.height[p.index] = lerp(m.height[p.index], top-rounding*(1-dome(p.depth/rounding)), p.cover)
		m.coat(p, c, 1)
	})
}

// emboss lifts or sinks whatever is there already, with an edge at 45 degrees.
func (m *model) emboss(s shape, c colour, rise float64) {
	s.each(func(p spot) {
		m.height[p.index] += rise * clamp((p.depth+0.5/ppi)/max(math.Abs(rise), 1.0/ppi))
		m.coat(p, c, 1)
	})
}

// heap builds up a body whose form gives the colour and height of each spot.
// Whatever stands higher already hides it.
func (m *model) heap(s shape, form func(spot) (colour, float64)) {
	s.each(func(p spot) {
		c, top := form(p)
		p.cover *= ramp(0, 0.012, top-m.height[p.index])
		m.height[p.index] = lerp(m.height[p.index], top, p.cover)
		m.coat(p, c, 1)
	})
}

// lay drops a rounded body on the ground, to stand as high as it is thick.
func (m *model) lay(s shape, c colour, thickness float64) {
	ground := m.level((s.left+s.right)/2, (s.top+s.bottom)/2)
	m.heap(s, func(p spot) (colour, float64) { return c, ground + thickness*dome(p.depth/thickness) })
}

// level is the height at a point, or at the nearest one on the map.
func (m *model) level(x, y float64) float64 {
	return m.height[min(max(int(y*ppi), 0), rows-1)*columns+min(max(int(x*ppi), 0), columns-1)]
}

// tint multiplies the colour that a spot has already.
func (m *model) tint(p spot, c colour, opacity float64) {
	m.surface[p.index] = m.surface[p.index].toward(m.surface[p.index].times(c), opacity*p.cover)
}

// weather mottles every surface, so that nothing looks new.
func (m *model) weather() {
	wholeMap.each(func(p spot) {
		mottle := 0.16*clouds(p.x*2.5, p.y*2.5) + 0.1*clouds(p.x*9, p.y*30)
		m.surface[p.index] = m.surface[p.index].scaled(0.87 + mottle)
	})
}

// vignette darkens the map towards its edges.
func (m *model) vignette(c colour) {
	wholeMap.each(func(p spot) { m.tint(p, c, outskirts(p.x, p.y)) })
}

// outskirts rises from 0 around the middle of the map to 1 in its corners.
func outskirts(x, y float64) float64 { return ramp(0.45, 1.3, math.Hypot(x/15-1, y/10-1)) }

func (m *model) glow(s shape, c colour) {
	s.each(func(p spot) {
		m.coat(p, colour{}, 0.9)
		m.glowing[p.index] = m.glowing[p.index].plus(c.scaled(p.cover))
	})
}

func (m *model) between(low, high float64) float64 { return lerp(low, high, m.random.Float64()) }

// strew visits random places all over the map, turned every way.
func (m *model) strew(count int, visit func(place)) {
	for range count {
		visit(place{m.between(0, columns/ppi), m.between(0, rows/ppi), m.between(0, 360)})
	}
}

// near is a random place within reach of another, turned every way.
func (m *model) near(at place, reach float64) place {
	return at.spoke(m.between(0, 360), reach*math.Sqrt(m.random.Float64())).spoke(m.between(0, 360), 0)
}

// dome rises along a quarter circle from 0 to 1 as t does.
func dome(t float64) float64 {
	out := 1 - clamp(t)
	return math.Sqrt(1 - out*out)
}

func clamp(t float64) float64      { return min(max(t, 0), 1) }
func lerp(a, b, t float64) float64 { return a + (b-a)*t }

// ramp rises smoothly from 0 to 1 as t goes from low to high.
func ramp(low, high, t float64) float64 {
	t = clamp((t - low) / (high - low))
	return t * t * (3 - 2*t)
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
