package main

import "tablelight/assets/relief"

// wreck is a car without glass or bonnet, facing ahead.
func (m *model) wreck(at relief.Place, paint relief.Colour) {
	both := func(s relief.Shape) relief.Shape { return s.Mirrored().At(at) }
	for _, x := range []float64{-1.35, 0.75} {
		m.Solid(both(relief.Box(x, 0.55, 0.62, 0.32, 0.09)), rubber, 0.35, 0.08)
	}
	for _, x := range []float64{-1.86, 1.86} {
		m.Solid(both(relief.Line(0.06, x, 0, x, 0.5, 0.96*x, 0.7)), steel.Scaled(1.15), 0.4, 0.06)
	}
	body := relief.Box(-1.8, -0.76, 3.6, 1.52, 0.3).At(at).Ragged(0.03, 0.4)
	m.Solid(body, paint, 0.62, 0.2)
	m.Emboss(both(relief.Box(-1.65, -0.52, 0.55, 1.04, 0.08).Rim(0.025)), paint.Scaled(0.55), -0.01)
	door := relief.Box(0, -0.05, 0.85, 0.1, 0.04).At(at.Step(0.5, 0.74, m.Between(115, 145)))
	m.Solid(door, paint, 0.6, 0.04)
	m.Solid(both(relief.Polygon(-1.02, -0.62, 0.55, -0.66, 0.72, 0, 0.55, 0.66, -1.02, 0.62)), paint.Scaled(0.9), 0.72, 0.05)
	m.corrode(body, 0.47)

	for _, window := range []relief.Shape{
		relief.Polygon(0.22, -0.46, 0.52, -0.57, 0.65, 0, 0.52, 0.57, 0.22, 0.46), relief.Polygon(-0.96, -0.54, -0.72, -0.45, -0.72, 0.45, -0.96, 0.54),
		relief.Box(-0.7, 0.53, 0.88, 0.07, 0.02),
	} {
		m.Emboss(both(window), relief.Soot.Scaled(1.6), -0.03)
		m.Paint(both(window.Rim(0.06)).Ragged(0.09, 0.12).Within(both(window)), relief.Hex(0x9cc4c4), 0.7)
	}
	roof := both(relief.Box(-0.7, -0.48, 0.9, 0.96, 0.12))
	m.Solid(roof, paint.Toward(salt, 0.25), 0.95, 0.1)
	m.corrode(roof, 0.5)

	m.Emboss(both(relief.Box(0.82, -0.52, 0.85, 1.04, 0.1)), relief.Soot.Scaled(1.5), -0.08)
	block := relief.Box(0.9, -0.24, 0.52, 0.48, 0.05)
	m.Solid(both(block), gunmetal, 0.6, 0.05)
	m.Emboss(both(block.Grown(-0.05).Striped(0, 0.11, 0.5)), corroded, 0.02)
	m.Solid(both(relief.Box(1.52, -0.42, 0.09, 0.84, 0.02)), steel, 0.58, 0.03)
	m.Solid(relief.Disc(1.1, -0.36, 0.11).At(at), steel.Scaled(0.8), 0.62, 0.05)
	m.tyre(at.Spoke(m.Between(230, 300), 1.6), 0.3)
}

func (m *model) tyre(at relief.Place, top float64) {
	m.Solid(relief.Disc(at.X, at.Y, 0.36).Rim(0.2), rubber.Scaled(m.Between(1, 1.5)), top, 0.09)
	m.Emboss(relief.Disc(at.X, at.Y, 0.28).Rim(0.02), rubber, -0.01)
}

// manToll draws the camp of those who hold the road: their shade, their barrier and their fire.
func (m *model) manToll() {
	m.awning(relief.At(22.4, 9.9, 82))
	post := highway.Step(8.6, -2.6, 0)
	for i := range 9 {
		m.tyre(m.Near(highway.Step(8.8, 2.3, 0), 0.95), 0.3+0.06*float64(i))
	}
	boom := relief.Line(0.08, 0, -0.5, 0.15, 4.3).At(post)
	m.Solid(relief.Box(-0.3, -0.3, 0.6, 0.6, 0.05).At(post), concrete, 0.6, 0.05)
	m.Solid(boom, chalk, 0.9, 0.08)
	m.Stencil(boom.Striped(70, 0.8, 0.5), relief.Hex(0xb0402c), 1)
	m.barrel(24.6, 12.3, corroded.Scaled(1.1))
	m.barrel(20.3, 7.1, teal.Scaled(1.3))
	m.barrel(7, 7.4, corroded.Scaled(1.2))
	m.crate(relief.At(24.5, 8.7, 12), 0.85, olive.Scaled(1.2), 0.6)
	m.Flame(relief.Place{X: 24.6, Y: 12.3}, 0.25)
	m.Shine(wholeMap, 24.6, 12.3, 1.8, warmLight.Times(relief.RGB(0.4, 0.25, 0.1)))

	sign := relief.At(9.6, 19.1, -14)
	board := relief.Box(-1.3, -0.45, 2.6, 0.9, 0.1).At(sign)
	m.Lay(relief.Line(0.05, -1.2, 0, -3.3, 0.1).At(sign), steel, 0.08)
	m.Solid(board, relief.Hex(0x38648c), 0.3, 0.03)
	m.Paint(board.Grown(-0.06).Rim(0.04), chalk, 0.9)
	m.Paint(lettering("WATER", 0.58).At(sign), chalk, 0.95)
	m.corrode(board, 0.56)
}
