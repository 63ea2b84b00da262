package board

import (
	"tablelight/board/frame"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// box selects the minis whose centres it encloses. A click on the floor is an empty
// box, on a door it swings that, and on an overland map it opens the hex.
type box struct {
	from   space.Point
	adding bool
}

func (*box) move(*Board) {}

func (g *box) release(b *Board) {
	if door, ok := b.doorUnder(); ok && !b.pointer.dragged {
		b.host.Do(campaign.SwingDoor{Door: door.ID, Open: !door.Open})
		return
	}
	var ids []campaign.ID
	area, before := space.Span(g.from, b.under()), setOf(b.selection)
	for _, f := range b.view.Figures {
		if area.Contains(f.At) || g.adding && before[f.ID] {
			ids = append(ids, f.ID)
		}
	}
	b.Select(ids...)
	if h, _ := b.hexUnder(); b.view.Land != nil && !b.pointer.dragged && !g.adding {
		b.host.OpenHex(h)
	}
}

func (g *box) draw(b *Board, f *frame.Frame) {
	if b.pointer.dragged {
		f.Boxes = append(f.Boxes, frame.Box{
			Area: space.Span(g.from, b.under()), Corner: 3,
			Fill: frame.Faded(b.palette.Accent, 0.12), Stroke: frame.Stroke{Color: b.palette.Accent, Width: 1.5},
		})
	}
}

func (*box) hint() string { return "" }
