package main

import "tablelight/assets/relief"

// raiseShrine draws a small roofless temple, with its steps towards negative x.
func (m *model) raiseShrine(at relief.Place) {
	plot := relief.Box(-3, -2.1, 6, 4.2, 0.1).At(at)
	m.Solid(plot.Ragged(0.1, 0.5), relief.Hex(0x45472f), 0.22, 0.05)
	m.pave(at, 6, 4.2, 8, 6, relief.Marble.Scaled(0.8), 0.3)
	m.Paint(relief.Box(-2.6, -1.7, 5.2, 3.4, 0).At(at), relief.Hex(0x3d402c), 0.8)
	m.pave(at, 5.3, 3.5, 6, 4, relief.Marble.Scaled(0.92), 0.44)
	border := relief.Box(-1.5, -0.85, 3, 1.7, 0)
	m.Stencil(border.Rim(0.05).At(at), relief.Clay, 0.7)
	m.Stencil(border.Grown(-0.1).Rim(0.11).Striped(0, 0.2, 0.6).At(at), relief.Hex(0x3f5566), 0.7)
	m.Stencil(border.Grown(-0.26).Rim(0.04).At(at), relief.Clay, 0.7)
	for turn := 0.0; turn < 360; turn += 30 {
		m.Stencil(relief.Blade(0.38, 0.1).At(at.Step(-0.5, 0, 0).Spoke(turn, 0.07)), relief.Clay, 0.75)
	}
	altar := at.Step(0.75, 0, 4)
	m.Slab(relief.Box(-0.36, -0.5, 0.72, 1, 0.03).At(altar), relief.Marble, 0.85)
	m.Emboss(relief.Disc(0, 0, 0.26).At(altar), relief.Hex(0x8a7340), 0.03)
	m.Emboss(relief.Disc(0, 0, 0.2).At(altar), relief.Hex(0x35493f), -0.05)

	for i, top := range []float64{1.6, 0.8, 1.3, 1.9, 0.75, 0, 0.9, 1.5} {
		if foot := at.Step(-2.1+1.4*float64(i%4), -1.25+2.5*float64(i/4), m.Between(0, 360)); top > 0 {
			m.Stump(foot, 0.32, top, relief.Marble)
		}
	}
	for range 26 {
		m.Rock(m.Near(at.Step(m.Between(-3.2, 2), m.Between(-2.4, 2.4), 0), 0.6), m.Between(0.05, 0.17), relief.Marble)
	}
	for range 16 {
		m.Lay(relief.Box(0, 0, m.Between(0.14, 0.36), 0.2, 0.02).At(m.Near(at.Step(2, 2.1, 0), 0.9)), relief.Clay.Scaled(m.Between(0.7, 1)), 0.05)
	}
	m.FallenColumn(at.Step(-0.9, -1.9, -128), 0.31, 3, relief.Marble)
	m.FallenColumn(at.Step(-0.7, 1.3, 140), 0.31, 3, relief.Marble)
	m.Crack(plot)
	m.Each(plot.Grown(1.6), func(p relief.Spot) {
		moss := relief.Ramp(0.5, 0.68, 0.7*relief.Clouds(p.X*0.9, p.Y*0.9)+0.3*relief.Clouds(p.X*8, p.Y*8))
		m.Tint(p, relief.RGB(0.66, 0.74, 0.54), moss*relief.Ramp(1, 1.7, p.Depth)*(1-relief.Ramp(0.5, 0.8, m.Height[p.Index])))
		m.Tint(p, relief.Grey(0.8+0.35*relief.Clouds(p.X*4, p.Y*4)), relief.Ramp(0, 1, p.Depth))
	})
}

// pave covers a rectangle about a place with slabs, a few of them lost.
func (m *model) pave(at relief.Place, width, height float64, across, down int, c relief.Colour, top float64) {
	w, h := width/float64(across), height/float64(down)
	for i := range across * down {
		if rim := i%across == 0 || i/across == down-1; !rim || m.Random.IntN(7) > 0 {
			middle := at.Step(w*(float64(i%across)+0.5)-width/2, h*(float64(i/across)+0.5)-height/2, m.Between(-1.5, 1.5))
			m.Slab(relief.Box(-w/2, -h/2, w, h, 0.05).At(middle), c, top)
		}
	}
}

