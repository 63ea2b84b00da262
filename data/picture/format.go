package picture

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"io"

	"github.com/jsummers/gobmp"
	"github.com/kovidgoyal/imaging/jpeg"
	"golang.org/x/image/webp"
)

const (
	maxFileBytes = 512 << 20
	maxPixels    = 250_000_000
	maxSide      = 32_768
)

// Names lists the formats that can be read, for a message.
const Names = "PNG, JPEG, WebP, GIF or BMP"

// Extensions end the names of picture files.
var Extensions = []string{".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".bmp"}

// format is a kind of file. Decoders are named here rather than found through
// image.Decode, whose choice depends on what else the program imports.
type format struct {
	name   string
	magic  string // how the file starts, with ? for any byte
	header func(io.Reader) (image.Config, error)
	decode func(data []byte, w *watch) (canvas, error) // nil if the format is known only to explain its refusal
}

var formats = []format{
	{"PNG", "\x89PNG", png.DecodeConfig, plainly(png.Decode)},
	{"JPEG", "\xff\xd8", jpeg.DecodeConfig, decodeJPEG},
	{"WebP", "RIFF????WEBP", webp.DecodeConfig, decodeWebP},
	{"GIF", "GIF8?a", gif.DecodeConfig, decodeGIF},
	{"BMP", "BM????\x00\x00\x00\x00", gobmp.DecodeConfig, plainly(gobmp.Decode)},
	{name: "HEIC", magic: "????ftyphei"},
	{name: "AVIF", magic: "????ftypavi"},
	{name: "TIFF", magic: "II*\x00"},
	{name: "TIFF", magic: "MM\x00*"},
}

// inspect tells a file's format and checks the limits, reading only its header.
func inspect(name string, file *io.SectionReader) (format, error) {
	switch {
	case file.Size() == 0:
		return format{}, refuse(name, "is empty. Download or export it again.")
	case file.Size() > maxFileBytes:
		return format{}, refuse(name, "is too large: a file can be at most 512 MB. Export a smaller copy.")
	}
	reader := bufio.NewReader(file)
	start, err := reader.Peek(16)
	if err != nil && !errors.Is(err, io.EOF) {
		return format{}, unreadable(name, err)
	}
	for _, f := range formats {
		if f.starts(start) {
			return f, f.check(name, reader)
		}
	}
	return format{}, refuse(name, notPicture)
}

func (f format) starts(data []byte) bool {
	for i := range len(f.magic) {
		if i == len(data) || (f.magic[i] != '?' && f.magic[i] != data[i]) {
			return false
		}
	}
	return true
}

func (f format) check(name string, file io.Reader) error {
	if f.decode == nil {
		return refuse(name, "is in "+f.name+" format, which Tablelight cannot read. "+saveSupported)
	}
	header, err := f.header(file)
	width, height := header.Width, header.Height
	switch {
	case err != nil:
		return undecodable(name, err)
	case width < 1 || height < 1:
		return refuse(name, damaged)
	case width > maxSide || height > maxSide || width*height > maxPixels:
		return refuse(name, fmt.Sprintf("is too large at %d×%d pixels: a picture can have at most "+
			"250 megapixels, and 32,768 pixels a side. Export a smaller copy.", width, height))
	}
	return nil
}

func plainly(decode func(io.Reader) (image.Image, error)) func([]byte, *watch) (canvas, error) {
	return func(data []byte, w *watch) (canvas, error) {
		img, err := decode(bufio.NewReader(w.over(data)))
		return canvas{stored: img}, err
	}
}

func decodeJPEG(data []byte, w *watch) (canvas, error) {
	img, err := jpeg.Decode(w.over(data))
	return canvas{img, jpegOrientation(data)}, err
}

// decodeGIF reads the first frame.
func decodeGIF(data []byte, w *watch) (canvas, error) {
	img, err := gif.Decode(w.over(data))
	if err != nil {
		return canvas{}, err
	}
	header, err := gif.DecodeConfig(bytes.NewReader(data))
	return canvas{stored: framed(img, img.Bounds().Min, image.Rect(0, 0, header.Width, header.Height))}, err
}

// framed returns the whole picture of an animation whose first frame may cover only a part, from a corner.
func framed(frame image.Image, corner image.Point, whole image.Rectangle) image.Image {
	if frame.Bounds() == whole {
		return frame
	}
	img := image.NewRGBA(whole)
	draw.Draw(img, image.Rectangle{Min: corner, Max: whole.Max}, frame, frame.Bounds().Min, draw.Src)
	return img
}
