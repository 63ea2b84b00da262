package gui

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tablelight/board"
	"tablelight/gui/kit"
	"tablelight/rules/campaign"
)

// toolBar is the column to the left of the board.
type toolBar struct {
	t    *table
	list *kit.Scroll
	k    *kit.Keeper
}

func newToolBar(t *table) *toolBar {
	return &toolBar{t: t, list: kit.NewScroll(4, 6, 4), k: t.keeper()}
}

func (t *table) useTool(tool board.Tool) {
	t.actions.cancel()
	t.board.SetTool(tool)
	t.tools.refresh()
	t.welcome.refresh()
}

func (t *table) toggleAudience() {
	if t.audience == campaign.GM {
		t.setAudience(campaign.Players)
	} else {
		t.setAudience(campaign.GM)
	}
}

func (b *toolBar) refresh() {
	t := b.t
	b.k.Begin()
	tool := t.board.Tool()
	b.list.Set(
		b.button("Select", kit.OwnIcon("select"), tool == board.SelectTool, "Select and move minis (V)", func() { t.useTool(board.SelectTool) }),
		b.button("Ruler", kit.OwnIcon("ruler"), tool == board.RulerTool, "Measure, with waypoints (R)", func() { t.useTool(board.RulerTool) }),
		kit.Pad(6, 4, kit.Rule()),
		b.button("Map", kit.OwnIcon("scale"), t.scale.open, "Choose this scene's map, its scale and its grid (M)", t.scale.toggle),
		b.button("Fit", kit.OwnIcon("fit"), false, "Show the whole scene (F)", t.board.Fit),
		b.button("Players", kit.OwnIcon("eye"), t.audience == campaign.Players, "Show only what the players may see (P)", t.toggleAudience),
		kit.Pad(6, 4, kit.Rule()),
		b.button("Rules", kit.OwnIcon("book"), false, "Read the rules and our rulings, and set house rules", func() { t.windows.rules(false) }),
		b.button("Keys", theme.HelpIcon(), false, "List the keys and mouse moves (?)", t.app.showKeys),
	)
}

func (b *toolBar) button(label string, icon fyne.Resource, on bool, hint string, tap func()) kit.Object {
	spec := kit.Spec{Look: kit.Ghost, Dim: true, Hint: hint, OnTap: tap}
	if on {
		spec.Look = kit.Primary
	}
	spec.Content = kit.Keep(b.k, fmt.Sprint(label, on), func() kit.Object {
		return kit.Pad(0, 6, kit.Column(1, kit.Centre(spec.Glyph(icon, 22)), kit.Label(label, 11, spec.Ink()).Centred()))
	})
	return b.k.Button(label, spec)
}
