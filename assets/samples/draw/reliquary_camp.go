package main

import "math"

func (m *model) pitchCamp() {
	for _, run := range [][]float64{
		{7.4, 3.6, 8.4, 4.6, 9.2, 3.6, 10.4, 4.3},
		{7.4, 3.3, 9.6, 2.2, 12, 1.9, 15.6, 2.5, 17.4, 1.7, 19.6, 2.4},
		{4.2, 12, 5.4, 14.2, 7.4, 13.2, 8.2, 14.6, 9.5, 14.2},
		{9.5, 14.2, 10, 15.6, 12.6, 14.2, 15.4, 13.6, 17.2, 14.6, 18.2, 15.6, 20.4, 15.2},
	} {
		curve(0.04, run...).each(func(p spot) {
			m.height[p.index] += 0.05 * dome(p.depth/0.04)
			m.coat(p, hex(0x2c2834), 1)
		})
	}
	for _, at := range []place{{10.4, 4.3, 40}, {19.6, 2.4, 70}, {9.5, 14.2, -40}, {20.4, 15.2, -70}} {
		m.floodlight(at)
	}
	m.generator(place{7, 3.4, 8})
	m.awning(place{5.4, 16.4, 10})
	m.crate(place{5, 4.1, -10}, 1.15, olive, 0.7)
	m.crate(place{5.9, 5.2, 14}, 0.85, teal, 0.5)
	m.crate(place{8.3, 16, -14}, 1.05, teal, 0.65)
	m.crate(place{8.2, 17.2, 8}, 0.85, ochre.scaled(0.7), 0.5)
	m.barrel(1, 11, teal)
	m.barrel(0.8, 10.25, ochre.scaled(0.75))
	m.barrel(3.9, 4.6, steel)
}

// markDig ropes off the edges of the excavation, and lays planks down into it.
func (m *model) markDig() {
	for _, fence := range [][]place{
		{{x: 10.2, y: 5.2}, {x: 10.9, y: 3.2}, {x: 11.7, y: 2.7}},
		{{x: 15.6, y: 2.9}, {x: 17.3, y: 2.5}, {x: 18.8, y: 2.6}},
		{{x: 20.3, y: 2}, {x: 21.2, y: 1.1}, {x: 22.3, y: 0.7}},
		{{x: 19.3, y: 16.3}, {x: 20.6, y: 16}, {x: 22.2, y: 15.9}},
	} {
		for i, stake := range fence {
			if i > 0 {
				rope := line(0.018, fence[i-1].x, fence[i-1].y, stake.x, stake.y)
				m.lay(rope, chalk.scaled(0.8), 0.04)
				m.paint(rope.striped(20, 0.24, 0.5), redLight.scaled(0.6), 1)
			}
			m.solid(disc(stake.x, stake.y, 0.065), chalk.scaled(0.85), m.level(stake.x, stake.y)+0.3, 0.05)
		}
	}
	walkway := place{10.6, 9, 3}
	for x := -1.1; x < 1; x += 0.27 {
		plank := walkway.step(x, m.between(-0.05, 0.05), m.between(-2, 2))
		m.solid(box(-0.12, -0.7, 0.24, 1.4, 0.02).at(plank), gunmetal.toward(rust, m.between(0.1, 0.6)).scaled(1.3), m.level(plank.x, plank.y)+0.08, 0.03)
		m.emboss(disc(0, 0.57, 0.028).mirrored().at(plank), steel, 0.015)
	}
}

// floodlight stands on a tripod and shines ahead.
func (m *model) floodlight(at place) {
	ground := m.level(at.x, at.y)
	for turn := 60.0; turn < 360; turn += 120 {
		m.solid(line(0.03, 0, 0, 0.45, 0).at(at.spoke(turn, 0)), steel, ground+0.25, 0.03)
		m.solid(disc(0.45, 0, 0.065).at(at.spoke(turn, 0)), iron, ground+0.27, 0.04)
	}
	m.solid(polygon(-0.17, -0.14, 0.16, -0.27, 0.16, 0.27, -0.17, 0.14).at(at), ochre, ground+0.7, 0.07)
	m.glow(line(0.05, 0.18, -0.2, 0.18, 0.2).at(at), warmLight.plus(iron))
	ahead := at.step(1.2, 0, 0)
	m.shine(polygon(0.3, 0, 5, -4.4, 5, 4.4).at(at), ahead.x, ahead.y, 3.3, warmLight.times(colour{0.5, 0.68, 0.85}))
	m.shine(wholeMap, at.x, at.y, 1.6, warmLight.scaled(0.35))
}

func (m *model) generator(at place) {
	m.solid(box(-0.85, -0.55, 1.7, 1.1, 0.08).at(at), iron, 0.25, 0.04)
	m.solid(octagon(-0.75, -0.45, 1.5, 0.9, 0.12).at(at), ochre.scaled(0.85), 0.65, 0.08)
	m.fan(at.step(-0.3, 0, 0), 0.32)
	m.emboss(box(0.18, -0.3, 0.42, 0.38, 0).striped(0, 0.1, 0.5).at(at), iron, -0.02)
	m.glow(line(0.03, 0.25, 0.25, 0.52, 0.25).at(at), greenLight)
}

func (m *model) fan(at place, radius float64) {
	m.emboss(disc(at.x, at.y, radius), soot, -0.04)
	for turn := 0.0; turn < 360; turn += 40 {
		m.emboss(sector(0.05, radius-0.04, 11).at(at.spoke(turn, 0)), steel.scaled(0.8), 0.015)
	}
}

