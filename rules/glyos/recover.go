package glyos

import (
	"cmp"
	"fmt"

	"tablelight/rules"
)

const recovered = 2 // tokens that a recovery removes

var recoverVerb = rules.Verb{
	Key: "recover", Label: "Recover",
	Hint: "Spend the whole turn and roll your tokens or more to lose two of them. Failing adds one.",
	Why: func(w *rules.World, c *rules.Character) error {
		return cmp.Or(needs(wholeTurn)(w, c), checkHoldsTokens(c))
	},
	New: func(w *rules.World, c *rules.Character) rules.Action { return recovery{scene{w, c}} },
}

func checkHoldsTokens(c *rules.Character) error {
	if sheetOf(c).Tokens == 0 {
		return rules.Refuse("%s holds no tokens", c.Name)
	}
	return nil
}

// recovery is recovering alone.
type recovery struct{ scene }

func (recovery) Params() []rules.Field { return nil }

func (recovery) Check() error { return nil }

func (r recovery) Brief() rules.Brief {
	held := sheetOf(r.actor).Tokens
	note := rules.Line{Tone: rules.Caution, Text: fmt.Sprintf("%d or more removes %s; less adds 1", max(1, held), rules.Count(min(held, recovered), "token"))}
	if held > d6.Sides {
		note = rules.Line{Tone: rules.Harm, Text: fmt.Sprintf("One die cannot reach %d, so this will fail. Use Assist instead: it rolls two dice", held)}
	}
	return rules.Brief{Title: r.actor.Name + " recovers", Notes: []rules.Line{note}, Goal: "to recover", Axis: "Change in tokens"}
}

func (r recovery) Resolve(a rules.Asker) rules.Outcome {
	held := sheetOf(r.actor).Tokens
	total := a.Roll(rules.Roll{Key: "recover", Who: r.actor, Dice: d6, Need: held})
	if total.Int() >= held {
		return r.relief(total, r.actor, min(held, recovered))
	}
	return r.setback(total, r.actor)
}

// relief is the outcome of a recovery that removes n of a character's tokens.
func (s scene) relief(total rules.Score, c *rules.Character, n int) rules.Outcome {
	return rules.Outcome{
		Result: rules.Success, Total: total, Bar: rules.Bar{Order: 1, Label: fmt.Sprintf("-%d", n), Tone: rules.Good},
		Apply: func(story *rules.Story) {
			s.spend(wholeTurn)
			sheetOf(c).Tokens -= n
			story.Say(c, rules.Good, "%s loses %s", c.Name, rules.Count(n, "token"))
			story.Float(c, rules.Good, "-"+rules.Count(n, "token"))
		},
	}
}

// setback is the outcome of a failed recovery: a token for everyone who tried.
func (s scene) setback(total rules.Score, takers ...*rules.Character) rules.Outcome {
	return rules.Outcome{
		Result: rules.Failure, Total: total, Bar: rules.Bar{Label: "+1", Tone: rules.Harm},
		Events: deaths(1, rules.Harm, takers...),
		Apply: func(story *rules.Story) {
			s.spend(wholeTurn)
			story.Say(s.actor, rules.Plain, "The recovery fails")
			for _, c := range takers {
				giveTokens(c, 1, "takes", story)
			}
		},
	}
}
