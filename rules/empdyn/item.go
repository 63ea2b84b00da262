package empdyn

import (
	"fmt"
	"slices"
	"strings"

	"tablelight/rules"
)

// arm is whether an item is a weapon, and of which sort.
type arm string

const (
	gear   arm = "gear"
	melee  arm = "melee"
	ranged arm = "ranged"
)

// item is one that a character has, or the catalogue offers.
type item struct {
	Name       string   `json:"name"`
	Kind       arm      `json:"kind"`
	Attributes []rating `json:"attributes,omitempty"`
	Skills     []rating `json:"skills,omitempty"`   // a weapon attacks with these
	FarLoss    int      `json:"far_loss,omitempty"` // what a ranged weapon's bonus loses beyond close range
	Hazard     bool     `json:"hazard,omitempty"`   // its attribute bonuses count only against environmental hazards
	Poisons    bool     `json:"poisons,omitempty"`
	Stuns      bool     `json:"stuns,omitempty"`
	Text       string   `json:"text,omitempty"`

	Stowed bool `json:"stowed,omitempty"`
	Broken bool `json:"broken,omitempty"`
}

func newItem(name string) item { return item{Name: name, Kind: gear} }

func (i item) clone() item {
	i.Attributes, i.Skills = slices.Clone(i.Attributes), slices.Clone(i.Skills)
	return i
}

func cloneItems(items []item) []item {
	items = slices.Clone(items)
	for i := range items {
		items[i] = items[i].clone()
	}
	return items
}

func (i item) Title() string { return i.Name }

// skillBonus is what the item adds to a skill, near or far.
func (i item) skillBonus(skill string, far bool) int {
	bonus := valueIn(i.Skills, skill)
	if far && i.Kind == ranged && bonus > 0 {
		return max(0, bonus-i.FarLoss)
	}
	return bonus
}

// attacksWith reports whether it is a weapon in use for a skill. One that names no skill serves its sort's usual one.
func (i item) attacksWith(skill string) bool {
	if i.Stowed || i.Kind == gear {
		return false
	}
	if len(i.Skills) == 0 {
		return rules.Key(skill) == string(i.Kind)+"-combat"
	}
	return rules.Lookup(i.Skills, skill) != nil
}

// dwindles reports whether it has one bonus up close and another farther off.
func (i item) dwindles() bool { return i.Kind == ranged && i.FarLoss > 0 }

// short is the last words of the item's name, which is enough among a character's own.
func (i item) short() string {
	const most = 21
	words := strings.Fields(i.Name)
	for len(words) > 1 && len(strings.Join(words, " ")) > most {
		words = words[1:]
	}
	return strings.Join(words, " ")
}

func (i item) Summary() string {
	var parts []string
	for _, b := range i.Attributes {
		if parts = append(parts, b.Name+" "+rules.Signed(b.Value)); i.Hazard {
			parts[len(parts)-1] += " against hazards"
		}
	}
	for _, b := range i.Skills {
		if parts = append(parts, b.Name+" "+rules.Signed(b.Value)); i.dwindles() {
			parts[len(parts)-1] += fmt.Sprintf(" close, %+d far", i.skillBonus(b.Name, true))
		}
	}
	if i.Kind != gear && i.Poisons {
		parts = append(parts, "poisons")
	}
	if i.Kind != gear && i.Stuns {
		parts = append(parts, "stuns instead of killing")
	}
	if i.Text != "" {
		parts = append(parts, i.Text)
	}
	return strings.Join(parts, ", ")
}

// row is the item's editor.
func (i *item) row(t *table) rules.Row {
	plain := func(rating) string { return "" }
	fields := []rules.Field{
		rules.Choice("kind", "Kind", &i.Kind,
			rules.Named("Gear", ""), rules.Named("Melee", "A weapon that needs an adjacent square"), rules.Named("Ranged", "A weapon that reaches anybody in sight")),
		ratingsField("attributes", "Attribute bonuses", &i.Attributes, rules.Catalogue(t.attributes()), plain),
		ratingsField("skills", "Skill bonuses", &i.Skills, rules.Catalogue(t.skills()), plain),
	}
	if len(i.Attributes) > 0 {
		fields = append(fields, rules.Switch("hazard-only", "Attribute bonuses only against hazards", &i.Hazard))
	}
	if i.Kind == ranged {
		fields = append(fields, rules.Number("far-loss", "Less when far", &i.FarLoss, 0, highest))
	}
	if i.Kind != gear {
		fields = append(fields, rules.Switch("poisons", "A hit poisons", &i.Poisons), rules.Switch("stuns", "Stuns instead of killing", &i.Stuns))
	}
	return rules.Row{Name: i.Name, Note: i.Summary(), Fields: append(fields, rules.Text("text", "Note", &i.Text, longestText))}
}
