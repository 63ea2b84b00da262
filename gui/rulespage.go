package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"tablelight/assets"
	"tablelight/gui/form"
	"tablelight/gui/kit"
	"tablelight/rules"
	"tablelight/rules/campaign"
)

// rules opens the window with the game's rules page and the table's house rules, at either.
func (ws *sideWindows) rules(houseRules bool) {
	t := ws.t
	page, err := assets.RulesPage(t.view.Game.ID)
	if err != nil {
		t.app.report(err)
		return
	}
	ws.atHouseRules = houseRules
	ws.raise("rules", fyne.NewSize(680, 680), func(w *sideWindow) {
		text := widget.NewRichTextFromMarkdown(page)
		text.Wrapping = fyne.TextWrapWord
		reader := container.NewVScroll(container.NewPadded(container.NewPadded(text)))
		settings := kit.NewScroll(12, 20, 8)
		f := &form.Form{Keeper: &kit.Keeper{}, Canvas: w.Canvas(), LabelWidth: 190, Rebuild: func() { w.fill() }}
		f.Set = func(s rules.Setting) { t.doOn(w.toast, campaign.EditTable{Settings: []rules.Setting{s}}) }

		w.SetTitle(t.view.Game.Name + " rules")
		w.fill = func() bool {
			f.Keeper.Begin()
			tab := func(label string, houseRules bool) kit.Object {
				return f.Keeper.Button(label, kit.Spec{Label: label, Look: kit.Chosen(ws.atHouseRules == houseRules), OnTap: func() {
					ws.atHouseRules = houseRules
					w.fill()
				}})
			}
			body := kit.Object(reader)
			if ws.atHouseRules {
				settings.Set(f.Rows(t.view.TableFields())...)
				body = settings
			}
			w.slot.Set(kit.Column(0, kit.Pad(20, 10, kit.Grid(2, 6, tab("Rules and rulings", false), tab("House rules", true))), kit.Rule(), kit.Grow(body)))
			return true
		}
	}).fill()
}
