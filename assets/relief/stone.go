package relief

import "math"

// Rock is a boulder of a few flat faces, half sunk in the ground.
func (m *Model) Rock(at Place, radius float64, c Colour) {
	type face struct{ x, y, reach, slope float64 }
	var sides, crown []face
	for turn := 0.0; turn < 360; turn += 45 {
		out := Place{}.Spoke(turn+m.Between(-20, 20), 1)
		sides = append(sides, face{out.X, out.Y, radius * m.Between(0.72, 1), m.Between(1.3, 3)})
		out = Place{}.Spoke(turn+m.Between(-30, 30), 1)
		crown = append(crown, face{out.X, out.Y, radius * m.Between(0.55, 0.85), m.Between(0.1, 0.7)})
	}
	outline := Disc(0, 0, 1.5*radius)
	outline.Depth = func(x, y float64) float64 {
		x, y = Wander(x+at.X, y+at.Y, 0.12*radius, 0.5*radius)
		x, y = x-at.X, 1.25*(y-at.Y)
		top := radius
		for _, f := range sides {
			top = min(top, f.slope*(f.reach-x*f.x-y*f.y))
		}
		for _, f := range crown {
			top = min(top, f.reach+0.15*radius-f.slope*(x*f.x+y*f.y))
		}
		return top
	}
	ground := m.Level(at.X, at.Y)
	c = c.Scaled(m.Between(0.85, 1.12))
	m.Heap(outline.At(at), func(p Spot) (Colour, float64) {
		return c.Scaled(0.68 + 0.32*Ramp(0, 0.6*radius, p.Depth) + 0.2*(Clouds(p.X*7, p.Y*7)-0.5)), ground + p.Depth
	})
}

// Outcrop is a boulder with smaller and smaller ones about it.
func (m *Model) Outcrop(at Place, radius float64, c Colour) {
	for range 16 {
		m.Rock(m.Near(at, 2.1*radius), m.Between(0.04, 0.13), c)
	}
	for range 4 {
		m.Rock(at.Spoke(m.Between(0, 360), radius*m.Between(1, 1.3)), radius*m.Between(0.25, 0.55), c)
	}
	m.Rock(at, radius, c)
}

// Pebble is a small round stone.
func (m *Model) Pebble(at Place, radius float64, c Colour) {
	body := Box(-radius, -0.72*radius, 2*radius, 1.44*radius, 0.7*radius).At(at).Ragged(0.25*radius, 1.5*radius)
	m.Lay(body, c.Scaled(m.Between(0.8, 1.18)), 0.55*radius)
}

// Slab is a block of dressed stone with chipped edges.
func (m *Model) Slab(s Shape, c Colour, top float64) {
	m.Solid(s.Grown(-0.018).Ragged(0.025, 0.22), c.Scaled(m.Between(0.86, 1.1)), top+m.Between(-0.012, 0.012), 0.04)
}

// Crack splits whatever lies within a shape, here and there.
func (m *Model) Crack(s Shape) {
	m.Each(s, func(p Spot) {
		x, y := Wander(p.X, p.Y, 0.22, 0.6)
		split := (1 - Ramp(0.002, 0.016, Shards(x*0.8, y*0.8).Edge)) * Ramp(0.47, 0.6, Clouds(p.X*0.6+3, p.Y*0.6))
		m.Height[p.Index] -= 0.015 * split * p.Cover
		m.Tint(p, Grey(0.5), split)
	})
}

// Stump is what still stands of a fluted column, snapped off at about the height top.
func (m *Model) Stump(at Place, radius, top float64, c Colour) {
	m.Solid(Disc(at.X, at.Y, 1.24*radius), c.Scaled(0.92), m.Level(at.X, at.Y)+0.14, 0.09)
	shaft := Disc(0, 0, radius)
	for turn := 0.0; turn < 360; turn += 22.5 {
		shaft = shaft.Without(Disc(1.14*radius, 0, 0.2*radius).At(Place{Degrees: turn}))
	}
	m.Heap(shaft.At(at), func(p Spot) (Colour, float64) {
		ahead, _ := at.Sees(p.X, p.Y)
		snap := Ramp(0, 0.12, ahead+0.7*(Clouds(p.X*3, p.Y*3)-0.6))
		return c.Scaled(1.12 - 0.14*snap), top - snap*(0.06+0.09*Clouds(p.X*7, p.Y*7)) + 0.04*Dome(p.Depth/0.04)
	})
}

// FallenColumn is a row of drums that runs ahead from a place, more askew the further they fell.
func (m *Model) FallenColumn(at Place, radius float64, drums int, c Colour) {
	for i := range drums {
		length := radius * m.Between(1.9, 2.6)
		drum := at.Step(length/2, 0, m.Between(-7, 7)*float64(i+1))
		ground, tone := m.Level(drum.X, drum.Y), c.Scaled(m.Between(0.94, 1.1))
		m.Heap(Box(-length/2, -radius, length, 2*radius, 0.04).At(drum).Ragged(0.04, 0.25), func(p Spot) (Colour, float64) {
			_, aside := drum.Sees(p.X, p.Y)
			round := math.Asin(min(max(aside/radius, -1), 1))
			flute := math.Abs(math.Sin(8 * round))
			return tone.Scaled((0.62 + 0.56*math.Cos(round)) * (1 - 0.16*flute)), ground + radius*(0.6+math.Cos(round)-0.05*flute) - 0.04*(1-Dome(p.Depth/0.04))
		})
		at = at.Step(length+0.08+0.07*float64(i), m.Between(-0.1, 0.1), 0)
	}
}
