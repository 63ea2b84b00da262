package dungeon

import (
	"cmp"
	"image"
	"slices"
)

// connect joins all the rooms, adds some loops, and then the secret ways. It reports whether that came out sound.
func (b builder) connect() bool {
	var pairs [][2]int
	for i := range b.Rooms {
		for j := range i {
			pairs = append(pairs, [2]int{j, i})
		}
	}
	gap := func(p [2]int) float64 { return apart(b.Rooms[p[0]].Bounds, b.Rooms[p[1]].Bounds) }
	slices.SortStableFunc(pairs, func(p, q [2]int) int { return cmp.Compare(gap(p), gap(q)) })
	// dig makes up to some passages, the shortest first, between rooms that are at least some others apart.
	dig := func(most, detour int, secret, vault bool) {
		const farthest = 12
		for _, p := range pairs {
			from, to := &b.Rooms[p[0]], &b.Rooms[p[1]]
			suits := (from.Purpose == Vault || to.Purpose == Vault) == vault && (!secret || from.hidesDoors() && to.hidesDoors())
			if most > 0 && suits && gap(p) < farthest && b.hops(p[0], p[1]) >= detour && b.digPassage(p, secret) {
				most--
			}
		}
	}
	rooms := len(b.Rooms)
	dig(rooms, rooms, false, false) // until all but the vault are joined
	dig(1, rooms, true, true)
	dig(rooms/10, 3, true, false)   // secret short cuts
	dig(1+rooms/6, 3, false, false) // loops
	b.widenCorridors()
	b.widenTunnels()
	open := flood(b.Rooms[0].Cells[0], func(_, p image.Point) bool { return b.ground.at(p).floor && !b.ground.at(p).secret })
	for i, r := range b.Rooms {
		if b.hops(0, i) == rooms || r.Purpose != Vault && !slices.Contains(open, r.Cells[0]) {
			return false
		}
	}
	return !b.ground.pinched(image.Rectangle{Max: b.Cells})
}

// hidesDoors reports whether a room can have a secret door. That would show in a wall that is not straight, and be too easy at the way in.
func (r *Room) hidesDoors() bool { return !r.Cave && r.form != round && r.Purpose != Stairs }

// hops counts the passages on the shortest way between two rooms. With no way it is the number of rooms.
func (b builder) hops(from, to int) int {
	hops := slices.Repeat([]int{len(b.Rooms)}, len(b.Rooms))
	hops[from] = 0
	reached(from, func(room int) (next []int) {
		for _, p := range b.Passages {
			if end := slices.Index(p.Rooms[:], room); end >= 0 {
				other := p.Rooms[1-end]
				hops[other], next = min(hops[other], hops[room]+1), append(next, other)
			}
		}
		return next
	})
	return hops[to]
}

func (b builder) digPassage(rooms [2]int, secret bool) bool {
	from, to := &b.Rooms[rooms[0]], &b.Rooms[rooms[1]]
	way := b.route(from, to, secret)
	if way == nil {
		return false
	}
	p := Passage{Rooms: rooms, Secret: secret}
	for i, s := range way {
		// A tunnel is built up for the last cell or two before a room.
		built := min(2, (len(way)+1)/2)
		rough := (from.Cave || to.Cave) && (from.Cave || i >= built) && (to.Cave || len(way)-i > built)
		if p.Cells = append(p.Cells, s.at); !b.ground.at(s.at).floor {
			b.ground.cells[b.ground.index(s.at)] = cell{floor: true, rough: rough, secret: secret}
		}
	}
	b.Passages = append(b.Passages, p)
	first, last := way[0], way[len(way)-1]
	for _, w := range []Doorway{{Room: rooms[0], Inside: first.at.Sub(first.heading), Outside: first.at}, {Room: rooms[1], Inside: last.at.Add(last.heading), Outside: last.at}} {
		if !b.Rooms[w.Room].Cave && !slices.Contains(b.Doorways, w) {
			b.Doorways = append(b.Doorways, w)
			b.ground.cells[b.ground.index(w.Outside)].rough = false
		}
	}
	return true
}

// widenCorridors gives a second lane, and double doors, to straight ones that have the rock for it.
func (b builder) widenCorridors() {
	for i, passage := range b.Passages {
		ends := [2]int{b.doorwayAt(passage.Rooms[0], passage.Cells[0]), b.doorwayAt(passage.Rooms[1], passage.Cells[len(passage.Cells)-1])}
		if passage.Secret || min(ends[0], ends[1]) < 0 || b.IntN(5) == 0 {
			continue
		}
		for range 2 {
			if b.addLane(&b.Passages[i], &b.Doorways[ends[0]], &b.Doorways[ends[1]]) {
				break
			}
			ends[0], ends[1] = ends[1], ends[0]
		}
	}
}

func (b builder) doorwayAt(room int, outside image.Point) int {
	return slices.IndexFunc(b.Doorways, func(w Doorway) bool { return w.Room == room && w.Outside == outside && !w.Double })
}

// addLane widens a corridor to the right as one goes from one doorway to the other, and reports whether it could.
func (b builder) addLane(p *Passage, from, to *Doorway) bool {
	heading := from.Outside.Sub(from.Inside)
	side := right(heading)
	if to.Inside != from.Inside.Add(heading.Mul(len(p.Cells)+1)) {
		return false
	}
	for _, w := range []*Doorway{from, to} {
		r := &b.Rooms[w.Room]
		if r.form == round || b.ground.at(w.Inside.Add(side.Mul(2))).room != r {
			return false
		}
	}
	if slices.ContainsFunc(p.Cells, func(c image.Point) bool {
		return b.ground.at(c.Add(side)).floor || b.ground.at(c.Add(side.Mul(2))).floor
	}) {
		return false
	}
	for _, c := range p.Cells {
		p.Cells, b.ground.cells[b.ground.index(c.Add(side))] = append(p.Cells, c.Add(side)), cell{floor: true}
	}
	from.Double, to.Double, to.Inside, to.Outside = true, true, to.Inside.Add(side), to.Outside.Add(side)
	return true
}

// widenTunnels gives them bulges, wherever that breaks into nothing built.
func (b builder) widenTunnels() {
	for i, passage := range b.Passages {
		for _, from := range passage.Cells {
			for _, h := range headings {
				p := from.Add(h)
				if b.ground.at(p).floor || !p.In(b.ground.diggable()) || b.IntN(2) == 0 || b.ground.beside(p, func(c cell) bool { return c.floor && !c.rough }) {
					continue
				}
				b.ground.cells[b.ground.index(p)] = cell{floor: true, rough: true}
				if b.ground.pinched(image.Rectangle{p.Sub(image.Pt(1, 1)), p.Add(image.Pt(1, 1))}) {
					b.ground.cells[b.ground.index(p)] = cell{}
				} else {
					b.Passages[i].Cells = append(b.Passages[i].Cells, p)
				}
			}
		}
	}
}
