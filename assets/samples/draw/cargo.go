package main

func (m *model) stockBay() {
	m.pipe(steel, 0.13, 3.4, 1.3, 22.6, 1.3)
	m.pipe(rust, 0.09, 3, 1.62, 14.6, 1.62, 15, 1.3)
	m.pipe(teal, 0.11, 22.72, 4.6, 22.72, 8.6, 23.2, 9)
	m.pipe(steel, 0.13, 3.4, 18.72, 16.2, 18.72, 16.6, 19.2)

	m.container(place{6.3, 3, 0}, teal, "KX-204")
	m.container(place{16.6, 2.85, -3}, rust, "OR-118")
	m.crate(place{9.9, 2.7, 0}, 1.4, olive, 0.7)
	m.crate(place{11.4, 2.6, 4}, 1.3, steel, 0.7)
	m.crate(place{10.6, 2.65, 24}, 0.9, ochre.scaled(0.65), 1.2)
	m.crate(place{12.9, 3.1, -14}, 0.9, olive, 0.5)
	m.crate(place{4.4, 4.8, 10}, 0.9, steel, 0.5)
	m.crate(place{21.6, 6.1, 0}, 1.3, olive, 0.7)
	m.crate(place{21.7, 7.35, -9}, 0.85, steel, 0.5)
	m.crate(place{10.2, 17.8, -4}, 1.3, teal, 0.7)
	m.crate(place{11.6, 17.9, 6}, 1, steel, 0.55)
	m.crate(place{18.2, 17.3, 0}, 1.3, olive, 0.7)
	m.crate(place{19.7, 17.4, 16}, 0.9, rust, 0.55)

	// Cover at the edges of the open floor.
	m.crate(place{15.5, 6.5, 12}, 0.95, steel, 0.55)
	m.crate(place{12.5, 15.2, -8}, 0.95, olive, 0.55)
	m.barrel(13.5, 15.4, steel.scaled(0.8))

	m.barrel(19.7, 2.3, ochre.scaled(0.7))
	m.barrel(20.45, 2.5, ochre.scaled(0.7))
	m.barrel(19.9, 3.05, steel)
	m.barrel(21.8, 14.9, teal)
	m.barrel(22.3, 15.55, teal)
	m.barrel(13.3, 17.9, rust)
	m.barrel(14.05, 18, rust)
	m.barrel(14.9, 17.7, steel)

	m.solid(curve(0.065, 7.2, 16.8, 8.9, 15.9, 8.6, 14.5, 6.9, 13.4, 7.2, 11), hex(0x8a6f34), 0.19, 0.065)
	m.tank(place{6.1, 16.55, 0}, 3.4, chalk.scaled(0.72))
	m.tank(place{6.1, 17.75, 0}, 3.4, chalk.scaled(0.72))
	m.console(place{22.55, 13.2, 90}, bay, greenLight)
}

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
