package modos

import (
	"fmt"
	"slices"

	"tablelight/rules"
)

var levelVerb = rules.Verb{
	Key: "level-up", Label: "Level up", Aside: rules.Always,
	Hint: "When the Guide awards a level: an attribute point, a skill point and a perk.",
	Why:  func(*rules.World, *rules.Character) error { return nil },
	New: func(w *rules.World, c *rules.Character) rules.Action {
		return &promotion{scene: scene{w, c}, attribute: later, skill: later, perk: later}
	},
}

const later = "later"

// promotion is a new level. What is left for later can be spent on the sheet.
type promotion struct {
	scene
	attribute   attribute
	skill, perk string
}

func (p *promotion) Params() []rules.Field {
	s, t, wait := p.sheet(), p.table(), []rules.Option{{Key: later, Label: "Later"}}
	var perks []rules.Option
	for _, offered := range t.perks() {
		if offered.repeatable() || s.ranks(offered.Name) == 0 {
			perks = append(perks, rules.Named(offered.Name, offered.Text))
		}
	}
	skills := slices.Concat(wait, rules.Catalogue(rules.Merged(t.skills(), s.Skills)), rules.Catalogue(rules.Merged(t.powers(), s.Powers)))
	return []rules.Field{
		rules.Choice("attribute", "Score", &p.attribute, append(attributeOptions(), wait...)...),
		rules.Choice("skill", "Skill", &p.skill, skills...).Of(p.actor),
		rules.Choice("perk", "Perk", &p.perk, append(wait, perks...)...).Of(p.actor),
	}
}

func (p *promotion) Check() error {
	if p.sheet().Level == highestLevel {
		return fmt.Errorf("level %d is the highest that a sheet holds", highestLevel)
	}
	return nil
}

func (p *promotion) Brief() rules.Brief {
	return rules.Brief{Title: fmt.Sprintf("%s reaches level %d", p.actor.Name, p.sheet().Level+1), Button: "Level up", Notes: []rules.Line{{
		Text: "Whatever is left for later can be spent on the sheet",
	}}}
}

func (p *promotion) Resolve(rules.Asker) rules.Outcome {
	return rules.Done(func(story *rules.Story) {
		s, t, params := p.sheet(), p.table(), p.Params()
		s.Level++
		s.requick()
		if p.attribute != later {
			*s.Scores.of(p.attribute) = min(highestScore, *s.Scores.of(p.attribute)+1)
			s.Knack = ""
		}
		if p.skill != later {
			s.train(t, p.skill)
		}
		if p.perk != later {
			s.take(t, *rules.Lookup(t.perks(), p.perk))
		}
		story.Confide(p.actor, rules.Good, "One more hero point a day")
		for i, gain := range []string{"+1 %s", "+1 %s", "The perk %s"} {
			if params[i].Value != later {
				story.Confide(p.actor, rules.Good, gain, params[i].Shown())
			}
		}
		if unspent := s.unspent(); unspent != "" && !s.Quick {
			story.Confide(p.actor, rules.Caution, "To spend: %s", unspent)
		}
	})
}
