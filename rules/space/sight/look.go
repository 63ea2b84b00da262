package sight

import (
	"math"
	"slices"

	"tablelight/rules/space"
)

// Fan is what can be seen from an eye: all that lies both within the outline and within the radius.
type Fan struct {
	Eye     space.Point
	Radius  float64
	Outline space.Path // clockwise; where no wall is, it follows the square around the radius
}

// Bounds encloses the fan.
func (f Fan) Bounds() space.Rect { return f.Outline.Bounds() }

// The view is worked out a quarter at a time. Within a quarter a direction is
// its slope, from -1 to 1, and the nearness of a straight wall, which is one
// over its depth, is linear in that. So the nearest walls are the upper envelope
// of some lines, however they cross. Buckets are visited from near to far, and
// only where the envelope is still open.

// piece is the nearest wall from a slope up to that of the next piece.
type piece struct {
	from float64
	nearness
}

type nearness struct{ ahead, gain float64 }

func (n nearness) at(slope float64) float64 { return n.ahead + n.gain*slope }

// sweep is the envelope of one quarter, and room to work in.
type sweep struct {
	eye, ahead space.Point
	pieces     []piece // the last only marks the end
	finger     int     // the piece that was looked at last, which is near the next
	patch      []piece
	spans      [][2]int
	outline    space.Path
}

var quarters = [...]space.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}}

// Look returns what is not hidden from an eye by the walls that stop something.
func (w *Walls) Look(eye space.Point, radius float64, stops Stops) Fan {
	var s *sweep
	if w == nil {
		s = new(sweep)
	} else {
		s = &w.sweep
	}
	s.eye, s.outline = aside(eye), s.outline[:0]
	for _, s.ahead = range quarters {
		s.pieces = append(s.pieces[:0], piece{-1, nearness{ahead: 1 / max(radius, Hair)}}, piece{from: 1})
		if w != nil {
			w.fill(s, stops)
		}
		s.trace()
	}
	return Fan{eye, radius, withoutSlivers(s.eye, s.outline)}
}

// fill adds to a sweep every wall that could show in it.
func (w *Walls) fill(s *sweep, stops Stops) {
	w.startVisit()
	// Turned like this, the quarter lies along x.
	turned := func(p space.Point) space.Point { return space.Pt(p.Dot(s.ahead), s.ahead.Cross(p)) }
	eye, bounds := turned(s.eye), space.Span(turned(w.bounds.Min), turned(w.bounds.Max))
	top, bottom := w.line(bounds.Min.Y), w.line(bounds.Max.Y)
	ax, ay := int(s.ahead.X), int(s.ahead.Y)
	for column, last := w.line(max(eye.X, bounds.Min.X)), w.line(bounds.Max.X); column <= last; column++ {
		near := float64(column)*w.size - eye.X
		if !s.findOpen(max(near, 0), near+w.size, eye.Y, w) {
			return
		}
		for _, span := range s.spans {
			for row := max(span[0], top); row <= min(span[1], bottom); row++ {
				// The middle of the bucket, doubled, turns back without rounding.
				c, r := 2*column+1, 2*row+1
				for _, i := range w.inBucket(w.bucket((c*ax-r*ay)>>1, (c*ay+r*ax)>>1)) {
					if wall := &w.list[i]; w.first(i) && wall.Stops&stops != 0 {
						s.add(turned(wall.From).Sub(eye), turned(wall.To).Sub(eye))
					}
				}
			}
		}
	}
}

// findOpen sets spans to the rows of buckets, between two depths, that are not hidden yet. It is false if there are none.
func (s *sweep) findOpen(near, far, side float64, w *Walls) bool {
	s.spans = s.spans[:0]
	for i, p := range s.pieces[:len(s.pieces)-1] {
		low, high := p.from, s.pieces[i+1].from
		lowShut, highShut := p.at(low)*near >= 1, p.at(high)*near >= 1
		switch {
		case lowShut && highShut:
			continue
		case lowShut:
			low = (1/near - p.ahead) / p.gain
		case highShut:
			high = (1/near - p.ahead) / p.gain
		}
		first, last := w.line(side+lesser(low*near, low*far)), w.line(side+greater(high*near, high*far))
		if n := len(s.spans) - 1; n >= 0 && first <= s.spans[n][1]+1 {
			s.spans[n][1] = max(s.spans[n][1], last)
		} else {
			s.spans = append(s.spans, [2]int{first, last})
		}
	}
	return len(s.spans) > 0
}

