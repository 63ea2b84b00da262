package gui

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"tablelight/board"
	"tablelight/gui/kit"
	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// sketching is the cards of the Draw and Area tools, and that of a pin or a text.
type sketching struct {
	t          *table
	draw, area *boardCard
	note       *noteCard
}

func newSketching(t *table) *sketching {
	s := &sketching{t: t, note: newNoteCard(t)}
	s.draw, s.area = t.newBoardCard("Draw", 52, s.drawRows), t.newBoardCard("Areas", 52, s.areaRows)
	s.draw.tool, s.area.tool = board.DrawTool, board.AreaTool
	s.draw.width, s.area.width = 290, 290
	s.area.closed = func() { t.board.PickSketch(0) }
	return s
}

// open shows a pin, a text or an area that was clicked. With the ID 0, a new one is wanted at a point.
func (s *sketching) open(id campaign.ID, at space.Point) {
	t := s.t
	sketch, exists := t.view.Sketch(id)
	switch pen := t.board.Pen(board.DrawTool); {
	case !exists && pen.Kind == campaign.TextSketch:
		t.app.later(func() { t.askText(pen.Sketch, at) })
	case !exists:
		s.note.pin(at, pen.Color)
	case sketch.Kind.IsArea():
		s.area.show()
		t.board.PickSketch(id)
		s.area.refresh()
	default:
		s.note.showSketch(sketch)
	}
}

// nib is a button that sets what a tool makes. The eraser has no kind.
type nib struct {
	label, icon, hint string
	kind              campaign.SketchKind
}

var drawNibs = []nib{
	{"Pen", "draw", "Draw freehand", campaign.PenSketch},
	{"Line", "line", "Draw a straight line", campaign.LineSketch},
	{"Arrow", "arrow", "Draw an arrow", campaign.ArrowSketch},
	{"Rectangle", "rectangle", "Draw a rectangle", campaign.RectangleSketch},
	{"Ellipse", "ellipse", "Draw an ellipse or a circle", campaign.EllipseSketch},
	{"Text", "text", "Write on the map", campaign.TextSketch},
	{"Pin", "pin", "Pin a note to a place", campaign.PinSketch},
	{"Eraser", "eraser", "Erase drawings and texts", ""},
}

var areaNibs = []nib{
	{"Circle", "circle", "Everything within a radius, as of a blast", campaign.CircleArea},
	{"Cone", "area", "A cone, as of a breath", campaign.ConeArea},
	{"Line", "beam", "A straight band, as of a bolt", campaign.BeamArea},
}

func (s *sketching) nibs(c *boardCard, columns int, nibs []nib) kit.Object {
	var buttons []kit.Object
	now := s.t.board.Pen(c.tool)
	for _, n := range nibs {
		pen := now
		if pen.Erasing = n.kind == ""; !pen.Erasing {
			pen.Kind = n.kind
		}
		buttons = append(buttons, c.palette(n.label, n.hint, n.icon, pen.Erasing == now.Erasing && pen.Kind == now.Kind, func() {
			s.t.board.PickSketch(0)
			s.t.board.SetPen(c.tool, pen)
		}))
	}
	return kit.Grid(columns, 4, buttons...)
}

// penFields returns the settings of a card's tool, and has its form change them.
func (s *sketching) penFields(c *boardCard) []rules.Field {
	t, pen := s.t, s.t.board.Pen(c.tool)
	fields := pen.Fields(t.audience, t.view.Measure.Unit)
	c.form.Subject, c.form.Set = "pen", func(setting rules.Setting) {
		t.app.report(rules.Assign(fields, setting))
		t.board.SetPen(c.tool, pen)
		c.refresh()
	}
	return fields
}

// removal is a button that removes the sketches that pass a test.
func (s *sketching) removal(c *boardCard, label, hint string, wanted func(campaign.Sketch) bool) kit.Object {
	spec := kit.Spec{Label: label, Compact: true, Snug: true, Dim: true, Hint: "There is nothing to remove"}
	if command := s.t.view.Erasing(wanted); len(command.Sketches) > 0 {
		spec.Dim, spec.Hint, spec.OnTap = false, hint, func() { s.t.do(command) }
	}
	return c.form.Keeper.Button(label, spec)
}

