package main

import (
	"math"

	"tablelight/assets/relief"
)

const shrineFloor = -0.4

// lancet is a pointed arch that stands on the origin and points along the x axis.
func lancet(length, width float64) relief.Shape {
	return relief.Shape{Left: 0, Top: -width / 2, Right: length, Bottom: width / 2, Depth: func(x, y float64) float64 {
		spring := length - width*math.Sqrt(3)/2
		return min(x, width-math.Hypot(max(x-spring, 0), math.Abs(y)+width/2))
	}}
}

// paveNave lays courses that curve around the relic, and an aisle that leads to it.
func (m *model) paveNave() {
	for radius := 4.6; radius < 14; radius += 0.85 {
		span := 360 / math.Round(radius*4.6)
		for turn := m.Between(0, span); turn < 360; turn += span {
			if m.Random.IntN(16) > 0 {
				stone := basalt.Toward(relief.Hex(0x746672), m.Random.Float64())
				m.Slab(relief.Sector(radius, radius+0.85, span/2).At(relic.Spoke(turn, 0)), stone, shrineFloor)
			}
		}
	}
	aisle := relief.Box(10, relic.Y-1, 9, 2, 0)
	m.Solid(aisle, basalt.Scaled(0.72), shrineFloor+0.02, 0.03)
	m.Emboss(aisle.Grown(-0.1).Rim(0.05), relief.Brass.Scaled(0.85), 0.008)
	for x := 10.6; x < 17.5; x += 1.5 {
		arch := lancet(1.35, 1.2).At(relief.Place{X: x, Y: relic.Y})
		m.Emboss(arch.Rim(0.045), relief.Brass.Scaled(0.8), 0.008)
		m.Emboss(arch.Grown(-0.14), relief.Hex(0x3c3a58), -0.015)
		m.quatrefoil(relief.Place{X: x + 0.58, Y: relic.Y}, 0.13)
	}
}

func (m *model) quatrefoil(at relief.Place, radius float64) {
	for _, layer := range []struct {
		grow float64
		c    relief.Colour
	}{{0.035, relief.Brass.Scaled(0.9)}, {0, relief.Hex(0x24465c)}} {
		for turn := 0.0; turn < 360; turn += 90 {
			m.Paint(relief.Disc(radius, 0, 0.8*radius+layer.grow).At(at.Spoke(turn, 0)), layer.c, 1)
		}
	}
}

// inlayPlatform sets a rose window of stone and brass into the floor.
func (m *model) inlayPlatform() {
	ring := func(radius float64) relief.Shape { return relief.Disc(relic.X, relic.Y, radius) }
	for turn := 0.0; turn < 360; turn += 10 {
		m.Slab(relief.Sector(4.1, 4.75, 5).At(relic.Spoke(turn, 0)), basalt.Scaled(1.2), shrineFloor+0.14)
	}
	m.Solid(ring(4.3), basalt.Scaled(0.85), shrineFloor+0.28, 0.05)
	m.Emboss(ring(4.2).Rim(0.05), relief.Brass, 0.01)
	m.Emboss(ring(4.1).Rim(0.36), relief.Hex(0x2f2c42), -0.015)
	for turn := 0.0; turn < 360; turn += 5 {
		glyph := relic.Spoke(turn, 3.92)
		m.Glow(relief.Line(0.011, -0.1, 0, 0.1, 0).At(glyph), relicGlow.Scaled(m.Between(0.25, 0.6)))
		m.Glow(relief.Line(0.01, m.Between(-0.1, 0.1), -0.08, m.Between(-0.1, 0.1), m.Between(0, 0.08)).At(glyph), relicGlow.Scaled(0.45))
	}
	m.Emboss(ring(3.7).Rim(0.05), relief.Brass, 0.01)
	for turn := 0.0; turn < 360; turn += 30 {
		petal := lancet(2.1, 1.45).At(relic.Spoke(turn, 1.5)).Within(relief.Sector(1.6, 4, 15).At(relic.Spoke(turn, 0)).Grown(-0.07))
		m.Emboss(petal, relief.Brass.Scaled(0.92), 0.012)
		m.Emboss(petal.Grown(-0.05), relief.Hex(0x3e3c62).Toward(relief.Hex(0x5c3450), math.Mod(turn/30, 2)), -0.025)
		m.quatrefoil(relic.Spoke(turn, 2.85), 0.15)
		m.Emboss(lancet(0.7, 0.36).Rim(0.03).At(relic.Spoke(turn, 1.75)), relief.Brass.Scaled(0.8), 0.008)
		m.Emboss(relief.Disc(0, 0, 0.12).At(relic.Spoke(turn+15, 3.38)), relief.Brass, 0.03)
		m.Glow(relief.Line(0.012, 1.5, 0, 2.6, 0).At(relic.Spoke(turn+15, 0)), relicGlow.Scaled(0.6))
	}
	for turn := 0.0; turn < 360; turn += 15 {
		m.Emboss(relief.Sector(1.2, 1.5, 4).At(relic.Spoke(turn, 0)), relief.Brass.Scaled(0.62), 0.025)
	}
	m.Solid(ring(1.32), relief.Brass.Scaled(0.62), shrineFloor+0.32, 0.03)
}

