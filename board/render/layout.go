package render

import (
	"image"
	"math"

	"tablelight/board/frame"
	"tablelight/rules/space"
)

// layers add the marks of a frame, from the bottom up.
var layers = []func(*layout){
	floorLayer, mapLayer, landLayer, propLayer, gridLayer, numberLayer, veilLayer, sketchLayer, regionLayer, blindLayer, secretSketchLayer, wallLayer,
	boxLayer, ringLayer, lineLayer, miniLayer, pinLayer, plateLayer, labelLayer,
}

// mark is one thing to draw. It must be comparable, and its value alone must
// decide its pixels: it may not depend on the camera's offset or the frame's size.
type mark interface {
	// bounds encloses the mark, in scene pixels.
	bounds() image.Rectangle
	// draw draws the part of the mark that lies in one block.
	draw(s *sheet, p patch)
}

// sparse is a mark that leaves much of its bounds empty.
type sparse interface {
	misses(block image.Rectangle) bool
}

// layout is a frame on its way to becoming marks.
type layout struct {
	frame.Frame
	view   image.Rectangle // the blocks in sight, in scene pixels
	fonts  *fonts
	tiles  *tiles
	washes *washes
	marks  []mark
}

// far is further, in scene pixels, than any view reaches.
const far = 1 << 29

var everywhere = image.Rect(-far, -far, far, far)

func (l *layout) build() {
	if !(l.Scale > 0) {
		l.Scale = 1
	}
	if !(l.Camera.Zoom > 0) {
		floorLayer(l)
		return
	}
	for _, layer := range layers {
		layer(l)
	}
}

// add puts a mark on top of those before it, unless it is out of sight.
func (l *layout) add(m mark) {
	if m.bounds().Overlaps(l.view) {
		l.marks = append(l.marks, m)
	}
}

// place turns cells into scene pixels.
func (l *layout) place(p space.Point) space.Point { return p.Mul(l.Camera.Zoom) }

func (l *layout) placeRect(r space.Rect) space.Rect {
	return space.Rect{Min: l.place(r.Min), Max: l.place(r.Max)}
}

// inSight is the part of the scene that the blocks in sight show, in cells.
func (l *layout) inSight() space.Rect {
	view := exactRect(l.view)
	return space.Rect{Min: view.Min.Mul(1 / l.Camera.Zoom), Max: view.Max.Mul(1 / l.Camera.Zoom)}
}

// pixels turns points into whole pixels, at least one.
func (l *layout) pixels(points float64) int { return max(1, whole(points*l.Scale)) }

// whole rounds a coordinate, and keeps it within what an int can take.
func whole(v float64) int {
	if math.IsNaN(v) {
		return far
	}
	return int(max(-far, min(far, math.Floor(v+0.5))))
}

func wholePoint(p space.Point) image.Point { return image.Pt(whole(p.X), whole(p.Y)) }

// wholeRect returns the pixels whose middles lie in r.
func wholeRect(r space.Rect) image.Rectangle {
	return image.Rectangle{Min: wholePoint(r.Min), Max: wholePoint(r.Max)}
}

func exactPoint(p image.Point) space.Point { return space.Pt(float64(p.X), float64(p.Y)) }

func exactRect(r image.Rectangle) space.Rect {
	return space.Rect{Min: exactPoint(r.Min), Max: exactPoint(r.Max)}
}

// centred returns the rectangle of a size whose middle is nearest to a point.
func centred(at space.Point, size image.Point) image.Rectangle {
	return image.Rectangle{Max: size}.Add(wholePoint(at.Sub(exactPoint(size).Mul(0.5))))
}
