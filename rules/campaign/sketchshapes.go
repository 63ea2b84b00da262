package campaign

import (
	"math"
	"unicode"

	"tablelight/rules/space"
)

// Length is how far the second point of a sketch is from the first, without the error of rounding.
func (s Sketch) Length() float64 { return math.Round(s.Points[0].Distance(s.Points[1])*1e6) / 1e6 }

// Heading is the step of length 1 from the first point of a sketch towards the second.
func (s Sketch) Heading() space.Point {
	if step := s.Points[1].Sub(s.Points[0]); step.Length() > 0 {
		return step.Mul(1 / step.Length())
	}
	return space.Pt(1, 0)
}

// Aimed returns an area that reaches from its origin towards a point for a length.
func (s Sketch) Aimed(toward space.Point, length float64) Sketch {
	s.Points = space.Path{s.Points[0], toward}
	s.Points[1] = s.Points[0].Add(s.Heading().Mul(length))
	return s
}

// Outline is the line that draws a sketch. That of a shape ends where it begins, and
// that of a text runs round it. Callers must not change it.
func (s Sketch) Outline() space.Path {
	switch s.Kind {
	case ArrowSketch:
		head := min(s.Length()/2, 0.2+2.5*s.Width)
		back := s.Length() - head
		return s.along(space.Path{{}, {X: s.Length()}, {X: back, Y: 0.6 * head}, {X: s.Length()}, {X: back, Y: -0.6 * head}})
	case RectangleSketch:
		return corners(space.Span(s.Points[0], s.Points[1]))
	case EllipseSketch:
		within := space.Span(s.Points[0], s.Points[1])
		return arc(within.Centre(), within.Size().Mul(0.5), 360)
	case TextSketch:
		half := space.Pt(0.5*ems(s.Text), 0.6).Mul(s.Height)
		return corners(space.Span(s.Points[0].Sub(half), s.Points[0].Add(half)))
	case CircleArea:
		return arc(s.Points[0], space.Pt(s.Length(), s.Length()), 360)
	case ConeArea:
		rim := arc(space.Point{}, space.Pt(s.Length(), s.Length()), s.Spread)
		return s.along(append(append(space.Path{{}}, rim...), space.Point{}))
	case BeamArea:
		return s.along(corners(space.Span(space.Pt(0, -s.Width/2), space.Pt(s.Length(), s.Width/2))))
	}
	return s.Points
}

// along takes a path that starts at the origin and runs to the right, and lays it along the sketch.
func (s Sketch) along(path space.Path) space.Path {
	ahead := s.Heading()
	for i, p := range path {
		path[i] = s.Points[0].Add(ahead.Mul(p.X)).Add(space.Pt(-ahead.Y, ahead.X).Mul(p.Y))
	}
	return path
}

func corners(r space.Rect) space.Path {
	return space.Path{r.Min, space.Pt(r.Max.X, r.Min.Y), r.Max, space.Pt(r.Min.X, r.Max.Y), r.Min}
}

// arc is some degrees of an ellipse, half to each side of the right.
func arc(centre, radii space.Point, degrees float64) space.Path {
	path := make(space.Path, int(degrees/3)+2)
	for i := range path {
		sin, cos := math.Sincos((float64(i)/float64(len(path)-1) - 0.5) * degrees * math.Pi / 180)
		path[i] = centre.Add(space.Pt(cos*radii.X, sin*radii.Y))
	}
	return path
}

// ems is roughly how wide a text is for its height. Only the renderer has the fonts.
func ems(text string) (width float64) {
	for _, r := range text {
		switch {
		case r >= 0x2e80:
			width++
		case unicode.IsUpper(r):
			width += 0.7
		default:
			width += 0.56
		}
	}
	return width
}

// Bounds encloses a sketch, and is never empty.
func (s Sketch) Bounds() space.Rect {
	const least = 0.01
	margin, bounds := least, space.Rect{}
	if s.Kind.IsDrawing() {
		margin = max(least, s.Width/2)
	}
	for _, p := range s.Outline() {
		bounds = bounds.Union(space.Around(p, margin))
	}
	return bounds
}

// Touches reports whether a sketch shows within some reach of a point. A filled shape, a text and an area show all over.
func (s Sketch) Touches(p space.Point, reach float64) bool {
	if s.Kind.IsDrawing() {
		reach += s.Width / 2
	}
	return reaches(s.Outline(), s.Filled || s.Kind == TextSketch || s.Kind.IsArea(), p, reach)
}

// reaches reports whether a line, or if it is solid what it encloses, comes within some reach of a point.
func reaches(line space.Path, solid bool, p space.Point, reach float64) bool {
	inside, last := false, line[0]
	if solid {
		last = line[len(line)-1]
	}
	for _, next := range line {
		if (space.Segment{From: last, To: next}).Distance(p) < reach {
			return true
		}
		if (last.Y > p.Y) != (next.Y > p.Y) && p.X < last.Toward(next, (p.Y-last.Y)/(next.Y-last.Y)).X {
			inside = !inside
		}
		last = next
	}
	return solid && inside
}

// Catcher returns the test of whether any part of a mini is in an area. A circle is made of
// whole cells where the metric counts them. A cone or a beam spares whoever stands on its origin.
func (s Sketch) Catcher(m space.Metric) func(at space.Point, width float64) bool {
	const graze = 0.02 // a mini that only touches the edge is outside
	origin, length, outline, bounds := s.Points[0], s.Length(), s.Outline(), s.Bounds()
	return func(at space.Point, width float64) bool {
		radius := width/2 - graze
		switch {
		case s.Kind != CircleArea:
			return bounds.Grow(radius).Contains(at) && origin.Distance(at) > radius && reaches(outline, true, at, radius)
		case !m.Counts():
			return origin.Distance(at) < length+radius
		case m.Grid.Hexes():
			return m.Gap(origin, 1, at, width) <= length
		}
		own := space.Around(m.Grid.Snap(at, width), max(0, math.Round(width)-1)/2)
		return m.Distance(origin, space.Pt(min(max(origin.X, own.Min.X), own.Max.X), min(max(origin.Y, own.Min.Y), own.Max.Y))) <= length
	}
}

// Inside returns the minis of the view that are in an area.
func (v *View) Inside(area Sketch) (inside []Figure) {
	catches := area.Catcher(v.Metric)
	for _, f := range v.Figures {
		if catches(f.At, f.Width) {
			inside = append(inside, f)
		}
	}
	return inside
}
