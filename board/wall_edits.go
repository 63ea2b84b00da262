package board

import (
	"maps"
	"slices"

	"tablelight/board/frame"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// Picked returns the walls and lights that the wall tool has selected.
func (b *Board) Picked() ([]campaign.Wall, []campaign.Light) { return b.among(b.walls.picked) }

func (b *Board) among(ids map[campaign.ID]bool) (walls []campaign.Wall, lights []campaign.Light) {
	if len(ids) == 0 {
		return nil, nil
	}
	for _, w := range b.view.Walls() {
		if ids[w.ID] {
			walls = append(walls, w)
		}
	}
	return walls, slices.DeleteFunc(b.view.Lights(), func(l campaign.Light) bool { return !ids[l.ID] })
}

func (b *Board) demolish(ids map[campaign.ID]bool) {
	var command campaign.Demolish
	walls, lights := b.among(ids)
	for _, w := range walls {
		command.Walls = append(command.Walls, w.ID)
	}
	for _, l := range lights {
		command.Lights = append(command.Lights, l.ID)
	}
	if len(walls)+len(lights) > 0 {
		b.host.Do(command)
	}
}

func (t *mason) pick(b *Board, ids ...campaign.ID) {
	t.picked, t.lines = setOf(ids), nil
	b.host.SelectionChanged()
}

func (b *Board) lightUnder() (campaign.Light, bool) {
	return nearestOf(b.view.Lights(), 1.4*grabReach/b.viewpoint.Zoom, func(l campaign.Light) float64 { return l.At.Distance(b.under()) })
}

// grab returns the gesture for a press while editing.
func (t *mason) grab(b *Board, adding bool) gesture {
	at, reach := b.under(), grabReach/b.viewpoint.Zoom
	var kept []campaign.ID
	if adding {
		kept = slices.Collect(maps.Keys(t.picked))
	}
	if l, ok := b.lightUnder(); ok {
		t.pick(b, append(kept, l.ID)...)
		return &lightDrag{light: l}
	}
	near := b.view.WallsNear(at, reach)
	w, ok := nearestOf(near, reach, func(w campaign.Wall) float64 { return w.Line.Distance(at) })
	if !ok {
		return &wallBox{box{from: at}, kept}
	}
	if !t.picked[w.ID] {
		t.pick(b, append(kept, w.ID)...)
	}
	// The ends that are carried take along every wall that shares them, so no gap opens.
	d := &wallDrag{grip: at, ends: map[space.Point]bool{}}
	if end, ok := nearestOf(endsOf(near), reach, at.Distance); ok {
		d.lead, d.ends[end] = end, true
	} else {
		picked, _ := b.Picked()
		for _, end := range endsOf(picked) {
			d.lead, d.ends[end] = w.Line.From, true
		}
	}
	for _, w := range b.view.Walls() {
		if d.ends[w.Line.From] || d.ends[w.Line.To] {
			d.walls = append(d.walls, w)
		}
	}
	return d
}

// wallDrag carries some ends of walls. It is only a preview until the release.
type wallDrag struct {
	grip, lead space.Point
	ends       map[space.Point]bool
	walls      []campaign.Wall // all that have one of the ends
}

func (*wallDrag) move(*Board) {}

func (d *wallDrag) moved(b *Board) []campaign.Wall {
	to := d.lead.Add(b.under().Sub(d.grip))
	if len(d.ends) == 1 {
		to = b.walls.point(b, d.walls...)
	} else if b.walls.Snap && !b.pointer.shift && b.view.Scene.Grid != space.NoGrid {
		to = gridPoint(b.view.Scene.Grid, to)
	}
	walls := slices.Clone(d.walls)
	for i := range walls {
		for _, end := range []*space.Point{&walls[i].Line.From, &walls[i].Line.To} {
			if d.ends[*end] {
				*end = to.Add(end.Sub(d.lead))
			}
		}
	}
	return walls
}

func (d *wallDrag) release(b *Board) {
	if b.pointer.dragged {
		b.host.Do(campaign.EditWalls{Walls: d.moved(b)})
	}
}

func (d *wallDrag) draw(b *Board, f *frame.Frame) {
	if b.pointer.dragged {
		for _, w := range d.moved(b) {
			b.drawPath(f, space.Path{w.Line.From, w.Line.To}, b.palette.Party)
		}
	}
}

func (*wallDrag) hint() string { return "" }

// lightDrag carries a light. It is only a preview until the release.
type lightDrag struct{ light campaign.Light }

func (d *lightDrag) move(b *Board) { d.light.At = b.under() }

func (d *lightDrag) release(b *Board) { b.host.Do(campaign.PutLight{Light: d.light}) }

func (d *lightDrag) draw(b *Board, f *frame.Frame) {
	for _, radius := range []float64{8 / b.viewpoint.Zoom, d.light.Range} {
		b.drawRing(f, d.light.At, radius, frame.Stroke{Color: d.light.Color.NRGBA(), Width: 2})
	}
}

func (*lightDrag) hint() string { return "" }

// wallBox selects the walls and lights that it encloses.
type wallBox struct {
	box
	kept []campaign.ID
}

func (g *wallBox) release(b *Board) {
	area, ids := space.Span(g.from, b.under()), g.kept
	for _, w := range b.view.Walls() {
		if area.Contains(w.Line.From) && area.Contains(w.Line.To) {
			ids = append(ids, w.ID)
		}
	}
	for _, l := range b.view.Lights() {
		if area.Contains(l.At) {
			ids = append(ids, l.ID)
		}
	}
	b.walls.pick(b, ids...)
}

// erasure sweeps walls and lights away. It is only a preview until the release.
type erasure struct {
	from space.Point
	gone map[campaign.ID]bool
}

func (e *erasure) move(b *Board) {
	to, reach, before := b.under(), grabReach/b.viewpoint.Zoom, len(e.gone)
	steps := 1 + int(e.from.Distance(to)/reach)
	for n := range steps {
		at := e.from.Toward(to, float64(n+1)/float64(steps))
		if w, ok := nearestOf(b.view.WallsNear(at, reach), reach, func(w campaign.Wall) float64 { return w.Line.Distance(at) }); ok {
			e.gone[w.ID] = true
		}
	}
	for _, l := range b.view.Lights() {
		if (space.Segment{From: e.from, To: to}).Distance(l.At) <= reach {
			e.gone[l.ID] = true
		}
	}
	if e.from = to; len(e.gone) > before {
		b.walls.lines = nil
	}
}

func (e *erasure) release(b *Board) { b.demolish(e.gone) }

func (*erasure) draw(*Board, *frame.Frame) {}

func (*erasure) hint() string { return "Let go to remove these. Esc keeps them." }
