package main

import (
	"math"

	"tablelight/assets/relief"
)

func (m *model) floorPumphouse() {
	m.pave(relief.At(13.5, 3.5, 0), 11, 5, 22, 10, relief.Hex(0x76847c), 0.08)
}

// raisePumphouse draws the building without its roof, and the pumps in it.
func (m *model) raisePumphouse() {
	m.pump(relief.At(11, 3.3, 0))
	m.pump(relief.At(15.6, 3.3, 0))
	m.brickWall(relief.At(8, 1, 0), 11, 1.3, 1.3, 1.2, 0.5, 1.1, 1.3)
	m.brickWall(relief.At(8, 1, 90), 5, 1.3, 1.2, 1.3)
	m.brickWall(relief.At(19, 1, 90), 5, 1.3, 0.9, 0.3)
	m.brickWall(relief.At(8, 6, 0), 4, 1.3, 1, 1.1)
	m.brickWall(relief.At(14, 6, 0), 2.6, 1.1, 0.8, 0.2)
	for range 110 { // the corner that has come down
		m.Lay(relief.Box(-0.17, -0.08, 0.34, 0.16, 0.02).At(m.Near(relief.Place{X: 18.1, Y: 5.7}, m.Between(0.5, 1.6))), brick.Scaled(m.Between(0.75, 1.2)), 0.06)
	}
	for _, rafter := range [][4]float64{{9.2, 0.7, 9.2, 6.3}, {13.2, 0.7, 13.5, 3.9}, {17.6, 0.7, 16.9, 2.3}} {
		m.Solid(relief.Line(0.09, rafter[:]...), corroded.Scaled(0.75), 1.4, 0.02)
		m.Emboss(relief.Line(0.035, rafter[:]...), corroded.Scaled(0.55), -0.02)
	}
	for _, at := range []relief.Place{{X: 8.9, Y: 2, Degrees: 3}, {X: 17.5, Y: 4.3, Degrees: 58}, {X: 6.3, Y: 5.9, Degrees: -28}, {X: 20.9, Y: 1.2, Degrees: 75}} {
		m.roofSheet(at)
	}
	door := relief.At(12.3, 6.7, 62)
	m.Lay(relief.Box(-0.75, -0.4, 1.5, 0.8, 0.02).At(door), teal.Scaled(1.2), 0.05)
	m.Emboss(relief.Box(-0.6, -0.28, 1.2, 0.56, 0).Striped(0, 0.66, 0.15).At(door), teal, 0.012)
	m.corrode(relief.Disc(door.X, door.Y, 0.9).Within(relief.Box(-0.75, -0.4, 1.5, 0.8, 0.02).At(door)), 0.5)
}

// brickWall runs ahead of a place, and stands as high as each of some heights in turn.
func (m *model) brickWall(at relief.Place, length float64, heights ...float64) {
	const long, wide = 0.4, 0.2
	for course := range 2 {
		for x := long * (float64(course)/2 - 0.5); x < length; x += long {
			whole, part := math.Modf(relief.Clamp(x/length) * 0.999 * float64(len(heights)-1))
			top := relief.Lerp(heights[int(whole)], heights[int(whole)+1], part) + 0.1*math.Round(m.Between(-0.7, 0.7))
			m.Slab(relief.Box(x, wide*float64(course-1), long, wide, 0.02).Grown(0.012).At(at), brick.Toward(salt, m.Between(0, 0.25)), top)
		}
	}
}

// pump is a motor and a snail-shaped housing on one bed, with the housing ahead.
func (m *model) pump(at relief.Place) {
	paint, bed := relief.Hex(0x4c7c6c), relief.Box(-1.5, -0.85, 3, 1.7, 0.08)
	m.Solid(bed.At(at), concrete.Scaled(0.8), 0.25, 0.04)
	m.hazard(bed.Grown(-0.04).Rim(0.13).At(at))
	m.Solid(relief.Line(0.09, -0.4, 0, 0.6, 0).At(at), steel, 0.6, 0.09)
	motor := relief.Box(-1.25, -0.45, 1.15, 0.9, 0.18)
	m.Solid(motor.At(at), paint, 0.9, 0.4)
	m.Emboss(motor.Grown(-0.06).Striped(90, 0.11, 0.45).At(at), paint.Scaled(0.75), 0.02)
	m.Solid(relief.Line(0.19, 1, 0, 1, -1.7).At(at), paint.Scaled(0.9), 0.7, 0.19)
	housing := relief.Disc(0.7, 0, 0.58)
	m.Solid(housing.At(at), paint, 0.9, 0.3)
	m.corrode(housing.At(at), 0.47)
	m.corrode(motor.At(at), 0.52)
	m.handwheel(at.Step(0.7, 0, 20), 0.3, 1.05)
}

