package gui

import (
	"strings"

	"fyne.io/fyne/v2"

	"tablelight/gui/kit"
	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// noteCard shows a pin or a text.
type noteCard struct {
	*boardCard
	sketch campaign.ID
}

func newNoteCard(t *table) *noteCard {
	c := &noteCard{}
	c.boardCard = t.newBoardCard("", 52, c.noteRows)
	c.closed = func() { t.board.PickSketch(0) }
	return c
}

// pin adds a pin, which only the GM sees unless the players are looking, and asks for its title.
func (c *noteCard) pin(at space.Point, ink rules.Color) {
	t, s := c.t, campaign.NewSketch(campaign.PinSketch)
	s.Scene, s.Points, s.Color, s.Secret = t.scene(), space.Path{at}, ink, t.audience == campaign.GM
	for _, id := range t.do(campaign.AddSketch{Sketch: s}).Made {
		if made, seen := t.view.Sketch(id); seen {
			c.showSketch(made)
			t.app.later(c.focusTitle)
		} else {
			t.app.toast.Say("The pin will show once the players know that place.")
		}
	}
}

func (c *noteCard) focusTitle() {
	if c.open && c.form.Blank != nil {
		c.form.Canvas.Focus(c.form.Blank)
	}
}

// showSketch opens the card on the side of the board that the sketch is not on.
func (c *noteCard) showSketch(s campaign.Sketch) {
	t := c.t
	if c.place.X = 0; t.board.Screen(s.Points[0]).X < c.reach()+cardMargin {
		c.place.X = 1
	}
	c.sketch = s.ID
	t.board.Select() // or Delete would take a mini while the sketch looks picked
	c.show()
	t.board.PickSketch(s.ID)
}

func (c *noteCard) noteRows() []kit.Object {
	s, ok := c.t.view.Sketch(c.sketch)
	if !ok {
		return nil
	}
	c.title, c.form.Blank = rules.Capital(s.Kind.Noun()), nil
	var rows []kit.Object
	for _, field := range c.t.sketchFields(c.boardCard, s) {
		if field.Kind == rules.ProseKind {
			rows = append(rows, c.page(field))
		} else {
			rows = append(rows, c.form.Row(field))
		}
	}
	return append(rows, c.t.removeButton(c.boardCard, s))
}

// page is an entry tall enough to read a note aloud from.
func (c *noteCard) page(field rules.Field) kit.Object {
	k, key, set := c.form.Keeper, c.form.Subject+" page", c.form.Set
	entry := kit.Keep(k, key, kit.NewEntry) // it must wrap before it is given text
	entry.MultiLine, entry.Wrapping, entry.Scroll = true, fyne.TextWrapWord, fyne.ScrollVerticalOnly
	return kit.Sized(0, 190, k.Entry(key, field.Value, "Write a note", func(text string) { set(rules.Setting{Key: field.Key, Value: text}) }))
}

// askText asks for the words to write at a point.
func (t *table) askText(s campaign.Sketch, at space.Point) {
	d, entry := kit.NewDialog(t.app.window.Canvas(), 420), kit.NewEntry()
	entry.SetPlaceHolder("A few words")
	s.Points = space.Path{at}
	fill := func(problem error) {
		d.Begin()
		d.Fill("Write on the map", d.Foot(nil, "Write"), entry, kit.Problem(problem))
	}
	d.OnEnter = func() {
		if strings.TrimSpace(entry.Text) != "" {
			if _, err := t.try(campaign.AddSketch{Sketch: s, Settings: []rules.Setting{{Key: campaign.WordsField, Value: entry.Text}}}); err != nil {
				fill(err)
				return
			}
		}
		d.Close()
	}
	fill(nil)
	d.Focus(entry)
}
