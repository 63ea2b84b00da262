package main

import (
	"math"

	"tablelight/assets/relief"
)

const cryptWall = 1.2

var (
	torchGlow = relief.Hex(0xffa550)
	graveGlow = relief.Hex(0x58e0b0)

	cryptApse = relief.Place{X: 24, Y: 10}
	// cryptRooms are what has been cut out of the rock: the hall, the apse, the stair and the niches.
	cryptRooms = func() []relief.Shape {
		rooms := []relief.Shape{relief.Box(4, 4, 20, 12, 0), relief.Disc(cryptApse.X, cryptApse.Y, 4.6), relief.Box(-2, 8, 7, 4, 0)}
		for _, x := range nicheMiddles {
			rooms = append(rooms, relief.Box(x-1.5, 1, 3, 18, 0))
		}
		return rooms
	}()
	nicheMiddles = []float64{7.5, 11.5, 15.5, 19.5}
	crypt        = relief.Shape{Left: -1, Top: -1, Right: 31, Bottom: 21, Depth: func(x, y float64) float64 {
		depth := math.Inf(-1)
		for _, room := range cryptRooms {
			depth = max(depth, room.Depth(x, y))
		}
		return depth
	}}
)

// drawCrypt draws a pillared hall by torchlight, with a stair on the left, tombs
// in niches along both sides, and its lord's tomb in an apse on the right.
func (m *model) drawCrypt() {
	m.Solid(wholeMap, relief.Hex(0x544a42), -0.05, 0.01)
	m.flagCrypt()
	m.Crack(wholeMap)
	m.layCarpet()
	m.raiseDais()
	m.soilCrypt()
	m.wallCrypt()
	for i, x := range nicheMiddles {
		m.Tomb(relief.At(x, 2.6, 90), 1, relief.Granite.Scaled(1.15), i == 2)
		m.Tomb(relief.At(x, 17.4, -90), 1, relief.Granite.Scaled(1.15), i == 0 || i == 3)
	}
	m.Tomb(cryptApse.Step(0.6, 0, 180), 1.45, relief.Marble, true)
	m.raiseCryptPillars()
	m.litterCrypt()
	m.lightCrypt()
	m.weather()
	m.vignette(relief.RGB(0.65, 0.65, 0.75))
}

// flagCrypt lays the floor and the stair.
func (m *model) flagCrypt() {
	for y := 0.0; y < 20; y++ {
		for x := -m.Between(0, 1); x < 30; {
			width := 0.5 * float64(2+m.Random.IntN(3))
			if m.Random.IntN(45) > 0 {
				m.Slab(relief.Box(x, y, width, 1, 0.05), relief.Granite.Toward(relief.Limestone, m.Random.Float64()), 0)
			}
			x += width
		}
	}
	for step := range 7 {
		for y := 8.0; y < 12; y += 2 {
			m.Slab(relief.Box(3.4-0.6*float64(step), y, 0.66, 2, 0.03), relief.Granite.Scaled(1.1-0.06*float64(step)), 0.14*float64(step+1))
		}
		m.Paint(relief.Box(3.46-0.6*float64(step), 8, 0.12, 4, 0), relief.Soot, 0.45)
	}
}

// layCarpet leads to the apse, and has begun to rot.
func (m *model) layCarpet() {
	carpet := relief.Box(4.6, 9, 16.4, 2, 0)
	m.Each(carpet.Ragged(0.07, 0.15), func(p relief.Spot) {
		p.Cover *= relief.Ramp(0.33, 0.37, 0.8*relief.Clouds(p.X*0.7, p.Y*0.9)+0.2*relief.Clouds(p.X*5, p.Y*16)+0.08*relief.Ramp(0, 0.6, p.Depth))
		edge := carpet.Depth(p.X, p.Y)
		lozenge := math.Abs(math.Remainder(p.X, 1.5)) + 1.3*math.Abs(p.Y-10)
		gilt := max(1-relief.Ramp(0.03, 0.05, math.Abs(edge-0.2)), 1-relief.Ramp(0.025, 0.05, math.Abs(lozenge-0.6)))
		m.Coat(p, relief.Hex(0x782c30).Toward(relief.Brass, 0.6*gilt).Scaled(0.8+0.35*relief.Clouds(p.X*30, p.Y*8)), 0.95)
		m.Height[p.Index] = relief.Lerp(m.Height[p.Index], 0.03, p.Cover)
	})
}

func (m *model) raiseDais() {
	for step, radius := range []float64{3.3, 2.75} {
		for turn := 0.0; turn < 360; turn += 15 {
			m.Slab(relief.Sector(radius-0.62, radius, 7.5).At(cryptApse.Step(0.6, 0, turn+7.5*float64(step))), relief.Granite.Scaled(1.1), 0.14*float64(step+1))
		}
	}
	top := relief.Disc(cryptApse.X+0.6, cryptApse.Y, 2.2)
	m.Solid(top, basalt.Scaled(0.75), 0.3, 0.03)
	m.Emboss(top.Grown(-0.1).Rim(0.05), relief.Brass, 0.01)
}

// soilCrypt lets damp and moss creep out from the walls.
func (m *model) soilCrypt() {
	m.Each(wholeMap, func(p relief.Spot) {
		damp := relief.Clouds(p.X*0.5+8, p.Y*0.5) + 0.22*(1-relief.Ramp(0, 2, crypt.Depth(p.X, p.Y))) - 1.2*min(0, m.Height[p.Index])
		m.Tint(p, relief.RGB(0.62, 0.68, 0.64), relief.Ramp(0.5, 0.75, damp))
		m.Coat(p, relief.Hex(0x485c34), 0.75*relief.Ramp(0.72, 0.85, damp+0.3*(relief.Clouds(p.X*11, p.Y*11)-0.5)))
	})
}

// wallCrypt fills all that is no room with rock, faced with a course of blocks.
func (m *model) wallCrypt() {
	const course = 0.5
	m.Each(wholeMap.Without(crypt), func(p relief.Spot) {
		depth := -crypt.Depth(p.X, p.Y)
		x, y := relief.Wander(p.X, p.Y, 0.05, 0.4)
		block := relief.Shards(x*1.7, y*1.7)
		joint := relief.Ramp(0, 0.06, min(block.Edge, 2*math.Abs(depth-course)))
		c := relief.Granite.Scaled(0.8+0.3*block.Lot).Toward(relief.Hex(0x2c2c34).Scaled(0.8+0.4*block.Lot), relief.Ramp(course-0.02, course+0.02, depth))
		m.Coat(p, c.Scaled(0.55+0.45*joint), 1)
		m.Height[p.Index] = relief.Lerp(m.Height[p.Index], cryptWall-0.08*(1-relief.Dome(depth/0.08))+0.03*joint, p.Cover)
	})
}
