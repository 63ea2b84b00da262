package main

import "math"

// driftSand covers the map in dunes, all but what has been dug out of them.
func (m *model) driftSand() {
	nave, apse := box(10.6, 3.6, 12, 10.8, 2.5), disc(relic.x-0.5, relic.y-0.3, 6.6)
	drifts := []shape{disc(28.3, 14, 5.6), disc(28.6, 2.4, 4.5)}
	wholeMap.each(func(p spot) {
		patches, grain := clouds(p.x*0.45, p.y*0.45), clouds(p.x*13, p.y*13)
		dug := ramp(-1.5, 1.7, max(nave.depth(p.x, p.y), apse.depth(p.x, p.y))+3.2*(patches-0.5))
		x, y := wander(p.x, p.y, 1.1, 3.2)
		dune := (1 - math.Abs(math.Sin(0.42*x+0.3*y))) * ramp(0, 0.5, outskirts(p.x, p.y)) * ramp(7, 12, p.x)
		top := lerp(0.55*dune+0.1*patches-0.1, shrineFloor-0.14+0.17*clouds(p.x*0.6+9, p.y*0.9), dug) + 0.008*grain
		dust := 0.0
		for _, drift := range drifts {
			if depth := drift.depth(p.x, p.y) + 1.4*(patches-0.5); depth > 0 {
				top += 1.3 * ramp(0, 4.6, depth)
				dust = 0.55 * ramp(0.3, 2.4, depth+1.6*(clouds(p.x*2, p.y*2)-0.5))
				dug *= 1 - ramp(0.3, 1.8, depth)
			}
		}
		ripple := math.Sin(17*x+11*y+5*clouds(p.x*1.3, p.y*1.3)) * max(dust, ramp(0.3, 0.65, clouds(p.x*0.3+4, p.y*0.3))) * (1 - dug)
		top += 0.009 * ripple

		sand := rustSand.toward(hex(0x7d5662), ramp(0.35, 0.75, clouds(x*0.2+2, y*0.2)))
		sand = sand.toward(hex(0xc48a5c), 0.5*dune).toward(hex(0x805c54), 0.7*dug).scaled(0.95 + 0.1*grain + 0.02*ripple)
		above := top - m.height[p.index]
		m.coat(p, sand, 0.3*ramp(-0.16, 0, above)+0.7*ramp(-0.035, 0.015, above+0.05*(grain-0.5)))
		m.coat(p, sand, dust*ramp(-0.7, 0, above)*(0.6+1.2*grain))
		m.height[p.index] = max(m.height[p.index], top)
	})
}

// raiseCrags walls the site in with ledges of split rock.
func (m *model) raiseCrags() {
	for _, crag := range []shape{
		polygon(-3, -3, 15, -3, 12.5, 0.6, 8.5, 1, 5, 1.7, 2.4, 3.4, 0.3, 4.4, -3, 6),
		polygon(-3, 15, 0.8, 16.6, 2.6, 18.6, 7, 19.3, 10, 20.2, 10, 23, -3, 23),
		polygon(19, 23, 20.5, 19.2, 24, 18.2, 27, 17.4, 29.5, 15.4, 33, 14, 33, 23),
		polygon(24, -3, 26.5, 0.4, 29, 1.5, 33, 3.5, 33, -3),
	} {
		crag.grown(1.3).each(func(p spot) {
			x, y := wander(p.x, p.y, 0.16, 0.6)
			block := shards(x*0.9, y*1.2)
			inside := lerp(crag.depth(x, y), crag.depth(x-block.x/0.9, y-block.y/1.2), 0.6) + 0.2
			top := 0.0
			for ledge := 0.0; ledge < 3; ledge += 0.55 {
				top += 0.36 * ramp(ledge, ledge+0.11, inside)
			}
			p.cover *= ramp(0, 0.03, inside)
			joint, grain := ramp(0, 0.045, block.edge), clouds(p.x*4, p.y*6)
			c := redstone.scaled(0.78).toward(hex(0xa8746a), top/2).scaled((0.85 + 0.25*block.lot) * (0.72 + 0.28*joint))
			m.coat(p, c.toward(rustSand, 0.6*ramp(0.5, 0.75, clouds(p.x, p.y))), 1)
			m.height[p.index] += p.cover * (top + 0.04*joint + 0.05*grain)
		})
	}
}

