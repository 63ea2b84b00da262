package board

import (
	"image/color"

	"tablelight/board/frame"
)

type aligner struct{ idle }

type propper struct{ idle }

// show takes in the view that has just been put on the board.
func (*propper) show(*Board) {}

// drawPictures draws the map and the props.
func (b *Board) drawPictures(f *frame.Frame) {
	scene := b.view.Scene
	if area := scene.Map.Area(); !area.Empty() {
		f.Map = frame.Map{Tiles: b.host.Tiles(scene.Map), Area: area}
		f.Grid.Area, f.Grid.Color = area, color.NRGBA{A: 0x48}
		if scene.Grid.Hexes() { // a picture often has squares of its own, which these must stand out from
			f.Grid.Color.A = 0x88
		}
	}
}
