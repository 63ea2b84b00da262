package glyos

import (
	"cmp"
	"fmt"

	"tablelight/rules"
)

var assistVerb = rules.Verb{
	Key: "assist", Label: "Assist", Why: needs(wholeTurn),
	Hint: "Spend the whole turn recovering with somebody nearby. Success clears one of you; failure gives both a token.",
	New:  func(w *rules.World, c *rules.Character) rules.Action { return &assist{scene: scene{w, c}} },
}

const (
	forTarget = "target"
	forSelf   = "self"
)

// assist is two characters recovering together, on the actor's turn.
type assist struct {
	scene
	target *rules.Character
	choice string // empty until chosen
}

func (s *assist) Params() []rules.Field {
	params := []rules.Field{rules.Somebody("target", "Partner", &s.target, s.w)}
	if s.target == nil {
		return params
	}
	field := rules.Choice("beneficiary", "For", &s.choice,
		rules.Option{Key: forTarget, Label: s.target.Name}, rules.Option{Key: forSelf, Label: s.actor.Name})
	field.Value, field.About = forTarget, s.target.ID
	if s.beneficiary() == s.actor {
		field.Value = forSelf
	}
	return append(params, field)
}

// beneficiary is the one chosen, or else the target unless only the actor holds tokens.
func (s *assist) beneficiary() *rules.Character {
	if s.choice == forSelf || s.choice == "" && sheetOf(s.target).Tokens == 0 && sheetOf(s.actor).Tokens > 0 {
		return s.actor
	}
	return s.target
}

func (s *assist) need() int {
	const leastOfTwoDice = 2
	if s.table().AssistAgainst == both {
		return max(leastOfTwoDice, sheetOf(s.actor).Tokens+sheetOf(s.target).Tokens)
	}
	return max(leastOfTwoDice, sheetOf(s.beneficiary()).Tokens)
}

func (s *assist) Check() error {
	if err := rules.CheckTarget(s.actor, s.target); err != nil {
		return err
	}
	limit := float64(s.table().AssistRange)
	if apart, ok := s.actor.Distance(s.target); ok && apart > limit {
		return rules.Refuse("%s is %s away, and assisting reaches %s", s.target.Name, inches.Format(apart), inches.Format(limit))
	}
	return cmp.Or(s.w.CheckActive(s.target), checkHoldsTokens(s.beneficiary()))
}

func (s *assist) Brief() rules.Brief {
	brief := rules.Brief{Title: s.actor.Name + " assists", Goal: "to recover", Axis: "Change in tokens"}
	if s.target == nil {
		return brief
	}
	brief.Title += " " + s.target.Name
	if s.beneficiary() == s.actor {
		brief.Title = s.actor.Name + " recovers with " + s.target.Name
	}
	brief.Notes = []rules.Line{{Tone: rules.Caution, Text: fmt.Sprintf(
		"Two dice that add up to %d or more clear all of %s's tokens; less gives each of them 1. Both must agree",
		s.need(), s.beneficiary().Name)}}
	return brief
}

func (s *assist) Resolve(a rules.Asker) rules.Outcome {
	total := rules.Stage(a, func(a rules.Asker) (rules.Score, bool) {
		first := a.Roll(rules.Roll{Key: "helper", Who: s.actor, Dice: d6})
		return first.Add(a.Roll(rules.Roll{Key: "partner", Who: s.target, Dice: d6, Join: rules.Plus, Need: s.need()})), true
	})
	outcome := s.setback(total, s.actor, s.target)
	if c := s.beneficiary(); total.Int() >= s.need() {
		outcome = s.relief(total, c, sheetOf(c).Tokens)
	}
	apply := outcome.Apply
	outcome.Apply = func(story *rules.Story) {
		story.Say(s.actor, rules.Plain, "Together they roll %s", total)
		apply(story)
	}
	return outcome
}
