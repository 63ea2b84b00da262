package assets

import (
	"bytes"
	"image/color"
	"math"
	"testing"
)

func TestEveryEmblemFileIsOffered(t *testing.T) {
	files, err := emblemFiles.ReadDir("emblems")
	if err != nil {
		t.Fatal(err)
	}
	if len(files) != len(Emblems()) {
		t.Errorf("%d files for %d emblems", len(files), len(Emblems()))
	}
}

func TestEmblemsAreOneColourInsideTheCircle(t *testing.T) {
	const side = 200
	for _, name := range Emblems() {
		img := DrawEmblem(name, side, color.RGBA{R: 255, A: 255})
		inked, reach := 0, 0.0
		for i := range side * side {
			x, y := i%side, i/side
			pixel := img.RGBAAt(x, y)
			if pixel != (color.RGBA{R: pixel.A, A: pixel.A}) {
				t.Fatalf("%s is %v at %d,%d", name, pixel, x, y)
			}
			if pixel.A > 0 {
				inked++
				reach = max(reach, math.Hypot(float64(x-side/2)+0.5, float64(y-side/2)+0.5))
			}
		}
		if reach > side/2 {
			t.Errorf("%s reaches %.1f px from the middle of %d", name, reach, side)
		}
		if inked < side*side/8 {
			t.Errorf("%s inks only %d pixels", name, inked)
		}
	}
}

func TestUnknownEmblemIsTheFirst(t *testing.T) {
	want := DrawEmblem("visor", 28, color.White)
	for _, name := range []string{"", "teapot"} {
		if !bytes.Equal(DrawEmblem(name, 28, color.White).Pix, want.Pix) {
			t.Errorf("%q does not draw the visor", name)
		}
	}
}
