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

var quarters = [...]space.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}}

// Look returns what is not hidden from an eye by the walls that stop something.
func (w *Walls) Look(eye space.Point, radius float64, stops Stops) Fan {
	var s *sweep
	if w == nil {
		s = new(sweep)
	} else {
		s = &w.sweep
	}
	s.eye, s.outline, s.narrow = aside(eye), s.outline[:0], false
	if w != nil {
		w.warm(eye)
	}
	for _, s.ahead = range quarters {
		if s.start(radius); w != nil {
			w.fill(s, stops)
		}
		s.trace()
	}
	if s.narrow {
		return Fan{eye, radius, withoutSlivers(s.eye, s.outline)}
	}
	return Fan{eye, radius, slices.Clone(s.outline)}
}

// warm reads the walls around an eye all at once. On a large map they are not in
// the processor's cache, and a sweep would wait for them one after another.
func (w *Walls) warm(eye space.Point) {
	const reach, most = 4, 200 // in buckets, and in walls
	x, y, sum := w.line(eye.X), w.line(eye.Y), int32(0)
	for _, row := range [...]int{y - reach, y + reach} {
		first := w.starts[w.bucket(x-reach, row&^7)]
		last := min(w.starts[w.bucket(x+reach, row|7)+1], first+most)
		for i := first; i < last; i += 3 { // as many share a line of the cache
			sum += w.members[i].tag
		}
	}
	w.warmth = sum
}

// fill adds to a sweep every wall that could show in it.
func (w *Walls) fill(s *sweep, stops Stops) {
	clear(s.met[:])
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
		// The middle of a bucket, doubled, turns back without rounding.
		x, y := ((2*column+1)*ax-ay)>>1, ((2*column+1)*ay+ax)>>1
		for _, span := range s.spans {
			for row, last := max(span[0], top), min(span[1], bottom); row <= last; row++ {
				members := w.inBucket(w.bucket(x-row*ay, y+row*ax))
				for i := range members {
					m := &members[i]
					if met := &s.met[uint8(m.index())]; *met != m.tag && m.stops(stops) {
						*met = m.tag
						wall := m.line(w.grain)
						s.add(turned(wall.From).Sub(eye), turned(wall.To).Sub(eye))
					}
				}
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