func (s *sketching) drawRows() []kit.Object {
	c, pen := s.draw, s.t.board.Pen(board.DrawTool)
	rows, fields := []kit.Object{s.nibs(c, 4, drawNibs)}, s.penFields(c)
	clearing := func(label string, secret bool) kit.Object {
		return s.removal(c, label, "Erase these drawings and texts. Pins and areas stay", func(sketch campaign.Sketch) bool {
			return sketch.Kind.IsDrawing() && sketch.Secret == secret
		})
	}
	switch {
	case pen.Erasing && s.t.audience == campaign.GM:
		return append(rows, kit.Spread(4, clearing("Clear players' layer", false), clearing("Clear GM's layer", true)))
	case pen.Erasing:
		return append(rows, clearing("Clear all", false))
	case pen.Kind == campaign.PinSketch: // its own card says who sees it
		fields = slices.DeleteFunc(slices.Clone(fields), func(f rules.Field) bool { return f.Key == campaign.LayerField })
	}
	return append(rows, c.form.Rows(fields)...)
}

func (s *sketching) areaRows() []kit.Object {
	t, c := s.t, s.area
	rows := []kit.Object{s.nibs(c, len(areaNibs), areaNibs)}
	area, picked := t.board.PickedSketch()
	if !picked {
		return slices.Concat(rows, c.roomyRows(s.penFields(c)), []kit.Object{
			s.removal(c, "Remove all areas", "Take every area off this scene", func(sketch campaign.Sketch) bool { return sketch.Kind.IsArea() }),
		})
	}
	var names []string
	var ids []campaign.ID
	for _, f := range t.view.Inside(area) {
		names, ids = append(names, f.Name), append(ids, f.ID)
	}
	selecting := kit.Spec{Label: "Select them", Compact: true, Dim: true, Hint: "Nobody is inside"}
	if len(ids) > 0 {
		selecting.Dim, selecting.Hint, selecting.OnTap = false, "Select the minis inside, to move them or give them a status", func() {
			c.toggle()
			t.board.Select(ids...)
		}
	}
	return slices.Concat(rows, c.roomyRows(t.sketchFields(c, area)), []kit.Object{
		kit.Rule(), kit.Prose(whoIsInside(names), kit.Detail, kit.Colors().Text),
		kit.Grid(2, 6, c.form.Keeper.Button("select", selecting), t.removeButton(c, area)),
	})
}

// roomyRows gives the labels of lengths, which name their unit, the room that their short entries leave.
func (c *boardCard) roomyRows(fields []rules.Field) (rows []kit.Object) {
	usual := c.form.LabelWidth
	for _, f := range fields {
		if f.Kind == rules.TextKind {
			c.form.LabelWidth = 130
		}
		rows, c.form.LabelWidth = append(rows, c.form.Rows([]rules.Field{f})...), usual
	}
	return rows
}

func whoIsInside(names []string) string {
	const mostNamed = 12
	switch n := len(names); {
	case n == 0:
		return "Nobody is inside."
	case n > mostNamed:
		return fmt.Sprintf("Inside: %s and %d more.", strings.Join(names[:mostNamed], ", "), n-mostNamed)
	}
	return "Inside: " + strings.Join(names, ", ") + "."
}

// sketchFields returns the settings of a sketch, and has a card's form change them.
func (t *table) sketchFields(c *boardCard, s campaign.Sketch) []rules.Field {
	c.form.Subject, c.form.Set = fmt.Sprint(s.ID), func(setting rules.Setting) {
		if _, exists := t.session.View(campaign.GM).Sketch(s.ID); exists { // an entry may commit after its sketch has gone
			t.do(campaign.EditSketch{Sketch: s.ID, Settings: []rules.Setting{setting}})
		}
	}
	return s.Fields(t.audience, t.view.Measure.Unit)
}

func (t *table) removeButton(c *boardCard, s campaign.Sketch) kit.Object {
	return c.form.Keeper.Button("remove", kit.Spec{Label: "Remove", Compact: true, Hint: "Take this " + s.Kind.Noun() + " off the scene", OnTap: func() {
		t.do(campaign.RemoveSketches{Sketches: []campaign.ID{s.ID}})
	}})
}

// sketchMenu is the floor menu's part for a point.
func (t *table) sketchMenu(at space.Point) []*fyne.MenuItem {
	return []*fyne.MenuItem{
		fyne.NewMenuItemSeparator(),
		item("Pin a note here", func() { t.sketching.note.pin(at, campaign.Inks[0].Color) }),
		item("Ping here", func() { t.board.Ping(at) }),
	}
}

func (t *table) sketchCommands() []command {
	return []command{
		{menu: "View", title: "Draw", letter: 'e', run: func() { t.sketching.draw.toggle() }},
		{menu: "View", title: "Areas", letter: 'a', run: func() { t.sketching.area.toggle() }},
		{menu: "View", title: "Ping", letter: 'i', run: func() { t.useTool(board.PingTool) }},
	}
}
