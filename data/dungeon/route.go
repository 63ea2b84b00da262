package dungeon

import (
	"image"
	"math"
	"slices"

	"tablelight/assets/relief"
)

// stride is a digger in a cell, with the way that it came in.
type stride struct {
	at, heading image.Point
}

// mouths returns the ways out of a room, each with how much is to be said against it.
func (b builder) mouths(r *Room) map[stride]int {
	mouths := map[stride]int{}
	for _, p := range r.Cells {
		for _, h := range headings {
			out, side := p.Add(h), right(h)
			off := math.Abs(middleOf(p).Sub(r.centre()).Dot(exact(side)))
			switch {
			case b.ground.at(out).room != nil || b.ground.at(out.Add(side)).room != nil || b.ground.at(out.Sub(side)).room != nil:
			case b.ground.at(out).floor:
				mouths[stride{out, h}] = 0
			case r.Cave:
				mouths[stride{out, h}] = 2
			case out.In(r.Bounds) || r.form == round && off > 0 || h == r.head && (r.Purpose == Hall || r.Purpose == Stairs):
			case b.ground.at(p.Add(side)).room == r && b.ground.at(p.Sub(side)).room == r:
				mouths[stride{out, h}] = 2 + int(1.5*off)
			}
		}
	}
	return mouths
}

// mayDig reports whether a passage can go on into a cell. It meets another only
// head on, and a secret one meets none. Only a mouth lies beside a room.
func (b builder) mayDig(s stride, mouth, secret bool) bool {
	g, side := b.ground, right(s.heading)
	here := g.at(s.at)
	switch {
	case !s.at.In(g.diggable()) || here.room != nil || here.secret || g.beside(s.at, func(c cell) bool { return c.secret || secret && c.passage() }):
		return false
	case !mouth && g.beside(s.at, func(c cell) bool { return c.room != nil }):
		return false
	case here.floor:
		return !secret
	}
	for _, row := range [...]image.Point{s.at.Add(s.heading), s.at.Sub(s.heading)} {
		if !g.at(row).passage() && (g.at(row.Add(side)).passage() || g.at(row.Sub(side)).passage()) {
			return false
		}
	}
	return !g.at(s.at.Add(side)).floor && !g.at(s.at.Sub(side)).floor
}

// route returns the cheapest way from a mouth of one room to a mouth of another, or nil. Corridors
// like to run straight, tunnels follow the soft rock, and both like to share what is dug already.
func (b builder) route(from, to *Room, secret bool) (way []stride) {
	const dearest = 90
	starts, ends := b.mouths(from), b.mouths(to)
	type step struct{ to, from stride }
	var queue [dearest][]step
	offer := func(s, from stride, cost int) {
		against, ending := ends[stride{s.at, s.heading.Mul(-1)}]
		if cost += against; cost < dearest && b.mayDig(s, ending || from == stride{}, secret) {
			queue[cost] = append(queue[cost], step{s, from})
		}
	}
	for _, p := range from.Cells { // in a fixed order, which a map has not
		for _, h := range headings {
			if against, ok := starts[stride{p.Add(h), h}]; ok {
				offer(stride{p.Add(h), h}, stride{}, against)
			}
		}
	}
	came := map[stride]stride{}
	for cost := range queue {
		for _, next := range queue[cost] {
			s := next.to
			if _, seen := came[s]; seen {
				continue
			}
			came[s] = next.from
			if _, ending := ends[stride{s.at, s.heading.Mul(-1)}]; ending {
				for ; s != (stride{}); s = came[s] {
					way = append(way, s)
				}
				slices.Reverse(way)
				return way
			}
			offer(stride{s.at.Add(s.heading), s.heading}, s, cost+b.toil(s.at.Add(s.heading), from.Cave || to.Cave))
			if b.ground.at(s.at).floor || !b.ground.beside(s.at, func(c cell) bool { return c.floor }) {
				for _, h := range [...]image.Point{right(s.heading), right(s.heading).Mul(-1)} {
					offer(stride{s.at.Add(h), h}, s, cost+3+b.toil(s.at.Add(h), from.Cave || to.Cave))
				}
			}
		}
	}
	return nil
}

func (b builder) toil(p image.Point, tunnel bool) int {
	switch {
	case b.ground.at(p).floor:
		return 1
	case tunnel:
		return 1 + int(4*relief.Ramp(0.3, 0.7, relief.Clouds(0.4*float64(p.X), 0.4*float64(p.Y))))
	}
	return 2
}
