package render

import (
	"image"
	"image/color"
	"math"

	"github.com/fogleman/gg"
	"golang.org/x/image/draw"

	"tablelight/board/face"
	"tablelight/board/frame"
	"tablelight/rules/space"
)

// stamp is a mark for a square sprite that grows with the zoom: a mini's face, or a glyph.
type stamp struct {
	sprite sprite
	side   int     // of the sprite, in texels
	texels float64 // to a pixel
	centre space.Point
	alpha  uint8
}

// bounds stops a texel short of the sprite's edge, lest smoothing reach its
// neighbours in the atlas.
func (m stamp) bounds() image.Rectangle {
	return wholeRect(space.Around(m.centre, (float64(m.side)/2-1)/m.texels))
}

func (m stamp) draw(s *sheet, p patch) {
	place, half := s.faces.find(m.sprite, s), float64(m.side)/2
	s.paint(p, brush{shader: "scaled", source: s.faces.texture}, ink{
		at:     p.from(m.centre).Mul(m.texels).Add(space.Pt(half, half)),
		color:  color.NRGBA{A: m.alpha},
		custom: [4]float64{m.texels, m.texels, float64(place.X), float64(place.Y)},
	})
}

// portrait is the sprite of a face above its shadow.
type portrait struct {
	face   frame.Face
	plate  color.NRGBA
	fallen bool
	pixels int // across the face
}

// portraitSize picks the size at which to draw a face that shows at a diameter.
// There are two sizes for each doubling, so a zoom seldom needs new sprites.
// A small face is drawn about half again as large, which shrinks without blur.
func portraitSize(diameter float64) int {
	wanted := max(8, min(1.4*diameter, max(diameter, 256), 724))
	return whole(math.Exp2(math.Ceil(2*math.Log2(wanted)) / 2))
}

func (p portrait) margin() int { return p.pixels/8 + 2 }

func (p portrait) side() int { return p.pixels + 2*p.margin() }

func (p portrait) paint(s *sheet) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, p.side(), p.side()))
	p.castShadow(img)
	draw.Draw(img, img.Rect.Inset(p.margin()), s.photos.face(p), image.Point{}, draw.Over)
	if p.fallen {
		p.strikeOut(img)
	}
	return img
}

func (p portrait) castShadow(img *image.RGBA) {
	const darkest = 0x70
	size, middle := float64(p.pixels), float64(p.side())/2
	centre, edge, blur := space.Pt(middle+0.02*size, middle+0.05*size), 0.575*size, 0.14*size
	for y := range p.side() {
		for x := range p.side() {
			dx, dy := float64(x)+0.5-centre.X, float64(y)+0.5-centre.Y
			t := max(0, min(1, (edge-math.Sqrt(dx*dx+dy*dy))/blur))
			img.Pix[img.PixOffset(x, y)+3] = uint8(darkest * t * t * (3 - 2*t))
		}
	}
}

// strikeOut turns the picture grey and puts a cross on it.
func (p portrait) strikeOut(img *image.RGBA) {
	for i := 0; i < len(img.Pix); i += 4 {
		grey := uint8(0.7 * lightness(img.Pix[i], img.Pix[i+1], img.Pix[i+2]))
		img.Pix[i], img.Pix[i+1], img.Pix[i+2] = grey, grey, grey
	}
	size, middle := float64(p.pixels), float64(p.side())/2
	from, to := middle-0.24*size, middle+0.24*size
	pen := gg.NewContextForRGBA(img)
	pen.DrawLine(from, from, to, to)
	pen.DrawLine(from, to, to, from)
	pen.SetColor(color.Gray{Y: 0x14})
	pen.SetLineWidth(0.13 * size)
	pen.StrokePreserve()
	pen.SetColor(color.Gray{Y: 0xdc})
	pen.SetLineWidth(0.07 * size)
	pen.Stroke()
}

const (
	photoSize   = 128
	photoBudget = 256 // at 64 KiB each
)

// photos holds faces that have a photo at photoSize, so that zooming out over
// a crowd does not decode every file again.
type photos map[portrait]*image.RGBA

func (held photos) face(p portrait) *image.RGBA {
	if p.face.Photo == "" || p.pixels > photoSize {
		return face.Draw(p.face, p.plate, p.pixels)
	}
	key := portrait{face: p.face, plate: p.plate}
	large, ok := held[key]
	if !ok {
		large = face.Draw(p.face, p.plate, photoSize)
		remember(held, key, large, photoBudget)
	}
	if p.pixels == photoSize {
		return large
	}
	small := image.NewRGBA(image.Rect(0, 0, p.pixels, p.pixels))
	draw.BiLinear.Scale(small, small.Rect, large, large.Rect, draw.Src, nil)
	return small
}

// remember stores a value, and makes room by forgetting some other at random.
func remember[K comparable, V any](cache map[K]V, key K, value V, budget int) {
	for other := range cache {
		if len(cache) < budget {
			break
		}
		delete(cache, other)
	}
	cache[key] = value
}
