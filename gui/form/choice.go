package form

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"tablelight/gui/kit"
	"tablelight/rules"
)

const optionGap = 4

func hintOf(o rules.Option) string {
	if o.Why != "" {
		return kit.Sentence(o.Why)
	}
	return o.Note
}

func (f *Form) option(field rules.Field, o rules.Option, chosen, snug bool, value string) kit.Object {
	return f.Keeper.Button(f.key(field, o.Key), kit.Spec{
		Label: o.Label, Look: kit.Chosen(chosen), Dim: o.Why != "", Compact: true, Snug: snug, Hint: hintOf(o), OnTap: f.tap(field, value),
	})
}

// choice shows a few options side by side on one line or two, more as a menu, and many as a list to search.
func (f *Form) choice(field rules.Field) kit.Object {
	const mostButtons, mostInAMenu = 6, 12
	spec := kit.Spec{Label: field.Shown(), Drops: true, Compact: true, Hint: "Choose: " + field.Label}
	if len(field.Options) > mostInAMenu {
		spec.OnTap = func() { f.search(field, field.Options, func(o rules.Option) string { return o.Key }, nil) }
		return f.Keeper.Button(f.key(field, "menu"), spec)
	}
	drop := f.Keeper.MenuButton(f.key(field, "menu"), spec, func() (menu []*fyne.MenuItem) {
		for _, o := range field.Options {
			menu = append(menu, &fyne.MenuItem{Label: o.Label, Checked: o.Key == field.Value, Action: f.tap(field, o.Key)})
		}
		return menu
	})
	unlisted := field.Value != "" && !slices.ContainsFunc(field.Options, func(o rules.Option) bool { return o.Key == field.Value })
	if len(field.Options) > mostButtons || len(field.Options) == 0 || unlisted {
		return drop
	}
	var buttons []kit.Object
	for _, o := range field.Options {
		buttons = append(buttons, f.option(field, o, o.Key == field.Value, true, o.Key))
	}
	half := (len(buttons) + 1) / 2
	ways := []kit.Object{kit.Grid(len(buttons), optionGap, buttons...), kit.Spread(optionGap, buttons...)}
	if field.Section == "" && len(buttons) > 1 {
		ways = append(ways, kit.Column(optionGap, kit.Spread(optionGap, buttons[:half]...), kit.Spread(optionGap, buttons[half:]...)))
	}
	return kit.FirstThatFits(append(ways, drop)...)
}

// several shows options that are each switched on and off.
func (f *Form) several(field rules.Field) kit.Object {
	var buttons []kit.Object
	chosen := rules.Names(field.Value)
	for _, o := range field.Options {
		after := slices.DeleteFunc(slices.Clone(chosen), func(key string) bool { return key == o.Key })
		on := len(after) < len(chosen)
		if !on {
			after = append(after, o.Key)
		}
		buttons = append(buttons, f.option(field, o, on, false, strings.Join(after, ",")))
	}
	return kit.Flow(optionGap, buttons...)
}

func (f *Form) explained(field rules.Field) kit.Object {
	var cards []kit.Object
	for _, o := range field.Options {
		cards = append(cards, f.Keeper.Option(f.key(field, o.Key), o.Label, o.Note, o.Key == field.Value, f.tap(field, o.Key)))
	}
	return kit.Column(8, cards...)
}

// search opens a finder over some options. Taking one sets the field to its value.
func (f *Form) search(field rules.Field, options []rules.Option, value func(rules.Option) string, other func(string) (kit.Finding, bool)) {
	var all []kit.Finding
	for _, o := range options {
		all = append(all, kit.Finding{Title: o.Label, Note: hintOf(o), Dim: o.Why != "", Take: f.tap(field, value(o))})
	}
	placeholder := "Search"
	if other != nil {
		placeholder = "Search, or name a new one"
	}
	kit.Find(f.Canvas, field.Label, placeholder, all, other)
}
