package modos

import (
	"fmt"
	"strings"

	"tablelight/rules"
)

type gearKind string

const (
	weapon gearKind = "weapon"
	armor  gearKind = "armor"
	shield gearKind = "shield"
	other  gearKind = "other"
)

// source is what damage comes from, which some powers protect against.
type source string

func sourceField(label string, at *source) rules.Field {
	return rules.Choice("source", label, at,
		rules.Option{Label: "Any"}, rules.Named("Fire", ""), rules.Named("Ice", ""), rules.Named("Lightning", ""))
}

// gear is one possession. Fields that its kind does not use are ignored.
type gear struct {
	Name string    `json:"name"`
	Kind gearKind  `json:"kind"`
	Die  die       `json:"die,omitempty"`
	Pool attribute `json:"pool"` // which damage it deals or stops
	Text string    `json:"text,omitempty"`

	Range    span   `json:"range,omitempty"`
	Reload   int    `json:"reload,omitempty"`   // actions after each shot
	Unwieldy bool   `json:"unwieldy,omitempty"` // it does 1 damage at Close range
	Piercing bool   `json:"piercing,omitempty"` // it ignores protection
	Source   source `json:"source,omitempty"`

	Penalty int  `json:"penalty,omitempty"`
	Parry   int  `json:"parry,omitempty"`
	Natural bool `json:"natural,omitempty"` // other armor can be worn over it
	Worn    bool `json:"worn,omitempty"`
}

var bookGear = []gear{
	{Name: "Knife", Kind: weapon, Pool: physical, Die: d4},
	{Name: "Sword", Kind: weapon, Pool: physical, Die: d8},
	{Name: "Spear", Kind: weapon, Pool: physical, Die: d10, Range: short, Unwieldy: true},
	{Name: "Longbow", Kind: weapon, Pool: physical, Die: d10, Range: short, Reload: 1},
	{Name: "Arquebus", Kind: weapon, Pool: physical, Die: d8, Range: short, Reload: 3, Piercing: true},
	{Name: "Light weapon", Kind: weapon, Pool: physical, Die: d6},
	{Name: "Heavy weapon", Kind: weapon, Pool: physical, Die: d10},
	{Name: "Boiled leather", Kind: armor, Pool: physical, Die: d4, Penalty: 1, Worn: true},
	{Name: "Mail", Kind: armor, Pool: physical, Die: d8, Penalty: 2, Worn: true},
	{Name: "Plate", Kind: armor, Pool: physical, Die: d10, Penalty: 3, Worn: true},
	{Name: "Natural armor", Kind: armor, Pool: physical, Die: d4, Penalty: 1, Natural: true, Worn: true},
	{Name: "Small shield", Kind: shield, Pool: physical, Parry: 2, Worn: true},
}

// bare is how anybody can attack without a weapon.
var bare = []gear{
	{Name: "Unarmed", Pool: physical, Die: d4},
	{Name: "Mental", Pool: mental, Die: d4},
	{Name: "Metaphysical", Pool: metaphysical, Die: d4},
}

func newGear(name string) gear { return gear{Name: name, Kind: other, Pool: physical, Worn: true} }

func (g gear) Title() string { return g.Name }

func (g gear) wearable() bool { return g.Kind == armor || g.Kind == shield }

// bodyArmor reports whether it is armor of the sort that only one can be worn of.
func (g gear) bodyArmor() bool { return g.Kind == armor && !g.Natural }

func (g gear) Summary() string {
	var parts []string
	add := func(applies bool, format string, args ...any) {
		if applies {
			parts = append(parts, fmt.Sprintf(format, args...))
		}
	}
	pool := ""
	if g.Pool != physical {
		pool = g.Pool.name() + " "
	}
	if g.Kind == weapon {
		add(true, "%s %sdamage, %s range", g.Die, pool, g.Range)
		add(g.Unwieldy, "1 damage at Close")
		add(g.Reload > 0, "%s to reload", rules.Count(g.Reload, "action"))
		add(g.Piercing, "ignores protection")
		add(g.Source != "", "%s", g.Source)
	}
	add(g.Kind == armor, "%s %sprotection", g.Die, pool)
	add(g.Kind == shield, "%+d to Physical defense", g.Parry)
	add(g.wearable() && g.Penalty > 0, "penalty %d", g.Penalty)
	add(g.Text != "", "%s", g.Text)
	return strings.Join(parts, ", ")
}

func gearRow(g *gear) rules.Row {
	// A die that is chosen for armor brings the usual penalty with it, which can then be changed.
	kind, size := g.Kind, g.Die
	usualPenalty := func() {
		if g.Kind == armor && (kind != armor || g.Die != size) {
			g.Penalty = int(g.Die)
		}
	}
	fields := []rules.Field{rules.Choice("kind", "Kind", &g.Kind,
		rules.Named("Weapon", ""), rules.Named("Armor", ""), rules.Named("Shield", ""), rules.Named("Other", ""),
	).After(func() {
		if g.Kind != kind {
			g.Die, g.Parry, g.Penalty = max(d4, g.Die), 2, 0
		}
	}).After(usualPenalty)}
	pool, penalty := attributeField("pool", "Damage type", &g.Pool), rules.Number("penalty", "Physical penalty", &g.Penalty, 0, 20)
	switch g.Kind {
	case weapon:
		fields = append(fields, dieField("die", "Damage", &g.Die, d4), spanField(&g.Range), pool, sourceField("Source", &g.Source),
			rules.Number("reload", "Actions to reload", &g.Reload, 0, 9),
			rules.Switch("unwieldy", "Only 1 damage at Close range", &g.Unwieldy),
			rules.Switch("piercing", "Ignores protection", &g.Piercing))
	case armor:
		fields = append(fields, dieField("die", "Protection", &g.Die, d4).After(usualPenalty), penalty, pool, rules.Switch("natural", "Natural, so other armor fits over it", &g.Natural))
	case shield:
		fields = append(fields, rules.Number("parry", "Defense bonus", &g.Parry, 0, 20), penalty)
	}
	return rules.Row{Name: g.Name, Note: g.Summary(), Fields: append(fields, rules.Text("text", "Note", &g.Text, longestText))}
}
