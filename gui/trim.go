package gui

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"strings"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tablelight/assets"
	"tablelight/gui/form"
	"tablelight/gui/kit"
	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// statusPictures holds the status icons for menus, which would recolour an SVG.
var statusPictures = sync.OnceValue(func() map[string]fyne.Resource {
	pictures := map[string]fyne.Resource{}
	for _, name := range assets.Statuses() {
		var file bytes.Buffer
		_ = png.Encode(&file, assets.DrawStatus(name, 40)) // a buffer takes anything
		pictures[name] = fyne.NewStaticResource("status-"+name+".png", file.Bytes())
	}
	return pictures
})

// statusSwitch says whether all the selected minis wear an icon, and returns what changes that.
func (t *table) statusSwitch(icon string) (worn bool, toggle func()) {
	sign := "-"
	if slices.ContainsFunc(t.board.SelectedFigures(), func(f campaign.Figure) bool { return !f.Wears(icon) }) {
		sign = "+"
	}
	return sign == "-", func() { t.editMinis(campaign.IconsField, sign+icon) }
}

// trimMenu is the mini menu's part for status icons and auras.
func (t *table) trimMenu() []*fyne.MenuItem {
	var statuses, auras, colors []*fyne.MenuItem
	first := t.board.SelectedFigures()[0]
	for _, icon := range assets.Statuses() {
		worn, toggle := t.statusSwitch(icon)
		statuses = append(statuses, &fyne.MenuItem{Label: rules.Capital(icon), Icon: statusPictures()[icon], Checked: worn, Action: toggle})
	}
	statuses = append(statuses, item("No status", func() { t.editMinis(campaign.IconsField, "") }))
	unit := t.view.Measure.Unit
	for _, reach := range []float64{0, 1, 2, 3, 4, 6, 12} {
		auras = append(auras, &fyne.MenuItem{
			Label: unit.Format(reach), Checked: first.Aura == reach,
			Action: func() { t.editMinis(campaign.AuraField, space.FormatLength(reach*unit.PerCell())) },
		})
	}
	auras[0].Label = "No aura"
	for _, ink := range campaign.Inks {
		colors = append(colors, &fyne.MenuItem{
			Label: ink.Name, Checked: first.AuraTint() == ink.Color, Action: func() { t.editMinis(campaign.AuraColorField, ink.Name) },
		})
	}
	if first.Aura > 0 {
		auras = slices.Concat(auras, []*fyne.MenuItem{fyne.NewMenuItemSeparator()}, colors)
	}
	return []*fyne.MenuItem{submenu("Status", statuses), submenu("Aura", auras)}
}

// trimRows is the mini card's part for them. They show the first of the selected minis, and set all.
func (t *table) trimRows(f *form.Form) []kit.Object {
	figures := t.board.SelectedFigures()
	if len(figures) == 0 {
		return nil
	}
	var buttons []kit.Object
	var names []string
	for _, icon := range assets.Statuses() {
		worn, toggle := t.statusSwitch(icon)
		spec := kit.Spec{Look: kit.Ghost, Hint: rules.Capital(icon), OnTap: toggle}
		if worn {
			spec.Look, names = kit.Outlined, append(names, icon)
		}
		spec.Content = kit.Keep(f.Keeper, "status face "+icon, func() kit.Object {
			return kit.Pad(0, 4, kit.Centre(kit.Sized(22, 22, canvas.NewRaster(func(width, _ int) image.Image { return assets.DrawStatus(icon, width) }))))
		})
		buttons = append(buttons, f.Keeper.Button("status "+icon, spec))
	}
	told := "No status"
	if len(names) > 0 {
		told = rules.Capital(strings.Join(names, ", "))
	}
	fields := slices.DeleteFunc(figures[0].TrimFields(t.view.Measure.Unit), func(field rules.Field) bool {
		return field.Key == campaign.IconsField || field.Key == campaign.AuraColorField && figures[0].Aura == 0
	})
	return append([]kit.Object{kit.Grid(8, 2, buttons...), kit.Note(told)}, f.Rows(fields)...)
}
