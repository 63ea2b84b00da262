package main

import "math"

const wallHeight = 1.3

// openBayDoor draws the stars beyond the bay, and the field that keeps the air in.
func (m *model) openBayDoor() {
	outside := box(-1, -1, 3.5, 22, 0)
	planet := disc(-6.3, 14.2, 7.9)
	outside.each(func(p spot) {
		nebula := hex(0x1c1445).toward(hex(0x0c3350), clouds(p.x*0.3+9, p.y*0.3))
		sky := hex(0x03040a).plus(nebula.scaled(ramp(0.3, 0.85, clouds(p.x*0.5, p.y*0.4))))
		depth := planet.depth(p.x, p.y)
		ground := hex(0x0f3550).toward(hex(0x6a9aa8), ramp(0.45, 0.8, clouds(depth*3, p.y*0.9)))
		sky = sky.toward(ground.scaled(1-0.75*ramp(0, 1.8, depth)), ramp(0, 0.02, depth))
		m.coat(p, colour{}, 1)
		m.glowing[p.index] = sky.plus(hex(0x2f78a8).scaled(0.7 * math.Exp(-7*math.Abs(depth)))).scaled(p.cover)
	})
	for range 520 {
		size := math.Pow(m.random.Float64(), 5)
		star := disc(m.between(0, 2.4), m.between(0, 20), 0.006+0.02*size)
		m.glow(star.without(planet.grown(0.1)), cyanLight.toward(warmLight, m.random.Float64()).plus(steel).scaled(0.35+0.5*size))
	}

	sill := box(2.3, 4, 0.75, 12, 0)
	m.solid(sill, gunmetal, 0.08, 0.03)
	m.hazard(box(2.64, 4, 0.36, 12, 0))
	m.emboss(box(2.4, 4, 0.16, 12, 0), soot, -0.03)
	m.glow(line(0.022, 2.48, 4, 2.48, 16), cyanLight)
	for y := 6.0; y <= 14; y += 2 {
		m.shine(wholeMap, 2.4, y, 3.4, cyanLight.times(colour{0.2, 0.3, 0.42}))
	}
}

func (m *model) buildWalls() {
	hull := octagon(1.8, -0.8, 29.5, 21.6, 1.6)
	walls := hull
	for _, opening := range []shape{
		bay, controlRoom, coreRoom, pumpRoom,
		box(0, 4.6, 4, 10.8, 0), box(22, 10, 3, 2, 0), box(22, 3, 3, 1, 0), box(22, 17, 3, 1, 0),
	} {
		walls = walls.without(opening)
	}
	m.door(box(23, 10, 1, 2, 0), redLight)
	m.door(box(23, 3, 1, 1, 0), greenLight)
	m.door(box(23, 17, 1, 1, 0), greenLight)
	for _, y := range []float64{4.2, 14.7} {
		leaf := box(2.15, y, 0.7, 1.1, 0.08)
		m.solid(leaf, steel, 1, 0.06)
		m.hazard(leaf.grown(-0.09))
	}
	m.solid(walls, hex(0x59616e), wallHeight, 0.07)
	m.emboss(walls.grown(-0.15), hex(0x1c2028), -0.04)
	m.emboss(walls.grown(-0.27), hex(0x272c36), 0.02)

	for x := 5.0; x < 23; x += 4 {
		m.buttress(place{x, 0.5, 0})
		m.buttress(place{x, 19.5, 180})
	}
	for _, y := range []float64{6.5, 14.5} {
		m.buttress(place{23.5, y, 90})
	}
	for _, y := range []float64{4.1, 15.9} {
		m.emboss(disc(2.4, y, 0.24), gunmetal, 0.06)
		m.glow(disc(2.4, y, 0.13), hex(0xffa23c))
		m.shine(wholeMap, 2.6, y, 2.2, hex(0xffa23c).scaled(0.8))
	}
	for _, vent := range []place{
		{7, 0.5, 0}, {15, 0.5, 0}, {19, 0.5, 0}, {26.5, 0.5, 0}, {11, 19.5, 0}, {19, 19.5, 0}, {26.5, 19.5, 0},
		{26.5, 6.5, 0}, {26.5, 15.5, 0}, {29.5, 3.5, 90}, {29.5, 11, 90}, {23.5, 8.4, 90}, {2.4, 2.4, 90}, {2.4, 17.6, 90},
	} {
		m.emboss(box(-0.7, -0.16, 1.4, 0.32, 0.04).at(vent), gunmetal, 0.02)
		m.emboss(box(-0.63, -0.1, 1.26, 0.2, 0).striped(0, 0.14, 0.55).at(vent), soot, -0.02)
	}
	m.shine(bay, 14.5, 10.5, 12, colour{0.15, 0.15, 0.14})
}

// buttress is a rib across a wall, with a floodlight on the side of its positive y.
func (m *model) buttress(at place) {
	rib := octagon(-0.42, -0.45, 0.84, 1.3, 0.16).at(at)
	m.solid(rib, hex(0x505865), wallHeight+0.1, 0.07)
	m.emboss(rib.grown(-0.16), iron, -0.03)
	m.glow(line(0.045, -0.2, 0.86, 0.2, 0.86).at(at), warmLight.plus(iron))
	sin, cos := math.Sincos(at.degrees * math.Pi / 180)
	m.shine(bay, at.x-1.7*sin, at.y+1.7*cos, 3.3, warmLight.times(colour{0.66, 0.56, 0.4}))
}

// door is a shut sliding door in a wall that runs from top to bottom.
func (m *model) door(way shape, signal colour) {
	middle, length := (way.top+way.bottom)/2, way.bottom-way.top
	m.solid(way, gunmetal, 0.05, 0.02)
	for _, top := range []float64{way.top, middle} {
		leaf := box(way.left+0.26, top, 0.48, length/2, 0.03)
		m.solid(leaf, steel, 0.85, 0.05)
		m.hazard(leaf.grown(-0.11))
	}
	for _, x := range []float64{way.left + 0.12, way.right - 0.12} {
		m.glow(line(0.025, x, middle-length/5, x, middle+length/5), signal)
		m.shine(wholeMap, x, middle, 0.7+length/2, signal.scaled(0.45))
	}
}
