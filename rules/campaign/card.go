package campaign

import (
	"errors"
	"slices"

	"tablelight/rules"
	"tablelight/rules/dice"
)

// Card is an action before its dice are rolled, or between rolls.
type Card struct {
	rules.Brief
	Call     rules.Call
	Paused   ID   // 0 for an action that has not begun
	Involved []ID // the actor, then whoever the parameters name
	Params   []rules.Field

	// Problem is nil, a rules.Refusal, or why the action cannot be taken yet.
	// In the last case the rest is empty.
	Problem error
	Odds    *rules.Odds   // nil if it is left to no chance, or would give a secret away
	Throws  []rules.Throw // what has been rolled so far
	// Next come dice, a decision, or neither.
	Rolls    []Wanted
	Decision *Decision
}

// Wanted is a roll that an action needs next.
type Wanted struct {
	Name string
	Side rules.Side
	Dice dice.Pool
}

// Decision is a question that an action waits on.
type Decision struct {
	Prompt  string
	Options []rules.Option
}

// Card lays out an action that a call would begin.
func (v *View) Card(call rules.Call) (Card, error) { return v.card(Paused{Call: call}) }

// PausedCard lays out the newest action that waits on this scene, if there is one.
func (v *View) PausedCard() (Card, bool) {
	for _, id := range slices.Backward(v.state.paused.ids()) {
		if p := v.state.paused.rows[id]; p.Scene == v.Scene.ID {
			if card, err := v.card(p); err == nil {
				return card, true
			}
		}
	}
	return Card{}, false
}

func (v *View) card(p Paused) (Card, error) {
	reads := func(id ID) bool { return id == 0 || v.state.reads(v.Audience, v.Scene.ID, id) }
	if !reads(p.Call.Actor) {
		return Card{}, errors.New("a foe acts only in the GM's view")
	}
	b, err := v.state.bind(v.Audience, v.Scene.ID, p.Call)
	if err != nil {
		return Card{}, err
	}
	card := Card{Brief: b.action.Brief(), Call: rules.Call{Actor: p.Call.Actor, Verb: p.Call.Verb}, Paused: p.ID, Involved: v.state.involved(b), Problem: b.advice()}
	for _, param := range b.action.Params() {
		if !reads(param.About) {
			continue
		}
		card.Params = append(card.Params, param)
		if p.Call.Has(param.Key) {
			card.Call = card.Call.With(param.Key, param.Value)
		}
	}
	if card.Problem != nil && !rules.IsRefusal(card.Problem) {
		return card, nil
	}
	if p.ID != 0 {
		card.Problem = nil
	}
	if err := v.addNext(&card, b, p.Answers); err != nil {
		return Card{}, err
	}
	if slices.ContainsFunc(card.Involved, func(id ID) bool { return !reads(id) }) {
		card.Notes = []rules.Line{{Text: "Odds would give a foe's sheet away, so only the GM's view shows them"}}
		if card.Problem != nil {
			card.Problem = rules.Refuse("the rules advise against this")
		}
		return card, nil
	}
	if len(card.Rolls) > 0 || card.Decision != nil {
		odds, err := rules.Forecast(b.action.Resolve, p.Answers)
		card.Odds = &odds
		return card, err
	}
	return card, nil
}

// addNext runs the action as far as it gets without anybody's help, to learn what it needs.
func (v *View) addNext(card *Card, b binding, given []rules.Answer) error {
	run, err := rules.Play(b.action.Resolve, rules.Script{
		Given: given, Ask: true, Random: dice.Seeded(0), OwnDice: func(*rules.Character) bool { return true },
	})
	card.Throws = v.state.throwsFor(v.Audience, v.Scene.ID, run.Throws)
	for _, r := range run.Rolls {
		card.Rolls = append(card.Rolls, Wanted{r.Who.Name, r.Who.Side, r.Dice})
	}
	if q := run.Question; q != nil {
		card.Decision = &Decision{q.Prompt, q.Options}
	}
	return err
}
