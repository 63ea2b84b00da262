package main

import (
	"math"

	"tablelight/assets/relief"
)

func (m *model) pitchCamp() {
	for _, run := range [][]float64{
		{7.4, 3.6, 8.4, 4.6, 9.2, 3.6, 10.4, 4.3},
		{7.4, 3.3, 9.6, 2.2, 12, 1.9, 15.6, 2.5, 17.4, 1.7, 19.6, 2.4},
		{4.2, 12, 5.4, 14.2, 7.4, 13.2, 8.2, 14.6, 9.5, 14.2},
		{9.5, 14.2, 10, 15.6, 12.6, 14.2, 15.4, 13.6, 17.2, 14.6, 18.2, 15.6, 20.4, 15.2},
	} {
		m.Each(relief.Curve(0.04, run...), func(p relief.Spot) {
			m.Height[p.Index] += 0.05 * relief.Dome(p.Depth/0.04)
			m.Coat(p, relief.Hex(0x2c2834), 1)
		})
	}
	for _, at := range []relief.Place{{X: 10.4, Y: 4.3, Degrees: 40}, {X: 19.6, Y: 2.4, Degrees: 70}, {X: 9.5, Y: 14.2, Degrees: -40}, {X: 20.4, Y: 15.2, Degrees: -70}} {
		m.floodlight(at)
	}
	m.generator(relief.At(7, 3.4, 8))
	m.awning(relief.At(5.4, 16.4, 10))
	m.crate(relief.At(5, 4.1, -10), 1.15, olive, 0.7)
	m.crate(relief.At(5.9, 5.2, 14), 0.85, teal, 0.5)
	m.crate(relief.At(8.3, 16, -14), 1.05, teal, 0.65)
	m.crate(relief.At(8.2, 17.2, 8), 0.85, ochre.Scaled(0.7), 0.5)
	m.barrel(1, 11, teal)
	m.barrel(0.8, 10.25, ochre.Scaled(0.75))
	m.barrel(3.9, 4.6, steel)
}

// markDig ropes off the edges of the excavation, and lays planks down into it.
func (m *model) markDig() {
	for _, fence := range [][]relief.Place{
		{{X: 10.2, Y: 5.2}, {X: 10.9, Y: 3.2}, {X: 11.7, Y: 2.7}},
		{{X: 15.6, Y: 2.9}, {X: 17.3, Y: 2.5}, {X: 18.8, Y: 2.6}},
		{{X: 20.3, Y: 2}, {X: 21.2, Y: 1.1}, {X: 22.3, Y: 0.7}},
		{{X: 19.3, Y: 16.3}, {X: 20.6, Y: 16}, {X: 22.2, Y: 15.9}},
	} {
		for i, stake := range fence {
			if i > 0 {
				rope := relief.Line(0.018, fence[i-1].X, fence[i-1].Y, stake.X, stake.Y)
				m.Lay(rope, chalk.Scaled(0.8), 0.04)
				m.Paint(rope.Striped(20, 0.24, 0.5), redLight.Scaled(0.6), 1)
			}
			m.Solid(relief.Disc(stake.X, stake.Y, 0.065), chalk.Scaled(0.85), m.Level(stake.X, stake.Y)+0.3, 0.05)
		}
	}
	walkway := relief.At(10.6, 9, 3)
	for x := -1.1; x < 1; x += 0.27 {
		plank := walkway.Step(x, m.Between(-0.05, 0.05), m.Between(-2, 2))
		m.Solid(relief.Box(-0.12, -0.7, 0.24, 1.4, 0.02).At(plank), gunmetal.Toward(rust, m.Between(0.1, 0.6)).Scaled(1.3), m.Level(plank.X, plank.Y)+0.08, 0.03)
		m.Emboss(relief.Disc(0, 0.57, 0.028).Mirrored().At(plank), steel, 0.015)
	}
}

