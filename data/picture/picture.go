// Package picture reads the PNG, JPEG, WebP, GIF and BMP files that become maps,
// props and minis, and keeps what is made from them in a cache: a pyramid of
// tiles for a map or a prop, and a square portrait for a mini.
package picture

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"image"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
)

// Picture is a whole, decoded picture. It never changes, so goroutines may
// share it. Its pixels take up to eight bytes each: do not keep it for long.
type Picture struct {
	Hash   string      // the SHA-256 of Bytes, in hexadecimal
	Bytes  []byte      // the file as it came
	Pixels image.Point // the size once turned upright

	canvas canvas
}

// StartBytes is how much of a file tells what it is.
const StartBytes = 1024

// Load returns the content of a picture file, or of another file whose start
// wanted (which may be nil) accepts. One that is too large, or is neither, is
// refused before it is loaded. Errors are sentences to show to the user.
func Load(path string, wanted func(start []byte) bool) ([]byte, error) {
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
	start := make([]byte, StartBytes)
	n, _ := file.ReadAt(start, 0) // inspect meets the same error
	if wanted == nil || !wanted(start[:n]) || info.Size() > maxFileBytes {
		if _, err := inspect(name, io.NewSectionReader(file, 0, info.Size())); err != nil {
			return nil, err
		}
	}
	data := make([]byte, info.Size())
	if _, err := io.ReadFull(file, data); err != nil {
		return nil, unreadable(name, err)
	}
	return data, nil
}

// Read loads and decodes a picture file.
func Read(ctx context.Context, path string, progress func(done float64)) (*Picture, error) {
	data, err := Load(path, nil)
	if err != nil {
		return nil, err
	}
	return DecodeWatched(ctx, filepath.Base(path), data, progress)
}

// Decode decodes all of a picture, so that a damaged one is refused here. The
// format is told from the content; name is only for errors, which are sentences
// to show to the user. The Picture keeps data.
func Decode(name string, data []byte) (*Picture, error) {
	return DecodeWatched(context.Background(), name, data, nil)
}

// DecodeWatched is Decode, but returns as soon as ctx ends. Progress, which may
// be nil, gets the share of the file that has been read, on another goroutine.
func DecodeWatched(ctx context.Context, name string, data []byte, progress func(done float64)) (*Picture, error) {
	format, err := inspect(name, io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))))
	if err != nil {
		return nil, err
	}
	// A decoder stops at its next read, which for some is long in coming.
	type outcome struct {
		canvas canvas
		err    error
	}
	done := make(chan outcome)
	go func() {
		decoded, err := format.decode(data, &watch{ctx: ctx, progress: progress})
		select {
		case done <- outcome{decoded, err}:
		case <-ctx.Done():
		}
		// Nobody else can tell when the pixels of a large picture have gone to waste.
		if (err != nil || ctx.Err() != nil) && len(data) > 1<<20 {
			debug.FreeOSMemory()
		}
	}()
	hash := sha256.Sum256(data)
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case o := <-done:
		if o.err != nil {
			return nil, cmp.Or(ctx.Err(), undecodable(name, o.err))
		}
		return &Picture{Hash: hex.EncodeToString(hash[:]), Bytes: data, Pixels: o.canvas.size(), canvas: o.canvas}, nil
	}
}

// watch is a reader that reports how far it has come, and fails once its context has ended.
type watch struct {
	ctx      context.Context
	progress func(done float64)
	file     *bytes.Reader
	percent  int64
}

func (w *watch) over(data []byte) io.Reader {
	w.file = bytes.NewReader(data)
	return w
}

func (w *watch) Read(into []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	if percent := 100 - 100*int64(w.file.Len())/w.file.Size(); w.progress != nil && percent > w.percent {
		w.percent = percent
		w.progress(float64(percent) / 100)
	}
	return w.file.Read(into)
}
