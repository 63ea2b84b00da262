package modos

import (
	"slices"

	"tablelight/rules"
)

// attribute is the key of one of the three attributes, and of its damage pool.
type attribute string

const (
	physical     attribute = "physical"
	mental       attribute = "mental"
	metaphysical attribute = "metaphysical"
)

var attributes = []attribute{physical, mental, metaphysical}

// triple holds a number for each attribute.
type triple [3]int

var average = triple{10, 10, 10}

func (t *triple) of(a attribute) *int { return &t[a.index()] }

func (t triple) sum() int { return t[0] + t[1] + t[2] }

func (a attribute) index() int { return slices.Index(attributes, a) }

func (a attribute) name() string { return [...]string{"Physical", "Mental", "Metaphysical"}[a.index()] }

// defense is the skill that defends against attacks on an attribute.
func (a attribute) defense() string {
	return [...]string{"parry", "concentration", "willpower"}[a.index()]
}

func attributeOptions() (options []rules.Option) {
	for _, a := range attributes {
		options = append(options, rules.Named(a.name(), ""))
	}
	return options
}

func attributeField(key, label string, at *attribute) rules.Field {
	return rules.Choice(key, label, at, attributeOptions()...)
}

// bonusFor is half of a score's distance from 10, rounded down.
func bonusFor(score int) int { return (score - 10) >> 1 }
