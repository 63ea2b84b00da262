package main

import "math"

const waterLevel = -0.1

// offRoad is how far a point lies below the middle of the road.
func offRoad(x, y float64) float64 {
	return y - 10.1 + 0.055*(x-15) - 0.55*math.Sin(0.3*(x-15))
}

// onRoad goes from 0 on the verge to 1 on bare earth.
func onRoad(x, y float64) float64 {
	width := 1.35 + 0.6*(1-ramp(1, 5, math.Abs(x-15)))
	return ramp(-0.35, 0.3, width-math.Abs(offRoad(x, y))+1.1*(clouds(x*0.9, y*1.3)-0.5))
}

// offStream is how far a point lies right of the middle of the stream.
func offStream(x, y float64) float64 {
	return x - 15 - 1.05*math.Sin(0.36*(y-10)) + 0.1*(y-10) - 0.25*math.Sin(0.9*y)
}

// shallows is 1 at the crossing, where the stream spreads out.
func shallows(y float64) float64 { return 1 - ramp(1, 5, math.Abs(y-10.1)) }

// inStream is the distance to the bank, negative on land.
func inStream(x, y float64) float64 {
	return 1.3 + 0.75*shallows(y) - math.Abs(offStream(x, y)) + 0.9*(clouds(x*0.7+5, y*0.7)-0.5)
}

func turf(x, y float64) colour {
	green := hex(0x46573a).toward(hex(0x5a6a3c), ramp(0.3, 0.7, clouds(x*0.7, y*0.7)))
	dry := ramp(0.4, 0.72, clouds(x*0.22+7, y*0.26+2))
	return green.toward(hex(0x777246), 0.8*dry).toward(hex(0x3b573d), 0.7*ramp(-3, 0, inStream(x, y)))
}

func (m *model) shapeMeadow() {
	wholeMap.each(func(p spot) {
		road, stream, grain := onRoad(p.x, p.y), inStream(p.x, p.y), clouds(p.x*6, p.y*6)
		track := math.Abs(offRoad(p.x, p.y) + 0.2*(clouds(p.x*0.5, 3)-0.5))
		rut := (1 - ramp(0.03, 0.22, math.Abs(track-0.6))) * (0.3 + clouds(p.x*0.8, p.y))
		streaks := clouds(p.x*0.7, offRoad(p.x, p.y)*9)
		earth := hex(0x7a6b52).toward(hex(0x655843), clouds(p.x*1.2, p.y*1.6)).scaled(0.92 + 0.1*streaks + 0.16*clouds(p.x*3, p.y*4) - 0.15*rut)
		crown := (1 - ramp(0.05, 0.4, track)) * ramp(0.35, 0.65, clouds(p.x*0.6, 8)) * ramp(1.5, 5, -stream)
		bare := max(road-0.55*crown, 0.65*ramp(0.62, 0.78, clouds(p.x*0.5+20, p.y*0.5)))
		c := turf(p.x, p.y).toward(earth, ramp(0.1, 0.9, bare+0.6*(grain-0.5)))
		c = c.toward(hex(0x6c6653), ramp(-0.75, -0.3, stream+0.4*(grain-0.5)))
		m.coat(p, c.scaled((0.92+0.16*grain)*(1-0.24*ramp(-0.35, 0.05, stream))), 1)

		land := 0.3*clouds(p.x*0.35, p.y*0.35)*(1-0.6*road)*ramp(0.2, 2, -stream) + road*(0.012*streaks-0.03*rut)
		bed := 0.1*ramp(-0.7, 0, stream) + (0.4-0.24*shallows(p.y))*ramp(-0.2, 1.3, stream)
		m.height[p.index] = land - bed + 0.016*grain
	})
}

func (m *model) strewPebbles() {
	m.strew(42000, func(at place) {
		stream, size := inStream(at.x, at.y), math.Pow(m.random.Float64(), 4)
		c := hex(0x6d6c62).toward(hex(0x75664f), m.random.Float64())
		switch chance := m.random.Float64(); {
		case chance < ramp(-0.8, -0.1, stream)*(0.75-0.35*shallows(at.y))*(1-0.8*onRoad(at.x, at.y)*(1-ramp(0.2, 0.9, stream))):
			m.pebble(at, (0.045+0.14*size)*(1-0.3*shallows(at.y)), c)
		case chance < 0.06*onRoad(at.x, at.y)+0.004:
			m.pebble(at, 0.025+0.06*size, c.scaled(1.08))
		}
	})
	m.strew(520, func(at place) {
		if inStream(at.x, at.y) > -0.3 && shallows(at.y) < 0.5 {
			m.rock(at, 0.16+0.4*math.Pow(m.random.Float64(), 2), limestone.scaled(0.88))
		}
	})
	for x := 13.3; x < 17.2; x += 0.72 {
		m.rock(place{x, 12.1 + m.between(-0.15, 0.15), m.between(60, 120)}, m.between(0.42, 0.5), limestone.scaled(0.8))
	}
}

// floodStream covers all that lies below the water level, and lets the bed show through.
func (m *model) floodStream() {
	nearby := blurred(m.height, 5)
	box(10, -1, 10, 22, 0).each(func(p spot) {
		depth := waterLevel - m.height[p.index]
		if depth <= 0 {
			return
		}
		across, along := wander(offStream(p.x, p.y), p.y, 0.28, 0.8)
		wet := ramp(0, 0.02, depth)
		m.coat(p, hex(0x3f6a68).toward(hex(0x274f5e), ramp(0.05, 0.4, depth)), wet*(0.35+0.47*ramp(0, 0.35, depth)))
		ripple := (1 - ramp(0, 0.07, shards(across*3, along*1.3).edge)) * ramp(0.35, 0.7, clouds(across*1.5, along*0.8))
		current := ramp(0.55, 0.8, clouds(across*8, along*0.9))
		foam := ramp(-0.05, 0.04, nearby[p.index]-waterLevel) * ramp(0.3, 0.65, clouds(p.x*7, p.y*5))
		m.coat(p, hex(0x9dbfc0), wet*(0.2*ripple+0.16*current+0.35*foam))
		m.height[p.index] = waterLevel - 0.3*depth + wet*0.02*clouds(across*4, along*2)
	})
}
