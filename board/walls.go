package board

import (
	"math"
	"slices"

	"tablelight/board/frame"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// WallJob is what the wall tool does.
type WallJob int

// The jobs.
const (
	BuildLine WallJob = iota
	BuildRoom         // four walls at once
	PlaceLight
	EditWalls // and lights
	EraseWalls
)

// WallSetting is how the wall tool is set.
type WallSetting struct {
	Job   WallJob
	Kind  campaign.WallKind // of a line
	Light campaign.Light    // the next to be placed
	Snap  bool              // ends go to the grid, where no wall is nearer
}

// Walls returns how the wall tool is set.
func (b *Board) Walls() WallSetting { return b.walls.WallSetting }

// SetWalls changes that.
func (b *Board) SetWalls(s WallSetting) {
	if s.Job != b.walls.Job {
		b.walls.anchor, b.walls.picked = nil, nil
	}
	b.walls.WallSetting, b.walls.lines = s, nil
	b.host.Redraw()
}

// mason is the wall tool.
type mason struct {
	WallSetting
	anchor *space.Point         // where the next wall of a chain starts
	picked map[campaign.ID]bool // walls and lights
	scene  campaign.ID
	lines  []frame.Line // nil when they must be built again
}

func (t *mason) show(v *campaign.View) {
	if t.lines = nil; v.Scene.ID != t.scene {
		t.scene, t.anchor, t.picked = v.Scene.ID, nil, nil
	}
}

// point is where an end would go: on the end of a wall, on the grid, or on a wall's side. It leaves some walls out.
func (t *mason) point(b *Board, except ...campaign.Wall) space.Point {
	at, reach := b.under(), grabReach/b.viewpoint.Zoom
	if b.pointer.shift {
		return at
	}
	near := func(p space.Point, reach float64) []campaign.Wall {
		return slices.DeleteFunc(b.view.WallsNear(p, reach), func(w campaign.Wall) bool { return slices.Contains(except, w) })
	}
	if end, ok := nearestOf(endsOf(near(at, reach)), reach, at.Distance); ok {
		return end
	}
	if t.Snap && b.view.Scene.Grid != space.NoGrid {
		at = gridPoint(b.view.Scene.Grid, at)
		reach = min(reach, 0.25)
	}
	if w, ok := nearestOf(near(at, reach), reach, func(w campaign.Wall) float64 { return w.Line.Distance(at) }); ok {
		return w.Line.Nearest(at)
	}
	return at
}

func endsOf(walls []campaign.Wall) (ends []space.Point) {
	for _, w := range walls {
		ends = append(ends, w.Line.From, w.Line.To)
	}
	return ends
}

// gridPoint returns the nearest corner of a cell. On squares the middles of sides and cells count too, though less.
func gridPoint(grid space.Grid, p space.Point) space.Point {
	if grid.Hexes() {
		var corners []space.Point
		for _, h := range grid.Neighbours(grid.Hex(p)) {
			corner, _ := grid.Side(grid.Middle(p), grid.Centre(h))
			corners = append(corners, corner)
		}
		corner, _ := nearestOf(corners, 1, p.Distance)
		return corner
	}
	snap := func(x float64) float64 {
		if half := math.Floor(x) + 0.5; math.Abs(x-half) < 0.15 {
			return half
		}
		return math.Round(x)
	}
	return space.Pt(snap(p.X), snap(p.Y))
}

func (t *mason) press(b *Board, double, shift bool) gesture {
	switch t.Job {
	case EditWalls:
		return t.grab(b, shift)
	case EraseWalls:
		e := &erasure{from: b.under(), gone: map[campaign.ID]bool{}}
		e.move(b)
		return e
	case PlaceLight:
		if _, onLight := b.lightUnder(); onLight {
			return t.grab(b, false)
		}
		l := t.Light
		l.Scene, l.At = b.view.Scene.ID, b.under()
		b.host.Do(campaign.PutLight{Light: l})
		if placed, ok := b.lightUnder(); ok {
			t.pick(b, placed.ID)
		}
		return nil
	}
	if double {
		t.anchor = nil
		return nil
	}
	if t.anchor != nil {
		return &building{from: *t.anchor, chained: true}
	}
	return &building{from: t.point(b)}
}

// shape returns the walls that would be built from a point to the pointer.
func (t *mason) shape(b *Board, from space.Point) space.Path {
	to := t.point(b)
	if t.Job == BuildRoom && from.X != to.X && from.Y != to.Y {
		return space.Path{from, {X: to.X, Y: from.Y}, to, {X: from.X, Y: to.Y}, from}
	}
	return space.Path{from, to}
}

func (t *mason) kind() campaign.WallKind {
	if t.Job == BuildRoom {
		return campaign.Solid
	}
	return t.Kind
}

// building lays a wall by a drag, or one corner of a chain by a click.
type building struct {
	from    space.Point
	chained bool
}

func (*building) move(*Board) {}

func (g *building) release(b *Board) {
	t := &b.walls
	path, to := t.shape(b, g.from), t.point(b)
	if t.anchor = &g.from; to == g.from || !g.chained && !b.pointer.dragged {
		return
	}
	if t.anchor = nil; g.chained && t.Job == BuildLine && t.Kind == campaign.Solid {
		t.anchor = &to
	}
	b.host.Do(campaign.BuildWalls{Scene: b.view.Scene.ID, Kind: t.kind(), Path: path})
}

func (g *building) draw(b *Board, f *frame.Frame) { b.walls.drawPlanned(b, f, g.from) }

func (*building) hint() string { return "" }

func (t *mason) drawPlanned(b *Board, f *frame.Frame, from space.Point) {
	b.drawPath(f, t.shape(b, from), b.wallStroke(campaign.Wall{Kind: t.kind()}).Color)
}

func (t *mason) outlines(b *Board) []frame.Line {
	if t.lines == nil {
		t.lines = make([]frame.Line, 0, len(b.view.Walls()))
		for _, w := range b.view.Walls() {
			stroke := b.wallStroke(w)
			if w.Open {
				stroke.Dash = 3
			}
			if t.picked[w.ID] {
				stroke.Color, stroke.Width = b.palette.Party, 5
			}
			if e, ok := b.gesture.(*erasure); !ok || !e.gone[w.ID] {
				t.lines = append(t.lines, frame.Line{From: w.Line.From, To: w.Line.To, Stroke: stroke})
			}
		}
	}
	return t.lines
}

func (t *mason) draw(b *Board, f *frame.Frame) {
	f.Veil.Foggy = false // walls are traced from the map, which must be plain to see
	t.drawLights(b, f)
	switch {
	case b.gesture != nil || !b.pointer.inside || t.Job > PlaceLight:
	case t.Job == PlaceLight:
		b.drawRing(f, b.under(), t.Light.Range, frame.Stroke{Color: t.Light.Color.NRGBA(), Width: 1.5, Dash: 7})
	case t.anchor != nil:
		t.drawPlanned(b, f, *t.anchor)
	default:
		b.drawRing(f, t.point(b), 5/b.viewpoint.Zoom, frame.Stroke{Color: b.palette.Accent, Width: 2})
	}
}

func (t *mason) drawLights(b *Board, f *frame.Frame) {
	seen, radius := b.Visible().Grow(1), min(8/b.viewpoint.Zoom, 1)
	for _, l := range b.view.Lights() {
		if e, ok := b.gesture.(*erasure); ok && e.gone[l.ID] {
			continue
		}
		if t.picked[l.ID] {
			b.drawRing(f, l.At, l.Range, frame.Stroke{Color: l.Color.NRGBA(), Width: 1.5, Dash: 7})
			b.drawRing(f, l.At, 1.7*radius, frame.Stroke{Color: b.palette.Party, Width: 2.5})
		}
		if !seen.Contains(l.At) {
			continue
		}
		bulb := frame.Ring{Centre: l.At, Radius: radius, Fill: l.Color.NRGBA(), Stroke: frame.Stroke{Color: b.palette.Plate, Width: 2}}
		if l.Out {
			bulb.Fill, bulb.Stroke.Color = bulb.Stroke.Color, bulb.Fill
		}
		f.Rings = append(f.Rings, bulb)
	}
}

func (t *mason) key(b *Board, k Key) bool {
	switch {
	case t.anchor != nil && (k.Cancel || k.Finish):
		t.anchor = nil
	case k.Remove:
		b.demolish(t.picked)
		t.pick(b)
	case k.Cancel && len(t.picked) > 0:
		t.pick(b)
	default:
		return false
	}
	return true
}

func (t *mason) hint(*Board) string {
	switch {
	case t.Job == EditWalls:
		return "Drag an end, a wall or a light. Drag the floor to select several; Shift adds. Delete removes them."
	case t.Job == EraseWalls:
		return "Click or drag over walls, doors and lights to remove them. Esc finishes."
	case t.Job == PlaceLight:
		return "Click to place a light, or drag one. Esc finishes."
	case t.anchor != nil:
		return "Click where it goes next. Double-click, right-click or Esc stops. Shift turns snapping off."
	case t.Job == BuildRoom:
		return "Drag from one corner of the room to the opposite one. Shift turns snapping off."
	case t.Kind == campaign.Solid:
		return "Drag for one wall, or click from corner to corner. Shift turns snapping off."
	}
	return "Drag across a gap, or along a wall to cut a " + t.Kind.Noun() + " into it. Shift turns snapping off."
}
