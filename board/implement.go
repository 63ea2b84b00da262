package board

import (
	"tablelight/board/frame"
	"tablelight/rules/space"
)

// implement is a tool that keeps its own settings and selection, and does its own drawing while it is in hand.
type implement interface {
	// press returns the gesture that a primary press starts, or nil.
	press(b *Board, double, shift bool) gesture
	draw(b *Board, f *frame.Frame)
	hint(b *Board) string
	// key reports whether it had a use for a key.
	key(b *Board, k Key) bool
}

// Key is something that a tool may take from the keyboard.
type Key struct {
	Cancel bool        // Esc; when the tool is put down, it comes until it is no longer taken
	Finish bool        // Enter, or a secondary click
	Remove bool        // Delete
	Arrow  space.Point // a column or a row
}

// inHand returns the tool in hand if it is an implement, and otherwise nil.
func (b *Board) inHand() implement {
	switch b.tool {
	case FogTool:
		return &b.fog
	case WallTool:
		return &b.walls
	case DrawTool, AreaTool:
		return &b.sketches
	case PingTool:
		return &b.pings
	case AlignTool:
		return &b.aligner
	case PropTool:
		return &b.props
	}
	return nil
}

// Key offers a key to the tool in hand, and reports whether that took it.
func (b *Board) Key(k Key) bool {
	tool := b.inHand()
	if tool == nil || !b.ready() {
		return false
	}
	defer b.host.Redraw()
	return tool.key(b, k)
}
