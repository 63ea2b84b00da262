package rules

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"tablelight/rules/space"
	"tablelight/rules/space/sight"
)

// Walk is the movement of a game in which a turn allows some length, in any number of stretches.
type Walk struct {
	// Left is how far a character can still move this turn.
	Left  func(w *World, c *Character) float64
	Spend func(w *World, c *Character, length float64)
	// Why and Aside are the verb's.
	Why   func(w *World, c *Character) error
	Aside func(w *World, c *Character) bool
}

const walkKey = "move"

// Verb is the action of moving.
func (k Walk) Verb() Verb {
	return Verb{
		Key: walkKey, Label: "Move", Hint: "Move within the ring, in as many stretches as you like. Dragging the mini does the same.", Aside: k.Aside,
		Why: func(w *World, c *Character) error {
			if w.Fights(c) && k.Left(w, c) == 0 {
				return Refuse("%s has no movement left this turn", c.Name)
			}
			return k.Why(w, c)
		},
		New: func(w *World, c *Character) Action { return &stretch{Walk: k, w: w, actor: c} },
	}
}

// Dropped is for System.Dropped. In an encounter, a drag is a move.
func (Walk) Dropped(w *World, c *Character, path space.Path) (Call, bool) {
	return Call{Actor: c.ID, Verb: walkKey}.With("to", path[1:].String()), w.Fights(c) && w.CheckActive(c) == nil
}

// Zones returns the ring of what is left to a character who has a mini.
func (k Walk) Zones(w *World, c *Character) []Zone {
	if left := k.Left(w, c); w.Fights(c) && left > 0 {
		return []Zone{{Label: "Move " + w.Unit.Format(left), Cost: "in reach", Tone: Own, Filled: true, Centre: *c.At, Radius: left}}
	}
	return nil
}

type stretch struct {
	Walk
	w     *World
	actor *Character
	to    space.Path
}

func (m *stretch) Params() []Field { return []Field{Waypoints("to", "Destination", &m.to)} }

func (m *stretch) Check() error {
	switch distance, left := m.actor.Travel(m.to), m.Left(m.w, m.actor); {
	case m.to == nil:
		return errors.New("this needs a destination")
	case m.actor.At == nil:
		return fmt.Errorf("%s has no mini on this scene", m.actor.Name)
	case m.w.Fights(m.actor) && distance > left:
		return Refuse("%s is too far: %s can move %s", m.w.Unit.Format(distance), m.actor.Name, m.w.Unit.Format(left))
	}
	return nil
}

func (m *stretch) Brief() Brief {
	return Brief{Title: m.actor.Name + " moves " + m.w.Unit.Format(m.actor.Travel(m.to)), Button: "Move", Routine: true}
}

func (m *stretch) Resolve(Asker) Outcome {
	return Done(func(*Story) {
		m.Spend(m.w, m.actor, m.actor.Travel(m.to))
		m.actor.At = &m.to[len(m.to)-1]
	})
}

// Approach returns the way to the nearest free place next to a target's mini that
// a character can still walk to. Both must have minis.
func (k Walk) Approach(w *World, c, target *Character) (best space.Path, ok bool) {
	const headings = 24
	least, moved := k.Left(w, c), *c
	for i := range headings {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / headings)
		at := c.Metric.Grid.Snap(target.At.Add(space.Pt(cos, sin).Mul((c.Width+target.Width)/2)), c.Width)
		moved.At = &at
		gap, _ := moved.Gap(target)
		if gap > 1 || c.Travel(space.Path{at}) > least || w.CheckLine(&moved, target, sight.Movement) != nil {
			continue
		}
		way := w.Walls.Route(c.Metric, *c.At, at, least+0.05) // lengths are rounded to tenths
		if length := c.Travel(way); way != nil && (length < least || length == least && !ok) && !crowded(w, &moved) {
			best, least, ok = way, length, true
		}
	}
	return best, ok
}

// crowded reports whether a mini stands on another that is not of somebody fallen.
func crowded(w *World, c *Character) bool {
	return slices.ContainsFunc(w.Cast, func(other *Character) bool {
		return other.ID != c.ID && other.At != nil && other.At.Distance(*c.At) < 0.4*(c.Width+other.Width) && w.CheckActive(other) == nil
	})
}
