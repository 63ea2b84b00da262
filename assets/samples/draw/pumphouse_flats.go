package main

import (
	"math"

	"tablelight/assets/relief"
)

func (m *model) markForecourt() {
	for _, oil := range []relief.Shape{relief.Disc(12.6, 11.6, 0.7), relief.Disc(17, 8, 0.5), relief.Disc(19.6, 12, 0.9)} {
		m.Each(oil.Ragged(0.5, 0.7), func(p relief.Spot) { m.Tint(p, relief.RGB(0.55, 0.52, 0.5), 0.8*relief.Ramp(0, 0.6, p.Depth)) })
	}
	m.Stencil(lettering("NO WAITING", 0.9).At(relief.At(15, 12.9, 0)), ochre.Scaled(1.15), 0.75)
	m.Stencil(relief.Box(10.4, 7, 9.2, 5, 0.3).Rim(0.12).Striped(45, 1, 0.6), ochre.Scaled(1.15), 0.7)
	drain := relief.Disc(14.4, 10.2, 0.42)
	m.Emboss(drain, corroded.Scaled(0.8), 0.015)
	m.Emboss(drain.Grown(-0.09).Striped(30, 0.12, 0.5), relief.Soot, -0.03)
}

// layHighway lays asphalt that has split into plates, of which the verges have lost many.
func (m *model) layHighway() {
	road := relief.Box(-17, -2.4, 34, 4.8, 0).At(highway)
	m.Solid(road, asphalt, 0.09, 0.03)
	m.Stencil(relief.Line(0.07, -17, 0, 17, 0).Striped(0, 2.2, 0.55).At(highway), ochre.Scaled(1.2), 0.9)
	m.Stencil(relief.Line(0.05, -17, 2, 17, 2).Mirrored().At(highway), chalk, 0.75)
	m.Each(road, func(p relief.Spot) {
		x, y := relief.Wander(p.X, p.Y, 0.14, 0.5)
		plate := relief.Shards(x*1.5, y*1.5)
		middleX, middleY := x-plate.X/1.5, y-plate.Y/1.5
		decay := relief.Clouds(middleX*0.4+7, middleY*0.4) + 0.3*(1-relief.Ramp(0, 0.9, road.Depth(middleX, middleY)))
		split := (1 - relief.Ramp(0.004, 0.035, plate.Edge)) * relief.Ramp(0.38, 0.55, decay)
		_, aside := highway.Sees(p.X, p.Y)
		worn := 0.07 * math.Cos(aside*2*math.Pi/1.1)
		m.Tint(p, relief.Grey(0.88+0.2*plate.Lot*decay+worn+0.25*(relief.Clouds(p.X*25, p.Y*25)-0.4)-0.5*split), 1)
		if m.Height[p.Index] -= 0.025 * split; decay > 0.7 {
			m.Height[p.Index] -= 0.13 * p.Cover
			m.Coat(p, silt.Scaled(0.6), 1)
		}
	})
}

// crustSalt covers the flat in plates with raised seams, and lets it drift over what was built.
func (m *model) crustSalt() {
	swept := []relief.Shape{relief.Box(8.2, 1.4, 13.4, 13.6, 2), relief.Box(-17, -2.3, 34, 4.6, 0).At(highway)}
	m.Each(wholeMap, func(p relief.Spot) {
		patches, grain := relief.Clouds(p.X*0.4+3, p.Y*0.4), relief.Clouds(p.X*16, p.Y*16)
		bare := relief.Ramp(-1.2, 1, max(swept[0].Depth(p.X, p.Y), swept[1].Depth(p.X, p.Y))+3.4*(patches-0.5))
		x, y := relief.Wander(p.X, p.Y, 0.13, 0.55)
		plate := relief.Shards(x*0.95, y*0.95)
		crusted := relief.Ramp(0.32, 0.52, relief.Clouds(p.X*0.22+11, p.Y*0.3)) * (1 - bare)
		seam := (1 - relief.Ramp(0, 0.05+0.05*grain, plate.Edge)) * crusted
		split := (1 - relief.Ramp(0, 0.04, relief.Shards(x*3.1, y*3.1).Edge)) * (1 - crusted) * (1 - bare)
		top := relief.Lerp(0.1+0.1*patches, -0.02, bare) + 0.035*seam - 0.012*split + 0.01*grain

		c := silt.Toward(salt, 0.25+0.55*crusted+0.14*crusted*(plate.Lot-0.5)).Toward(relief.Hex(0xf4f0e6), 0.8*seam).Scaled(0.95 + 0.1*grain - 0.2*split)
		above := top - m.Height[p.Index]
		streak := relief.Ramp(0.45, 0.8, relief.Clouds(p.X*0.5-p.Y*0.3, p.Y*2.4+p.X*0.8)) * (0.3 + 0.6*grain)
		m.Coat(p, c, max(0.6*streak, 0.25*relief.Ramp(-0.12, 0, above)+0.75*relief.Ramp(-0.03, 0.015, above+0.05*(grain-0.5))))
		m.Height[p.Index] = max(m.Height[p.Index], top)
	})
}

// brinePool is what has leaked from the main, within rings of salt.
func (m *model) brinePool(at relief.Place) {
	const shore = 1.1
	m.Each(relief.Box(-2.4, -1.4, 4.8, 2.8, 1.4).At(at).Ragged(0.8, 1.5).Grown(shore), func(p relief.Spot) {
		inside := p.Depth - shore
		rings := 0.5 + 0.5*math.Sin(inside*19+4*relief.Clouds(p.X*2, p.Y*2))
		damp, wet := relief.Ramp(-shore, -0.5, inside), relief.Ramp(-0.03, 0.05, inside)
		m.Coat(p, relief.Hex(0xc79a7c).Toward(relief.Hex(0xf6f0e4), relief.Ramp(-0.75, -0.2, inside)).Scaled(0.93+0.07*rings), 0.9*damp)
		m.Height[p.Index] = relief.Lerp(relief.Lerp(m.Height[p.Index], 0.12+0.012*rings, damp), 0.02, wet)
		m.Coat(p, relief.Hex(0x9fd4c4).Toward(relief.Hex(0x2c8088), relief.Ramp(0, 1.3, inside+0.9*(relief.Clouds(p.X*1.5, p.Y*1.5)-0.5))), wet)
	})
}

func (m *model) strewWastes() {
	m.strew(900, func(at relief.Place) {
		if m.Level(at.X, at.Y) > 0.1 && m.Random.Float64() < relief.Ramp(0.45, 0.7, relief.Clouds(at.X*0.5, at.Y*0.5+6))+0.06 {
			m.Rock(at, 0.035+0.12*math.Pow(m.Random.Float64(), 5), silt.Scaled(0.85))
		}
	})
	m.strew(260, func(at relief.Place) {
		if m.Level(at.X, at.Y) > 0.12 && relief.Clouds(at.X*0.35+20, at.Y*0.35) > 0.52 {
			m.tuft(at, 22, m.Between(0.2, 0.45), 0.12, relief.Hex(0x8a7c48))
		}
	})
	for _, r := range [][3]float64{{1.4, 1.2, 0.75}, {4.2, 0.4, 0.45}, {28.6, 18.9, 0.8}, {24.4, 19.4, 0.45}} {
		m.Outcrop(relief.At(r[0], r[1], m.Between(0, 360)), r[2], silt.Scaled(0.9))
	}
}
