// Package face draws the round face of a mini on the CPU, so that the board and
// the panels show the same picture.
package face

import (
	"image"
	"image/color"
	"image/png"
	"math"
	"os"

	"golang.org/x/image/draw"

	"tablelight/assets"
	"tablelight/board/frame"
)

// Draw returns a face that fills a square with pixels to a side: a ring in the
// face's colour, a plate, and on that the photo or, if there is none that can
// be read, the emblem. It is safe to call from several goroutines.
func Draw(f frame.Face, plate color.NRGBA, pixels int) *image.RGBA {
	pixels = max(0, pixels)
	img := image.NewRGBA(image.Rect(0, 0, pixels, pixels))
	if pixels == 0 {
		return img
	}
	ringWidth := max(1, 0.058*float64(pixels))
	plate.A = 0xff
	draw.Draw(img, img.Rect, image.NewUniform(plate), image.Point{}, draw.Src)
	if photo := readPhoto(f.Photo); photo != nil {
		draw.BiLinear.Scale(img, img.Rect.Inset(int(ringWidth)), photo, middleSquare(photo.Bounds()), draw.Over, nil)
	} else if inner := img.Rect.Inset(int(math.Round(1.5 * ringWidth))); !inner.Empty() {
		draw.Draw(img, inner, assets.DrawEmblem(f.Emblem, inner.Dx(), f.Color), image.Point{}, draw.Over)
	}
	encircle(img, f.Color, ringWidth)
	return img
}

// readPhoto returns nil for anything but a readable PNG.
func readPhoto(path string) image.Image {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	photo, err := png.Decode(file)
	if err != nil {
		return nil
	}
	return photo
}

func middleSquare(r image.Rectangle) image.Rectangle {
	side := min(r.Dx(), r.Dy())
	return image.Rect(0, 0, side, side).Add(r.Min).Add(r.Size().Sub(image.Pt(side, side)).Div(2))
}

// encircle lays a ring along the edge of the circle that fits an opaque square,
// and clears what is outside.
func encircle(img *image.RGBA, ring color.NRGBA, width float64) {
	side := img.Rect.Dx()
	radius := float64(side) / 2
	paint := [4]float64{float64(ring.R), float64(ring.G), float64(ring.B), 0xff}
	for y := range side {
		for x := range side {
			dx, dy := float64(x)+0.5-radius, float64(y)+0.5-radius
			depth := radius - math.Sqrt(dx*dx+dy*dy)
			if depth >= width+0.5 {
				continue
			}
			inside := max(0, min(1, depth+0.5))
			onRing := min(1, width+0.5-depth) * float64(ring.A) / 0xff
			pixel := img.Pix[img.PixOffset(x, y):]
			for i, c := range paint {
				pixel[i] = uint8((float64(pixel[i])*(1-onRing)+c*onRing)*inside + 0.5)
			}
		}
	}
}
