package gui

import (
	"fyne.io/fyne/v2"

	"tablelight/board"
	"tablelight/gui/form"
	"tablelight/gui/kit"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// sketching is the cards of the Draw and Area tools.
type sketching struct{ draw, area *boardCard }

func newSketching(t *table) *sketching {
	s := &sketching{t.newBoardCard("Draw", 60, func() []kit.Object { return nil }), t.newBoardCard("Areas", 60, func() []kit.Object { return nil })}
	s.draw.tool, s.area.tool = board.DrawTool, board.AreaTool
	return s
}

// open shows a pin, a text or an area that was clicked. With the ID 0, a new one is wanted at a point.
func (*sketching) open(campaign.ID, space.Point) {}

// sketchMenu is the floor menu's part for a point.
func (*table) sketchMenu(space.Point) []*fyne.MenuItem { return nil }

// trimMenu is the mini menu's part for status icons and auras.
func (*table) trimMenu() []*fyne.MenuItem { return nil }

// trimRows is the mini card's part for them.
func (*table) trimRows(*form.Form) []kit.Object { return nil }

func (t *table) sketchCommands() []command {
	return []command{
		{menu: "View", title: "Draw", letter: 'e', run: func() { t.sketching.draw.toggle() }},
		{menu: "View", title: "Areas", letter: 'a', run: func() { t.sketching.area.toggle() }},
		{menu: "View", title: "Ping", letter: 'i', run: func() { t.useTool(board.PingTool) }},
	}
}
