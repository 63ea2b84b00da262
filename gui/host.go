package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"tablelight/board/frame"
	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// boardHost is the table as the board sees it.
type boardHost struct{ t *table }

func (h boardHost) Do(command campaign.Command) { h.t.do(command) }

func (h boardHost) Offer(call rules.Call) { h.t.actions.open(call) }

func (h boardHost) SelectionChanged() {
	if t := h.t; !t.changing {
		t.surface.sendAhead()
		t.side.refresh()
		if card := t.openCard(); card != nil {
			card.refresh()
		}
		t.status.refresh()
		t.app.commands.refresh()
	}
}

func (h boardHost) OpenSheet(id campaign.ID) { h.t.windows.sheet(id) }

func (h boardHost) OpenHex(hex space.Hex) { h.t.hex.showHex(hex) }

func (h boardHost) OpenSketch(id campaign.ID, at space.Point) { h.t.sketching.open(id, at) }

func (h boardHost) OpenMenu(screen, cell space.Point) {
	t := h.t
	at := t.app.fyne.Driver().AbsolutePositionForObject(t.surface).Add(position(screen))
	// Fyne takes the focus from whatever has it when the click ends, so the menu comes after.
	t.app.later(func() {
		items := slices.Concat(t.doorMenu(cell), t.hexMenu(cell), t.floorMenu(cell), t.sketchMenu(cell), t.propMenu(cell))
		if len(t.board.SelectedMinis()) > 0 {
			items = t.miniMenu()
		}
		widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", items...), t.app.window.Canvas(), at)
	})
}

func (h boardHost) Redraw() { h.t.surface.redraw() }

func (h boardHost) Face(p campaign.Person) frame.Face { return h.t.pictures.face(p) }

func (h boardHost) Tiles(m campaign.Map) space.Pyramid { return h.t.pictures.pyramid(m) }
