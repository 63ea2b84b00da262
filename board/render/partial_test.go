package render_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"

	"tablelight/assets"
	"tablelight/board/frame"
	"tablelight/rules"
	"tablelight/rules/space"
	"tablelight/rules/space/sight"
)

// wander changes frames at random, the ways a game does.
type wander struct {
	*rand.Rand
	f frame.Frame
}

func (w *wander) coin() bool { return w.IntN(2) == 0 }

func (w *wander) spot() space.Point {
	return w.f.Camera.Cell(space.Pt(w.Float64()*700-100, w.Float64()*600-100))
}

func (w *wander) tint() color.NRGBA {
	return color.NRGBA{uint8(w.Uint32()), uint8(w.Uint32()), uint8(w.Uint32()), uint8(w.Uint32())}
}

func (w *wander) stroke() frame.Stroke {
	return frame.Stroke{Color: w.tint(), Width: w.Float64() * 6, Dash: float64(w.IntN(2)) * 6.3}
}

func (w *wander) mini() frame.Mini {
	return frame.Mini{
		At: w.spot(), Width: 0.3 + 2*w.Float64(), Face: frame.Face{Color: opaqueTints[w.IntN(len(opaqueTints))]},
		Name: fmt.Sprint("Mini ", w.IntN(99)), Badge: []string{"", "2"}[w.IntN(2)], HasBar: w.coin(), Bar: w.Float64(), MoreBars: w.IntN(3), More: [2]float64{w.Float64(), 1},
		Selected: w.coin(), Handle: w.coin(), Targeted: w.coin(), Active: w.coin(), Hidden: w.coin(), Fallen: w.coin(),
		Mark: []string{"", "Flying"}[w.IntN(2)], Room: float64(w.IntN(3)),
	}
}

var opaqueTints = []color.NRGBA{palette.Party, palette.Harm, palette.Success}

// edit returns a copy of a list with one item added, removed, replaced or raised.
func edit[T any](w *wander, list []T, fresh T) []T {
	list = slices.Clone(list)
	if len(list) < 3 {
		return append(list, fresh)
	}
	switch i := w.IntN(len(list)); w.IntN(4) {
	case 0:
		return slices.Insert(list, i, fresh)
	case 1:
		return slices.Delete(list, i, i+1)
	case 2:
		list[i] = fresh
	default:
		list[i], list[len(list)-1] = list[len(list)-1], list[i]
	}
	return list
}

func (w *wander) metric() space.Metric {
	return space.Metric{Grid: w.f.Grid.Kind, Diagonals: []space.Diagonals{space.Straight, space.Alternating, space.Manhattan}[w.IntN(3)]}
}

// paint changes a few hexes of an overland map, and for whom it is drawn.
func (w *wander) paint() {
	land := &w.f.Land
	if land.Tiles = slices.Clone(land.Tiles); land.Tiles == nil {
		return
	}
	for range 5 {
		land.Tiles[w.IntN(len(land.Tiles))] = frame.NewTile(rules.OneOf(w.Rand, rules.Road, rules.Ruin, rules.Forest, ""), w.coin())
	}
	land.Shrouded, land.Pins = w.coin(), edit(w, land.Pins, frame.Pin{At: w.spot(), Width: w.Float64(), Glyph: assets.HomeGlyph})
}

func (w *wander) walls() *sight.Walls {
	walls := make([]sight.Wall, 6)
	for i := range walls {
		walls[i] = sight.Wall{Segment: space.Segment{From: w.spot(), To: w.spot()}, Stops: sight.Sight | sight.Movement}
	}
	return sight.New(walls)
}

func (w *wander) veil() {
	v, fan := &w.f.Veil, w.walls().Look(w.spot(), 9*w.Float64(), sight.Sight)
	switch w.IntN(5) {
	case 0:
		v.Foggy, v.Dark, v.Sheer = w.IntN(4) > 0, w.coin(), w.coin()
	case 1:
		v.Fog = []frame.FogBand{{Revealed: sight.Disc(w.spot(), 2), Explored: fan.Mask()}}
	case 2:
		v.Eyes = edit(w, v.Eyes, fan)
	default:
		v.Glows = edit(w, v.Glows, frame.Glow{Fan: fan, Color: w.tint(), Secret: w.coin()})
	}
}

