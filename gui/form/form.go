// Package form shows the fields that a game declares, each with the widget for
// its kind. It reports an edit as a setting, and changes nothing itself.
package form

import (
	"cmp"
	"slices"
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
	// Explain lays a few options that have notes out one under another.
	Explain    bool
	NoHeadings bool

	// Entered, if set, is called when Enter has been pressed in a line of text, and that was taken.
	Entered func()
	// Blank is the first empty line of text that has been built since the panel set this to nil.
	Blank *kit.Entry

	added    string          // the item that has just been added to a list
	typing   string          // the key of the number that is being typed in
	unfolded map[string]bool // the items of lists whose editors show
	sliding  slide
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

// visible leaves out the fields that are for typed lines only.
func visible(fields []rules.Field) []rules.Field {
	return slices.DeleteFunc(slices.Clone(fields), func(f rules.Field) bool { return f.Kind == rules.TypedKind })
}

// abreast reports whether two neighbouring fields share a row.
func abreast(a, b rules.Field) bool {
	return a.Section == b.Section && a.Kind == b.Kind &&
		(a.Kind == rules.TileKind || a.Kind == rules.PoolKind || a.Kind == rules.SwitchKind || fewPips(a) && fewPips(b))
}

// Rows returns a row for each field, with a heading before each section.
// Neighbouring tiles share a row, and so do switches that fit.
func (f *Form) Rows(fields []rules.Field) (rows []kit.Object) {
	const mostAbreast = 3
	fields = slices.DeleteFunc(visible(fields), func(field rules.Field) bool { return f.setter(field) == nil && field.Value == "" })
	for i, section := 0, ""; i < len(fields); i++ {
		field, starts := fields[i], fields[i].Section != section
		if section = field.Section; field.Kind == rules.ListKind && f.setter(field) != nil {
			heading := field.Label
			if starts && section != "" {
				heading = section
			}
			rows = append(rows, f.list(field, heading)...)
			continue
		}
		if starts && section != "" && !f.NoHeadings {
			rows = append(rows, kit.Column(0, kit.Gap(0, 6), kit.Section(section)))
		}
		group := []kit.Object{f.Row(field)}
		for ; i+1 < len(fields) && abreast(fields[i], fields[i+1]); i++ {
			group = append(group, f.Row(fields[i+1]))
		}
		if field.Kind == rules.SwitchKind && len(group) > 1 {
			rows = append(rows, kit.FirstThatFits(kit.Spread(12, group...), kit.Column(2, group...)))
		} else {
			rows = append(rows, kit.Grid(min(len(group), mostAbreast), 6, group...))
		}
	}
	return rows
}

// Row returns the widget for one field that is no list to edit.
func (f *Form) Row(field rules.Field) kit.Object {
	set := f.setter(field)
	switch {
	case field.Kind == rules.TileKind:
		return f.tile(field)
	case field.Kind == rules.PoolKind:
		return f.pool(field)
	case field.Kind == rules.PipsKind:
		return f.pips(field)
	case field.Kind == rules.SpectrumKind:
		return f.spectrum(field)
	case field.Kind == rules.ListKind:
		return f.Labelled(field.Label, kit.Prose(listed(field), kit.Body, kit.Colors().Text))
	case set == nil:
		return f.Labelled(field.Label, kit.Prose(field.Shown(), kit.Body, kit.Colors().Text))
	case field.Kind == rules.ChoiceKind && f.Explain && field.Options[0].Note != "" && !strings.Contains(field.Key, "."):
		return f.explained(field)
	case field.Kind == rules.ChoiceKind || field.Kind == rules.CharacterKind:
		return f.labelled(field, f.choice(field))
	case field.Kind == rules.ColorKind:
		return f.labelled(field, f.swatches(field))
	case field.Kind == rules.SeveralKind:
		return f.labelled(field, f.several(field))
	case field.Kind == rules.NumberKind:
		return f.Labelled(field.Label, kit.Row(12, f.stepper(field, 46, kit.Normal), kit.Grow(kit.Note(field.Note))))
	case field.Kind == rules.ButtonKind:
		return f.Keeper.Button(f.key(field, ""), kit.Spec{Label: field.Label, Compact: true, Hint: field.Note, OnTap: f.tap(field, rules.YesNo(true))})
	case field.Kind == rules.SwitchKind:
		return f.Keeper.Check(f.key(field, ""), strings.TrimSuffix(field.Label+": "+field.Note, ": "), field.Value == rules.YesNo(true), func(on bool) { set(rules.YesNo(on)) })
	case field.Kind == rules.ProseKind:
		entry := kit.Keep(f.Keeper, f.key(field, ""), kit.NewEntry) // it must wrap before it is given text
		entry.MultiLine, entry.Wrapping, entry.Scroll = true, fyne.TextWrapWord, fyne.ScrollVerticalOnly
		return kit.Column(4, kit.Note(field.Label), f.Keeper.Entry(f.key(field, ""), field.Value, field.Note, set))
	}
	entry := f.Keeper.Entry(f.key(field, ""), field.Value, field.Note, set)
	if entry.OnEntered = f.Entered; f.Blank == nil && field.Value == "" {
		f.Blank = entry
	}
	return f.Labelled(field.Label, entry)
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
