package gui

import (
	"fyne.io/fyne/v2"

	"tablelight/board"
	"tablelight/gui/form"
	"tablelight/gui/kit"
)

// boardCard is some settings that float over the board, so that their effect can be watched. One is open at a time.
type boardCard struct {
	t    *table
	slot *kit.Slot
	form form.Form
	open bool

	title string
	// rows returns what it shows. With none, there is nothing to set any more, and it closes.
	rows func() []kit.Object
	tool board.Tool // in hand while it is open
	// place is where it stands, as shares of the room left over.
	place fyne.Position
	width float32
	// foot, if set, returns what stays in sight under the rows. The card is then put away rather than done.
	foot    func() kit.Object
	closed  func() // may be nil
	content kit.Object
}

func (t *table) newBoardCard(title string, labelWidth float32, rows func() []kit.Object) *boardCard {
	c := &boardCard{t: t, title: title, rows: rows, width: 316}
	c.form = form.Form{Keeper: t.keeper(), Canvas: t.app.window.Canvas(), Rebuild: c.refresh, LabelWidth: labelWidth}
	c.slot = kit.Custom(func(size fyne.Size) []kit.Object {
		if !c.open {
			return nil
		}
		room, width := size.SubtractWidthHeight(2*cardMargin, 2*cardMargin), c.width
		height := min(room.Height, kit.HeightFor(c.content, width))
		if c.foot != nil { // one height keeps its buttons in one place
			height = min(room.Height, 500)
		}
		return []kit.Object{kit.At(c.content, cardMargin+float32(int(c.place.X*(room.Width-width))), cardMargin+float32(int(c.place.Y*(room.Height-height))), width, height)}
	})
	t.cards = append(t.cards, c)
	return c
}

// reach is how far from the board's side the card ends, with its margins.
func (c *boardCard) reach() float64 { return float64(c.width + 2*cardMargin) }

// openCard returns the board card that is open, or nil.
func (t *table) openCard() *boardCard {
	for _, c := range t.cards {
		if c.open {
			return c
		}
	}
	return nil
}

func (c *boardCard) show() { c.setOpen(true) }

func (c *boardCard) toggle() { c.setOpen(!c.open) }

func (c *boardCard) setOpen(open bool) {
	if other := c.t.openCard(); other != nil {
		other.close()
	}
	tool := board.SelectTool
	if c.open = open; open {
		tool = c.tool
	}
	c.t.useTool(tool)
	c.refresh()
}

// close leaves the tool in hand as it is.
func (c *boardCard) close() {
	c.open = false
	c.t.stopPickingHome()
	c.t.board.KeepClear(0)
	if c.closed != nil {
		c.closed()
	}
	c.refresh()
}

func (c *boardCard) refresh() {
	defer c.slot.Refresh()
	if !c.open {
		return
	}
	k := c.form.Keeper
	k.Begin()
	rows := c.rows()
	if rows == nil {
		c.close()
		return
	}
	done := kit.Spec{Label: "Done", Compact: true, Look: kit.Primary, OnTap: c.toggle}
	var foot kit.Object
	if c.foot != nil {
		done.Label, done.Look, foot = "Later", kit.Ghost, kit.Pad(14, 0, c.foot())
	}
	head := kit.Row(4, kit.Grow(kit.Label(c.title, kit.Heading, kit.Colors().Text).Bold()), k.Button("done", done))
	body := kit.Keep(k, "body", func() *kit.Scroll { return kit.NewScroll(8, 14, 0) })
	body.Set(rows...)
	c.content = kit.Floating(kit.Colors().Line, kit.Pad(0, 12, kit.Column(8, kit.Pad(14, 0, head), kit.Grow(body), foot)))
}

// palette returns a button with a picture over its name, for one of the things that a tool can do.
func (c *boardCard) palette(label, hint, icon string, chosen bool, tap func()) kit.Object {
	spec := kit.Spec{Look: kit.Ghost, Hint: hint, OnTap: func() { tap(); c.refresh() }}
	if chosen {
		spec.Look = kit.Primary
	}
	return pictured(c.form.Keeper, label, kit.OwnIcon(icon), spec)
}

// choice returns one of a row of buttons of which one is chosen.
func (c *boardCard) choice(label, hint string, chosen bool, tap func()) kit.Object {
	return c.form.Keeper.Button("choice "+label, kit.Spec{Label: label, Hint: hint, Look: kit.Chosen(chosen), Compact: true, Snug: true, OnTap: func() { tap(); c.refresh() }})
}
