package main

// pipe runs along x, y pairs, with a collar every two inches of a level run.
func (m *model) pipe(c colour, radius float64, xy ...float64) {
	m.solid(line(radius, xy...), c, 0.2+2*radius, radius)
	along := 0.0
	if xy[0] == xy[2] {
		along = 90
	}
	m.solid(line(radius+0.035, xy[:4]...).striped(along, 2, 0.08), gunmetal.scaled(1.3), 0.24+2*radius, 0.05)
}

func (m *model) crate(at place, side float64, c colour, top float64) {
	half := side / 2
	body := octagon(-half, -half, side, side, 0.09)
	lid := body.grown(-0.13 * side)
	m.solid(body.at(at), c, top, 0.05)
	m.emboss(lid.at(at), c.scaled(0.78), -0.03)
	m.emboss(lid.grown(-0.06).striped(0, side/5, 0.45).at(at), c.scaled(0.95), 0.018)
	for turn := 0.0; turn < 360; turn += 90 {
		corner := body.grown(0.015).without(lid).within(box(0.5*half, 0.5*half, side, side, 0))
		m.emboss(corner.at(place{at.x, at.y, at.degrees + turn}), gunmetal, 0.02)
	}
	label := box(-0.17*side, -0.1*side, 0.34*side, 0.2*side, 0.02)
	m.solid(label.at(at), chalk.scaled(0.8), top, 0.015)
	m.paint(label.grown(-0.04).striped(0, 0.05, 0.5).striped(0, 0.13, 0.8).at(at), soot, 0.75)
}

func (m *model) container(at place, c colour, code string) {
	body := box(-2, -0.85, 4, 1.7, 0.06)
	m.solid(body.at(at), c, 1.05, 0.05)
	m.emboss(body.grown(-0.14).striped(0, 0.25, 0.5).at(at), c.scaled(0.84), -0.025)
	for _, x := range []float64{-2.03, 1.73} {
		m.solid(box(x, 0.58, 0.3, 0.3, 0.04).mirrored().at(at), gunmetal, 1.09, 0.04)
	}
	m.solid(box(-0.95, -0.3, 1.9, 0.6, 0.04).at(at), c.scaled(0.9), 1.06, 0.02)
	m.stencil(lettering(code, 0.44).at(at), chalk, 0.85)
}

func (m *model) barrel(x, y float64, c colour) {
	m.solid(disc(x, y, 0.35), c.scaled(0.9), 0.62, 0.05)
	m.emboss(disc(x, y, 0.28), c.scaled(0.75), -0.03)
	m.emboss(disc(x, y, 0.17).rim(0.035), c.scaled(0.85), 0.012)
	m.emboss(disc(0.17, 0, 0.055).at(place{x, y, m.between(0, 360)}), steel, 0.03)
}

func (m *model) tank(at place, length float64, c colour) {
	body := line(0.5, 0.5-length/2, 0, length/2-0.5, 0)
	for _, x := range []float64{-length / 4, length / 4} {
		m.solid(box(x-0.16, -0.58, 0.32, 1.16, 0.04).at(at), gunmetal, 0.3, 0.04)
	}
	m.solid(body.at(at), c, 0.95, 0.5)
	m.stencil(body.within(box(-0.35, -1, 0.7, 2, 0)).at(at), rust, 0.9)
	for _, x := range []float64{-length / 4, length / 4} {
		m.emboss(body.within(box(x-0.06, -1, 0.12, 2, 0)).at(at), gunmetal, 0.02)
	}
	m.solid(disc(0, 0, 0.16).at(at), steel, 1.03, 0.05)
	m.emboss(disc(0, 0, 0.07).at(at), iron, -0.02)
}

// console is a desk of screens and keys, worked from the side of its positive y.
func (m *model) console(at place, room shape, light colour) {
	m.solid(octagon(-0.8, -0.4, 1.6, 0.8, 0.12).at(at), gunmetal.scaled(1.15), 0.5, 0.05)
	for _, left := range []float64{-0.66, 0.04} {
		screen := box(left, -0.28, 0.62, 0.36, 0.03)
		m.emboss(screen.grown(0.025).at(at), soot, -0.015)
		m.glow(screen.at(at), light.scaled(0.2))
		for y := -0.21; y < 0.04; y += 0.075 {
			m.glow(line(0.011, left+0.07, y, left+m.between(0.2, 0.55), y).at(at), light.scaled(0.85))
		}
	}
	m.emboss(box(-0.6, 0.16, 0.9, 0.16, 0).striped(0, 0.1, 0.7).striped(90, 0.08, 0.7).at(at), steel, 0.01)
	m.glow(disc(0.45, 0.24, 0.03).at(at), warmLight)
	m.glow(disc(0.58, 0.24, 0.03).at(at), redLight)
	m.shine(room, at.x, at.y, 2.2, light.scaled(0.6))
}

func (m *model) hazard(s shape) {
	m.paint(s, soot, 0.75)
	m.stencil(s.striped(45, 0.36, 0.5), ochre, 0.9)
}
