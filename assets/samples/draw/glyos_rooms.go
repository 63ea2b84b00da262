package main

func (m *model) fitControlRoom() {
	m.paint(controlRoom, hex(0x27343f), 0.35)
	m.console(place{25.6, 1.42, 0}, controlRoom, cyanLight)
	m.console(place{27.3, 1.42, 0}, controlRoom, greenLight)
	m.console(place{28.58, 3.6, 90}, controlRoom, cyanLight)
	m.chair(place{25.7, 2.35, 12})
	m.chair(place{27.6, 3.7, 70})
	for x := 25.0; x < 27.5; x += 0.7 {
		m.solid(box(x, 5.35, 0.66, 0.62, 0.04), gunmetal.scaled(1.2), 0.9, 0.04)
		m.emboss(box(x+0.12, 5.58, 0.42, 0.3, 0).striped(90, 0.08, 0.45), iron, -0.01)
		m.glow(disc(x+0.16, 5.47, 0.022), greenLight)
	}
}

// fitCoreRoom furnishes the locked room, where something can wait in the gloom.
func (m *model) fitCoreRoom() {
	m.paint(coreRoom, hex(0x1d1b2a), 0.4)
	const x, y = 26.9, 8.9
	m.stencil(disc(x, y, 1.6).rim(0.16).striped(45, 0.36, 0.5), ochre, 0.6)
	m.solid(curve(0.07, x, y, 28.6, 10.2, 28.2, 12, 28.6, 13.6), iron.scaled(1.4), 0.15, 0.07)
	m.pipe(steel, 0.13, x, y, 29.3, y)
	m.pipe(steel, 0.13, x, y, x, 6.8)
	m.solid(disc(x, y, 1.2), gunmetal, 0.5, 0.12)
	m.emboss(disc(x, y, 0.95), soot, -0.08)
	m.glow(disc(x, y, 0.86).rim(0.06), violetLight.scaled(0.8))
	disc(x, y, 0.66).each(func(p spot) {
		heat := clamp(p.depth*1.1 + clouds(p.x*5, p.y*5) - 0.45)
		m.glowing[p.index] = hex(0x3c1688).toward(hex(0xcfa8f0), heat).scaled(p.cover)
	})
	for turn := 15.0; turn < 360; turn += 60 {
		m.solid(polygon(0.56, -0.07, 1.3, -0.17, 1.3, 0.17, 0.56, 0.07).at(place{x, y, turn}), steel, 0.72, 0.05)
	}
	m.shine(coreRoom, x, y, 5, violetLight.scaled(1.1))
	m.console(place{26.9, 14.58, 180}, coreRoom, violetLight)
	m.crate(place{28.35, 13.9, 5}, 0.95, steel, 0.55)
	m.barrel(24.7, 14.1, teal)
	m.barrel(25.3, 14.55, steel)
}

func (m *model) fitPumpRoom() {
	m.pipe(rust, 0.1, 24, 18.7, 29, 18.7)
	m.pipe(teal, 0.1, 25, 16.35, 29, 16.35)
	for _, x := range []float64{26.2, 28} {
		m.solid(octagon(x-0.8, 16.7, 1.6, 1.6, 0.25), gunmetal.scaled(1.2), 0.5, 0.06)
		m.emboss(disc(x, 17.5, 0.66), soot, -0.06)
		m.glow(disc(x, 17.5, 0.6), hex(0x7a3410))
		for turn := 0.0; turn < 360; turn += 45 {
			m.solid(polygon(0, 0, 0.56, -0.17, 0.57, 0.14).at(place{x, 17.5, turn + 9*x}), steel.scaled(0.8), 0.48, 0.05)
		}
		m.solid(disc(x, 17.5, 0.17), steel, 0.6, 0.12)
		m.shine(pumpRoom, x, 17.5, 2.4, hex(0xff8a3c).scaled(0.5))
	}
}

func (m *model) chair(at place) {
	m.solid(box(-0.25, -0.25, 0.5, 0.5, 0.12).at(at), rust.scaled(0.75), 0.3, 0.1)
	m.solid(curve(0.06, -0.29, -0.1, -0.3, 0.3, 0.3, 0.3, 0.29, -0.1).at(at), gunmetal.scaled(1.2), 0.48, 0.06)
}
