package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// sprite is a comparable value that decides a small picture drawn on the CPU.
type sprite interface {
	paint(s *sheet) *image.RGBA
}

// atlasSide is the width of an atlas, and the height to which it can grow.
const atlasSide = 2048

// atlas keeps sprites side by side on one texture. When it is full it starts
// again empty. It grows only if it cannot hold the sprites of a single frame.
type atlas struct {
	texture *ebiten.Image
	places  map[sprite]image.Point
	shelves []image.Rectangle // what is still free of each, from the top down
	emptied bool              // during this frame
}

// newAtlas returns an atlas for sprites of up to a height.
func newAtlas(height int) *atlas {
	return &atlas{texture: newTexture(image.Pt(atlasSide, height)), places: map[sprite]image.Point{}}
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
		a.empty()
		if place, ok = a.reserve(size); !ok {
			return place
		}
	}
	upload(a.texture, img.Rect.Add(place), img.Pix)
	a.places[wanted] = place
	return place
}

func (a *atlas) empty() {
	if height := a.texture.Bounds().Dy(); a.emptied && height < atlasSide {
		a.texture.Deallocate()
		a.texture = newTexture(image.Pt(atlasSide, 2*height))
	}
	clear(a.places)
	a.shelves, a.emptied = a.shelves[:0], true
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
	room := a.texture.Bounds()
	if size.X > room.Dx() || top+size.Y > room.Dy() {
		return image.Point{}, false
	}
	a.shelves = append(a.shelves, image.Rect(size.X, top, room.Dx(), top+size.Y))
	return image.Pt(0, top), true
}
