package frame

import (
	"encoding/binary"
	"image/color"
	"math"

	"tablelight/rules/space"
)

// Sketch is something drawn on the floor: a pin, a text, a ring, or else a trace.
type Sketch struct {
	// Bounds encloses a trace, but not its width. A pin or a text is at its centre.
	Bounds space.Rect
	Color  color.NRGBA
	Secret bool // it is striped, or has a struck-out eye

	Trace Trace
	Width float64 // in cells; with 0 it is a thin line at any zoom, edged to show on any map
	Fill  color.NRGBA

	Ring Ring // if it has a radius

	Pin    bool
	Text   string  // or a pin's title
	Height float64 // of a text, in cells
}

// Same reports whether two sketches look alike. It is asked of every sketch for every frame.
func (s Sketch) Same(other Sketch) bool { return s == other }

// Trace is a line through points, packed so that it can be compared and hashed as one value.
type Trace string

const tracePoint = 8 // bytes

// NewTrace packs a path, to the precision of a float32.
func NewTrace(path space.Path) Trace {
	packed := make([]byte, 0, tracePoint*len(path))
	for _, p := range path {
		packed = binary.LittleEndian.AppendUint32(packed, math.Float32bits(float32(p.X)))
		packed = binary.LittleEndian.AppendUint32(packed, math.Float32bits(float32(p.Y)))
	}
	return Trace(packed)
}

// Len is the number of points.
func (t Trace) Len() int { return len(t) / tracePoint }

// At returns a point.
func (t Trace) At(i int) space.Point {
	return space.Pt(t.number(tracePoint*i), t.number(tracePoint*i+tracePoint/2))
}

func (t Trace) number(at int) float64 {
	return float64(math.Float32frombits(binary.LittleEndian.Uint32([]byte(t[at : at+4]))))
}

// The size of a pin, in points: its head is a disc, whose middle is some way above the point that it marks.
const (
	PinRadius = 11
	PinRise   = 20
)

// Trim is the status icons of a mini. It must be comparable.
type Trim struct {
	Icons string // some of assets.Statuses, with commas between
}
