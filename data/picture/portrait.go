package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

const portraitSide = 384

// Crop chooses a square of a picture. The zero Crop is centred, with Zoom 1.
type Crop struct {
	X    float64 `json:"x"`    // the centre, as a share of the width
	Y    float64 `json:"y"`    // the centre, as a share of the height
	Zoom float64 `json:"zoom"` // 1 is the largest square that fits, 2 is half as wide
}

// Square returns the crop's pixels in a picture of that size, moved as far as
// it takes to stay inside.
func (c Crop) Square(size image.Point) image.Rectangle {
	if c == (Crop{}) || math.IsNaN(c.X+c.Y+c.Zoom) {
		c = Crop{X: 0.5, Y: 0.5, Zoom: 1}
	}
	side := max(1, math.Round(float64(min(size.X, size.Y))/max(1, c.Zoom)))
	start := func(share float64, length int) int {
		return int(math.Round(min(max(share*float64(length)-side/2, 0), float64(length)-side)))
	}
	return image.Rect(0, 0, int(side), int(side)).Add(image.Pt(start(c.X, size.X), start(c.Y, size.Y)))
}

func (c Cache) portraitFile(hash string, crop Crop) string {
	return filepath.Join(c.Dir, "portraits", fileName(fmt.Sprintf("%s %v %d", hash, crop, portraitSide))+".png")
}

// Portrait returns the file that MakePortrait wrote for a picture and crop, if
// it is in the cache. It reads no pixels.
func (c Cache) Portrait(hash string, crop Crop) (path string, ok bool) {
	path = c.portraitFile(hash, crop)
	if _, err := os.Stat(path); err != nil {
		return "", false
	}
	return path, true
}

// MakePortrait writes a crop of the picture to the cache as a PNG, 384 pixels
// square. Each picture and crop has its own path, so a path never goes stale.
func (c Cache) MakePortrait(p *Picture, crop Crop) (path string, err error) {
	path = c.portraitFile(p.Hash, crop)
	img := p.canvas.scaled(crop.Square(p.Pixels), image.Pt(portraitSide, portraitSide))
	if err := writePNG(path, img); err != nil {
		return "", fmt.Errorf("cannot prepare the portrait: %w", err)
	}
	return path, nil
}

func writePNG(path string, img image.Image) error {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&file, img); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return atomic.WriteFile(path, &file)
}
