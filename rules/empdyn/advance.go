package empdyn

import (
	"cmp"

	"tablelight/rules"
)

var advanceVerb = rules.Verb{
	Key: "advance", Label: "Advance", Aside: (*rules.World).Fights, Why: checkLives,
	Hint: "The referee awards a bonus to an attribute or a skill.",
	New:  func(w *rules.World, c *rules.Character) rules.Action { return &award{scene: scene{w, c}, by: 1} },
}

type award struct {
	scene
	in string // empty until chosen
	by int
}

func (a *award) raised() effort { return a.effort(cmp.Or(a.in, a.stake())) }

func (a *award) Params() []rules.Field {
	in := a.raised().field("in", "In", &a.in, true)
	for i := range in.Options { // training is how a technical skill is unlocked
		in.Options[i].Why = ""
	}
	return []rules.Field{in, rules.Number("by", "By", &a.by, 1, highest)}
}

func (*award) Check() error { return nil }

func (a *award) Brief() rules.Brief {
	return rules.Brief{Title: a.actor.Name + " advances", Button: rules.Signed(a.by) + " " + a.raised().name}
}

func (a *award) Resolve(rules.Asker) rules.Outcome {
	return rules.Done(func(story *rules.Story) {
		e, s := a.raised(), a.sheet()
		if e.isSkill() {
			k := rules.Hold(&s.Skills, []rating{{Name: e.name}}, e.name)
			k.Value = min(highest, k.Value+a.by)
		} else {
			s.attribute(e.name).Own = min(highest, s.attribute(e.name).Own+a.by)
		}
		story.Confide(a.actor, rules.Good, "%s gains %+d %s", a.actor.Name, a.by, e.name)
	})
}
