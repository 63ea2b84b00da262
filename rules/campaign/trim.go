package campaign

import (
	"cmp"
	"slices"
	"strings"

	"tablelight/assets"
	"tablelight/rules"
)

// Keys of the fields of a mini's trim.
const (
	AuraField      = "aura"
	AuraColorField = "aura-color"
	// IconsField takes a list, or one icon to add or take off, as +prone or -prone.
	IconsField = "icons"
)

// Trim is what the GM has a mini wear: an aura, and status icons. Whoever sees the mini sees them.
type Trim struct {
	Aura      float64     `json:"aura,omitempty"`      // how far it reaches from the mini's edge
	AuraColor rules.Color `json:"aura_color,omitzero"` // see AuraTint
	Icons     string      `json:"icons,omitempty"`     // some of assets.Statuses, with commas between
}

// AuraTint is the colour of the aura, whether or not one has been chosen.
func (t Trim) AuraTint() rules.Color { return cmp.Or(t.AuraColor, Inks[0].Color) }

// Wears reports whether a status icon is among the trim.
func (t Trim) Wears(icon string) bool { return slices.Contains(rules.Names(t.Icons), icon) }

// TrimFields returns the settings of a copy of the trim.
func (t Trim) TrimFields(unit rules.Unit) []rules.Field { return t.fields(unit) }

func (t *Trim) fields(unit rules.Unit) []rules.Field {
	const widestAura = 200
	tint := t.AuraTint()
	return []rules.Field{
		t.iconsField(),
		unit.Field(AuraField, "Aura in "+unit.Plural, &t.Aura, 0, widestAura),
		rules.Tint(AuraColorField, "Aura colour", &tint, Inks...).After(func() { t.AuraColor = tint }),
	}
}

func (t *Trim) iconsField() rules.Field {
	var options []rules.Option
	for _, name := range assets.Statuses() {
		options = append(options, rules.Named(rules.Capital(name), ""))
	}
	var named []string
	f := rules.Several(IconsField, "Status", &named, options...).Showing(t.Icons)
	read := f.Set
	f.Set = func(text string) error {
		list, adding := strings.CutPrefix(text, "+")
		list, removing := strings.CutPrefix(list, "-")
		if rules.Key(list) == "none" {
			list = ""
		}
		if err := read(list); err != nil {
			return err
		}
		t.Icons = strings.Join(slices.DeleteFunc(assets.Statuses(), func(icon string) bool {
			if slices.Contains(named, icon) {
				return removing
			}
			return !adding && !removing || !t.Wears(icon)
		}), ",")
		return nil
	}
	return f
}
