package modos

import (
	"cmp"
	"slices"

	"tablelight/rules"
)

const (
	none       = "none"
	conceptKey = "concept" // a quick NPC's one skill
	magicKey   = "magic"   // the skills of all powers
)

var noneOption = rules.Option{Key: none, Label: "None"}

type skill struct {
	Name      string    `json:"name"`
	Attribute attribute `json:"attribute"`
	Points    int       `json:"points,omitempty"`
	Locked    bool      `json:"locked,omitempty"` // it needs a point before use
}

var bookSkills = []skill{
	{Name: "Armed", Attribute: physical},
	{Name: "Unarmed", Attribute: physical},
	{Name: "Parry", Attribute: physical},
	{Name: "Movement", Attribute: physical},
	{Name: "Farmer", Attribute: physical},
	{Name: "Detect", Attribute: mental},
	{Name: "Scientist", Attribute: mental},
	{Name: "Nature", Attribute: mental},
	{Name: "Concentration", Attribute: mental},
	{Name: "Persuade", Attribute: metaphysical},
	{Name: "Willpower", Attribute: metaphysical},
}

func newSkill(name string) skill { return skill{Name: name, Attribute: physical} }

func (k skill) Title() string { return k.Name }

func (k skill) Summary() string {
	text := k.Attribute.name()
	if k.Attribute.defense() == rules.Key(k.Name) {
		text += " defense"
	}
	if k.Locked {
		text += ", locked"
	}
	return text
}

func skillRow(k *skill) rules.Row {
	return rules.Row{Name: k.Name, Note: k.Summary(), Fields: []rules.Field{
		attributeField("attribute", "Attribute", &k.Attribute),
		rules.Switch("locked", "Locked: it needs a point before use", &k.Locked),
	}}
}

// withPoints puts a skill's points beside its name.
func withPoints(row rules.Row, points *int) rules.Row {
	row.Fields, row.Beside = slices.Insert(row.Fields, 0, rules.Number("", row.Name, points, 0, highestLevel)), 1
	return row
}

func (s *sheet) skillsField(t *table) rules.Field {
	catalogue := t.skills()
	learn := func(name string) (skill, error) {
		k, err := rules.Maker(catalogue, newSkill)(name)
		k.Points = 1
		return k, err
	}
	return rules.List("skills", "Skills", &s.Skills, learn, func(k *skill) rules.Row {
		row := withPoints(skillRow(k), &k.Points)
		row.Note += ", " + rules.Signed(s.bonus(k.Attribute)+k.Points) + " in all"
		return row
	}, rules.Catalogue(catalogue)...)
}

// conceptSkill reports whether the concept counts as a skill.
func (s *sheet) conceptSkill() bool { return s.Quick && s.Concept != "" }

// skill returns the character's standing in the skill with a key, held or not.
// With none it has no name.
func (s *sheet) skill(t *table, key string) skill {
	if key == conceptKey && s.conceptSkill() {
		return skill{Name: "Concept", Attribute: cmp.Or(s.Knack, physical), Points: s.Level}
	}
	if k := cmp.Or(rules.Lookup(s.Skills, key), rules.Lookup(t.skills(), key)); k != nil {
		return *k
	}
	return skill{Attribute: physical}
}

// fitting is the first of some skills that the character has points in, or else the concept, or else none.
func (s *sheet) fitting(keys ...string) string {
	for _, key := range keys {
		if k := rules.Lookup(s.Skills, key); k != nil && k.Points > 0 {
			return key
		}
	}
	if s.conceptSkill() {
		return conceptKey
	}
	return none
}

// skillField binds the skill that somebody brings to a contest. It offers those
// that they hold, and the locked ones that they lack.
func (s scene) skillField(key, label string, at *string, shown string) rules.Field {
	options := []rules.Option{noneOption}
	if s.sheet().conceptSkill() {
		options = append(options, rules.Option{Key: conceptKey, Label: "Concept " + rules.Signed(s.sheet().Level), Note: s.sheet().Concept})
	}
	var others []rules.Option
	for _, k := range rules.Merged(s.table().skills(), s.sheet().Skills) {
		o := rules.Option{Key: rules.Key(k.Name), Label: k.Name + " " + rules.Signed(k.Points), Note: k.Summary(), Why: rules.Reason(s.checkSkill(k))}
		if k.Points > 0 || k.Locked || o.Key == shown {
			options = append(options, o)
		} else {
			others = append(others, o)
		}
	}
	return rules.Choice(key, label, at, options...).Or(at, others).Showing(shown).Of(s.actor)
}

func (s scene) checkSkill(k skill) error {
	if k.Locked && k.Points == 0 {
		return rules.Refuse("%s is locked, and %s has no point in it", k.Name, s.actor.Name)
	}
	return nil
}
