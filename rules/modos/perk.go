package modos

import (
	"fmt"
	"slices"
	"strings"

	"tablelight/rules"
)

// perk is one that a character holds, or the catalogue offers.
type perk struct {
	Name string `json:"name"`
	Text string `json:"text,omitempty"`
	// For has an entry for each time that the perk was taken: the key of what it applies to, if anything.
	For []string `json:"for,omitempty"`
}

// The perks that take effect.
const (
	armorTraining  = "Armor Training"
	attributePoint = "Attribute Point"
	backstabber    = "Backstabber"
	bonusAction    = "Bonus Action"
	diehard        = "Diehard"
	mana           = "Mana"
	martialArtist  = "Martial Artist"
	mysticWard     = "Mystic Ward"
	skillPoint     = "Skill Point"
	specialize     = "Specialize"
	tough          = "Tough"
	weaponTraining = "Weapon Training"
)

var bookPerks = []perk{
	{Name: armorTraining, Text: "One armor's die goes up a step"},
	{Name: attributePoint, Text: "+1 to one score"},
	{Name: backstabber, Text: "+2 damage with a d4 or d6 Close weapon when the target does not defend"},
	{Name: bonusAction, Text: "Extra actions for one skill: 1 a round at a score of 15, 2 at 19"},
	{Name: diehard, Text: "A hero point can go on a protection roll"},
	{Name: mana, Text: "+4 to the Metaphysical pool"},
	{Name: martialArtist, Text: "Unarmed damage is a d6"},
	{Name: mysticWard, Text: "d4 Metaphysical protection"},
	{Name: skillPoint, Text: "One more skill point"},
	{Name: specialize, Text: "One skill's progress die goes up a step"},
	{Name: tough, Text: "+4 to the Physical pool"},
	{Name: weaponTraining, Text: "One weapon's die goes up a step"},
}

func newPerk(name string) perk { return perk{Name: name} }

func (p perk) Title() string { return p.Name }

func (p perk) Summary() string { return p.Text }

func (p perk) repeatable() bool {
	return !slices.Contains([]string{backstabber, diehard, martialArtist, mysticWard}, p.Name)
}

func perkRow(p *perk) rules.Row {
	return rules.Row{Name: p.Name, Note: p.Text, Fields: []rules.Field{rules.Text("text", "What it does", &p.Text, longestText)}}
}

// subjects returns what each taking of a perk applies to.
func (s *sheet) subjects(name string) []string {
	for _, p := range s.Perks {
		if p.Name == name {
			return p.For
		}
	}
	return nil
}

func (s *sheet) ranks(name string) int { return len(s.subjects(name)) }

func (s *sheet) trained(name, subject string) bool {
	return s.ranks(name) > 0 && slices.Contains(s.subjects(name), rules.Key(subject))
}

// candidates is what a perk could apply to, the likeliest first. Of all that it
// can, the first few are those that the character has.
func (s *sheet) candidates(t *table, name string) (options []rules.Option, has int) {
	ofKind := func(kind gearKind) ([]rules.Option, int) {
		own := s.carried(kind)
		rest := rules.Lacking(kind.among(t.gear()), own)
		return rules.Catalogue(append(own, rest...)), len(own)
	}
	switch name {
	case attributePoint:
		return attributeOptions(), len(attributes)
	case armorTraining:
		return ofKind(armor)
	case weaponTraining:
		return ofKind(weapon)
	case bonusAction, specialize:
		rest := rules.Lacking(t.skills(), s.Skills)
		if options = rules.Catalogue(slices.Concat(s.Skills, rest)); name == bonusAction {
			options = append(options, rules.Option{Key: magicKey, Label: "Magic", Note: "Every power"})
		}
		return options, len(options)
	}
	return nil, 0
}

// settlePerks gives each perk that has none yet something of the character's to apply to.
func (s *sheet) settlePerks(t *table) {
	for i := range s.Perks {
		p := &s.Perks[i]
		if len(p.For) == 0 {
			p.For = []string{""}
		}
		for rank := range p.For {
			options, has := s.candidates(t, p.Name)
			free := slices.IndexFunc(options[:has], func(o rules.Option) bool { return !slices.Contains(p.For, o.Key) })
			if p.Name == attributePoint {
				free = 0
			}
			if p.For[rank] == "" && free >= 0 {
				p.For[rank] = options[free].Key
			}
		}
	}
}

// take gives the character a perk, or that perk once more.
func (s *sheet) take(t *table, p perk) {
	if held := rules.Lookup(s.Perks, p.Name); held != nil {
		held.For = append(held.For, "")
	} else {
		s.Perks = append(s.Perks, p)
	}
	s.settlePerks(t)
}

func (s *sheet) perksField(t *table) rules.Field {
	catalogue, settle := t.perks(), func() { s.settlePerks(t) }
	return rules.List("perks", "Perks", &s.Perks, rules.Maker(catalogue, newPerk), func(p *perk) rules.Row {
		row := perkRow(p)
		if rules.Lookup(bookPerks, p.Name) != nil {
			row.Fields = nil
		}
		if ranks := len(p.For); p.repeatable() {
			row.Beside = 1
			row.Fields = slices.Insert(row.Fields, 0, rules.Number("times", "Times taken", &ranks, 1, highestLevel).After(func() {
				p.For = append(p.For, make([]string, ranks)...)[:ranks]
			}).After(settle))
		}
		options, _ := s.candidates(t, p.Name)
		var chosen []string
		for rank := 0; options != nil && rank < len(p.For); rank++ {
			key := strings.TrimSuffix(fmt.Sprintf("for-%d", rank+1), "-1")
			field := rules.Choice(key, "For", &p.For[rank], options...)
			if chosen = append(chosen, field.Shown()); p.For[rank] == "" {
				chosen[rank], row.Tone = "not chosen yet", rules.Caution
			}
			row.Fields = append(row.Fields, field)
		}
		if chosen != nil {
			row.Note += ": " + strings.Join(chosen, ", ")
		}
		if p.Name == bonusAction && !slices.ContainsFunc(attributes, func(a attribute) bool { return s.bonusActions(t, a) > 0 }) {
			row.Note, row.Tone = row.Note+". That score is too low for any now", rules.Caution
		}
		return row
	}, rules.Catalogue(catalogue)...).After(settle)
}

func (s *sheet) checkPerks() error {
	for _, p := range s.Perks {
		for i, subject := range p.For {
			if subject != "" && p.Name != attributePoint && slices.Contains(p.For[:i], subject) {
				return rules.Refuse("%s is for something different each time", p.Name)
			}
		}
	}
	return nil
}

// bonusActions is how many extra actions a round an attribute gives, if any skill of it has the perk.
func (s *sheet) bonusActions(t *table, a attribute) int {
	for _, key := range s.subjects(bonusAction) {
		if from, ok := s.bonusFrom(t, key); ok && from == a {
			return max(0, (s.score(a)-11)/4)
		}
	}
	return 0
}

// bonusFrom returns the attribute whose extra actions a skill can use.
func (s *sheet) bonusFrom(t *table, key string) (attribute, bool) {
	switch {
	case key == "" || !s.trained(bonusAction, key):
		return "", false
	case key == magicKey:
		return t.Magic, true
	}
	return s.skill(t, key).Attribute, true
}
