package relief

import (
	"math"

	"github.com/fogleman/gg"
)

// Shape is a region within a rectangle. Its depth is the distance from a point
// to its outline, positive inside.
type Shape struct {
	Left, Top, Right, Bottom float64
	Depth                    func(x, y float64) float64
}

// Box is a rectangle with round corners, given by its top left.
func Box(x, y, width, height, corner float64) Shape {
	return Shape{x, y, x + width, y + height, func(px, py float64) float64 {
		dx := math.Abs(px-x-width/2) - width/2 + corner
		dy := math.Abs(py-y-height/2) - height/2 + corner
		return corner - hypot(max(dx, 0), max(dy, 0)) - min(max(dx, dy), 0)
	}}
}

// Disc is the inside of a circle.
func Disc(x, y, radius float64) Shape {
	return Shape{x - radius, y - radius, x + radius, y + radius, func(px, py float64) float64 { return radius - hypot(px-x, py-y) }}
}

// Line joins x, y pairs with a stroke of the given radius.
func Line(radius float64, xy ...float64) Shape {
	s := Shape{xy[0], xy[1], xy[0], xy[1], func(x, y float64) float64 {
		nearest := math.Inf(1)
		for i := 2; i < len(xy); i += 2 {
			dx, dy, px, py := xy[i]-xy[i-2], xy[i+1]-xy[i-1], x-xy[i-2], y-xy[i-1]
			along := Clamp((px*dx + py*dy) / (dx*dx + dy*dy))
			nearest = min(nearest, hypot(px-along*dx, py-along*dy))
		}
		return -nearest
	}}
	for i := 0; i < len(xy); i += 2 {
		s.Left, s.Right = min(s.Left, xy[i]), max(s.Right, xy[i])
		s.Top, s.Bottom = min(s.Top, xy[i+1]), max(s.Bottom, xy[i+1])
	}
	return s.Grown(radius)
}

// Curve is a line that rounds off the corners of its x, y pairs.
func Curve(radius float64, xy ...float64) Shape {
	for range 3 {
		rounder := []float64{xy[0], xy[1]}
		for i := 2; i < len(xy); i += 2 {
			for _, t := range []float64{0.25, 0.75} {
				rounder = append(rounder, Lerp(xy[i-2], xy[i], t), Lerp(xy[i-1], xy[i+1], t))
			}
		}
		rounder = append(rounder, xy[len(xy)-2:]...)
		xy = rounder
	}
	return Line(radius, xy...)
}

// Polygon is what x, y pairs enclose.
func Polygon(xy ...float64) Shape {
	xy = append(xy, xy[0], xy[1])
	s := Line(0, xy...)
	outside := s.Depth
	s.Depth = func(x, y float64) float64 {
		depth := outside(x, y)
		for i := 2; i < len(xy); i += 2 {
			if (xy[i-1] > y) != (xy[i+1] > y) && x < Lerp(xy[i-2], xy[i], (y-xy[i-1])/(xy[i+1]-xy[i-1])) {
				depth = -depth
			}
		}
		return depth
	}
	return s
}

// Octagon is a rectangle with its corners cut off.
func Octagon(x, y, width, height, cut float64) Shape {
	right, bottom := x+width, y+height
	return Polygon(x+cut, y, right-cut, y, right, y+cut, right, bottom-cut,
		right-cut, bottom, x+cut, bottom, x, bottom-cut, x, y+cut)
}

// Sector is a part of a ring around the origin, reaching as many degrees to each side of the x axis.
func Sector(inner, outer, degrees float64) Shape {
	sin, cos := math.Sincos(gg.Radians(degrees))
	return Shape{min(inner*cos, outer*cos), -outer * sin, outer, outer * sin, func(x, y float64) float64 {
		radius := hypot(x, y)
		return min(radius-inner, outer-radius, x*sin-math.Abs(y)*cos)
	}}
}

// Blade is pointed at both ends, and runs from the origin along the x axis.
func Blade(length, width float64) Shape {
	return Shape{0, -width / 2, length, width / 2, func(x, y float64) float64 {
		return 2*width*x/length*(1-x/length) - math.Abs(y)
	}}
}

// Grown moves the outline outwards.
func (s Shape) Grown(by float64) Shape {
	return Shape{s.Left - by, s.Top - by, s.Right + by, s.Bottom + by, func(x, y float64) float64 {
		return s.Depth(x, y) + by
	}}
}

// Rim is the band just inside the outline.
func (s Shape) Rim(width float64) Shape { return s.Without(s.Grown(-width)) }

// Without cuts a hole.
func (s Shape) Without(hole Shape) Shape {
	return s.Within(Shape{Depth: func(x, y float64) float64 { return -hole.Depth(x, y) }})
}

// Within is the part that lies in another shape.
func (s Shape) Within(other Shape) Shape {
	depth := s.Depth
	s.Depth = func(x, y float64) float64 { return min(depth(x, y), other.Depth(x, y)) }
	return s
}

// Striped keeps a share of every period along a direction, in degrees from the x axis.
func (s Shape) Striped(degrees, period, share float64) Shape {
	sin, cos := math.Sincos(gg.Radians(degrees))
	return s.Within(Shape{Depth: func(x, y float64) float64 {
		return period*share/2 - math.Abs(math.Remainder(x*cos+y*sin, period))
	}})
}

// Place is a position and a clockwise turn in degrees, for things drawn about the origin.
type Place struct{ X, Y, Degrees float64 }

// At is shorthand for a Place.
func At(x, y, degrees float64) Place { return Place{x, y, degrees} }

// Step moves from a place along its own axes, and turns further.
func (p Place) Step(x, y, degrees float64) Place {
	sin, cos := math.Sincos(gg.Radians(p.Degrees))
	return Place{p.X + x*cos - y*sin, p.Y + x*sin + y*cos, p.Degrees + degrees}
}

// Spoke turns and then moves straight ahead.
func (p Place) Spoke(degrees, distance float64) Place {
	return p.Step(0, 0, degrees).Step(distance, 0, 0)
}

// Sees gives a point along the place's own axes.
func (p Place) Sees(x, y float64) (ahead, aside float64) {
	seen := Place{Degrees: -p.Degrees}.Step(x-p.X, y-p.Y, 0)
	return seen.X, seen.Y
}

// At takes a shape that is drawn about the origin to a place.
func (s Shape) At(p Place) Shape {
	sin, cos := math.Sincos(gg.Radians(p.Degrees))
	var corners []float64
	for _, x := range []float64{s.Left, s.Right} {
		for _, y := range []float64{s.Top, s.Bottom} {
			corners = append(corners, p.X+x*cos-y*sin, p.Y+x*sin+y*cos)
		}
	}
	placed := Line(0, corners...)
	placed.Depth = func(x, y float64) float64 {
		return s.Depth((x-p.X)*cos+(y-p.Y)*sin, (y-p.Y)*cos-(x-p.X)*sin)
	}
	return placed
}

// Mirrored adds a shape's reflection in the x axis.
func (s Shape) Mirrored() Shape {
	return Shape{s.Left, -s.Bottom, s.Right, s.Bottom, func(x, y float64) float64 { return s.Depth(x, math.Abs(y)) }}
}

// hypot is math.Hypot without the care for overflow, which makes that slow.
func hypot(x, y float64) float64 { return math.Sqrt(x*x + y*y) }
