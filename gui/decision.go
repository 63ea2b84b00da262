package gui

import (
	"math/big"
	"slices"

	"tablelight/gui/kit"
	"tablelight/rules"
	"tablelight/rules/campaign"
)

// decision is the foot of a card that waits on a question: a button for each answer, with its odds.
func (p *cardPanel) decision(card campaign.Card) kit.Object {
	k, c, d := p.form.Keeper, kit.Colors(), card.Decision
	matters := slices.ContainsFunc(d.Chances, func(chance *big.Rat) bool { return chance.Cmp(d.Chances[0]) != 0 })
	var options []kit.Object
	var note kit.Object
	for i, o := range d.Options {
		spec := kit.Spec{Look: kit.Chosen(i == 0), Hint: o.Note, OnTap: func() { p.take(campaign.Input{Choices: []string{o.Key}}) }}
		words := []kit.Object{kit.Label(o.Label, kit.Body, spec.Ink()).Bold().Centred()}
		if matters {
			words = append(words, kit.Label(rules.Percent(d.Chances[i])+" "+card.Goal, kit.Small, spec.Ink()).Centred())
		}
		spec.Content = kit.Pad(6, 6, kit.Column(0, words...))
		if options = append(options, k.Button("decide "+o.Key, spec)); o.Note != "" && note == nil {
			note = kit.Note(kit.Sentence(o.Note))
		}
	}
	return kit.Column(4, kit.Prose(d.Prompt, kit.Body, c.Text).Bold(), note, kit.Grid(min(2, len(options)), 6, options...), p.besideDecision(card))
}

// besideDecision offers real dice for the rolls to come, or once the action is under way, undo.
func (p *cardPanel) besideDecision(card campaign.Card) kit.Object {
	t, k := p.t, p.form.Keeper
	if card.Paused != 0 {
		return kit.Row(0, kit.Grow(), k.Button("other", kit.Spec{Label: "Undo", Look: kit.Ghost, Compact: true, Dim: true, Hint: "Take the whole action back", OnTap: t.actions.takeBack}))
	}
	var checks []kit.Object
	for _, side := range []rules.Side{rules.Party, rules.Foes} {
		checks = append(checks, k.Check("own "+string(side), "the "+string(side), slices.Contains(t.session.OwnDice(), side),
			func(own bool) { p.dice.setOwn(side, own) }))
	}
	return kit.Row(14, append([]kit.Object{kit.Label("Real dice for", kit.Detail, kit.Colors().Quiet)}, checks...)...)
}
