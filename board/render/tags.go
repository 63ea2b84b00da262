package render

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/fogleman/gg"

	"tablelight/rules/space"
)

// These limits, in pixels, make sure that any tag fits its atlas.
const (
	largestText = 200
	widestText  = 1600
)

// tag is a sprite that ignores the zoom, and is shown pixel for pixel.
type tag interface {
	sprite
	size(f *fonts) image.Point
}

// pinned is a mark for a tag.
type pinned struct {
	tag   tag
	area  image.Rectangle
	alpha uint8
}

func (t pinned) bounds() image.Rectangle { return t.area }

func (t pinned) draw(s *sheet, p patch) {
	at := s.tags.find(t.tag, s).Add(p.block.Min.Sub(t.area.Min))
	s.paint(p, brush{shader: "sprite", source: s.tags.texture}, ink{at: exactPoint(at), color: color.NRGBA{A: t.alpha}})
}

// plate is text on a strip with round ends.
type plate struct {
	words       phrase
	ink, ground color.NRGBA
}

func (p plate) size(f *fonts) image.Point {
	height := p.words.size * 7 / 4
	return image.Pt(max(height, f.width(p.words)+p.words.size*4/3), height)
}

func (p plate) paint(s *sheet) *image.RGBA {
	img := newStrip(p.size(s.fonts), p.ground)
	s.fonts.write(img, p.words, p.ink)
	return img
}

// badge is a count on a disc, which widens if the count needs it.
type badge struct {
	words       phrase
	diameter    int
	ink, ground color.NRGBA
}

func (b badge) size(f *fonts) image.Point {
	return image.Pt(max(b.diameter, f.width(b.words)+b.diameter*2/5), b.diameter)
}

func (b badge) paint(s *sheet) *image.RGBA {
	img := newStrip(b.size(s.fonts), b.ground)
	s.fonts.write(img, b.words, b.ink)
	return img
}

// lettering is bare text.
type lettering struct {
	words phrase
	ink   color.NRGBA
}

func (t lettering) size(f *fonts) image.Point { return image.Pt(f.width(t.words)+2, t.words.size*7/4) }

func (t lettering) paint(s *sheet) *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: t.size(s.fonts)})
	s.fonts.write(img, t.words, t.ink)
	return img
}

// foil is a colour against which an ink stands out: a dark one, unless the ink is dark itself.
func foil(ink color.NRGBA) color.NRGBA {
	if lightness(ink.R, ink.G, ink.B) < 0x50 {
		return color.NRGBA{R: 0xec, G: 0xe8, B: 0xdf, A: 0xff}
	}
	return color.NRGBA{R: 0x0c, G: 0x0d, B: 0x10, A: 0xff}
}

// outlined is bare text with an edge, which reads on any map.
type outlined struct {
	words phrase
	ink   color.NRGBA
}

func (o outlined) edge() float64 { return max(1.5, float64(o.words.size)/10) }

func (o outlined) size(f *fonts) image.Point {
	return image.Pt(f.width(o.words)+2*whole(o.edge()+2), o.words.size*7/4)
}

func (o outlined) paint(s *sheet) *image.RGBA {
	area := image.Rectangle{Max: o.size(s.fonts)}
	img, letters := image.NewRGBA(area), image.NewRGBA(area)
	s.fonts.write(letters, o.words, foil(o.ink))
	const copies = 16
	for i := range copies {
		y, x := math.Sincos(2 * math.Pi * float64(i) / copies)
		draw.Draw(img, area, letters, wholePoint(space.Pt(x, y).Mul(o.edge())), draw.Over)
	}
	s.fonts.write(img, o.words, o.ink)
	return img
}

// struckEye marks a mini that the players cannot see.
type struckEye struct {
	diameter    int
	ink, ground color.NRGBA
}

func (e struckEye) size(*fonts) image.Point { return image.Pt(e.diameter, e.diameter) }

func (e struckEye) paint(s *sheet) *image.RGBA {
	img, unit := newStrip(e.size(s.fonts), e.ground), float64(e.diameter)/20
	pen := gg.NewContextForRGBA(img)
	pen.Scale(unit, unit)
	stroke := func(c color.NRGBA, width float64) {
		pen.SetColor(c)
		pen.SetLineWidth(width * unit)
		pen.Stroke()
	}
	pen.MoveTo(3.2, 10)
	pen.QuadraticTo(10, 1.8, 16.8, 10)
	pen.QuadraticTo(10, 18.2, 3.2, 10)
	stroke(e.ink, 1.3)
	pen.DrawCircle(10, 10, 2.2)
	pen.Fill()
	pen.DrawLine(6, 16, 16, 6)
	stroke(e.ground, 1.6)
	pen.DrawLine(5, 15, 15, 5)
	stroke(e.ink, 1.5)
	return img
}

// newStrip returns a picture filled by a strip with round ends.
func newStrip(size image.Point, ground color.NRGBA) *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: size})
	pen := gg.NewContextForRGBA(img)
	pen.DrawRoundedRectangle(0, 0, float64(size.X), float64(size.Y), float64(size.Y)/2)
	pen.SetColor(ground)
	pen.Fill()
	return img
}
