package main

import "tablelight/assets/relief"

// The levels of the station, and where its platform begins and ends.
const (
	floorLevel                 = 0.45
	platformBack, platformEdge = 7.0, 13.0
)

var (
	stationHouse = relief.Box(9, 1.4, 13, 5.6, 0)
	outdoors     = wholeMap.Without(stationHouse.Grown(-0.15))

	cement     = relief.Hex(0x8b8a86)
	stationInk = relief.Hex(0x24477a)
	lampLight  = relief.Hex(0xffd9a0)
	tubeLight  = relief.Hex(0xdfeaff)
)

// drawStation draws a small railway station at night, as the last train pulls in.
func (m *model) drawStation() {
	m.layVerges()
	m.layTracks()
	m.layCarPark()
	m.pavePlatform()
	m.fitWaitingRoom()
	m.fitTicketOffice()
	m.raiseStationWalls()
	m.furnishPlatform()
	m.pullIn(relief.Place{X: 22.6, Y: nearTrack})
	m.weather()
	m.plantStation()
	m.vignette(relief.RGB(0.75, 0.78, 0.88))
}

// flags covers an area with slabs, every other row shifted by half.
func (m *model) flags(area relief.Shape, width, height float64, c relief.Colour) {
	m.Solid(area, c.Scaled(0.5), floorLevel-0.012, 0.01)
	for row, y := 0, area.Top; y < area.Bottom; row, y = row+1, y+height {
		for x := area.Left - width/2*float64(row%2); x < area.Right; x += width {
			tone := c.Toward(relief.Hex(0x8c8072), m.Between(0, 0.35)).Scaled(m.Between(0.92, 1.07))
			m.Emboss(relief.Box(x, y, width, height, 0.03).Grown(-0.008).Within(area), tone, m.Between(0.008, 0.014))
		}
	}
}

func (m *model) pavePlatform() {
	platform := relief.Box(-1, platformBack, 32, platformEdge-platformBack, 0)
	m.flags(relief.Box(-1, platformBack, 32, 4.8, 0), 1, 0.6, cement.Scaled(0.86))
	studs := relief.Box(-1, 11.8, 32, 0.4, 0)
	m.flags(studs, 0.4, 0.4, relief.Hex(0x9c8a66))
	m.Emboss(studs.Grown(-0.03).Striped(0, 0.1, 0.45).Striped(90, 0.1, 0.45), relief.Hex(0xb09c72), 0.012)
	m.flags(relief.Box(-1, 12.2, 32, 0.8, 0), 1.5, 0.8, cement)
	m.Stencil(relief.Box(-1, 12.26, 32, 0.11, 0), relief.Hex(0xe0b52e), 0.95)
	m.Stencil(relief.Box(-1, 12.86, 32, 0.13, 0), chalk, 0.9)
	for _, x := range []float64{5, 15, 25} {
		m.Stencil(lettering("MIND THE STEP", 0.3).At(relief.Place{X: x, Y: 12.62}), chalk.Scaled(1.1), 0.75)
	}
	for _, x := range []float64{2.2, 12.7, 23.2} {
		m.drain(x, 11.35)
	}
	m.Crack(relief.Disc(4, 10, 1.8))
	m.Crack(relief.Disc(28.6, 10.6, 1.6))
	m.Each(platform, func(p relief.Spot) {
		m.Tint(p, relief.Grey(0.72), (1-relief.Ramp(0, 1.2, p.Y-platformBack))*0.7+0.5*relief.Ramp(0.5, 0.8, relief.Clouds(p.X*0.5, p.Y*0.7)))
	})
	for _, p := range [][3]float64{{2.9, 10.9, 1}, {25.9, 10.5, 1.2}} {
		m.puddle(p[0], p[1], p[2])
	}
}

func (m *model) drain(x, y float64) {
	m.Emboss(relief.Box(x, y, 0.7, 0.34, 0.03), gunmetal, 0.008)
	m.Emboss(relief.Box(x+0.06, y+0.06, 0.58, 0.22, 0).Striped(0, 0.09, 0.5), relief.Soot, -0.015)
}

// puddle mirrors a little of the night sky.
func (m *model) puddle(x, y, radius float64) {
	m.Each(relief.Box(x-radius, y-radius/2, 2*radius, radius, radius/2).Ragged(0.45*radius, 0.8), func(p relief.Spot) {
		m.Tint(p, relief.RGB(0.58, 0.58, 0.62), relief.Ramp(0, 0.12, p.Depth))
		m.Glowing[p.Index] = relief.Hex(0x0b111a).Scaled(relief.Ramp(0.1, 0.16, p.Depth) * (0.3 + relief.Clouds(p.X*1.5, p.Y*7)))
	})
}

