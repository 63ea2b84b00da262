package modos

import (
	"slices"

	"tablelight/rules"
)

// zone is a posture's lane. Those on foot have one for each side.
type zone struct {
	posture posture
	side    rules.Side
	note    string
	share   float64
}

var zones = [][]zone{
	{
		{flying, "", "Medium range from everyone", 0.11},
		{mounted, "", "Counts as defensive", 0.055},
		{faraway, "", "Seen, but beyond the fight", 0.055},
	},
	{
		{defensive, rules.Party, "In cover, or hanging back", 0.14},
		{offensive, rules.Party, "In the melee", 0.14},
		{offensive, rules.Foes, "In the melee", 0.14},
		{defensive, rules.Foes, "In cover, or hanging back", 0.14},
	},
	{
		{flanking, rules.Foes, "Behind the party", 0.11},
		{flanking, rules.Party, "Behind the foes", 0.11},
	},
}

func (z zone) key() string { return string(z.posture) + "-" + string(z.side) }

func zoneWith(key string) zone {
	all := slices.Concat(zones...)
	return all[slices.IndexFunc(all, func(z zone) bool { return z.key() == key })]
}

// MatName implements rules.Mat.
func (System) MatName() string { return "Posture zones" }

// Lanes implements rules.Mat. A conflict outside combat has no postures.
func (System) Lanes(e *rules.Encounter) (rows [][]rules.Lane) {
	if e != nil && e.Ledger.(*ledger).Conflict != nil {
		return nil
	}
	for _, row := range zones {
		var lanes []rules.Lane
		for _, z := range row {
			lanes = append(lanes, rules.Lane{Key: z.key(), Label: z.posture.name(), Note: z.note, Side: z.side, Share: z.share})
		}
		rows = append(rows, lanes)
	}
	return rows
}

// LaneOf implements rules.Mat.
func (System) LaneOf(c *rules.Character) string {
	z := zone{posture: sheetOf(c).Posture}
	if slices.Contains(onFoot, z.posture) {
		z.side = c.Side
	}
	return z.key()
}

// Put implements rules.Mat.
func (System) Put(c *rules.Character, lane string) { sheetOf(c).Posture = zoneWith(lane).posture }

// Entering implements rules.Mat. Leaving a fight is fleeing, and dropping a
// posture whose upkeep is owed is free.
func (System) Entering(w *rules.World, c *rules.Character, lane string) rules.Call {
	s, to := scene{w, c}, zoneWith(lane).posture
	switch {
	case to == faraway && w.Fights(c):
		return rules.Call{Actor: c.ID, Verb: fleeVerb.Key}
	case s.owesUpkeep() && slices.Contains(dismounts, to):
		return rules.Call{Actor: c.ID, Verb: upkeepVerb.Key}.With("to", string(to))
	}
	return rules.Call{Actor: c.ID, Verb: postureVerb.Key}.With("to", string(to))
}

// Shade implements rules.Mat: what the weapon in hand does there. In a lane that
// both sides share, the target is taken to be an enemy.
func (System) Shade(w *rules.World, selected *rules.Character, lane string) rules.Line {
	z, arm := zoneWith(lane), sheetOf(selected).wielded()
	target := stance{side: z.side, own: z.posture}
	reach := between(approach{}.toward(scene{w, selected}, target, arm.biteAt), target)
	return arm.biteAt(reach).line(reach)
}
