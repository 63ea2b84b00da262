package render

import (
	"hash/maphash"
	"image"
	"image/color"
	"math"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"tablelight/rules/space"
	"tablelight/rules/space/sight"
)

// A wash is a soft picture of many overlapping shapes, such as light. It is
// worked out on the CPU at a quarter of the size, and only for the blocks whose
// shapes have changed. A block is then drawn again only if its texels have.
const (
	washStep   = 4 // pixels to a texel
	washTexels = blockSide / washStep
	washSide   = washTexels + 2 // with a rim, for smoothing
)

// stain is one shape of a wash.
type stain struct {
	area  image.Rectangle // in scene pixels
	hash  uint64          // of all that decides its look
	paint func(*strip)
}

// wash is some stains, and how to make colours of what they leave in a strip.
type wash struct {
	hash   uint64 // of all else that decides its look
	stains []stain
	color  func(*texel) color.RGBA
	blend  ebiten.Blend
	plain  color.RGBA // changes nothing
}

// texel is what stains leave. Shares run from 0 to 1.
type texel struct {
	inLine, lit, revealed, explored float32
	light                           [3]float32
}

// inLineOfSight stains a texel that a fan covers.
func inLineOfSight(t *texel, cover, _ float32) { t.inLine = max(t.inLine, cover) }

// washes remembers the blocks of this frame and the last, by the hash of what went into them.
type washes struct {
	seed      maphash.Seed
	now, last map[uint64]swatch
	strip     strip
}

func newWashes() *washes {
	return &washes{seed: maphash.MakeSeed(), now: map[uint64]swatch{}, last: map[uint64]swatch{}}
}

func (w *washes) startFrame() {
	clear(w.last)
	w.now, w.last = w.last, w.now
}

func mixed(hash, value uint64) uint64 {
	hash = (hash ^ value) * 0x9e3779b97f4a7c15
	return hash ^ hash>>29
}

func hashFan(hash uint64, fan sight.Fan) uint64 {
	hash = mixed(mixed(mixed(hash, math.Float64bits(fan.Radius)), math.Float64bits(fan.Eye.X)), math.Float64bits(fan.Eye.Y))
	for _, p := range fan.Outline {
		hash = mixed(mixed(hash, math.Float64bits(p.X)), math.Float64bits(p.Y))
	}
	return hash
}

// addWash adds a mark for each block in sight that a wash changes.
func (l *layout) addWash(w wash) {
	span := blocksUnder(l.view)
	keys, swatches := make([]uint64, span.Dx()), make([]swatch, span.Dx())
	var stains []stain
	for y := span.Min.Y; y < span.Max.Y; y++ {
		row := image.Rect(span.Min.X, y, span.Max.X, y+1)
		for i := range keys {
			keys[i] = mixed(mixed(mixed(w.hash, math.Float64bits(l.Camera.Zoom)), uint64(y)), uint64(row.Min.X+i))
		}
		stains = stains[:0]
		for _, s := range w.stains {
			if part := s.area.Inset(-2 * washStep).Intersect(blockArea(row)); !s.area.Empty() && !part.Empty() {
				stains = append(stains, s)
				for x, end := part.Min.X>>blockShift, blocksUnder(part).Max.X; x < end; x++ {
					keys[x-row.Min.X] = mixed(keys[x-row.Min.X], s.hash)
				}
			}
		}
		for i, key := range keys {
			swatches[i] = l.washes.last[key]
		}
		for i := 0; i < len(keys); i++ {
			first := i
			for i < len(keys) && swatches[i] == "" {
				i++
			}
			if i > first {
				l.washes.strip.work(image.Pt(row.Min.X+first, y), swatches[first:i], stains, w.color)
			}
		}
		for i, s := range swatches {
			if l.washes.now[keys[i]] = s; len(s) > 4 || s.first() != w.plain {
				l.add(washed{blockArea(image.Rect(row.Min.X+i, y, row.Min.X+i+1, y+1)), s, w.blend})
			}
		}
	}
}

// swatch is the sprite of one block of a wash. If all its texels are alike, it holds only one.
type swatch string

func (s swatch) first() color.RGBA { return color.RGBA{R: s[0], G: s[1], B: s[2], A: s[3]} }

func (s swatch) paint(*sheet) *image.RGBA {
	pixels := strings.Repeat(string(s), 4*washSide*washSide/len(s))
	return &image.RGBA{Pix: []byte(pixels), Stride: 4 * washSide, Rect: image.Rect(0, 0, washSide, washSide)}
}

// washed is a mark for one block of a wash.
type washed struct {
	block  image.Rectangle
	swatch swatch
	blend  ebiten.Blend
}

func (m washed) bounds() image.Rectangle { return m.block }

func (m washed) draw(s *sheet, p patch) {
	if c := m.swatch.first(); len(m.swatch) == 4 && c.A == 0xff {
		s.paint(p, brush{shader: "flat", blend: m.blend}, ink{color: color.NRGBA(c)})
		return
	}
	place := s.swatches.find(m.swatch, s)
	s.paint(p, brush{shader: "scaled", source: s.swatches.texture, blend: m.blend},
		ink{space.Pt(1, 1), color.NRGBA{A: 0xff}, [4]float64{1.0 / washStep, 1.0 / washStep, float64(place.X), float64(place.Y)}})
}
