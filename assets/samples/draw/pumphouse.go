package main

import "tablelight/assets/relief"

var (
	salt     = relief.Hex(0xd9d2c0)
	silt     = relief.Hex(0xa8926e)
	asphalt  = relief.Hex(0x504e52)
	concrete = relief.Hex(0x9a968a)
	brick    = relief.Hex(0x9c6448)
	corroded = relief.Hex(0x8a4c2a)
	rubber   = relief.Hex(0x26262a)

	highway = relief.At(15, 16.2, -5)
)

// drawPumphouse draws a ruined pumping station beside a road across a salt
// flat. Its forecourt, in the middle, stays open.
func (m *model) drawPumphouse() {
	m.Solid(wholeMap, silt.Scaled(0.55), -0.06, 0.01)
	m.pave(relief.At(15, 10, 0), 14, 8, 7, 4, concrete, 0.04)
	m.markForecourt()
	m.layHighway()
	m.floorPumphouse()
	m.Crack(wholeMap)
	m.crustSalt()
	m.brinePool(relief.At(3.2, 9.6, 70))
	m.strewWastes()
	m.raisePumphouse()
	m.waterTank(relief.At(25, 4.4, 150), 3)
	m.runMains()
	m.wreck(relief.At(4.8, 16.2, 14), relief.Hex(0x4f8a8c))
	m.wreck(relief.At(16.6, 18, 152), relief.Hex(0xb8a04c))
	m.wreck(relief.At(27, 10.6, -62), relief.Hex(0xa04838))
	m.manToll()
	m.weather()
	m.vignette(relief.RGB(0.78, 0.74, 0.7))
}
