package gui

import (
	"errors"

	"fyne.io/fyne/v2"

	"tablelight/board"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// What can be done with an overland map, and the menu that offers it.

func (t *table) onOverland() bool { return t.view.Land != nil }

func (t *table) addOverland() error {
	return t.session.AddOverland(campaign.AddOverland{Seed: newRandom().Uint64()})
}

func (t *table) newOverland() {
	t.app.report(t.addOverland())
	t.side.open(scenesTab)
}

// goOverland puts the overland map that the scene belongs to on the table, and makes one if there is none.
func (t *table) goOverland() {
	overland, _, err := t.session.State().Whereabouts(t.scene())
	if errors.Is(err, campaign.ErrNoOverland) {
		t.app.report(t.addOverland())
	} else if overland != t.scene() {
		t.goTo(overland)
	}
}

func (t *table) canGoOverland() bool {
	_, exists := t.view.Home()
	return exists && !t.onOverland()
}

// pickHome shows the overland map beside the open card, and has each click on a
// hex make it the party's home. That lasts until stopPickingHome, or until a card closes.
func (t *table) pickHome() {
	for _, own := range []*boardCard{t.hex.boardCard, t.terrain.boardCard} {
		if own.open {
			own.toggle()
		}
	}
	t.goOverland()
	t.useTool(board.SelectTool)
	t.board.PickHexes(func(h space.Hex) { t.do(campaign.SetHome{Scene: t.scene(), Hex: h, WithParty: true}) })
	if card := t.openCard(); card != nil {
		t.board.KeepClear(card.reach())
	}
	t.board.Fit()
}

// stopPickingHome gives clicks on hexes their usual meaning again.
func (t *table) stopPickingHome() { t.board.PickHexes(nil) }

func (t *table) travelTo(h space.Hex) {
	t.do(campaign.Travel{Scene: t.scene(), Stops: []space.Hex{h}})
}

// enter goes to the scene that a hex links to, and brings the party.
func (t *table) enter(h campaign.Hex) {
	overland := t.scene()
	t.goTo(h.Leads)
	t.do(campaign.EnterHex{Scene: overland, Hex: h.At, At: t.arrival(true)})
}

// hexMenu offers what can be done with the hex at a point, if the scene has one there.
func (t *table) hexMenu(at space.Point) []*fyne.MenuItem {
	h, ok := t.view.Hex(t.view.Scene.Grid.Hex(at))
	if !ok {
		return nil
	}
	travel := item("Travel to "+h.At.String(), func() { t.travelTo(h.At) })
	travel.Disabled = h.At == t.view.Scene.Overland.Party
	items := []*fyne.MenuItem{travel}
	if h.Leads != 0 {
		items = append(items, item("Enter its scene", func() { t.enter(h) }))
	}
	return append(items, item("About this hex…", func() { t.hex.showHex(h.At) }), fyne.NewMenuItemSeparator())
}
