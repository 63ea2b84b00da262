package modos

import (
	"cmp"
	"strconv"

	"tablelight/rules"
)

// defense is a target's reaction to an attack, a power or an argument.
type defense struct {
	answer  string // yes or no; empty asks
	unaware bool
	skill   string // empty until chosen
}

// The words of a defense's question.
type plea struct{ verb, accept, decline string }

var (
	parrying  = plea{"defend", "Defend", "Take the hit"}
	resisting = plea{"resist", "Resist", "Allow it"}
	rebutting = plea{"counter", "Counter", "Let it pass"}
)

// defender is a defense by somebody against an attribute.
type defender struct {
	*defense
	scene
	against attribute
	usual   []string // skills that fit, beside the attribute's own defense
}

func (d *defense) by(s scene, against attribute, usual ...string) defender {
	return defender{d, s, against, usual}
}

func (d defender) skillKey() string {
	return cmp.Or(d.skill, d.sheet().fitting(append(d.usual, d.against.defense())...))
}

func (d defender) unawareField() rules.Field {
	return rules.Switch("unaware", "Unaware", &d.unaware)
}

func (d defender) fields() []rules.Field {
	return []rules.Field{
		rules.Choice("defend", "Defend", &d.answer, yesNoAsk...).As(rules.TypedKind),
		d.skillField("their-skill", "Their skill", &d.skill, d.skillKey()),
	}
}

// hindrance says why there can be no defense, or is nil.
func (d defender) hindrance() error {
	if d.unaware {
		return rules.Refuse("%s is unaware, and cannot react", d.actor.Name)
	}
	return d.canReact(d.skillKey())
}

func (d defender) check() error {
	if d.answer == "yes" {
		return d.hindrance()
	}
	return nil
}

// possible reports whether there may be a defense at all.
func (d defender) possible() bool { return d.answer == "yes" || d.answer == "" && d.hindrance() == nil }

// notes tells a card of a defense that cannot be made.
func (d defender) notes() []rules.Line {
	if err := d.hindrance(); err != nil && d.answer == "" {
		return []rules.Line{{Text: err.Error(), Tone: rules.Caution}}
	}
	return nil
}

func (d defender) contender(t *terms) contender {
	shield := rules.Modifier{Name: "shield"}
	if d.against == physical && (d.ledger() == nil || d.ledger().Conflict == nil) {
		shield.Value = d.sheet().shieldBonus()
	}
	return t.rival(d.scene, d.against, d.sheet().skill(d.table(), d.skillKey()), shield)
}

// question returns what decides on a defense that is possible, after some have been made already.
func (d defender) question(words plea, made int) func(rules.Asker) bool {
	if d.answer == "yes" {
		return func(rules.Asker) bool { return true }
	}
	cost := "nothing outside an encounter"
	if left := d.actions(d.skillKey()) - made; d.ledger() != nil && left == 1 {
		cost = "their last action"
	} else if d.ledger() != nil {
		cost = "1 of their " + strconv.Itoa(left) + " actions"
	}
	q := rules.Question{
		Key: "defend", Who: d.actor, Prompt: d.actor.Name + " may " + words.verb + ".", Usual: d.actor.Name + " " + words.verb + "s",
		Options: []rules.Option{{Key: "yes", Label: words.accept, Note: "To " + words.verb + " costs " + cost}, {Key: "no", Label: words.decline}},
	}
	if made > 0 {
		q.Prompt = d.actor.Name + " may " + words.verb + " again."
	}
	return func(a rules.Asker) bool { return a.Choose(q) == "yes" }
}

// oppose makes the defense the other side of a contest, if it is possible.
func (d defender) oppose(k *contest, t *terms, words plea) {
	if d.possible() {
		k.rivals, k.reacts, k.late = []contender{d.contender(t)}, d.question(words, 0), d.table().DefendAfter
	}
}

// pay spends the actions of some defenses.
func (d defender) pay(n int) {
	// A defense leaves whoever has the turn in the posture that they took.
	if l := d.ledger(); l != nil {
		defer func(taken posture) { l.Taken = taken }(l.Taken)
	}
	d.spend(n, d.skillKey())
}
