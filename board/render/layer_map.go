package render

import (
	"image"
	"image/color"
	"math"

	"tablelight/rules/space"
)

// levelBias lets a level be stretched by a fifth before the next larger one is
// used. That is hard to see, and needs almost a third fewer tiles at worst.
const levelBias = 0.25

func mapLayer(l *layout) {
	pyramid, area := l.Map.Tiles, l.placeRect(l.Map.Area)
	seen := wholeRect(area).Intersect(l.view)
	if pyramid.Dir == "" || pyramid.Pixels.X <= 0 || pyramid.Pixels.Y <= 0 || seen.Empty() {
		return
	}
	texels := space.Pt(float64(pyramid.Pixels.X)/area.Size().X, float64(pyramid.Pixels.Y)/area.Size().Y)
	level := int(math.Floor(math.Log2(max(texels.X, texels.Y)) + levelBias))
	level = max(0, min(level, pyramid.Levels()-1))
	texels = texels.Mul(1 / float64(int(1)<<level))

	tileUnder := func(pixel image.Point) image.Point {
		at := exactPoint(pixel).Sub(area.Min)
		return image.Pt(int(at.X*texels.X/space.TileStep), int(at.Y*texels.Y/space.TileStep))
	}
	cornerOf := func(x, y int) space.Point {
		return area.Min.Add(space.Pt(float64(x)/texels.X, float64(y)/texels.Y).Mul(space.TileStep))
	}
	span := image.Rectangle{Min: tileUnder(seen.Min), Max: tileUnder(seen.Max).Add(image.Pt(1, 1))}
	span = span.Intersect(image.Rectangle{Max: pyramid.Tiles(level)})
	var wanted []mapTile
	for y := span.Min.Y; y < span.Max.Y; y++ {
		for x := span.Min.X; x < span.Max.X; x++ {
			covers := wholeRect(space.Rect{Min: cornerOf(x, y), Max: cornerOf(x+1, y+1)}).Intersect(wholeRect(area))
			t := mapTile{tileID{pyramid, level, image.Pt(x, y)}, covers, cornerOf(x, y), texels}
			l.tiles.keep(t.id)
			wanted = append(wanted, t)
		}
	}
	// A tile that cannot be read leaves no mark, so it shows once it can.
	for _, t := range wanted {
		if l.tiles.load(t.id) {
			l.add(t)
		}
	}
}

// mapTile is a mark for one tile of the map.
type mapTile struct {
	id     tileID
	area   image.Rectangle
	origin space.Point // where the tile's first texel inside the gutter begins
	texels space.Point // per pixel
}

func (t mapTile) bounds() image.Rectangle { return t.area }

func (t mapTile) draw(s *sheet, p patch) {
	at := p.from(t.origin)
	s.paint(p, brush{shader: "scaled", source: s.tiles.texture(t.id)}, ink{
		at:     space.Pt(at.X*t.texels.X, at.Y*t.texels.Y),
		color:  color.NRGBA{A: 0xff},
		custom: [4]float64{t.texels.X, t.texels.Y, space.TileGutter, space.TileGutter},
	})
}
