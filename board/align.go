package board

import (
	"image/color"
	"math"

	"tablelight/board/frame"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// Alignment is what a drag does with the align tool.
type Alignment int

// The ways to align.
const (
	Boxing     Alignment = iota // over three of the picture's cells
	Sliding                     // moves the grid
	Stretching                  // scales the grid about the pin
)

const boxCells = 3

// trialInk stands out from painted grids, which are nearly all black, white or brown.
var trialInk = color.NRGBA{R: 0x20, G: 0xf0, B: 0xff, A: 0xd0}

// aligner is the align tool. On the screen the picture stays, with all that is on
// it, and the grid moves. It is the map that then moves the other way, and the camera with it.
type aligner struct {
	way Alignment
	pin space.Point // as shares of the map's area
}

// Alignment returns what a drag does with the align tool.
func (b *Board) Alignment() Alignment { return b.aligner.way }

// SetAlignment chooses that.
func (b *Board) SetAlignment(way Alignment) {
	b.aligner.way = way
	b.host.SelectionChanged()
	b.host.Redraw()
}

// SlideGrid moves the grid over the map by some steps, of about a pixel of the picture.
func (b *Board) SlideGrid(steps space.Point) {
	m := b.view.Scene.Map
	b.layGrid(space.Transform{Scale: 1, By: steps.Mul(max(1.0/300, min(m.Width/float64(m.Pixels.X), 1.0/20)))})
}

// StretchGrid multiplies the size of the grid's cells on the map. The pin stays.
func (b *Board) StretchGrid(scale float64) { b.layGrid(scaling(b.aligner.pinned(b), scale)) }

func scaling(about space.Point, scale float64) space.Transform {
	return space.Transform{Scale: scale, By: about.Mul(1 - scale)}
}

// layGrid moves the map so that the grid lies on it as a trial shows it.
func (b *Board) layGrid(trial space.Transform) {
	b.host.Do(campaign.AlignMap{Scene: b.view.Scene.ID, Scale: 1 / trial.Scale, By: trial.By.Mul(-1 / trial.Scale)})
}

// landmark returns the nearest corner of a square, or middle of a hex.
func (b *Board) landmark(near space.Point) space.Point {
	if grid := b.view.Scene.Grid; grid.Hexes() {
		return grid.Middle(near)
	}
	return onLattice(near, 1)
}

func (a *aligner) pinned(b *Board) space.Point { return b.landmark(b.view.Scene.Map.Area().At(a.pin)) }

func (a *aligner) press(b *Board, _, _ bool) gesture {
	if b.view.Scene.Map.Picture == "" {
		return nil
	}
	return &alignDrag{from: b.under()}
}

func (a *aligner) draw(b *Board, f *frame.Frame) {
	if b.view.Scene.Map.Picture == "" {
		return
	}
	if f.Grid.Color, f.Grid.Numbered = trialInk, false; f.Grid.Kind == space.NoGrid {
		f.Grid.Kind = space.SquareGrid
	}
	if f.Boxes, f.Plates, f.Labels = nil, nil, nil; b.view.Audience == campaign.GM { // a mat or fog would hide the picture's lines
		f.Veil = frame.Veil{}
	}
	if d, dragging := b.gesture.(*alignDrag); dragging {
		f.Map.Trial = d.trial
	}
	switch {
	case a.way == Boxing && f.Map.Trial.Scale == 0: // the picture's own lines must show
		f.Grid.Kind = space.NoGrid
	case a.way == Stretching:
		pin := a.pinned(b)
		b.drawHandle(f, pin, handleSide/2)
		f.Labels = append(f.Labels, label(pin, space.Pt(0, 22), "Pin", b.palette.Accent))
	}
}

func (a *aligner) hint(b *Board) string {
	switch {
	case a.way == Sliding:
		return "Drag the blue grid onto the picture's. The arrow keys move it by a pixel."
	case a.way == Stretching:
		return "Far from the pin, drag a blue line onto the picture's. Click to move the pin."
	case b.view.Scene.Grid.Hexes():
		return "Drag from the middle of one of the picture's hexes to that of the third in a straight line from it."
	}
	return "Drag a box over 3 by 3 of the picture's squares. Zoom in first, to be exact."
}

func (a *aligner) key(b *Board, k Key) bool {
	arrow := k.Arrow != space.Point{} && b.view.Scene.Map.Picture != ""
	if arrow {
		b.SlideGrid(k.Arrow)
	}
	return arrow
}

// alignDrag tries the grid in another place.
type alignDrag struct {
	from  space.Point
	trial space.Transform // the zero value while the drag is too short to say
}

func (d *alignDrag) move(b *Board) {
	const shortest, mostStretch = 4 * slop, 4 // points, and times
	to, pin := b.under(), b.aligner.pinned(b)
	step, arm := to.Sub(d.from), d.from.Sub(pin)
	switch way := b.aligner.way; {
	case way == Sliding:
		d.trial = space.Transform{Scale: 1, By: step}
	case way == Stretching && arm.Length()*b.viewpoint.Zoom >= shortest:
		d.trial = scaling(pin, max(1.0/mostStretch, min(to.Sub(pin).Dot(arm)/arm.Dot(arm), mostStretch)))
	case way == Stretching || step.Length()*b.viewpoint.Zoom < shortest:
		d.trial = space.Transform{}
	case b.view.Scene.Grid.Hexes():
		d.trial = fitting(b.landmark(d.from), d.from, step.Length()/boxCells)
	default:
		middle := d.from.Toward(to, 0.5)
		d.trial = fitting(space.SquareGrid.Middle(middle), middle, (math.Abs(step.X)+math.Abs(step.Y))/2/boxCells)
	}
}

// fitting scales the grid and lays one of its points on one of the scene.
func fitting(point, on space.Point, scale float64) space.Transform {
	return space.Transform{Scale: scale, By: on.Sub(point.Mul(scale))}
}

func (d *alignDrag) release(b *Board) {
	a, area := &b.aligner, b.view.Scene.Map.Area()
	switch {
	case !b.pointer.dragged, a.way == Sliding:
		a.pin = area.Unit(b.under())
	case a.way == Boxing && d.trial.Scale > 0:
		a.pin, a.way = area.Unit(d.from), Stretching
	}
	if d.trial.Scale > 0 {
		b.layGrid(d.trial)
	}
	b.host.SelectionChanged()
}

func (d *alignDrag) draw(b *Board, f *frame.Frame) {
	switch {
	case b.aligner.way != Boxing || !b.pointer.dragged:
	case b.view.Scene.Grid.Hexes():
		b.drawPath(f, space.Path{d.from, b.under()}, b.palette.Accent)
	default:
		f.Boxes = append(f.Boxes, frame.Box{
			Area: space.Span(d.from, b.under()), Fill: frame.Faded(b.palette.Accent, 0.15), Stroke: frame.Stroke{Color: b.palette.Accent, Width: 1.5},
		})
	}
}

func (*alignDrag) hint() string {
	return "Let go when the blue grid lies on the picture's. Esc cancels."
}
