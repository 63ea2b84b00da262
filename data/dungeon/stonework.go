package dungeon

import (
	"math"

	"tablelight/assets/relief"
)

// Things of stone, and fires. Each is drawn about its middle, with its back to the left.

var dressed = relief.Hex(0xa39f9c)

// aged mottles and cracks a wide piece of stone.
func aged(m *relief.Model, s relief.Shape) {
	m.Each(s, func(p relief.Spot) {
		m.Tint(p, relief.Grey(0.68+0.3*relief.Clouds(p.X*1.8, p.Y*1.8)+0.2*relief.Clouds(p.X*7, p.Y*7)), 1)
	})
	m.Crack(s)
}

// stairs climb to the back, out of the dungeon.
func stairs(m *relief.Model, at relief.Place) {
	for step := range 6 {
		rise := float64(step + 1)
		tread := relief.Box(1-0.33*rise, -1.2, 0.36, 2.4, 0.02)
		m.Slab(tread.At(at), dressed.Scaled(0.62+0.08*rise), 0.09*rise)
		m.Paint(relief.Box(1.3-0.33*rise, -1.2, 0.08, 2.4, 0).At(at), relief.Soot, 0.5)
	}
	m.Solid(relief.Box(-1, 1.18, 2, 0.24, 0.03).Mirrored().At(at), dressed.Scaled(0.9), 0.65, 0.05)
	m.Solid(relief.Disc(0.9, 1.3, 0.19).Mirrored().At(at), dressed, 0.8, 0.15)
	aged(m, slab(2, 2.9, 0).At(at))
}

func compassRose(m *relief.Model, at relief.Place) {
	m.Solid(relief.Disc(at.X, at.Y, 1.15), relief.Hex(0x5c6474), 0.01, 0.02)
	m.Emboss(relief.Disc(at.X, at.Y, 1.08).Rim(0.06), relief.Brass, 0.005)
	for i, turn := range []float64{45, 135, 225, 315, 0, 90, 180, 270} {
		length, point := 0.65+0.33*float64(i/4), at.Step(0, 0, turn)
		m.Paint(relief.Polygon(0, 0, 0.18, 0.18, length, 0).At(point), relief.Marble.Scaled(1.15), 1)
		m.Paint(relief.Polygon(0, 0, 0.18, -0.18, length, 0).At(point), relief.Brass.Scaled(0.85), 1)
	}
	aged(m, relief.Disc(at.X, at.Y, 1.15))
}

// threshold is the sill of a doorway between its jambs. Ahead is along the way through.
func threshold(m *relief.Model, at relief.Place, width float64) {
	m.Slab(slab(0.42, width-0.1, 0.02).At(at), dressed.Scaled(1.08), 0.05)
	m.Solid(relief.Box(-0.21, width/2-0.14, 0.42, 0.34, 0.04).Mirrored().At(at), dressed.Scaled(0.9), wallHeight+0.08, 0.05)
}

func pillar(m *relief.Model, at relief.Place) {
	m.Slab(slab(0.84, 0.84, 0.04).At(at), dressed.Scaled(0.85), 0.14)
	m.Stump(at, 0.3, 1.2, dressed.Scaled(1.05))
	m.Solid(relief.Disc(at.X, at.Y, 0.22), dressed.Scaled(1.12), 1.28, 0.05)
}

func throne(m *relief.Model, at relief.Place) {
	m.Slab(relief.Octagon(-1.5, -1.4, 2.5, 2.8, 0.45).Within(relief.Box(-1, -2, 3, 4, 0)).At(at), dressed.Scaled(0.9), 0.13)
	m.Slab(relief.Octagon(-1.5, -1.05, 2.15, 2.1, 0.3).Within(relief.Box(-1, -2, 3, 4, 0)).At(at), dressed, 0.26)
	aged(m, slab(2, 2.8, 0).At(at))
	m.Solid(relief.Box(-0.65, -0.42, 0.85, 0.84, 0.05).At(at), relief.Brass.Scaled(0.7), 0.45, 0.04)
	m.Solid(relief.Box(-0.48, -0.28, 0.64, 0.56, 0.1).At(at), relief.Hex(0x9c2c34), 0.55, 0.1)
	m.Solid(relief.Line(0.07, -0.6, 0, -0.6, 0.38, 0.12, 0.38).Mirrored().At(at), relief.Brass.Scaled(1.15), 0.7, 0.07)
	m.Solid(relief.Disc(-0.6, 0.38, 0.11).Mirrored().At(at), gold, 0.85, 0.11)
}

// statue is a warrior on a plinth, with a sword and a shield.
func statue(m *relief.Model, at relief.Place) {
	stone := relief.Marble.Scaled(1.12)
	m.Slab(relief.Octagon(-0.38, -0.38, 0.76, 0.76, 0.16).At(at), dressed.Scaled(0.7), 0.25)
	m.Solid(relief.Line(0.025, 0.05, 0.2, 0.45, 0.12).At(at), stone, 0.5, 0.025)
	m.Solid(relief.Line(0.045, 0.2, -0.06, 0.06, -0.3).At(at), stone.Scaled(0.92), 0.6, 0.045)
	m.Solid(relief.Line(0.11, -0.05, -0.15, -0.05, 0.15).At(at), stone, 0.68, 0.11)
	m.Solid(relief.Disc(-0.02, 0, 0.1).At(at), stone.Scaled(1.08), 0.82, 0.1)
}

