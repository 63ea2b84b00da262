package main

// parkShuttle draws a small craft with its nose towards the bay door.
func (m *model) parkShuttle(x, y float64) {
	both := func(s shape) shape { return s.mirrored().at(place{x: x, y: y}) }
	paint, trim := hex(0xb4bac0), hex(0xc06a32)

	m.solid(both(line(0.05, -0.7, 1.95, 1, 1.95)), steel, 0.5, 0.05)
	wing := polygon(-1, 0.4, 0.55, 2.15, 1.45, 2.3, 1.6, 2, 1.35, 0.4)
	m.solid(both(wing), paint.scaled(0.86), 0.62, 0.09)
	m.emboss(both(wing.grown(-0.2).rim(0.022)), steel, -0.008)
	m.stencil(both(wing.within(box(-2, 1.62, 5, 0.3, 0))), trim, 0.95)
	m.stencil(both(wing.within(box(-2, 1.47, 5, 0.07, 0))), trim, 0.95)
	m.emboss(both(wing.within(line(0.11, -1, 0.4, 0.55, 2.15))), gunmetal, 0.005)
	m.glow(disc(x+1.3, y+2.16, 0.045), redLight)
	m.glow(disc(x+1.3, y-2.16, 0.045), greenLight)

	m.solid(both(box(1.7, 0.63, 0.62, 0.5, 0.08)), iron, 0.8, 0.2)
	m.glow(both(line(0.035, 2.32, 0.74, 2.32, 1.02)), cyanLight)
	engine := box(-0.15, 0.55, 2.15, 0.66, 0.22)
	m.solid(both(engine), paint.scaled(0.9), 1, 0.33)
	m.emboss(both(engine.within(box(-1, 0, 1.1, 2, 0))), iron, -0.02)
	m.emboss(both(engine.within(box(1.25, 0, 0.6, 2, 0)).striped(0, 0.13, 0.5)), gunmetal, -0.015)
	m.stencil(both(engine.within(box(0.25, 0, 0.22, 2, 0))), trim, 0.95)
	m.shine(bay, x+2.7, y-0.88, 1.2, cyanLight.scaled(0.9))
	m.shine(bay, x+2.7, y+0.88, 1.2, cyanLight.scaled(0.9))

	body := polygon(-2.5, -0.1, -1.3, -0.52, -0.2, -0.58, 1.4, -0.42, 1.85, -0.2,
		1.85, 0.2, 1.4, 0.42, -0.2, 0.58, -1.3, 0.52, -2.5, 0.1).grown(0.14)
	m.solid(both(body), paint, 1.25, 0.42)
	m.stencil(both(body.within(box(-0.7, 0.26, 3, 0.15, 0))), trim, 0.95)
	m.paint(both(body.within(box(-3, -1, 0.72, 2, 0))), gunmetal, 1)
	for _, seam := range []float64{-2.28, -0.7, 0.45, 1.35} {
		m.emboss(both(body.within(line(0.01, seam, 0, seam, 1))), steel, -0.008)
	}
	canopy := polygon(-1.92, -0.1, -1.3, -0.3, -0.92, -0.3, -0.92, 0.3, -1.3, 0.3, -1.92, 0.1).grown(0.06)
	m.emboss(both(canopy.grown(0.05)), iron, 0.02)
	m.solid(both(canopy), hex(0x1d5670), 1.42, 0.22)
	m.paint(line(0.025, x-1.72, y-0.08, x-1.36, y-0.19), chalk, 0.6)
	m.emboss(both(canopy.within(line(0.02, -1.24, 0, -1.24, 1))), iron, 0.01)
	m.emboss(both(disc(-0.15, 0, 0.21)), steel, 0.02)
	m.emboss(both(disc(-0.15, 0, 0.15)), paint.scaled(0.9), -0.012)
	m.solid(both(line(0.055, 0.7, 0, 2.15, 0)), trim, 1.55, 0.055)
}
