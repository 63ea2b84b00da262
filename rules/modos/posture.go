package modos

import (
	"strings"

	"tablelight/rules"
)

// posture is where a character stands in a fight.
type posture string

const (
	offensive posture = "offensive"
	defensive posture = "defensive"
	flanking  posture = "flanking"
	mounted   posture = "mounted"
	flying    posture = "flying"
	faraway   posture = "long"
)

var (
	postures = []posture{offensive, defensive, flanking, mounted, flying, faraway}
	// onFoot are those that a rider or a flier can take for one action, the safest first.
	onFoot = []posture{defensive, offensive, flanking}
)

func (p posture) name() string {
	if p == faraway {
		return "Long range"
	}
	return strings.ToUpper(string(p[:1])) + string(p[1:])
}

// costly reports whether the posture takes an action each turn to keep.
func (p posture) costly() bool { return p == mounted || p == flying }

func postureField(key, label string, at *posture, among ...posture) rules.Field {
	var options []rules.Option
	for _, p := range among {
		options = append(options, rules.Option{Key: string(p), Label: p.name()})
	}
	return rules.Choice(key, label, at, options...)
}

// span is a range: how far an attack reaches, or how far off its target is.
type span int

const (
	closeBy span = iota
	short
	medium
	long
	apart // a flanker and their allies, whom nothing reaches
)

func (s span) String() string { return [...]string{"Close", "Short", "Medium", "Long", "Cut off"}[s] }

func spanField(at *span) rules.Field {
	var options []rules.Option
	for s := closeBy; s <= long; s++ {
		options = append(options, rules.Named(s.String(), ""))
	}
	return rules.Indexed("range", "Range", at, closeBy, options...)
}

// stance is a character's place for one action.
type stance struct {
	side  rules.Side
	own   posture
	taken posture // by a rider or a flier for this action; empty if none
}

func (s stance) counts() posture {
	switch {
	case s.taken != "":
		return s.taken
	case s.own == mounted:
		return defensive
	}
	return s.own
}

// between returns the range from an attacker to a target. It is not the same both ways round.
func between(attacker, target stance) span {
	from, to, allies := attacker.counts(), target.counts(), attacker.side == target.side
	switch {
	case attacker.own == flying && target.own == flying:
		return closeBy
	case from == faraway && to == faraway && allies:
		return closeBy
	case from == faraway || to == faraway:
		return long
	case from == flying || to == flying:
		return medium
	case allies && (from == flanking) != (to == flanking):
		return apart
	case allies:
		return closeBy
	case from == flanking && to == offensive:
		return short
	case from == flanking:
		return closeBy
	}
	// Along the line, each defensive posture is one step further from the melee.
	steps := closeBy
	for _, p := range []posture{from, to} {
		if p == defensive {
			steps++
		}
	}
	return steps
}

// bite is what a weapon does at a range.
type bite int

const (
	nothing bite = iota
	oneDamage
	fullDamage
)

func (g gear) biteAt(s span) bite {
	switch {
	case s == closeBy && g.Unwieldy:
		return oneDamage
	case s <= g.Range:
		return fullDamage
	case s == g.Range+1 && s != apart:
		return oneDamage
	}
	return nothing
}

func (b bite) line(s span) rules.Line {
	return [...]rules.Line{
		{Text: s.String() + ": out of reach"},
		{Text: s.String() + ": 1 damage", Tone: rules.Caution},
		{Text: s.String() + ": full damage", Tone: rules.Good},
	}[b]
}

// stance returns how a character stands as a target: whoever has the turn is
// still in the posture of their latest action, since reactions happen with it.
func (s scene) stance() stance {
	st := stance{side: s.actor.Side, own: s.sheet().Posture}
	if l := s.ledger(); l != nil && s.hasTurn() && st.own.costly() {
		st.taken = l.Taken
	}
	return st
}

// approach is the posture that a rider or a flier takes for one action.
type approach struct {
	chosen posture // empty until chosen
}

// toward returns the actor's stance: the one chosen, or else the safest that does the most.
func (p approach) toward(s scene, target stance, does func(span) bite) stance {
	best := stance{side: s.actor.Side, own: s.sheet().Posture}
	if !best.own.costly() || p.chosen == best.own {
		return best
	}
	for _, taken := range onFoot {
		try := stance{best.side, best.own, taken}
		if p.chosen == taken || p.chosen == "" && does(between(try, target)) > does(between(best, target)) {
			best = try
		}
	}
	return best
}

func (p *approach) fields(now stance) []rules.Field {
	if !now.own.costly() {
		return nil
	}
	among := onFoot
	if now.own == flying {
		among = append([]posture{flying}, onFoot...)
	}
	return []rules.Field{postureField("as", "As", &p.chosen, among...).Showing(string(now.counts()))}
}
