// Package space is the geometry of a scene. Lengths are in cells: one cell is
// one inch on the table, x grows to the right and y downwards.
package space

import "math"

// Point is a position, or the step between two positions.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Pt is shorthand for Point{x, y}.
func Pt(x, y float64) Point { return Point{X: x, Y: y} }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the step from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Distance is the length of the straight line from p to q.
func (p Point) Distance(q Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

// Toward returns the point that lies the share t of the way from p to q.
func (p Point) Toward(q Point, t float64) Point { return p.Add(q.Sub(p).Mul(t)) }

// Path is a line through waypoints.
type Path []Point

// Length is the sum of the path's legs.
func (p Path) Length() float64 {
	total := 0.0
	for i := 1; i < len(p); i++ {
		total += p[i-1].Distance(p[i])
	}
	return total
}

// Along returns the point that lies a share of the way along the path.
func (p Path) Along(share float64) Point {
	left := share * p.Length()
	for i := 1; i < len(p); i++ {
		leg := p[i-1].Distance(p[i])
		if left < leg {
			return p[i-1].Toward(p[i], left/leg)
		}
		left -= leg
	}
	return p[len(p)-1]
}

// Bounds is the smallest rectangle around a path that has a point.
func (p Path) Bounds() Rect {
	r := Rect{p[0], p[0]}
	for _, q := range p {
		r = Rect{Point{min(r.Min.X, q.X), min(r.Min.Y, q.Y)}, Point{max(r.Max.X, q.X), max(r.Max.Y, q.Y)}}
	}
	return r
}

// Measured rounds a length to the tenth of a cell that the ruler shows. Rules
// compare measured lengths, so a move that reads 4 is never refused as too long.
func Measured(length float64) float64 { return math.Round(length*10) / 10 }

// Rect is an upright rectangle with Min at its top left.
type Rect struct{ Min, Max Point }

// Span returns the rectangle that has a and b as opposite corners.
func Span(a, b Point) Rect {
	return Rect{Point{min(a.X, b.X), min(a.Y, b.Y)}, Point{max(a.X, b.X), max(a.Y, b.Y)}}
}

// Around returns the square that encloses a circle.
func Around(centre Point, radius float64) Rect { return Rect{centre, centre}.Grow(radius) }

// Size returns the width and height.
func (r Rect) Size() Point { return r.Max.Sub(r.Min) }

// Centre returns the middle of r.
func (r Rect) Centre() Point { return r.Min.Toward(r.Max, 0.5) }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.Min.X >= r.Max.X || r.Min.Y >= r.Max.Y }

// Contains reports whether p is inside r or on its edge.
func (r Rect) Contains(p Point) bool {
	return r.Min.X <= p.X && p.X <= r.Max.X && r.Min.Y <= p.Y && p.Y <= r.Max.Y
}

// Overlaps reports whether r and s share any area.
func (r Rect) Overlaps(s Rect) bool {
	return r.Min.X < s.Max.X && s.Min.X < r.Max.X && r.Min.Y < s.Max.Y && s.Min.Y < r.Max.Y
}

// Grow returns r with every edge moved outwards by margin.
func (r Rect) Grow(margin float64) Rect {
	return Rect{r.Min.Sub(Point{margin, margin}), r.Max.Add(Point{margin, margin})}
}

// Union returns the smallest rectangle around r and s. An empty one adds nothing.
func (r Rect) Union(s Rect) Rect {
	switch {
	case r.Empty():
		return s
	case s.Empty():
		return r
	}
	return Rect{
		Point{min(r.Min.X, s.Min.X), min(r.Min.Y, s.Min.Y)},
		Point{max(r.Max.X, s.Max.X), max(r.Max.Y, s.Max.Y)},
	}
}

// Viewpoint is how a scene is looked at, whatever the size of the window.
type Viewpoint struct {
	Centre Point   `json:"centre"`
	Zoom   float64 `json:"zoom"` // points on the screen per cell
	// Fitted is the area that is kept in sight as the window changes size. It is
	// empty once the camera has been panned or zoomed.
	Fitted Rect `json:"fitted,omitzero"`
}

// Shift returns r moved by a step.
func (r Rect) Shift(by Point) Rect { return Rect{r.Min.Add(by), r.Max.Add(by)} }
