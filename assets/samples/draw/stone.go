package main

import "math"

// rock is a boulder of a few flat faces, half sunk in the ground.
func (m *model) rock(at place, radius float64, c colour) {
	type face struct{ x, y, reach, slope float64 }
	var sides, crown []face
	for turn := 0.0; turn < 360; turn += 45 {
		out := place{}.spoke(turn+m.between(-20, 20), 1)
		sides = append(sides, face{out.x, out.y, radius * m.between(0.72, 1), m.between(1.3, 3)})
		out = place{}.spoke(turn+m.between(-30, 30), 1)
		crown = append(crown, face{out.x, out.y, radius * m.between(0.55, 0.85), m.between(0.1, 0.7)})
	}
	outline := disc(0, 0, 1.5*radius)
	outline.depth = func(x, y float64) float64 {
		x, y = wander(x+at.x, y+at.y, 0.12*radius, 0.5*radius)
		x, y = x-at.x, 1.25*(y-at.y)
		top := radius
		for _, f := range sides {
			top = min(top, f.slope*(f.reach-x*f.x-y*f.y))
		}
		for _, f := range crown {
			top = min(top, f.reach+0.15*radius-f.slope*(x*f.x+y*f.y))
		}
		return top
	}
	ground := m.level(at.x, at.y)
	c = c.scaled(m.between(0.85, 1.12))
	m.heap(outline.at(at), func(p spot) (colour, float64) {
		return c.scaled(0.68 + 0.32*ramp(0, 0.6*radius, p.depth) + 0.2*(clouds(p.x*7, p.y*7)-0.5)), ground + p.depth
	})
}

// outcrop is a boulder with smaller and smaller ones about it.
func (m *model) outcrop(at place, radius float64, c colour) {
	for range 16 {
		m.rock(m.near(at, 2.1*radius), m.between(0.04, 0.13), c)
	}
	for range 4 {
		m.rock(at.spoke(m.between(0, 360), radius*m.between(1, 1.3)), radius*m.between(0.25, 0.55), c)
	}
	m.rock(at, radius, c)
}

func (m *model) pebble(at place, radius float64, c colour) {
	body := box(-radius, -0.72*radius, 2*radius, 1.44*radius, 0.7*radius).at(at).ragged(0.25*radius, 1.5*radius)
	m.lay(body, c.scaled(m.between(0.8, 1.18)), 0.55*radius)
}

// slab is a block of dressed stone with chipped edges.
func (m *model) slab(s shape, c colour, top float64) {
	m.solid(s.grown(-0.018).ragged(0.025, 0.22), c.scaled(m.between(0.86, 1.1)), top+m.between(-0.012, 0.012), 0.04)
}

// crack splits whatever lies within a shape, here and there.
func (m *model) crack(s shape) {
	s.each(func(p spot) {
		x, y := wander(p.x, p.y, 0.22, 0.6)
		split := (1 - ramp(0.002, 0.016, shards(x*0.8, y*0.8).edge)) * ramp(0.47, 0.6, clouds(p.x*0.6+3, p.y*0.6))
		m.height[p.index] -= 0.015 * split * p.cover
		m.tint(p, grey(0.5), split)
	})
}

// stump is what still stands of a fluted column, snapped off at about the height top.
func (m *model) stump(at place, radius, top float64, c colour) {
	m.solid(disc(at.x, at.y, 1.24*radius), c.scaled(0.92), m.level(at.x, at.y)+0.14, 0.09)
	shaft := disc(0, 0, radius)
	for turn := 0.0; turn < 360; turn += 22.5 {
		shaft = shaft.without(disc(1.14*radius, 0, 0.2*radius).at(place{degrees: turn}))
	}
	m.heap(shaft.at(at), func(p spot) (colour, float64) {
		ahead, _ := at.sees(p.x, p.y)
		snap := ramp(0, 0.12, ahead+0.7*(clouds(p.x*3, p.y*3)-0.6))
		return c.scaled(1.12 - 0.14*snap), top - snap*(0.06+0.09*clouds(p.x*7, p.y*7)) + 0.04*dome(p.depth/0.04)
	})
}

// fallenColumn is a row of drums that runs ahead from a place, more askew the further they fell.
func (m *model) fallenColumn(at place, radius float64, drums int, c colour) {
	for i := range drums {
		length := radius * m.between(1.9, 2.6)
		drum := at.step(length/2, 0, m.between(-7, 7)*float64(i+1))
		ground, tone := m.level(drum.x, drum.y), c.scaled(m.between(0.94, 1.1))
		m.heap(box(-length/2, -radius, length, 2*radius, 0.04).at(drum).ragged(0.04, 0.25), func(p spot) (colour, float64) {
			_, aside := drum.sees(p.x, p.y)
			round := math.Asin(min(max(aside/radius, -1), 1))
			flute := math.Abs(math.Sin(8 * round))
			return tone.scaled((0.62 + 0.56*math.Cos(round)) * (1 - 0.16*flute)), ground + radius*(0.6+math.Cos(round)-0.05*flute) - 0.04*(1-dome(p.depth/0.04))
		})
		at = at.step(length+0.08+0.07*float64(i), m.between(-0.1, 0.1), 0)
	}
}
