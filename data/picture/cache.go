package picture

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tablelight/rules/space"
)

const (
	tileBytes     = space.TileSide * space.TileSide * 4
	maxCacheBytes = 2 << 30

	// A pyramid is cut in a folder with this prefix and then renamed.
	unfinishedPrefix = "unfinished-"
	abandonedAfter   = time.Hour
)

// Cache is a folder of tiles and portraits, any of which can be made again from
// its picture. Goroutines and processes may share one.
type Cache struct{ Dir string }

// fileName turns any text into one safe name. Hashes come from campaign files,
// so they never reach a path as they are.
func fileName(key string) string {
	sum := sha256.Sum256([]byte(key))
	return hex.EncodeToString(sum[:16])
}

func (c Cache) tilesDir() string { return filepath.Join(c.Dir, "tiles") }

func (c Cache) pyramid(hash string, pixels image.Point) space.Pyramid {
	name := fileName(fmt.Sprintf("%s %v %d", hash, pixels, space.TileStep))
	return space.Pyramid{Dir: filepath.Join(c.tilesDir(), name), Pixels: pixels}
}

// Tiles returns a picture's pyramid if all of it is in the cache, and marks it
// as recently used. It reads no pixels.
func (c Cache) Tiles(hash string, pixels image.Point) (space.Pyramid, bool) {
	pyramid := c.pyramid(hash, pixels)
	if !complete(pyramid) {
		return space.Pyramid{}, false
	}
	_ = os.Chtimes(pyramid.Dir, time.Time{}, time.Now()) // a read-only cache still serves
	return pyramid, true
}

// complete looks at every tile, because a power cut or a disk cleaner can
// leave a folder with some of them missing or short.
func complete(pyramid space.Pyramid) bool {
	if pyramid.Pixels.X < 1 || pyramid.Pixels.Y < 1 || max(pyramid.Pixels.X, pyramid.Pixels.Y) > maxSide {
		return false
	}
	for level := range pyramid.Levels() {
		for _, tile := range tilesOf(pyramid, level) {
			if info, err := os.Stat(pyramid.File(level, tile)); err != nil || info.Size() != tileBytes {
				return false
			}
		}
	}
	return true
}

func tilesOf(pyramid space.Pyramid, level int) []image.Point {
	count := pyramid.Tiles(level)
	tiles := make([]image.Point, count.X*count.Y)
	for i := range tiles {
		tiles[i] = image.Pt(i%count.X, i/count.X)
	}
	return tiles
}

// trim removes the least recently used pyramids beyond limit bytes, but never
// the latest, and whatever a killed program left unfinished. Errors are ignored:
// another process may be trimming too, and the next trim tries again.
func (c Cache) trim(limit int64) {
	entries, _ := os.ReadDir(c.tilesDir())
	var pyramids []os.FileInfo
	for _, entry := range entries {
		info, err := entry.Info()
		switch {
		case err != nil:
		case !strings.HasPrefix(entry.Name(), unfinishedPrefix):
			pyramids = append(pyramids, info)
		case time.Since(info.ModTime()) > abandonedAfter:
			_ = os.RemoveAll(filepath.Join(c.tilesDir(), entry.Name()))
		}
	}
	slices.SortFunc(pyramids, func(a, b os.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var used int64
	for i, info := range pyramids {
		dir := filepath.Join(c.tilesDir(), info.Name())
		tiles, _ := os.ReadDir(dir)
		if used += int64(len(tiles)) * tileBytes; used > limit && i > 0 {
			_ = os.RemoveAll(dir)
		}
	}
}
