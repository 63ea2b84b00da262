package board

import (
	"slices"

	"tablelight/board/frame"
	"tablelight/rules/space"
)

// pan drags the camera. A secondary click that goes nowhere opens the menu instead.
type pan struct {
	from space.Point // the camera's centre when the pointer was at grip
	grip space.Point
}

func (p *pan) move(b *Board) {
	b.panTo(p.from.Sub(b.pointer.at.Sub(p.grip).Mul(1 / b.viewpoint.Zoom)))
}

func (p *pan) release(b *Board) {
	switch {
	case b.pointer.dragged || b.pointer.button != Secondary || b.Key(Key{Finish: true}):
	case b.ruler.measuring:
		b.ruler.finish(b)
	default:
		if f, ok := b.figureAt(b.under()); !ok {
			b.Select()
		} else if !slices.Contains(b.selection, f.ID) {
			b.Select(f.ID)
		}
		b.host.OpenMenu(b.pointer.at, b.under())
	}
}

func (*pan) draw(*Board, *frame.Frame) {}

func (*pan) hint() string { return "" }
