package main

import "math"

const shrineFloor = -0.4

// lancet is a pointed arch that stands on the origin and points along the x axis.
func lancet(length, width float64) shape {
	return shape{0, -width / 2, length, width / 2, func(x, y float64) float64 {
		spring := length - width*math.Sqrt(3)/2
		return min(x, width-math.Hypot(max(x-spring, 0), math.Abs(y)+width/2))
	}}
}

// paveNave lays courses that curve around the relic, and an aisle that leads to it.
func (m *model) paveNave() {
	for radius := 4.6; radius < 14; radius += 0.85 {
		span := 360 / math.Round(radius*4.6)
		for turn := m.between(0, span); turn < 360; turn += span {
			if m.random.IntN(16) > 0 {
				stone := basalt.toward(hex(0x746672), m.random.Float64())
				m.slab(sector(radius, radius+0.85, span/2).at(relic.spoke(turn, 0)), stone, shrineFloor)
			}
		}
	}
	aisle := box(10, relic.y-1, 9, 2, 0)
	m.solid(aisle, basalt.scaled(0.72), shrineFloor+0.02, 0.03)
	m.emboss(aisle.grown(-0.1).rim(0.05), brass.scaled(0.85), 0.008)
	for x := 10.6; x < 17.5; x += 1.5 {
		arch := lancet(1.35, 1.2).at(place{x: x, y: relic.y})
		m.emboss(arch.rim(0.045), brass.scaled(0.8), 0.008)
		m.emboss(arch.grown(-0.14), hex(0x3c3a58), -0.015)
		m.quatrefoil(place{x: x + 0.58, y: relic.y}, 0.13)
	}
}

func (m *model) quatrefoil(at place, radius float64) {
	for _, layer := range []struct {
		grow float64
		c    colour
	}{{0.035, brass.scaled(0.9)}, {0, hex(0x24465c)}} {
		for turn := 0.0; turn < 360; turn += 90 {
			m.paint(disc(radius, 0, 0.8*radius+layer.grow).at(at.spoke(turn, 0)), layer.c, 1)
		}
	}
}

// inlayPlatform sets a rose window of stone and brass into the floor.
func (m *model) inlayPlatform() {
	ring := func(radius float64) shape { return disc(relic.x, relic.y, radius) }
	for turn := 0.0; turn < 360; turn += 10 {
		m.slab(sector(4.1, 4.75, 5).at(relic.spoke(turn, 0)), basalt.scaled(1.2), shrineFloor+0.14)
	}
	m.solid(ring(4.3), basalt.scaled(0.85), shrineFloor+0.28, 0.05)
	m.emboss(ring(4.2).rim(0.05), brass, 0.01)
	m.emboss(ring(4.1).rim(0.36), hex(0x2f2c42), -0.015)
	for turn := 0.0; turn < 360; turn += 5 {
		glyph := relic.spoke(turn, 3.92)
		m.glow(line(0.011, -0.1, 0, 0.1, 0).at(glyph), relicGlow.scaled(m.between(0.25, 0.6)))
		m.glow(line(0.01, m.between(-0.1, 0.1), -0.08, m.between(-0.1, 0.1), m.between(0, 0.08)).at(glyph), relicGlow.scaled(0.45))
	}
	m.emboss(ring(3.7).rim(0.05), brass, 0.01)
	for turn := 0.0; turn < 360; turn += 30 {
		petal := lancet(2.1, 1.45).at(relic.spoke(turn, 1.5)).within(sector(1.6, 4, 15).at(relic.spoke(turn, 0)).grown(-0.07))
		m.emboss(petal, brass.scaled(0.92), 0.012)
		m.emboss(petal.grown(-0.05), hex(0x3e3c62).toward(hex(0x5c3450), math.Mod(turn/30, 2)), -0.025)
		m.quatrefoil(relic.spoke(turn, 2.85), 0.15)
		m.emboss(lancet(0.7, 0.36).rim(0.03).at(relic.spoke(turn, 1.75)), brass.scaled(0.8), 0.008)
		m.emboss(disc(0, 0, 0.12).at(relic.spoke(turn+15, 3.38)), brass, 0.03)
		m.glow(line(0.012, 1.5, 0, 2.6, 0).at(relic.spoke(turn+15, 0)), relicGlow.scaled(0.6))
	}
	for turn := 0.0; turn < 360; turn += 15 {
		m.emboss(sector(1.2, 1.5, 4).at(relic.spoke(turn, 0)), brass.scaled(0.62), 0.025)
	}
	m.solid(ring(1.32), brass.scaled(0.62), shrineFloor+0.32, 0.03)
}

