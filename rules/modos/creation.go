package modos

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"tablelight/rules"
)

func (s *sheet) Creation(rt rules.Table, npc bool) []rules.Step {
	t := rt.(*table)
	if npc {
		return []rules.Step{{
			Title: "Concept", Text: "A level and a concept are enough. The concept counts as a skill, and the level is added to one score of 10.",
			Fields: []rules.Field{s.conceptField().Noted("e.g. river bandit"), s.levelField(), s.knackField(), s.gearField(t)},
			Help:   "Without a weapon it deals d4. Everything can be changed on its sheet later.",
		}}
	}
	return []rules.Step{
		{
			Title: "Concept", Text: "Who is this, what do they want, and what gets in their way?",
			Fields: append(s.storyFields(), s.levelField().Noted("Each gives an attribute point, a skill point and a perk.")),
			Help:   "The campaign's theme: " + cmp.Or(t.Theme, "the Guide can write one under Rules, in House rules."),
		},
		s.attributesStep(),
		{
			Title: "Gear", Text: "Take what the Guide allows. Armor lowers the Physical score while it is worn.",
			Fields: []rules.Field{s.gearField(t)}, Help: "Without a weapon you deal d4. Without armor you have no protection.",
		},
		{
			Title: "Perks", Text: "Take one perk for each level. Many can be taken more than once.",
			Fields: []rules.Field{s.perksField(t)}, Budget: new(s.perkBudget()),
		},
		{
			Title: "Skills", Text: "No skill holds more points than your level. Each power is a skill of its own.",
			Fields: []rules.Field{s.skillsField(t), s.powersField(t)}, Budget: new(s.skillBudget()),
			Help: "Armed and Unarmed add to attacks. Parry, Concentration and Willpower add to defenses.",
		},
	}
}

func (s *sheet) attributesStep() rules.Step {
	const assigned, rolled = "assigned", "rolled"
	step := rules.Step{
		Title: "Attributes", Budget: new(s.scoreBudget()),
		Text: "Scores start at 10. Lower one to raise another, as in 12, 10 and 8, and add a point for each level.",
		Help: "Physical is the body. Mental is senses, thought and knowledge. Metaphysical is spirit and bonds with others. A score is also the damage that you can take.",
	}
	method := assigned
	if s.Rolled != (triple{}) {
		method = rolled
	}
	before := method
	step.Fields = []rules.Field{rules.Choice("method", "Scores are", &method, rules.Named("Assigned", ""), rules.Named("Rolled", "")).After(func() {
		if method != before {
			if s.Scores, s.Rolled = average, (triple{}); method == rolled {
				s.Rolled = average
			}
		}
	})}
	for _, a := range attributes {
		field := s.scoreField(a).Noted(s.scoreNote(a))
		field.Min = *s.Rolled.of(a)
		step.Fields = append(step.Fields, field.Then(func() error {
			if *s.Scores.of(a) < *s.Rolled.of(a) {
				return rules.Refuse("%s was rolled as %d, and cannot be lower", a.name(), *s.Rolled.of(a))
			}
			return nil
		}))
	}
	if method == assigned {
		return step
	}

	step.Text, step.Help = "Roll 3d6 for each score, or enter what your own dice show. Then add a point for each level.", ""
	step.RollLabel, step.Roll = "Roll 3d6 for each", func(r *rand.Rand) {
		for i := range s.Rolled {
			s.Rolled[i] = 3 + r.IntN(6) + r.IntN(6) + r.IntN(6)
		}
		s.Scores = s.Rolled
	}
	for _, a := range attributes {
		step.Fields = append(step.Fields, rules.Number(string(a)+"-roll", a.name()+" roll", s.Rolled.of(a), 3, 18).
			After(func() { *s.Scores.of(a) = *s.Rolled.of(a) }))
	}
	return step
}

// calling is a concept with what suits it, for random characters.
type calling struct {
	concept string
	strong  attribute
	gear    []string
	skills  []string // or powers
	perks   []string
}

var callings = []calling{
	{"disgraced guard", physical, []string{"Sword", "Mail", "Small shield"}, []string{"Armed", "Parry"}, []string{tough, armorTraining, diehard}},
	{"border hunter", physical, []string{"Longbow", "Knife", "Boiled leather"}, []string{"Armed", "Nature", "Detect"}, []string{weaponTraining, attributePoint}},
	{"harbour thief", mental, []string{"Light weapon"}, []string{"Movement", "Armed", "Detect"}, []string{backstabber, weaponTraining, attributePoint}},
	{"wandering wrestler", physical, nil, []string{"Unarmed", "Parry", "Movement"}, []string{martialArtist, tough}},
	{"temple warder", metaphysical, []string{"Spear"}, []string{"Armor 1", "Awaken 2", "Willpower"}, []string{mana, mysticWard}},
	{"hedge witch", metaphysical, []string{"Knife"}, []string{"Alter 1", "Blind 3", "Nature"}, []string{mana, attributePoint}},
	{"retired orator", mental, []string{"Knife"}, []string{"Persuade", "Concentration", "Scientist"}, []string{specialize, attributePoint}},
}

func (s *sheet) Randomize(rt rules.Table, r *rand.Rand) string {
	t, c := rt.(*table), rules.OneOf(r, callings...)
	*s = sheet{
		Level: s.Level, Posture: offensive, Scores: average, Concept: c.concept,
		Goal: rules.OneOf(r, "Pay off an old debt", "Find a lost sister", "Clear the family's name", "See the edge of the world", "Earn a place at court"),
		Flaw: rules.OneOf(r, "Cannot refuse a wager", "Trusts strangers", "Never retreats", "Talks when silence is wiser", "Afraid of deep water"),
	}
	*s.Scores.of(c.strong) += 2 + s.Level
	s.Scores[(c.strong.index()+1+r.IntN(2))%len(attributes)] -= 2
	for _, name := range c.gear {
		s.Gear = append(s.Gear, *rules.Lookup(t.gear(), name))
	}
	for s.skillBudget().Left > 0 {
		s.train(t, rules.OneOf(r, c.skills...))
	}
	for s.perkBudget().Left > 0 {
		name := rules.OneOf(r, c.perks...)
		if s.ranks(name) > 0 && !slices.Contains([]string{tough, mana}, name) {
			name = attributePoint
		}
		s.take(t, *rules.Lookup(t.perks(), name))
	}
	return rules.OneOf(r, "Al", "Bri", "Cal", "Dor", "Eur", "Hel", "Kas", "Lys", "Mel", "Nik", "Phae", "The", "Xan") +
		rules.OneOf(r, "andra", "archos", "eas", "ene", "ias", "ion", "ippe", "is", "on", "os")
}

// train adds a point to a skill or a power, held or from the lists.
func (s *sheet) train(t *table, name string) {
	if k := rules.Hold(&s.Skills, t.skills(), name); k != nil {
		k.Points++
	} else {
		rules.Hold(&s.Powers, t.powers(), name).Points++
	}
}
