package render

import (
	"image"
	"image/color"
	"math"

	"tablelight/board/frame"
	"tablelight/rules/space"
)

// levelBias lets a level be stretched by a fifth before the next larger one is
// used. That is hard to see, and needs almost a third fewer tiles at worst.
const levelBias = 0.25

func mapLayer(l *layout) {
	for _, prop := range l.Props { // or a new tile of the map could take the place of one of theirs
		l.tilesOf(prop)
	}
	for _, t := range l.tilesOf(l.Map) {
		switch {
		case !l.tiles.load(t.id): // it leaves no mark, so it shows once it can be read
		case l.Map.Turns == 0:
			l.add(mapTile(t))
		default:
			l.add(t)
		}
	}
}

func propLayer(l *layout) {
	for _, prop := range l.Props {
		for _, t := range l.tilesOf(prop) {
			if t.area = t.area.Inset(-1); l.tiles.load(t.id) { // with room for a smooth edge
				l.add(t)
			}
		}
	}
}

// tilesOf returns the tiles of a picture that are in sight, and keeps those that are loaded.
func (l *layout) tilesOf(m frame.Map) (seen []turnedTile) {
	pyramid, area, angle := m.Tiles, l.placeRect(m.Area), m.Angle+90*float64(m.Turns)
	if pyramid.Dir == "" || pyramid.Pixels.X <= 0 || pyramid.Pixels.Y <= 0 || area.Empty() || !wholeRect(area.Swept(m.Angle)).Overlaps(l.view) {
		return nil
	}
	own := area.Swept(90 * float64(m.Turns)) // where the picture would lie unturned
	texels := space.Pt(float64(pyramid.Pixels.X)/own.Size().X, float64(pyramid.Pixels.Y)/own.Size().Y)
	level := int(math.Floor(math.Log2(max(texels.X, texels.Y)) + levelBias))
	level = max(0, min(level, pyramid.Levels()-1+smallLevels))
	texels = texels.Mul(1 / float64(int(1)<<level))

	step := space.Pt(space.TileStep/texels.X, space.TileStep/texels.Y)
	tileUnder := func(at space.Point) image.Point {
		return image.Pt(whole((at.X-own.Min.X)/step.X-0.5), whole((at.Y-own.Min.Y)/step.Y-0.5))
	}
	cornerOf := func(x, y int) space.Point { return own.Min.Add(space.Pt(float64(x)*step.X, float64(y)*step.Y)) }
	view := turned(exactRect(l.view), own.Centre(), -angle)
	span := image.Rectangle{Min: tileUnder(view.Min), Max: tileUnder(view.Max).Add(image.Pt(1, 1))}.Intersect(image.Rectangle{Max: pyramid.Tiles(level)})
	opacity := uint8(0xff)
	if m.Hidden {
		opacity /= 2
	}
	for y := span.Min.Y; y < span.Max.Y; y++ {
		for x := span.Min.X; x < span.Max.X; x++ {
			covers := wholeRect(turned(space.Rect{Min: cornerOf(x, y), Max: own.Nearest(cornerOf(x+1, y+1))}, own.Centre(), angle))
			if covers.Overlaps(l.view) {
				t := turnedTile{tileID{pyramid, level, image.Pt(x, y)}, covers, cornerOf(x, y).About(own.Centre(), angle), texels, angle, opacity}
				l.tiles.keep(t.id)
				seen = append(seen, t)
			}
		}
	}
	return seen
}

// turned returns the upright rectangle around one that is turned about a pivot.
func turned(r space.Rect, pivot space.Point, degrees float64) space.Rect {
	diagonal := space.Span(r.Min.About(pivot, degrees), r.Max.About(pivot, degrees))
	other := space.Span(space.Pt(r.Min.X, r.Max.Y).About(pivot, degrees), space.Pt(r.Max.X, r.Min.Y).About(pivot, degrees))
	return space.Rect{Min: space.Span(diagonal.Min, other.Min).Min, Max: space.Span(diagonal.Max, other.Max).Max}
}

// turnedTile is a mark for one tile of a picture at any angle.
type turnedTile struct {
	id      tileID
	area    image.Rectangle
	origin  space.Point // where the tile's first texel inside the gutter begins
	texels  space.Point // per pixel, along the picture's own sides
	angle   float64
	opacity uint8
}

func (t turnedTile) bounds() image.Rectangle { return t.area }

// texel returns how far a step of the scene leads in the tile.
func (t turnedTile) texel(step space.Point) space.Point {
	step = step.About(space.Point{}, -t.angle)
	return space.Pt(step.X*t.texels.X, step.Y*t.texels.Y)
}

func (t turnedTile) draw(s *sheet, p patch) {
	first := exactPoint(t.id.at).Mul(-space.TileStep)
	last := first.Add(exactPoint(t.id.pyramid.Pixels).Mul(1 / float64(int(1)<<t.id.level)))
	across, down := t.texel(space.Pt(1, 0)), t.texel(space.Pt(0, 1))
	s.paint(p, brush{shader: "turned", source: s.tiles.texture(t.id), shape: [4]float32{float32(first.X), float32(first.Y), float32(last.X), float32(last.Y)}},
		ink{t.texel(p.from(t.origin)), color.NRGBA{A: t.opacity}, [4]float64{across.X, across.Y, down.X, down.Y}})
}

// mapTile is a tile that is upright and fills its area, which is quicker to draw.
type mapTile turnedTile

func (t mapTile) bounds() image.Rectangle { return t.area }

func (t mapTile) draw(s *sheet, p patch) {
	at := p.from(t.origin)
	s.paint(p, brush{shader: "scaled", source: s.tiles.texture(t.id)}, ink{
		at:     space.Pt(at.X*t.texels.X, at.Y*t.texels.Y),
		color:  color.NRGBA{A: 0xff},
		custom: [4]float64{t.texels.X, t.texels.Y, space.TileGutter, space.TileGutter},
	})
}
