package board

import (
	"math"
	"slices"
	"time"

	"tablelight/board/frame"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// Button is a mouse button.
type Button int

// The buttons.
const (
	Primary Button = iota
	Secondary
	Middle
)

const (
	slop        = 4 // points that a click may wander before it is a drag
	doubleClick = 400 * time.Millisecond
)

// pointer is the state of the mouse.
type pointer struct {
	at        space.Point
	inside    bool
	spaceHeld bool
	shift     bool
	door      campaign.ID // the one that a click would swing, or 0

	button    Button
	pressedAt space.Point
	pressed   time.Time
	dragged   bool // it has moved past the slop since the press
}

// gesture lasts from a press to its release. It reads the pointer from the board.
type gesture interface {
	move(b *Board)
	release(b *Board)
	draw(b *Board, f *frame.Frame)
	hint() string
}

func (b *Board) ready() bool { return b.view != nil && b.viewpoint.Zoom > 0 }

// under is the point of the scene under the pointer.
func (b *Board) under() space.Point { return b.Cell(b.pointer.at) }

// Pointed returns the point of the scene under the pointer, if that is over the board.
func (b *Board) Pointed() (space.Point, bool) { return b.under(), b.pointer.inside && b.ready() }

// Pointing reports whether the pointer is on a character's mini.
func (b *Board) Pointing(id campaign.ID) bool {
	f, ok := b.figureAt(b.under())
	return ok && f.ID == id
}

// Press starts a gesture. Shift adds to the selection.
func (b *Board) Press(at space.Point, button Button, shift bool) {
	if !b.ready() || b.gesture != nil && button != b.pointer.button {
		return
	}
	p := &b.pointer
	double := button == Primary && p.button == Primary && !p.dragged && at.Distance(p.pressedAt) <= slop && b.now().Sub(p.pressed) < doubleClick
	p.at, p.pressedAt, p.pressed, p.button, p.dragged, p.inside = at, at, b.now(), button, false, true
	b.gesture = nil
	switch {
	case button != Primary || p.spaceHeld:
		b.gesture = &pan{from: b.viewpoint.Centre, grip: at}
	case b.floorPick != nil:
		b.gesture = b.floorPick
	case b.inHand() != nil:
		b.gesture = b.inHand().press(b, double, shift)
	case b.tool == RulerTool:
		b.gesture = b.ruler.press(b, double)
	case b.tool == MatTool:
		b.gesture = b.pressMat()
	case b.tool == BrushTool:
		b.gesture = newStroke(b)
	case b.pickingHexes():
		b.gesture = hexPick{}
	case b.staging.Clicked != nil:
		b.gesture, p.pressed = pick{}, time.Time{}
	default:
		b.pressToSelect(shift, double)
	}
	b.host.Redraw()
}

func (b *Board) pressToSelect(shift, double bool) {
	if f, ok := b.gripUnderPointer(); ok {
		b.gesture = &resize{figure: f, width: f.Width}
		return
	}
	f, ok := b.figureAt(b.under())
	selected := slices.Contains(b.selection, f.ID)
	switch {
	case b.onMarker() && !shift:
		b.gesture = &journey{stops: []space.Hex{b.view.Scene.Overland.Party}}
	case b.atDoor():
		b.gesture = &box{from: b.under(), adding: shift}
	case !ok:
		if b.gesture = b.sketches.pressToSelect(b); b.gesture == nil {
			b.gesture = &box{from: b.under(), adding: shift}
		}
	case shift && selected:
		b.Select(slices.DeleteFunc(slices.Clone(b.selection), func(id campaign.ID) bool { return id == f.ID })...)
	case shift:
		b.Select(append(b.SelectedMinis(), f.ID)...)
	default:
		if !selected {
			b.Select(f.ID)
		}
		b.gesture = newDrag(b, f, double)
	}
}

// Move follows the pointer, pressed or not.
func (b *Board) Move(at space.Point) {
	p := &b.pointer
	from, entered := b.under(), !p.inside
	p.at, p.inside = at, true
	if !b.ready() {
		return
	}
	if door, _ := b.doorUnder(); door.ID != p.door {
		p.door = door.ID
		b.host.Redraw()
	}
	switch {
	case b.gesture != nil:
		if p.dragged = p.dragged || at.Distance(p.pressedAt) > slop; p.dragged {
			b.gesture.move(b)
			b.host.Redraw()
		}
	case b.ruler.measuring || b.staging.Aim != NoAim || b.inHand() != nil:
		b.host.Redraw()
	case b.outlinesPointer() && (entered || b.view.Scene.Grid.Hex(from) != b.view.Scene.Grid.Hex(b.under())):
		b.host.Redraw()
	}
}

// Release ends the gesture that a button began.
func (b *Board) Release(at space.Point, button Button) {
	if b.gesture == nil || button != b.pointer.button {
		return
	}
	b.Move(at)
	// The gesture stays in place meanwhile, so that a dropped mini does not glide from where it was.
	b.gesture.release(b)
	b.gesture = nil
	b.Refresh()
}

// Leave notes that the pointer has left the board.
func (b *Board) Leave() {
	if b.pointer.inside = false; b.ready() && (b.outlinesPointer() || b.inHand() != nil) {
		b.host.Redraw()
	}
}

// Hover is Move with no button held. It abandons a gesture whose release went to something else.
func (b *Board) Hover(at space.Point) {
	if b.gesture != nil {
		b.gesture = nil
		b.Refresh()
	}
	b.Move(at)
}

// Wheel zooms at the pointer by a number of notches.
func (b *Board) Wheel(at space.Point, notches float64) {
	if !b.ready() {
		return
	}
	b.zoomAt(at, math.Pow(1.15, notches))
	if p, panning := b.gesture.(*pan); panning {
		p.from, p.grip = b.viewpoint.Centre, b.pointer.at
	}
	b.Move(at)
	b.host.Redraw()
}

// Zoom zooms at the middle by a number of notches.
func (b *Board) Zoom(notches float64) {
	if b.ready() {
		b.zoomAt(b.size().Mul(0.5), math.Pow(1.15, notches))
		b.host.Redraw()
	}
}

// Space is the space bar. It sets a waypoint during a drag or a measurement,
// and otherwise turns the primary button into a pan while it is held.
func (b *Board) Space(held bool) {
	b.pointer.spaceHeld = false
	d, dragging := b.gesture.(interface{ addWaypoint() })
	switch {
	case !held:
	case dragging:
		d.addWaypoint()
	case b.ruler.measuring:
		b.ruler.addWaypoint(b)
	default:
		b.pointer.spaceHeld = true
	}
	b.host.Redraw()
}

// Shift is the shift key. While it is held a dragged mini is lifted over walls, and the ends of walls do not snap.
func (b *Board) Shift(held bool) {
	if b.pointer.shift = held; b.ready() && b.pointer.inside {
		b.Move(b.pointer.at)
	}
}

// Escape abandons a gesture or clears the ruler, and reports whether there was either.
func (b *Board) Escape() bool {
	if _, erasing := b.gesture.(*erasure); erasing {
		b.walls.lines = nil
	}
	busy := b.gesture != nil || len(b.ruler.path) > 0 || b.floorPick != nil
	b.gesture, b.ruler.path, b.ruler.measuring, b.floorPick = nil, nil, false, nil
	b.Refresh()
	return busy || b.Key(Key{Cancel: true})
}

// Nudge moves the selected minis by columns and rows, or the camera if none is selected.
func (b *Board) Nudge(by space.Point) {
	if b.Key(Key{Arrow: by}) {
		return
	}
	if figures := b.SelectedFigures(); len(figures) > 0 {
		b.host.Do(campaign.MoveMinis{Scene: b.view.Scene.ID, Characters: idsOf(figures), By: b.view.Scene.Grid.Step(figures[0].At, by)})
	} else if b.ready() {
		const step = 60 // points
		b.panTo(b.viewpoint.Centre.Add(by.Mul(step / b.viewpoint.Zoom)))
		b.host.Redraw()
	}
}

// Cursor is the shape that the pointer should have.
type Cursor int

// The cursors.
const (
	Arrow Cursor = iota
	Hand
	Crosshair
)

// Cursor returns the shape for where the pointer is.
func (b *Board) Cursor() Cursor {
	if !b.ready() {
		return Arrow
	}
	if b.tool == RulerTool || b.floorPick != nil || b.staging.Aim != NoAim || b.outlinesPointer() || b.inHand() != nil && b.tool != PropTool {
		return Crosshair
	}
	if b.tool == MatTool && b.pressMat() != nil {
		return Hand
	}
	_, onGrip := b.gripUnderPointer()
	if _, onMini := b.figureAt(b.under()); onMini || onGrip || b.pointer.door != 0 || b.onMarker() || b.pointer.spaceHeld {
		return Hand
	}
	return Arrow
}