func (w *wander) step() {
	f := &w.f
	switch w.IntN(22) {
	case 0, 1, 2, 3:
		f.Camera.Offset = f.Camera.Offset.Add(image.Pt(w.IntN(161)-80, w.IntN(161)-80))
	case 4:
		f.Camera.Zoom = 10 + 90*w.Float64()
	case 5:
		f.Size = image.Pt(300+w.IntN(300), 200+w.IntN(300))
	case 6:
		f.Scale = []float64{1, 1.3, 2}[w.IntN(3)]
	case 7:
		f.Grid.Color = w.tint()
	case 8:
		f.Boxes = edit(w, f.Boxes, frame.Box{Area: space.Span(w.spot(), w.spot()), Corner: 20 * w.Float64(), Fill: w.tint(), Stroke: w.stroke()})
	case 9:
		f.Rings = edit(w, f.Rings, frame.Ring{Centre: w.spot(), Radius: 8 * w.Float64(), Metric: w.metric(), Fill: w.tint(), Stroke: w.stroke()})
	case 10:
		f.Lines = edit(w, f.Lines, frame.Line{From: w.spot(), To: w.spot(), Stroke: w.stroke(), Knobs: w.coin()})
	case 11:
		f.Labels = edit(w, f.Labels, frame.Label{At: w.spot(), Text: fmt.Sprint(w.IntN(999)), Color: w.tint(), Size: 10 + 20*w.Float64(), Bold: w.coin(), Bare: w.coin(), Within: float64(30 * w.IntN(2))})
	case 12:
		f.Plates = edit(w, f.Plates, frame.Box{Area: space.Span(w.spot(), w.spot()), Fill: w.tint()})
	case 13, 14:
		w.paint()
	case 15, 16:
		w.veil()
	case 17:
		zone, _ := w.walls().Zone(w.metric(), w.spot(), 5)
		f.Regions = edit(w, f.Regions, frame.Region{Zone: zone, Grid: f.Grid.Kind, Fill: w.tint(), Stroke: w.stroke()})
	case 18:
		f.Walls = edit(w, f.Walls, frame.Line{From: w.spot(), To: w.spot(), Stroke: w.stroke()})
	default:
		f.Minis = edit(w, f.Minis, w.mini())
	}
}

func TestPartialRedrawsMatchFullOnes(t *testing.T) {
	partial, full := newStage(t), newStage(t)
	tiles := cutTiles(t, image.Pt(1300, 1100), speckled)
	// Without marks, and at another size, it leaves nothing to reuse.
	wipe := frame.Frame{Size: image.Pt(1, 1)}
	picture, land := frame.Map{Tiles: tiles, Area: space.Span(space.Pt(-3.3, -2.1), space.Pt(14, 12))}, patchwork(9, 8)
	for seed, scene := range []struct {
		grid    space.Grid
		picture frame.Map
		land    frame.Land
	}{
		{grid: space.SquareGrid, picture: picture}, {grid: space.SquareGrid, picture: picture},
		{grid: space.FlatHexes, picture: picture}, {grid: space.PointyHexes},
		{grid: space.FlatHexes, land: land}, {space.PointyHexes, picture, land},
	} {
		w := wander{rand.New(rand.NewPCG(uint64(seed), 0)), bare()}
		w.f.Map, w.f.Land, w.f.Grid = scene.picture, scene.land, frame.Grid{Kind: scene.grid, Color: w.tint(), Numbered: true}
		w.f.Veil = frame.Veil{Foggy: seed%2 == 0, Dark: seed%4 == 0, Sheer: true}
		for n := range 120 {
			w.step()
			full.view(wipe)
			got, want := partial.view(w.f), full.view(w.f)
			if got.Rect.Size() != w.f.Size {
				t.Fatalf("seed %d, step %d: the picture is %v, want %v", seed, n, got.Rect.Size(), w.f.Size)
			}
			if !bytes.Equal(got.Pix, want.Pix) {
				t.Fatalf("seed %d, step %d: the pictures differ in %v", seed, n, difference(got, want))
			}
		}
	}
}
