package render_test

import (
	"fmt"
	"image"
	"math"
	"slices"
	"testing"

	"tablelight/board/frame"
	"tablelight/rules"
	"tablelight/rules/space"
)

// benchmark times the way from Show to Take, for frames that step makes from a crowd.
func benchmark(b *testing.B, step func(f *frame.Frame, n int)) {
	benchmarkFrom(b, crowd(b, 4096), step)
}

func benchmarkFrom(b *testing.B, start frame.Frame, step func(f *frame.Frame, n int)) {
	s := newStage(b)
	next := func(n int) {
		f := start
		step(&f, n)
		s.view(f)
	}
	next(0)
	for n := 1; b.Loop(); n++ {
		next(n)
	}
}

// orbit goes round a circle in steps of a twentieth of its radius.
func orbit(n int, radius float64) space.Point {
	y, x := math.Sincos(float64(n) / 20)
	return space.Pt(x, y).Mul(radius)
}

func pan(f *frame.Frame, n int) {
	by := orbit(n, 200)
	f.Camera.Offset = f.Camera.Offset.Add(image.Pt(int(by.X), int(by.Y)))
}

func BenchmarkPan(b *testing.B) { benchmark(b, pan) }

func BenchmarkPanOver5000Minis(b *testing.B) {
	var minis []frame.Mini
	benchmark(b, func(f *frame.Frame, n int) {
		for i := len(minis); i < 5000; i++ {
			minis = append(minis, f.Minis[i%len(f.Minis)])
			minis[i].At = space.Pt(float64(i%71)+0.5, float64(i/71)+0.5)
		}
		f.Minis = minis
		pan(f, n)
	})
}

func BenchmarkDrag(b *testing.B) {
	benchmark(b, func(f *frame.Frame, n int) {
		from := f.Minis[0].At
		to := from.Add(orbit(n, 8))
		f.Minis = slices.Clone(f.Minis)
		f.Minis[0].At = to
		f.Lines = []frame.Line{{From: from, To: to, Stroke: frame.Stroke{Color: palette.Text, Width: 2, Dash: 5}, Knobs: true}}
		f.Labels = []frame.Label{{At: to, Offset: space.Pt(0, -36), Text: fmt.Sprintf("%.1f″", float64(n)/10), Color: palette.Text, Size: 13}}
	})
}

func BenchmarkZoom(b *testing.B) { benchmark(b, zoom) }

func zoom(f *frame.Frame, n int) {
	middle := space.Pt(750, 500)
	pivot := f.Camera.Cell(middle)
	f.Camera.Zoom *= math.Exp2(orbit(n, 1.5).Y)
	offset := middle.Sub(pivot.Mul(f.Camera.Zoom))
	f.Camera.Offset = image.Pt(int(offset.X), int(offset.Y))
}

func BenchmarkFullRedraw(b *testing.B) {
	benchmark(b, func(f *frame.Frame, n int) { f.Palette.Floor.B = uint8(n) })
}

func BenchmarkFirstFrame(b *testing.B) {
	f := crowd(b, 4096)
	for b.Loop() {
		s := newStage(b)
		s.view(f)
		s.link.Close()
	}
}

// BenchmarkOverland times frames of the usual map and of one ten times its size, each filling the board.
func BenchmarkOverland(b *testing.B) {
	steps := []struct {
		name string
		step func(f *frame.Frame, n int)
	}{
		{"pan", pan},
		{"paint", func(f *frame.Frame, n int) {
			f.Land.Tiles = slices.Clone(f.Land.Tiles)
			f.Land.Tiles[n%len(f.Land.Tiles)] = frame.NewTile(rules.Road, true)
		}},
		{"redraw", func(f *frame.Frame, n int) { f.Palette.Floor.B = uint8(n) }},
	}
	for _, size := range []image.Point{{20, 14}, {63, 45}} {
		for _, work := range steps {
			b.Run(fmt.Sprintf("%dx%d/%s", size.X, size.Y, work.name), func(b *testing.B) {
				f := bare()
				f.Size, f.Camera.Zoom = image.Pt(1500, 1000), 1000/(float64(size.Y)+0.5)
				f.Grid, f.Land = frame.Grid{Kind: space.FlatHexes, Numbered: true}, patchwork(size.X, size.Y)
				benchmarkFrom(b, f, work.step)
			})
		}
	}
}

func BenchmarkHexGrid(b *testing.B) {
	f := crowd(b, 4096)
	f.Grid.Kind = space.FlatHexes
	for i := range f.Rings {
		f.Rings[i].Metric.Grid = space.FlatHexes
	}
	b.Run("pan", func(b *testing.B) { benchmarkFrom(b, f, pan) })
	b.Run("redraw", func(b *testing.B) { benchmarkFrom(b, f, func(f *frame.Frame, n int) { f.Palette.Floor.B = uint8(n) }) })
}
