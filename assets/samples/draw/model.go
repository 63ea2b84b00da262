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

type colour struct{ r, g, b float64 }

func hex(rgb int) colour {
	return colour{float64(rgb>>16) / 255, float64(rgb>>8&255) / 255, float64(rgb&255) / 255}
}

func (c colour) scaled(k float64) colour { return colour{c.r * k, c.g * k, c.b * k} }
func (c colour) plus(d colour) colour    { return colour{c.r + d.r, c.g + d.g, c.b + d.b} }
func (c colour) times(d colour) colour   { return colour{c.r * d.r, c.g * d.g, c.b * d.b} }

func (c colour) toward(d colour, t float64) colour { return c.scaled(1 - t).plus(d.scaled(t)) }

var (
	soot     = hex(0x111318)
	iron     = hex(0x2b3039)
	gunmetal = hex(0x434a56)
	steel    = hex(0x737c89)
	chalk    = hex(0xc9cdd0)
	ochre    = hex(0xb8923a)
	rust     = hex(0x7a5440)
	olive    = hex(0x5d6650)
	teal     = hex(0x3d656b)

	cyanLight   = hex(0x6fe3ff)
	greenLight  = hex(0x6cf0b4)
	warmLight   = hex(0xffc98a)
	redLight    = hex(0xff5a48)
	violetLight = hex(0xb984ff)
)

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
		out := 1 - clamp(p.depth/rounding)
		m.height[p.index] = lerp(m.height[p.index], top-rounding*(1-math.Sqrt(1-out*out)), p.cover)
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

func (m *model) glow(s shape, c colour) {
	s.each(func(p spot) {
		m.coat(p, colour{}, 0.9)
		m.glowing[p.index] = m.glowing[p.index].plus(c.scaled(p.cover))
	})
}

func (m *model) between(low, high float64) float64 { return lerp(low, high, m.random.Float64()) }

func clamp(t float64) float64      { return min(max(t, 0), 1) }
func lerp(a, b, t float64) float64 { return a + (b-a)*t }

// ramp rises smoothly from 0 to 1 as t goes from low to high.
func ramp(low, high, t float64) float64 {
	t = clamp((t - low) / (high - low))
	return t * t * (3 - 2*t)
}

// clouds is smooth noise from 0 to 1, with features about one unit wide and less.
func clouds(x, y float64) float64 {
	sum, weight := 0.0, 8.0/15
	for range 4 {
		left, top := math.Floor(x), math.Floor(y)
		across, down := ramp(0, 1, x-left), ramp(0, 1, y-top)
		upper := lerp(scatter(left, top), scatter(left+1, top), across)
		lower := lerp(scatter(left, top+1), scatter(left+1, top+1), across)
		sum += weight * lerp(upper, lower, down)
		x, y, weight = 1.7*x+1.1*y+5, 1.7*y-1.1*x+9, weight/2
	}
	return sum
}

// scatter gives each whole-numbered point its own value from 0 to 1.
func scatter(x, y float64) float64 {
	var source rand.PCG
	source.Seed(uint64(int64(x))*0x9e3779b97f4a7c15, uint64(int64(y))*0xc2b2ae3d27d4eb4f)
	return float64(source.Uint64()>>11) / (1 << 53)
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
