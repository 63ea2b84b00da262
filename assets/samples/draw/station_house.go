package main

import "tablelight/assets/relief"

var (
	waitingRoom  = relief.Box(9.3, 1.7, 8.2, 5, 0)
	ticketOffice = relief.Box(17.8, 1.7, 3.9, 5, 0)
)

func (m *model) fitWaitingRoom() {
	m.Solid(stationHouse, relief.Hex(0x4a4038), floorLevel-0.01, 0.01)
	for column := range 17 {
		for row := range 10 {
			tile, c := relief.Box(9.3+0.5*float64(column), 1.7+0.5*float64(row), 0.5, 0.5, 0.02), relief.Hex(0xb0a48c)
			if (column+row)%2 == 1 {
				c = relief.Hex(0x8f6a54)
			}
			m.Emboss(tile.Grown(-0.008).Within(waitingRoom), c.Scaled(m.Between(0.94, 1.05)), 0.01)
		}
	}
	m.bench(relief.At(9.75, 4.3, -90), 2.6)
	m.bench(relief.At(11.9, 6.25, 180), 2.6)
	m.bench(relief.At(12.3, 3.75, 180), 2)
	m.bench(relief.At(12.3, 4.65, 0), 2)
	m.machine(relief.Box(11.2, 1.75, 1.1, 0.75, 0.05), relief.Hex(0xa5352f), tubeLight)
	m.machine(relief.Box(12.45, 1.75, 0.8, 0.6, 0.05), stationInk, cyanLight)
	m.planter(relief.Box(9.45, 1.85, 0.7, 0.7, 0.3))
	m.bin(16.95, 6.2)
	for _, y := range []float64{1.8, 5.95} {
		m.Emboss(relief.Box(14.35, y, 1.5, 0.65, 0.04), relief.Hex(0x3a3632), 0.012)
	}
	paper := relief.Box(-0.2, -0.14, 0.4, 0.28, 0.01)
	m.Emboss(paper.At(relief.At(12.7, 4.68, 14)), chalk, 0.01)
	m.Paint(paper.Grown(-0.04).Striped(90, 0.045, 0.4).At(relief.At(12.7, 4.68, 14)), relief.Soot, 0.5)
	for _, x := range []float64{11.4, 15.4} {
		m.Shine(waitingRoom, x, 4.2, 5.5, lampLight.Scaled(0.7))
	}
}

// machine sells something from a lit front, on its lower side.
func (m *model) machine(body relief.Shape, c, light relief.Colour) {
	m.Solid(body, c, floorLevel+0.9, 0.05)
	m.Emboss(body.Grown(-0.16).Striped(0, 0.09, 0.45), c.Scaled(0.7), -0.01)
	m.Glow(relief.Line(0.03, body.Left+0.12, body.Bottom, body.Right-0.12, body.Bottom), light)
	m.Shine(waitingRoom, (body.Left+body.Right)/2, body.Bottom+0.3, 1.6, light.Scaled(0.45))
}

