package board

import (
	"math"
	"slices"

	"tablelight/board/frame"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// Sizes of a prop's handles, in points.
const (
	handleSide = 12
	knobArm    = 28 // from the prop's top edge to the knob that turns it
)

// Steps that a prop keeps to, unless Shift is held.
const (
	propAngleStep = 15   // degrees
	propStep      = 0.25 // cells, on a scene whose minis snap; also of an arrow key
)

// propTool is the prop tool. Only the GM's view has props that it can pick.
type propTool struct {
	all    []campaign.Prop
	picked campaign.ID
}

// show takes in the view that has just been put on the board.
func (p *propTool) show(b *Board) { p.all = b.view.Props() }

// Props returns the props that the board shows, from the bottom up.
func (b *Board) Props() []campaign.Prop { return b.props.all }

// Prop returns the prop that is picked.
func (b *Board) Prop() (campaign.Prop, bool) {
	i := slices.IndexFunc(b.props.all, func(p campaign.Prop) bool { return p.ID == b.props.picked })
	if i < 0 || b.props.picked == 0 {
		return campaign.Prop{}, false
	}
	return b.props.all[i], true
}

// PickProp picks a prop, or with 0 none.
func (b *Board) PickProp(id campaign.ID) {
	if id != b.props.picked {
		b.props.picked = id
		b.host.SelectionChanged()
		b.host.Redraw()
	}
}

// PropAt returns the topmost prop under a point of the scene, but a locked one only if there is no other.
func (b *Board) PropAt(at space.Point) (found campaign.Prop, ok bool) {
	for _, p := range b.props.all {
		if p.ID != 0 && p.Covers(at) && (!ok || !p.Locked || found.Locked) {
			found, ok = p, true
		}
	}
	return found, ok
}

// PropSpot is where a new prop goes: the middle of what the board shows beside any card.
func (b *Board) PropSpot() space.Point {
	return b.view.Scene.Grid.Middle(b.Cell(b.size().Add(space.Pt(b.clear, 0)).Mul(0.5)))
}

// posed returns a prop as it is shown, which differs while it is dragged.
func (b *Board) posed(p campaign.Prop) campaign.Prop {
	if d, ok := b.gesture.(*propDrag); ok && d.prop.ID == p.ID {
		p.Pose = d.pose
	}
	return p
}

// knob returns the middle of a prop's top edge, and the handle beyond it.
func (b *Board) knob(p campaign.Prop) (edge, knob space.Point) {
	corners := p.Corners()
	edge = corners[0].Toward(corners[1], 0.5)
	return edge, edge.Add(space.Pt(0, -knobArm/b.viewpoint.Zoom).About(space.Point{}, p.Angle))
}

func (*propTool) press(b *Board, _, _ bool) gesture {
	onHandle := func(at space.Point) bool { return b.Screen(at).Distance(b.pointer.at) <= handleSide }
	if p, ok := b.Prop(); ok && !p.Locked {
		corners := p.Corners()
		if _, knob := b.knob(p); onHandle(knob) {
			return newPropDrag(b, p, (*propDrag).turn)
		}
		// The middle of a small prop is for moving it.
		if i := slices.IndexFunc(corners[:], onHandle); i >= 0 && b.under().Distance(corners[i]) < b.under().Distance(p.At) {
			return newPropDrag(b, p, func(d *propDrag, b *Board) { d.resize(b, corners[i], corners[(i+2)%4]) })
		}
		if p.Covers(b.under()) { // it may have been picked from under another
			if top, _ := b.PropAt(b.under()); top.Width >= p.Width {
				return newPropDrag(b, p, (*propDrag).slide)
			}
		}
	}
	p, ok := b.PropAt(b.under())
	if b.PickProp(p.ID); !ok || p.Locked {
		return nil
	}
	return newPropDrag(b, p, (*propDrag).slide)
}

func (*propTool) draw(b *Board, f *frame.Frame) {
	outline := func(p campaign.Prop, s frame.Stroke) {
		corners := p.Corners()
		for _, s := range []frame.Stroke{b.casing(s), s} {
			for i := range corners {
				f.Lines = append(f.Lines, frame.Line{From: corners[i], To: corners[(i+1)%4], Stroke: s})
			}
		}
	}
	if p, ok := b.PropAt(b.under()); ok && b.pointer.inside && b.gesture == nil && p.ID != b.props.picked && !p.Locked {
		outline(p, frame.Stroke{Color: b.palette.Text, Width: 1})
	}
	p, ok := b.Prop()
	if !ok {
		return
	}
	p = b.posed(p)
	stroke := frame.Stroke{Color: b.palette.Accent, Width: 2}
	if p.Locked {
		stroke.Dash = 6
		outline(p, stroke)
		return
	}
	outline(p, stroke)
	edge, knob := b.knob(p)
	b.drawLine(f, space.Segment{From: edge, To: knob}, stroke)
	b.drawHandle(f, knob, handleSide/2)
	for _, corner := range p.Corners() {
		b.drawHandle(f, corner, 2)
	}
}

// drawHandle draws a square to take hold of, with corners rounded by some points.
func (b *Board) drawHandle(f *frame.Frame, at space.Point, rounding float64) {
	f.Plates = append(f.Plates, frame.Box{
		Area: space.Around(at, handleSide/2/b.viewpoint.Zoom), Corner: rounding,
		Fill: b.palette.Accent, Stroke: frame.Stroke{Color: b.palette.Plate, Width: 1.5},
	})
}

func (*propTool) hint(b *Board) string {
	switch p, ok := b.Prop(); {
	case !ok:
		return "Click a prop to pick it, or drop a picture on the window to add one."
	case p.Locked:
		return p.Name + " is locked. Unlock it on the card to move it."
	}
	return "Drag the prop to move it, a corner to resize it, or the knob to turn it. Delete removes it."
}

func (*propTool) key(b *Board, k Key) bool {
	switch p, ok := b.Prop(); {
	case !ok:
		return k.Remove // which would otherwise take a mini
	case k.Remove:
		b.host.Do(campaign.RemoveProp{Prop: p.ID})
	case k.Arrow != space.Point{}:
		p.At = p.At.Add(k.Arrow.Mul(propStep))
		b.host.Do(campaign.PoseProp{Prop: p.ID, Pose: p.Pose})
	default:
		b.PickProp(0)
	}
	return true
}

// propDrag moves, resizes or turns a prop.
type propDrag struct {
	prop   campaign.Prop
	from   space.Point
	pose   campaign.Pose // as it would be now
	follow func(*propDrag, *Board)
}

func newPropDrag(b *Board, p campaign.Prop, follow func(*propDrag, *Board)) *propDrag {
	return &propDrag{prop: p, from: b.under(), pose: p.Pose, follow: follow}
}

func (d *propDrag) move(b *Board) { d.follow(d, b) }

// stepped rounds a length to a prop's step, where the scene snaps.
func (b *Board) stepped(length float64) float64 {
	if !b.view.Scene.Snap || b.pointer.shift {
		return length
	}
	return math.Round(length/propStep) * propStep
}

func (d *propDrag) slide(b *Board) {
	before := d.prop.Bounds().Min
	corner := before.Add(b.under().Sub(d.from))
	d.pose.At = d.prop.At.Add(space.Pt(b.stepped(corner.X), b.stepped(corner.Y)).Sub(before))
}

// resize follows one corner along the diagonal, and leaves the opposite one where it is.
func (d *propDrag) resize(b *Board, held, fixed space.Point) {
	diagonal := held.Sub(fixed)
	width := d.prop.Width * (1 + b.under().Sub(d.from).Dot(diagonal)/diagonal.Dot(diagonal))
	d.pose.Width = max(campaign.NarrowestProp, min(b.stepped(width), campaign.WidestMap))
	d.pose.At = fixed.Toward(held, d.pose.Width/d.prop.Width/2)
}

func (d *propDrag) turn(b *Board) {
	step, arm := float64(propAngleStep), b.under().Sub(d.prop.At)
	if b.pointer.shift {
		step = 1
	}
	d.pose.Angle = math.Mod(math.Round(math.Atan2(arm.X, -arm.Y)*180/math.Pi/step)*step+360, 360)
}

func (d *propDrag) release(b *Board) {
	if d.pose != d.prop.Pose {
		b.host.Do(campaign.PoseProp{Prop: d.prop.ID, Pose: d.pose})
	}
}

func (d *propDrag) draw(b *Board, f *frame.Frame) {
	switch {
	case d.pose.Angle != d.prop.Angle:
		f.Labels = append(f.Labels, label(d.pose.At, space.Point{}, space.FormatLength(d.pose.Angle)+"°", b.palette.Text))
	case d.pose.Width != d.prop.Width:
		f.Labels = append(f.Labels, label(d.pose.At, space.Point{}, b.view.Game.Unit.Exact(d.pose.Width)+" wide", b.palette.Text))
	}
}

func (*propDrag) hint() string { return "Hold Shift not to snap. Esc cancels." }
