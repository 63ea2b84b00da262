package render_test

import (
	"bytes"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tablelight/assets"
	"tablelight/board/frame"
	"tablelight/rules/space"
)

func traced(path space.Path, width float64) frame.Sketch {
	s := frame.Sketch{Trace: frame.NewTrace(path), Width: width, Color: palette.Harm}
	for _, p := range path {
		s.Bounds = s.Bounds.Union(space.Around(p, 0.01))
	}
	return s
}

func TestAFilledSketchHasItsWidthInCellsAndASecretOneIsStriped(t *testing.T) {
	s, f := newStage(t), bare()
	triangle := traced(space.Path{{X: 1, Y: 1}, {X: 7, Y: 1}, {X: 1, Y: 5}, {X: 1, Y: 1}}, 0.2)
	triangle.Fill = withAlpha(palette.Party, 0x80)
	f.Sketches = []frame.Sketch{triangle}
	img, top := s.draw(f), image.Rect(70, 40, 270, 60)
	expect(t, "inside", img, 100, 100, over(triangle.Fill, palette.Floor))
	expect(t, "beyond the slope", img, 300, 200, palette.Floor)
	if count, _ := find(img, top, palette.Harm); count != 10*top.Dx() {
		t.Errorf("the top side has %d pixels", count)
	}
	triangle.Secret = true
	f.Sketches = []frame.Sketch{triangle}
	if count, _ := find(s.draw(f), top, palette.Harm); count < 5*top.Dx() || count > 8*top.Dx() {
		t.Errorf("striped, it has %d", count)
	}
}

func TestATextGrowsWithTheZoomAboutItsCentre(t *testing.T) {
	s, f := newStage(t), bare()
	f.Sketches = []frame.Sketch{{Bounds: space.Around(space.Pt(2, 1.5), 0.1), Text: "HHH", Height: 0.8, Color: palette.Harm}}
	_, small := find(s.draw(f), image.Rectangle{Max: f.Size}, palette.Harm)
	f.Camera.Zoom *= 2
	_, large := find(s.draw(f), image.Rectangle{Max: f.Size}, palette.Harm)
	if off := large.Min.Add(large.Max).Div(2).Sub(image.Pt(200, 150)); math.Abs(float64(large.Dx()-2*small.Dx())) > 5 || !off.In(image.Rect(-3, -3, 4, 4)) {
		t.Errorf("it covers %v, and then %v", small, large)
	}
}

func TestEachStatusIconLooksDifferentOnAMiniOf40Pixels(t *testing.T) {
	s, f := newStage(t), bare()
	f.Camera.Zoom = 40
	seen := map[string]string{}
	for _, icons := range append(assets.Statuses(), "", "asleep,blessed", strings.Join(assets.Statuses(), ",")) {
		f.Minis = []frame.Mini{{At: space.Pt(3, 3), Width: 1, Trim: frame.Trim{Icons: icons}}}
		picture := string(s.view(f).Pix)
		if other, same := seen[picture]; same {
			t.Errorf("%q looks like %q", icons, other)
		}
		seen[picture] = icons
	}
}

func (w *wander) sketch() frame.Sketch {
	path := space.Path{w.spot()}
	for range w.IntN(6) {
		path = append(path, w.spot())
	}
	s := traced(path, float64(w.IntN(3))*0.13)
	switch w.IntN(6) {
	case 0:
		s = frame.Sketch{Bounds: s.Bounds, Pin: w.coin(), Text: "Here be dragons", Height: 0.2 + w.Float64()}
	case 1:
		s = frame.Sketch{Ring: frame.Ring{Centre: path[0], Radius: 3, Metric: space.Metric{Grid: space.FlatHexes}}}
	}
	if s.Color, s.Secret = opaqueTints[w.IntN(len(opaqueTints))], w.coin(); w.coin() {
		s.Fill = w.tint()
	}
	return s
}

func TestPartialRedrawsOfSketchesMatchFullOnes(t *testing.T) {
	partial, full := newStage(t), newStage(t)
	w := wander{rand.New(rand.NewPCG(1, 0)), bare()}
	for n := range 150 {
		if w.coin() {
			w.f.Sketches = edit(&w, w.f.Sketches, w.sketch())
		} else {
			w.step()
		}
		full.view(frame.Frame{Size: image.Pt(1, 1)})
		if got, want := partial.view(w.f), full.view(w.f); !bytes.Equal(got.Pix, want.Pix) {
			t.Fatalf("step %d: the pictures differ in %v", n, difference(got, want))
		}
	}
}

// BenchmarkStrokes has 2,000 strokes of 30 points on the screen.
func BenchmarkStrokes(b *testing.B) {
	start, random := crowd(b, 2048), rand.New(rand.NewPCG(1, 0))
	curl := func(from space.Point, points int) frame.Sketch {
		path := make(space.Path, points)
		for i := range path {
			path[i] = from.Add(orbit(4*i, 0.4+float64(i)/60))
		}
		return traced(path, 0.08)
	}
	for range 2000 {
		start.Sketches = append(start.Sketches, curl(start.Camera.Cell(space.Pt(random.Float64()*float64(start.Size.X), random.Float64()*float64(start.Size.Y))), 30))
	}
	b.Run("pan", func(b *testing.B) { benchmarkFrom(b, start, pan) })
	b.Run("draw", func(b *testing.B) {
		benchmarkFrom(b, start, func(f *frame.Frame, n int) {
			f.Sketches = append(slices.Clip(f.Sketches), curl(f.Camera.Cell(space.Pt(600, 400)), 2+n%200))
		})
	})
	b.Run("zoom", func(b *testing.B) {
		benchmarkFrom(b, start, func(f *frame.Frame, n int) { f.Camera.Zoom *= 1 + float64(n%10)/100 })
	})
}
