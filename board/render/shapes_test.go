package render_test

import (
	"image"
	"image/color"
	"math"
	"testing"

	"tablelight/board/frame"
	"tablelight/rules/space"
)

func TestGrid(t *testing.T) {
	s, f := newStage(t), bare()
	f.Camera.Zoom = 50.3
	f.Grid = frame.Grid{Kind: space.SquareGrid, Area: space.Span(space.Pt(1, 1), space.Pt(4, 4)), Color: palette.Text}
	row := image.Rect(0, 75, 400, 76)
	for _, scale := range []int{1, 2} {
		f.Scale = float64(scale)
		img := s.view(f)
		lines, _ := find(img, row, palette.Text)
		floor, _ := find(img, row, palette.Floor)
		if lines != 4*scale || floor != 400-lines {
			t.Errorf("at scale %d a row has %d line and %d floor pixels, want four crisp lines", scale, lines, floor)
		}
		expect(t, "below the grid's area", img, 50, 220, palette.Floor)
	}

	f.Scale, f.Grid.Area, f.Camera.Zoom = 1, space.Rect{}, 14
	expect(t, "a line between small cells", s.view(f), 392, 7, over(withAlpha(palette.Text, 0x7f), palette.Floor))
	f.Camera.Zoom = 7
	expect(t, "a line between tiny cells", s.view(f), 392, 3, palette.Floor)
	f.Camera.Zoom, f.Grid.Kind = 50, space.NoGrid
	expect(t, "no grid", s.view(f), 50, 75, palette.Floor)
}

func TestBox(t *testing.T) {
	f, fill := bare(), withAlpha(palette.Party, 0x40)
	f.Boxes = []frame.Box{{
		Area: space.Span(space.Pt(1, 1), space.Pt(7, 5)), Corner: 12, Fill: fill, Stroke: frame.Stroke{Color: palette.Party, Width: 1},
	}}
	img := newStage(t).view(f)
	expect(t, "the middle", img, 200, 150, over(fill, palette.Floor))
	expect(t, "just inside", img, 51, 150, over(fill, palette.Floor))
	expect(t, "the outline", img, 50, 150, palette.Party)
	expect(t, "just outside", img, 49, 150, palette.Floor)
	expect(t, "the cut corner", img, 51, 51, palette.Floor)
}

func TestRingsOfAnySize(t *testing.T) {
	s, fill := newStage(t), withAlpha(palette.Party, 0x40)
	for _, radius := range []float64{1, 30, 2000} {
		f := bare()
		f.Rings = []frame.Ring{{Centre: space.Pt(4-radius, 3), Radius: radius, Fill: fill, Stroke: frame.Stroke{Color: palette.Party, Width: 4}}}
		img := s.view(f)
		expect(t, "inside", img, 196, 150, over(fill, palette.Floor))
		expect(t, "the outline", img, 200, 150, palette.Party)
		expect(t, "outside", img, 203, 150, palette.Floor)
	}
}

func TestRingIsSmoothAndDashesCoverHalfOfIt(t *testing.T) {
	s, f := newStage(t), bare()
	f.Palette.Floor = color.NRGBA{A: 0xff}
	for dash, share := range map[float64]float64{0: 1, 8: 0.5} {
		f.Rings = []frame.Ring{{Centre: space.Pt(4, 3), Radius: 2.5, Stroke: frame.Stroke{Color: color.NRGBA{R: 0xff, A: 0xff}, Width: 3, Dash: dash}}}
		img, area, shades := s.view(f), 0.0, map[uint8]bool{}
		for i := 0; i < len(img.Pix); i += 4 {
			area += float64(img.Pix[i]) / 0xff
			shades[img.Pix[i]] = true
		}
		if want := share * 3 * 2 * math.Pi * 125; math.Abs(area/want-1) > 0.02 {
			t.Errorf("with dash %v the ring covers %.0f pixels, want %.0f", dash, area, want)
		}
		if len(shades) < 50 {
			t.Errorf("with dash %v the ring's edge has only %d shades", dash, len(shades))
		}
	}
}

func TestLine(t *testing.T) {
	s, f := newStage(t), bare()
	line := frame.Line{From: space.Pt(1, 1), To: space.Pt(7, 1), Stroke: frame.Stroke{Color: palette.Harm, Width: 10}}
	f.Lines = []frame.Line{line}
	img := s.view(f)
	if _, got := find(img, img.Rect, palette.Harm); got != image.Rect(46, 45, 354, 55) {
		t.Errorf("the line covers %v", got)
	}
	expect(t, "beside the round end", img, 45, 45, palette.Floor)

	line.Stroke.Width, line.Stroke.Dash, line.Knobs = 2, 20, true
	f.Lines = []frame.Line{line}
	img = s.view(f)
	expect(t, "a dash", img, 100, 50, palette.Harm)
	expect(t, "a gap", img, 120, 50, palette.Floor)
	expect(t, "the first knob", img, 50, 52, palette.Harm)
	expect(t, "the second knob", img, 350, 52, palette.Harm)
}

func TestNonsenseLeavesTheRendererDrawing(t *testing.T) {
	s, tiles := newStage(t), cutTiles(t, image.Pt(600, 600), speckled)
	for _, v := range []float64{0, -1, 1e-12, 1e30, math.Inf(1), math.NaN()} {
		stroke := frame.Stroke{Color: palette.Harm, Width: v, Dash: v}
		for _, zoom := range []float64{50, v} {
			f := mapFrame(tiles, zoom, image.Point{})
			f.Grid = frame.Grid{Kind: space.SquareGrid, Color: palette.Text}
			f.Boxes = []frame.Box{{Area: space.Around(space.Pt(1, 1), v), Corner: v, Stroke: stroke}}
			f.Rings = []frame.Ring{{Radius: v, Stroke: stroke}}
			f.Lines = []frame.Line{{To: space.Pt(v, v), Stroke: stroke, Knobs: true}}
			f.Minis = []frame.Mini{{Width: v, Name: "\xff\x00", HasBar: true, Bar: v}, {At: space.Pt(v, 1), Width: 1, Name: " ", Badge: "\n"}}
			f.Labels = []frame.Label{{Text: "x", Color: palette.Text, Size: v}, {Text: "x", Color: palette.Text, Size: v, Bold: true}}
			s.view(f)
			expect(t, "the next frame", s.view(bare()), 0, 0, palette.Floor)
		}
	}
}
