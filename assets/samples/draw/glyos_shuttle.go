package main

import "tablelight/assets/relief"

// parkShuttle draws a small craft with its nose towards the bay door.
func (m *model) parkShuttle(x, y float64) {
	both := func(s relief.Shape) relief.Shape { return s.Mirrored().At(relief.Place{X: x, Y: y}) }
	paint, trim := relief.Hex(0xb4bac0), relief.Hex(0xc06a32)

	m.Solid(both(relief.Line(0.05, -0.7, 1.95, 1, 1.95)), steel, 0.5, 0.05)
	wing := relief.Polygon(-1, 0.4, 0.55, 2.15, 1.45, 2.3, 1.6, 2, 1.35, 0.4)
	m.Solid(both(wing), paint.Scaled(0.86), 0.62, 0.09)
	m.Emboss(both(wing.Grown(-0.2).Rim(0.022)), steel, -0.008)
	m.Stencil(both(wing.Within(relief.Box(-2, 1.62, 5, 0.3, 0))), trim, 0.95)
	m.Stencil(both(wing.Within(relief.Box(-2, 1.47, 5, 0.07, 0))), trim, 0.95)
	m.Emboss(both(wing.Within(relief.Line(0.11, -1, 0.4, 0.55, 2.15))), gunmetal, 0.005)
	m.Glow(relief.Disc(x+1.3, y+2.16, 0.045), redLight)
	m.Glow(relief.Disc(x+1.3, y-2.16, 0.045), greenLight)

	m.Solid(both(relief.Box(1.7, 0.63, 0.62, 0.5, 0.08)), relief.Iron, 0.8, 0.2)
	m.Glow(both(relief.Line(0.035, 2.32, 0.74, 2.32, 1.02)), cyanLight)
	engine := relief.Box(-0.15, 0.55, 2.15, 0.66, 0.22)
	m.Solid(both(engine), paint.Scaled(0.9), 1, 0.33)
	m.Emboss(both(engine.Within(relief.Box(-1, 0, 1.1, 2, 0))), relief.Iron, -0.02)
	m.Emboss(both(engine.Within(relief.Box(1.25, 0, 0.6, 2, 0)).Striped(0, 0.13, 0.5)), gunmetal, -0.015)
	m.Stencil(both(engine.Within(relief.Box(0.25, 0, 0.22, 2, 0))), trim, 0.95)
	m.Shine(bay, x+2.7, y-0.88, 1.2, cyanLight.Scaled(0.9))
	m.Shine(bay, x+2.7, y+0.88, 1.2, cyanLight.Scaled(0.9))

	body := relief.Polygon(-2.5, -0.1, -1.3, -0.52, -0.2, -0.58, 1.4, -0.42, 1.85, -0.2,
		1.85, 0.2, 1.4, 0.42, -0.2, 0.58, -1.3, 0.52, -2.5, 0.1).Grown(0.14)
	m.Solid(both(body), paint, 1.25, 0.42)
	m.Stencil(both(body.Within(relief.Box(-0.7, 0.26, 3, 0.15, 0))), trim, 0.95)
	m.Paint(both(body.Within(relief.Box(-3, -1, 0.72, 2, 0))), gunmetal, 1)
	for _, seam := range []float64{-2.28, -0.7, 0.45, 1.35} {
		m.Emboss(both(body.Within(relief.Line(0.01, seam, 0, seam, 1))), steel, -0.008)
	}
	canopy := relief.Polygon(-1.92, -0.1, -1.3, -0.3, -0.92, -0.3, -0.92, 0.3, -1.3, 0.3, -1.92, 0.1).Grown(0.06)
	m.Emboss(both(canopy.Grown(0.05)), relief.Iron, 0.02)
	m.Solid(both(canopy), relief.Hex(0x1d5670), 1.42, 0.22)
	m.Paint(relief.Line(0.025, x-1.72, y-0.08, x-1.36, y-0.19), chalk, 0.6)
	m.Emboss(both(canopy.Within(relief.Line(0.02, -1.24, 0, -1.24, 1))), relief.Iron, 0.01)
	m.Emboss(both(relief.Disc(-0.15, 0, 0.21)), steel, 0.02)
	m.Emboss(both(relief.Disc(-0.15, 0, 0.15)), paint.Scaled(0.9), -0.012)
	m.Solid(both(relief.Line(0.055, 0.7, 0, 2.15, 0)), trim, 1.55, 0.055)
}
