// Package picture reads the PNG, JPEG and WebP files that become maps and
// minis, and keeps what is made from them in a cache: a pyramid of tiles for a
// map, and a square portrait for a mini.
package picture

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"image"
	"io"
	"os"
	"path/filepath"
)

// Picture is a whole, decoded picture. It never changes, so goroutines may
// share it. Its pixels take up to eight bytes each: do not keep it for long.
type Picture struct {
	Hash   string      // the SHA-256 of Bytes, in hexadecimal
	Bytes  []byte      // the file as it came
	Pixels image.Point // the size once turned upright

	canvas canvas
}

// Read decodes a picture file. One that is too large, or is not a picture, is
// refused before it is loaded. Errors are sentences to show to the user.
func Read(path string) (*Picture, error) {
	name := filepath.Base(path)
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, unreadable(name, err)
	case info.IsDir():
		return nil, refuse(name, "is a folder. "+useSupported)
	case !info.Mode().IsRegular():
		return nil, refuse(name, notPicture)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, unreadable(name, err)
	}
	defer func() { _ = file.Close() }()
	if _, err := inspect(name, io.NewSectionReader(file, 0, info.Size())); err != nil {
		return nil, err
	}
	data := make([]byte, info.Size())
	if _, err := io.ReadFull(file, data); err != nil {
		return nil, unreadable(name, err)
	}
	return Decode(name, data)
}

// Decode decodes all of a picture, so that a damaged one is refused here. The
// format is told from the content; name is only for errors, which are sentences
// to show to the user. The Picture keeps data.
func Decode(name string, data []byte) (*Picture, error) {
	format, err := inspect(name, io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))))
	if err != nil {
		return nil, err
	}
	canvas, err := format.decode(data)
	if err != nil {
		return nil, undecodable(name, err)
	}
	hash := sha256.Sum256(data)
	return &Picture{Hash: hex.EncodeToString(hash[:]), Bytes: data, Pixels: canvas.size(), canvas: canvas}, nil
}
