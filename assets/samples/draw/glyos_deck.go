package main

import (
	"image"
	"math"
)

var (
	bay         = octagon(3, 1, 20, 18, 1)
	controlRoom = octagon(24, 1, 5, 5, 0.5)
	coreRoom    = octagon(24, 7, 5, 8, 0.5)
	pumpRoom    = octagon(24, 16, 5, 3, 0.5)
)

// layDeck covers the floor with plates of whole inches.
func (m *model) layDeck() {
	m.paint(wholeMap, hex(0x30353e), 1)
	var laid []image.Rectangle
	sizes := []image.Point{{2, 2}, {2, 2}, {3, 2}, {2, 3}, {3, 2}, {2, 1}, {1, 2}, {4, 2}}
	for _, floor := range []image.Rectangle{image.Rect(3, 1, 23, 19), image.Rect(24, 1, 29, 19)} {
		for y := floor.Min.Y; y < floor.Max.Y; y++ {
			for x := floor.Min.X; x < floor.Max.X; x++ {
				plate := image.Rectangle{Max: sizes[m.random.IntN(len(sizes))]}.Add(image.Pt(x, y)).Intersect(floor)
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
	metal := hex(0x4d5562).toward(hex(0x55585c), m.between(0, 0.9)).scaled(m.between(0.86, 1.1))
	plate := box(x, y, width, height, 0.05).grown(-0.01)
	m.emboss(plate, metal, 0.02)
	switch kind := m.random.Float64(); {
	case width*height == 1 || (width*height == 2 && kind < 0.3):
		m.emboss(plate.grown(-0.22), metal.scaled(0.92), -0.008)
		m.emboss(plate.grown(-0.28).striped(90, 0.125, 0.4), metal.scaled(0.66), -0.008)
	case kind < 0.25:
		m.emboss(plate.grown(-0.2).striped(45, 0.177, 0.55).striped(-45, 0.177, 0.2), metal.scaled(1.12), 0.007)
	case kind < 0.5:
		m.emboss(octagon(x+0.22, y+0.22, width-0.44, height-0.44, 0.16), metal.scaled(0.93), -0.012)
	}
	for _, boltX := range []float64{x + 0.13, x + width - 0.13} {
		for _, boltY := range []float64{y + 0.13, y + height - 0.13} {
			m.emboss(disc(boltX, boltY, 0.036), metal.scaled(1.18), 0.02)
		}
	}
}

func (m *model) markDeck() {
	m.landingPad(place{x: 6.6, y: 10})
	m.trench(9, 4, 13, 1)
	m.trench(9, 16, 7, 1)
	m.cargoLift(17, 16, 4, 2.6)

	for _, y := range []float64{8.5, 13.5} {
		m.stencil(line(0.04, 11, y, 20.4, y, 21.4, lerp(y, 11, 0.4), 22.3, lerp(y, 11, 0.4)), chalk, 0.24)
	}
	chevron := polygon(0, -0.6, 0.35, -0.6, 0.85, 0, 0.35, 0.6, 0, 0.6, 0.5, 0)
	for i := range 3 {
		m.stencil(chevron.at(place{x: 19.2 + 0.7*float64(i), y: 11}), chalk, 0.18)
	}
	m.stencil(disc(15, 11, 1.9).rim(0.1), chalk, 0.15)
	m.stencil(lettering("B7", 2.1).at(place{x: 15, y: 11}), chalk, 0.15)
	m.stencil(lettering("KEEP CLEAR", 0.42).at(place{6, 14.3, 0}), chalk, 0.4)
	m.stencil(lettering("CARGO", 0.42).at(place{12, 5.45, 0}), chalk, 0.3)
	m.hazard(box(22.45, 9.6, 0.5, 2.8, 0))
}

func (m *model) landingPad(at place) {
	pad := octagon(-3.4, -3.7, 6.8, 7.4, 1.9).at(at)
	m.solid(pad, gunmetal, 0.06, 0.04)
	// Stripes at 45 degrees would run along two of the sides, so these radiate.
	band := pad.grown(-0.08).rim(0.24)
	m.paint(band, soot, 0.75)
	for turn := 0.0; turn < 360; turn += 7.5 {
		m.stencil(polygon(3, -0.1, 4, -0.13, 4, 0.13, 3, 0.1).at(place{at.x, at.y, turn}).within(band), ochre, 0.9)
	}
	m.emboss(pad.grown(-0.4), hex(0x3a414c), -0.02)
	for turn := 0.0; turn < 180; turn += 45 {
		m.emboss(line(0.012, -4, 0, 4, 0).at(place{at.x, at.y, turn}).within(pad.grown(-0.42)), iron, -0.008)
	}
	m.stencil(disc(0, 0, 2.75).rim(0.12).at(at), chalk, 0.5)
	m.stencil(disc(0, 0, 2.5).rim(0.03).at(at), chalk, 0.35)
	for turn := 22.5; turn < 360; turn += 45 {
		sin, cos := math.Sincos(turn * math.Pi / 180)
		x, y := at.x+2.98*cos, at.y+3.18*sin
		m.emboss(disc(x, y, 0.12), soot, 0.02)
		m.glow(disc(x, y, 0.065), cyanLight)
		m.shine(bay, x, y, 1, cyanLight.scaled(0.7))
	}
}

// trench is a grating over lit pipes.
func (m *model) trench(x, y, width, height float64) {
	frame := box(x, y, width, height, 0.04)
	pit := frame.grown(-0.12)
	m.solid(frame, gunmetal, 0.04, 0.02)
	m.solid(pit, soot, -0.12, 0.01)
	pit.each(func(p spot) {
		m.glowing[p.index] = hex(0x14545c).scaled(p.cover * ramp(0.3, 0.8, clouds(p.x*0.6, y)))
	})
	m.solid(line(0.11, x, y+0.36, x+width, y+0.36).within(pit), rust, -0.02, 0.1)
	m.solid(line(0.06, x, y+0.68, x+width, y+0.68).within(pit), steel, -0.05, 0.06)
	m.solid(pit.striped(0, 0.125, 0.36), hex(0x4f5763), 0.02, 0.01)
	m.solid(pit.striped(0, 1, 0.12), gunmetal, 0.04, 0.02)
}

func (m *model) cargoLift(x, y, width, height float64) {
	lift := octagon(x, y, width, height, 0.3)
	m.solid(lift, gunmetal, 0.05, 0.03)
	m.hazard(lift.grown(-0.04).rim(0.2))
	m.emboss(lift.grown(-0.27), soot, -0.04)
	m.emboss(lift.grown(-0.32), hex(0x4a525d), 0.03)
	m.emboss(lift.grown(-0.45).striped(90, 0.2, 0.3), hex(0x3e4550), -0.008)
}

// soilDeck adds grime along the walls, oil, wheel tracks and scratches.
func (m *model) soilDeck() {
	wholeMap.each(func(p spot) {
		corners := 1 - ramp(0, 3, bay.depth(p.x, p.y))
		m.coat(p, hex(0x1f1d1c), (0.32+0.3*corners)*ramp(0.42, 0.8, clouds(p.x*0.55, p.y*0.55)))
	})
	for _, stain := range [][3]float64{{9.6, 9.5, 1.3}, {9.6, 10.6, 1.2}, {7.7, 16.1, 1.1}, {14.4, 14.7, 0.7}, {18.2, 6.4, 0.8}, {21, 15, 0.9}} {
		disc(stain[0], stain[1], stain[2]).each(func(p spot) {
			m.coat(p, soot, 0.4*ramp(0.1, 0.36, p.depth/stain[2]*clouds(p.x*2.4, p.y*2.4)))
		})
	}
	for _, apart := range []float64{0, 0.7} {
		m.stencil(curve(0.07, 18.6+apart, 16, 18.6+apart, 13-apart/2, 13+apart/2, 9-apart, 12.6+apart, 5.1), soot, 0.13)
	}
	for range 700 {
		scratch := line(m.between(0.003, 0.007), 0, 0, m.between(0.08, 0.55), 0)
		m.paint(scratch.at(place{m.between(3, 29), m.between(1, 19), m.between(0, 180)}), chalk, m.between(0.03, 0.13))
	}
}
