package board

import (
	"slices"

	"tablelight/board/frame"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// drag carries the selected minis. It is only a preview until the release.
type drag struct {
	lead    campaign.Figure // the one under the pointer
	carried map[campaign.ID]bool
	grip    space.Point                 // from the lead's centre to the pointer
	double  bool                        // the press was a second click
	path    space.Path                  // of the pointer, as the lead's centre
	way     space.Path                  // that the lead takes, round walls or up to one; the last point is where it is now
	ends    map[campaign.ID]space.Point // of a group among walls; nil if all take the lead's step
	stopped bool
	shifted bool // Shift was held when the way was found
	lifted  bool // over the walls
}

func newDrag(b *Board, lead campaign.Figure, double bool) *drag {
	return &drag{
		lead: lead, double: double, carried: setOf(b.SelectedMinis()), grip: b.under().Sub(lead.At),
		path: space.Path{lead.At, lead.At}, way: space.Path{lead.At},
	}
}

func (d *drag) step() space.Point { return d.way[len(d.way)-1].Sub(d.lead.At) }

func (d *drag) addWaypoint() { d.path = append(slices.Clone(d.way), d.path[len(d.path)-1]) }

func (d *drag) move(b *Board) {
	to, last := b.view.Scene.Settle(b.under().Sub(d.grip), d.lead.Width), len(d.path)-1
	if to == d.path[last] && b.pointer.shift == d.shifted {
		return
	}
	d.path[last], d.shifted = to, b.pointer.shift
	d.way, d.stopped = b.Route(d.path, d.lead.Width)
	// Shift changes nothing where no wall is in the way, so a move keeps its cost.
	if d.lifted = b.pointer.shift && b.view.Audience == campaign.GM && !slices.Equal(d.way, d.path); d.lifted {
		d.way, d.stopped = slices.Clone(d.path), false
	}
	if b.minis = nil; len(d.carried) > 1 && b.view.Lanes == nil {
		d.ends = b.view.Ends(d.command(b))
	}
}

// Route returns the way that the selected mini, of a width, would take along a path, and whether a wall stops it.
func (b *Board) Route(path space.Path, width float64) (way space.Path, stopped bool) {
	if b.view.Lanes != nil {
		return slices.Clone(path), false
	}
	allowed := 0.0
	for i, z := range b.zones {
		if b.bent[i] != nil {
			allowed = max(allowed, z.Radius)
		}
	}
	return b.view.Route(path, width, allowed)
}

func (d *drag) release(b *Board) {
	if !b.pointer.dragged {
		if b.Select(d.lead.ID); d.double {
			b.host.OpenSheet(d.lead.ID)
		}
		return
	}
	path := slices.Compact(slices.Clone(d.way))
	if len(path) == 1 {
		return
	}
	if call, ok := b.view.Dropped(d.lead.ID, path); ok && len(d.carried) == 1 && !d.lifted {
		b.host.Offer(call)
		return
	}
	b.host.Do(d.command(b))
}

func (d *drag) command(b *Board) campaign.MoveMinis {
	move := campaign.MoveMinis{Scene: b.view.Scene.ID, Characters: b.SelectedMinis(), Lead: d.lead.ID, By: d.step(), Lifted: d.lifted}
	for i := 1; i < len(d.way)-1; i++ {
		move.Via = append(move.Via, d.way[i].Sub(d.lead.At))
	}
	return move
}

func (d *drag) draw(b *Board, f *frame.Frame) {
	switch end := d.path[len(d.path)-1]; {
	case !b.pointer.dragged:
	case d.lifted:
		b.drawLine(f, space.Segment{From: d.lead.At, To: end}, frame.Stroke{Color: b.palette.Quiet, Width: 2, Dash: 6})
		f.Labels = append(f.Labels, label(end.Sub(space.Pt(0, d.lead.Width/2)), space.Pt(0, -20), "Lifted over the walls", b.palette.Text))
	default:
		if b.drawMove(f, d.lead, d.way); d.stopped {
			b.drawStop(f, d.way, end)
		}
	}
}

func (d *drag) hint() string {
	switch {
	case d.stopped:
		return "A wall or a closed door stops it. In the GM's view, holding Shift lifts it over. Esc puts it back."
	case d.lifted:
		return "It costs nothing, and sees nothing on the way. Esc puts it back."
	case d.step() == (space.Point{}):
		return ""
	}
	return "Space sets a waypoint. Esc puts it back."
}

// drawStop shows that a way falls short of the point that it was meant for.
func (b *Board) drawStop(f *frame.Frame, way space.Path, meant space.Point) {
	b.drawLine(f, space.Segment{From: way[len(way)-1], To: meant}, frame.Stroke{Color: b.palette.Harm, Width: 2, Dash: 5})
	text := "Blocked"
	if _, dragging := b.gesture.(*drag); dragging && b.view.Audience == campaign.GM {
		text += " · Shift lifts it over"
	}
	f.Labels = append(f.Labels, label(meant, space.Pt(0, 30), text, b.palette.Harm))
}

// drawMove draws the way that a mini takes, with its length and, in an encounter, its cost.
func (b *Board) drawMove(f *frame.Frame, who campaign.Figure, path space.Path) {
	length := space.Measured(b.view.Metric.Length(path))
	text, tone := b.view.Measure.Describe(length), b.palette.Text
	if b.view.Lanes != nil { // where a mini stands counts, and not how far it went
		lane, _ := b.view.Lanes.At(path[len(path)-1])
		if text = lane.Label; lane.Area.Contains(who.At) {
			return
		} else if b.gesture == nil { // it has been let go, and the card says the rest
			text = ""
		} else if !lane.Admits(who.Side) {
			text, tone = "Only for the "+string(lane.Side), b.palette.Harm
		}
	} else if who.Fighting && who.ID == b.Selected() {
		cost, within := "", 0.0
		for _, z := range b.zones {
			if z.Cost == "" {
				continue
			}
			if length <= z.Radius && (within == 0 || z.Radius < within) {
				cost, within, tone = " · "+z.Cost, z.Radius, b.toneColor(z.Tone, who.Side)
			} else if within == 0 {
				cost, tone = " · too far", b.palette.Harm
			}
		}
		text += cost
	}
	b.drawPath(f, path, b.palette.Side(who.Side))
	f.Labels = append(f.Labels, label(path[len(path)-1].Sub(space.Pt(0, who.Width/2)), space.Pt(0, -20), text, tone))
}
