package campaign

import (
	"image"
	"math"

	"tablelight/rules"
	"tablelight/rules/space"
)

// Limits of a map's width, in cells.
const (
	NarrowestMap = 1
	WidestMap    = 5000
)

// Map is a picture that lies under a scene's grid. The zero Map is a blank scene.
type Map struct {
	Picture string      `json:"picture"` // its hash
	Pixels  image.Point `json:"pixels"`
	// Width and Height are in cells, along the picture's own sides. Without a Height it keeps its proportions.
	Width  float64     `json:"width"`
	Height float64     `json:"height,omitempty"`
	At     space.Point `json:"at,omitzero"`     // where the picture's own top left corner lies
	Turns  int         `json:"turns,omitempty"` // quarter turns clockwise about that corner
}

// NewMap guesses a picture's scale: 100 pixels to the cell, unless that would
// make its longer side less than 20 cells or more than 120.
func NewMap(picture string, pixels image.Point) Map {
	longer := float64(max(pixels.X, pixels.Y))
	cells := min(max(longer/100, 20), 120)
	return Map{Picture: picture, Pixels: pixels, Width: max(1, math.Round(cells*float64(pixels.X)/longer))}
}

// Cells is the size of the picture before it is turned.
func (m Map) Cells() space.Point {
	if m.Height > 0 {
		return space.Pt(m.Width, m.Height)
	}
	return space.Pt(m.Width, m.Width*float64(m.Pixels.Y)/float64(m.Pixels.X))
}

// Sized returns the map stretched over some cells.
func (m Map) Sized(cells space.Point) Map {
	if m.Width, m.Height = cells.X, 0; math.Abs(m.Cells().Y-cells.Y) > 1e-9 {
		m.Height = cells.Y
	}
	return m
}

// Area is what the map covers.
func (m Map) Area() space.Rect {
	if m.Picture == "" {
		return space.Rect{}
	}
	return space.Transform{Turns: m.Turns, Scale: 1, By: m.At}.Rect(space.Rect{Max: m.Cells()})
}

// fields binds the map's width and its top left corner, as it lies turned.
func (m *Map) fields(unit rules.Unit) []rules.Field {
	area := m.Area()
	width, corner := area.Size().X, space.Path{area.Min}
	return []rules.Field{
		unit.Field(WidthField, "Map width in "+unit.Plural, &width, NarrowestMap, WidestMap).
			After(func() { *m = m.carried(space.Transform{Scale: width / area.Size().X}) }),
		rules.Waypoints(CornerField, "Corner", &corner).
			After(func() { *m = m.carried(space.Transform{Scale: 1, By: corner[0].Sub(area.Min)}) }).As(rules.TypedKind),
	}
}

// SetMap gives a scene a map, or with the zero Map makes it blank. An overland
// map's picture is laid as wide as its hexes.
type SetMap struct {
	Scene ID
	Map   Map
	Plan  *Plan // is added to the scene; may be nil
}

func (cmd SetMap) apply(tx *tx) error {
	scene, err := tx.scenes.get(cmd.Scene)
	if err != nil {
		return err
	}
	if scene.Map.Picture != cmd.Map.Picture && !tx.Walled(scene.ID) { // what was revealed of the last is no guide to this
		tx.fog.clear(tx, scene.ID)
	}
	if scene.Map = cmd.Map; scene.Overland.Exists() && cmd.Map.Picture != "" {
		scene.Map = Map{Picture: cmd.Map.Picture, Pixels: cmd.Map.Pixels, Width: scene.Grid.Area(scene.Overland.Field().Last).Size().X}
	}
	if cmd.Plan != nil {
		scene.Grid = space.SquareGrid
		if err := tx.furnish(&scene, *cmd.Plan); err != nil {
			return err
		}
	}
	tx.scenes.put(tx, scene.ID, scene)
	tx.label(false, "Change the map of %s", scene.Name)
	return nil
}

// Bare reports whether a scene has no map, no minis, and nothing else on it.
func (s *State) Bare(scene ID) bool {
	return s.scenes.rows[scene].Area().Empty() &&
		len(s.stood[scene])+s.walls.count(scene)+s.lights.count(scene)+s.props.count(scene)+s.sketches.count(scene) == 0
}

// Walled reports whether a scene has walls, which were drawn for its map.
func (s *State) Walled(scene ID) bool { return s.walls.count(scene) > 0 }

// Showing returns the map with another picture in the same place, if that has the same proportions.
func (m Map) Showing(other Map) (Map, bool) {
	const leeway = 0.005
	if m.Picture == "" || math.Abs(float64(m.Pixels.X*other.Pixels.Y)/float64(m.Pixels.Y*other.Pixels.X)-1) > leeway {
		return Map{}, false
	}
	cells := m.Cells()
	m.Picture, m.Pixels = other.Picture, other.Pixels
	return m.Sized(cells), true
}
