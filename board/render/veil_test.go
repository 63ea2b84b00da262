package render_test

import (
	"bytes"
	"image"
	"image/color"
	"testing"

	"tablelight/board/frame"
	"tablelight/rules/space"
	"tablelight/rules/space/sight"
)

// veiled has an eye left of a wall at x 4. Right of that, the top is explored and the bottom is unknown.
func veiled() frame.Frame {
	f := bare()
	f.Palette.Floor = color.NRGBA{200, 200, 200, 0xff}
	walls := sight.New([]sight.Wall{{Segment: space.Segment{From: space.Pt(4, -50), To: space.Pt(4, 50)}, Stops: sight.Sight}})
	f.Veil = frame.Veil{
		Foggy: true, Eyes: []sight.Fan{walls.Look(space.Pt(1, 1), 30, sight.Sight)},
		Fog: []frame.FogBand{{Explored: sight.Rect(space.Rect{Max: space.Pt(8, 2)})}},
	}
	return f
}

func TestFogHidesFromPlayersAndTintsForTheGM(t *testing.T) {
	s, f := newStage(t), veiled()
	img := s.draw(f)
	if seen, remembered, unknown := img.RGBAAt(100, 200), img.RGBAAt(300, 50), img.RGBAAt(300, 200); seen.R != 200 || remembered.R < 50 || remembered.R > 100 || unknown != (color.RGBA{A: 0xff}) {
		t.Errorf("the players get %v, %v and %v", seen, remembered, unknown)
	}
	f.Veil.Sheer = true
	img = s.draw(f)
	if seen, remembered, unknown := img.RGBAAt(100, 200).R, img.RGBAAt(300, 50).R, img.RGBAAt(300, 200).R; seen != 200 || remembered > seen-40 || unknown > remembered-40 || unknown < 80 {
		t.Errorf("the GM gets %v, %v and %v", seen, remembered, unknown)
	}
}

func TestALightColoursTheDarkAndShowsOnlyWhatIsInLine(t *testing.T) {
	f := veiled()
	f.Veil.Dark, f.Veil.Glows = true, []frame.Glow{{Fan: (*sight.Walls)(nil).Look(space.Pt(3.5, 4), 2, sight.Sight), Color: color.NRGBA{R: 0xff, A: 0xff}}}
	img := newStage(t).draw(f)
	if lit, unlit, hidden := img.RGBAAt(170, 200), img.RGBAAt(30, 200), img.RGBAAt(215, 200); lit.R < 190 || lit.G > 110 || unlit.R != 0 || hidden.R != 0 {
		t.Errorf("got %v in the light, %v beyond it, and %v behind the wall", lit, unlit, hidden)
	}
}

func TestNoPixelTellsWhatLiesUnderTheFog(t *testing.T) {
	s := newStage(t)
	var pictures [2]*image.RGBA
	for i := range pictures {
		f := veiled()
		f.Map = frame.Map{Area: space.Rect{Max: space.Pt(8, 6)}, Tiles: cutTiles(t, image.Pt(400, 300), func(level, x, y int) color.NRGBA {
			if x > 204 && y > 104 { // the edge of the fog is soft for four pixels
				return opaqueTints[i]
			}
			return speckled(level, x, y)
		})}
		f.Regions = []frame.Region{{Grid: space.SquareGrid, Zone: sight.Zone{Cells: []space.Point{{X: 5.5 + float64(i), Y: 4.5}}}, Fill: palette.Party}}
		pictures[i] = s.draw(f)
	}
	if !bytes.Equal(pictures[0].Pix, pictures[1].Pix) {
		t.Errorf("the pictures differ in %v", difference(pictures[0], pictures[1]))
	}
}
