package modos

import (
	"fmt"

	"tablelight/rules"
	"tablelight/rules/dice"
)

// die is a step of the ladder d4, d6, d8, d10, d12, d12+1, d12+2 and so on.
type die int

const (
	noDie die = iota
	d4
	d6
	d8
	d10
	d12
	largestDie = d12 + 4 // that can be chosen; perks may step past it
)

// stepped returns the die some steps up or down. No step goes below a d4.
func (d die) stepped(steps int) die { return max(d4, d+die(steps)) }

func (d die) sides() int { return 2 + 2*int(min(d, d12)) }

func (d die) String() string {
	switch {
	case d == noDie:
		return "none"
	case d > d12:
		return fmt.Sprintf("d12+%d", d-d12)
	}
	return fmt.Sprintf("d%d", d.sides())
}

// roll is the request for the die, which a use may halfmax.
func (d die) roll(who *rules.Character, u use, halfmaxed []use) rules.Roll {
	r := halfmax(rules.Roll{Key: string(u), Who: who, Note: u.noun(), Dice: dice.Pool{Count: 1, Sides: d.sides()}}, u, halfmaxed)
	if d > d12 {
		r.Modifiers = []rules.Modifier{{Value: int(d - d12)}}
	}
	return r
}

// dieField binds a die from least upwards.
func dieField(key, label string, at *die, least die) rules.Field {
	var options []rules.Option
	for d := least; d <= max(largestDie, *at); d++ {
		options = append(options, rules.Named(d.String(), ""))
	}
	return rules.Indexed(key, label, at, least, options...)
}
