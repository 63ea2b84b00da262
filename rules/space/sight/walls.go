// Package sight works out what walls hide, and the ways that lead round them.
//
// Walls may cross, overlap, repeat, or have no length. Nothing passes a gap
// that is narrower than [Hair]. Whoever stands exactly on a wall counts as
// standing on one side of it, and always on the same.
package sight

import (
	"iter"
	"math"
	"math/bits"
	"slices"

	"tablelight/rules/space"
)

// Stops is what a wall keeps from passing.
type Stops uint8

// The things that can be stopped.
const (
	Sight Stops = 1 << iota // and light
	Movement
)

// Hair is the widest gap between the ends of walls that counts as closed, in cells.
const Hair = 0.002

// aside moves a point off any line that a person or a grid would draw through it.
func aside(p space.Point) space.Point { return p.Add(space.Pt(3.1e-8, 8.7e-8)) }

// Wall is one straight piece of wall.
type Wall struct {
	space.Segment
	Stops Stops
}

// Walls is some walls, sorted into square buckets. It belongs to one goroutine.
// A nil Walls has none.
type Walls struct {
	list   []Wall
	bounds space.Rect
	grain  float64 // what ends are rounded to: a millionth of a cell, or more if they lie very far out

	// The buckets wrap around, so a stray wall far away costs no memory.
	size    float64
	perSize float64
	shift   int     // there are 1<<shift buckets each way
	starts  []int32 // where each bucket begins in members
	members []member

	sweep  sweep
	warmth int32 // keeps the compiler from leaving warm out
}

// member is a small copy of a wall in a bucket. A look then reads little memory, and that lies together, however large the map.
type member struct {
	ends [4]int32 // in grains
	tag  int32    // the wall's index, and in the last two bits what it stops
}

func (w *Walls) member(index int) member {
	wall := w.list[index]
	grains := func(x float64) int32 { return int32(math.Round(x / w.grain)) }
	return member{[4]int32{grains(wall.From.X), grains(wall.From.Y), grains(wall.To.X), grains(wall.To.Y)}, int32(index)<<2 | int32(wall.Stops)}
}

func (m *member) index() int { return int(m.tag >> 2) }

func (m *member) stops(what Stops) bool { return Stops(m.tag)&what != 0 }

func (m *member) line(grain float64) space.Segment {
	return space.Segment{
		From: space.Point{X: float64(m.ends[0]) * grain, Y: float64(m.ends[1]) * grain},
		To:   space.Point{X: float64(m.ends[2]) * grain, Y: float64(m.ends[3]) * grain},
	}
}

// New sorts walls into buckets, and keeps the list.
func New(list []Wall) *Walls {
	if len(list) == 0 {
		return nil
	}
	w := &Walls{list: list, bounds: list[0].Bounds().Grow(1)}
	length, n := 0.0, float64(len(list))
	for _, wall := range list {
		w.bounds, length = w.bounds.Union(wall.Bounds().Grow(1)), length+wall.Length()
	}
	farthest := max(-w.bounds.Min.X, -w.bounds.Min.Y, w.bounds.Max.X, w.bounds.Max.Y)
	for w.grain = 1.0 / (1 << 20); farthest/w.grain > math.MaxInt32; {
		w.grain *= 2
	}
	// A bucket holds a few walls, and a wall lies in a few buckets.
	extent := w.bounds.Size()
	w.size = max(min(math.Sqrt(extent.X*extent.Y/n), 4), length/n/4)
	w.perSize, w.shift = 1/w.size, bits.Len(uint(min(max(extent.X/w.size, extent.Y/w.size, 8), 2*math.Sqrt(n)+8)))

	w.starts = make([]int32, 1<<(2*w.shift)+1)
	var buckets, owners []int32
	for i, wall := range list {
		for bucket := range w.along(wall.Segment) {
			buckets, owners = append(buckets, int32(bucket)), append(owners, int32(i))
			w.starts[bucket]++
		}
	}
	for i := 1; i < len(w.starts); i++ {
		w.starts[i] += w.starts[i-1]
	}
	w.members = make([]member, len(buckets))
	for i, bucket := range buckets {
		w.starts[bucket]--
		w.members[w.starts[bucket]] = w.member(int(owners[i]))
	}
	return w
}

