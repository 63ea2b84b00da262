package main

import "math"

// tuft is a fan of blades that the wind leans to the right. Without a rise it is only painted.
func (m *model) tuft(at place, blades int, length, rise float64, c colour) {
	ground := m.level(at.x, at.y)
	for range blades {
		root := place{at.x + m.between(-0.04, 0.04), at.y + m.between(-0.04, 0.04), -65 + m.between(-1, 1)*min(8*float64(blades), 180)}
		long, tone := length*m.between(0.55, 1), c.scaled(m.between(0.9, 1.15))
		leaf := blade(long, 0.024+0.04*long).at(root)
		form := func(p spot) (colour, float64) {
			out := math.Hypot(p.x-root.x, p.y-root.y) / long
			return tone.scaled(0.72 + 0.6*out), ground + 0.014 + rise*dome(out)
		}
		if rise > 0 {
			m.heap(leaf, form)
			continue
		}
		leaf.each(func(p spot) {
			shade, _ := form(p)
			m.coat(p, shade, 0.8)
		})
	}
}

func (m *model) sowGrass() {
	m.strew(52000, func(at place) {
		lush := (1 - onRoad(at.x, at.y)) * ramp(0.35, 0.8, -inStream(at.x, at.y)) * ramp(0.1, 0.6, clouds(at.x*0.9, at.y*0.9+8))
		wild := outskirts(at.x, at.y)
		switch chance := m.random.Float64(); {
		case chance < 0.014*lush*(0.15+wild):
			m.tuft(at, 14, 0.36, 0.08, turf(at.x, at.y).toward(hex(0x8a8650), m.between(0.2, 0.7)))
		case chance < lush*(0.6+0.3*wild):
			m.tuft(at, 5, 0.21+0.08*wild, 0, turf(at.x, at.y).scaled(m.between(0.94, 1.12)))
		}
	})
}

func (m *model) plantReeds() {
	m.strew(9000, func(at place) {
		if math.Abs(inStream(at.x, at.y)+0.15) > 0.35 || shallows(at.y) > 0.1 || clouds(at.x*0.6, at.y*0.6) < 0.48 {
			return
		}
		m.tuft(at, 13, 0.7, 0.12, hex(0x55703f).toward(hex(0x838548), m.random.Float64()))
		if head := m.near(at, 0.3); m.random.IntN(2) == 0 {
			m.lay(line(0.03, 0, 0, 0.13, 0).at(place{head.x, head.y, m.between(-90, -10)}), hex(0x543620), 0.05)
		}
	})
}

// plantFlowers puts drifts of poppies, thyme and camomile towards the edges.
func (m *model) plantFlowers() {
	petals := []colour{hex(0xb0452f), hex(0xb0452f), hex(0x84709f), hex(0xb3ab7c)}
	m.strew(170, func(drift place) {
		c := petals[m.random.IntN(len(petals))]
		for range int(30 * outskirts(drift.x, drift.y)) {
			at := m.near(drift, m.between(0.2, 1))
			if onRoad(at.x, at.y) < 0.1 && inStream(at.x, at.y) < -1.2 && m.level(at.x, at.y) < 0.24 {
				m.lay(disc(at.x, at.y, m.between(0.025, 0.05)), c.scaled(m.between(0.8, 1.1)), 0.02)
			}
		}
	})
}

// bough is a rounded mass of leaves, lighter on the side of the sun.
func (m *model) bough(at place, radius, base float64, dark, light colour) {
	m.heap(disc(at.x, at.y, 0.75*radius).ragged(0.1, 0.2), func(p spot) (colour, float64) {
		return dark, base + 0.3*radius*dome(p.depth/radius)
	})
	for range int(520 * radius * radius) {
		leaf := m.near(at, radius)
		dx, dy := (leaf.x-at.x)/radius, (leaf.y-at.y)/radius
		leaf.degrees = math.Atan2(dy, dx)*180/math.Pi + m.between(-55, 55)
		crest := dome(1 - math.Hypot(dx, dy))
		c := dark.toward(light, clamp(0.25+0.45*crest-0.22*(dx+dy)+m.between(-0.16, 0.16)))
		top := base + 0.42*radius*crest + m.between(0.01, 0.04)
		m.heap(blade(m.between(0.13, 0.2), 0.065).at(leaf), func(spot) (colour, float64) { return c, top })
	}
}

func (m *model) bush(at place, radius float64) {
	ground := m.level(at.x, at.y)
	for range 7 {
		m.bough(m.near(at, 0.7*radius), radius*m.between(0.4, 0.6), ground+m.between(0.15, 0.35), hex(0x2b4028), hex(0x6b8446))
	}
}

func (m *model) oliveTree(at place, radius float64) {
	dark, light := hex(0x43523a), hex(0xa3ad84).toward(hex(0xa2a568), m.random.Float64())
	for turn := 0.0; turn < 360; turn += 51.5 {
		limb, reach := at.spoke(turn+m.between(-12, 12), 0), radius*m.between(0.66, 0.86)
		m.solid(curve(0.075, 0, 0, reach/3, 0.22, 2*reach/3, -0.2, reach, 0).at(limb), hex(0x5c4d3c), 1, 0.075)
		for range 5 {
			m.bough(m.near(limb.step(0.9*reach, 0, 0), 0.26*radius), m.between(0.26, 0.48), m.between(1, 1.3), dark, light)
		}
	}
	for range 11 {
		m.bough(m.near(at, 0.48*radius), m.between(0.32, 0.52), m.between(1.35, 1.65), dark, light.scaled(1.08))
	}
}

// cypress is a spire of small sprays, known from above by its long shadow.
func (m *model) cypress(at place, radius float64) {
	const tall = 3.4
	dark, light := hex(0x1f3628), hex(0x627e48)
	spire := func(out float64) float64 { return tall * (1 - 0.78*out*out) }
	m.heap(disc(at.x, at.y, 0.85*radius), func(p spot) (colour, float64) {
		out := 1 - p.depth/(0.85*radius)
		return light.toward(dark, 0.2+0.8*out), spire(out) - 0.12
	})
	for range 900 {
		turn, out := m.between(0, 360), math.Sqrt(m.random.Float64())
		spray := at.spoke(turn, 0.85*out*radius*(0.8+0.45*clouds(at.x+2*math.Cos(turn*math.Pi/180), at.y+2*math.Sin(turn*math.Pi/180))))
		sunward := (at.x - spray.x + at.y - spray.y) / radius
		c := dark.toward(light, clamp(0.8-0.4*out+0.3*sunward+m.between(-0.2, 0.2)))
		m.heap(blade(0.2, 0.085).at(spray.spoke(m.between(-25, 25), -0.07)), func(spot) (colour, float64) { return c, spire(out) })
	}
}