func altar(m *relief.Model, at relief.Place) {
	m.Slab(slab(0.95, 1.55, 0.03).At(at), dressed.Scaled(0.65), 0.15)
	m.Slab(slab(0.72, 1.3, 0.03).At(at), dressed, 0.45)
	m.Solid(slab(0.78, 0.5, 0).At(at), relief.Hex(0x503070), 0.47, 0.02)
	m.Skull(at)
	candle(m, at.Step(0, 0.47, 0), 0.6)
	candle(m, at.Step(0, -0.47, 0), 0.6)
}

func runeCircle(radius float64) painter {
	return func(m *relief.Model, at relief.Place) {
		glow, inner := relief.VioletLight.Scaled(0.8), radius-0.42
		m.Paint(relief.Disc(at.X, at.Y, radius), relief.Hex(0x282438), 0.6)
		m.Glow(relief.Disc(at.X, at.Y, radius).Rim(0.035), glow)
		m.Glow(relief.Disc(at.X, at.Y, inner).Rim(0.025), glow)
		for turn := 0.0; turn < 359; turn += 360.0 / 7 {
			from, to := at.Spoke(turn, inner), at.Spoke(turn+720.0/7, inner)
			m.Glow(relief.Line(0.01, from.X, from.Y, to.X, to.Y), glow.Scaled(0.7))
		}
		for turn := 0.0; turn < 360; turn += 15 {
			strokes := []float64{-0.11, 0, 0.11, 0, m.Between(-0.1, 0.1), m.Between(0.05, 0.12), m.Between(-0.1, 0.1), m.Between(-0.12, 0)}
			m.Glow(relief.Line(0.011, strokes...).At(at.Spoke(turn, radius-0.22)), glow)
		}
	}
}

func fountain(radius float64) painter {
	return func(m *relief.Model, at relief.Place) {
		m.Each(relief.Disc(at.X, at.Y, radius-0.1), func(p relief.Spot) {
			flooded(m, p, 0.35+0.5*p.Depth)
			m.Height[p.Index] += 0.006 * math.Sin(22*p.Depth+5*relief.Clouds(2*p.X, 2*p.Y))
		})
		for turn := 0.0; turn < 360; turn += 22.5 {
			m.Slab(relief.Sector(radius-0.3, radius, 11.6).At(at.Step(0, 0, turn)), dressed.Scaled(1.05), 0.22)
		}
		m.Solid(relief.Disc(at.X, at.Y, 0.42), dressed, 0.3, 0.1)
		m.Emboss(relief.Disc(at.X, at.Y, 0.29), relief.Hex(0x58a8c8), -0.03)
		m.Glow(relief.Disc(at.X, at.Y, 0.11).Ragged(0.06, 0.08), relief.Hex(0xb0e4ff))
	}
}

func fallenColumn(m *relief.Model, at relief.Place) {
	m.Stump(at, 0.3, 0.5, dressed)
	m.FallenColumn(at.Step(0.55, 0.15, 0), 0.27, 3, dressed)
}

func rubble(m *relief.Model, at relief.Place) { m.Outcrop(at, m.Between(0.22, 0.34), dressed) }

func candle(m *relief.Model, at relief.Place, top float64) {
	m.Solid(relief.Disc(at.X, at.Y, 0.06), relief.Bone, top, 0.03)
	m.Glow(relief.Disc(at.X, at.Y, 0.033), relief.Hex(0xffd878))
}

func candles(m *relief.Model, at relief.Place) {
	m.Lay(relief.Disc(at.X, at.Y, 0.2).Ragged(0.1, 0.2), relief.Bone.Scaled(0.8), 0.03)
	for turn := 0.0; turn < 360; turn += 72 {
		candle(m, at.Spoke(turn, m.Between(0.08, 0.25)), m.Between(0.1, 0.25))
	}
}

func torch(m *relief.Model, at relief.Place) {
	m.Solid(relief.Line(0.035, -0.3, 0, 0, 0).At(at), relief.Iron.Scaled(1.4), 0.5, 0.035)
	m.Solid(relief.Disc(at.X, at.Y, 0.13), relief.Iron, 0.55, 0.04)
	m.Flame(at, 0.12)
}

func bowl(m *relief.Model, at relief.Place) {
	for turn := 30.0; turn < 360; turn += 120 {
		m.Solid(relief.Line(0.04, 0, 0, 0.38, 0).At(at.Spoke(turn, 0)), relief.Iron.Scaled(1.3), 0.3, 0.04)
	}
	m.Solid(relief.Disc(at.X, at.Y, 0.3), relief.Brass.Scaled(0.6), 0.5, 0.05)
	m.Emboss(relief.Disc(at.X, at.Y, 0.24), relief.Soot, -0.03)
}

func brazier(m *relief.Model, at relief.Place) {
	bowl(m, at)
	m.Flame(at, 0.22)
}

func ghostFire(m *relief.Model, at relief.Place) {
	m.Slab(relief.Octagon(-0.6, -0.6, 1.2, 1.2, 0.35).At(at), dressed.Scaled(0.8), 0.12)
	bowl(m, at)
	m.Glow(relief.Disc(at.X, at.Y, 0.18).Ragged(0.1, 0.15), relief.Hex(0x28b070))
	m.Glow(relief.Disc(at.X, at.Y, 0.09).Ragged(0.05, 0.1), relief.Hex(0xb0ffd0))
}
