package main

var (
	basalt    = hex(0x686278)
	brass     = hex(0xb08d4c)
	rustSand  = hex(0xa66e4e)
	redstone  = hex(0x7c545a)
	relicGlow = hex(0x7fe0ff)
	toxicGlow = hex(0x8cf03c)

	relic      = place{x: 23, y: 9}
	relicFloor = disc(relic.x, relic.y, 4.75)
)

// drawReliquary draws a dig in an alien desert: a camp on the left, and a
// shrine half cleared of sand on the right.
func (m *model) drawReliquary() {
	m.solid(wholeMap, hex(0x2a2230), shrineFloor-0.08, 0.01)
	m.paveNave()
	m.inlayPlatform()
	m.raiseApse()
	m.crack(wholeMap)
	m.driftSand()
	m.pressTracks()
	m.raiseCrags()
	m.toxicPool(place{15, 16.8, -6})
	m.breakPillars()
	m.strewStones()
	m.enshrineRelic()
	m.markDig()
	m.pitchCamp()
	m.parkCrawler(place{3.7, 9.4, -80})
	m.weather()
	m.vignette(colour{0.7, 0.68, 0.82})
}
