package empdyn

import (
	"cmp"

	"tablelight/rules"
)

var opposeVerb = rules.Verb{
	Key: "oppose", Label: "Oppose", Why: canAct,
	Hint: "Any other test against somebody, such as a bluff or a duel of hackers. If it is dangerous, the loser takes the gap.",
	New: func(w *rules.World, c *rules.Character) rules.Action {
		return &struggle{opposition: opposition{scene: scene{w, c}}}
	},
}

// struggle is an opposed test that is no attack.
type struggle struct {
	opposition
	dangerous bool
}

// clash has the target answer like with like, or else with the scene's attribute.
func (s *struggle) clash() (c clash) {
	with, theirs := cmp.Or(s.with, s.stake()), sheetOf(s.target)
	against := s.as(s.target).stake()
	if theirs.attribute(with) != nil || valueIn(theirs.Skills, with) > 0 {
		against = with
	}
	if c.own, c.their = s.sides(with, cmp.Or(s.against, against)); s.dangerous {
		c.toThem, c.toSelf = s.injuries()
	}
	return c
}

func (s *struggle) Params() []rules.Field {
	params := []rules.Field{rules.Somebody("target", "Opponent", &s.target, s.w)}
	if s.target == nil {
		return params
	}
	c := s.clash()
	params = append(params, c.own.field("with", "With", &s.with, true), c.their.field("against", "Against", &s.against, true),
		rules.Switch("dangerous", "Dangerous", &s.dangerous).Noted("the loser takes the gap"))
	if s.dangerous {
		params = append(params, s.as(s.target).harmsField(&s.harms))
	}
	return append(params, rules.Under(more, modifierField("modifier", "Modifier", &s.modifier), modifierField("their-modifier", "Theirs", &s.theirModifier))...)
}

func (s *struggle) Check() error {
	if err := rules.CheckTarget(s.actor, s.target); err != nil {
		return err
	}
	c := s.clash()
	return cmp.Or(s.w.CheckActive(s.target), c.own.check(), c.their.check())
}

func (s *struggle) Brief() rules.Brief {
	if s.target == nil {
		return rules.Brief{Title: s.actor.Name + " opposes"}
	}
	return rules.Brief{Title: s.actor.Name + " opposes " + s.target.Name, Goal: "to win", Axis: s.clash().axis()}
}

func (s *struggle) Resolve(a rules.Asker) rules.Outcome { return s.resolve(a, s.clash) }
