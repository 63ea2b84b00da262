package gui

import (
	"fmt"

	"fyne.io/fyne/v2"
	"github.com/sahilm/fuzzy"

	"tablelight/gui/kit"
)

// finding is something that the palette can find.
type finding struct {
	title, kind string
	run         func()
}

type findings []finding

func (f findings) String(i int) string { return f[i].title }

func (f findings) Len() int { return len(f) }

func (a *app) findable() (all findings) {
	if t := a.table; t != nil {
		sheet, _ := t.view.Sheet(t.board.Selected())
		for _, o := range sheet.Offers {
			all = append(all, finding{o.Label, sheet.Name, func() { t.actions.begin(sheet.ID, o.Key) }})
		}
		for _, p := range t.view.Cast() {
			all = append(all, finding{p.Name, "Character", func() { t.show(p.ID) }})
		}
		for _, s := range t.view.Scenes() {
			all = append(all, finding{s.Name, "Scene", func() { t.goTo(s.ID) }})
		}
	}
	for _, c := range a.commands.list {
		if c.possible() {
			all = append(all, finding{c.title, c.menu + "  " + c.keyName(), c.run})
		}
	}
	return all
}

// showPalette opens the dialog that finds any command, character or scene by a few of its letters.
func (a *app) showPalette() {
	const most = 9
	d, entry, all, c := kit.NewDialog(a.window.Canvas(), 520), kit.NewEntry(), a.findable(), kit.Colors()
	var found findings
	chosen := 0
	fill := func() {
		d.Begin()
		var rows []kit.Object
		for i, f := range found {
			spec := kit.Spec{Look: kit.Ghost, OnTap: func() { d.Close(); f.run() }}
			if i == chosen {
				spec.Look = kit.Outlined
			}
			spec.Content = kit.Pad(10, 7, kit.Row(8, kit.Grow(kit.Label(f.title, kit.Body, c.Text)), kit.Label(f.kind, kit.Small, c.Quiet)))
			rows = append(rows, d.Button(fmt.Sprint(i), spec))
		}
		if len(rows) == 0 {
			rows = append(rows, kit.Note("Nothing has such a name."))
		}
		d.Fill("Find", nil, entry, kit.Column(2, rows...))
	}
	entry.PlaceHolder = "A command, a character or a scene"
	entry.OnChanged = func(text string) {
		if found, chosen = all, 0; text != "" {
			found = nil
			for _, match := range fuzzy.FindFrom(text, all) {
				found = append(found, all[match.Index])
			}
		}
		found = found[:min(len(found), most)]
		fill()
	}
	entry.OnKey = func(key fyne.KeyName) bool {
		if step, ok := arrows[key]; ok && step.Y != 0 && len(found) > 0 {
			chosen = (chosen + int(step.Y) + len(found)) % len(found)
			fill()
			return true
		}
		return d.Key(key)
	}
	d.OnEnter = func() {
		if len(found) > 0 {
			d.Close()
			found[chosen].run()
		}
	}
	entry.OnChanged("")
	d.Focus(entry)
}
