package render

import (
	"image"
	"image/color"
	"iter"
	"math"
	"slices"

	"tablelight/board/frame"
	"tablelight/rules/space"
)

// course is a trace in scene pixels. A whole stroke is one mark, since hashing
// each leg of thousands of strokes would take longer than drawing a frame.
type course struct {
	trace frame.Trace
	zoom  float64
	area  image.Rectangle
}

func (c course) bounds() image.Rectangle { return c.area }

// legs yields the straight parts, passing over points that are too near the last to show. A dot has one.
func (c course) legs() iter.Seq2[space.Point, space.Point] {
	const finest = 2.5 // pixels
	return func(yield func(from, to space.Point) bool) {
		from, last := c.trace.At(0).Mul(c.zoom), c.trace.Len()-1
		for i := min(1, last); i <= last; i++ {
			to := c.trace.At(i).Mul(c.zoom)
			if step := to.Sub(from); i < last && step.Dot(step) < finest*finest {
				continue
			}
			if !yield(from, to) {
				return
			}
			from = to
		}
	}
}

// nears reports whether any leg may come within a margin of a block.
func (c course) nears(block image.Rectangle, margin float64) bool {
	around := exactRect(block).Grow(margin + 1)
	for from, to := range c.legs() {
		if passes(from, to, around) {
			return true
		}
	}
	return false
}

// passes reports whether a leg meets an area.
func passes(from, to space.Point, area space.Rect) bool {
	if from.X < area.Min.X && to.X < area.Min.X || from.X > area.Max.X && to.X > area.Max.X ||
		from.Y < area.Min.Y && to.Y < area.Min.Y || from.Y > area.Max.Y && to.Y > area.Max.Y {
		return false
	}
	step, half := to.Sub(from), area.Size().Mul(0.5)
	return math.Abs(step.Cross(area.Centre().Sub(from))) <= math.Abs(step.X)*half.Y+math.Abs(step.Y)*half.X
}

// inked is a mark for the line along a course.
type inked struct {
	course
	color   color.NRGBA
	width   float64
	striped bool
}

func (k inked) misses(block image.Rectangle) bool { return !k.nears(block, k.width/2) }

func (k inked) draw(s *sheet, p patch) {
	around, period, stripes := exactRect(p.block).Grow(k.width/2+1), max(12, 3.5*k.width), 0.0
	for from, to := range k.legs() {
		step, phase := to.Sub(from), -1.0
		if k.striped {
			_, phase = math.Modf(stripes)
			stripes += step.Length() / period
		}
		if !passes(from, to, around) {
			continue
		}
		part := patch{p.block, leg{from: from, to: to, width: k.width}.bounds().Intersect(p.part), p.place}
		if !part.part.Empty() {
			s.paint(part, brush{shader: "trace"}, ink{p.from(from), k.color, [4]float64{step.X, step.Y, k.width / 2, phase}})
		}
	}
}

// filling is a mark for what a course encloses. Its edge is not smooth, since a line lies over that.
type filling struct {
	course
	color   color.NRGBA
	hatched bool
}

func (w filling) draw(s *sheet, p patch) {
	b := brush{shader: "flat"}
	if w.hatched {
		b.shader = "hatch"
	}
	rows := 1
	if !w.nears(p.block, 0) && !passes(w.trace.At(0).Mul(w.zoom), w.trace.At(w.trace.Len()-1).Mul(w.zoom), exactRect(p.block).Grow(1)) {
		rows = blockSide // they are all alike
	}
	var crossings []float64
	for y := p.part.Min.Y; y < p.part.Max.Y; y += rows {
		crossings = w.crossings(crossings[:0], float64(y)+0.5)
		for pair := range slices.Chunk(crossings, 2) {
			if span := image.Rect(whole(pair[0]), y, whole(pair[1]), y+rows).Intersect(p.part); !span.Empty() {
				s.paint(patch{p.block, span, p.place}, b, ink{color: w.color})
			}
		}
	}
}

// crossings appends, from the left, where the closed course crosses a level line. Their number is even.
func (w filling) crossings(found []float64, y float64) []float64 {
	from := w.trace.At(w.trace.Len() - 1).Mul(w.zoom)
	for i := range w.trace.Len() {
		to := w.trace.At(i).Mul(w.zoom)
		if (from.Y > y) != (to.Y > y) {
			found = append(found, from.Toward(to, (y-from.Y)/(to.Y-from.Y)).X)
		}
		from = to
	}
	slices.Sort(found)
	return found
}
