package space

import (
	"fmt"
	"image"
	"path/filepath"
)

// A tile file is TileSide × TileSide premultiplied RGBA pixels, row by row,
// with no header. The picture's pixels start TileGutter in from the top left.
// The gutter repeats the neighbouring tiles, or the picture's edge, so that
// smooth scaling shows no seams.
const (
	TileSide   = 512
	TileGutter = 1
	TileStep   = TileSide - 2*TileGutter
)

// Pyramid is a picture cut into tiles at full size (level 0), half size
// (level 1) and so on, until one tile holds all of it.
type Pyramid struct {
	Dir    string      // the folder of tile files
	Pixels image.Point // the size of level 0
}

// Levels is how many sizes the pyramid holds.
func (p Pyramid) Levels() int {
	level := 0
	for p.Tiles(level).X > 1 || p.Tiles(level).Y > 1 {
		level++
	}
	return level + 1
}

// Size is the picture's size in pixels at a level, rounded up.
func (p Pyramid) Size(level int) image.Point { return divideUp(p.Pixels, 1<<level) }

// Tiles is the number of columns and rows at a level.
func (p Pyramid) Tiles(level int) image.Point { return divideUp(p.Size(level), TileStep) }

// File is the path of the tile in a column and row of a level.
func (p Pyramid) File(level int, tile image.Point) string {
	return filepath.Join(p.Dir, fmt.Sprintf("%d-%d-%d.rgba", level, tile.X, tile.Y))
}

func divideUp(size image.Point, by int) image.Point {
	return size.Add(image.Pt(by-1, by-1)).Div(by)
}
