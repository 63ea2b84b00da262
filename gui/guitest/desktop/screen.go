package desktop

import (
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"os"

	"github.com/edsrzf/mmap-go"
)

// Screen is the server's frame buffer. Reading it costs the server nothing.
type Screen struct {
	// Bounds is the whole screen.
	Bounds image.Rectangle

	file   mmap.MMap
	pixels []byte
	stride int
}

// xwdHeader starts the file in which Xvfb keeps its screen. A name and a colour table follow, and then the pixels.
type xwdHeader struct {
	Size          uint32
	_             [3]uint32
	Width, Height uint32
	_             [6]uint32
	Stride        uint32
	_             [6]uint32
	Colors        uint32
}

func openScreen(path string) (_ *Screen, err error) {
	const colorSize = 12
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, f.Close()) }()
	var h xwdHeader
	if err := binary.Read(f, binary.BigEndian, &h); err != nil {
		return nil, err
	}
	file, err := mmap.Map(f, mmap.RDONLY, 0)
	if err != nil {
		return nil, err
	}
	return &Screen{
		Bounds: image.Rect(0, 0, int(h.Width), int(h.Height)),
		file:   file, pixels: file[h.Size+h.Colors*colorSize:], stride: int(h.Stride),
	}, nil
}

// Row returns the live pixels of row y from left up to right, as blue, green, red and a spare byte.
func (s *Screen) Row(y, left, right int) []byte {
	return s.pixels[y*s.stride+4*left : y*s.stride+4*right]
}

// Picture copies a part of the screen. The copy keeps the screen's coordinates.
func (s *Screen) Picture(area image.Rectangle) *image.RGBA {
	area = area.Intersect(s.Bounds)
	picture := image.NewRGBA(area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x, row := area.Min.X, s.Row(y, area.Min.X, area.Max.X); len(row) > 0; x, row = x+1, row[4:] {
			picture.SetRGBA(x, y, color.RGBA{R: row[2], G: row[1], B: row[0], A: 0xff})
		}
	}
	return picture
}