func (m *model) strewStones() {
	m.strew(2600, func(at place) {
		if relicFloor.depth(at.x, at.y) < 0 && m.glowing[int(at.y*ppi)*columns+int(at.x*ppi)] == (colour{}) &&
			m.random.Float64() < ramp(0.45, 0.7, clouds(at.x*0.5, at.y*0.5+6))+0.08 {
			m.rock(at, 0.035+0.14*math.Pow(m.random.Float64(), 5), redstone.scaled(1.1))
		}
	})
	for _, r := range [][3]float64{{14.6, 1.2, 0.6}, {10, 18.2, 0.65}, {21.4, 17, 0.6}, {0.8, 5.3, 0.45}, {24.3, 0.8, 0.45}} {
		m.outcrop(place{r[0], r[1], m.between(0, 360)}, r[2], redstone.scaled(1.1))
	}
	for _, at := range []place{{2.7, 3.2, 40}, {11.2, 1.2, 90}, {25.4, 17.7, -100}, {1.6, 17.3, -40}, {28.9, 16, -130}} {
		m.crystals(at)
	}
}

// crystals is a fan of glowing violet spars.
func (m *model) crystals(at place) {
	ground := m.level(at.x, at.y)
	for i := range 9 {
		spar, length := at.spoke(m.between(-120, 120), 0.03), m.between(0.75, 1)*(0.95-0.06*float64(i))
		body := polygon(0, -0.05, 0.75*length, -0.11, length, 0, 0.75*length, 0.11, 0, 0.05).at(spar)
		m.heap(body, func(p spot) (colour, float64) {
			return hex(0x8468b8).scaled(0.8 + 3*p.depth), ground + 0.25 + 0.04*float64(i) + 1.2*p.depth
		})
		m.glow(line(0.008, 0.3*length, 0, 0.92*length, 0).at(spar), violetLight)
	}
	m.shine(wholeMap, at.x, at.y, 1.9, violetLight.scaled(0.6))
}

// toxicPool is a sink of glowing green sludge within a cracked crust.
func (m *model) toxicPool(at place) {
	pool := box(-2.5, -1.35, 5, 2.7, 1.35).at(at).ragged(0.75, 1.3)
	const crust = 1.3
	pool.grown(crust).each(func(p spot) {
		inside := p.depth - crust
		x, y := wander(p.x, p.y, 0.1, 0.4)
		plate, burnt := shards(x*2.3, y*2.3), ramp(-crust, -0.35, inside)
		split := (1 - ramp(0.01, 0.07, plate.edge)) * burnt
		m.coat(p, hex(0x3a3334).toward(hex(0x7d8038), ramp(-0.35, 0, inside)).scaled(0.85+0.3*plate.lot-0.4*split), 0.92*burnt)
		m.height[p.index] = lerp(m.height[p.index], 0.02-0.04*split, burnt) - 0.25*ramp(-0.12, 0.06, inside)

		x, y = wander(p.x, p.y, 0.9, 1.1)
		swirl := clouds(x*1.6, y*1.6)
		sludge := hex(0x0c3018).toward(hex(0x4c8c20), clamp(0.5*ramp(0, 1.1, inside)+1.5*(swirl-0.38)))
		sludge = sludge.plus(hex(0x30380c).scaled(1 - ramp(0, 0.03, math.Abs(swirl-0.55))))
		liquid := ramp(0, 0.04, inside)
		m.coat(p, colour{}, 0.9*liquid)
		m.glowing[p.index] = toxicGlow.scaled(0.5*split*ramp(-0.75, 0, inside)).toward(sludge.scaled(0.8), liquid)
	})
	for range 70 {
		if bubble, size := m.near(at, 2.4), m.between(0.03, 0.13); pool.depth(bubble.x, bubble.y) > 0.25 {
			m.glow(disc(bubble.x, bubble.y, size), hex(0x30681a))
			m.glow(disc(bubble.x, bubble.y, size).without(disc(bubble.x+0.012, bubble.y+0.015, size-0.014)), hex(0x90c048))
		}
	}
	m.shine(wholeMap, at.x, at.y, 5, toxicGlow.times(colour{0.15, 0.8, 0.5}))
}
