package modos

import (
	"fmt"
	"strings"

	"tablelight/rules"
)

// working is what the app does when a power takes hold.
type working string

const (
	narrated working = "story"
	protects working = "protect"
	heals    working = "heal"
	harms    working = "damage"
)

// power is one that a character knows, or the catalogue offers. Each is a locked skill of its own.
type power struct {
	Name       string    `json:"name"`
	Level      int       `json:"level"`
	Difficulty int       `json:"difficulty"` // added to the caster's contest
	Range      span      `json:"range,omitempty"`
	Self       bool      `json:"self,omitempty"`
	Kept       bool      `json:"kept,omitempty"` // it can be maintained
	Works      working   `json:"works"`
	Die        die       `json:"die,omitempty"`
	Pool       attribute `json:"pool"` // that the die concerns, and that defends
	Source     source    `json:"source,omitempty"`
	Text       string    `json:"text,omitempty"`
	Half       string    `json:"half,omitempty"` // what is left after one successful defense; empty is nothing
	Points     int       `json:"points,omitempty"`
}

func usualDifficulty(level int) int { return 8 - 4*level }

var bookPowers = func() []power {
	const eased = "+4 on later defenses against it"
	powers := []power{
		{Name: "Alter 1", Level: 1, Self: true, Kept: true, Text: "Look like something of about your size; a Mental contest may see through it"},
		{Name: "Alter 4", Level: 4, Range: short, Kept: true, Text: "Reshape a large object, or disguise several people", Half: eased},
		{Name: "Alter 5", Level: 5, Range: medium, Kept: true, Text: "Turn one substance into another", Half: eased},
		{Name: "Anti-fire 2", Level: 2, Kept: true, Works: protects, Die: d12, Source: "fire"},
		{Name: "Anti-ice 2", Level: 2, Kept: true, Works: protects, Die: d12, Source: "ice"},
		{Name: "Anti-lightning 2", Level: 2, Kept: true, Works: protects, Die: d12, Source: "lightning"},
		{Name: "Armor 1", Level: 1, Kept: true, Works: protects, Die: d8},
		{Name: "Awaken 2", Level: 2, Works: heals, Die: d10, Pool: mental},
		{Name: "Blind 3", Level: 3, Range: short, Kept: true, Text: "Hampers sight, as the Guide judges", Half: "half as much, as the Guide judges"},
	}
	for i := range powers {
		p := &powers[i]
		if p.Difficulty = usualDifficulty(p.Level); p.Pool == "" {
			p.Pool = physical
		}
		if p.Works == "" {
			p.Works = narrated
		}
	}
	return powers
}()

func newPower(name string) power {
	return power{Name: name, Level: 1, Difficulty: usualDifficulty(1), Works: narrated, Die: d8, Pool: physical}
}

func (p power) Title() string { return p.Name }

// does says what the power does to its target.
func (p power) does() string {
	var parts []string
	switch p.Works {
	case protects:
		parts = append(parts, fmt.Sprintf("%s %s protection", p.Die, p.Pool.name()))
		if p.Source != "" {
			parts[0] += " against " + string(p.Source)
		}
	case heals:
		parts = append(parts, fmt.Sprintf("Heals %s %s damage", p.Die, p.Pool.name()))
	case harms:
		parts = append(parts, strings.TrimSuffix(fmt.Sprintf("%s %s damage, %s", p.Die, p.Pool.name(), p.Source), ", "))
	}
	if p.Text != "" || parts == nil {
		parts = append(parts, p.Text)
	}
	return strings.Join(parts, ". ")
}

func (p power) Summary() string {
	reach := p.Range.String()
	if p.Self {
		reach = "self"
	}
	return strings.TrimSuffix(fmt.Sprintf("%s, %s. %s", rules.Count(p.Level, "action"), reach, p.does()), ". ")
}

func powerRow(p *power) rules.Row {
	level := p.Level
	fields := []rules.Field{
		rules.Number("level", "Level", &p.Level, 1, 9).After(func() {
			p.Difficulty += usualDifficulty(p.Level) - usualDifficulty(level)
		}),
		rules.Number("difficulty", "Casting bonus", &p.Difficulty, -99, 99),
		spanField(&p.Range),
		rules.Choice("effect", "Effect", &p.Works,
			rules.Named("Story", ""), rules.Named("Protect", ""), rules.Named("Heal", ""), rules.Named("Damage", ""),
		).After(func() { p.Die = max(d4, p.Die) }),
		attributeField("pool", "Attribute", &p.Pool),
	}
	if p.Works != narrated {
		fields = append(fields, dieField("die", "Die", &p.Die, d4), sourceField("Source", &p.Source))
	}
	return rules.Row{Name: p.Name, Note: p.Summary(), Fields: append(fields,
		rules.Switch("self", "Only on the caster", &p.Self),
		rules.Switch("maintained", "Can be kept up", &p.Kept),
		rules.Text("text", "What it does", &p.Text, longestText),
		rules.Text("half", "Half effect", &p.Half, longestText).Noted("nothing"),
	)}
}

func (s *sheet) powersField(t *table) rules.Field {
	catalogue := t.powers()
	learn := func(name string) (power, error) {
		p, err := rules.Maker(catalogue, newPower)(name)
		p.Points = 1
		return p, err
	}
	return rules.List("powers", "Powers", &s.Powers, learn, func(p *power) rules.Row {
		return withPoints(powerRow(p), &p.Points)
	}, rules.Catalogue(catalogue)...)
}

// effect is a power that has taken hold of a character.
type effect struct {
	Name       string    `json:"name"`
	Text       string    `json:"text,omitempty"`
	Brief      bool      `json:"brief,omitempty"` // it cannot be kept up, and ends with the round
	Caster     rules.ID  `json:"caster,omitempty"`
	Protection die       `json:"protection,omitempty"`
	Pool       attribute `json:"pool,omitempty"`
	Source     source    `json:"source,omitempty"`
}

func (s *sheet) effectsField() rules.Field {
	return rules.List("effects", "Effects", &s.Effects,
		func(name string) (effect, error) { return effect{Name: name}, nil },
		func(e *effect) rules.Row { return rules.Row{Name: e.Name, Note: e.Text} },
	).Noted("A power costs its caster an action each round. Remove it to let it end.")
}
