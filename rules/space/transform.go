package space

// Transform turns things about the origin by quarter turns clockwise, then scales them, and then shifts them.
type Transform struct {
	Turns int
	Scale float64 // above 0
	By    Point
}

// Step returns what becomes of the step between two points.
func (t Transform) Step(p Point) Point {
	for range t.Turns & 3 {
		p = Point{-p.Y, p.X}
	}
	return p.Mul(t.Scale)
}

// Point returns where a point goes.
func (t Transform) Point(p Point) Point { return t.Step(p).Add(t.By) }

// Rect returns where a rectangle goes.
func (t Transform) Rect(r Rect) Rect { return Span(t.Point(r.Min), t.Point(r.Max)) }