// fieldWall is a run of dry stones ahead of a place.
func (m *model) fieldWall(at relief.Place, length float64) {
	for _, aside := range []float64{-0.17, 0.17, 0} {
		for x := m.Between(0, 0.2); x < length; x += m.Between(0.36, 0.5) {
			stone := relief.Box(-0.22, -0.15, 0.44, 0.3, 0.09).At(at.Step(x, aside+m.Between(-0.04, 0.04), m.Between(-18, 18)))
			m.Lay(stone.Ragged(0.05, 0.25), relief.Limestone.Scaled(m.Between(0.78, 1.08)), 0.13)
		}
	}
	m.Outcrop(at.Step(length+0.3, 0.2, 0), 0.25, relief.Limestone)
}

// abandonCart draws an ox cart that has lost a wheel and spilled its jars.
func (m *model) abandonCart(at relief.Place) {
	beam := func(s relief.Shape, tone, top float64) { m.Solid(s.At(at), relief.Timber.Scaled(tone), top, 0.035) }
	beam(relief.Line(0.055, -0.1, -0.98, -0.1, 0.95), 0.7, 0.4)
	beam(relief.Box(-0.65, -0.9, 1.1, 0.15, 0.06), 0.75, 0.8)
	beam(relief.Line(0.055, 0.9, 0, 2.5, 0), 0.95, 0.42)
	beam(relief.Curve(0.055, 2.2, -0.65, 2.42, -0.35, 2.28, 0, 2.5, 0.33, 2.36, 0.66), 1.05, 0.48)
	beam(relief.Box(-1.1, -0.64, 2.2, 1.28, 0), 0.35, 0.48)
	for y := -0.62; y < 0.6; y += 0.21 {
		beam(relief.Box(-1.1-m.Between(0, 0.12), y, 2.25, 0.19, 0.02), m.Between(0.85, 1.15), 0.54)
	}
	beam(relief.Box(-1.15, 0.58, 2.3, 0.1, 0.02).Mirrored(), 1.2, 0.72)
	beam(relief.Box(1.03, -0.7, 0.11, 1.4, 0.02), 1.15, 0.76)
	for x := -1.0; x < 1.1; x += 0.68 {
		beam(relief.Disc(x, 0.65, 0.075).Mirrored(), 0.9, 0.82)
	}
	m.Each(relief.Box(-1.3, -0.7, 2.5, 1.4, 0).At(at), func(p relief.Spot) {
		along, across := at.Sees(p.X, p.Y)
		m.Tint(p, relief.Grey(0.75+0.5*relief.Clouds(along*2, across*30)), 1)
	})

	wheel := at.Step(-0.2, 1.65, 20)
	m.Solid(relief.Box(-0.5, -0.04, 1, 0.08, 0).At(wheel), relief.Timber, 0.33, 0.03)
	m.Solid(relief.Box(-0.04, -0.5, 0.08, 1, 0).At(wheel), relief.Timber, 0.33, 0.03)
	m.Solid(relief.Disc(0, 0, 0.55).Rim(0.12).At(wheel), relief.Timber.Scaled(1.1), 0.36, 0.04)
	m.Solid(relief.Disc(0, 0, 0.13).Rim(0.08).At(wheel), relief.Hex(0x8a7340), 0.42, 0.04)

	for _, sack := range []relief.Place{{X: 0.62, Y: -0.25, Degrees: 15}, {X: 0.58, Y: 0.26, Degrees: -12}} {
		body := relief.Box(-0.33, -0.22, 0.66, 0.44, 0.17).At(at.Step(sack.X, sack.Y, sack.Degrees))
		m.Lay(body.Ragged(0.04, 0.2), relief.Hex(0x8c7d5c), 0.2)
	}
	for _, jar := range []relief.Place{{X: -0.3, Y: -0.27, Degrees: 172}, {X: -0.55, Y: 0.24, Degrees: 200}, {X: -1.85, Y: 0.3, Degrees: 130}, {X: -2.1, Y: -0.55, Degrees: 250}} {
		m.Amphora(at.Step(jar.X, jar.Y, jar.Degrees))
	}
	for range 9 {
		m.Rock(m.Near(at.Step(-1.5, 1.15, 0), 0.45), m.Between(0.05, 0.12), relief.Clay)
	}
}