// floodlight stands on a tripod and shines ahead.
func (m *model) floodlight(at relief.Place) {
	ground := m.Level(at.X, at.Y)
	for turn := 60.0; turn < 360; turn += 120 {
		m.Solid(relief.Line(0.03, 0, 0, 0.45, 0).At(at.Spoke(turn, 0)), steel, ground+0.25, 0.03)
		m.Solid(relief.Disc(0.45, 0, 0.065).At(at.Spoke(turn, 0)), relief.Iron, ground+0.27, 0.04)
	}
	m.Solid(relief.Polygon(-0.17, -0.14, 0.16, -0.27, 0.16, 0.27, -0.17, 0.14).At(at), ochre, ground+0.7, 0.07)
	m.Glow(relief.Line(0.05, 0.18, -0.2, 0.18, 0.2).At(at), warmLight.Plus(relief.Iron))
	ahead := at.Step(1.2, 0, 0)
	m.Shine(relief.Polygon(0.3, 0, 5, -4.4, 5, 4.4).At(at), ahead.X, ahead.Y, 3.3, warmLight.Times(relief.RGB(0.5, 0.68, 0.85)))
	m.Shine(wholeMap, at.X, at.Y, 1.6, warmLight.Scaled(0.35))
}

func (m *model) generator(at relief.Place) {
	m.Solid(relief.Box(-0.85, -0.55, 1.7, 1.1, 0.08).At(at), relief.Iron, 0.25, 0.04)
	m.Solid(relief.Octagon(-0.75, -0.45, 1.5, 0.9, 0.12).At(at), ochre.Scaled(0.85), 0.65, 0.08)
	m.fan(at.Step(-0.3, 0, 0), 0.32)
	m.Emboss(relief.Box(0.18, -0.3, 0.42, 0.38, 0).Striped(0, 0.1, 0.5).At(at), relief.Iron, -0.02)
	m.Glow(relief.Line(0.03, 0.25, 0.25, 0.52, 0.25).At(at), greenLight)
}

func (m *model) fan(at relief.Place, radius float64) {
	m.Emboss(relief.Disc(at.X, at.Y, radius), relief.Soot, -0.04)
	for turn := 0.0; turn < 360; turn += 40 {
		m.Emboss(relief.Sector(0.05, radius-0.04, 11).At(at.Spoke(turn, 0)), steel.Scaled(0.8), 0.015)
	}
}

// awning is a striped tent that sags between its guy ropes.
func (m *model) awning(at relief.Place) {
	for _, x := range []float64{-1, 0, 1} {
		m.Solid(relief.Line(0.014, 1.5*x, 0.9, 1.85*x, 1.6).Mirrored().At(at), chalk.Scaled(0.7), 0.15, 0.014)
		m.Solid(relief.Disc(1.85*x, 1.6, 0.05).Mirrored().At(at), relief.Iron, 0.2, 0.04)
	}
	cloth := relief.Polygon(-1.6, -1.15, -0.8, -1.04, 0, -1.15, 0.8, -1.04, 1.6, -1.15, 1.5, 0,
		1.6, 1.15, 0.8, 1.04, 0, 1.15, -0.8, 1.04, -1.6, 1.15, -1.5, 0)
	m.Heap(cloth.At(at), func(p relief.Spot) (relief.Colour, float64) {
		along, across := at.Sees(p.X, p.Y)
		slope := max(math.Abs(across), 1.6*(math.Abs(along)-0.85))
		sag := math.Abs(math.Sin(along*math.Pi/1.6))*0.08*slope + 0.05*relief.Clouds(along*5, across*0.8)
		return relief.Hex(0xa89c88).Toward(teal, relief.Ramp(0.74, 0.76, slope)-relief.Ramp(0.94, 0.96, slope)), 1.1 - 0.6*slope - sag
	})
}

// pressTracks marks the way by which the crawler came.
func (m *model) pressTracks() {
	for _, apart := range []float64{-1.3, 1.3} {
		m.Each(relief.Curve(0.34, 3.4+apart, 11, 3+apart, 13.4+apart/5, 1.6+apart, 14.9+apart/2, -1.5, 15.3+apart), func(p relief.Spot) {
			press := relief.Ramp(0, 0.07, p.Depth) * (0.65 + 0.35*math.Sin(24*(p.Y-0.6*p.X))) * relief.Ramp(0.1, 0.5, relief.Clouds(p.X, p.Y))
			m.Height[p.Index] -= 0.03 * press
			m.Tint(p, relief.RGB(0.8, 0.76, 0.82), press)
		})
	}
}

