package render

import (
	"hash/maphash"
	"image"
	"slices"

	"tablelight/board/frame"
)

const (
	blockShift = 6
	blockSide  = 1 << blockShift
	blockBytes = 4 * blockSide * blockSide
)

// block is a square of the scene as it was last drawn.
type block struct {
	at     image.Point // its column and row in the scene
	drawn  uint64      // the hash of its place and the marks that pixels shows
	wanted uint64      // the same for the frame in hand
	turn   int         // its place in the queue for drawing, or -1
	pixels []byte
}

func (b *block) area() image.Rectangle {
	return blockArea(image.Rectangle{Min: b.at, Max: b.at.Add(image.Pt(1, 1))})
}

// touch says that a mark shows in a block.
type touch struct {
	mark  mark
	block *block
}

// canvas holds the blocks in sight. They wrap around at its edges, so a block
// stays where it is for as long as it is seen.
type canvas struct {
	seed    maphash.Seed
	size    image.Point // in blocks
	blocks  []block
	sight   []*block // row by row
	marks   []mark
	touches []touch // in the order of the marks
}

func newCanvas() *canvas { return &canvas{seed: maphash.MakeSeed()} }

// update draws the blocks in sight that do not show f already.
func (c *canvas) update(f frame.Frame, s *sheet) {
	span := blocksUnder(image.Rectangle{Max: f.Size}.Sub(f.Camera.Offset))
	c.resize(f.Size.Div(blockSide).Add(image.Pt(2, 2)))
	c.sight = c.sight[:0]
	for y := span.Min.Y; y < span.Max.Y; y++ {
		for x := span.Min.X; x < span.Max.X; x++ {
			b := c.block(x, y)
			b.at = image.Pt(x, y)
			b.wanted = maphash.Comparable(c.seed, b.at)
			c.sight = append(c.sight, b)
		}
	}

	s.startFrame()
	l := layout{Frame: f, view: blockArea(span), fonts: s.fonts, tiles: s.tiles, washes: s.washes, marks: c.marks[:0]}
	l.build()
	c.marks, c.touches = l.marks, c.touches[:0]
	for _, m := range c.marks {
		c.note(m, l.view)
	}
	c.drawStale(s)
}

func (c *canvas) resize(size image.Point) {
	if size == c.size {
		return
	}
	// A block's hash covers its place, so old blocks can serve at new indexes.
	blocks := make([]block, size.X*size.Y)
	for i := copy(blocks, c.blocks); i < len(blocks); i++ {
		blocks[i].pixels = make([]byte, blockBytes)
	}
	c.size, c.blocks = size, blocks
}

func (c *canvas) block(x, y int) *block {
	at := image.Pt(x, y).Mod(image.Rectangle{Max: c.size})
	return &c.blocks[at.Y*c.size.X+at.X]
}

// note mixes a mark into the hash of every block that it touches.
func (c *canvas) note(m mark, view image.Rectangle) {
	hash := maphash.Comparable(c.seed, m)
	thin, isSparse := m.(sparse)
	span := blocksUnder(m.bounds().Intersect(view))
	for y := span.Min.Y; y < span.Max.Y; y++ {
		for x := span.Min.X; x < span.Max.X; x++ {
			b := c.block(x, y)
			if isSparse && thin.misses(b.area()) {
				continue
			}
			b.wanted = maphash.Comparable(c.seed, [2]uint64{b.wanted, hash})
			c.touches = append(c.touches, touch{m, b})
		}
	}
}

// drawStale draws the blocks whose marks have changed, a sheetful at a time.
func (c *canvas) drawStale(s *sheet) {
	var stale []*block
	for _, b := range c.sight {
		b.turn = -1
		if b.wanted != b.drawn {
			b.turn = len(stale)
			stale = append(stale, b)
		}
	}
	first := 0
	for batch := range slices.Chunk(stale, sheetBlocks) {
		for _, t := range c.touches {
			if place := t.block.turn - first; place >= 0 && place < len(batch) {
				area := t.block.area()
				t.mark.draw(s, patch{block: area, part: t.mark.bounds().Intersect(area), place: place})
			}
		}
		pixels := s.read()
		for i, b := range batch {
			copy(b.pixels, pixels[i*blockBytes:])
			b.drawn = b.wanted
		}
		first += len(batch)
	}
}

// blocksUnder returns the columns and rows of the blocks that hold some scene pixels.
func blocksUnder(r image.Rectangle) image.Rectangle {
	return image.Rect(r.Min.X>>blockShift, r.Min.Y>>blockShift, (r.Max.X-1)>>blockShift+1, (r.Max.Y-1)>>blockShift+1)
}

func blockArea(span image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: span.Min.Mul(blockSide), Max: span.Max.Mul(blockSide)}
}
