package main

import (
	"math"

	"tablelight/assets/relief"
)

const wallHeight = 1.3

// openBayDoor draws the stars beyond the bay, and the field that keeps the air in.
func (m *model) openBayDoor() {
	outside := relief.Box(-1, -1, 3.5, 22, 0)
	planet := relief.Disc(-6.3, 14.2, 7.9)
	m.Each(outside, func(p relief.Spot) {
		nebula := relief.Hex(0x1c1445).Toward(relief.Hex(0x0c3350), relief.Clouds(p.X*0.3+9, p.Y*0.3))
		sky := relief.Hex(0x03040a).Plus(nebula.Scaled(relief.Ramp(0.3, 0.85, relief.Clouds(p.X*0.5, p.Y*0.4))))
		depth := planet.Depth(p.X, p.Y)
		ground := relief.Hex(0x0f3550).Toward(relief.Hex(0x6a9aa8), relief.Ramp(0.45, 0.8, relief.Clouds(depth*3, p.Y*0.9)))
		sky = sky.Toward(ground.Scaled(1-0.75*relief.Ramp(0, 1.8, depth)), relief.Ramp(0, 0.02, depth))
		m.Coat(p, relief.Colour{}, 1)
		m.Glowing[p.Index] = sky.Plus(relief.Hex(0x2f78a8).Scaled(0.7 * math.Exp(-7*math.Abs(depth)))).Scaled(p.Cover)
	})
	for range 520 {
		size := math.Pow(m.Random.Float64(), 5)
		star := relief.Disc(m.Between(0, 2.4), m.Between(0, 20), 0.006+0.02*size)
		m.Glow(star.Without(planet.Grown(0.1)), cyanLight.Toward(warmLight, m.Random.Float64()).Plus(steel).Scaled(0.35+0.5*size))
	}

	sill := relief.Box(2.3, 4, 0.75, 12, 0)
	m.Solid(sill, gunmetal, 0.08, 0.03)
	m.hazard(relief.Box(2.64, 4, 0.36, 12, 0))
	m.Emboss(relief.Box(2.4, 4, 0.16, 12, 0), relief.Soot, -0.03)
	m.Glow(relief.Line(0.022, 2.48, 4, 2.48, 16), cyanLight)
	for y := 6.0; y <= 14; y += 2 {
		m.Shine(wholeMap, 2.4, y, 3.4, cyanLight.Times(relief.RGB(0.2, 0.3, 0.42)))
	}
}

func (m *model) buildWalls() {
	hull := relief.Octagon(1.8, -0.8, 29.5, 21.6, 1.6)
	walls := hull
	for _, opening := range []relief.Shape{
		bay, controlRoom, coreRoom, pumpRoom,
		relief.Box(0, 4.6, 4, 10.8, 0), relief.Box(22, 10, 3, 2, 0), relief.Box(22, 3, 3, 1, 0), relief.Box(22, 17, 3, 1, 0),
	} {
		walls = walls.Without(opening)
	}
	m.door(relief.Box(23, 10, 1, 2, 0), redLight)
	m.door(relief.Box(23, 3, 1, 1, 0), greenLight)
	m.door(relief.Box(23, 17, 1, 1, 0), greenLight)
	for _, y := range []float64{4.2, 14.7} {
		leaf := relief.Box(2.15, y, 0.7, 1.1, 0.08)
		m.Solid(leaf, steel, 1, 0.06)
		m.hazard(leaf.Grown(-0.09))
	}
	m.Solid(walls, relief.Hex(0x59616e), wallHeight, 0.07)
	m.Emboss(walls.Grown(-0.15), relief.Hex(0x1c2028), -0.04)
	m.Emboss(walls.Grown(-0.27), relief.Hex(0x272c36), 0.02)

	for x := 5.0; x < 23; x += 4 {
		m.buttress(relief.At(x, 0.5, 0))
		m.buttress(relief.At(x, 19.5, 180))
	}
	for _, y := range []float64{6.5, 14.5} {
		m.buttress(relief.At(23.5, y, 90))
	}
	for _, y := range []float64{4.1, 15.9} {
		m.Emboss(relief.Disc(2.4, y, 0.24), gunmetal, 0.06)
		m.Glow(relief.Disc(2.4, y, 0.13), relief.Hex(0xffa23c))
		m.Shine(wholeMap, 2.6, y, 2.2, relief.Hex(0xffa23c).Scaled(0.8))
	}
	for _, vent := range []relief.Place{
		{X: 7, Y: 0.5, Degrees: 0}, {X: 15, Y: 0.5, Degrees: 0}, {X: 19, Y: 0.5, Degrees: 0}, {X: 26.5, Y: 0.5, Degrees: 0}, {X: 11, Y: 19.5, Degrees: 0}, {X: 19, Y: 19.5, Degrees: 0}, {X: 26.5, Y: 19.5, Degrees: 0},
		{X: 26.5, Y: 6.5, Degrees: 0}, {X: 26.5, Y: 15.5, Degrees: 0}, {X: 29.5, Y: 3.5, Degrees: 90}, {X: 29.5, Y: 11, Degrees: 90}, {X: 23.5, Y: 8.4, Degrees: 90}, {X: 2.4, Y: 2.4, Degrees: 90}, {X: 2.4, Y: 17.6, Degrees: 90},
	} {
		m.Emboss(relief.Box(-0.7, -0.16, 1.4, 0.32, 0.04).At(vent), gunmetal, 0.02)
		m.Emboss(relief.Box(-0.63, -0.1, 1.26, 0.2, 0).Striped(0, 0.14, 0.55).At(vent), relief.Soot, -0.02)
	}
	m.Shine(bay, 14.5, 10.5, 12, relief.RGB(0.15, 0.15, 0.14))
}

// buttress is a rib across a wall, with a floodlight on the side of its positive y.
func (m *model) buttress(at relief.Place) {
	rib := relief.Octagon(-0.42, -0.45, 0.84, 1.3, 0.16).At(at)
	m.Solid(rib, relief.Hex(0x505865), wallHeight+0.1, 0.07)
	m.Emboss(rib.Grown(-0.16), relief.Iron, -0.03)
	m.Glow(relief.Line(0.045, -0.2, 0.86, 0.2, 0.86).At(at), warmLight.Plus(relief.Iron))
	sin, cos := math.Sincos(at.Degrees * math.Pi / 180)
	m.Shine(bay, at.X-1.7*sin, at.Y+1.7*cos, 3.3, warmLight.Times(relief.RGB(0.66, 0.56, 0.4)))
}

// door is a shut sliding door in a wall that runs from top to bottom.
func (m *model) door(way relief.Shape, signal relief.Colour) {
	middle, length := (way.Top+way.Bottom)/2, way.Bottom-way.Top
	m.Solid(way, gunmetal, 0.05, 0.02)
	for _, top := range []float64{way.Top, middle} {
		leaf := relief.Box(way.Left+0.26, top, 0.48, length/2, 0.03)
		m.Solid(leaf, steel, 0.85, 0.05)
		m.hazard(leaf.Grown(-0.11))
	}
	for _, x := range []float64{way.Left + 0.12, way.Right - 0.12} {
		m.Glow(relief.Line(0.025, x, middle-length/5, x, middle+length/5), signal)
		m.Shine(wholeMap, x, middle, 0.7+length/2, signal.Scaled(0.45))
	}
}
