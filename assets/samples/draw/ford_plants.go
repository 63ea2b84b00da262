package main

import (
	"math"

	"tablelight/assets/relief"
)

// tuft is a fan of blades that the wind leans to the right. Without a rise it is only painted.
func (m *model) tuft(at relief.Place, blades int, length, rise float64, c relief.Colour) {
	ground := m.Level(at.X, at.Y)
	for range blades {
		root := relief.At(at.X+m.Between(-0.04, 0.04), at.Y+m.Between(-0.04, 0.04), -65+m.Between(-1, 1)*min(8*float64(blades), 180))
		long, tone := length*m.Between(0.55, 1), c.Scaled(m.Between(0.9, 1.15))
		leaf := relief.Blade(long, 0.024+0.04*long).At(root)
		form := func(p relief.Spot) (relief.Colour, float64) {
			out := math.Hypot(p.X-root.X, p.Y-root.Y) / long
			return tone.Scaled(0.72 + 0.6*out), ground + 0.014 + rise*relief.Dome(out)
		}
		if rise > 0 {
			m.Heap(leaf, form)
			continue
		}
		m.Each(leaf, func(p relief.Spot) {
			shade, _ := form(p)
			m.Coat(p, shade, 0.8)
		})
	}
}

func (m *model) sowGrass() {
	m.strew(52000, func(at relief.Place) {
		lush := (1 - onRoad(at.X, at.Y)) * relief.Ramp(0.35, 0.8, -inStream(at.X, at.Y)) * relief.Ramp(0.1, 0.6, relief.Clouds(at.X*0.9, at.Y*0.9+8))
		wild := outskirts(at.X, at.Y)
		switch chance := m.Random.Float64(); {
		case chance < 0.014*lush*(0.15+wild):
			m.tuft(at, 14, 0.36, 0.08, turf(at.X, at.Y).Toward(relief.Hex(0x8a8650), m.Between(0.2, 0.7)))
		case chance < lush*(0.6+0.3*wild):
			m.tuft(at, 5, 0.21+0.08*wild, 0, turf(at.X, at.Y).Scaled(m.Between(0.94, 1.12)))
		}
	})
}

func (m *model) plantReeds() {
	m.strew(9000, func(at relief.Place) {
		if math.Abs(inStream(at.X, at.Y)+0.15) > 0.35 || shallows(at.Y) > 0.1 || relief.Clouds(at.X*0.6, at.Y*0.6) < 0.48 {
			return
		}
		m.tuft(at, 13, 0.7, 0.12, relief.Hex(0x55703f).Toward(relief.Hex(0x838548), m.Random.Float64()))
		if head := m.Near(at, 0.3); m.Random.IntN(2) == 0 {
			m.Lay(relief.Line(0.03, 0, 0, 0.13, 0).At(relief.At(head.X, head.Y, m.Between(-90, -10))), relief.Hex(0x543620), 0.05)
		}
	})
}

// plantFlowers puts drifts of poppies, thyme and camomile towards the edges.
func (m *model) plantFlowers() {
	petals := []relief.Colour{relief.Hex(0xb0452f), relief.Hex(0xb0452f), relief.Hex(0x84709f), relief.Hex(0xb3ab7c)}
	m.strew(170, func(drift relief.Place) {
		c := petals[m.Random.IntN(len(petals))]
		for range int(30 * outskirts(drift.X, drift.Y)) {
			at := m.Near(drift, m.Between(0.2, 1))
			if onRoad(at.X, at.Y) < 0.1 && inStream(at.X, at.Y) < -1.2 && m.Level(at.X, at.Y) < 0.24 {
				m.Lay(relief.Disc(at.X, at.Y, m.Between(0.025, 0.05)), c.Scaled(m.Between(0.8, 1.1)), 0.02)
			}
		}
	})
}

// bough is a rounded mass of leaves, lighter on the side of the sun.
func (m *model) bough(at relief.Place, radius, base float64, dark, light relief.Colour) {
	m.Heap(relief.Disc(at.X, at.Y, 0.75*radius).Ragged(0.1, 0.2), func(p relief.Spot) (relief.Colour, float64) {
		return dark, base + 0.3*radius*relief.Dome(p.Depth/radius)
	})
	for range int(520 * radius * radius) {
		leaf := m.Near(at, radius)
		dx, dy := (leaf.X-at.X)/radius, (leaf.Y-at.Y)/radius
		leaf.Degrees = math.Atan2(dy, dx)*180/math.Pi + m.Between(-55, 55)
		crest := relief.Dome(1 - math.Hypot(dx, dy))
		c := dark.Toward(light, relief.Clamp(0.25+0.45*crest-0.22*(dx+dy)+m.Between(-0.16, 0.16)))
		top := base + 0.42*radius*crest + m.Between(0.01, 0.04)
		m.Heap(relief.Blade(m.Between(0.13, 0.2), 0.065).At(leaf), func(relief.Spot) (relief.Colour, float64) { return c, top })
	}
}

func (m *model) bush(at relief.Place, radius float64) {
	ground := m.Level(at.X, at.Y)
	for range 7 {
		m.bough(m.Near(at, 0.7*radius), radius*m.Between(0.4, 0.6), ground+m.Between(0.15, 0.35), relief.Hex(0x2b4028), relief.Hex(0x6b8446))
	}
}

func (m *model) oliveTree(at relief.Place, radius float64) {
	dark, light := relief.Hex(0x43523a), relief.Hex(0xa3ad84).Toward(relief.Hex(0xa2a568), m.Random.Float64())
	for turn := 0.0; turn < 360; turn += 51.5 {
		limb, reach := at.Spoke(turn+m.Between(-12, 12), 0), radius*m.Between(0.66, 0.86)
		m.Solid(relief.Curve(0.075, 0, 0, reach/3, 0.22, 2*reach/3, -0.2, reach, 0).At(limb), relief.Hex(0x5c4d3c), 1, 0.075)
		for range 5 {
			m.bough(m.Near(limb.Step(0.9*reach, 0, 0), 0.26*radius), m.Between(0.26, 0.48), m.Between(1, 1.3), dark, light)
		}
	}
	for range 11 {
		m.bough(m.Near(at, 0.48*radius), m.Between(0.32, 0.52), m.Between(1.35, 1.65), dark, light.Scaled(1.08))
	}
}

// cypress is a spire of small sprays, known from above by its long shadow.
func (m *model) cypress(at relief.Place, radius float64) {
	const tall = 3.4
	dark, light := relief.Hex(0x1f3628), relief.Hex(0x627e48)
	spire := func(out float64) float64 { return tall * (1 - 0.78*out*out) }
	m.Heap(relief.Disc(at.X, at.Y, 0.85*radius), func(p relief.Spot) (relief.Colour, float64) {
		out := 1 - p.Depth/(0.85*radius)
		return light.Toward(dark, 0.2+0.8*out), spire(out) - 0.12
	})
	for range 900 {
		turn, out := m.Between(0, 360), math.Sqrt(m.Random.Float64())
		spray := at.Spoke(turn, 0.85*out*radius*(0.8+0.45*relief.Clouds(at.X+2*math.Cos(turn*math.Pi/180), at.Y+2*math.Sin(turn*math.Pi/180))))
		sunward := (at.X - spray.X + at.Y - spray.Y) / radius
		c := dark.Toward(light, relief.Clamp(0.8-0.4*out+0.3*sunward+m.Between(-0.2, 0.2)))
		m.Heap(relief.Blade(0.2, 0.085).At(spray.Spoke(m.Between(-25, 25), -0.07)), func(relief.Spot) (relief.Colour, float64) { return c, spire(out) })
	}
}
