package board

import (
	"tablelight/board/frame"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// Aim is what an action wants picked on the board.
type Aim int

// The aims.
const (
	NoAim Aim = iota
	AimAtMini
	AimAtFloor
)

// Staging is an action being prepared. The zero Staging is none.
type Staging struct {
	Actor   campaign.ID
	Targets []campaign.ID
	To      space.Path // where the actor would go; its mini is shown at the end
	Span    string     // on the line to a target, instead of its length
	Aim     Aim
	// Clicked, if set, takes primary clicks. Mini is 0 for a click on the floor.
	Clicked func(mini campaign.ID, cell space.Point)
}

// Stage shows an action being prepared.
func (b *Board) Stage(s Staging) {
	b.staging = s
	b.Refresh()
}

// pick is a click that belongs to the action being prepared.
type pick struct{}

func (pick) move(*Board) {}

func (pick) release(b *Board) {
	if b.staging.Clicked == nil {
		return
	}
	f, _ := b.figureAt(b.under())
	actor, _ := b.view.Figure(b.staging.Actor)
	b.staging.Clicked(f.ID, b.view.Scene.Settle(b.under(), actor.Width))
}

func (pick) draw(*Board, *frame.Frame) {}

func (pick) hint() string { return "" }

// floorPick is a click that gives a place to whoever asked for one.
type floorPick struct {
	pick
	prompt string
	picked func(space.Point)
}

// PickFloor hands the middle of the next cell that is clicked to a function. Esc, another tool or another scene cancels that.
func (b *Board) PickFloor(prompt string, picked func(space.Point)) {
	b.floorPick = &floorPick{prompt: prompt, picked: picked}
	b.host.Redraw()
}

func (p *floorPick) release(b *Board) {
	b.floorPick = nil
	p.picked(b.view.Scene.Grid.Middle(b.under()))
}

func (s Staging) draw(b *Board, f *frame.Frame) {
	actor, ok := b.view.Figure(s.Actor)
	if !ok {
		return
	}
	for _, id := range s.Targets {
		if target, ok := b.view.Figure(id); ok && id != s.Actor {
			b.drawSightLine(f, b.restingPlace(actor), target.At)
		}
	}
	switch {
	case len(s.To) > 0:
		b.drawMove(f, actor, append(space.Path{actor.At}, s.To...))
	case !b.pointer.inside:
	case s.Aim == AimAtFloor:
		to := b.view.Scene.Settle(b.under(), actor.Width)
		f.Rings = append(f.Rings, frame.Ring{Centre: to, Radius: actor.Width / 2, Stroke: frame.Stroke{Color: b.palette.Side(actor.Side), Width: 2}})
		way, stopped := b.Route(space.Path{actor.At, to}, actor.Width)
		if b.drawMove(f, actor, way); stopped {
			b.drawStop(f, way, to)
		}
	case s.Aim == AimAtMini:
		if target, ok := b.figureAt(b.under()); !ok {
			b.drawSightLine(f, actor.At, b.under())
		} else if target.ID != actor.ID {
			b.drawSightLine(f, actor.At, target.At)
		}
	}
}

func (b *Board) drawSightLine(f *frame.Frame, from, to space.Point) {
	f.Lines = append(f.Lines, frame.Line{From: from, To: to, Stroke: frame.Stroke{Color: b.palette.Harm, Width: 2.5, Dash: 5}})
	const roomForLabel = 80 // points; any nearer, it would cover the minis
	if b.Screen(from).Distance(b.Screen(to)) < roomForLabel {
		return
	}
	text := b.staging.Span
	if text == "" && b.view.MatName == "" {
		text = b.view.Measure.Describe(b.view.Metric.Distance(from, to))
	}
	f.Labels = append(f.Labels, label(from.Toward(to, 0.5), space.Pt(0, -12), text, b.palette.Text))
}
