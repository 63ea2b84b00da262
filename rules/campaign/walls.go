package campaign

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"tablelight/rules"
	"tablelight/rules/space"
	"tablelight/rules/space/sight"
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

// WallKinds are the kinds of wall as options.
var WallKinds = []rules.Option{
	{Key: string(Solid), Label: "Wall", Note: "Stops sight, light and minis"},
	{Key: string(Door), Label: "Door", Note: "A click opens or closes it"},
	{Key: string(Window), Label: "Window", Note: "Stops minis, but not sight or light"},
	{Key: string(LockedDoor), Label: "Locked", Note: "A door that opens only if you override. The players cannot tell it from another"},
	{Key: string(SecretDoor), Label: "Secret", Note: "A door that the players take for a wall while it is closed"},
}

// IsDoor reports whether the kind can be opened.
func (k WallKind) IsDoor() bool { return k != Solid && k != Window }

// Noun is what a wall of the kind is called.
func (k WallKind) Noun() string {
	switch k {
	case Solid:
		return "wall"
	case LockedDoor, SecretDoor:
		return string(k) + " door"
	default:
		return string(k)
	}
}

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

func (w Wall) stops() sight.Stops {
	switch {
	case w.Kind == Window:
		return sight.Movement
	case w.Open && w.Kind.IsDoor():
		return 0
	}
	return sight.Sight | sight.Movement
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

// withinReach refuses places that are too far out to work with.
func withinReach(places ...space.Point) error {
	if slices.ContainsFunc(places, func(p space.Point) bool { return !(max(math.Abs(p.X), math.Abs(p.Y)) <= space.Reach) }) {
		return fmt.Errorf("nothing can lie more than %d cells from the scene's corner", space.Reach)
	}
	return nil
}

// battleMap returns a scene that can have walls, lights and fog.
func (s *State) battleMap(id ID) (Scene, error) {
	scene, err := s.scenes.get(id)
	if err == nil && scene.Overland.Exists() {
		err = errors.New("an overland map has no walls, lights or fog; its hexes are hidden and revealed with Paint")
	}
	return scene, err
}

// BuildWalls adds walls of a kind along a path. Each takes the place of what
// lay along it, so a door drawn on a wall is cut into that.
type BuildWalls struct {
	Scene ID
	Kind  WallKind
	Path  space.Path
}

func (cmd BuildWalls) apply(tx *tx) error {
	if _, err := tx.battleMap(cmd.Scene); err != nil {
		return err
	}
	if err := withinReach(cmd.Path...); err != nil {
		return err
	}
	path := slices.Compact(slices.Clone(cmd.Path))
	if len(path) < 2 {
		return errors.New("a wall needs two different ends")
	}
	tx.label(false, "Build a %s", cmd.Kind.Noun())
	var built []Wall
	for i := 1; i < len(path); i++ {
		line := space.Segment{From: path[i-1], To: path[i]}
		// What is left of a wall goes in at once, since a later piece may cut that too.
		if err := tx.addWalls(cmd.Scene, tx.makeRoom(cmd.Scene, line)); err != nil {
			return err
		}
		built = append(built, Wall{Line: line, Kind: cmd.Kind})
	}
	return tx.addWalls(cmd.Scene, built)
}

// makeRoom removes the walls that lie along a line, and returns what is left of them beyond its ends.
func (tx *tx) makeRoom(scene ID, line space.Segment) (rests []Wall) {
	const nearEnough = 0.06
	length := line.Length()
	heading := line.To.Sub(line.From).Mul(1 / length)
	along := func(p space.Point) float64 { return p.Sub(line.From).Dot(heading) }
	for _, w := range tx.masonry(scene).near(line.Middle(), length/2+nearEnough) {
		first, last := w.Line.From, w.Line.To
		if along(first) > along(last) {
			first, last = last, first
		}
		from, to := max(0, along(first)), min(length, along(last))
		if to-from <= nearEnough || max(w.Line.Distance(line.From.Add(heading.Mul(from))), w.Line.Distance(line.From.Add(heading.Mul(to)))) > nearEnough {
			continue
		}
		tx.walls.remove(tx, w.ID)
		// What is left reaches from the old ends to the new, so no gap opens.
		for i, rest := range []space.Segment{{From: first, To: line.From}, {From: line.To, To: last}} {
			if overhang := [...]float64{-along(first), along(last) - length}[i]; overhang > -nearEnough && rest.Length() > sight.Hair/2 {
				rests = append(rests, Wall{Line: rest, Kind: w.Kind, Open: w.Open})
			}
		}
	}
	return rests
}

// EditWalls saves walls with other ends or of another kind.
type EditWalls struct{ Walls []Wall }

func (cmd EditWalls) apply(tx *tx) error {
	for _, w := range cmd.Walls {
		old, err := tx.walls.get(w.ID)
		if err != nil {
			return err
		}
		if err := withinReach(w.Line.From, w.Line.To); err != nil {
			return err
		}
		if w.Scene, w.Open = old.Scene, w.Open && w.Kind.IsDoor(); w.Line.From == w.Line.To {
			tx.walls.remove(tx, w.ID)
		} else {
			tx.walls.save(tx, w)
		}
	}
	tx.label(false, "Change %s", rules.Count(len(cmd.Walls), "wall"))
	return nil
}

// Demolish removes walls and lights.
type Demolish struct{ Walls, Lights []ID }

func (cmd Demolish) apply(tx *tx) error {
	if len(cmd.Walls)+len(cmd.Lights) == 0 {
		return errors.New("no wall or light is selected")
	}
	for _, id := range cmd.Walls {
		tx.walls.remove(tx, id)
	}
	for _, id := range cmd.Lights {
		tx.lights.remove(tx, id)
	}
	if tx.label(false, "Remove %s", rules.Count(len(cmd.Walls), "wall")); len(cmd.Walls) == 0 {
		tx.label(false, "Remove %s", rules.Count(len(cmd.Lights), "light"))
	}
	return nil
}

// Walls returns the scene's walls, doors and windows, oldest first. Players get none.
func (v *View) Walls() []Wall {
	if v.Audience != GM {
		return nil
	}
	return v.state.masonry(v.Scene.ID).list
}

// WallsNear returns those of Walls that pass within a radius of a point.
func (v *View) WallsNear(p space.Point, radius float64) []Wall {
	if v.Audience != GM {
		return nil
	}
	return v.state.masonry(v.Scene.ID).near(p, radius)
}
