package main

// raiseShrine draws a small roofless temple, with its steps towards negative x.
func (m *model) raiseShrine(at place) {
	plot := box(-3, -2.1, 6, 4.2, 0.1).at(at)
	m.solid(plot.ragged(0.1, 0.5), hex(0x45472f), 0.22, 0.05)
	m.pave(at, 6, 4.2, 8, 6, marble.scaled(0.8), 0.3)
	m.paint(box(-2.6, -1.7, 5.2, 3.4, 0).at(at), hex(0x3d402c), 0.8)
	m.pave(at, 5.3, 3.5, 6, 4, marble.scaled(0.92), 0.44)
	border := box(-1.5, -0.85, 3, 1.7, 0)
	m.stencil(border.rim(0.05).at(at), clay, 0.7)
	m.stencil(border.grown(-0.1).rim(0.11).striped(0, 0.2, 0.6).at(at), hex(0x3f5566), 0.7)
	m.stencil(border.grown(-0.26).rim(0.04).at(at), clay, 0.7)
	for turn := 0.0; turn < 360; turn += 30 {
		m.stencil(blade(0.38, 0.1).at(at.step(-0.5, 0, 0).spoke(turn, 0.07)), clay, 0.75)
	}
	altar := at.step(0.75, 0, 4)
	m.slab(box(-0.36, -0.5, 0.72, 1, 0.03).at(altar), marble, 0.85)
	m.emboss(disc(0, 0, 0.26).at(altar), hex(0x8a7340), 0.03)
	m.emboss(disc(0, 0, 0.2).at(altar), hex(0x35493f), -0.05)

	for i, top := range []float64{1.6, 0.8, 1.3, 1.9, 0.75, 0, 0.9, 1.5} {
		if foot := at.step(-2.1+1.4*float64(i%4), -1.25+2.5*float64(i/4), m.between(0, 360)); top > 0 {
			m.stump(foot, 0.32, top, marble)
		}
	}
	for range 26 {
		m.rock(m.near(at.step(m.between(-3.2, 2), m.between(-2.4, 2.4), 0), 0.6), m.between(0.05, 0.17), marble)
	}
	for range 16 {
		m.lay(box(0, 0, m.between(0.14, 0.36), 0.2, 0.02).at(m.near(at.step(2, 2.1, 0), 0.9)), clay.scaled(m.between(0.7, 1)), 0.05)
	}
	m.fallenColumn(at.step(-0.9, -1.9, -128), 0.31, 3, marble)
	m.fallenColumn(at.step(-0.7, 1.3, 140), 0.31, 3, marble)
	m.crack(plot)
	plot.grown(1.6).each(func(p spot) {
		moss := ramp(0.5, 0.68, 0.7*clouds(p.x*0.9, p.y*0.9)+0.3*clouds(p.x*8, p.y*8))
		m.tint(p, colour{0.66, 0.74, 0.54}, moss*ramp(1, 1.7, p.depth)*(1-ramp(0.5, 0.8, m.height[p.index])))
		m.tint(p, grey(0.8+0.35*clouds(p.x*4, p.y*4)), ramp(0, 1, p.depth))
	})
}

// pave covers a rectangle about a place with slabs, a few of them lost.
func (m *model) pave(at place, width, height float64, across, down int, c colour, top float64) {
	w, h := width/float64(across), height/float64(down)
	for i := range across * down {
		if rim := i%across == 0 || i/across == down-1; !rim || m.random.IntN(7) > 0 {
			middle := at.step(w*(float64(i%across)+0.5)-width/2, h*(float64(i/across)+0.5)-height/2, m.between(-1.5, 1.5))
			m.slab(box(-w/2, -h/2, w, h, 0.05).at(middle), c, top)
		}
	}
}

// fieldWall is a run of dry stones ahead of a place.
func (m *model) fieldWall(at place, length float64) {
	for _, aside := range []float64{-0.17, 0.17, 0} {
		for x := m.between(0, 0.2); x < length; x += m.between(0.36, 0.5) {
			stone := box(-0.22, -0.15, 0.44, 0.3, 0.09).at(at.step(x, aside+m.between(-0.04, 0.04), m.between(-18, 18)))
			m.lay(stone.ragged(0.05, 0.25), limestone.scaled(m.between(0.78, 1.08)), 0.13)
		}
	}
	m.outcrop(at.step(length+0.3, 0.2, 0), 0.25, limestone)
}

