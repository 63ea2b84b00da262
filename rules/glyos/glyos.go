// Package glyos plays the Unofficial Glyos Roleplaying Game. The rules and our
// rulings are in assets/rules/glyos.md.
package glyos

import "tablelight/rules"

// System is Glyos.
type System struct{}

var inches = rules.Unit{Mark: "″", Plural: "inches"}

// About implements rules.System.
func (System) About() rules.About {
	return rules.About{
		ID:    "glyos",
		Name:  "Glyos",
		Blurb: "Quick adventures for action figures: three statistics that beat each other in a circle, one die each, and a ruler.",
		Unit:  inches,
	}
}

// NewTable implements rules.System.
func (System) NewTable() rules.Table {
	return &table{Declaration: blind, AssistAgainst: beneficiary, Points: 7, Superiority: 5, AssistRange: 6}
}

// NewSheet implements rules.System.
func (System) NewSheet(bool) rules.Sheet { return &sheet{Classification: glyan.Name, Move: 4} }

// Verbs implements rules.System.
func (System) Verbs() []rules.Verb {
	return []rules.Verb{attackVerb, moveVerb, recoverVerb, assistVerb, contestVerb}
}

// Referee implements rules.System.
func (System) Referee() rules.Referee { return referee{} }

// scene is the world and the actor of an action, with Glyos's own types at hand.
type scene struct {
	w     *rules.World
	actor *rules.Character
}

func (s scene) table() *table { return s.w.Table.(*table) }

func sheetOf(c *rules.Character) *sheet { return c.Sheet.(*sheet) }
