package main

import "tablelight/assets/relief"

var (
	basalt    = relief.Hex(0x686278)
	rustSand  = relief.Hex(0xa66e4e)
	redstone  = relief.Hex(0x7c545a)
	relicGlow = relief.Hex(0x7fe0ff)
	toxicGlow = relief.Hex(0x8cf03c)

	relic      = relief.Place{X: 23, Y: 9}
	relicFloor = relief.Disc(relic.X, relic.Y, 4.75)
)

// drawReliquary draws a dig in an alien desert: a camp on the left, and a
// shrine half cleared of sand on the right.
func (m *model) drawReliquary() {
	m.Solid(wholeMap, relief.Hex(0x2a2230), shrineFloor-0.08, 0.01)
	m.paveNave()
	m.inlayPlatform()
	m.raiseApse()
	m.Crack(wholeMap)
	m.driftSand()
	m.pressTracks()
	m.raiseCrags()
	m.toxicPool(relief.At(15, 16.8, -6))
	m.breakPillars()
	m.strewStones()
	m.enshrineRelic()
	m.markDig()
	m.pitchCamp()
	m.parkCrawler(relief.At(3.7, 9.4, -80))
	m.weather()
	m.vignette(relief.RGB(0.7, 0.68, 0.82))
}
