package main

import "tablelight/assets/relief"

var carPark = relief.Box(-1, -1, 9.4, 7.2, 0.3)

func (m *model) layVerges() {
	m.Each(wholeMap, func(p relief.Spot) {
		grain := relief.Clouds(p.X*6, p.Y*6)
		m.Coat(p, relief.Hex(0x46573a).Toward(relief.Hex(0x65703f), relief.Clouds(p.X*0.7, p.Y*0.7)).Scaled(0.85+0.3*grain), 1)
		m.Height[p.Index] = floorLevel*(1-relief.Ramp(platformBack, platformEdge, p.Y))*0.9 + 0.02*grain
	})
	m.strew(30000, func(at relief.Place) {
		if at.Y > 18.5 || at.Y < platformBack {
			m.tuft(at, 5, 0.24, 0, relief.Hex(0x566a3c).Scaled(m.Between(0.85, 1.2)))
		}
	})
}

func (m *model) layCarPark() {
	m.flags(relief.Box(8, -0.4, 8.6, 1.8, 0), 0.6, 0.6, cement.Scaled(0.8))
	m.flags(relief.Box(5.6, 5.8, 1.8, 1.2, 0), 0.6, 0.6, cement.Scaled(0.8))
	m.Solid(carPark.Grown(0.16), cement, floorLevel+0.04, 0.03)
	m.Each(carPark, func(p relief.Spot) {
		m.Coat(p, relief.Hex(0x4a4c52).Scaled(0.8+0.25*relief.Clouds(p.X*22, p.Y*22)+0.2*relief.Clouds(p.X*0.8, p.Y*0.8)), 1)
		m.Height[p.Index] = relief.Lerp(m.Height[p.Index], floorLevel-0.04, p.Cover)
	})
	m.Crack(carPark)
	for _, x := range []float64{0.5, 2.9, 5.3} {
		m.Stencil(relief.Line(0.045, x, 1.9, x, 6), chalk, 0.8)
	}
	m.Stencil(relief.Box(5.6, 1.9, 1.8, 4.1, 0).Striped(90, 0.7, 0.5), chalk, 0.55)
	m.puddle(3.9, 0.9, 0.9)
	m.car(relief.At(1.7, 3.95, 88), relief.Hex(0x9c3730))
	m.car(relief.At(4.15, 4.05, -87), relief.Hex(0xa9b2ba))
	m.lampPost(relief.At(8.7, 2.6, 180), 1.2)

	m.flags(relief.Box(22, 3.4, 2.4, 3.6, 0), 0.6, 0.6, cement.Scaled(0.75))
	for i, c := range []relief.Colour{relief.Hex(0xb0452f), teal.Scaled(1.4), ochre} {
		m.bicycle(relief.At(23.2, 4+0.95*float64(i), m.Between(-9, 9)), c)
	}
}

// car faces ahead.
func (m *model) car(at relief.Place, c relief.Colour) {
	m.Solid(relief.Box(0.55, 0.8, 0.16, 0.22, 0.06).Mirrored().At(at), c.Scaled(0.8), floorLevel+0.5, 0.06)
	m.Solid(relief.Box(-1.85, -0.85, 3.7, 1.7, 0.5).At(at), c, floorLevel+0.55, 0.3)
	m.Solid(relief.Box(-1.5, -0.7, 2.45, 1.4, 0.4).At(at), relief.Hex(0x1a2430), floorLevel+0.85, 0.3)
	m.Solid(relief.Box(-1.12, -0.57, 1.5, 1.14, 0.2).At(at), c.Scaled(1.05), floorLevel+0.9, 0.08)
	for _, pillar := range []relief.Shape{relief.Line(0.03, 0.3, 0.52, 0.8, 0.62), relief.Line(0.04, -1.05, 0.52, -1.38, 0.6), relief.Line(0.03, -0.35, 0.55, -0.35, 0.7)} {
		m.Paint(pillar.Mirrored().At(at), c, 1)
	}
	m.Paint(relief.Line(0.06, 1.72, 0.4, 1.6, 0.62).Mirrored().At(at), chalk.Scaled(1.15), 1)
	m.Paint(relief.Line(0.05, -1.77, 0.4, -1.66, 0.62).Mirrored().At(at), relief.Hex(0x7a1512), 1)
}

func (m *model) bicycle(at relief.Place, c relief.Colour) {
	for _, x := range []float64{-0.82, 0.22} {
		m.Solid(relief.Line(0.03, x, 0, x+0.6, 0).At(at), relief.Soot, floorLevel+0.3, 0.03)
	}
	m.Solid(relief.Line(0.035, -0.5, 0, 0.45, 0).At(at), c, floorLevel+0.38, 0.035)
	m.Solid(relief.Curve(0.022, 0.32, -0.27, 0.48, -0.15, 0.48, 0.15, 0.32, 0.27).At(at), chalk, floorLevel+0.45, 0.02)
	m.Solid(relief.Blade(0.3, 0.17).At(at.Step(-0.4, 0, 0)), relief.Iron, floorLevel+0.46, 0.05)
}

func (m *model) plantStation() {
	for x := 0.3; x < 30; x += m.Between(1.1, 2.3) {
		if x < 26.4 || x > 28.8 {
			m.bush(relief.Place{X: x, Y: m.Between(19.6, 20)}, m.Between(0.5, 0.8))
		}
	}
	for _, b := range [][3]float64{{17.6, 0.5, 0.6}, {19.2, 0.4, 0.7}, {21.1, 0.5, 0.6}, {23, 2.2, 0.65}, {25.3, 5, 0.6}, {29.4, 5.9, 0.7}} {
		m.bush(relief.Place{X: b[0], Y: b[1]}, b[2])
	}
	m.oliveTree(relief.At(27.8, 2.6, 20), 2.3)
	m.oliveTree(relief.At(24.3, 0.4, 70), 1.5)
}