// abandonCart draws an ox cart that has lost a wheel and spilled its jars.
func (m *model) abandonCart(at place) {
	beam := func(s shape, tone, top float64) { m.solid(s.at(at), timber.scaled(tone), top, 0.035) }
	beam(line(0.055, -0.1, -0.98, -0.1, 0.95), 0.7, 0.4)
	beam(box(-0.65, -0.9, 1.1, 0.15, 0.06), 0.75, 0.8)
	beam(line(0.055, 0.9, 0, 2.5, 0), 0.95, 0.42)
	beam(curve(0.055, 2.2, -0.65, 2.42, -0.35, 2.28, 0, 2.5, 0.33, 2.36, 0.66), 1.05, 0.48)
	beam(box(-1.1, -0.64, 2.2, 1.28, 0), 0.35, 0.48)
	for y := -0.62; y < 0.6; y += 0.21 {
		beam(box(-1.1-m.between(0, 0.12), y, 2.25, 0.19, 0.02), m.between(0.85, 1.15), 0.54)
	}
	beam(box(-1.15, 0.58, 2.3, 0.1, 0.02).mirrored(), 1.2, 0.72)
	beam(box(1.03, -0.7, 0.11, 1.4, 0.02), 1.15, 0.76)
	for x := -1.0; x < 1.1; x += 0.68 {
		beam(disc(x, 0.65, 0.075).mirrored(), 0.9, 0.82)
	}
	box(-1.3, -0.7, 2.5, 1.4, 0).at(at).each(func(p spot) {
		along, across := at.sees(p.x, p.y)
		m.tint(p, grey(0.75+0.5*clouds(along*2, across*30)), 1)
	})

	wheel := at.step(-0.2, 1.65, 20)
	m.solid(box(-0.5, -0.04, 1, 0.08, 0).at(wheel), timber, 0.33, 0.03)
	m.solid(box(-0.04, -0.5, 0.08, 1, 0).at(wheel), timber, 0.33, 0.03)
	m.solid(disc(0, 0, 0.55).rim(0.12).at(wheel), timber.scaled(1.1), 0.36, 0.04)
	m.solid(disc(0, 0, 0.13).rim(0.08).at(wheel), hex(0x8a7340), 0.42, 0.04)

	for _, sack := range []place{{0.62, -0.25, 15}, {0.58, 0.26, -12}} {
		body := box(-0.33, -0.22, 0.66, 0.44, 0.17).at(at.step(sack.x, sack.y, sack.degrees))
		m.lay(body.ragged(0.04, 0.2), hex(0x8c7d5c), 0.2)
	}
	for _, jar := range []place{{-0.3, -0.27, 172}, {-0.55, 0.24, 200}, {-1.85, 0.3, 130}, {-2.1, -0.55, 250}} {
		m.amphora(at.step(jar.x, jar.y, jar.degrees))
	}
	for range 9 {
		m.rock(m.near(at.step(-1.5, 1.15, 0), 0.45), m.between(0.05, 0.12), clay)
	}
}

// amphora lies on its side, with its mouth ahead.
func (m *model) amphora(at place) {
	ground, belly := m.level(at.x, at.y), blade(0.72, 0.34).grown(0.02).at(at.step(-0.42, 0, 0))
	m.solid(curve(0.02, 0.13, 0.13, 0.3, 0.21, 0.36, 0.05).mirrored().at(at), clay.scaled(0.85), ground+0.14, 0.02)
	m.solid(box(0.15, -0.065, 0.28, 0.13, 0).at(at), clay, ground+0.16, 0.065)
	m.solid(box(0.39, -0.1, 0.06, 0.2, 0.02).at(at), clay, ground+0.19, 0.03)
	m.solid(belly, clay, ground+0.26, 0.19)
	m.paint(belly.within(box(-0.12, -1, 0.2, 2, 0).striped(0, 0.08, 0.55).at(at)), soot, 0.6)
}
