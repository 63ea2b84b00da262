package space

import "math"

// About returns p turned clockwise about a pivot by some degrees. Quarter turns are exact.
func (p Point) About(pivot Point, degrees float64) Point {
	quarters := math.Round(degrees / 90)
	step := Transform{Turns: int(quarters), Scale: 1}.Step(p.Sub(pivot))
	sin, cos := math.Sincos((degrees - 90*quarters) * math.Pi / 180)
	return pivot.Add(Point{step.X*cos - step.Y*sin, step.X*sin + step.Y*cos})
}

// Swept returns the upright rectangle around r when that is turned about its middle.
func (r Rect) Swept(degrees float64) Rect {
	half := r.Size().Mul(0.5)
	a, b := half.About(Point{}, degrees), Point{half.X, -half.Y}.About(Point{}, degrees)
	half = Point{max(math.Abs(a.X), math.Abs(b.X)), max(math.Abs(a.Y), math.Abs(b.Y))}
	return Rect{r.Centre().Sub(half), r.Centre().Add(half)}
}
