package render

import (
	"image"
	"image/color"
	"math"

	"github.com/fogleman/gg"

	"tablelight/board/frame"
	"tablelight/rules/space"
)

// sketchLayer draws what the fog covers.
func sketchLayer(l *layout) { l.addSketches(false) }

// secretSketchLayer draws what lies over the fog.
func secretSketchLayer(l *layout) { l.addSketches(true) }

func (l *layout) addSketches(secret bool) {
	var pins []*frame.Sketch
	for i := range l.Sketches {
		switch s := &l.Sketches[i]; {
		case s.Secret != secret:
		case s.Pin:
			pins = append(pins, s)
		case s.Text != "":
			l.addCaption(s)
		case s.Ring.Radius > 0:
			l.addRingSketch(s)
		case s.Trace != "":
			l.addTrace(s)
		}
	}
	for _, s := range pins {
		l.addPin(s)
	}
}

// The widths of a line that ignores the zoom, and of its edge, in points.
const thinLine, thinEdge = 2.25, 4.25

func (l *layout) addTrace(s *frame.Sketch) {
	width := max(s.Width*l.Camera.Zoom, 1.25*l.Scale)
	c := course{s.Trace, l.Camera.Zoom, wholeRect(l.placeRect(s.Bounds).Grow(max(width, thinEdge*l.Scale)/2 + 1))}
	if !c.area.Overlaps(l.view) {
		return
	}
	if s.Fill.A > 0 {
		l.add(filling{c, s.Fill, s.Secret})
	}
	if s.Width == 0 {
		width = thinLine * l.Scale
		l.add(inked{c, foil(s.Color), thinEdge * l.Scale, false})
	}
	l.add(inked{c, s.Color, width, s.Secret})
}

func (l *layout) addRingSketch(s *frame.Sketch) {
	ring := s.Ring
	ring.Fill, ring.Stroke = s.Fill, frame.Stroke{Color: foil(s.Color), Width: thinEdge}
	l.addCells(ring)
	ring.Fill, ring.Stroke = color.NRGBA{}, frame.Stroke{Color: s.Color, Width: thinLine}
	if s.Secret {
		ring.Stroke.Dash = 7
	}
	l.addCells(ring)
}

// addCaption adds a text that grows with the zoom. It is drawn at one of a few sizes, and scaled.
func (l *layout) addCaption(s *frame.Sketch) {
	const smallest, sample, largest = 3, 32, 128 // pixels
	height, centre := s.Height*l.Camera.Zoom, l.place(s.Bounds.Centre())
	if height < smallest || !exactRect(l.view).Overlaps(space.Around(centre, height*float64(len(s.Text)+2))) {
		return
	}
	words := phrase{text: s.Text, size: sample, bold: true, limit: 4 * widestText}
	words.size = max(1, min(portraitSize(height), largest, sample*widestText/(l.fonts.width(words)+sample)))
	t := outlined{words, s.Color}
	c := caption{t, t.size(l.fonts), float64(words.size) / height, centre}
	if l.add(c); s.Secret {
		eye := struckEye{l.pixels(15), l.Palette.Text, opaque(l.Palette.Plate)}
		left := centre.Sub(space.Pt(float64(c.size.X)/c.texels/2+6*l.Scale, 0))
		l.add(pinned{eye, centred(left, eye.size(l.fonts)), 0xff})
	}
}

// caption is a mark for a text that is scaled about its centre.
type caption struct {
	text   outlined
	size   image.Point // of the sprite, in texels
	texels float64     // to a pixel
	centre space.Point
}

func (c caption) bounds() image.Rectangle {
	half := exactPoint(c.size).Mul(0.5).Sub(space.Pt(1, 1)).Mul(1 / c.texels)
	return wholeRect(space.Span(c.centre.Sub(half), c.centre.Add(half)))
}

func (c caption) draw(s *sheet, p patch) {
	// A stamp is square, so it is given the centre that this would have if it were as tall as it is wide.
	square := c.centre.Add(space.Pt(0, float64(c.size.X-c.size.Y)/2/c.texels))
	stamp{c.text, c.size.X, c.texels, square, 0xff}.draw(s, p)
}

func (l *layout) addPin(s *frame.Sketch) {
	const smallestTitled = 14 // points to a cell
	at := l.place(s.Bounds.Centre())
	head := pinHead{l.Scale, s.Color, s.Secret}
	size := head.size(l.fonts)
	l.add(pinned{head, centred(at.Sub(space.Pt(0, float64(size.Y)/2-pinMargin*l.Scale)), size), 0xff})
	if s.Text != "" && l.Camera.Zoom >= smallestTitled*l.Scale {
		title := plate{phrase{text: s.Text, size: l.pixels(nameSize), limit: l.pixels(1.5 * nameWidest)}, l.Palette.Text, l.Palette.Plate}
		size := title.size(l.fonts)
		l.add(pinned{title, centred(at.Add(space.Pt(0, 3*l.Scale+float64(size.Y)/2)), size), 0xff})
	}
}

// pinHead is a pin's picture: a drop on its point, with lines of writing on it or else a struck-out eye.
type pinHead struct {
	scale  float64
	ink    color.NRGBA
	secret bool
}

const pinMargin = 2 // points

func (h pinHead) size(*fonts) image.Point {
	return wholePoint(space.Pt(2*frame.PinRadius, frame.PinRadius+frame.PinRise).Add(space.Pt(2*pinMargin, 2*pinMargin)).Mul(h.scale))
}

func (h pinHead) paint(s *sheet) *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: h.size(s.fonts)})
	middle := space.Pt(float64(img.Rect.Dx())/2, (frame.PinRadius+pinMargin)*h.scale)
	pen := gg.NewContextForRGBA(img)
	pen.Translate(middle.X, middle.Y)
	pen.Scale(h.scale, h.scale)
	tangent := math.Acos(float64(frame.PinRadius) / frame.PinRise)
	pen.DrawArc(0, 0, frame.PinRadius, math.Pi/2+tangent, 5*math.Pi/2-tangent)
	pen.LineTo(0, frame.PinRise)
	pen.ClosePath()
	pen.SetColor(h.ink)
	pen.FillPreserve()
	pen.SetColor(foil(h.ink))
	pen.SetLineWidth(1.75 * h.scale)
	pen.Stroke()
	if h.secret {
		eye := struckEye{whole(17 * h.scale), h.ink, foil(h.ink)}
		at := centred(middle, eye.size(s.fonts)).Min
		pen.Identity()
		pen.DrawImage(eye.paint(s), at.X, at.Y)
		return img
	}
	pen.DrawLine(-4.5, -4, 4.5, -4)
	pen.DrawLine(-4.5, 0, 4.5, 0)
	pen.DrawLine(-4.5, 4, 1, 4)
	pen.Stroke()
	return img
}
