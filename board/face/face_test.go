package face_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"tablelight/assets"
	"tablelight/board/face"
	"tablelight/board/frame"
)

var (
	blue  = color.NRGBA{0x62, 0xa8, 0xf0, 0xff}
	green = color.NRGBA{0x5c, 0xc8, 0xa0, 0xff}
	plate = color.NRGBA{0x14, 0x16, 0x1b, 0xff}
)

func writeFile(t *testing.T, content []byte) string {
	path := filepath.Join(t.TempDir(), "photo.png")
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestPhotoIsCroppedToTheCircleInsideTheRing(t *testing.T) {
	photo := image.NewNRGBA(image.Rect(0, 0, 40, 40))
	draw.Draw(photo, image.Rect(0, 0, 20, 40), image.NewUniform(green), image.Point{}, draw.Src)
	var file bytes.Buffer
	if err := png.Encode(&file, photo); err != nil {
		t.Fatal(err)
	}
	img := face.Draw(frame.Face{Photo: writeFile(t, file.Bytes()), Color: blue}, plate, 100)
	for at, want := range map[image.Point]color.NRGBA{{5, 5}: {}, {2, 50}: blue, {97, 50}: blue, {8, 50}: green, {80, 50}: plate} {
		if got := img.RGBAAt(at.X, at.Y); got != color.RGBA(want) {
			t.Errorf("pixel %v is %v, want %v", at, got, want)
		}
	}
}

func TestEdgeIsSmooth(t *testing.T) {
	img, shades := face.Draw(frame.Face{Color: blue}, plate, 64), map[uint8]bool{}
	for i := 3; i < len(img.Pix); i += 4 {
		shades[img.Pix[i]] = true
	}
	if len(shades) < 16 {
		t.Errorf("the edge has only %d shades", len(shades))
	}
}

func TestUnreadablePhotoFallsBackToTheEmblem(t *testing.T) {
	emblems := assets.Emblems()
	want := face.Draw(frame.Face{Emblem: emblems[1], Color: blue}, plate, 48)
	if other := face.Draw(frame.Face{Emblem: emblems[0], Color: blue}, plate, 48); bytes.Equal(other.Pix, want.Pix) {
		t.Fatal("two emblems look the same")
	}
	for _, photo := range []string{filepath.Join(t.TempDir(), "missing.png"), writeFile(t, []byte("no picture"))} {
		if got := face.Draw(frame.Face{Photo: photo, Emblem: emblems[1], Color: blue}, plate, 48); !bytes.Equal(got.Pix, want.Pix) {
			t.Errorf("%s does not give the emblem", photo)
		}
	}
}

func TestTinySizes(t *testing.T) {
	for pixels := -1; pixels < 8; pixels++ {
		if got := face.Draw(frame.Face{Color: blue}, plate, pixels).Rect.Dx(); got != max(0, pixels) {
			t.Errorf("asked for %d pixels, got %d", pixels, got)
		}
	}
}
