// Package modos plays Modos RPG. The rules and our rulings are in
// assets/rules/modos.md.
package modos

import (
	"tablelight/rules"
	"tablelight/rules/space"
)

// System is Modos.
type System struct{}

// About implements rules.System.
func (System) About() rules.About {
	return rules.About{
		ID:    "modos",
		Name:  "Modos",
		Blurb: "Any setting, with d20 contests, three actions a round to attack or react with, and postures instead of distances.",
		Unit:  rules.Squares,
	}
}

// NewTable implements rules.System.
func (System) NewTable() rules.Table {
	return &table{Day: 1, Minimum: aboveTen, OfferHero: toPlayers, HeroLimit: 1, Magic: metaphysical}
}

// NewSheet implements rules.System. An NPC starts as a quick one.
func (System) NewSheet(npc bool) rules.Sheet {
	s := &sheet{Level: 1, Scores: average, Posture: offensive}
	if npc {
		s.Quick, s.Knack = true, physical
	}
	return s
}

// Verbs implements rules.System.
func (System) Verbs() []rules.Verb {
	return []rules.Verb{
		attackVerb, progressVerb, upkeepVerb, recoverVerb, postureVerb, contestVerb, castVerb, fleeVerb,
		reloadVerb, timeVerb, otherVerb, heroVerb, levelVerb,
	}
}

// Referee implements rules.System.
func (System) Referee() rules.Referee { return referee{} }

// Zones implements rules.System. Modos measures nothing, so it has no rings.
func (System) Zones(*rules.World, *rules.Character) []rules.Zone { return nil }

// Dropped implements rules.System. Moving within a posture is free.
func (System) Dropped(*rules.World, *rules.Character, space.Path) (rules.Call, bool) {
	return rules.Call{}, false
}

// guide rolls the difficulty, and has the last word on a tie.
var guide = rules.GM("Guide")

// scene is the world and the actor of an action, with Modos's own types at hand.
type scene struct {
	w     *rules.World
	actor *rules.Character
}

func (s scene) table() *table { return s.w.Table.(*table) }

func (s scene) sheet() *sheet { return sheetOf(s.actor) }

// as returns the scene from another character's side.
func (s scene) as(c *rules.Character) scene { return scene{s.w, c} }

func sheetOf(c *rules.Character) *sheet { return c.Sheet.(*sheet) }
