package dungeon

import (
	"math"

	"tablelight/assets/relief"
	"tablelight/rules"
)

// Things of wood and cloth. Each is drawn about its middle, with its back to the left.

var (
	oak   = relief.Hex(0x94693e)
	linen = relief.Hex(0xd0c4a4)
	gold  = relief.Hex(0xf0c040)
)

func slab(length, width, corner float64) relief.Shape {
	return relief.Box(-length/2, -width/2, length, width, corner)
}

// boards stands a shape of planks that run along it.
func boards(m *relief.Model, s relief.Shape, at relief.Place, plank float64, c relief.Colour, top float64) {
	m.Solid(s.At(at), c.Scaled(m.Between(0.85, 1.1)), top, 0.04)
	sin, cos := math.Sincos(at.Degrees * math.Pi / 180)
	m.Each(s.At(at), func(p relief.Spot) {
		along, across := (p.X-at.X)*cos+(p.Y-at.Y)*sin, ((p.Y-at.Y)*cos-(p.X-at.X)*sin-s.Top)/plank
		board := math.Floor(across)
		joint := relief.Ramp(0, 0.025, plank*(0.5-math.Abs(across-board-0.5)))
		m.Height[p.Index] -= 0.012 * (1 - joint) * p.Cover
		m.Tint(p, relief.Grey((0.55+0.45*joint)*(0.72+0.2*relief.Scatter(board, math.Floor(9*at.X))+0.4*relief.Clouds(1.5*along+7*board, 3*across))), 1)
	})
}

func carpet(length, width float64, dye relief.Colour) painter {
	return func(m *relief.Model, at relief.Place) {
		whole := slab(length, width, 0).At(at)
		m.Each(whole.Ragged(0.03, 0.15), func(p relief.Spot) {
			along, across := at.Sees(p.X, p.Y)
			p.Cover *= relief.Ramp(0.27, 0.31, 0.8*relief.Clouds(p.X*0.7, p.Y*0.9)+0.2*relief.Clouds(along*5, across*12)+0.1*relief.Ramp(0, 0.6, p.Depth))
			lozenge := math.Abs(math.Remainder(along, 1.2)) + 1.2*math.Abs(across)
			gilt := max(1-relief.Ramp(0.025, 0.045, math.Abs(whole.Depth(p.X, p.Y)-0.17)), 1-relief.Ramp(0.025, 0.05, math.Abs(lozenge-0.42)))
			m.Coat(p, dye.Toward(relief.Brass.Scaled(1.15), 0.8*gilt).Scaled(0.8+0.4*relief.Clouds(along*14, across*5)), 0.97)
			m.Height[p.Index] = relief.Lerp(m.Height[p.Index], 0.03, p.Cover)
		})
	}
}

func bed(m *relief.Model, at relief.Place) {
	at = at.Step(0.06, 0, m.Between(-2, 2))
	m.Solid(slab(1.7, 0.8, 0.03).At(at), oak.Scaled(0.7), 0.28, 0.03)
	m.Solid(slab(1.56, 0.68, 0.08).At(at), linen.Scaled(0.85), 0.34, 0.06)
	m.Solid(relief.Box(-0.74, -0.25, 0.3, 0.5, 0.1).At(at), linen, 0.44, 0.1)
	wool := relief.Hex(rules.OneOf(m.Random, 0x7c3c34, 0x48586c, 0x5c6844))
	m.Heap(relief.Box(m.Between(-0.4, -0.1), -0.38, 0.9, 0.76, 0.06).At(at).Ragged(0.04, 0.3), func(p relief.Spot) (relief.Colour, float64) {
		return wool, 0.35 + 0.04*relief.Dome(p.Depth/0.05) + 0.1*relief.Clouds(p.X*2.5, p.Y*2.5)
	})
	m.Solid(relief.Box(-0.87, -0.42, 0.09, 0.84, 0.02).At(at), oak.Scaled(0.8), 0.5, 0.03)
}

func table(length float64) painter {
	return func(m *relief.Model, at relief.Place) {
		for _, aside := range []float64{-0.8, 0.8} {
			boards(m, slab(length-0.3, 0.28, 0.02), at.Step(m.Between(-0.1, 0.1), aside, m.Between(-3, 3)), 0.28, oak.Scaled(0.85), 0.25)
		}
		boards(m, slab(length, 1, 0.04), at, 0.25, oak, 0.45)
		for ahead := 0.4 - length/2; ahead < length/2-0.3; ahead += 0.7 {
			for _, aside := range []float64{-0.28, 0.28} {
				if setting := m.Near(at.Step(ahead, aside, 0), 0.06); m.Random.IntN(4) > 0 {
					m.Solid(relief.Disc(setting.X, setting.Y, 0.12), relief.Hex(0xa8acb0), 0.49, 0.03)
					m.Emboss(relief.Disc(setting.X, setting.Y, 0.075), relief.Hex(rules.OneOf(m.Random, 0x8c9094, 0x8c9094, 0xa86838)), -0.015)
					m.Solid(relief.Disc(0.22, 0, 0.045).At(setting), relief.Clay, 0.56, 0.02)
				}
			}
		}
		candle(m, at, 0.6)
	}
}