func (m *model) fitTicketOffice() {
	for x := ticketOffice.Left; x < ticketOffice.Right; x += 0.26 {
		for y := ticketOffice.Top - m.Between(0, 1.8); y < ticketOffice.Bottom; y += 1.8 {
			m.Emboss(relief.Box(x, y, 0.26, 1.8, 0.01).Grown(-0.006).Within(ticketOffice), relief.Timber.Scaled(m.Between(0.95, 1.25)), 0.01)
		}
	}
	desk := floorLevel + 0.45
	m.Solid(relief.Box(17.05, 2.4, 1.55, 2.2, 0.06), relief.Hex(0xa88a5e), desk, 0.04)
	m.Solid(relief.Box(18.05, 2.6, 0.1, 0.6, 0.02), relief.Soot, desk+0.25, 0.02)
	m.Glow(relief.Line(0.018, 18.17, 2.66, 18.17, 3.14), cyanLight)
	m.Emboss(relief.Box(18.3, 2.66, 0.2, 0.5, 0.02).Striped(0, 0.06, 0.7).Striped(90, 0.06, 0.7), gunmetal, 0.015)
	m.Emboss(relief.Box(18.1, 3.7, 0.3, 0.42, 0.01), chalk, 0.01)
	m.Emboss(relief.Disc(18.35, 4.35, 0.08).Rim(0.03), chalk, 0.05)
	m.Shine(ticketOffice, 18.6, 2.9, 1.7, cyanLight.Scaled(0.35))
	m.Solid(relief.Disc(19.2, 3.2, 0.27), stationInk, floorLevel+0.3, 0.1)
	m.Solid(relief.Sector(0.24, 0.36, 60).At(relief.At(19.2, 3.2, 10)), gunmetal, floorLevel+0.5, 0.05)
	for y := 1.8; y < 3.9; y += 0.72 {
		m.Solid(relief.Box(21.05, y, 0.6, 0.68, 0.03), steel, floorLevel+0.8, 0.03)
		m.Emboss(relief.Box(21.05, y+0.22, 0.06, 0.24, 0.01), relief.Iron, 0.01)
	}
	// Lost property.
	m.suitcase(relief.At(21.2, 6.25, 4), olive)
	m.suitcase(relief.At(21.3, 5.5, 80), rust)
	m.suitcase(relief.At(20.35, 6.3, -12), stationInk)
	m.Shine(ticketOffice, 19.7, 4, 4.6, lampLight.Scaled(0.8))
}

func (m *model) raiseStationWalls() {
	const top = floorLevel + 1.1
	walls := stationHouse.Without(waitingRoom).Without(ticketOffice).
		Without(relief.Box(14.3, 1, 1.6, 7, 0)).Without(relief.Box(17.3, 5.2, 0.7, 1.1, 0)).Without(relief.Box(17.3, 2.6, 0.7, 1.8, 0))
	m.Solid(walls, relief.Hex(0x8a4f3c), top, 0.03)
	m.Each(walls, func(p relief.Spot) {
		row := float64(int(p.Y / 0.15))
		along := p.X/0.36 + row/2
		brick := float64(int(along))
		joint := max(1-relief.Ramp(0.03, 0.09, along-brick), 1-relief.Ramp(0.06, 0.2, p.Y/0.15-row))
		m.Coat(p, relief.Hex(0x9a5840).Scaled(0.8+0.4*relief.Scatter(brick, row)).Toward(cement, 0.7*joint), 1)
	})
	for _, y := range []float64{1.4, 6.7} {
		m.Solid(relief.Box(14.3, y, 1.6, 0.3, 0.02), cement, floorLevel+0.03, 0.02)
		for _, x := range []float64{10.2, 12.3, 18.6, 20.2} {
			if y > 2 || x > 15 {
				m.Solid(relief.Box(x, y, 1.1, 0.3, 0.01), chalk, top-0.25, 0.02)
				m.Glow(relief.Box(x+0.06, y+0.11, 0.98, 0.08, 0), lampLight.Scaled(0.8))
			}
		}
	}
	m.Glow(relief.Line(0.02, 17.65, 2.62, 17.65, 4.38), tubeLight.Scaled(0.45))
	for _, door := range []relief.Place{{X: 14.33, Y: 7, Degrees: 105}, {X: 15.87, Y: 7, Degrees: 72}, {X: 17.8, Y: 6.27, Degrees: -20}} {
		m.Solid(relief.Box(0, -0.04, 0.8, 0.08, 0.02).At(door), stationInk.Scaled(1.3), floorLevel+0.7, 0.03)
	}
	m.Shine(relief.Polygon(14.3, 6.9, 15.9, 6.9, 18, 13, 12.2, 13), 15.1, 7, 6, lampLight.Scaled(0.5))
	m.Shine(outdoors, 12, 8, 5, lampLight.Scaled(0.4))
	m.Shine(outdoors, 15.1, 0.9, 3, lampLight.Scaled(0.8))
}