func (m *model) furnishPlatform() {
	m.railing(-0.5, 5.6)
	m.railing(7.4, 9)
	m.railing(22, 30.5)
	for _, x := range []float64{2.4, 11.6, 19.6, 26.6} {
		m.bench(relief.Place{X: x, Y: 7.65}, 2)
	}
	for _, x := range []float64{4.05, 13.2, 28.3} {
		m.bin(x, 7.55)
	}
	for _, x := range []float64{0.6, 8.2, 17.4, 24.4} {
		m.lampPost(relief.At(x, 7.35, 90), 1.5)
	}
	m.planter(relief.Box(4.6, 7.2, 0.9, 0.7, 0.08))
	m.planter(relief.Box(22.3, 7.2, 1.5, 0.7, 0.08))
	m.suitcase(relief.At(20.9, 8.6, 18), relief.Hex(0x8c2f2a))
	m.suitcase(relief.At(27.2, 8.55, -70), teal)

	sign := relief.Box(24.9, 6.05, 3.6, 0.7, 0.08)
	m.Solid(sign, chalk, 1.7, 0.04)
	m.Glow(sign.Grown(-0.06), stationInk.Scaled(0.75))
	m.Glow(lettering("LITTLE MEDIAN", 0.42).At(relief.Place{X: 26.7, Y: 6.4}), relief.Grey(0.7))

	for range 260 {
		at := relief.At(m.Between(0, 30), platformBack+5*m.Between(0, 1)*m.Between(0, 1), m.Between(0, 360))
		if m.Level(at.X, at.Y) < floorLevel+0.05 {
			m.Lay(relief.Blade(m.Between(0.1, 0.17), 0.07).At(at), relief.Hex(0x9a6a2c).Toward(relief.Hex(0x6b4424), m.Random.Float64()), 0.015)
		}
	}
}

func (m *model) railing(from, to float64) {
	m.Solid(relief.Line(0.035, from, platformBack, to, platformBack), relief.Hex(0x5d7a6c), 1.05, 0.035)
	m.Solid(relief.Line(0.075, from, platformBack, to, platformBack).Striped(0, 0.8, 0.17), relief.Hex(0x5d7a6c), 1.12, 0.05)
}

// bench is sat on from the side of its positive y.
func (m *model) bench(at relief.Place, length float64) {
	for _, x := range []float64{0.1 - length/2, length/2 - 0.18} {
		m.Solid(relief.Box(x, -0.33, 0.08, 0.68, 0.03).At(at), relief.Iron, floorLevel+0.3, 0.03)
	}
	for i := range 5 {
		top := floorLevel + 0.33
		if i == 0 {
			top += 0.25
		}
		m.Solid(relief.Box(-length/2, -0.32+0.13*float64(i), length, 0.11, 0.03).At(at), relief.Hex(0x9a6b3e).Scaled(m.Between(0.85, 1.1)), top, 0.025)
	}
}

func (m *model) bin(x, y float64) {
	m.Solid(relief.Disc(x, y, 0.27), relief.Hex(0x3f5a4c), floorLevel+0.55, 0.06)
	m.Emboss(relief.Disc(x, y, 0.17), relief.Soot, -0.06)
	m.Emboss(relief.Disc(x+0.04, y-0.03, 0.07).Ragged(0.03, 0.06), chalk.Scaled(0.7), 0.03)
}

// lampPost leans its lamp ahead.
func (m *model) lampPost(at relief.Place, arm float64) {
	head := at.Step(arm, 0, 0)
	m.Solid(relief.Disc(at.X, at.Y, 0.17), gunmetal, floorLevel+0.25, 0.08)
	m.Solid(relief.Line(0.04, 0, 0, arm, 0).At(at), gunmetal.Scaled(1.2), floorLevel+0.4, 0.04)
	m.Glow(relief.Box(-0.3, -0.17, 0.6, 0.34, 0.16).At(head), lampLight)
	m.Solid(relief.Box(-0.32, -0.09, 0.52, 0.18, 0.08).At(head), gunmetal, floorLevel+0.45, 0.08)
	m.Shine(outdoors, head.X, head.Y+0.4, 6.6, lampLight.Scaled(0.82))
}

func (m *model) planter(tub relief.Shape) {
	m.Solid(tub, relief.Timber, floorLevel+0.35, 0.04)
	m.Emboss(tub.Grown(-0.07), relief.Hex(0x2c2219), -0.04)
	for x := tub.Left + 0.28; x < tub.Right-0.2; x += 0.3 {
		at := relief.Place{X: x, Y: (tub.Top + tub.Bottom) / 2}
		m.bough(at, 0.22, floorLevel+0.36, relief.Hex(0x2b4028), relief.Hex(0x6b8446))
		for range 7 {
			bloom := m.Near(at, 0.24)
			m.Lay(relief.Disc(bloom.X, bloom.Y, 0.04), relief.Hex(0xd0587a).Toward(chalk, m.Between(0, 0.6)), 0.03)
		}
	}
}

func (m *model) suitcase(at relief.Place, c relief.Colour) {
	body := relief.Box(-0.36, -0.24, 0.72, 0.48, 0.09)
	m.Solid(relief.Curve(0.022, -0.12, 0.22, -0.12, 0.36, 0.12, 0.36, 0.12, 0.22).At(at), relief.Iron, floorLevel+0.12, 0.02)
	m.Solid(body.At(at), c, floorLevel+0.22, 0.07)
	m.Emboss(body.Grown(-0.07).Striped(0, 0.14, 0.35).At(at), c.Scaled(0.85), -0.01)
}
