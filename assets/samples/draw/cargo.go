package main

import "tablelight/assets/relief"

// pipe runs along x, y pairs, with a collar every two inches of a level run.
func (m *model) pipe(c relief.Colour, radius float64, xy ...float64) {
	m.Solid(relief.Line(radius, xy...), c, 0.2+2*radius, radius)
	along := 0.0
	if xy[0] == xy[2] {
		along = 90
	}
	m.Solid(relief.Line(radius+0.035, xy[:4]...).Striped(along, 2, 0.08), gunmetal.Scaled(1.3), 0.24+2*radius, 0.05)
}

func (m *model) crate(at relief.Place, side float64, c relief.Colour, top float64) {
	half := side / 2
	body := relief.Octagon(-half, -half, side, side, 0.09)
	lid := body.Grown(-0.13 * side)
	m.Solid(body.At(at), c, top, 0.05)
	m.Emboss(lid.At(at), c.Scaled(0.78), -0.03)
	m.Emboss(lid.Grown(-0.06).Striped(0, side/5, 0.45).At(at), c.Scaled(0.95), 0.018)
	for turn := 0.0; turn < 360; turn += 90 {
		corner := body.Grown(0.015).Without(lid).Within(relief.Box(0.5*half, 0.5*half, side, side, 0))
		m.Emboss(corner.At(relief.At(at.X, at.Y, at.Degrees+turn)), gunmetal, 0.02)
	}
	label := relief.Box(-0.17*side, -0.1*side, 0.34*side, 0.2*side, 0.02)
	m.Solid(label.At(at), chalk.Scaled(0.8), top, 0.015)
	m.Paint(label.Grown(-0.04).Striped(0, 0.05, 0.5).Striped(0, 0.13, 0.8).At(at), relief.Soot, 0.75)
}

func (m *model) container(at relief.Place, c relief.Colour, code string) {
	body := relief.Box(-2, -0.85, 4, 1.7, 0.06)
	m.Solid(body.At(at), c, 1.05, 0.05)
	m.Emboss(body.Grown(-0.14).Striped(0, 0.25, 0.5).At(at), c.Scaled(0.84), -0.025)
	for _, x := range []float64{-2.03, 1.73} {
		m.Solid(relief.Box(x, 0.58, 0.3, 0.3, 0.04).Mirrored().At(at), gunmetal, 1.09, 0.04)
	}
	m.Solid(relief.Box(-0.95, -0.3, 1.9, 0.6, 0.04).At(at), c.Scaled(0.9), 1.06, 0.02)
	m.Stencil(lettering(code, 0.44).At(at), chalk, 0.85)
}

func (m *model) barrel(x, y float64, c relief.Colour) {
	m.Solid(relief.Disc(x, y, 0.35), c.Scaled(0.9), 0.62, 0.05)
	m.Emboss(relief.Disc(x, y, 0.28), c.Scaled(0.75), -0.03)
	m.Emboss(relief.Disc(x, y, 0.17).Rim(0.035), c.Scaled(0.85), 0.012)
	m.Emboss(relief.Disc(0.17, 0, 0.055).At(relief.At(x, y, m.Between(0, 360))), steel, 0.03)
}

func (m *model) tank(at relief.Place, length float64, c relief.Colour) {
	body := relief.Line(0.5, 0.5-length/2, 0, length/2-0.5, 0)
	for _, x := range []float64{-length / 4, length / 4} {
		m.Solid(relief.Box(x-0.16, -0.58, 0.32, 1.16, 0.04).At(at), gunmetal, 0.3, 0.04)
	}
	m.Solid(body.At(at), c, 0.95, 0.5)
	m.Stencil(body.Within(relief.Box(-0.35, -1, 0.7, 2, 0)).At(at), rust, 0.9)
	for _, x := range []float64{-length / 4, length / 4} {
		m.Emboss(body.Within(relief.Box(x-0.06, -1, 0.12, 2, 0)).At(at), gunmetal, 0.02)
	}
	m.Solid(relief.Disc(0, 0, 0.16).At(at), steel, 1.03, 0.05)
	m.Emboss(relief.Disc(0, 0, 0.07).At(at), relief.Iron, -0.02)
}

// console is a desk of screens and keys, worked from the side of its positive y.
func (m *model) console(at relief.Place, room relief.Shape, light relief.Colour) {
	m.Solid(relief.Octagon(-0.8, -0.4, 1.6, 0.8, 0.12).At(at), gunmetal.Scaled(1.15), 0.5, 0.05)
	for _, left := range []float64{-0.66, 0.04} {
		screen := relief.Box(left, -0.28, 0.62, 0.36, 0.03)
		m.Emboss(screen.Grown(0.025).At(at), relief.Soot, -0.015)
		m.Glow(screen.At(at), light.Scaled(0.2))
		for y := -0.21; y < 0.04; y += 0.075 {
			m.Glow(relief.Line(0.011, left+0.07, y, left+m.Between(0.2, 0.55), y).At(at), light.Scaled(0.85))
		}
	}
	m.Emboss(relief.Box(-0.6, 0.16, 0.9, 0.16, 0).Striped(0, 0.1, 0.7).Striped(90, 0.08, 0.7).At(at), steel, 0.01)
	m.Glow(relief.Disc(0.45, 0.24, 0.03).At(at), warmLight)
	m.Glow(relief.Disc(0.58, 0.24, 0.03).At(at), redLight)
	m.Shine(room, at.X, at.Y, 2.2, light.Scaled(0.6))
}

func (m *model) hazard(s relief.Shape) {
	m.Paint(s, relief.Soot, 0.75)
	m.Stencil(s.Striped(45, 0.36, 0.5), ochre, 0.9)
}
