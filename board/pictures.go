package board

import (
	"image/color"

	"tablelight/board/frame"
	"tablelight/rules/space"
)

// drawPictures draws the map and the props.
func (b *Board) drawPictures(f *frame.Frame) {
	scene := b.view.Scene
	if area := scene.Map.Area(); !area.Empty() {
		f.Map = frame.Map{Tiles: b.host.Tiles(scene.Map), Area: area, Turns: scene.Map.Turns}
		f.Grid.Area, f.Grid.Color = area, color.NRGBA{A: 0x48}
		if scene.Grid.Hexes() { // a picture often has squares of its own, which these must stand out from
			f.Grid.Color.A = 0x88
		}
	}
	for _, p := range b.props.all {
		p = b.posed(p)
		f.Props = append(f.Props, frame.Map{Tiles: b.host.Tiles(p.Map()), Area: p.Map().Area(), Angle: p.Angle, Hidden: p.Hidden})
		if p.Hidden && b.tool != PropTool {
			f.Labels = append(f.Labels, label(p.At, space.Point{}, "Hidden", b.palette.Quiet))
		}
	}
}
