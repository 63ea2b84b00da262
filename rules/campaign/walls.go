package campaign

import (
	"fmt"

	"tablelight/rules/space"
)

// MostWalls is how many wall segments a scene can hold, doors and windows included.
const MostWalls = 500_000

// WallKind is what a wall does.
type WallKind string

// The kinds of wall. The last three are doors, which stop nothing while they are open.
const (
	Solid      WallKind = ""
	Window     WallKind = "window" // stops minis, but not sight or light
	Door       WallKind = "door"
	LockedDoor WallKind = "locked" // opening it takes the GM's override
	SecretDoor WallKind = "secret" // the players take it for a wall while it is closed
)

// Wall is one straight piece of wall, or a window or a door.
type Wall struct {
	ID    ID            `json:"-"`
	Scene ID            `json:"scene"`
	Line  space.Segment `json:"line"`
	Kind  WallKind      `json:"kind,omitempty"`
	Open  bool          `json:"open,omitempty"`
}

func (w Wall) place() (scene, id ID) { return w.Scene, w.ID }

func (w Wall) carried(t space.Transform) Wall {
	w.Line = space.Segment{From: t.Point(w.Line.From), To: t.Point(w.Line.To)}
	return w
}

func (tx *tx) addWalls(scene ID, walls []Wall) error {
	if tx.walls.count(scene)+len(walls) > MostWalls {
		return fmt.Errorf("a scene holds at most %d wall segments", MostWalls)
	}
	for _, w := range walls {
		w.ID, w.Scene = tx.newID(), scene
		tx.walls.save(tx, w)
	}
	return nil
}
