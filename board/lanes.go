package board

import (
	"image/color"

	"tablelight/board/frame"
	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// drawLanes draws the game's mat, tinted by what the selected character could do in each lane.
func (b *Board) drawLanes(f *frame.Frame) {
	lanes := b.view.Lanes
	if lanes == nil {
		return
	}
	var entered campaign.Lane
	if d, ok := b.gesture.(*drag); ok && b.pointer.dragged {
		if lane, _ := lanes.At(d.path[len(d.path)-1]); lane.Admits(d.lead.Side) {
			entered = lane
		}
	}
	for i, lane := range lanes.List {
		area, edge, title := space.Span(b.onMat(lane.Area.Min), b.onMat(lane.Area.Max)), b.palette.Quiet, lane.Label
		if lane.Side != "" {
			edge, title = b.palette.Side(lane.Side), title+" · "+string(lane.Side)
		}
		box := frame.Box{Area: area, Corner: 10, Fill: b.wash(edge, 0.2), Stroke: frame.Stroke{Color: frame.Faded(edge, 0.9), Width: 1.5}}
		note := frame.Label{Text: lane.Note, Color: b.palette.Text, Size: 11, Bare: true}
		if b.shades != nil {
			shade := b.shades[i]
			note = frame.Label{Text: shade.Text, Color: b.toneColor(shade.Tone, ""), Size: 11}
			if box.Fill = b.wash(note.Color, 0.3); shade.Tone == rules.Plain {
				box.Fill, note.Color = frame.Faded(b.palette.Plate, 0.66), b.palette.Quiet
			}
		}
		if lane.Key == entered.Key {
			box.Stroke = frame.Stroke{Color: b.palette.Accent, Width: 3}
		}
		f.Boxes = append(f.Boxes, box)

		const margin, leastWidth, lineHeight = 8, 60, 19
		size := area.Size().Mul(b.viewpoint.Zoom)
		for line, l := range []frame.Label{{Text: title, Color: b.palette.Text, Size: 13, Bold: true, Bare: true}, note} {
			l.At, l.Offset, l.Within = area.Min, space.Pt(margin, 14+lineHeight*float64(line)), size.X-2*margin
			if size.X >= leastWidth && size.Y >= 2*l.Offset.Y {
				f.Labels = append(f.Labels, l)
			}
		}
	}
}

// wash is a translucent dark fill with a share of a colour in it.
func (b *Board) wash(c color.NRGBA, share float64) color.NRGBA {
	return frame.Faded(frame.Mix(b.palette.Plate, c, share), 0.5)
}
