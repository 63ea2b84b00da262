package picture

import (
	"image"
	"math"
	"testing"
)

func TestCropStaysInsideThePicture(t *testing.T) {
	for _, c := range []struct {
		crop Crop
		want image.Rectangle
	}{
		{Crop{}, image.Rect(50, 0, 250, 200)},
		{Crop{0.5, 0.5, 2}, image.Rect(100, 50, 200, 150)},
		{Crop{0, 0, 1}, image.Rect(0, 0, 200, 200)},
		{Crop{7, -3, 4}, image.Rect(250, 0, 300, 50)},
		{Crop{0.5, 0.5, 0.1}, image.Rect(50, 0, 250, 200)},
		{Crop{1, 1, math.Inf(1)}, image.Rect(299, 199, 300, 200)},
		{Crop{math.NaN(), 0, 2}, image.Rect(50, 0, 250, 200)},
	} {
		if got := c.crop.Square(image.Pt(300, 200)); got != c.want {
			t.Errorf("%v gives %v, want %v", c.crop, got, c.want)
		}
	}
}

func TestPortraitShowsItsCrop(t *testing.T) {
	cache, p := Cache{t.TempDir()}, decoded(t, asPNG(t, blocks("RGBh/YKW.")))
	for _, c := range []struct {
		crop Crop
		plan string
	}{
		{Crop{}, "GB/KW"},
		{Crop{1, 0.5, 1}, "Bh/W."},
		{Crop{0, 1, 2}, "Y"},
	} {
		if _, ok := cache.Portrait(p.Hash, c.crop); ok {
			t.Fatalf("found %v before it was made", c.crop)
		}
		path, err := cache.MakePortrait(p, c.crop)
		check(t, err)
		if found, ok := cache.Portrait(p.Hash, c.crop); !ok || found != path {
			t.Errorf("found %q, want %q", found, path)
		}
		portrait, err := Read(t.Context(), path, nil)
		check(t, err)
		if portrait.Pixels != image.Pt(384, 384) {
			t.Errorf("the portrait is %v", portrait.Pixels)
		}
		wantBlocks(t, portrait.canvas.stored, c.plan)
	}
}
