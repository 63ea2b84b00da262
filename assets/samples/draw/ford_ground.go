package main

import (
	"math"

	"tablelight/assets/relief"
)

const waterLevel = -0.1

// offRoad is how far a point lies below the middle of the road.
func offRoad(x, y float64) float64 {
	return y - 10.1 + 0.055*(x-15) - 0.55*math.Sin(0.3*(x-15))
}

// onRoad goes from 0 on the verge to 1 on bare earth.
func onRoad(x, y float64) float64 {
	width := 1.35 + 0.6*(1-relief.Ramp(1, 5, math.Abs(x-15)))
	return relief.Ramp(-0.35, 0.3, width-math.Abs(offRoad(x, y))+1.1*(relief.Clouds(x*0.9, y*1.3)-0.5))
}

// offStream is how far a point lies right of the middle of the stream.
func offStream(x, y float64) float64 {
	return x - 15 - 1.05*math.Sin(0.36*(y-10)) + 0.1*(y-10) - 0.25*math.Sin(0.9*y)
}

// shallows is 1 at the crossing, where the stream spreads out.
func shallows(y float64) float64 { return 1 - relief.Ramp(1, 5, math.Abs(y-10.1)) }

// inStream is the distance to the bank, negative on land.
func inStream(x, y float64) float64 {
	return 1.3 + 0.75*shallows(y) - math.Abs(offStream(x, y)) + 0.9*(relief.Clouds(x*0.7+5, y*0.7)-0.5)
}

func turf(x, y float64) relief.Colour {
	green := relief.Hex(0x46573a).Toward(relief.Hex(0x5a6a3c), relief.Ramp(0.3, 0.7, relief.Clouds(x*0.7, y*0.7)))
	dry := relief.Ramp(0.4, 0.72, relief.Clouds(x*0.22+7, y*0.26+2))
	return green.Toward(relief.Hex(0x777246), 0.8*dry).Toward(relief.Hex(0x3b573d), 0.7*relief.Ramp(-3, 0, inStream(x, y)))
}

func (m *model) shapeMeadow() {
	m.Each(wholeMap, func(p relief.Spot) {
		road, stream, grain := onRoad(p.X, p.Y), inStream(p.X, p.Y), relief.Clouds(p.X*6, p.Y*6)
		track := math.Abs(offRoad(p.X, p.Y) + 0.2*(relief.Clouds(p.X*0.5, 3)-0.5))
		rut := (1 - relief.Ramp(0.03, 0.22, math.Abs(track-0.6))) * (0.3 + relief.Clouds(p.X*0.8, p.Y))
		streaks := relief.Clouds(p.X*0.7, offRoad(p.X, p.Y)*9)
		earth := relief.Hex(0x7a6b52).Toward(relief.Hex(0x655843), relief.Clouds(p.X*1.2, p.Y*1.6)).Scaled(0.92 + 0.1*streaks + 0.16*relief.Clouds(p.X*3, p.Y*4) - 0.15*rut)
		crown := (1 - relief.Ramp(0.05, 0.4, track)) * relief.Ramp(0.35, 0.65, relief.Clouds(p.X*0.6, 8)) * relief.Ramp(1.5, 5, -stream)
		bare := max(road-0.55*crown, 0.65*relief.Ramp(0.62, 0.78, relief.Clouds(p.X*0.5+20, p.Y*0.5)))
		c := turf(p.X, p.Y).Toward(earth, relief.Ramp(0.1, 0.9, bare+0.6*(grain-0.5)))
		c = c.Toward(relief.Hex(0x6c6653), relief.Ramp(-0.75, -0.3, stream+0.4*(grain-0.5)))
		m.Coat(p, c.Scaled((0.92+0.16*grain)*(1-0.24*relief.Ramp(-0.35, 0.05, stream))), 1)

		land := 0.3*relief.Clouds(p.X*0.35, p.Y*0.35)*(1-0.6*road)*relief.Ramp(0.2, 2, -stream) + road*(0.012*streaks-0.03*rut)
		bed := 0.1*relief.Ramp(-0.7, 0, stream) + (0.4-0.24*shallows(p.Y))*relief.Ramp(-0.2, 1.3, stream)
		m.Height[p.Index] = land - bed + 0.016*grain
	})
}

func (m *model) strewPebbles() {
	m.strew(42000, func(at relief.Place) {
		stream, size := inStream(at.X, at.Y), math.Pow(m.Random.Float64(), 4)
		c := relief.Hex(0x6d6c62).Toward(relief.Hex(0x75664f), m.Random.Float64())
		switch chance := m.Random.Float64(); {
		case chance < relief.Ramp(-0.8, -0.1, stream)*(0.75-0.35*shallows(at.Y))*(1-0.8*onRoad(at.X, at.Y)*(1-relief.Ramp(0.2, 0.9, stream))):
			m.Pebble(at, (0.045+0.14*size)*(1-0.3*shallows(at.Y)), c)
		case chance < 0.06*onRoad(at.X, at.Y)+0.004:
			m.Pebble(at, 0.025+0.06*size, c.Scaled(1.08))
		}
	})
	m.strew(520, func(at relief.Place) {
		if inStream(at.X, at.Y) > -0.3 && shallows(at.Y) < 0.5 {
			m.Rock(at, 0.16+0.4*math.Pow(m.Random.Float64(), 2), relief.Limestone.Scaled(0.88))
		}
	})
	for x := 13.3; x < 17.2; x += 0.72 {
		m.Rock(relief.At(x, 12.1+m.Between(-0.15, 0.15), m.Between(60, 120)), m.Between(0.42, 0.5), relief.Limestone.Scaled(0.8))
	}
}

// floodStream covers all that lies below the water level, and lets the bed show through.
func (m *model) floodStream() {
	nearby := m.Nearby(0.05)
	m.Each(relief.Box(10, -1, 10, 22, 0), func(p relief.Spot) {
		depth := waterLevel - m.Height[p.Index]
		if depth <= 0 {
			return
		}
		across, along := relief.Wander(offStream(p.X, p.Y), p.Y, 0.28, 0.8)
		wet := relief.Ramp(0, 0.02, depth)
		m.Coat(p, relief.Hex(0x3f6a68).Toward(relief.Hex(0x274f5e), relief.Ramp(0.05, 0.4, depth)), wet*(0.35+0.47*relief.Ramp(0, 0.35, depth)))
		ripple := (1 - relief.Ramp(0, 0.07, relief.Shards(across*3, along*1.3).Edge)) * relief.Ramp(0.35, 0.7, relief.Clouds(across*1.5, along*0.8))
		current := relief.Ramp(0.55, 0.8, relief.Clouds(across*8, along*0.9))
		foam := relief.Ramp(-0.05, 0.04, nearby.At(p)-waterLevel) * relief.Ramp(0.3, 0.65, relief.Clouds(p.X*7, p.Y*5))
		m.Coat(p, relief.Hex(0x9dbfc0), wet*(0.2*ripple+0.16*current+0.35*foam))
		m.Height[p.Index] = waterLevel - 0.3*depth + wet*0.02*relief.Clouds(across*4, along*2)
	})
}
