package campaign

import (
	"fmt"
	"slices"

	"tablelight/rules"
	"tablelight/rules/space"
	"tablelight/rules/space/sight"
)

// SwingDoor opens or closes a door.
type SwingDoor struct {
	Door ID
	Open bool
}

func (cmd SwingDoor) apply(tx *tx) error {
	door, err := tx.walls.get(cmd.Door)
	if err != nil {
		return err
	}
	if !door.Kind.IsDoor() {
		return fmt.Errorf("a %s cannot be opened", door.Kind.Noun())
	}
	verb := "Close"
	if cmd.Open {
		verb = "Open"
	}
	if cmd.Open && !door.Open && door.Kind == LockedDoor {
		if err := tx.heed(rules.Refuse("the door is locked")); err != nil {
			return err
		}
	}
	seen := tx.showsDoor(door)
	door.Open = cmd.Open
	tx.walls.save(tx, door)
	if tx.label(seen || tx.showsDoor(door), "%s a door", verb); len(tx.overridden) > 0 {
		tx.log(seen, Entry{Title: "A locked door is opened"})
	}
	return nil
}

// showsDoor reports whether the players see a door as one.
func (s *State) showsDoor(door Wall) bool { return door.borders(s.vision(door.Scene).shows) }

// borders reports whether there is some floor of a kind beside a door that looks like one.
func (w Wall) borders(floor func(space.Point) bool) bool {
	const depth = 0.15 // to either side of it
	if w.Kind == SecretDoor && !w.Open {
		return false
	}
	across := space.Pt(w.Line.From.Y-w.Line.To.Y, w.Line.To.X-w.Line.From.X).Mul(depth / max(w.Line.Length(), sight.Hair))
	return slices.ContainsFunc([]float64{0.2, 0.5, 0.8}, func(share float64) bool {
		p := w.Line.From.Toward(w.Line.To, share)
		return floor(p.Add(across)) || floor(p.Sub(across))
	})
}

// Doors returns the doors and windows that the audience sees. To the players all doors are plain ones,
// and those that they only remember have no ID and say nothing of being open.
func (v *View) Doors() (doors []Wall) {
	m := v.state.masonry(v.Scene.ID)
	for _, i := range m.doors {
		if door := m.list[i]; v.Audience == GM {
			doors = append(doors, door)
		} else if v.state.showsDoor(door) {
			shown := Wall{ID: door.ID, Line: door.Line, Kind: Door, Open: door.Open}
			if door.Kind == Window {
				shown.Kind = Window
			}
			doors = append(doors, shown)
		} else if (door.Kind == Door || door.Kind == LockedDoor) && door.borders(v.state.vision(v.Scene.ID).explored.Contains) {
			doors = append(doors, Wall{Line: door.Line, Kind: Door})
		}
	}
	return doors
}
