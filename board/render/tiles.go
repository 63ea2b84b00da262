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
	file, err := os.Open(id.pyramid.File(id.level, id.at))
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	_, err = io.ReadFull(file, t.buffer)
	return err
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
