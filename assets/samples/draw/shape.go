package main

import (
	"image"
	"math"

	"github.com/fogleman/gg"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
)

// shape is a region within a rectangle. Its depth is the distance from a point
// to its outline, positive inside.
type shape struct {
	left, top, right, bottom float64
	depth                    func(x, y float64) float64
}

func box(x, y, width, height, corner float64) shape {
	return shape{x, y, x + width, y + height, func(px, py float64) float64 {
		dx := math.Abs(px-x-width/2) - width/2 + corner
		dy := math.Abs(py-y-height/2) - height/2 + corner
		return corner - math.Hypot(max(dx, 0), max(dy, 0)) - min(max(dx, dy), 0)
	}}
}

func disc(x, y, radius float64) shape {
	return box(x-radius, y-radius, 2*radius, 2*radius, radius)
}

// line joins x, y pairs with a stroke of the given radius.
func line(radius float64, xy ...float64) shape {
	s := shape{xy[0], xy[1], xy[0], xy[1], func(x, y float64) float64 {
		nearest := math.Inf(1)
		for i := 2; i < len(xy); i += 2 {
			dx, dy, px, py := xy[i]-xy[i-2], xy[i+1]-xy[i-1], x-xy[i-2], y-xy[i-1]
			along := clamp((px*dx + py*dy) / (dx*dx + dy*dy))
			nearest = min(nearest, math.Hypot(px-along*dx, py-along*dy))
		}
		return -nearest
	}}
	for i := 0; i < len(xy); i += 2 {
		s.left, s.right = min(s.left, xy[i]), max(s.right, xy[i])
		s.top, s.bottom = min(s.top, xy[i+1]), max(s.bottom, xy[i+1])
	}
	return s.grown(radius)
}

// curve is a line that rounds off the corners of its x, y pairs.
func curve(radius float64, xy ...float64) shape {
	for range 3 {
		rounder := []float64{xy[0], xy[1]}
		for i := 2; i < len(xy); i += 2 {
			for _, t := range []float64{0.25, 0.75} {
				rounder = append(rounder, lerp(xy[i-2], xy[i], t), lerp(xy[i-1], xy[i+1], t))
			}
		}
		rounder = append(rounder, xy[len(xy)-2:]...)
		xy = rounder
	}
	return line(radius, xy...)
}

func polygon(xy ...float64) shape {
	xy = append(xy, xy[0], xy[1])
	s := line(0, xy...)
	outside := s.depth
	s.depth = func(x, y float64) float64 {
		depth := outside(x, y)
		for i := 2; i < len(xy); i += 2 {
			if (xy[i-1] > y) != (xy[i+1] > y) && x < lerp(xy[i-2], xy[i], (y-xy[i-1])/(xy[i+1]-xy[i-1])) {
				depth = -depth
			}
		}
		return depth
	}
	return s
}

func octagon(x, y, width, height, cut float64) shape {
	right, bottom := x+width, y+height
	return polygon(x+cut, y, right-cut, y, right, y+cut, right, bottom-cut,
		right-cut, bottom, x+cut, bottom, x, bottom-cut, x, y+cut)
}

// sector is a part of a ring around the origin, reaching as many degrees to each side of the x axis.
func sector(inner, outer, degrees float64) shape {
	sin, cos := math.Sincos(gg.Radians(degrees))
	return shape{min(inner*cos, outer*cos), -outer * sin, outer, outer * sin, func(x, y float64) float64 {
		radius := math.Hypot(x, y)
		return min(radius-inner, outer-radius, x*sin-math.Abs(y)*cos)
	}}
}

// blade is pointed at both ends, and runs from the origin along the x axis.
func blade(length, width float64) shape {
	return shape{0, -width / 2, length, width / 2, func(x, y float64) float64 {
		return 2*width*x/length*(1-x/length) - math.Abs(y)
	}}
}

// lettering is text centred on the origin. It can be painted but not bevelled.
func lettering(text string, size float64) shape {
	typeface := must(opentype.Parse(gobold.TTF))
	width := size * float64(len(text))
	sheet := gg.NewContext(int(width*ppi), int(2*size*ppi))
	sheet.SetFontFace(must(opentype.NewFace(typeface, &opentype.FaceOptions{Size: size * ppi, DPI: 72})))
	sheet.SetRGB(1, 1, 1)
	sheet.DrawStringAnchored(text, width*ppi/2, size*ppi, 0.5, 0.31)
	mask := sheet.AsMask()
	return shape{-width / 2, -size, width / 2, size, func(x, y float64) float64 {
		at := image.Pt(int((x+width/2)*ppi), int((y+size)*ppi))
		return (float64(mask.AlphaAt(at.X, at.Y).A)/255 - 0.5) / ppi
	}}
}

func (s shape) grown(by float64) shape {
	return shape{s.left - by, s.top - by, s.right + by, s.bottom + by, func(x, y float64) float64 {
		return s.depth(x, y) + by
	}}
}

// rim is the band just inside the outline.
func (s shape) rim(width float64) shape { return s.without(s.grown(-width)) }

func (s shape) without(hole shape) shape {
	return s.within(shape{depth: func(x, y float64) float64 { return -hole.depth(x, y) }})
}

func (s shape) within(other shape) shape {
	depth := s.depth
	s.depth = func(x, y float64) float64 { return min(depth(x, y), other.depth(x, y)) }
	return s
}

// striped keeps a share of every period along a direction, in degrees from the x axis.
func (s shape) striped(degrees, period, share float64) shape {
	sin, cos := math.Sincos(gg.Radians(degrees))
	return s.within(shape{depth: func(x, y float64) float64 {
		return period*share/2 - math.Abs(math.Remainder(x*cos+y*sin, period))
	}})
}

// place is a position and a clockwise turn in degrees, for things drawn about the origin.
type place struct{ x, y, degrees float64 }

// step moves from a place along its own axes, and turns further.
func (p place) step(x, y, degrees float64) place {
	sin, cos := math.Sincos(gg.Radians(p.degrees))
	return place{p.x + x*cos - y*sin, p.y + x*sin + y*cos, p.degrees + degrees}
}

// spoke turns and then moves straight ahead.
func (p place) spoke(degrees, distance float64) place {
	return p.step(0, 0, degrees).step(distance, 0, 0)
}

// sees gives a point along the place's own axes.
func (p place) sees(x, y float64) (ahead, aside float64) {
	seen := place{degrees: -p.degrees}.step(x-p.x, y-p.y, 0)
	return seen.x, seen.y
}

func (s shape) at(p place) shape {
	sin, cos := math.Sincos(gg.Radians(p.degrees))
	var corners []float64
	for _, x := range []float64{s.left, s.right} {
		for _, y := range []float64{s.top, s.bottom} {
			corners = append(corners, p.x+x*cos-y*sin, p.y+x*sin+y*cos)
		}
	}
	placed := line(0, corners...)
	placed.depth = func(x, y float64) float64 {
		return s.depth((x-p.x)*cos+(y-p.y)*sin, (y-p.y)*cos-(x-p.x)*sin)
	}
	return placed
}

// mirrored adds a shape's reflection in the x axis.
func (s shape) mirrored() shape {
	return shape{s.left, -s.bottom, s.right, s.bottom, func(x, y float64) float64 { return s.depth(x, math.Abs(y)) }}
}