func desk(m *relief.Model, at relief.Place) {
	m.Solid(relief.Disc(0, 0.62, 0.2).At(at), oak.Scaled(0.75), 0.28, 0.05)
	boards(m, slab(1.4, 0.75, 0.03), at, 0.25, oak.Scaled(0.9), 0.45)
	book := at.Step(-0.1, 0.05, m.Between(-15, 15)+90)
	m.Solid(slab(0.38, 0.56, 0.01).At(book), relief.Hex(0x682828), 0.48, 0.01)
	page := relief.Box(-0.16, 0.005, 0.32, 0.25, 0.01)
	m.Solid(page.Mirrored().At(book), linen.Scaled(1.1), 0.53, 0.04)
	m.Paint(page.Grown(-0.05).Striped(0, 0.05, 0.35).Mirrored().At(book), relief.Soot, 0.5)
	candle(m, at.Step(0.48, -0.15, 0), 0.6)
}

func shelves(m *relief.Model, at relief.Place) {
	at = at.Step(-0.12, 0, 0)
	m.Solid(slab(0.52, 1.72, 0.02).At(at), oak.Scaled(0.7), 0.6, 0.03)
	m.Emboss(relief.Box(-0.17, -0.79, 0.38, 1.58, 0).At(at), oak.Scaled(0.25), -0.03)
	for aside := -0.78; aside < 0.68; {
		thickness := m.Between(0.06, 0.12)
		if m.Random.IntN(8) > 0 {
			leather := relief.Hex(rules.OneOf(m.Random, 0x943834, 0x3c5c88, 0x4c7848, 0xb89858, 0x6c4478, 0x80583c))
			m.Solid(relief.Box(-0.16, aside, m.Between(0.24, 0.36), thickness, 0.015).At(at), leather, m.Between(0.6, 0.64), 0.025)
		}
		aside += thickness + 0.008
	}
}

func chest(opened bool) painter {
	return func(m *relief.Model, at relief.Place) {
		at = at.Step(0.04, 0, m.Between(-8, 8))
		body := slab(0.5, 0.76, 0.03)
		m.Solid(body.At(at), oak.Scaled(0.8), 0.42, 0.14)
		m.Emboss(body.Within(relief.Box(-1, 0.18, 2, 0.08, 0).Mirrored()).At(at), relief.Iron.Scaled(1.6), 0.012)
		m.Emboss(relief.Box(0.17, -0.05, 0.11, 0.1, 0.02).At(at), gold, 0.02)
		if opened {
			m.Solid(body.Grown(-0.06).At(at), gold.Scaled(0.55), 0.43, 0.02)
			for range 40 {
				m.Lay(relief.Disc(m.Between(-0.15, 0.15), m.Between(-0.28, 0.28), 0.04).At(at), gold.Scaled(m.Between(0.85, 1.15)), 0.02)
			}
			m.Glow(relief.Disc(0.02, 0.1, 0.04).At(at), relief.Hex(0xe04048))
		}
	}
}

func coins(m *relief.Model, at relief.Place) {
	for range 260 {
		coin := m.Near(at, 1.1*math.Pow(m.Random.Float64(), 1.2))
		m.Lay(relief.Disc(coin.X, coin.Y, 0.042), gold.Scaled(m.Between(0.8, 1.15)), 0.02)
	}
}

func barrel(m *relief.Model, at relief.Place) {
	at = m.Near(at.Step(0.05, 0, 0), 0.05)
	m.Solid(relief.Disc(at.X, at.Y, 0.37), oak.Scaled(0.75), 0.5, 0.12)
	m.Emboss(relief.Disc(at.X, at.Y, 0.31).Rim(0.045), relief.Iron.Scaled(1.7), 0.02)
	boards(m, relief.Disc(0, 0, 0.26), at, 0.13, oak, 0.48)
}

func crate(m *relief.Model, at relief.Place) {
	side := m.Between(0.6, 0.76)
	at = at.Step(0.04, 0, m.Between(-12, 12))
	lid := slab(side, side, 0.015)
	boards(m, lid, at, side/4, oak.Scaled(0.95), 0.5)
	m.Emboss(lid.Rim(0.08).At(at), oak.Scaled(1.1), 0.025)
	m.Emboss(relief.Line(0.04, -side, -side, side, side).Within(lid.Grown(-0.08)).At(at), oak.Scaled(1.05), 0.022)
}

func sacks(m *relief.Model, at relief.Place) {
	for turn := 0.0; turn < 360; turn += 120 {
		sack := at.Spoke(turn+m.Between(-20, 20), 0.17).Step(0, 0, m.Between(40, 140))
		jute := relief.Hex(0xb09868).Scaled(m.Between(0.8, 1.05))
		m.Lay(relief.Polygon(0.18, 0, 0.33, -0.08, 0.33, 0.08).At(sack), jute, 0.05)
		m.Lay(slab(0.48, 0.34, 0.15).At(sack).Ragged(0.03, 0.2), jute, 0.16)
	}
}

func pelt(m *relief.Model, at relief.Place) {
	fur := relief.Hex(rules.OneOf(m.Random, 0x8c6840, 0x9c9080, 0x684830))
	hide := relief.Polygon(-0.75, 0, -0.55, 0.16, -0.62, 0.48, -0.3, 0.3, 0.25, 0.3, 0.55, 0.5, 0.5, 0.16, 0.7, 0, 0.5, -0.16, 0.55, -0.5, 0.25, -0.3, -0.3, -0.3, -0.62, -0.48, -0.55, -0.16)
	m.Heap(hide.Grown(0.04).At(at).Ragged(0.05, 0.1), func(p relief.Spot) (relief.Colour, float64) {
		return fur.Scaled(0.85 - p.Depth + 0.7*relief.Clouds(p.X*9, p.Y*9)), 0.08 + 0.04*relief.Dome(p.Depth/0.05)
	})
}
