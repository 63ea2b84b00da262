package modos

import (
	"cmp"

	"tablelight/rules"
)

var fleeVerb = rules.Verb{
	Key: "flee", Label: "Flee",
	Hint:  "One action and a Physical contest. A Pro leaves the fight for Long range.",
	Aside: func(w *rules.World, c *rules.Character) bool { return !w.Fights(c) || inConflict(w, c) },
	Why: func(w *rules.World, c *rules.Character) error {
		if err := canAct(w, c); err != nil {
			return err
		}
		if l := (scene{w, c}).ledger(); l == nil {
			return rules.Refuse("%s is in no fight", c.Name)
		} else if sheetOf(c).Posture == offensive && !l.NoCover && l.Conflict == nil {
			return rules.Refuse("not from the offensive posture")
		}
		return nil
	},
	New: func(w *rules.World, c *rules.Character) rules.Action { return &flight{scene: scene{w, c}} },
}

// flight is fleeing, against the Guide's difficulty or an opponent who reacts.
type flight struct {
	scene
	terms
	opponent *rules.Character
}

func (f *flight) Params() []rules.Field {
	return append([]rules.Field{
		rules.Anybody("opponent", "Against", "The Guide", &f.opponent, f.w, f.opponents()), f.difficultyField(),
	}, f.withTerms(f.actor, f.opponent, nil)...)
}

func (f *flight) Check() error {
	var theirs error
	if f.opponent != nil {
		theirs = cmp.Or(rules.CheckTarget(f.actor, f.opponent), f.as(f.opponent).canReact(movement))
	}
	return cmp.Or(theirs, f.afford(1, movement), f.checkTerms(f.actor, f.opponent))
}

func (f *flight) Brief() rules.Brief {
	return rules.Brief{Title: f.title("flees"), Goal: "to get away", Notes: f.price(1, movement)}
}

func (f *flight) Resolve(a rules.Asker) rules.Outcome {
	k := &contest{own: f.own(f.scene, physical, f.nimble()), rivals: []contender{f.guide()}}
	if f.opponent != nil {
		k.rivals[0] = f.rival(f.as(f.opponent), physical, f.as(f.opponent).nimble())
	}
	v := k.resolve(a)
	return k.outcome(v, func(story *rules.Story) {
		if f.spend(1, movement); f.opponent != nil {
			f.as(f.opponent).spend(1, movement)
		}
		if v.result != rules.Success {
			story.Say(f.actor, rules.Plain, "%s does not get away", f.actor.Name)
			return
		}
		f.sheet().Posture = faraway
		f.w.Leave(referee{}, f.actor.ID)
		story.Say(f.actor, rules.Good, "%s gets away, and leaves the fight", f.actor.Name)
	})
}
