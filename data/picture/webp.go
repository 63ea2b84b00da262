package picture

import (
	"bytes"
	"errors"
	"image"
	"math"

	"golang.org/x/image/webp"
)

var errAnimated = errors.New("animated WebP")

func decodeWebP(data []byte) (canvas, error) {
	const flags, animated = 20, 1 << 1
	if len(data) > flags && string(data[12:16]) == "VP8X" && data[flags]&animated != 0 {
		return canvas{}, errAnimated
	}
	img, err := webp.Decode(bytes.NewReader(data))
	switch lossy := img.(type) {
	case *image.YCbCr:
		toFullRange(lossy)
	case *image.NYCbCrA:
		toFullRange(&lossy.YCbCr)
	}
	return canvas{stored: img}, err
}

// toFullRange gives a lossy WebP its true colours. It stores video levels, with
// black at 16 and white at 235, but image.YCbCr reads 0 to 255. Stretching them
// in place needs no second copy of the picture, as decoding to RGBA would.
func toFullRange(img *image.YCbCr) {
	stretch(img.Y, 16, 0, 255.0/219)
	stretch(img.Cb, 128, 128, 255.0/224)
	stretch(img.Cr, 128, 128, 255.0/224)
}

// stretch moves the level from to the level to, and scales the others about it.
func stretch(plane []byte, from, to, scale float64) {
	var levels [256]byte
	for level := range levels {
		levels[level] = byte(min(max(math.Round(to+(float64(level)-from)*scale), 0), 255))
	}
	for i, level := range plane {
		plane[i] = levels[level]
	}
}
