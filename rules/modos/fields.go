package modos

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tablelight/rules"
)

func (s *sheet) Fields(rt rules.Table) []rules.Field {
	t := rt.(*table)
	var pools, scores []rules.Field
	for _, a := range attributes {
		pools = append(pools, s.poolField(a))
		scores = append(scores, s.scoreField(a).Noted(s.scoreNote(a)),
			rules.Derived(string(a)+"-score", a.name()+" score", strconv.Itoa(s.score(a))),
			rules.Derived(string(a)+"-bonus", a.name()+" bonus", strconv.Itoa(s.bonus(a))),
			rules.Derived(string(a)+"-pool", a.name()+" pool", strconv.Itoa(s.capacity(a))))
	}
	effects := s.effectsField()
	if len(s.Effects) == 0 {
		effects.Kind = rules.TypedKind
	}
	story := append(s.storyFields(), s.levelField())
	if s.Quick {
		story = append(story, rules.Switch("quick", "The concept counts as a skill", &s.Quick))
	} else if unspent := s.unspent(); unspent != "" {
		story = append(story, rules.Derived("unspent", "To spend", unspent).As(rules.TextKind))
	}
	return slices.Concat(pools, []rules.Field{s.heroField()},
		rules.Under("Combat", s.weaponField(t), s.armorField(t), postureField("posture", "Posture", &s.Posture, postures...), effects),
		rules.Under("Skills", s.skillsField(t)), rules.Under("Perks", s.perksField(t)),
		rules.Under("Gear", s.gearField(t)), rules.Under("Powers", s.powersField(t)),
		rules.Under("Scores", append(scores, s.knackField().As(rules.TypedKind))...), rules.Under("Character", story...))
}

func (s *sheet) poolField(a attribute) rules.Field {
	f := rules.Number(string(a)+"-damage", a.name()+" damage", s.Damage.of(a), 0, mostDamage).As(rules.PoolKind).
		Noted(fmt.Sprintf("damage %d of %d", *s.Damage.of(a), s.capacity(a)))
	f.Gauge, f.Spent = rules.Gauge{Title: a.name(), Headline: rules.Signed(s.bonus(a)), Left: s.left(a)}, s.room(a) < 0
	return f
}

// scoreField binds a score. Setting one by hand ends a quick NPC's automatic scores.
func (s *sheet) scoreField(a attribute) rules.Field {
	return rules.Number(string(a), a.name(), s.Scores.of(a), 1, highestScore).As(rules.TileKind).
		After(func() { s.Knack = "" })
}

func (s *sheet) scoreNote(a attribute) string {
	if s.score(a) != *s.Scores.of(a) {
		return fmt.Sprintf("counts as %d: %s", s.score(a), rules.Signed(s.bonus(a)))
	}
	return "bonus " + rules.Signed(s.bonus(a))
}

func (s *sheet) heroField() rules.Field {
	left := s.heroPoints()
	f := rules.Number("hero-points", "Hero points", &left, 0, s.Level).As(rules.PipsKind).
		After(func() { s.HeroSpent = s.Level - left })
	f.Pips, f.Tone = s.Level, rules.Good
	return f
}

// requick works a quick NPC's scores out again, once it has a concept.
func (s *sheet) requick() {
	if s.Knack != "" && s.Concept != "" {
		s.Scores = average
		*s.Scores.of(s.Knack) += s.Level
	}
}

func (s *sheet) levelField() rules.Field {
	return rules.Number("level", "Level", &s.Level, 1, highestLevel).After(s.requick)
}

func (s *sheet) knackField() rules.Field {
	return attributeField("best", "Best at", &s.Knack).After(s.requick)
}

func (s *sheet) conceptField() rules.Field {
	return rules.Text("concept", "Concept", &s.Concept, longestText).Noted("e.g. exiled hoplite").After(s.requick)
}

func (s *sheet) storyFields() []rules.Field {
	return []rules.Field{
		s.conceptField(),
		rules.Text("goal", "Goal", &s.Goal, longestText).Noted("what they strive for"),
		rules.Text("flaw", "Flaw", &s.Flaw, longestText).Noted("what gets in their way"),
		rules.Text("heroics", "Heroics", &s.Heroics, longestText).Noted("what their hero points look like"),
	}
}

// unspent lists what levels have given and the character has not used, and warns of scores that are too high.
func (s *sheet) unspent() string {
	var parts []string
	for _, b := range []rules.Budget{s.scoreBudget(), s.skillBudget(), s.perkBudget()} {
		if b.Left > 0 {
			parts = append(parts, rules.Count(b.Left, b.Noun))
		} else if b.Left < 0 {
			parts = append(parts, rules.Count(-b.Left, b.Noun)+" too many")
		}
	}
	return strings.Join(parts, ", ")
}
