package main

import (
	"math"

	"tablelight/assets/relief"
)

// driftSand covers the map in dunes, all but what has been dug out of them.
func (m *model) driftSand() {
	nave, apse := relief.Box(10.6, 3.6, 12, 10.8, 2.5), relief.Disc(relic.X-0.5, relic.Y-0.3, 6.6)
	drifts := []relief.Shape{relief.Disc(28.3, 14, 5.6), relief.Disc(28.6, 2.4, 4.5)}
	m.Each(wholeMap, func(p relief.Spot) {
		patches, grain := relief.Clouds(p.X*0.45, p.Y*0.45), relief.Clouds(p.X*13, p.Y*13)
		dug := relief.Ramp(-1.5, 1.7, max(nave.Depth(p.X, p.Y), apse.Depth(p.X, p.Y))+3.2*(patches-0.5))
		x, y := relief.Wander(p.X, p.Y, 1.1, 3.2)
		dune := (1 - math.Abs(math.Sin(0.42*x+0.3*y))) * relief.Ramp(0, 0.5, outskirts(p.X, p.Y)) * relief.Ramp(7, 12, p.X)
		top := relief.Lerp(0.55*dune+0.1*patches-0.1, shrineFloor-0.14+0.17*relief.Clouds(p.X*0.6+9, p.Y*0.9), dug) + 0.008*grain
		dust := 0.0
		for _, drift := range drifts {
			if depth := drift.Depth(p.X, p.Y) + 1.4*(patches-0.5); depth > 0 {
				top += 1.3 * relief.Ramp(0, 4.6, depth)
				dust = 0.55 * relief.Ramp(0.3, 2.4, depth+1.6*(relief.Clouds(p.X*2, p.Y*2)-0.5))
				dug *= 1 - relief.Ramp(0.3, 1.8, depth)
			}
		}
		ripple := math.Sin(17*x+11*y+5*relief.Clouds(p.X*1.3, p.Y*1.3)) * max(dust, relief.Ramp(0.3, 0.65, relief.Clouds(p.X*0.3+4, p.Y*0.3))) * (1 - dug)
		top += 0.009 * ripple

		sand := rustSand.Toward(relief.Hex(0x7d5662), relief.Ramp(0.35, 0.75, relief.Clouds(x*0.2+2, y*0.2)))
		sand = sand.Toward(relief.Hex(0xc48a5c), 0.5*dune).Toward(relief.Hex(0x805c54), 0.7*dug).Scaled(0.95 + 0.1*grain + 0.02*ripple)
		above := top - m.Height[p.Index]
		m.Coat(p, sand, 0.3*relief.Ramp(-0.16, 0, above)+0.7*relief.Ramp(-0.035, 0.015, above+0.05*(grain-0.5)))
		m.Coat(p, sand, dust*relief.Ramp(-0.7, 0, above)*(0.6+1.2*grain))
		m.Height[p.Index] = max(m.Height[p.Index], top)
	})
}

// raiseCrags walls the site in with ledges of split rock.
func (m *model) raiseCrags() {
	for _, crag := range []relief.Shape{
		relief.Polygon(-3, -3, 15, -3, 12.5, 0.6, 8.5, 1, 5, 1.7, 2.4, 3.4, 0.3, 4.4, -3, 6),
		relief.Polygon(-3, 15, 0.8, 16.6, 2.6, 18.6, 7, 19.3, 10, 20.2, 10, 23, -3, 23),
		relief.Polygon(19, 23, 20.5, 19.2, 24, 18.2, 27, 17.4, 29.5, 15.4, 33, 14, 33, 23),
		relief.Polygon(24, -3, 26.5, 0.4, 29, 1.5, 33, 3.5, 33, -3),
	} {
		m.Each(crag.Grown(1.3), func(p relief.Spot) {
			x, y := relief.Wander(p.X, p.Y, 0.16, 0.6)
			block := relief.Shards(x*0.9, y*1.2)
			inside := relief.Lerp(crag.Depth(x, y), crag.Depth(x-block.X/0.9, y-block.Y/1.2), 0.6) + 0.2
			top := 0.0
			for ledge := 0.0; ledge < 3; ledge += 0.55 {
				top += 0.36 * relief.Ramp(ledge, ledge+0.11, inside)
			}
			p.Cover *= relief.Ramp(0, 0.03, inside)
			joint, grain := relief.Ramp(0, 0.045, block.Edge), relief.Clouds(p.X*4, p.Y*6)
			c := redstone.Scaled(0.78).Toward(relief.Hex(0xa8746a), top/2).Scaled((0.85 + 0.25*block.Lot) * (0.72 + 0.28*joint))
			m.Coat(p, c.Toward(rustSand, 0.6*relief.Ramp(0.5, 0.75, relief.Clouds(p.X, p.Y))), 1)
			m.Height[p.Index] += p.Cover * (top + 0.04*joint + 0.05*grain)
		})
	}
}

