package board

import (
	"slices"
	"time"

	"tablelight/board/frame"
	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// Pen is how the Draw tool or the Area tool is set: the next sketch, without its points.
type Pen struct {
	campaign.Sketch
	Erasing bool
}

// sketcher is the Draw and Area tools, and the sketches of the view.
type sketcher struct {
	pens   map[Tool]Pen
	scene  campaign.ID
	all    []campaign.Sketch
	drawn  []frame.Sketch // for each of all; frames share it
	areas  []campaign.Sketch
	picked campaign.ID // the pin, text or area that a card shows
}

// Pen returns how the Draw tool or the Area tool is set. Before the players it is on their layer.
func (b *Board) Pen(tool Tool) Pen {
	pen, ok := b.sketches.pens[tool]
	switch {
	case !ok && tool == AreaTool:
		pen.Sketch = campaign.NewSketch(campaign.CircleArea)
	case !ok:
		pen.Sketch = campaign.NewSketch(campaign.PenSketch)
	}
	pen.Scene, pen.Secret = b.view.Scene.ID, pen.Secret && b.view.Audience == campaign.GM
	return pen
}

// SetPen changes that. Before the players it leaves the GM's choice of layer alone.
func (b *Board) SetPen(tool Tool, pen Pen) {
	if b.sketches.pens == nil {
		b.sketches.pens = map[Tool]Pen{}
	}
	if b.view.Audience != campaign.GM {
		pen.Secret = b.sketches.pens[tool].Secret
	}
	b.sketches.pens[tool] = pen
	b.host.Redraw()
}

// PickedSketch returns the pin, text or area that has been picked.
func (b *Board) PickedSketch() (campaign.Sketch, bool) { return b.view.Sketch(b.sketches.picked) }

// PickSketch picks one, or with 0 none.
func (b *Board) PickSketch(id campaign.ID) {
	b.sketches.picked = id
	b.host.Redraw()
}

// show takes in the view that has just been put on the board.
func (k *sketcher) show(b *Board) {
	if k.scene != b.view.Scene.ID {
		k.scene, b.pings = b.view.Scene.ID, pinger{}
	}
	k.all, k.areas = b.view.Sketches(), nil
	k.drawn = make([]frame.Sketch, len(k.all))
	for i, s := range k.all {
		if k.drawn[i] = b.depict(s); s.Kind.IsArea() {
			k.areas = append(k.areas, s)
		}
	}
	if _, ok := b.PickedSketch(); !ok {
		k.picked = 0
	}
}

// depict returns how a sketch looks.
func (b *Board) depict(s campaign.Sketch) frame.Sketch {
	look := frame.Sketch{Bounds: s.Bounds(), Color: s.Color.NRGBA(), Secret: s.Secret}
	switch {
	case s.Kind.Worded():
		look.Pin, look.Text, look.Height = s.Kind == campaign.PinSketch, s.Text, s.Height
	case s.Kind == campaign.CircleArea && b.view.Metric.Counts():
		look.Ring = frame.Ring{Centre: s.Points[0], Radius: s.Length(), Metric: b.view.Metric}
	case s.Kind.IsArea():
		look.Trace = frame.NewTrace(s.Outline())
	default:
		look.Trace, look.Width = frame.NewTrace(s.Outline()), s.Width
	}
	if s.Kind.IsArea() {
		look.Fill = frame.Faded(look.Color, 0.22)
	} else if s.Filled {
		look.Fill = frame.Faded(look.Color, 0.45)
	}
	return look
}

// previewer is a gesture with a sketch under way: a new one, or another form of the one with its ID.
type previewer interface {
	preview() (campaign.Sketch, bool)
}

// drawSketches draws drawings, areas, auras and pings, whatever the tool.
func (b *Board) drawSketches(f *frame.Frame, now time.Time) {
	k := &b.sketches
	f.Sketches = k.drawn
	areas := k.areas
	picked, _ := b.PickedSketch()
	if g, ok := b.gesture.(previewer); ok {
		if s, ok := g.preview(); ok {
			same := func(other campaign.Sketch) bool { return other.ID == s.ID }
			f.Sketches = replaced(k.drawn, slices.IndexFunc(k.all, same), b.depict(s))
			if picked = s; s.Kind.IsArea() {
				areas = replaced(areas, slices.IndexFunc(areas, same), s)
			}
		}
	}
	b.drawAuras(f, now)
	for _, area := range areas {
		b.drawArea(f, area, area.ID == picked.ID, now)
	}
	if picked.Kind.Worded() {
		f.Boxes = append(f.Boxes, frame.Box{Area: b.extent(picked).Grow(4 / b.viewpoint.Zoom), Corner: 6, Stroke: frame.Stroke{Color: b.palette.Accent, Width: 1.5}})
	}
	b.pings.ripple(b, f, now)
}

// replaced returns a copy of a list with another item at an index, or for -1 at its end.
func replaced[T any](list []T, i int, item T) []T {
	if i < 0 {
		return append(slices.Clip(list), item)
	}
	list = slices.Clone(list)
	list[i] = item
	return list
}

// extent is what a pin or a text covers at this zoom.
func (b *Board) extent(s campaign.Sketch) space.Rect {
	if s.Kind != campaign.PinSketch {
		return s.Bounds()
	}
	point := 1 / b.viewpoint.Zoom
	return space.Span(s.Points[0].Sub(space.Pt(frame.PinRadius, frame.PinRadius+frame.PinRise).Mul(point)), s.Points[0].Add(space.Pt(frame.PinRadius*point, 0)))
}

// wordsUnder returns the topmost pin or text of a kind that is under the pointer.
func (k *sketcher) wordsUnder(b *Board, kind campaign.SketchKind) (campaign.Sketch, bool) {
	for _, s := range slices.Backward(k.all) {
		if s.Kind == kind && b.extent(s).Grow(3/b.viewpoint.Zoom).Contains(b.under()) {
			return s, true
		}
	}
	return campaign.Sketch{}, false
}

// pressToSelect returns the gesture for a press of the select tool on a pin, a
// text or an area's handle, or else nil. Within an area it can still draw a box.
func (k *sketcher) pressToSelect(b *Board) gesture {
	if s, ok := k.wordsUnder(b, campaign.PinSketch); ok {
		return newShift(b, s)
	}
	if g := k.pressHandle(b); g != nil {
		return g
	}
	if s, ok := k.wordsUnder(b, campaign.TextSketch); ok {
		return newShift(b, s)
	}
	return nil
}

func (k *sketcher) press(b *Board, _, shift bool) gesture {
	pen := b.Pen(b.tool)
	switch {
	case b.tool == AreaTool:
		return k.pressArea(b, pen.Sketch, shift)
	case pen.Erasing:
		return newRubbing(b)
	case pen.Kind.Worded():
		if s, ok := k.wordsUnder(b, pen.Kind); ok {
			return newShift(b, s)
		}
		return wording{}
	case pen.Kind == campaign.PenSketch:
		return newScrawl(b, pen.Sketch)
	}
	return newShaping(b, pen.Sketch, shift)
}

func (*sketcher) draw(b *Board, f *frame.Frame) {
	if at, inside := b.Pointed(); inside && b.tool == DrawTool && b.Pen(DrawTool).Erasing {
		b.addRing(f, frame.Ring{Centre: at, Radius: eraserRadius / b.viewpoint.Zoom, Stroke: frame.Stroke{Color: b.palette.Text, Width: 1.5}})
	}
}

// addRing adds a ring with a casing.
func (b *Board) addRing(f *frame.Frame, ring frame.Ring) {
	under := ring
	under.Stroke = b.casing(ring.Stroke)
	under.Stroke.Color = frame.Faded(under.Stroke.Color, float64(ring.Stroke.Color.A)/0xff)
	ring.Fill.A = 0
	f.Rings = append(f.Rings, under, ring)
}

func (k *sketcher) hint(b *Board) string {
	switch pen := b.Pen(b.tool); {
	case b.tool == AreaTool && k.picked != 0:
		return "Drag it to move it, or the dot on its edge to aim it. Delete removes it."
	case b.tool == AreaTool:
		return "Drag from where the " + pen.Kind.Noun() + " starts to where it ends. Click an area to pick it."
	case pen.Erasing:
		return "Sweep over drawings and texts to erase them. Esc finishes."
	case pen.Kind.Worded():
		return "Click where a " + pen.Kind.Noun() + " goes. Click one to change it, or drag it."
	case pen.Kind == campaign.PenSketch:
		return "Drag to draw. Right-drag pans, and Esc finishes."
	default:
		return rules.Capital(pen.Kind.Noun()) + ": drag to draw it. Hold Shift first to snap to the grid."
	}
}

func (k *sketcher) key(b *Board, key Key) bool {
	s, ok := b.PickedSketch()
	switch {
	case !ok || !s.Kind.IsArea():
		return false
	case key.Remove:
		b.host.Do(campaign.RemoveSketches{Sketches: []campaign.ID{s.ID}})
	case key.Arrow != space.Point{}:
		b.host.Do(campaign.EditSketch{Sketch: s.ID, Points: s.Moved(b.view.Scene.Grid.Step(s.Points[0], key.Arrow)).Points})
	case key.Cancel:
		k.picked = 0
		b.host.SelectionChanged()
	default:
		return false
	}
	return true
}

// unadorned is the base of a gesture that drawSketches draws.
type unadorned struct{}

func (unadorned) move(*Board)               {}
func (unadorned) draw(*Board, *frame.Frame) {}
func (unadorned) hint() string              { return "" }

// wording is the click that asks for a new pin or text.
type wording struct{ unadorned }

func (wording) release(b *Board) { b.host.OpenSketch(0, b.under()) }

// shifting carries a pin, a text or an area. A click opens it instead.
type shifting struct {
	unadorned
	sketch campaign.Sketch
	grip   space.Point // from its first point to the pointer
}

func newShift(b *Board, s campaign.Sketch) *shifting {
	return &shifting{sketch: s, grip: b.under().Sub(s.Points[0])}
}

func (g *shifting) preview() (campaign.Sketch, bool) { return g.sketch, true }

func (g *shifting) move(b *Board) {
	to := b.under().Sub(g.grip)
	if g.sketch.Kind.IsArea() {
		to = b.areaOrigin(g.sketch.Kind, to)
	}
	g.sketch = g.sketch.Moved(to.Sub(g.sketch.Points[0]))
}

func (g *shifting) release(b *Board) { b.finishEdit(g.sketch) }

// finishEdit saves a sketch that has been dragged, and opens one that has been clicked.
func (b *Board) finishEdit(s campaign.Sketch) {
	if !b.pointer.dragged {
		b.host.OpenSketch(s.ID, s.Points[0])
		return
	}
	if b.tool == AreaTool {
		b.sketches.picked = s.ID
	}
	b.host.Do(campaign.EditSketch{Sketch: s.ID, Points: s.Points})
}