func (m *model) handwheel(at relief.Place, radius, top float64) {
	red := relief.Hex(0xb0402c)
	for turn := 0.0; turn < 360; turn += 72 {
		m.Solid(relief.Line(0.025, 0, 0, radius-0.03, 0).At(at.Spoke(turn, 0)), red.Scaled(0.85), top, 0.025)
	}
	m.Solid(relief.Disc(at.X, at.Y, radius).Rim(0.08), red, top+0.02, 0.04)
	m.Solid(relief.Disc(at.X, at.Y, 0.06), steel, top+0.03, 0.04)
}

// corrode eats into paint with rust, the more the lower its resistance, from 0 to 1.
func (m *model) corrode(s relief.Shape, resistance float64) {
	m.Each(s, func(p relief.Spot) {
		pits := relief.Clouds(p.X*12, p.Y*12)
		eaten := relief.Ramp(resistance-0.04, resistance+0.06, 0.7*relief.Clouds(p.X*1.4+5, p.Y*1.4)+0.3*pits)
		m.Coat(p, corroded.Scaled(0.65+0.7*pits), 0.9*eaten)
	})
}

func (m *model) roofSheet(at relief.Place) {
	sheet, base := relief.Box(-0.9, -0.55, 1.8, 1.1, 0).At(at).Ragged(0.04, 0.3), max(m.Level(at.X, at.Y), m.Level(at.X-0.85, at.Y))
	m.Heap(sheet, func(p relief.Spot) (relief.Colour, float64) {
		along, across := at.Sees(p.X, p.Y)
		return steel.Scaled(1.2), base + 0.14 + 0.05*along + 0.022*math.Sin(across*36)
	})
	m.corrode(sheet, 0.47)
}

// waterTank has a roof of plates, of which those ahead have fallen into the dregs.
func (m *model) waterTank(at relief.Place, radius float64) {
	const top = 2
	paint, wall := relief.Hex(0xb4bcb4), relief.Disc(at.X, at.Y, radius)
	m.Solid(wall.Grown(0.3), concrete, 0.3, 0.05)
	m.Solid(wall, paint.Scaled(0.85), top, 0.06)
	m.Each(wall.Grown(-0.16), func(p relief.Spot) {
		m.Height[p.Index] = relief.Lerp(m.Height[p.Index], 1.3, p.Cover)
		m.Coat(p, salt.Toward(relief.Hex(0x2c7478), relief.Ramp(0.05, 0.45, p.Depth+0.5*(relief.Clouds(p.X*2, p.Y*2)-0.5))), 1)
	})
	for turn := 0.0; turn < 360; turn += 24 {
		rib := at.Spoke(turn+12, 0)
		plate, tone := relief.Sector(0.3, radius-0.1, 11.7).At(at.Spoke(turn, 0)), paint.Scaled(m.Between(0.88, 1.08))
		if turn <= 48 || turn >= 336 {
			plate = plate.Within(relief.Disc(at.X, at.Y, m.Between(0.6, 1.5)).Ragged(0.25, 0.4))
		}
		m.Heap(plate, func(p relief.Spot) (relief.Colour, float64) {
			return tone, top + 0.2*(radius-math.Hypot(p.X-at.X, p.Y-at.Y))
		})
		m.corrode(plate, m.Between(0.44, 0.58))
		m.Heap(relief.Line(0.04, 0.3, 0, radius-0.1, 0).At(rib), func(p relief.Spot) (relief.Colour, float64) {
			return corroded.Scaled(0.7), top + 0.02 + p.Depth + 0.2*(radius-math.Hypot(p.X-at.X, p.Y-at.Y))
		})
	}
	m.corrode(wall.Rim(0.16), 0.42)
	m.Solid(relief.Disc(at.X, at.Y, 0.45), gunmetal.Scaled(1.3), top+0.75, 0.08)
	m.fan(at, 0.36)
}

// runMains draws the pipe that feeds the pumps, burst above the pool, and the one to the tank.
func (m *model) runMains() {
	main := relief.Hex(0x6f7c80)
	for _, run := range [][]float64{{-1, 4.6, 2.6, 4.6}, {4.2, 4.6, 7.7, 4.6}, {19.3, 2.6, 22.3, 2.6}, {2.9, 5.2, 3.7, 6.2}} {
		m.pipe(main, 0.24, run...)
		m.corrode(relief.Line(0.24, run...), 0.48)
	}
	m.handwheel(relief.At(6.6, 4.6, 0), 0.36, 0.9)
	m.handwheel(relief.At(20.6, 2.6, 30), 0.36, 0.9)
}
