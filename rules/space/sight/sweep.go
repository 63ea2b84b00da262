package sight

import (
	"math"

	"tablelight/rules/space"
)

// The view is worked out a quarter at a time. Within a quarter a direction is
// its slope, from -1 to 1, and the nearness of a straight wall, which is one
// over its depth, is linear in that. So the nearest walls are the upper envelope
// of some lines, however they cross. Buckets are visited from near to far, and
// only where the envelope is still open.

// piece is the nearest wall between two slopes. Pieces are linked in order, by their indexes.
type piece struct {
	from, to float64
	nearness
	before, next int32 // next is 0 for the last
}

type nearness struct{ ahead, gain float64 }

func (n nearness) at(slope float64) float64 { return n.ahead + n.gain*slope }

// sweep is the envelope of one quarter, and room to work in.
type sweep struct {
	eye, ahead space.Point
	pieces     []piece // the first stays first
	finger     int32   // the piece that was looked at last, which is near the next
	spans      [][2]int
	met        [256]int32 // the tags of some walls that have been added, since to add one again only takes time
	outline    space.Path
	narrow     bool // some piece of the outline may show through the gap of a hair
}

func (s *sweep) start(radius float64) {
	s.pieces, s.finger = append(s.pieces[:0], piece{from: -1, to: 1, nearness: nearness{ahead: 1 / max(radius, Hair)}}), 0
}

// findOpen sets spans to the rows of buckets, between two depths, that are not hidden yet. It is false if there are none.
func (s *sweep) findOpen(near, far, side float64, w *Walls) bool {
	spans, pieces, shut := s.spans[:0], s.pieces, 1/near
	for p := &pieces[0]; ; p = &pieces[p.next] {
		if low, high := p.from, p.to; p.at(low) < shut || p.at(high) < shut {
			if p.at(low) >= shut {
				low = (shut - p.ahead) / p.gain
			} else if p.at(high) >= shut {
				high = (shut - p.ahead) / p.gain
			}
			first, last := w.line(side+min(low*near, low*far)), w.line(side+max(high*near, high*far))
			if n := len(spans) - 1; n >= 0 && first <= spans[n][1]+1 {
				spans[n][1] = max(spans[n][1], last)
			} else {
				spans = append(spans, [2]int{first, last})
			}
		}
		if p.next == 0 {
			s.spans = spans
			return len(spans) > 0
		}
	}
}

// add lays a wall over the envelope. Its ends are turned, and counted from the eye.
func (s *sweep) add(a, b space.Point) {
	var low, high float64
	cross := a.Cross(b)
	if min(a.X, b.X) > 0 {
		first, second := a.Y/a.X, b.Y/b.X
		low, high = max(-1, min(first, second)), min(1, max(first, second))
	} else if max(a.X, b.X) > 0 { // it runs past the eye, and out of the quarter on one side
		ahead, side := a, cross
		if b.X > 0 {
			ahead, side = b, -cross
		}
		if low, high = -1, min(1, ahead.Y/ahead.X); side > 0 {
			low, high = max(-1, ahead.Y/ahead.X), 1
		}
	}
	if share := 1 / cross; low < high && cross != 0 {
		s.raise(low, high, nearness{(b.Y - a.Y) * share, (a.X - b.X) * share})
	}
}

// raise makes a wall the envelope between two slopes, wherever it is nearer.
func (s *sweep) raise(low, high float64, wall nearness) {
	const tie = 1e-10
	i := s.finger
	for s.pieces[i].from > low {
		i = s.pieces[i].before
	}
	for s.pieces[i].to <= low {
		i = s.pieces[i].next
	}
	for ; ; i = s.pieces[i].next {
		old := &s.pieces[i]
		from, to, end := max(low, old.from), min(high, old.to), old.to
		lead := nearness{wall.ahead - old.ahead, wall.gain - old.gain}
		if leadFrom, leadTo := lead.at(from), lead.at(to); leadFrom > tie || leadTo > tie {
			if leadFrom < -tie {
				from += (to - from) * leadFrom / (leadFrom - leadTo)
			} else if leadTo < -tie {
				to = from + (to-from)*leadFrom/(leadFrom-leadTo)
			}
			i = s.replace(i, from, to, wall)
		}
		if end >= high {
			s.finger = i
			return
		}
	}
}

// replace gives a part of a piece to a wall. It returns the piece that then ends where that one did.
func (s *sweep) replace(i int32, from, to float64, wall nearness) int32 {
	if from >= to {
		return i
	}
	if from > s.pieces[i].from {
		i = s.split(i, from)
	}
	last := i
	if to < s.pieces[i].to {
		last = s.split(i, to)
	}
	p := &s.pieces[i]
	before := &s.pieces[p.before]
	if i == 0 || before.nearness != wall {
		p.nearness = wall
		return last
	}
	before.to, before.next, s.pieces[p.next].before = p.to, p.next, p.before
	if last == i {
		return p.before
	}
	return last
}

// split cuts a piece at a slope, and returns the second part. The first piece's link back means nothing.
func (s *sweep) split(i int32, at float64) int32 {
	second := int32(len(s.pieces))
	s.pieces = append(s.pieces, s.pieces[i])
	p, q := &s.pieces[i], &s.pieces[second]
	s.pieces[p.next].before = second
	p.to, p.next, q.from, q.before = at, second, at, i
	return second
}

// trace adds the corners of the envelope to the outline.
func (s *sweep) trace() {
	outline, across := s.outline, space.Pt(-s.ahead.Y, s.ahead.X)
	corner := func(slope, near float64) space.Point { return s.eye.Add(s.ahead.Add(across.Mul(slope)).Mul(1 / near)) }
	last, narrowest, nearest := 0.0, 2.0, 0.0
	for p := &s.pieces[0]; ; p = &s.pieces[p.next] {
		first := p.at(p.from)
		if math.Abs(first-last) > 1e-9*first { // it does not start where the last one ends
			outline = append(outline, corner(p.from, first))
		}
		last = p.at(p.to)
		outline, narrowest, nearest = append(outline, corner(p.to, last)), min(narrowest, p.to-p.from), max(nearest, max(first, last))
		if p.next == 0 {
			break
		}
	}
	s.outline, s.narrow = outline, s.narrow || narrowest < 4*Hair*nearest
}
