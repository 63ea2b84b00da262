// Package form shows the fields that a game declares, each with the widget for
// its kind. It reports an edit as a setting, and changes nothing itself.
package form

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"tablelight/gui/kit"
	"tablelight/rules"
)

// Form builds widgets for fields. It lives as long as its panel, and the panel
// calls Keeper.Begin before each build.
type Form struct {
	Keeper *kit.Keeper
	Canvas fyne.Canvas
	// Subject tells apart the things that a panel shows in turn, so that half-typed text stays with its own.
	Subject string
	// Set takes an edit. If it is nil, the fields cannot be edited.
	Set func(rules.Setting)
	// Rebuild builds the panel again, when the form's own state has changed.
	Rebuild func()

	// LabelWidth is the room for labels beside their values; 0 is enough for a sheet.
	LabelWidth float32
	// Explain lays a choice's options out one under another, with their notes.
	Explain bool

	typing string // the key of the number that is being typed in
}

func (f *Form) key(field rules.Field, part string) string {
	return f.Subject + "/" + field.Key + "/" + part
}

// setter returns what sets a field, or nil if it cannot be edited. It holds on
// to the present Set, since an entry may commit after the panel has moved on.
func (f *Form) setter(field rules.Field) func(value string) {
	set := f.Set
	if set == nil || field.Set == nil {
		return nil
	}
	return func(value string) { set(rules.Setting{Key: field.Key, Value: value}) }
}

// tap returns what sets a field to a value, or nil if it cannot be edited.
func (f *Form) tap(field rules.Field, value string) func() {
	set := f.setter(field)
	if set == nil {
		return nil
	}
	return func() { set(value) }
}

// Rows returns a row for each field, with a heading before each section.
// Neighbouring tiles share a row.
func (f *Form) Rows(fields []rules.Field) []kit.Object {
	var rows []kit.Object
	for i, section := 0, ""; i < len(fields); i++ {
		if fields[i].Section != section {
			section = fields[i].Section
			rows = append(rows, kit.Column(0, kit.Gap(0, 6), kit.Section(section)))
		}
		if fields[i].Kind != rules.TileKind {
			rows = append(rows, f.Row(fields[i]))
			continue
		}
		const mostAbreast = 3
		tiles := []kit.Object{f.tile(fields[i])}
		for ; i+1 < len(fields) && fields[i+1].Kind == rules.TileKind; i++ {
			tiles = append(tiles, f.tile(fields[i+1]))
		}
		rows = append(rows, kit.Grid(min(len(tiles), mostAbreast), 6, tiles...))
	}
	return rows
}

// Row returns the widget for one field.
func (f *Form) Row(field rules.Field) kit.Object {
	set := f.setter(field)
	switch {
	case field.Kind == rules.TileKind:
		return f.tile(field)
	case field.Kind == rules.PipsKind:
		return f.pips(field)
	case set == nil:
		field.Note = ""
		return f.labelled(field, kit.Prose(field.Shown(), kit.Body, kit.Colors().Text))
	case field.Kind == rules.ListKind:
		return f.list(field)
	case field.Kind == rules.ChoiceKind && f.Explain:
		return f.explained(field)
	case field.Kind == rules.ChoiceKind:
		return f.labelled(field, f.choice(field))
	case field.Kind == rules.NumberKind:
		return f.Labelled(field.Label, kit.Row(12, f.stepper(field), kit.Grow(kit.Note(field.Note))))
	case field.Kind == rules.SwitchKind:
		return f.Keeper.Check(f.key(field, ""), strings.TrimSuffix(field.Label+": "+field.Note, ": "), field.Value == rules.YesNo(true), func(on bool) { set(rules.YesNo(on)) })
	case field.Kind == rules.ProseKind:
		entry := f.Keeper.Entry(f.key(field, ""), field.Value, field.Note, set)
		entry.MultiLine, entry.Wrapping, entry.Scroll = true, fyne.TextWrapWord, fyne.ScrollVerticalOnly
		return kit.Column(4, kit.Note(field.Label), entry)
	}
	entry := f.Keeper.Entry(f.key(field, ""), field.Value, field.Note, set)
	field.Note = ""
	return f.labelled(field, entry)
}

// Labelled sets any control beside a label, in line with the form's fields.
func (f *Form) Labelled(label string, control kit.Object) kit.Object {
	const usualWidth = 92
	return kit.Row(8, kit.Sized(cmp.Or(f.LabelWidth, usualWidth), 0, kit.Prose(label, kit.Detail, kit.Colors().Quiet)), kit.Grow(control))
}

func (f *Form) labelled(field rules.Field, control kit.Object) kit.Object {
	if field.Note == "" {
		return f.Labelled(field.Label, control)
	}
	return kit.Column(4, f.Labelled(field.Label, control), f.Labelled("", kit.Note(field.Note)))
}
