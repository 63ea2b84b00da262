package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"tablelight/rules/space"
	"tablelight/rules/space/sight"
)

// ID names a record of a campaign. No record has the ID 0.
type ID int64

// Side is whom a character fights for.
type Side string

// The two sides.
const (
	Party Side = "party"
	Foes  Side = "foes"
)

// Status is whether a character is still in play.
type Status string

// The statuses.
const (
	Active Status = "active"
	Down   Status = "down"
	Dead   Status = "dead"
)

// Character is what the rules know of somebody.
type Character struct {
	ID    ID     `json:"-"`
	Name  string `json:"name"`
	NPC   bool   `json:"npc,omitempty"`
	Side  Side   `json:"side"`
	Fate  Status `json:"fate,omitempty"` // the GM's word, if it is worse than Active
	Sheet Sheet  `json:"sheet"`

	At     *space.Point `json:"-"` // in a World, where its mini stands; nil without one
	Width  float64      `json:"-"` // of that mini
	Metric space.Metric `json:"-"` // by which that scene measures
}

// Status is the worse of what the sheet and the GM say.
func (c *Character) Status(t Table) Status {
	if status := c.Sheet.Status(t); c.Fate == "" || status == Dead {
		return status
	}
	return c.Fate
}

// Distance is the length between two minis' centres, as the scene measures it.
// It is false unless both are on the scene.
func (c *Character) Distance(other *Character) (float64, bool) {
	if c.At == nil || other.At == nil {
		return 0, false
	}
	return space.Measured(c.Metric.Distance(*c.At, *other.At)), true
}

// Gap is the length between the nearest cells of two minis of any size. At 1 or
// less they are adjacent, as diagonal neighbours are under every rule. It is
// false unless both are on the scene.
func (c *Character) Gap(other *Character) (float64, bool) {
	if c.At == nil || other.At == nil {
		return 0, false
	}
	return space.Measured(c.Metric.Gap(*c.At, c.Width, *other.At, other.Width)), true
}

// Travel is the measured length of the way from a mini through some waypoints, or 0 without a mini.
func (c *Character) Travel(to space.Path) float64 {
	if c.At == nil {
		return 0
	}
	return space.Measured(c.Metric.Length(append(space.Path{*c.At}, to...)))
}

// Tidied returns a name with single spaces, none at its ends, and its accents encoded in the usual way.
func Tidied(name string) string {
	return strings.Join(strings.FieldsFunc(norm.NFC.String(name), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

// NameKey is equal for names that differ only in letter case, spacing, or how accents are encoded.
func NameKey(name string) string {
	return strings.Join(strings.Fields(strings.ToLower(norm.NFC.String(name))), " ")
}

// Nobody is the error for a name that no character has.
func Nobody(name string) error { return fmt.Errorf("there is nobody called %q", name) }

// World is one scene as the rules see it. It is a working copy: Outcome.Apply
// and a Referee change it directly, and the campaign saves what differs.
type World struct {
	Table     Table
	Cast      []*Character // everyone on the scene or named by the action, in order of ID
	Encounter *Encounter   // nil outside an encounter
	Unit      Unit         // in which lengths on this scene are written
	Terrain   Terrain      // of the hex that the scene lies in
	Walls     *sight.Walls
}

// CheckLine refuses a target whose mini is wholly cut off from the actor's by
// walls: by those that stop sight for a shot, or movement for a blow.
func (w *World) CheckLine(actor, target *Character, stops sight.Stops) error {
	if actor.At == nil || target.At == nil || w.Walls.Finds(*target.At, target.Width, func(p space.Point) bool { return w.Walls.Clear(stops, *actor.At, p) }) {
		return nil
	}
	return Refuse("a wall is between %s and %s", actor.Name, target.Name)
}

// CheckActive refuses a character who is down or dead.
func (w *World) CheckActive(c *Character) error {
	if status := c.Status(w.Table); status != Active {
		return Refuse("%s is %s", c.Name, status)
	}
	return nil
}

// Character returns the member of the cast with an ID, or nil.
func (w *World) Character(id ID) *Character {
	i, ok := slices.BinarySearchFunc(w.Cast, id, func(c *Character, id ID) int { return cmp.Compare(c.ID, id) })
	if !ok {
		return nil
	}
	return w.Cast[i]
}