// add lays a wall over the envelope. Its ends are turned, and counted from the eye.
func (s *sweep) add(a, b space.Point) {
	cross := a.Cross(b)
	if cross < 0 {
		a, b, cross = b, a, -cross
	}
	starts, ends := a.X > a.Y && a.X >= -a.Y, b.X >= b.Y && b.X > -b.Y
	if cross == 0 || !starts && !ends && (a.X <= a.Y || b.X <= -b.Y) {
		return
	}
	low, high := -1.0, 1.0
	if starts {
		low = a.Y / a.X
	}
	if ends {
		high = b.Y / b.X
	}
	if low < high {
		s.raise(low, high, nearness{(b.Y - a.Y) / cross, (a.X - b.X) / cross})
	}
}

// raise makes a wall the envelope between two slopes, wherever it is nearer.
func (s *sweep) raise(low, high float64, wall nearness) {
	const tie = 1e-10
	pieces, first := s.pieces, min(s.finger, len(s.pieces)-2)
	for pieces[first].from > low {
		first--
	}
	for pieces[first+1].from <= low {
		first++
	}
	// Most walls are hidden, or begin so.
	for ; ; first++ {
		old, end := &pieces[first], pieces[first+1].from
		lead := nearness{wall.ahead - old.ahead, wall.gain - old.gain}
		if s.finger = first; lead.at(greater(low, old.from)) > tie || lead.at(lesser(high, end)) > tie {
			break
		}
		if end >= high {
			return
		}
	}
	patch := s.patch[:0]
	put := func(from float64, n nearness) {
		if len(patch) == 0 || patch[len(patch)-1].nearness != n {
			patch = append(patch, piece{from, n})
		}
	}
	next := first
	for ; s.pieces[next].from < high; next++ {
		old, end := s.pieces[next], s.pieces[next+1].from
		from, to := greater(low, old.from), lesser(high, end)
		leadFrom, leadTo := wall.at(from)-old.at(from), wall.at(to)-old.at(to)
		switch {
		case leadFrom <= tie && leadTo <= tie:
			put(old.from, old.nearness)
			continue
		case leadFrom < -tie:
			from += (to - from) * leadFrom / (leadFrom - leadTo)
		case leadTo < -tie:
			to = from + (to-from)*leadFrom/(leadFrom-leadTo)
		}
		if from > old.from {
			put(old.from, old.nearness)
		}
		if put(from, wall); to < end {
			put(to, old.nearness)
		}
	}
	s.patch, s.pieces = patch, slices.Replace(pieces, first, next, patch...)
}

// lesser and greater are quicker than min and max, which look after NaN and minus zero.
func lesser(a, b float64) float64 {
	if a < b {
		return a
	}
	return b
}

func greater(a, b float64) float64 { return -lesser(-a, -b) }

// trace adds the corners of the envelope to the outline.
func (s *sweep) trace() {
	across := space.Pt(-s.ahead.Y, s.ahead.X)
	for i, p := range s.pieces[:len(s.pieces)-1] {
		for _, slope := range [...]float64{p.from, s.pieces[i+1].from} {
			corner := s.eye.Add(s.ahead.Add(across.Mul(slope)).Mul(1 / p.at(slope)))
			if n := len(s.outline); n == 0 || !together(s.outline[n-1], corner, 1e-9) {
				s.outline = append(s.outline, corner)
			}
		}
	}
}

func together(a, b space.Point, within float64) bool {
	return math.Abs(a.X-b.X) <= within && math.Abs(a.Y-b.Y) <= within
}

// withoutSlivers copies an outline, less what shows through the gaps of a hair:
// wherever it runs out from a corner and comes back to the same.
func withoutSlivers(eye space.Point, outline space.Path) space.Path {
	const widest = 0.05 // as a slope; any wider, the eye is in the gap itself
	kept, n := make(space.Path, 0, len(outline)), len(outline)
	for i := 0; i < n; i++ {
		kept = append(kept, outline[i])
		from := outline[i].Sub(eye)
		for j := i + 1; j < i+n; j++ {
			var corner space.Point
			if j < n {
				corner = outline[j]
			} else {
				corner = outline[j-n]
			}
			to := corner.Sub(eye)
			// The ray to that corner must pass this one within two hairs.
			if along, across := from.Dot(to), from.Cross(to); across > widest*along || across*across*from.Dot(from) > 4*Hair*Hair*along*along {
				break
			}
			if j > i+1 && together(outline[i], corner, Hair) {
				if i = j - 1; j > n { // the sliver lay where the outline begins
					return kept[min(j-n, len(kept)):]
				}
				break
			}
		}
	}
	return kept
}
