package board

import (
	"tablelight/board/frame"
	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// matDrag moves the mat, or with a corner in hand resizes it.
type matDrag struct {
	grip   space.Point
	corner *space.Point // of the unit square
	area   space.Rect   // as it would be now
}

var corners = []space.Point{{}, {X: 1}, {Y: 1}, {X: 1, Y: 1}}

const matHandle = 18 // points

// pressMat returns the gesture for a press with the mat tool, or nil off the mat.
func (b *Board) pressMat() gesture {
	if b.view.Lanes == nil {
		return nil
	}
	d := &matDrag{grip: b.under(), area: b.view.Lanes.Area}
	for _, corner := range corners {
		if b.Screen(d.area.At(corner)).Distance(b.pointer.at) <= 2*matHandle {
			d.corner = &corner
		}
	}
	if d.corner == nil && !d.area.Contains(d.grip) {
		return nil
	}
	return d
}

func (d *matDrag) move(b *Board) {
	before, step := b.view.Lanes.Area, b.under().Sub(d.grip)
	if d.area, b.minis = before.Shift(step), nil; d.corner == nil {
		return
	}
	outward := d.corner.Mul(2).Sub(space.Pt(1, 1))
	fixed, size := before.At(space.Pt(1, 1).Sub(*d.corner)), before.Size()
	size = space.Pt(max(campaign.SmallestMat, size.X+step.X*outward.X), max(campaign.SmallestMat, size.Y+step.Y*outward.Y))
	d.area = space.Span(fixed, fixed.Add(space.Pt(size.X*outward.X, size.Y*outward.Y)))
}

func (d *matDrag) release(b *Board) {
	if b.pointer.dragged {
		b.LayMat(d.area)
	}
}

func (*matDrag) draw(*Board, *frame.Frame) {}

func (*matDrag) hint() string { return "Let go to keep this. Esc cancels." }

// LayMat lays the mat over an area.
func (b *Board) LayMat(area space.Rect) {
	b.host.Do(campaign.EditScene{Scene: b.view.Scene.ID, Settings: []rules.Setting{
		{Key: campaign.ZonesAreaField, Value: space.Path{area.Min, area.Max}.String()},
	}})
}

// onMat returns where a point of the mat is shown, which differs while the mat is dragged.
func (b *Board) onMat(p space.Point) space.Point {
	if d, ok := b.gesture.(*matDrag); ok {
		return d.area.At(b.view.Lanes.Area.Unit(p))
	}
	return p
}

// drawMatHandles shows that the mat can be dragged. The handles lie inside its
// corners, which may be at the edge of the screen.
func (b *Board) drawMatHandles(f *frame.Frame) {
	if b.tool != MatTool || b.view.Lanes == nil {
		return
	}
	area := space.Span(b.onMat(b.view.Lanes.Area.Min), b.onMat(b.view.Lanes.Area.Max))
	f.Boxes = append(f.Boxes, frame.Box{Area: area, Stroke: frame.Stroke{Color: b.palette.Accent, Width: 2}})
	half := matHandle / 2 / b.viewpoint.Zoom
	for _, corner := range corners {
		f.Boxes = append(f.Boxes, frame.Box{Area: space.Around(area.Grow(-half).At(corner), half), Corner: 4, Fill: b.palette.Accent})
	}
}
