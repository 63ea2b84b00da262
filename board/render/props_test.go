package render_test

import (
	"image"
	"image/color"
	"testing"

	"tablelight/board/frame"
	"tablelight/rules/space"
)

func TestATurnedMapShowsItsPixelsTurned(t *testing.T) {
	s, tiles := newStage(t), cutTiles(t, image.Pt(1100, 700), speckled)
	for turns := 1; turns < 4; turns++ {
		offset := image.Pt(-350, -400)
		f := mapFrame(tiles, 100, offset)
		f.Map.Turns, f.Map.Area.Max = turns, space.Transform{Turns: turns, Scale: 1}.Rect(f.Map.Area).Size()
		img := s.view(f)
		for i := range 350 * 300 {
			at := image.Pt(i%350, i/350)
			cell := space.Pt(float64(at.X-offset.X)+0.5, float64(at.Y-offset.Y)+0.5).Mul(0.01)
			share := f.Map.Area.Unit(cell).Turned(-turns)
			if got, want := img.RGBAAt(at.X, at.Y), speckled(0, int(share.X*1100), int(share.Y*700)); !near(got, want) {
				t.Fatalf("after %d turns pixel %v is %v, want %v", turns, at, got, want)
			}
		}
	}
}

func TestAPropHasNoSeamsAtAnyAngle(t *testing.T) {
	s := newStage(t)
	tiles := cutTiles(t, image.Pt(1020, 1020), func(_, _, _ int) color.NRGBA { return palette.Success })
	for _, angle := range []float64{0, 15, 45, 100.3, 270} {
		f := bare()
		f.Props = []frame.Map{{Tiles: tiles, Area: space.Around(space.Pt(4, 3), 9.3), Angle: angle}}
		if count, _ := find(s.view(f), image.Rectangle{Max: f.Size}, palette.Success); count != 400*300 {
			t.Errorf("at %v degrees, %d pixels do not show the prop", angle, 400*300-count)
		}
	}
}

func TestASmallPropIsSmoothAndTurnedClockwise(t *testing.T) {
	stripes := func(_, x, _ int) color.NRGBA { return color.NRGBA{R: uint8(x / 2 % 2 * 200), A: 0xff} }
	f := bare()
	f.Props = []frame.Map{{Tiles: cutTiles(t, image.Pt(500, 100), stripes), Area: space.Span(space.Pt(3.4, 2.88), space.Pt(4.6, 3.12)), Angle: 45}}
	img := newStage(t).view(f)
	for along := -15; along <= 15; along++ {
		expect(t, "the prop", img, 200+along, 150+along, color.NRGBA{R: 100, A: 0xff})
	}
	expect(t, "beside it", img, 215, 135, palette.Floor)
}

func TestAGridOnTrialIsDrawnWhereItWouldLie(t *testing.T) {
	s := newStage(t)
	for _, kind := range []space.Grid{space.SquareGrid, space.FlatHexes} {
		tried, moved := bare(), bare()
		tried.Grid = frame.Grid{Kind: kind, Color: palette.Accent}
		tried.Map.Trial = space.Transform{Scale: 1.2, By: space.Pt(0.2, -0.4)}
		moved.Grid, moved.Camera = tried.Grid, frame.Camera{Offset: image.Pt(10, -20), Zoom: 60}
		got, want := s.draw(tried), s.draw(moved)
		for i := range 400 * 300 {
			expect(t, string(kind), got, i%400, i/400, color.NRGBA(want.RGBAAt(i%400, i/400)))
			if t.Failed() {
				return
			}
		}
	}
}