func (m *model) strewStones() {
	m.strew(2600, func(at relief.Place) {
		if relicFloor.Depth(at.X, at.Y) < 0 && m.Glowing[m.Under(at.X, at.Y)] == (relief.Colour{}) &&
			m.Random.Float64() < relief.Ramp(0.45, 0.7, relief.Clouds(at.X*0.5, at.Y*0.5+6))+0.08 {
			m.Rock(at, 0.035+0.14*math.Pow(m.Random.Float64(), 5), redstone.Scaled(1.1))
		}
	})
	for _, r := range [][3]float64{{14.6, 1.2, 0.6}, {10, 18.2, 0.65}, {21.4, 17, 0.6}, {0.8, 5.3, 0.45}, {24.3, 0.8, 0.45}} {
		m.Outcrop(relief.At(r[0], r[1], m.Between(0, 360)), r[2], redstone.Scaled(1.1))
	}
	for _, at := range []relief.Place{{X: 2.7, Y: 3.2, Degrees: 40}, {X: 11.2, Y: 1.2, Degrees: 90}, {X: 25.4, Y: 17.7, Degrees: -100}, {X: 1.6, Y: 17.3, Degrees: -40}, {X: 28.9, Y: 16, Degrees: -130}} {
		m.growCrystals(at)
	}
}

// toxicPool is a sink of glowing green sludge within a cracked crust.
func (m *model) toxicPool(at relief.Place) {
	pool := relief.Box(-2.5, -1.35, 5, 2.7, 1.35).At(at).Ragged(0.75, 1.3)
	const crust = 1.3
	m.Each(pool.Grown(crust), func(p relief.Spot) {
		inside := p.Depth - crust
		x, y := relief.Wander(p.X, p.Y, 0.1, 0.4)
		plate, burnt := relief.Shards(x*2.3, y*2.3), relief.Ramp(-crust, -0.35, inside)
		split := (1 - relief.Ramp(0.01, 0.07, plate.Edge)) * burnt
		m.Coat(p, relief.Hex(0x3a3334).Toward(relief.Hex(0x7d8038), relief.Ramp(-0.35, 0, inside)).Scaled(0.85+0.3*plate.Lot-0.4*split), 0.92*burnt)
		m.Height[p.Index] = relief.Lerp(m.Height[p.Index], 0.02-0.04*split, burnt) - 0.25*relief.Ramp(-0.12, 0.06, inside)

		x, y = relief.Wander(p.X, p.Y, 0.9, 1.1)
		swirl := relief.Clouds(x*1.6, y*1.6)
		sludge := relief.Hex(0x0c3018).Toward(relief.Hex(0x4c8c20), relief.Clamp(0.5*relief.Ramp(0, 1.1, inside)+1.5*(swirl-0.38)))
		sludge = sludge.Plus(relief.Hex(0x30380c).Scaled(1 - relief.Ramp(0, 0.03, math.Abs(swirl-0.55))))
		liquid := relief.Ramp(0, 0.04, inside)
		m.Coat(p, relief.Colour{}, 0.9*liquid)
		m.Glowing[p.Index] = toxicGlow.Scaled(0.5*split*relief.Ramp(-0.75, 0, inside)).Toward(sludge.Scaled(0.8), liquid)
	})
	for range 70 {
		if bubble, size := m.Near(at, 2.4), m.Between(0.03, 0.13); pool.Depth(bubble.X, bubble.Y) > 0.25 {
			m.Glow(relief.Disc(bubble.X, bubble.Y, size), relief.Hex(0x30681a))
			m.Glow(relief.Disc(bubble.X, bubble.Y, size).Without(relief.Disc(bubble.X+0.012, bubble.Y+0.015, size-0.014)), relief.Hex(0x90c048))
		}
	}
	m.Shine(wholeMap, at.X, at.Y, 5, toxicGlow.Times(relief.RGB(0.15, 0.8, 0.5)))
}

func (m *model) growCrystals(at relief.Place) {
	m.Crystals(at)
	m.Shine(wholeMap, at.X, at.Y, 1.9, relief.VioletLight.Scaled(0.6))
}