// parkCrawler draws a tracked carrier with its cab ahead.
func (m *model) parkCrawler(at relief.Place) {
	both := func(s relief.Shape) relief.Shape { return s.Mirrored().At(at) }
	paint := relief.Hex(0xb5ab98)
	for _, x := range []float64{-2.7, 0.3} {
		tread := relief.Box(x, 0.95, 2.3, 0.72, 0.14)
		m.Solid(both(tread), relief.Iron, 0.55, 0.14)
		m.Emboss(both(tread.Grown(-0.03).Striped(0, 0.2, 0.5)), gunmetal.Scaled(1.25), 0.03)
		guard := relief.Octagon(x+0.5, 0.8, 1.3, 0.62, 0.14)
		m.Solid(both(guard), teal.Scaled(1.15), 0.75, 0.06)
	}
	hull := relief.Polygon(-2.55, -0.9, -2.35, -1.1, 1.7, -1.1, 2.8, -0.62, 2.8, 0.62, 1.7, 1.1, -2.35, 1.1, -2.55, 0.9)
	m.Solid(both(hull), paint.Scaled(0.9), 1, 0.14)
	m.hazard(both(hull.Grown(-0.06).Within(relief.Box(2.52, -1, 1, 2, 0))))
	bed := relief.Box(-2.3, -0.85, 1.9, 1.7, 0.08)
	m.Emboss(both(bed), gunmetal, -0.07)
	m.Emboss(both(bed.Grown(-0.12).Striped(90, 0.17, 0.3)), relief.Iron, -0.01)
	m.crate(at.Step(-1.75, -0.3, 4), 0.8, olive, 1.3)
	m.Solid(both(relief.Line(0.2, -0.75, 0.22, -0.75, 0.55)), rust.Scaled(1.2), 1.25, 0.2)
	m.fan(at.Step(0.05, -0.52, 0), 0.32)
	m.fan(at.Step(0.05, 0.52, 0), 0.32)

	cab := relief.Polygon(0.55, -0.85, 1.7, -0.85, 2.38, -0.48, 2.38, 0.48, 1.7, 0.85, 0.55, 0.85)
	m.Solid(both(cab), paint, 1.4, 0.2)
	m.Stencil(both(cab.Within(relief.Box(0, 0.5, 1.6, 0.18, 0))), teal.Scaled(1.15), 0.95)
	glass := cab.Grown(-0.1).Within(relief.Box(1.7, 0.03, 1, 1, 0))
	m.Emboss(both(glass.Grown(0.04)), relief.Iron, 0.01)
	m.Paint(both(glass), relief.Hex(0x2a7088), 1)
	m.Emboss(both(relief.Disc(1.1, 0, 0.33)), steel, 0.03)
	m.Emboss(both(relief.Disc(1.1, 0, 0.25)), paint.Scaled(0.9), -0.015)
	m.Emboss(both(relief.Line(0.025, 1.1, 0, 1.1, 0.14)), relief.Iron, 0.02)
	m.Solid(relief.Line(0.08, -0.3, 0, -1.2, 0.5, -3, 0.62).At(at), ochre, 1.55, 0.06)
	m.Solid(relief.Disc(-0.3, 0, 0.2).At(at), gunmetal, 1.62, 0.08)
	m.Glow(both(relief.Line(0.04, 2.5, 0.76, 2.74, 0.66)), warmLight)
	m.Glow(both(relief.Line(0.03, -2.53, 0.88, -2.4, 1.03)), redLight)
	ahead := at.Step(3.5, 0, 0)
	m.Shine(wholeMap, ahead.X, ahead.Y, 1.9, warmLight.Scaled(0.5))
}