// Set changes what the wall at an index stops, as when a door opens.
func (w *Walls) Set(index int, stops Stops) {
	w.list[index].Stops = stops
	for bucket := range w.along(w.list[index].Segment) {
		for i, m := range w.inBucket(bucket) {
			if m.index() == index {
				w.inBucket(bucket)[i] = w.member(index)
			}
		}
	}
}

// offset makes any line positive, so that cutting off its fraction rounds it down.
const offset = 1 << 30

func (w *Walls) line(at float64) int { return int(at*w.perSize+offset) - offset }

// bucket numbers the buckets in strips of eight rows, so that neighbours lie together in memory.
func (w *Walls) bucket(x, y int) int {
	last := 1<<(w.shift&31) - 1
	return y&last&^7<<(w.shift&31) | x&last<<3 | y&7
}

func (w *Walls) inBucket(bucket int) []member { return w.members[w.starts[bucket]:w.starts[bucket+1]] }

// along yields the buckets that lie within a hair of a segment.
func (w *Walls) along(s space.Segment) iter.Seq[int] {
	return func(yield func(int) bool) {
		if s.From.X > s.To.X {
			s.From, s.To = s.To, s.From
		}
		for x, last := w.line(s.From.X-Hair), w.line(s.To.X+Hair); x <= last; x++ {
			enters, leaves := s.From.Y, s.To.Y
			if run := s.To.X - s.From.X; run > Hair {
				slope := (leaves - enters) / run
				enters = s.From.Y + slope*max(0, float64(x)*w.size-Hair-s.From.X)
				leaves = s.From.Y + slope*min(run, float64(x+1)*w.size+Hair-s.From.X)
			}
			for y, last := w.line(min(enters, leaves)-Hair), w.line(max(enters, leaves)+Hair); y <= last; y++ {
				if !yield(w.bucket(x, y)) {
					return
				}
			}
		}
	}
}

// Near returns the indexes of the walls that pass within a radius of a point, in order.
func (w *Walls) Near(p space.Point, radius float64) (found []int) {
	if w == nil {
		return nil
	}
	left, top, most := w.line(p.X-radius), w.line(p.Y-radius), 1<<w.shift-1
	for y := top; y <= min(w.line(p.Y+radius), top+most); y++ {
		for x := left; x <= min(w.line(p.X+radius), left+most); x++ {
			for _, m := range w.inBucket(w.bucket(x, y)) {
				if m.line(w.grain).Distance(p) <= radius {
					found = append(found, m.index())
				}
			}
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// Hit returns the share of a straight way that lies before the first wall that stops it. It is false if none does.
func (w *Walls) Hit(from, to space.Point, stops Stops) (share float64, hit bool) {
	if w == nil {
		return 1, false
	}
	from, to, share = aside(from), aside(to), 1
	way := to.Sub(from)
	for bucket := range w.along(space.Segment{From: from, To: to}) {
		for _, m := range w.inBucket(bucket) {
			wall := m.line(w.grain)
			side := wall.To.Sub(wall.From)
			before, after := side.Cross(from.Sub(wall.From)), side.Cross(to.Sub(wall.From))
			if !m.stops(stops) || (before < 0) == (after < 0) {
				continue
			}
			t, length := before/(before-after), side.Length()
			along := from.Add(way.Mul(t)).Sub(wall.From).Dot(side) / length
			if t <= share && -Hair/2 <= along && along <= length+Hair/2 {
				share, hit = t, true
			}
		}
	}
	return share, hit
}

// Clear reports whether no wall stops the way through some points.
func (w *Walls) Clear(stops Stops, way ...space.Point) bool {
	for i := 1; i < len(way); i++ {
		if _, hit := w.Hit(way[i-1], way[i], stops); hit {
			return false
		}
	}
	return true
}

// Finds reports whether something holds at the middle of a mini of a width, or
// towards one of its edges. What pokes through a wall does not count.
func (w *Walls) Finds(centre space.Point, width float64, holds func(space.Point) bool) bool {
	if holds(centre) {
		return true
	}
	for _, heading := range quarters {
		if edge := centre.Add(heading.Mul(0.4 * width)); holds(edge) && w.Clear(Sight, centre, edge) {
			return true
		}
	}
	return false
}