// raiseApse draws the broken wall behind the platform, with its buttresses and conduits.
func (m *model) raiseApse() {
	for i, top := range []float64{0.25, 0.8, 1.1, 1.2, 1.2, 0.9, 0.2, 0.5} {
		bearing := relic.Spoke(-105+30*float64(i), 0)
		for turn := -12.0; turn < 15; turn += 6 {
			m.Slab(relief.Sector(5.45, 6.15, 3).At(bearing.Spoke(turn, 0)), basalt.Scaled(0.95), top-m.Between(0, 0.35))
		}
		if top > 0.7 {
			m.Solid(relief.Sector(5.68, 5.92, 9).At(bearing), relief.Iron, top+0.03, 0.03)
			for turn := -6.0; turn < 7; turn += 3 {
				m.Glow(relief.Sector(5.75, 5.85, 1).At(bearing.Spoke(turn, 0)), relicGlow.Scaled(m.Between(0.15, 0.7)))
			}
		}
	}
	for turn := -90.0; turn <= 90; turn += 30 {
		pier := relic.Spoke(turn, 5.8)
		m.Solid(relief.Line(0.07, -1.3, 0.13, 0, 0.13).Mirrored().At(pier), relief.Brass.Scaled(0.75), shrineFloor+0.32, 0.07)
		if turn == 60 || turn == -30 {
			m.Stump(pier, 0.45, 0.75, basalt.Scaled(1.2))
			continue
		}
		m.Slab(relief.Box(1.45, -0.45, 0.8, 0.9, 0.05).At(pier), basalt.Scaled(0.9), 0.35)
		m.Heap(lancet(2.1, 0.56).At(pier), func(p relief.Spot) (relief.Colour, float64) {
			out, _ := pier.Sees(p.X, p.Y)
			return basalt.Scaled(0.95), 1.2 - 0.5*out + 0.8*p.Depth
		})
		m.Emboss(relief.Line(0.06, 0.7, 0, 1.9, 0).Striped(0, 0.26, 0.45).At(pier), relief.Brass, 0.05)
		m.Slab(relief.Octagon(-0.58, -0.58, 1.16, 1.16, 0.2).At(pier), basalt, 1.35)
		spire := relief.Octagon(-0.42, -0.42, 0.84, 0.84, 0.245).At(pier)
		m.Emboss(spire.Grown(0.04), relief.Brass, 0.02)
		m.Heap(spire, func(p relief.Spot) (relief.Colour, float64) { return relief.Hex(0x4c5870), 1.4 + 1.3*p.Depth })
		m.Solid(relief.Disc(pier.X, pier.Y, 0.075), relief.Brass, 2.05, 0.075)
	}
}

func (m *model) breakPillars() {
	stone := basalt.Scaled(1.3)
	for _, p := range [][3]float64{{12.5, 5.5, 1.1}, {12.5, 12.5, 0.5}, {15.5, 4.3, 0.4}, {18.5, 3.8, 1.3}, {18.5, 14.5, 0.9}} {
		at := relief.Place{X: p[0], Y: p[1]}
		plinth := relief.Octagon(-0.68, -0.68, 1.36, 1.36, 0.24).At(at)
		m.Slab(plinth, basalt, m.Level(at.X, at.Y)+0.2)
		m.Emboss(plinth.Grown(-0.08).Rim(0.035), relief.Brass, 0.008)
		m.Stump(at.Spoke(m.Between(0, 360), 0), 0.44, p[2], stone)
		m.Emboss(relief.Disc(at.X, at.Y, 0.13), relief.Iron, -0.04)
		m.Glow(relief.Disc(at.X, at.Y, 0.05), relicGlow.Scaled(0.6))
		for range 9 {
			m.Rock(at.Spoke(m.Between(0, 360), m.Between(0.8, 1.3)), m.Between(0.05, 0.16), stone)
		}
	}
	m.FallenColumn(relief.At(14.8, 3.6, -155), 0.4, 3, stone)
	m.Outcrop(relic.Spoke(-37, 6.3), 0.42, stone)
	m.FallenColumn(relief.At(11.9, 13.2, 140), 0.4, 2, stone)
}

// enshrineRelic draws a cut crystal that brass claws hold over a well of light.
func (m *model) enshrineRelic() {
	m.Solid(relief.Octagon(-1, -1, 2, 2, 0.586).At(relic), basalt.Scaled(0.8), 0.25, 0.07)
	m.Emboss(relief.Disc(relic.X, relic.Y, 0.84), relief.Soot, -0.05)
	m.Glow(relief.Disc(relic.X, relic.Y, 0.78), relief.Hex(0x0c3060))
	m.Glow(relief.Disc(relic.X, relic.Y, 0.74).Rim(0.03), relicGlow)
	for turn := 0.0; turn < 360; turn += 60 {
		facet, sunward := relic.Spoke(turn+10, 0), 0.5-0.5*math.Cos((turn-45)*math.Pi/180)
		m.Glow(relief.Polygon(0, 0, 0.46, -0.265, 0.46, 0.265).At(facet), relief.Hex(0x1858b0).Toward(relief.Hex(0x70c0d8), sunward))
		m.Glow(relief.Polygon(0, 0, 0.24, -0.138, 0.24, 0.138).At(facet), relief.Hex(0x78b8d8).Toward(relief.Hex(0xd0e8f0), sunward))
	}
	for turn := 22.5; turn < 360; turn += 45 {
		m.Solid(relief.Blade(0.62, 0.17).At(relic.Spoke(turn, 0.52)), relief.Brass, 0.6, 0.085)
	}
	m.Shine(wholeMap, relic.X, relic.Y, 5.6, relicGlow.Times(relief.RGB(0.5, 0.62, 0.85)))
}
