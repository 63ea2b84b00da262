package render_test

import (
	"image"
	"image/color"
	"testing"
)

func near(got color.RGBA, want color.NRGBA) bool {
	within := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 3 }
	return within(got.R, want.R) && within(got.G, want.G) && within(got.B, want.B) && got.A == 0xff
}

func expect(t *testing.T, what string, img *image.RGBA, x, y int, want color.NRGBA) {
	t.Helper()
	if got := img.RGBAAt(x, y); !near(got, want) {
		t.Errorf("%s: pixel %d,%d is %v, want %v", what, x, y, got, want)
	}
}

// over returns top blended onto an opaque colour.
func over(top, below color.NRGBA) color.NRGBA {
	mix := func(a, b uint8) uint8 { return uint8((int(a)*int(top.A) + int(b)*int(0xff-top.A)) / 0xff) }
	return color.NRGBA{mix(top.R, below.R), mix(top.G, below.G), mix(top.B, below.B), 0xff}
}

// find returns how many pixels of an area have a colour, and what encloses them.
func find(img *image.RGBA, area image.Rectangle, want color.NRGBA) (count int, bounds image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if near(img.RGBAAt(x, y), want) {
				count, bounds = count+1, bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return count, bounds
}

// difference encloses the pixels in which two pictures of one size differ at all.
func difference(a, b *image.RGBA) (bounds image.Rectangle) {
	for y := range a.Rect.Dy() {
		for x := range a.Rect.Dx() {
			if a.RGBAAt(x, y) != b.RGBAAt(x, y) {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}
