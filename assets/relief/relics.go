package relief

// Tomb is a stone chest with a knight carved on its lid, feet ahead. An opened one has its lid pushed aside.
func (m *Model) Tomb(at Place, size float64, stone Colour, opened bool) {
	chest := func(grow float64) Shape {
		return Octagon(-1.15*size, -0.55*size, 2.3*size, 1.1*size, 0.12*size).Grown(grow)
	}
	ground := m.Level(at.X, at.Y)
	m.Slab(chest(0.14).At(at), stone.Scaled(0.8), ground+0.15)
	m.Slab(chest(0).At(at), stone.Scaled(0.9), ground+0.55)
	if opened {
		m.Emboss(chest(-0.14).At(at), Soot.Scaled(1.3), -0.05)
		m.Skull(at.Step(-0.72*size, -0.16*size, 0))
		for x := -0.4; x < 0.1; x += 0.11 {
			m.Lay(Curve(0.018, x, -0.22, x-0.07, 0, x, 0.22).At(at.Step(0, -0.16*size, 0)), Bone, 0.03)
		}
		at = at.Step(0.22*size, 0.52*size, -17)
	}
	top := ground + 0.72
	m.Slab(chest(0.02).At(at), stone, top)
	m.Emboss(chest(-0.09).Rim(0.03).At(at), stone.Scaled(0.75), -0.012)
	carve := func(rise, radius float64, xy ...float64) {
		for i := range xy {
			xy[i] *= size
		}
		m.Heap(Line(radius*size, xy...).Mirrored().At(at), func(p Spot) (Colour, float64) {
			return stone.Scaled(1.1), top + size*(rise+0.8*radius*Dome(p.Depth/radius/size))
		})
	}
	carve(0, 0.08, -0.8, 0, -0.8, 0.22)                     // the pillow
	carve(0, 0.1, 0, 0.11, 0.85, 0.09)                      // legs
	carve(0, 0.17, -0.42, 0.08, 0.05, 0.04)                 // body
	carve(0.05, 0.14, -0.76, 0, -0.73, 0)                   // head
	carve(0.1, 0.06, -0.48, 0.26, -0.15, 0.27, -0.24, 0.04) // arms
	carve(0.15, 0.03, -0.3, 0, 0.75, 0)                     // sword
	carve(0.16, 0.025, -0.08, 0, -0.08, 0.15)
}

// Skull lies with its jaw ahead.
func (m *Model) Skull(at Place) {
	ground := m.Level(at.X, at.Y)
	m.Solid(Box(0.05, -0.08, 0.16, 0.16, 0.04).At(at), Bone.Scaled(0.9), ground+0.1, 0.05)
	m.Solid(Disc(0, 0, 0.14).At(at), Bone, ground+0.17, 0.13)
	m.Paint(Disc(0.06, 0.058, 0.038).Mirrored().At(at), Soot, 0.9)
}

// Amphora lies on its side, with its mouth ahead.
func (m *Model) Amphora(at Place) {
	ground, belly := m.Level(at.X, at.Y), Blade(0.72, 0.34).Grown(0.02).At(at.Step(-0.42, 0, 0))
	m.Solid(Curve(0.02, 0.13, 0.13, 0.3, 0.21, 0.36, 0.05).Mirrored().At(at), Clay.Scaled(0.85), ground+0.14, 0.02)
	m.Solid(Box(0.15, -0.065, 0.28, 0.13, 0).At(at), Clay, ground+0.16, 0.065)
	m.Solid(Box(0.39, -0.1, 0.06, 0.2, 0.02).At(at), Clay, ground+0.19, 0.03)
	m.Solid(belly, Clay, ground+0.26, 0.19)
	m.Paint(belly.Within(Box(-0.12, -1, 0.2, 2, 0).Striped(0, 0.08, 0.55).At(at)), Soot, 0.6)
}

// Flame is a fire seen from above. It glows, but lights nothing.
func (m *Model) Flame(at Place, radius float64) {
	for i, c := range []Colour{Hex(0xb83c10), Hex(0xf08a20), Hex(0xffd878)} {
		size := radius * (1 - 0.3*float64(i))
		m.Glow(Disc(at.X, at.Y, 0.85*size).Ragged(0.45*size, 0.7*size), c)
	}
}

// Crystals is a fan of glowing violet spars. It lights nothing.
func (m *Model) Crystals(at Place) {
	ground := m.Level(at.X, at.Y)
	for i := range 9 {
		spar, length := at.Spoke(m.Between(-120, 120), 0.03), m.Between(0.75, 1)*(0.95-0.06*float64(i))
		body := Polygon(0, -0.05, 0.75*length, -0.11, length, 0, 0.75*length, 0.11, 0, 0.05).At(spar)
		m.Heap(body, func(p Spot) (Colour, float64) {
			return Hex(0x8468b8).Scaled(0.8 + 3*p.Depth), ground + 0.25 + 0.04*float64(i) + 1.2*p.Depth
		})
		m.Glow(Line(0.008, 0.3*length, 0, 0.92*length, 0).At(spar), VioletLight)
	}
}

// Bones is what is left of somebody.
func (m *Model) Bones(pile Place) {
	for range 8 {
		at, half := m.Near(pile, 0.75), m.Between(0.12, 0.26)
		m.Lay(Line(0.028, -half, 0, half, 0).At(at), Bone, 0.05)
		for _, end := range []float64{-half, half} {
			m.Lay(Disc(end, 0.025, 0.036).Mirrored().At(at), Bone, 0.04)
		}
	}
	m.Skull(m.Near(pile, 0.4))
}
