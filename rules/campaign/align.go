package campaign

import (
	"errors"
	"fmt"
	"math"

	"tablelight/rules/space"
)

// carried returns the map moved, scaled and turned.
func (m Map) carried(t space.Transform) Map {
	if m.Picture != "" {
		at := t.Point(m.At)
		m.At, m.Turns = space.Pt(tidy(at.X), tidy(at.Y)), (m.Turns+t.Turns)&3
		m.Width, m.Height = tidy(m.Width*t.Scale), tidy(m.Height*t.Scale)
	}
	return m
}

// tidy takes the noise of arithmetic out of a number.
func tidy(x float64) float64 { return math.Round(x*1e11) / 1e11 }

// Onto returns what takes each point of a map to the same point of the picture as it lies in another.
func (m Map) Onto(other Map) space.Transform {
	t := space.Transform{Turns: other.Turns - m.Turns, Scale: other.Width / m.Width}
	t.By = other.At.Sub(t.Point(m.At))
	return t
}

// carryScene moves everything that lies on a scene's map, which the caller has moved and then saves.
func (tx *tx) carryScene(scene *Scene, t space.Transform) error {
	area := scene.Map.Area()
	if across := area.Size().X; !area.Empty() && !(NarrowestMap <= max(across, area.Size().Y) && across <= WidestMap || t.Scale == 1) {
		return fmt.Errorf("that would make the map %.4g squares wide, and it must be from %d to %d", across, NarrowestMap, WidestMap)
	}
	if reach := space.Around(space.Point{}, space.Reach); !reach.Contains(area.Min) || !reach.Contains(area.Max) {
		return fmt.Errorf("that would put the map more than %d squares away", space.Reach)
	}
	tx.carryLayers(scene.ID, t)
	for _, m := range tx.minisOn(scene.ID) {
		m.At = t.Point(m.At)
		tx.minis.put(tx, m.ID, m)
	}
	if !scene.Mat.Area.Empty() {
		scene.Mat.Area = t.Rect(scene.Mat.Area)
	}
	if scene.Entrance != nil {
		scene.Entrance = new(t.Point(*scene.Entrance))
	}
	return nil
}

// AlignMap scales a scene's map about the origin and then shifts it, under a grid
// that stays. Everything on the map keeps its place on the picture. Except on an
// overland map, where cells differ, it also moves by whole cells to be near the origin.
type AlignMap struct {
	Scene ID
	Scale float64
	By    space.Point
}

func (cmd AlignMap) apply(tx *tx) error {
	scene, err := tx.scenes.get(cmd.Scene)
	if err != nil {
		return err
	}
	if scene.Map.Picture == "" || !(cmd.Scale > 0) {
		return errors.New("there is no map to align; choose one first")
	}
	t := space.Transform{Scale: cmd.Scale, By: cmd.By}
	if first := scene.Grid.Middle(space.Point{}); !scene.Overland.Exists() {
		t.By = t.By.Sub(scene.Grid.Middle(t.Point(scene.Map.Area().Min).Add(first)).Sub(first))
	}
	scene.Map = scene.Map.carried(t)
	if err := tx.carryScene(&scene, t); err != nil {
		return err
	}
	tx.scenes.put(tx, scene.ID, scene)
	tx.label(false, "Align the map")
	return nil
}

// TurnScene turns a scene by a quarter turn with everything on it.
type TurnScene struct {
	Scene     ID
	Clockwise bool
}

func (cmd TurnScene) apply(tx *tx) error {
	scene, err := tx.scenes.get(cmd.Scene)
	if err != nil {
		return err
	}
	if scene.Overland.Exists() {
		return errors.New("an overland map cannot be turned, because its hexes would lose their numbers")
	}
	switch scene.Grid {
	case space.FlatHexes:
		scene.Grid = space.PointyHexes
	case space.PointyHexes:
		scene.Grid = space.FlatHexes
	}
	mat, t := scene.MatArea(), quarterTurn(scene.Grid, tx.extent(scene).Centre(), cmd.Clockwise)
	scene.Map = scene.Map.carried(t)
	if err := tx.carryScene(&scene, t); err != nil {
		return err
	}
	if tx.MatName() != "" {
		scene.Mat.Turns = (scene.Mat.Turns + t.Turns) & 3
		if turned, now := t.Rect(mat), scene.MatArea(); turned.Min.Distance(now.Min)+turned.Max.Distance(now.Max) > 1e-6 {
			scene.Mat.Area = turned
		}
	}
	tx.scenes.put(tx, scene.ID, scene)
	tx.label(true, "Turn the scene")
	return nil
}

// extent is what a scene's map covers, or on a blank one its minis.
func (s *State) extent(scene Scene) space.Rect {
	area := scene.Map.Area()
	if area.Empty() {
		for _, m := range s.minisOn(scene.ID) {
			area = area.Union(space.Around(m.At, m.Width/2))
		}
	}
	return area
}

// quarterTurn returns a turn that takes the middles of cells to those of a grid.
// It is a swap of x and y, which takes flat hexes to pointy ones and back, and
// then a mirroring in the grid's line of symmetry that is nearest to a centre.
// So a map stays near the origin, and four turns undo each other.
func quarterTurn(onto space.Grid, centre space.Point, clockwise bool) space.Transform {
	mirror := func(near, first, pitch float64) float64 {
		if pitch == 1 {
			pitch = 0.5
		}
		// Halfway between two lines, the even one is nearest to the mirror image too.
		return first + pitch*math.RoundToEven(math.Round((near-first)/pitch*1e6)/1e6)
	}
	first, pitch := onto.Middle(space.Pt(0.5, 0.5)), onto.Pitch()
	if clockwise {
		return space.Transform{Turns: 1, Scale: 1, By: space.Pt(2*mirror(centre.Y, first.X, pitch.X), 0)}
	}
	return space.Transform{Turns: 3, Scale: 1, By: space.Pt(0, 2*mirror(centre.X, first.Y, pitch.Y))}
}
