package picture

import (
	"encoding/binary"
	"errors"
	"image"
	"math"
	"slices"

	"golang.org/x/image/webp"
)

// The parts of a WebP file that leads with an extended header.
const (
	riffBytes     = 12
	chunkHeader   = 8
	extendedBytes = riffBytes + chunkHeader + 10
	flagsAt       = riffBytes + chunkHeader
	sizeAt        = flagsAt + 4
	animatedFlag  = 1 << 1
	alphaFlag     = 1 << 4
	frameHeader   = 16
)

var errNoFrame = errors.New("an animation without a whole frame")

func decodeWebP(data []byte, w *watch) (canvas, error) {
	if len(data) < extendedBytes || string(data[riffBytes:][:4]) != "VP8X" || data[flagsAt]&animatedFlag == 0 {
		return decodeStill(data, w)
	}
	frame := firstFrame(data[extendedBytes:])
	if len(frame) < frameHeader+chunkHeader {
		return canvas{}, errNoFrame
	}
	whole := image.Rectangle{Max: pointAt(data[sizeAt:]).Add(image.Pt(1, 1))}
	area := image.Rectangle{Max: pointAt(frame[6:]).Add(image.Pt(1, 1))}.Add(pointAt(frame).Mul(2))
	if !area.In(whole) {
		return canvas{}, errNoFrame
	}
	// A frame's chunks under the file's own header are a still picture.
	still := slices.Concat(data[:extendedBytes], frame[frameHeader:])
	binary.LittleEndian.PutUint32(still[4:], uint32(len(still)-chunkHeader))
	copy(still[sizeAt:], frame[6:12])
	if still[flagsAt] = 0; string(frame[frameHeader:][:4]) == "ALPH" {
		still[flagsAt] = alphaFlag
	}
	decoded, err := decodeStill(still, w)
	if err != nil {
		return canvas{}, err
	}
	return canvas{stored: framed(decoded.stored, area.Min, whole)}, nil
}

// firstFrame returns the content of the first ANMF among some chunks, or nil.
func firstFrame(chunks []byte) []byte {
	for len(chunks) >= chunkHeader {
		size, rest := int(binary.LittleEndian.Uint32(chunks[4:])), chunks[chunkHeader:]
		if size > len(rest) {
			break
		}
		if string(chunks[:4]) == "ANMF" {
			return rest[:size]
		}
		chunks = rest[min(size+size%2, len(rest)):]
	}
	return nil
}

// pointAt reads two numbers of 24 bits.
func pointAt(b []byte) image.Point {
	return image.Pt(int(b[0])|int(b[1])<<8|int(b[2])<<16, int(b[3])|int(b[4])<<8|int(b[5])<<16)
}

func decodeStill(data []byte, w *watch) (canvas, error) {
	img, err := webp.Decode(w.over(data))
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
