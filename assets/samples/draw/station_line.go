package main

import (
	"math"

	"tablelight/assets/relief"
)

// Where the middle of each track runs.
const nearTrack, farTrack = 14.55, 17.45

func (m *model) layTracks() {
	m.Each(relief.Box(-1, platformEdge-0.1, 32, 6, 0).Ragged(0.3, 0.7), func(p relief.Spot) {
		stone := relief.Shards(p.X*9, p.Y*9)
		oily := 1 - relief.Ramp(0.2, 1, min(math.Abs(p.Y-nearTrack), math.Abs(p.Y-farTrack)))
		c := relief.Hex(0x77736c).Toward(relief.Hex(0x6e5a48), relief.Another(stone.Lot, 3)).Scaled(0.7 + 0.55*stone.Lot)
		m.Coat(p, c.Scaled((0.6+0.4*relief.Ramp(0, 0.15, stone.Edge))*(1-0.35*oily*relief.Clouds(p.X*0.6, p.Y*2))), 1)
		m.Height[p.Index] = 0.03*relief.Dome(stone.Edge*3) + 0.02*stone.Lot
	})
	for _, y := range []float64{nearTrack, farTrack} {
		for x := 0.2; x < 30.3; x += 0.66 {
			at := relief.At(x, y+m.Between(-0.02, 0.02), m.Between(-0.8, 0.8))
			m.Solid(relief.Box(-0.13, -1.15, 0.26, 2.3, 0.03).At(at), relief.Hex(0x7d776c).Toward(rust, m.Between(0, 0.4)).Scaled(m.Between(0.8, 1)), 0.085, 0.03)
			m.Emboss(relief.Box(-0.06, 0.57, 0.12, 0.3, 0.03).Mirrored().At(at), relief.Iron, 0.02)
		}
		for _, rail := range []float64{y - 0.72, y + 0.72} {
			m.Solid(relief.Box(-1, rail-0.075, 32, 0.15, 0), rust.Scaled(0.75), 0.12, 0.03)
			m.Solid(relief.Box(-1, rail-0.036, 32, 0.072, 0), relief.Hex(0xc4ccd6), 0.2, 0.025)
		}
	}
	for x := 0.0; x < 30; x++ {
		m.Solid(relief.Box(x+0.01, 15.87, 0.98, 0.26, 0.02), cement.Scaled(m.Between(0.62, 0.78)), 0.08, 0.02)
	}
	m.signal(relief.Place{X: 2.2, Y: 16}, redLight)
	m.signal(relief.Place{X: 27.5, Y: 19}, greenLight)
}

// signal shows its light to the right.
func (m *model) signal(at relief.Place, light relief.Colour) {
	m.Solid(relief.Box(-0.3, -0.28, 0.56, 0.56, 0.04).At(at), cement, 0.2, 0.04)
	m.Solid(relief.Box(-0.14, -0.17, 0.42, 0.34, 0.08).At(at), relief.Iron, 1.2, 0.08)
	m.Glow(relief.Disc(0.3, 0, 0.1).At(at), light)
	m.Shine(outdoors, at.X+1, at.Y, 2.8, light.Scaled(0.9))
}

// pullIn draws the front of a train that comes from the right, with its nose at a place.
func (m *model) pullIn(at relief.Place) {
	const roof = 1.5
	body := relief.Box(0, -1.38, 12, 2.76, 0.95)
	m.Solid(relief.Box(-0.2, -0.16, 0.6, 0.32, 0.05).At(at), relief.Iron, 0.5, 0.06)
	m.Solid(body.At(at), relief.Hex(0xd0a62e), roof, 0.7)
	m.Paint(body.Within(relief.Box(1.55, -2, 12, 4, 0)).At(at), stationInk.Scaled(1.25), 1)
	m.Paint(relief.Box(0.38, -0.95, 0.72, 1.9, 0.3).At(at), relief.Hex(0x10161f), 1)
	m.Paint(relief.Box(0.48, -0.8, 0.1, 1.2, 0.05).At(at), tubeLight, 0.25)
	top := relief.Box(1.3, -0.98, 12, 1.96, 0.3)
	m.Emboss(top.At(at), relief.Hex(0x9aa0a8), 0.02)
	m.Emboss(top.Grown(-0.15).Striped(90, 0.24, 0.2).At(at), relief.Hex(0x878d96), 0.012)
	for _, x := range []float64{2.5, 5.6} {
		m.Solid(relief.Box(x, -0.62, 1.9, 1.24, 0.12).At(at), steel.Scaled(1.1), roof+0.22, 0.08)
		for _, fan := range []float64{x + 0.52, x + 1.38} {
			m.Emboss(relief.Disc(fan, 0, 0.36).At(at), relief.Soot, -0.03)
			m.Emboss(relief.Disc(fan, 0, 0.34).Striped(0, 0.08, 0.4).At(at), steel, 0.02)
		}
	}
	for x := 1.9; x < 8; x += 1.25 {
		m.Glow(relief.Box(x, 1.17, 0.95, 0.12, 0.04).Mirrored().At(at), lampLight.Scaled(0.85))
		m.Shine(wholeMap.Without(body.At(at)), at.X+x+0.5, at.Y-1.7, 1.7, lampLight.Scaled(0.3))
	}
	m.Glow(relief.Disc(0.17, 0.72, 0.1).Mirrored().At(at), tubeLight)
	beam := relief.Polygon(0.1, -0.7, 0.1, 0.7, -12, 2, -12, -1.4, -5, -1.4).At(at)
	m.Shine(beam, at.X-1, at.Y, 3.5, tubeLight.Scaled(0.6))
	m.Shine(beam, at.X-3, at.Y, 8.5, tubeLight.Scaled(0.75))
}
