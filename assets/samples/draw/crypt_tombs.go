package main

import (
	"math"

	"tablelight/assets/relief"
)

func (m *model) raiseCryptPillars() {
	stone := relief.Granite.Scaled(1.2)
	for i, x := range []float64{5.5, 9.5, 13.5, 17.5, 21.5} {
		for _, y := range []float64{5.9, 14.1} {
			at := relief.At(x, y, m.Between(0, 360))
			m.Slab(relief.Box(x-0.68, y-0.68, 1.36, 1.36, 0.05), relief.Granite, 0.2)
			if i == 2 && y > 10 {
				m.Stump(at, 0.46, 0.6, stone)
				m.FallenColumn(relief.At(x+0.8, y+0.5, 12), 0.38, 2, stone)
				m.Outcrop(relief.At(x-1.2, y+0.7, 0), 0.25, stone)
				continue
			}
			m.Stump(at, 0.46, 1.7, stone)
			m.Slab(relief.Octagon(x-0.36, y-0.36, 0.72, 0.72, 0.21), stone.Scaled(1.1), 1.8)
		}
	}
}

func (m *model) litterCrypt() {
	m.strew(900, func(at relief.Place) {
		if depth := crypt.Depth(at.X, at.Y); depth > 0.1 && m.Level(at.X, at.Y) < 0.1 && m.Random.Float64() < 0.05+0.7*(1-relief.Ramp(0, 1.5, depth)) {
			m.Rock(at, 0.03+0.13*math.Pow(m.Random.Float64(), 4), relief.Granite)
		}
	})
	for _, pile := range []relief.Place{{X: 15.2, Y: 5}, {X: 7.4, Y: 14.9}, {X: 19.6, Y: 14.6}, {X: 22.6, Y: 6.9}} {
		m.Bones(pile)
	}
	for _, at := range []relief.Place{{X: 4.7, Y: 4.7, Degrees: 130}, {X: 4.8, Y: 15.3, Degrees: -20}, {X: 23.2, Y: 15.2, Degrees: 200}, {X: 10.5, Y: 1.6, Degrees: 80}} {
		m.Amphora(at)
	}
}

// lightCrypt sets torches on the piers between the niches, braziers in the apse, and a cold light in the great tomb.
func (m *model) lightCrypt() {
	burn := func(at relief.Place, radius, reach float64) {
		m.Solid(relief.Disc(at.X, at.Y, 1.25*radius), relief.Iron, 1, 0.05)
		m.Flame(at, radius)
		m.Shine(crypt.Grown(0.3), at.X, at.Y, reach, torchGlow.Scaled(0.8))
	}
	for _, wall := range []relief.Place{{X: 9.5, Y: 4, Degrees: 90}, {X: 17.5, Y: 4, Degrees: 90}, {X: 13.5, Y: 4, Degrees: 90}, {X: 9.5, Y: 16, Degrees: -90}, {X: 17.5, Y: 16, Degrees: -90}, {X: 4, Y: 7.2, Degrees: 0}, {X: 4, Y: 12.8, Degrees: 0}} {
		m.Solid(relief.Line(0.05, 0, 0, 0.35, 0).At(wall), relief.Iron, 0.95, 0.05)
		burn(wall.Step(0.4, 0, 0), 0.16, 5.4)
	}
	for _, y := range []float64{6.9, 13.1} {
		brazier := relief.Place{X: 25.4, Y: y}
		for turn := 30.0; turn < 360; turn += 120 {
			m.Solid(relief.Line(0.05, 0, 0, 0.55, 0).At(brazier.Spoke(turn, 0)), relief.Iron, 0.5, 0.05)
		}
		burn(brazier, 0.3, 4.8)
	}
	for range 26 {
		candle := cryptApse.Step(0.6, 0, 0).Spoke(m.Between(-70, 70), m.Between(2.3, 3.1))
		m.Lay(relief.Disc(candle.X, candle.Y, m.Between(0.05, 0.08)), relief.Bone, 0.12)
		m.Glow(relief.Disc(candle.X, candle.Y, 0.025), relief.Hex(0xffd878))
	}
	m.Glow(relief.Disc(0.06, 0.058, 0.03).Mirrored().At(cryptApse.Step(0.6, 0, 180).Step(-0.72*1.45, -0.16*1.45, 0)), graveGlow)
	m.Shine(crypt, cryptApse.X+0.6, cryptApse.Y+0.3, 3.6, graveGlow.Scaled(0.5))
}
