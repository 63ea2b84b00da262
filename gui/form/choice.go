package form

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tablelight/gui/kit"
	"tablelight/rules"
)

// choice shows options side by side where they fit, and otherwise as a menu.
func (f *Form) choice(field rules.Field) kit.Object {
	var buttons []kit.Object
	var menu []*fyne.MenuItem
	for _, o := range field.Options {
		hint := o.Note
		if o.Why != "" {
			hint = kit.Sentence(o.Why)
		}
		buttons = append(buttons, f.Keeper.Button(f.key(field, o.Key), kit.Spec{
			Label: o.Label, Look: kit.Chosen(o.Key == field.Value), Dim: o.Why != "", Compact: true, Snug: true, Hint: hint, OnTap: f.tap(field, o.Key),
		}))
		menu = append(menu, &fyne.MenuItem{Label: o.Label, Checked: o.Key == field.Value, Action: f.tap(field, o.Key)})
	}
	drop := f.Keeper.MenuButton(f.key(field, "menu"), kit.Spec{Label: field.Shown(), Drops: true, Compact: true},
		func() []*fyne.MenuItem { return menu })
	const gap = 4
	abreast := kit.Grid(len(buttons), gap, buttons...)
	return kit.Sized(0, drop.MinSize().Height, kit.Custom(func(size fyne.Size) []kit.Object {
		if abreast.MinSize().Width <= size.Width {
			return []kit.Object{kit.At(abreast, 0, 0, size.Width, size.Height)}
		}
		spare := size.Width - kit.Row(gap, buttons...).MinSize().Width
		if spare < 0 {
			return []kit.Object{kit.At(drop, 0, 0, size.Width, size.Height)}
		}
		x := float32(0)
		for _, b := range buttons {
			x += kit.At(b, x, 0, b.MinSize().Width+spare/float32(len(buttons)), size.Height).Size().Width + gap
		}
		return buttons
	}))
}

func (f *Form) explained(field rules.Field) kit.Object {
	var cards []kit.Object
	for _, o := range field.Options {
		cards = append(cards, f.Keeper.Option(f.key(field, o.Key), o.Label, o.Note, o.Key == field.Value, f.tap(field, o.Key)))
	}
	return kit.Column(8, cards...)
}

// list shows a card for each item, and a place to name another.
func (f *Form) list(field rules.Field) kit.Object {
	var rows []kit.Object
	if field.Note != "" {
		rows = append(rows, kit.Note(field.Note))
	}
	for i, row := range field.Rows {
		var others []string
		for j, other := range field.Rows {
			if j != i {
				others = append(others, other.Name)
			}
		}
		remove := f.Keeper.Button(f.key(field, "remove "+row.Name), kit.Spec{
			Icon: theme.DeleteIcon(), Look: kit.Ghost, Compact: true, Hint: "Remove " + row.Name, OnTap: f.tap(field, strings.Join(others, ",")),
		})
		head := kit.Row(8, kit.Grow(kit.Label(row.Name, kit.Body, kit.Colors().Text).Bold()), remove)
		rows = append(rows, kit.Card(kit.Column(6, append([]kit.Object{head}, f.Rows(row.Fields)...)...)))
	}

	entry, set := f.Keeper.Entry(f.key(field, "new"), "", "Name a new one", nil), f.setter(field)
	add := func() {
		if name := strings.TrimSpace(entry.Text); name == "" {
			f.Canvas.Focus(entry)
		} else {
			entry.SetText("")
			set(field.Value + "," + name)
		}
	}
	entry.OnSubmitted = func(string) { add() }
	adder := kit.Row(6, kit.Grow(entry), f.Keeper.Button(f.key(field, "add"), kit.Spec{Label: "Add", Icon: theme.ContentAddIcon(), OnTap: add}))
	return kit.Column(8, append(rows, adder)...)
}
