package dungeon

import (
	"image"

	"tablelight/assets/relief"
	"tablelight/rules"
)

func thing(paint painter) item { return item{paint: paint, length: 1, width: 1} }

func lamp(paint painter, color rules.Color, reach float64) item {
	return item{paint, 1, 1, light{color, reach}}
}

// fit furnishes the room for its purpose.
func (f fitter) fit() {
	switch f.room.Purpose {
	case Stairs:
		f.fitStairs()
	case Hall:
		f.fitHall()
	case Shrine:
		f.stand(f.axis, item{runeCircle(f.broad - 1.3), 2*f.broad - 4, 2*f.broad - 4, light{witchlight, f.broad + 2}})
		f.spread(f.axis, 1.5, altar)
		f.ring(thing(candles))
	case Fountain:
		f.stand(f.axis, item{fountain(f.broad - 1.9), 2*f.broad - 4, 2*f.broad - 4, light{waterlight, f.broad + 2}})
		f.ring(thing(statue))
	case Crypt:
		f.fitCrypt()
	case Barracks:
		f.spread(f.axis, 2, f.rug(2.4, 1.4))
		f.line(4, item{paint: bed, length: 2, width: 1})
		f.hangTorches(1)
		f.line(2, thing(chest(false)))
		f.line(1, thing(barrel))
	case Mess:
		f.stand(f.axis, item{table(2*f.long - 2.6), 2*f.long - 2, 2, light{firelight, 5}})
		f.hangTorches(1)
		f.line(3, thing(barrel))
		f.line(1, thing(sacks))
	case Store:
		f.line(4, thing(crate))
		f.line(3, thing(barrel))
		f.line(3, thing(sacks))
		f.strew(2, thing((*relief.Model).Amphora))
	case Library:
		f.spread(f.axis, 2, f.rug(3, 2))
		f.stand(f.axis, lamp(desk, firelight, 4.5))
		f.line(5, item{paint: shelves, length: 1, width: 2})
	case Ruin:
		f.spread(f.axis.Step(-1.2, -0.3, 25*f.NormFloat64()), 3.5, fallenColumn)
		f.line(4, thing(rubble))
		f.strew(1, thing((*relief.Model).Bones))
	case Vault:
		f.spread(f.axis, 1.6, coins)
		f.line(1, lamp(chest(true), firelight, 3))
		f.line(2, thing(chest(false)))
	default:
		f.fitCave()
	}
}

func (f fitter) rug(length, width float64) painter {
	return carpet(length, width, relief.Hex(rules.OneOf(f.Rand, 0x8a3034, 0x8a3034, 0x34507c, 0x3c6248)))
}

// ring sets a thing in each of a tower's four quarters, facing its middle.
func (f fitter) ring(it item) {
	for turn := 45.0; turn < 360; turn += 90 {
		f.spread(f.axis.Spoke(turn, f.broad-0.85).Step(0, 0, 180), 1, it.paint)
	}
}

func (f fitter) fitStairs() {
	f.stand(f.axis.Step(f.long-1, 0, 180), item{paint: stairs, length: 2, width: 3})
	f.Entrance = image.Pt(int(f.axis.X), int(f.axis.Y))
	f.spread(f.axis, 1.5, compassRose)
	fire := lamp(brazier, firelight, 7)
	f.flank(f.long-0.5, f.broad-0.5, fire)
	f.flank(0.5-f.long, f.broad-0.5, thing(statue))
	f.hangTorches(1)
}

func (f fitter) fitHall() {
	f.spread(f.axis.Step(-0.7, 0, 0), f.long, f.rug(2*f.long-3.4, 1.7))
	f.stand(f.axis.Step(f.long-1, 0, 180), item{paint: throne, length: 2, width: 3})
	for ahead := f.long - 3; ahead > 1.9-f.long; ahead -= 2 {
		for _, aside := range []float64{-1.5, 1.5} {
			f.spread(f.axis.Step(ahead, aside, 0), 1, pillar).pillar = true
		}
	}
	fire := lamp(brazier, firelight, 7)
	f.flank(f.long-1.5, 2, fire)
	f.hangTorches(3)
}

func (f fitter) fitCrypt() {
	tomb := item{length: 2, width: 1, paint: func(m *relief.Model, at relief.Place) {
		m.Tomb(at.Step(0.08, 0, 0), 0.7, relief.Granite.Scaled(1.3), m.Random.IntN(4) == 0)
	}}
	for ahead := 1.5 - f.long; ahead < f.long-1; ahead += 2 {
		f.flank(ahead, f.broad-1, tomb)
	}
	f.stand(f.axis, lamp(ghostFire, gravelight, f.long+2))
	f.strew(2, thing((*relief.Model).Bones))
	f.line(2, thing(candles))
}

func (f fitter) fitCave() {
	switch f.room.Purpose {
	case Lake:
		f.spread(f.axis, f.long+1, lake(0.55*f.long, 0.5*f.broad)).light = light{waterlight, f.long + 1}
		for _, p := range under(f.axis, 1.1*f.long, f.broad) {
			f.taken[p] = true
		}
		f.line(2, thing(mushrooms(0x7c5a3c, false)))
	case Crystals:
		f.line(3, lamp((*relief.Model).Crystals, witchlight, 4.5))
		f.strew(1, lamp((*relief.Model).Crystals, witchlight, 4.5))
		f.strew(1, item{paint: lake(0.9, 0.6), length: 3, width: 3})
	case Mushrooms:
		f.strew(1, item{paint: lake(1.1, 0.7), length: 3, width: 3})
		f.line(4, lamp(mushrooms(0x3cb89c, true), gravelight, 4))
		f.strew(5, thing(mushrooms(0xa8483c, false)))
	default:
		f.stand(f.axis, lamp(campfire, firelight, 7))
		for turn := 30.0; turn < 360; turn += 125 {
			f.spread(f.axis.Spoke(turn, 1.6).Step(0, 0, 90), 1.2, pelt)
		}
		f.line(3, thing((*relief.Model).Bones))
		f.line(1, thing(sacks))
	}
	f.line(4, thing(boulders))
	f.line(3, thing(stalagmites))
}
