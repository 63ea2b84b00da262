package picture

import (
	"context"
	"fmt"
	"image"
	"os"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"tablelight/rules/space"
)

// Cut returns a picture's pyramid, cutting it first unless it is in the cache.
// The pyramid appears whole or not at all, and then the least recently used
// ones beyond 2 GB are removed. While cutting, progress (which may be nil) gets
// the share done, rising to 1; it is called from other goroutines, one at a time.
func (c Cache) Cut(ctx context.Context, p *Picture, progress func(done float64)) (space.Pyramid, error) {
	if pyramid, ok := c.Tiles(p.Hash, p.Pixels); ok {
		return pyramid, nil
	}
	pyramid := c.pyramid(p.Hash, p.Pixels)
	if err := c.cut(ctx, p.canvas, pyramid, progress); err != nil {
		return space.Pyramid{}, fmt.Errorf("cannot prepare the map: %w", err)
	}
	c.trim(maxCacheBytes)
	return pyramid, nil
}

func (c Cache) cut(ctx context.Context, source canvas, pyramid space.Pyramid, progress func(float64)) error {
	if err := os.MkdirAll(c.tilesDir(), 0o700); err != nil {
		return err
	}
	dir, err := os.MkdirTemp(c.tilesDir(), unfinishedPrefix)
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }() // trim clears up what this cannot

	job := cutting{pyramid: space.Pyramid{Dir: dir, Pixels: pyramid.Pixels}, progress: progress}
	for level := range pyramid.Levels() {
		job.tiles += len(tilesOf(pyramid, level))
	}
	for level := range pyramid.Levels() {
		if source, err = job.cutLevel(ctx, source, level); err != nil {
			return err
		}
	}
	return publish(dir, pyramid)
}

// publish renames a finished folder into place. Whatever is there already is
// either the same pyramid, finished first by someone else, or a damaged one.
func publish(dir string, pyramid space.Pyramid) error {
	if os.Rename(dir, pyramid.Dir) == nil || complete(pyramid) {
		return nil
	}
	if err := os.RemoveAll(pyramid.Dir); err != nil {
		return err
	}
	return os.Rename(dir, pyramid.Dir)
}

// cutting is one pyramid being written.
type cutting struct {
	pyramid  space.Pyramid
	progress func(done float64)
	tiles    int

	mutex sync.Mutex // guards done and calls of progress
	done  int
}

// cutLevel writes the tiles of one level and returns the pixels of the next.
func (c *cutting) cutLevel(ctx context.Context, source canvas, level int) (canvas, error) {
	half := image.NewRGBA(image.Rectangle{Max: c.pyramid.Size(level + 1)})
	tiles := tilesOf(c.pyramid, level)
	workers := min(runtime.GOMAXPROCS(0), len(tiles))
	group, ctx := errgroup.WithContext(ctx)
	for worker := range workers {
		group.Go(func() error {
			img := image.NewRGBA(image.Rect(0, 0, space.TileSide, space.TileSide))
			for i := worker; i < len(tiles); i += workers {
				if err := ctx.Err(); err != nil {
					return err
				}
				// TileStep is even, so each tile halves into its own part of the next level.
				area := paintTile(img, source, tiles[i])
				shrink(half, area.Min.Div(2), img, area, 2)
				if err := os.WriteFile(c.pyramid.File(level, tiles[i]), img.Pix, 0o600); err != nil {
					return err
				}
				c.countTile()
			}
			return nil
		})
	}
	return canvas{stored: half}, group.Wait()
}

func (c *cutting) countTile() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.done++
	if c.progress != nil {
		c.progress(float64(c.done) / float64(c.tiles))
	}
}

// paintTile moves img over a tile of the source and fills it. It returns the
// area that the tile holds inside its gutter. Where the picture ends early, the
// gutter follows it and the rest of the tile is transparent.
func paintTile(img *image.RGBA, source canvas, tile image.Point) image.Rectangle {
	whole := image.Rectangle{Max: source.size()}
	cell := image.Rect(0, 0, space.TileStep, space.TileStep).Add(tile.Mul(space.TileStep))
	img.Rect = cell.Inset(-space.TileGutter)
	painted := img.Rect.Intersect(whole)
	clear(img.Pix)
	source.paint(img, painted)

	area := cell.Intersect(whole)
	framed := area.Inset(-space.TileGutter)
	for y := framed.Min.Y; y < framed.Max.Y; y++ {
		for x := framed.Min.X; x < painted.Min.X; x++ {
			img.SetRGBA(x, y, img.RGBAAt(painted.Min.X, y))
		}
		for x := painted.Max.X; x < framed.Max.X; x++ {
			img.SetRGBA(x, y, img.RGBAAt(painted.Max.X-1, y))
		}
	}
	row := func(y int) []byte { return img.Pix[img.PixOffset(img.Rect.Min.X, y):][:img.Stride] }
	for y := framed.Min.Y; y < painted.Min.Y; y++ {
		copy(row(y), row(painted.Min.Y))
	}
	for y := painted.Max.Y; y < framed.Max.Y; y++ {
		copy(row(y), row(painted.Max.Y-1))
	}
	return area
}
