package link

import (
	"errors"
	"image"
	"os"
	"runtime"
	"sync/atomic"

	"github.com/edsrzf/mmap-go"
)

// Slots is how many pictures a pixel file holds: one on screen, one finished
// and one being drawn.
const Slots = 3

// pixelFile is a mapped file of equal slots. Its length never changes, since
// touching a truncated mapping kills a process; a larger picture gets a new file.
type pixelFile struct {
	file   *os.File // Windows needs it open for unmapping
	pixels mmap.MMap
	users  atomic.Int32
}

// picture is a finished frame. It counts as a user of its file.
type picture struct {
	file *pixelFile
	slot int
	size image.Point
}

func (p picture) occupies(slot int) bool { return p.file != nil && p.slot == slot }

// createPixelFile makes the app's read-only side of a file for pictures of a
// size, with some room to spare so that dragging a window's edge needs few files.
func createPixelFile(size image.Point) (*pixelFile, error) {
	length := Slots * byteCount(size) * 9 / 8
	if runtime.GOOS == "linux" {
		// This folder is never written to disk, but it can be small.
		if f, err := createIn("/dev/shm", length); err == nil {
			return f, nil
		}
	}
	return createIn(os.TempDir(), length)
}

func createIn(dir string, length int) (*pixelFile, error) {
	file, err := os.CreateTemp(dir, "tablelight-*.pixels")
	if err != nil {
		return nil, err
	}
	// Writing zeros finds a full disk now. A sparse file would find it as a crash.
	zeros := make([]byte, Slots<<16)
	for written := 0; written < length; written += len(zeros) {
		if _, err := file.Write(zeros); err != nil {
			discard(file)
			return nil, err
		}
	}
	return mapFile(file, mmap.RDONLY)
}

// openPixelFile maps the renderer's side of a file, whose name is then needed no more.
func openPixelFile(path string) (*pixelFile, error) {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return nil, err
	}
	_ = os.Remove(path) // Windows refuses until the last side lets go
	return mapFile(file, mmap.RDWR)
}

func mapFile(file *os.File, access int) (*pixelFile, error) {
	pixels, err := mmap.Map(file, access, 0)
	if err != nil {
		discard(file)
		return nil, err
	}
	f := &pixelFile{file: file, pixels: pixels}
	f.retain()
	return f, nil
}

// discard closes and removes a file. Both processes try, so one of them fails.
func discard(file *os.File) { _ = errors.Join(file.Close(), os.Remove(file.Name())) }

func (f *pixelFile) path() string { return f.file.Name() }

func (f *pixelFile) retain() { f.users.Add(1) }

// release unmaps the file when its last user lets go. A nil file is allowed.
func (f *pixelFile) release() {
	if f != nil && f.users.Add(-1) == 0 {
		_ = f.pixels.Unmap() // at worst the mapping lasts as long as the process
		discard(f.file)
	}
}

// suits reports whether pictures of a size fit, without wasting most of a large file.
func (f *pixelFile) suits(size image.Point) bool {
	need := Slots * byteCount(size)
	return f != nil && need <= len(f.pixels) && len(f.pixels) <= 3*need+1<<20
}

func (f *pixelFile) image(slot int, size image.Point) *image.RGBA {
	from := slot * (len(f.pixels) / Slots)
	to := from + byteCount(size)
	return &image.RGBA{Pix: f.pixels[from:to:to], Stride: 4 * size.X, Rect: image.Rectangle{Max: size}}
}

func byteCount(size image.Point) int { return 4 * size.X * size.Y }
