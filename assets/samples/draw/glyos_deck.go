package main

import (
	"image"
	"math"

	"tablelight/assets/relief"
)

var (
	bay         = relief.Octagon(3, 1, 20, 18, 1)
	controlRoom = relief.Octagon(24, 1, 5, 5, 0.5)
	coreRoom    = relief.Octagon(24, 7, 5, 8, 0.5)
	pumpRoom    = relief.Octagon(24, 16, 5, 3, 0.5)
)

// layDeck covers the floor with plates of whole inches.
func (m *model) layDeck() {
	m.Paint(wholeMap, relief.Hex(0x30353e), 1)
	var laid []image.Rectangle
	sizes := []image.Point{{2, 2}, {2, 2}, {3, 2}, {2, 3}, {3, 2}, {2, 1}, {1, 2}, {4, 2}}
	for _, floor := range []image.Rectangle{image.Rect(3, 1, 23, 19), image.Rect(24, 1, 29, 19)} {
		for y := floor.Min.Y; y < floor.Max.Y; y++ {
			for x := floor.Min.X; x < floor.Max.X; x++ {
				plate := image.Rectangle{Max: sizes[m.Random.IntN(len(sizes))]}.Add(image.Pt(x, y)).Intersect(floor)
				for _, other := range laid {
					if other.Overlaps(plate) {
						plate.Max.X = max(other.Min.X, x)
					}
				}
				if !plate.Empty() {
					laid = append(laid, plate)
					m.plate(float64(x), float64(y), float64(plate.Dx()), float64(plate.Dy()))
				}
			}
		}
	}
}

func (m *model) plate(x, y, width, height float64) {
	metal := relief.Hex(0x4d5562).Toward(relief.Hex(0x55585c), m.Between(0, 0.9)).Scaled(m.Between(0.86, 1.1))
	plate := relief.Box(x, y, width, height, 0.05).Grown(-0.01)
	m.Emboss(plate, metal, 0.02)
	switch kind := m.Random.Float64(); {
	case width*height == 1 || (width*height == 2 && kind < 0.3):
		m.Emboss(plate.Grown(-0.22), metal.Scaled(0.92), -0.008)
		m.Emboss(plate.Grown(-0.28).Striped(90, 0.125, 0.4), metal.Scaled(0.66), -0.008)
	case kind < 0.25:
		m.Emboss(plate.Grown(-0.2).Striped(45, 0.177, 0.55).Striped(-45, 0.177, 0.2), metal.Scaled(1.12), 0.007)
	case kind < 0.5:
		m.Emboss(relief.Octagon(x+0.22, y+0.22, width-0.44, height-0.44, 0.16), metal.Scaled(0.93), -0.012)
	}
	for _, boltX := range []float64{x + 0.13, x + width - 0.13} {
		for _, boltY := range []float64{y + 0.13, y + height - 0.13} {
			m.Emboss(relief.Disc(boltX, boltY, 0.036), metal.Scaled(1.18), 0.02)
		}
	}
}

func (m *model) markDeck() {
	m.landingPad(relief.Place{X: 6.6, Y: 10})
	m.trench(9, 4, 13, 1)
	m.trench(9, 16, 7, 1)
	m.cargoLift(17, 16, 4, 2.6)

	for _, y := range []float64{8.5, 13.5} {
		m.Stencil(relief.Line(0.04, 11, y, 20.4, y, 21.4, relief.Lerp(y, 11, 0.4), 22.3, relief.Lerp(y, 11, 0.4)), chalk, 0.24)
	}
	chevron := relief.Polygon(0, -0.6, 0.35, -0.6, 0.85, 0, 0.35, 0.6, 0, 0.6, 0.5, 0)
	for i := range 3 {
		m.Stencil(chevron.At(relief.Place{X: 19.2 + 0.7*float64(i), Y: 11}), chalk, 0.18)
	}
	m.Stencil(relief.Disc(15, 11, 1.9).Rim(0.1), chalk, 0.15)
	m.Stencil(lettering("B7", 2.1).At(relief.Place{X: 15, Y: 11}), chalk, 0.15)
	m.Stencil(lettering("KEEP CLEAR", 0.42).At(relief.At(6, 14.3, 0)), chalk, 0.4)
	m.Stencil(lettering("CARGO", 0.42).At(relief.At(12, 5.45, 0)), chalk, 0.3)
	m.hazard(relief.Box(22.45, 9.6, 0.5, 2.8, 0))
}

