package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// sprite is a comparable value that decides a small picture drawn on the CPU.
type sprite interface {
	paint(s *sheet) *image.RGBA
}

// atlas keeps sprites side by side on one texture. When it is full it starts
// again empty, so its memory never grows.
type atlas struct {
	texture *ebiten.Image
	places  map[sprite]image.Point
	shelves []image.Rectangle // what is still free of each, from the top down
}

func newAtlas(size image.Point) *atlas {
	return &atlas{texture: newTexture(size), places: map[sprite]image.Point{}}
}

// find returns the top left corner of a sprite, which it paints if need be.
// The place is good for quads that s is given before the next find.
func (a *atlas) find(wanted sprite, s *sheet) image.Point {
	if place, ok := a.places[wanted]; ok {
		return place
	}
	img := wanted.paint(s)
	size := img.Rect.Size()
	place, ok := a.reserve(size)
	if !ok {
		s.flush() // its quads point at what is about to be overwritten
		clear(a.places)
		a.shelves = a.shelves[:0]
		if place, ok = a.reserve(size); !ok {
			return place
		}
	}
	part := a.texture.RecyclableSubImage(img.Rect.Add(place))
	part.WritePixels(img.Pix)
	part.Recycle()
	a.places[wanted] = place
	return place
}

// reserve finds room on a shelf that is not much too tall, or on a new one.
func (a *atlas) reserve(size image.Point) (image.Point, bool) {
	top := 0
	for i, free := range a.shelves {
		if size.X <= free.Dx() && size.Y <= free.Dy() && free.Dy() <= size.Y*3/2 {
			a.shelves[i].Min.X += size.X
			return free.Min, true
		}
		top = free.Max.Y
	}
	whole := a.texture.Bounds()
	if size.X > whole.Dx() || top+size.Y > whole.Dy() {
		return image.Point{}, false
	}
	a.shelves = append(a.shelves, image.Rect(size.X, top, whole.Dx(), top+size.Y))
	return image.Pt(0, top), true
}
