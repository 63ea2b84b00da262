package dungeon

import (
	"math"

	"tablelight/assets/relief"
)

// What lies and grows in caves.

var caveRock = relief.Hex(0x8c8072)

// flooded puts water of a depth from 0 to 1 over a spot, and lets the bed show through.
func flooded(m *relief.Model, p relief.Spot, depth float64) {
	wet := relief.Ramp(0, 0.04, depth)
	m.Coat(p, relief.Hex(0x3f8088).Toward(relief.Hex(0x1e4254), relief.Ramp(0.1, 1, depth)), wet*(0.45+0.47*relief.Ramp(0, 0.7, depth)))
	x, y := relief.Wander(p.X, p.Y, 0.25, 0.7)
	ripple := (1 - relief.Ramp(0, 0.08, relief.Shards(x*2.2, y*2.2).Edge)) * relief.Ramp(0.35, 0.7, relief.Clouds(p.X, p.Y))
	m.Coat(p, relief.Hex(0xa8d4d8), wet*(0.22*ripple+0.25*(1-relief.Ramp(0.02, 0.09, depth))))
	m.Height[p.Index] = relief.Lerp(m.Height[p.Index], -0.04+0.02*relief.Clouds(x*2, y*2), wet*p.Cover)
}

// lake is water that reaches about so far ahead and aside, within a wet shore.
func lake(long, broad float64) painter {
	return func(m *relief.Model, at relief.Place) {
		const shore = 0.35
		water := slab(2*long, 2*broad, broad).At(at).Ragged(0.5*broad, 1.1*broad)
		m.Each(water.Grown(shore), func(p relief.Spot) {
			m.Tint(p, relief.RGB(0.6, 0.68, 0.66), relief.Ramp(0, shore, p.Depth))
			if p.Depth > shore {
				flooded(m, p, 0.8*(p.Depth-shore))
			}
		})
	}
}

func boulders(m *relief.Model, at relief.Place) {
	m.Outcrop(m.Near(at, 0.15), m.Between(0.24, 0.42), caveRock.Scaled(1.15))
}

func stalagmites(m *relief.Model, at relief.Place) {
	for range 4 {
		foot, radius := m.Near(at, 0.4), m.Between(0.12, 0.27)
		m.Heap(relief.Disc(foot.X, foot.Y, radius).Ragged(0.04, 0.15), func(p relief.Spot) (relief.Colour, float64) {
			return caveRock.Scaled(0.9 + 0.55*p.Depth/radius), 0.05 + 2*p.Depth + 0.012*math.Sin(70*p.Depth)
		})
	}
}

func mushrooms(rgb int, glowing bool) painter {
	return func(m *relief.Model, at relief.Place) {
		m.Each(relief.Disc(at.X, at.Y, 0.75).Ragged(0.25, 0.4), func(p relief.Spot) { m.Coat(p, moss, 0.7*relief.Ramp(0, 0.35, p.Depth)) })
		for i := range 7 {
			stalk, radius := m.Near(at, 0.55), m.Between(0.06, 0.09)+0.025*float64(i)
			m.Solid(relief.Disc(stalk.X, stalk.Y, radius), relief.Hex(rgb).Scaled(m.Between(0.85, 1.2)), 0.12+1.6*radius, radius)
			for range i + 1 {
				fleck := m.Near(stalk, 0.75*radius)
				if spot := relief.Disc(fleck.X, fleck.Y, 0.022); glowing {
					m.Glow(spot, relief.Hex(0xa0ffe0))
				} else {
					m.Paint(spot, relief.Bone, 0.9)
				}
			}
		}
	}
}

func campfire(m *relief.Model, at relief.Place) {
	m.Each(relief.Disc(at.X, at.Y, 0.8), func(p relief.Spot) { m.Coat(p, relief.Soot, 0.8*relief.Ramp(0, 0.5, p.Depth)) })
	for turn := 0.0; turn < 360; turn += 33 {
		m.Rock(at.Spoke(turn, 0.46), 0.12, caveRock)
	}
	for turn := 0.0; turn < 180; turn += 60 {
		m.Lay(relief.Line(0.045, -0.3, 0, 0.3, 0).At(at.Step(0, 0, turn)), oak.Scaled(0.5), 0.05)
	}
	m.Flame(at, 0.24)
}
