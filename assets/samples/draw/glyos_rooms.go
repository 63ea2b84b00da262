package main

import "tablelight/assets/relief"

func (m *model) fitControlRoom() {
	m.Paint(controlRoom, relief.Hex(0x27343f), 0.35)
	m.console(relief.At(25.6, 1.42, 0), controlRoom, cyanLight)
	m.console(relief.At(27.3, 1.42, 0), controlRoom, greenLight)
	m.console(relief.At(28.58, 3.6, 90), controlRoom, cyanLight)
	m.chair(relief.At(25.7, 2.35, 12))
	m.chair(relief.At(27.6, 3.7, 70))
	for x := 25.0; x < 27.5; x += 0.7 {
		m.Solid(relief.Box(x, 5.35, 0.66, 0.62, 0.04), gunmetal.Scaled(1.2), 0.9, 0.04)
		m.Emboss(relief.Box(x+0.12, 5.58, 0.42, 0.3, 0).Striped(90, 0.08, 0.45), relief.Iron, -0.01)
		m.Glow(relief.Disc(x+0.16, 5.47, 0.022), greenLight)
	}
}

// fitCoreRoom furnishes the locked room, where something can wait in the gloom.
func (m *model) fitCoreRoom() {
	m.Paint(coreRoom, relief.Hex(0x1d1b2a), 0.4)
	const x, y = 26.9, 8.9
	m.Stencil(relief.Disc(x, y, 1.6).Rim(0.16).Striped(45, 0.36, 0.5), ochre, 0.6)
	m.Solid(relief.Curve(0.07, x, y, 28.6, 10.2, 28.2, 12, 28.6, 13.6), relief.Iron.Scaled(1.4), 0.15, 0.07)
	m.pipe(steel, 0.13, x, y, 29.3, y)
	m.pipe(steel, 0.13, x, y, x, 6.8)
	m.Solid(relief.Disc(x, y, 1.2), gunmetal, 0.5, 0.12)
	m.Emboss(relief.Disc(x, y, 0.95), relief.Soot, -0.08)
	m.Glow(relief.Disc(x, y, 0.86).Rim(0.06), relief.VioletLight.Scaled(0.8))
	m.Each(relief.Disc(x, y, 0.66), func(p relief.Spot) {
		heat := relief.Clamp(p.Depth*1.1 + relief.Clouds(p.X*5, p.Y*5) - 0.45)
		m.Glowing[p.Index] = relief.Hex(0x3c1688).Toward(relief.Hex(0xcfa8f0), heat).Scaled(p.Cover)
	})
	for turn := 15.0; turn < 360; turn += 60 {
		m.Solid(relief.Polygon(0.56, -0.07, 1.3, -0.17, 1.3, 0.17, 0.56, 0.07).At(relief.At(x, y, turn)), steel, 0.72, 0.05)
	}
	m.Shine(coreRoom, x, y, 5, relief.VioletLight.Scaled(1.1))
	m.console(relief.At(26.9, 14.58, 180), coreRoom, relief.VioletLight)
	m.crate(relief.At(28.35, 13.9, 5), 0.95, steel, 0.55)
	m.barrel(24.7, 14.1, teal)
	m.barrel(25.3, 14.55, steel)
}

func (m *model) fitPumpRoom() {
	m.pipe(rust, 0.1, 24, 18.7, 29, 18.7)
	m.pipe(teal, 0.1, 25, 16.35, 29, 16.35)
	for _, x := range []float64{26.2, 28} {
		m.Solid(relief.Octagon(x-0.8, 16.7, 1.6, 1.6, 0.25), gunmetal.Scaled(1.2), 0.5, 0.06)
		m.Emboss(relief.Disc(x, 17.5, 0.66), relief.Soot, -0.06)
		m.Glow(relief.Disc(x, 17.5, 0.6), relief.Hex(0x7a3410))
		for turn := 0.0; turn < 360; turn += 45 {
			m.Solid(relief.Polygon(0, 0, 0.56, -0.17, 0.57, 0.14).At(relief.At(x, 17.5, turn+9*x)), steel.Scaled(0.8), 0.48, 0.05)
		}
		m.Solid(relief.Disc(x, 17.5, 0.17), steel, 0.6, 0.12)
		m.Shine(pumpRoom, x, 17.5, 2.4, relief.Hex(0xff8a3c).Scaled(0.5))
	}
}

func (m *model) chair(at relief.Place) {
	m.Solid(relief.Box(-0.25, -0.25, 0.5, 0.5, 0.12).At(at), rust.Scaled(0.75), 0.3, 0.1)
	m.Solid(relief.Curve(0.06, -0.29, -0.1, -0.3, 0.3, 0.3, 0.3, 0.29, -0.1).At(at), gunmetal.Scaled(1.2), 0.48, 0.06)
}