// raiseApse draws the broken wall behind the platform, with its buttresses and conduits.
func (m *model) raiseApse() {
	for i, top := range []float64{0.25, 0.8, 1.1, 1.2, 1.2, 0.9, 0.2, 0.5} {
		bearing := relic.spoke(-105+30*float64(i), 0)
		for turn := -12.0; turn < 15; turn += 6 {
			m.slab(sector(5.45, 6.15, 3).at(bearing.spoke(turn, 0)), basalt.scaled(0.95), top-m.between(0, 0.35))
		}
		if top > 0.7 {
			m.solid(sector(5.68, 5.92, 9).at(bearing), iron, top+0.03, 0.03)
			for turn := -6.0; turn < 7; turn += 3 {
				m.glow(sector(5.75, 5.85, 1).at(bearing.spoke(turn, 0)), relicGlow.scaled(m.between(0.15, 0.7)))
			}
		}
	}
	for turn := -90.0; turn <= 90; turn += 30 {
		pier := relic.spoke(turn, 5.8)
		m.solid(line(0.07, -1.3, 0.13, 0, 0.13).mirrored().at(pier), brass.scaled(0.75), shrineFloor+0.32, 0.07)
		if turn == 60 || turn == -30 {
			m.stump(pier, 0.45, 0.75, basalt.scaled(1.2))
			continue
		}
		m.slab(box(1.45, -0.45, 0.8, 0.9, 0.05).at(pier), basalt.scaled(0.9), 0.35)
		m.heap(lancet(2.1, 0.56).at(pier), func(p spot) (colour, float64) {
			out, _ := pier.sees(p.x, p.y)
			return basalt.scaled(0.95), 1.2 - 0.5*out + 0.8*p.depth
		})
		m.emboss(line(0.06, 0.7, 0, 1.9, 0).striped(0, 0.26, 0.45).at(pier), brass, 0.05)
		m.slab(octagon(-0.58, -0.58, 1.16, 1.16, 0.2).at(pier), basalt, 1.35)
		spire := octagon(-0.42, -0.42, 0.84, 0.84, 0.245).at(pier)
		m.emboss(spire.grown(0.04), brass, 0.02)
		m.heap(spire, func(p spot) (colour, float64) { return hex(0x4c5870), 1.4 + 1.3*p.depth })
		m.solid(disc(pier.x, pier.y, 0.075), brass, 2.05, 0.075)
	}
}

func (m *model) breakPillars() {
	stone := basalt.scaled(1.3)
	for _, p := range [][3]float64{{12.5, 5.5, 1.1}, {12.5, 12.5, 0.5}, {15.5, 4.3, 0.4}, {18.5, 3.8, 1.3}, {18.5, 14.5, 0.9}} {
		at := place{x: p[0], y: p[1]}
		plinth := octagon(-0.68, -0.68, 1.36, 1.36, 0.24).at(at)
		m.slab(plinth, basalt, m.level(at.x, at.y)+0.2)
		m.emboss(plinth.grown(-0.08).rim(0.035), brass, 0.008)
		m.stump(at.spoke(m.between(0, 360), 0), 0.44, p[2], stone)
		m.emboss(disc(at.x, at.y, 0.13), iron, -0.04)
		m.glow(disc(at.x, at.y, 0.05), relicGlow.scaled(0.6))
		for range 9 {
			m.rock(at.spoke(m.between(0, 360), m.between(0.8, 1.3)), m.between(0.05, 0.16), stone)
		}
	}
	m.fallenColumn(place{14.8, 3.6, -155}, 0.4, 3, stone)
	m.outcrop(relic.spoke(-37, 6.3), 0.42, stone)
	m.fallenColumn(place{11.9, 13.2, 140}, 0.4, 2, stone)
}

// enshrineRelic draws a cut crystal that brass claws hold over a well of light.
func (m *model) enshrineRelic() {
	m.solid(octagon(-1, -1, 2, 2, 0.586).at(relic), basalt.scaled(0.8), 0.25, 0.07)
	m.emboss(disc(relic.x, relic.y, 0.84), soot, -0.05)
	m.glow(disc(relic.x, relic.y, 0.78), hex(0x0c3060))
	m.glow(disc(relic.x, relic.y, 0.74).rim(0.03), relicGlow)
	for turn := 0.0; turn < 360; turn += 60 {
		facet, sunward := relic.spoke(turn+10, 0), 0.5-0.5*math.Cos((turn-45)*math.Pi/180)
		m.glow(polygon(0, 0, 0.46, -0.265, 0.46, 0.265).at(facet), hex(0x1858b0).toward(hex(0x70c0d8), sunward))
		m.glow(polygon(0, 0, 0.24, -0.138, 0.24, 0.138).at(facet), hex(0x78b8d8).toward(hex(0xd0e8f0), sunward))
	}
	for turn := 22.5; turn < 360; turn += 45 {
		m.solid(blade(0.62, 0.17).at(relic.spoke(turn, 0.52)), brass, 0.6, 0.085)
	}
	m.shine(wholeMap, relic.x, relic.y, 5.6, relicGlow.times(colour{0.5, 0.62, 0.85}))
}
