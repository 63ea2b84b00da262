package render

import (
	"image"
	"io"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"tablelight/rules/space"
)

// tileBudget is how many tiles stay loaded, at 1 MiB each, unless one frame shows more.
const tileBudget = 24

// smallLevels is how many levels are made here, beyond a pyramid's last, so that a small prop does not sparkle.
const smallLevels = 6

type tileID struct {
	pyramid space.Pyramid
	level   int
	at      image.Point
}

type tile struct {
	texture *ebiten.Image
	seen    int // the last frame that showed it
}

// tiles is a pool of textures that holds the map tiles seen most recently.
type tiles struct {
	loaded map[tileID]*tile
	frame  int
	buffer []byte
}

func newTiles() *tiles {
	return &tiles{loaded: map[tileID]*tile{}, buffer: make([]byte, 4*space.TileSide*space.TileSide)}
}

// keep protects a tile, if it is loaded, from being replaced during this frame.
func (t *tiles) keep(id tileID) {
	if held, ok := t.loaded[id]; ok {
		held.seen = t.frame
	}
}

// load reports whether a tile has a texture, which it then keeps for this frame.
func (t *tiles) load(id tileID) bool {
	if _, ok := t.loaded[id]; !ok {
		if t.read(id) != nil {
			return false
		}
		fresh := t.spare()
		upload(fresh.texture, fresh.texture.Bounds(), t.buffer)
		t.loaded[id] = fresh
	}
	t.keep(id)
	return true
}

func (t *tiles) texture(id tileID) *ebiten.Image { return t.loaded[id].texture }

func (t *tiles) read(id tileID) error {
	stored := min(id.level, id.pyramid.Levels()-1)
	file, err := os.Open(id.pyramid.File(stored, id.at))
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	_, err = io.ReadFull(file, t.buffer)
	for level := stored; level < id.level; level++ {
		halve(t.buffer, id.pyramid.Size(level))
	}
	return err
}

// halve shrinks a picture that fits one tile to half its size in place, and gives it a gutter again.
func halve(tile []byte, size image.Point) {
	const stride = 4 * space.TileSide
	half := size.Add(image.Pt(1, 1)).Div(2)
	at := func(x, y int) []byte { return tile[(y+space.TileGutter)*stride+(x+space.TileGutter)*4:] }
	for y := range half.Y {
		for x := range half.X {
			from, to := at(2*x, 2*y), at(x, y)
			for i := range 4 {
				to[i] = byte((int(from[i]) + int(from[i+4]) + int(from[i+stride]) + int(from[i+stride+4]) + 2) / 4)
			}
		}
	}
	for y := range half.Y {
		copy(at(-1, y)[:4], at(0, y))
		copy(at(half.X, y)[:4], at(half.X-1, y))
	}
	copy(at(-1, -1)[:stride], at(-1, 0))
	copy(at(-1, half.Y)[:stride], at(-1, half.Y-1))
}

// spare takes the tile that has been out of sight longest, or makes a new one.
func (t *tiles) spare() *tile {
	if len(t.loaded) >= tileBudget {
		oldest, seen := tileID{}, t.frame
		for id, held := range t.loaded {
			if held.seen < seen {
				oldest, seen = id, held.seen
			}
		}
		if held, ok := t.loaded[oldest]; ok {
			delete(t.loaded, oldest)
			return held
		}
	}
	return &tile{texture: newTexture(image.Pt(space.TileSide, space.TileSide))}
}
