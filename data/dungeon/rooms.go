package dungeon

import (
	"cmp"
	"image"
	"math"
	"slices"

	"tablelight/assets/relief"
	"tablelight/rules"
	"tablelight/rules/space"
)

// form is the shape of a built room within its bounds.
type form int

const (
	square form = iota
	bevelled
	round
	notched // a cross with short arms
)

// design is a room that is wanted, with its longer side first.
type design struct {
	purpose Purpose
	form    form
	size    image.Point
}

// designs returns the rooms to find places for, in the order of their importance.
func (b builder) designs() []design {
	some := func(low, high int) int { return low + b.IntN(high-low+1) }
	odd := func(low, high int) int { return low + 2*b.IntN((high-low)/2+1) }
	tower := func(p Purpose) design {
		side := rules.OneOf(b.Rand, 7, 7, 9)
		return design{p, rules.OneOf(b.Rand, round, round, bevelled), image.Pt(side, side)}
	}
	cave := func(p Purpose) design { return design{p, square, image.Pt(some(10, 13), some(8, 9))} }
	plain := func(p Purpose) design { return design{p, square, image.Pt(some(5, 7), some(4, 5))} }
	hall := design{Hall, rules.OneOf(b.Rand, square, bevelled, notched), image.Pt(odd(11, 13), 7)}
	if b.Size == Small {
		hall.size.X = 9
	}
	caves := shuffled(b, []design{cave(Lake), cave(Crystals), cave(Mushrooms), cave(Lair)})
	towers := shuffled(b, []design{tower(Shrine), tower(Fountain)})
	crypt := func() design { return design{Crypt, rules.OneOf(b.Rand, square, notched), image.Pt(odd(7, 9), 7)} }
	plains := func() []design {
		return shuffled(b, []design{plain(Barracks), plain(Mess), plain(Store), plain(Library), plain(Ruin)})
	}
	wanted := []design{{Stairs, square, image.Pt(7, 5)}, caves[0], hall}
	if b.Size != Small {
		wanted = append(wanted, caves[1], towers[0], crypt())
	}
	if b.Size == Large {
		wanted = slices.Concat(wanted, caves[2:], towers[1:], []design{crypt(), cave(caves[0].purpose), tower(Shrine)}, plains())
	}
	wanted = append(wanted, design{Vault, square, image.Pt(some(3, 4), 3)})
	if b.Size != Large {
		wanted = append(wanted, towers[1])
	}
	return slices.Concat(wanted, plains(), plains())
}

func shuffled[T any](b builder, list []T) []T {
	b.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return list
}

func (p Purpose) cave() bool { return p == Lake || p == Crystals || p == Mushrooms || p == Lair }

// placeRooms sets out the rooms, with the way in at one side and the caves at the other.
func (b builder) placeRooms() bool {
	cells, fewest, most := b.Size.measures()
	b.Cells, b.ground = cells, grid{cells, make([]cell, cells.X*cells.Y)}
	stairs := space.Pt(float64(b.IntN(2)*cells.X), b.Float64()*float64(cells.Y))
	wilds := exact(cells).Sub(stairs)
	for _, d := range b.designs() {
		cost := func(r *Room) float64 { return b.slack(r.Bounds) }
		if d.purpose == Stairs {
			cost = func(r *Room) float64 { return r.centre().Distance(stairs) }
		} else if d.purpose.cave() {
			cost = func(r *Room) float64 { return r.centre().Distance(wilds) }
		}
		if r, ok := b.findPlace(d, cost); ok && len(b.Rooms) < most {
			b.Rooms = append(b.Rooms, r)
		}
	}
	for i := range b.Rooms {
		r := &b.Rooms[i]
		for _, p := range b.floorOf(r) {
			r.Cells, b.ground.cells[b.ground.index(p)] = append(r.Cells, p), cell{floor: true, room: r, rough: r.Cave}
		}
	}
	return len(b.Rooms) >= fewest && slices.ContainsFunc(b.Rooms, func(r Room) bool { return r.Purpose == Vault })
}

// findPlace tries some places for a room, and takes the cheapest that leaves rock between it and the others.
func (b builder) findPlace(d design, cost func(*Room) float64) (best Room, found bool) {
	const tries, enough, gap = 400, 30, 2
	least, fits, within := math.Inf(1), 0, b.ground.diggable()
	for try := 0; try < tries && fits < enough; try++ {
		size := d.size
		if b.IntN(5) < 2 {
			size = image.Pt(size.Y, size.X)
		}
		corner := within.Min.Add(image.Pt(b.IntN(within.Dx()-size.X+1), b.IntN(within.Dy()-size.Y+1)))
		r := Room{Purpose: d.purpose, Cave: d.purpose.cave(), Bounds: image.Rectangle{corner, corner.Add(size)}, form: d.form, head: headings[2*b.IntN(2)]}
		if size.Y > size.X {
			r.head = right(r.head)
		}
		if slices.ContainsFunc(b.Rooms, func(other Room) bool { return other.Bounds.Inset(-gap).Overlaps(r.Bounds) }) {
			continue
		}
		fits++
		if c := cost(&r); c < least {
			least, best, found = c, r, true
		}
	}
	return best, found
}

// slack is how far an area is from the two rooms that are nearest to it. Rooms that keep it low pack well.
func (b builder) slack(area image.Rectangle) float64 {
	gaps := []float64{6}
	for _, r := range b.Rooms {
		gaps = append(gaps, apart(r.Bounds, area))
	}
	slices.Sort(gaps)
	return math.Abs(gaps[0]-3) + math.Abs(gaps[1]-3)
}

// apart is the length of a corridor from one area to another, with something added for a bend.
func apart(a, b image.Rectangle) float64 {
	return float64(max(0, a.Min.X-b.Max.X+2, b.Min.X-a.Max.X+2) + max(0, a.Min.Y-b.Max.Y+2, b.Min.Y-a.Max.Y+2) - 2)
}

// bevel is how many cells are cut from each side at a corner of a bevelled room.
const bevel = 2

// floorOf returns a room's cells in reading order.
func (b builder) floorOf(r *Room) []image.Point {
	if r.Cave {
		return b.hollow(r)
	}
	return slices.DeleteFunc(slices.Collect(cellsOf(r.Bounds)), func(p image.Point) bool {
		x, y := min(p.X-r.Bounds.Min.X, r.Bounds.Max.X-1-p.X), min(p.Y-r.Bounds.Min.Y, r.Bounds.Max.Y-1-p.Y)
		switch r.form {
		case bevelled:
			return x+y < bevel
		case notched:
			return x+y == 0
		case round:
			return middleOf(p).Distance(r.centre()) > float64(r.Bounds.Dx())/2-0.3
		default:
			return false
		}
	})
}

// hollow returns the cells of a cave: an oval with lobes and bays, all in one piece.
func (b builder) hollow(r *Room) []image.Point {
	shift, half := 32*b.Float64(), exact(r.Bounds.Size()).Mul(0.5)
	inside := func(_, p image.Point) bool {
		off := middleOf(p).Sub(r.centre())
		out, way := space.Pt(off.X/half.X, off.Y/half.Y).Length(), off.Mul(1.3/max(0.1, off.Length()))
		return p.In(r.Bounds) && out < 0.6+0.48*relief.Ramp(0.25, 0.62, relief.Clouds(way.X+shift, way.Y+shift/3))
	}
	cells := flood(r.Bounds.Min.Add(r.Bounds.Size().Div(2)), inside)
	slices.SortFunc(cells, func(p, q image.Point) int { return cmp.Compare(b.ground.index(p), b.ground.index(q)) })
	return cells
}
