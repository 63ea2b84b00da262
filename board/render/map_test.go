package render_test

import (
	"image"
	"image/color"
	"os"
	"testing"

	"tablelight/board/frame"
	"tablelight/rules/space"
)

// mapFrame shows a picture at 100 pixels to the cell.
func mapFrame(tiles space.Pyramid, zoom float64, offset image.Point) frame.Frame {
	f := bare()
	f.Camera = frame.Camera{Offset: offset, Zoom: zoom}
	f.Map = frame.Map{Tiles: tiles, Area: space.Rect{Max: space.Pt(float64(tiles.Pixels.X), float64(tiles.Pixels.Y)).Mul(0.01)}}
	return f
}

func TestMapShowsTheLevelThatSuitsTheZoomPixelForPixel(t *testing.T) {
	s, tiles := newStage(t), cutTiles(t, image.Pt(2400, 1200), speckled)
	for level := range tiles.Levels() {
		offset := image.Pt(300, 200).Sub(tiles.Size(level).Div(2))
		img := s.view(mapFrame(tiles, 100/float64(int(1)<<level), offset))
		for i := range 400 * 300 {
			at, want := image.Pt(i%400, i/400), palette.Floor
			if texel := at.Sub(offset); texel.In(image.Rectangle{Max: tiles.Size(level)}) {
				want = speckled(level, texel.X, texel.Y)
			}
			if got := img.RGBAAt(at.X, at.Y); !near(got, want) {
				t.Fatalf("level %d: pixel %v is %v, want %v", level, at, got, want)
			}
		}
	}
}

func TestMapHasNoSeams(t *testing.T) {
	s := newStage(t)
	tiles := cutTiles(t, image.Pt(2100, 2100), func(_, _, _ int) color.NRGBA { return palette.Success })
	for _, zoom := range []float64{23.7, 41.3, 61.9, 99.9, 137.1, 2311.7} {
		corner := int(zoom * 2 * space.TileStep / 100)
		img := s.view(mapFrame(tiles, zoom, image.Pt(200-corner, 150-corner)))
		if count, _ := find(img, img.Rect, palette.Success); count != 400*300 {
			t.Errorf("at zoom %v, %d pixels do not show the map", zoom, 400*300-count)
		}
	}
}

func TestMissingTileShowsFloorUntilItIsBack(t *testing.T) {
	s := newStage(t)
	tiles := cutTiles(t, image.Pt(1000, 400), func(_, _, _ int) color.NRGBA { return palette.Success })
	f, file := mapFrame(tiles, 100, image.Pt(-310, 0)), tiles.File(0, image.Pt(1, 0))
	if err := os.Rename(file, file+".away"); err != nil {
		t.Fatal(err)
	}
	img := s.view(f)
	expect(t, "the tile that is there", img, 199, 100, palette.Success)
	expect(t, "the missing tile", img, 200, 100, palette.Floor)
	if err := os.Rename(file+".away", file); err != nil {
		t.Fatal(err)
	}
	expect(t, "the tile once it is back", s.view(f), 200, 100, palette.Success)
}

func TestTilesComeBackAfterEviction(t *testing.T) {
	s := newStage(t)
	tint := func(_, x, y int) color.NRGBA {
		return color.NRGBA{uint8(x / space.TileStep * 30), uint8(y / space.TileStep * 30), 0, 0xff}
	}
	tiles := cutTiles(t, image.Pt(6*space.TileStep, 5*space.TileStep), tint)
	for n := range 2 * 30 {
		corner := image.Pt(n%6, n/6%5).Mul(space.TileStep)
		expect(t, "a tile", s.view(mapFrame(tiles, 100, corner.Mul(-1))), 200, 150, tint(0, corner.X, corner.Y))
	}
}
