package space

import (
	"encoding/json"
	"math"
)

// Dot is the scalar product of two steps.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Cross is positive if q points clockwise of p.
func (p Point) Cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }

// Length is the length of a step.
func (p Point) Length() float64 { return math.Sqrt(p.Dot(p)) }

// Segment is a straight line between two points. In JSON it is [x1,y1,x2,y2].
type Segment struct{ From, To Point }

// Middle is the point halfway along.
func (s Segment) Middle() Point { return s.From.Toward(s.To, 0.5) }

// Length is how long the segment is.
func (s Segment) Length() float64 { return s.To.Sub(s.From).Length() }

// Bounds is the smallest rectangle around the segment.
func (s Segment) Bounds() Rect { return Span(s.From, s.To) }

// Nearest returns the point of the segment that is nearest to p.
func (s Segment) Nearest(p Point) Point {
	along := s.To.Sub(s.From)
	if square := along.Dot(along); square > 0 {
		return s.From.Toward(s.To, max(0, min(1, p.Sub(s.From).Dot(along)/square)))
	}
	return s.From
}

// Distance is how far a point is from the segment.
func (s Segment) Distance(p Point) float64 { return s.Nearest(p).Sub(p).Length() }

// MarshalJSON implements json.Marshaler.
func (s Segment) MarshalJSON() ([]byte, error) {
	return json.Marshal([4]float64{s.From.X, s.From.Y, s.To.X, s.To.Y})
}

// UnmarshalJSON implements json.Unmarshaler.
func (s *Segment) UnmarshalJSON(text []byte) error {
	var n [4]float64
	err := json.Unmarshal(text, &n)
	*s = Segment{Point{n[0], n[1]}, Point{n[2], n[3]}}
	return err
}
