package campaign

import (
	"cmp"
	"slices"

	"tablelight/rules/space"
	"tablelight/rules/space/sight"
)

// masonry is a scene's walls, ready to be looked through. It is made when it is
// wanted, and lasts until they change in any way but by a door's swing.
type masonry struct {
	*sight.Walls
	list    []Wall // in order of ID
	doors   []int  // indexes of list, of windows too
	missing int    // how many of list are off the shelf
	beams   map[beamKey]*beam
}

// beam is what an eye or a light reaches.
type beam struct {
	sight.Fan
	dots sight.Mask // nil until it is wanted
}

type beamKey struct {
	from   space.Point
	radius float64
}

func (b *beam) mask() sight.Mask {
	if b.dots == nil {
		b.dots = b.Mask()
	}
	return b.dots
}

func (s *State) masonry(scene ID) *masonry {
	if m := s.masonries[scene]; m != nil && m.missing == 0 {
		return m
	}
	m := &masonry{list: s.walls.on(scene), beams: map[beamKey]*beam{}}
	walls := make([]sight.Wall, len(m.list))
	for i, w := range m.list {
		if walls[i] = (sight.Wall{Segment: w.Line, Stops: w.stops()}); w.Kind != Solid {
			m.doors = append(m.doors, i)
		}
	}
	m.Walls, s.masonries[scene] = sight.New(walls), m
	return m
}

// wallChanged follows the shelf, which takes a record off before it puts the new one on.
func (s *State) wallChanged(w Wall, present bool) {
	s.stir(w.Scene)
	m := s.masonries[w.Scene]
	if m == nil {
		return
	}
	i, found := slices.BinarySearchFunc(m.list, w.ID, func(w Wall, id ID) int { return cmp.Compare(w.ID, id) })
	switch {
	case !found || m.list[i].Line != w.Line || m.list[i].Kind != w.Kind:
		delete(s.masonries, w.Scene)
	case !present:
		m.missing++
	default:
		m.list[i], m.missing = w, m.missing-1
		m.Set(i, w.stops())
		for key := range m.beams {
			if w.Line.Distance(key.from) <= 1.5*key.radius { // an outline is a square
				delete(m.beams, key)
			}
		}
	}
}

func (m *masonry) near(p space.Point, radius float64) (walls []Wall) {
	for _, i := range m.Near(p, radius) {
		walls = append(walls, m.list[i])
	}
	return walls
}

// cast returns a beam, which is remembered until the next call of keepOnly.
func (m *masonry) cast(from space.Point, radius float64) *beam {
	key := beamKey{from, radius}
	if m.beams[key] == nil {
		m.beams[key] = &beam{Fan: m.Look(from, radius, sight.Sight)}
	}
	return m.beams[key]
}

// keepOnly forgets every beam but those of an outlook.
func (m *masonry) keepOnly(o outlook) {
	clear(m.beams)
	for _, b := range o.eyes {
		m.beams[beamKey{b.Eye, b.Radius}] = b
	}
	for _, g := range o.glows {
		m.beams[beamKey{g.Eye, g.Radius}] = g.beam
	}
}