// awning is a striped tent that sags between its guy ropes.
func (m *model) awning(at place) {
	for _, x := range []float64{-1, 0, 1} {
		m.solid(line(0.014, 1.5*x, 0.9, 1.85*x, 1.6).mirrored().at(at), chalk.scaled(0.7), 0.15, 0.014)
		m.solid(disc(1.85*x, 1.6, 0.05).mirrored().at(at), iron, 0.2, 0.04)
	}
	cloth := polygon(-1.6, -1.15, -0.8, -1.04, 0, -1.15, 0.8, -1.04, 1.6, -1.15, 1.5, 0,
		1.6, 1.15, 0.8, 1.04, 0, 1.15, -0.8, 1.04, -1.6, 1.15, -1.5, 0)
	m.heap(cloth.at(at), func(p spot) (colour, float64) {
		along, across := at.sees(p.x, p.y)
		slope := max(math.Abs(across), 1.6*(math.Abs(along)-0.85))
		sag := math.Abs(math.Sin(along*math.Pi/1.6))*0.08*slope + 0.05*clouds(along*5, across*0.8)
		return hex(0xa89c88).toward(teal, ramp(0.74, 0.76, slope)-ramp(0.94, 0.96, slope)), 1.1 - 0.6*slope - sag
	})
}

// pressTracks marks the way by which the crawler came.
func (m *model) pressTracks() {
	for _, apart := range []float64{-1.3, 1.3} {
		curve(0.34, 3.4+apart, 11, 3+apart, 13.4+apart/5, 1.6+apart, 14.9+apart/2, -1.5, 15.3+apart).each(func(p spot) {
			press := ramp(0, 0.07, p.depth) * (0.65 + 0.35*math.Sin(24*(p.y-0.6*p.x))) * ramp(0.1, 0.5, clouds(p.x, p.y))
			m.height[p.index] -= 0.03 * press
			m.tint(p, colour{0.8, 0.76, 0.82}, press)
		})
	}
}

// parkCrawler draws a tracked carrier with its cab ahead.
func (m *model) parkCrawler(at place) {
	both := func(s shape) shape { return s.mirrored().at(at) }
	paint := hex(0xb5ab98)
	for _, x := range []float64{-2.7, 0.3} {
		tread := box(x, 0.95, 2.3, 0.72, 0.14)
		m.solid(both(tread), iron, 0.55, 0.14)
		m.emboss(both(tread.grown(-0.03).striped(0, 0.2, 0.5)), gunmetal.scaled(1.25), 0.03)
		guard := octagon(x+0.5, 0.8, 1.3, 0.62, 0.14)
		m.solid(both(guard), teal.scaled(1.15), 0.75, 0.06)
	}
	hull := polygon(-2.55, -0.9, -2.35, -1.1, 1.7, -1.1, 2.8, -0.62, 2.8, 0.62, 1.7, 1.1, -2.35, 1.1, -2.55, 0.9)
	m.solid(both(hull), paint.scaled(0.9), 1, 0.14)
	m.hazard(both(hull.grown(-0.06).within(box(2.52, -1, 1, 2, 0))))
	bed := box(-2.3, -0.85, 1.9, 1.7, 0.08)
	m.emboss(both(bed), gunmetal, -0.07)
	m.emboss(both(bed.grown(-0.12).striped(90, 0.17, 0.3)), iron, -0.01)
	m.crate(at.step(-1.75, -0.3, 4), 0.8, olive, 1.3)
	m.solid(both(line(0.2, -0.75, 0.22, -0.75, 0.55)), rust.scaled(1.2), 1.25, 0.2)
	m.fan(at.step(0.05, -0.52, 0), 0.32)
	m.fan(at.step(0.05, 0.52, 0), 0.32)

	cab := polygon(0.55, -0.85, 1.7, -0.85, 2.38, -0.48, 2.38, 0.48, 1.7, 0.85, 0.55, 0.85)
	m.solid(both(cab), paint, 1.4, 0.2)
	m.stencil(both(cab.within(box(0, 0.5, 1.6, 0.18, 0))), teal.scaled(1.15), 0.95)
	glass := cab.grown(-0.1).within(box(1.7, 0.03, 1, 1, 0))
	m.emboss(both(glass.grown(0.04)), iron, 0.01)
	m.paint(both(glass), hex(0x2a7088), 1)
	m.emboss(both(disc(1.1, 0, 0.33)), steel, 0.03)
	m.emboss(both(disc(1.1, 0, 0.25)), paint.scaled(0.9), -0.015)
	m.emboss(both(line(0.025, 1.1, 0, 1.1, 0.14)), iron, 0.02)
	m.solid(line(0.08, -0.3, 0, -1.2, 0.5, -3, 0.62).at(at), ochre, 1.55, 0.06)
	m.solid(disc(-0.3, 0, 0.2).at(at), gunmetal, 1.62, 0.08)
	m.glow(both(line(0.04, 2.5, 0.76, 2.74, 0.66)), warmLight)
	m.glow(both(line(0.03, -2.53, 0.88, -2.4, 1.03)), redLight)
	ahead := at.step(3.5, 0, 0)
	m.shine(wholeMap, ahead.x, ahead.y, 1.9, warmLight.scaled(0.5))
}
