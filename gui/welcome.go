package gui

import (
	"fyne.io/fyne/v2/theme"

	"tablelight/board"
	"tablelight/gui/kit"
)

// welcome floats over an empty scene and says how to fill it.
type welcome struct {
	t    *table
	slot *kit.Slot
	k    *kit.Keeper
}

func newWelcome(t *table) *welcome { return &welcome{t: t, slot: kit.NewSlot(), k: t.keeper()} }

func (w *welcome) refresh() {
	t, c := w.t, kit.Colors()
	if !t.view.Scene.Area().Empty() || len(t.view.Figures)+len(t.board.Props()) > 0 || t.openCard() != nil || t.board.Tool() != board.SelectTool {
		w.slot.Set(nil)
		return
	}
	w.k.Begin()
	var bring kit.Object
	if len(t.view.Cast()) > 0 {
		bring = w.k.Button("party", kit.Spec{Label: "Bring the party here", Icon: kit.OwnIcon("party"), OnTap: t.summonParty})
	}
	w.slot.Set(kit.Centre(kit.Sized(380, 0, kit.Floating(c.Line, kit.Pad(20, 18, kit.Column(8,
		kit.Label("This scene is empty", 18, c.Text).Bold(),
		kit.Prose("Put somebody on it to play on the bare grid, or drop a picture on the window to make it the map.", kit.Body, c.Quiet),
		kit.Gap(0, 2), t.groupButton(w.k), t.creationButtons(w.k), bring,
		kit.Grid(2, 6, w.k.Button("map", kit.Spec{Label: "Choose a map…", Icon: theme.FileImageIcon(), OnTap: t.chooseMap}), t.dungeonButton(w.k))))))))
}