func (m *model) landingPad(at relief.Place) {
	pad := relief.Octagon(-3.4, -3.7, 6.8, 7.4, 1.9).At(at)
	m.Solid(pad, gunmetal, 0.06, 0.04)
	// Stripes at 45 degrees would run along two of the sides, so these radiate.
	band := pad.Grown(-0.08).Rim(0.24)
	m.Paint(band, relief.Soot, 0.75)
	for turn := 0.0; turn < 360; turn += 7.5 {
		m.Stencil(relief.Polygon(3, -0.1, 4, -0.13, 4, 0.13, 3, 0.1).At(relief.At(at.X, at.Y, turn)).Within(band), ochre, 0.9)
	}
	m.Emboss(pad.Grown(-0.4), relief.Hex(0x3a414c), -0.02)
	for turn := 0.0; turn < 180; turn += 45 {
		m.Emboss(relief.Line(0.012, -4, 0, 4, 0).At(relief.At(at.X, at.Y, turn)).Within(pad.Grown(-0.42)), relief.Iron, -0.008)
	}
	m.Stencil(relief.Disc(0, 0, 2.75).Rim(0.12).At(at), chalk, 0.5)
	m.Stencil(relief.Disc(0, 0, 2.5).Rim(0.03).At(at), chalk, 0.35)
	for turn := 22.5; turn < 360; turn += 45 {
		sin, cos := math.Sincos(turn * math.Pi / 180)
		x, y := at.X+2.98*cos, at.Y+3.18*sin
		m.Emboss(relief.Disc(x, y, 0.12), relief.Soot, 0.02)
		m.Glow(relief.Disc(x, y, 0.065), cyanLight)
		m.Shine(bay, x, y, 1, cyanLight.Scaled(0.7))
	}
}

// trench is a grating over lit pipes.
func (m *model) trench(x, y, width, height float64) {
	frame := relief.Box(x, y, width, height, 0.04)
	pit := frame.Grown(-0.12)
	m.Solid(frame, gunmetal, 0.04, 0.02)
	m.Solid(pit, relief.Soot, -0.12, 0.01)
	m.Each(pit, func(p relief.Spot) {
		m.Glowing[p.Index] = relief.Hex(0x14545c).Scaled(p.Cover * relief.Ramp(0.3, 0.8, relief.Clouds(p.X*0.6, y)))
	})
	m.Solid(relief.Line(0.11, x, y+0.36, x+width, y+0.36).Within(pit), rust, -0.02, 0.1)
	m.Solid(relief.Line(0.06, x, y+0.68, x+width, y+0.68).Within(pit), steel, -0.05, 0.06)
	m.Solid(pit.Striped(0, 0.125, 0.36), relief.Hex(0x4f5763), 0.02, 0.01)
	m.Solid(pit.Striped(0, 1, 0.12), gunmetal, 0.04, 0.02)
}

func (m *model) cargoLift(x, y, width, height float64) {
	lift := relief.Octagon(x, y, width, height, 0.3)
	m.Solid(lift, gunmetal, 0.05, 0.03)
	m.hazard(lift.Grown(-0.04).Rim(0.2))
	m.Emboss(lift.Grown(-0.27), relief.Soot, -0.04)
	m.Emboss(lift.Grown(-0.32), relief.Hex(0x4a525d), 0.03)
	m.Emboss(lift.Grown(-0.45).Striped(90, 0.2, 0.3), relief.Hex(0x3e4550), -0.008)
}

// soilDeck adds grime along the walls, oil, wheel tracks and scratches.
func (m *model) soilDeck() {
	m.Each(wholeMap, func(p relief.Spot) {
		corners := 1 - relief.Ramp(0, 3, bay.Depth(p.X, p.Y))
		m.Coat(p, relief.Hex(0x1f1d1c), (0.32+0.3*corners)*relief.Ramp(0.42, 0.8, relief.Clouds(p.X*0.55, p.Y*0.55)))
	})
	for _, stain := range [][3]float64{{9.6, 9.5, 1.3}, {9.6, 10.6, 1.2}, {7.7, 16.1, 1.1}, {14.4, 14.7, 0.7}, {18.2, 6.4, 0.8}, {21, 15, 0.9}} {
		m.Each(relief.Disc(stain[0], stain[1], stain[2]), func(p relief.Spot) {
			m.Coat(p, relief.Soot, 0.4*relief.Ramp(0.1, 0.36, p.Depth/stain[2]*relief.Clouds(p.X*2.4, p.Y*2.4)))
		})
	}
	for _, apart := range []float64{0, 0.7} {
		m.Stencil(relief.Curve(0.07, 18.6+apart, 16, 18.6+apart, 13-apart/2, 13+apart/2, 9-apart, 12.6+apart, 5.1), relief.Soot, 0.13)
	}
	for range 700 {
		scratch := relief.Line(m.Between(0.003, 0.007), 0, 0, m.Between(0.08, 0.55), 0)
		m.Paint(scratch.At(relief.At(m.Between(3, 29), m.Between(1, 19), m.Between(0, 180))), chalk, m.Between(0.03, 0.13))
	}
}
