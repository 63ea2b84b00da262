package campaign

import (
	"fmt"
	"slices"
	"strconv"

	"tablelight/rules"
	"tablelight/rules/space"
)

// Keys of the fields of a scene's mat.
const (
	ZonesField     = "zones"
	ZonesAreaField = "zones-area"
	ZonesTurnField = "zones-turn"
)

// SmallestMat is the shortest side that a mat can have, in cells.
const SmallestMat = 4

// Lanes is a mat as it lies on a scene.
type Lanes struct {
	Area space.Rect
	List []Lane
}

// Lane is a lane with its place on the scene.
type Lane struct {
	rules.Lane
	Area space.Rect
}

// At returns the lane under a point. Nil Lanes have none.
func (l *Lanes) At(p space.Point) (Lane, bool) {
	if l != nil {
		if i := slices.IndexFunc(l.List, func(lane Lane) bool { return lane.Area.Contains(p) }); i >= 0 {
			return l.List[i], true
		}
	}
	return Lane{}, false
}

// MatArea is where the scene's mat lies: where the GM put it, or else over the map or its middle.
func (sc Scene) MatArea() space.Rect {
	usual := space.Pt(28, 21)
	switch area := sc.Map.Area(); {
	case !sc.Mat.Area.Empty():
		return sc.Mat.Area
	case area.Empty():
		return space.Rect{Max: usual}
	default:
		size := area.Size()
		const mostSkew, largest = 1.6, 1.25
		size = space.Pt(min(size.X, mostSkew*size.Y, largest*usual.X), min(size.Y, mostSkew*size.X, largest*usual.Y))
		return space.Rect{Max: size}.Shift(area.Centre().Sub(size.Mul(0.5)))
	}
}

func (sc *Scene) matFields(name string) []rules.Field {
	on, area := !sc.Mat.Off, sc.MatArea()
	corners := space.Path{area.Min, area.Max}
	var turns []rules.Option
	for quarters := range 4 {
		turns = append(turns, rules.Option{Key: strconv.Itoa(90 * quarters), Label: fmt.Sprintf("%d°", 90*quarters)})
	}
	return []rules.Field{
		rules.Switch(ZonesField, "Use "+rules.NameKey(name), &on).After(func() { sc.Mat.Off = !on }),
		rules.Indexed(ZonesTurnField, "Turn", &sc.Mat.Turns, 0, turns...),
		rules.Waypoints(ZonesAreaField, "Corners", &corners).Then(func() error {
			sc.Mat.Area = space.Span(corners[0], corners[len(corners)-1])
			if size := sc.Mat.Area.Size(); len(corners) != 2 || space.Measured(min(size.X, size.Y)) < SmallestMat {
				return fmt.Errorf("the zones need two opposite corners, at least %d squares apart both ways", SmallestMat)
			}
			return nil
		}),
	}
}

// MatName is what the game calls its lanes, or empty if it has none.
func (s *State) MatName() string {
	if mat, ok := s.system.(rules.Mat); ok {
		return mat.MatName()
	}
	return ""
}

// Shades returns what a selected character could do in each lane, or nil.
func (v *View) Shades(selected ID) (shades []rules.Line) {
	if v.Lanes == nil {
		return nil
	}
	w, c := v.actor(selected)
	for i := 0; c != nil && c.At != nil && i < len(v.Lanes.List); i++ {
		shades = append(shades, v.state.system.(rules.Mat).Shade(w, c, v.Lanes.List[i].Key))
	}
	return shades
}

// entered returns the lane at a point if it is not the character's own.
func (v *View) entered(c *rules.Character, at space.Point) (Lane, bool) {
	lane, ok := v.Lanes.At(at)
	return lane, ok && lane.Key != v.state.system.(rules.Mat).LaneOf(c)
}

// putInLane has a character whose mini is set down in another lane belong to that.
func (tx *tx) putInLane(v *View, id ID, at space.Point) (told []rules.Line, err error) {
	c := tx.characters.rows[id].clone()
	lane, ok := v.entered(&c.Character, at)
	if !ok {
		return nil, nil
	}
	if !lane.Admits(c.Side) {
		return nil, fmt.Errorf("that %s zone is for the %s, and %s is of the %s", lane.Label, lane.Side, c.Name, c.Side)
	}
	tx.system.(rules.Mat).Put(&c.Character, lane.Key)
	tx.characters.put(tx, id, c)
	return []rules.Line{{Text: c.Name + " is now in " + lane.Label + ", at no cost", About: id}}, nil
}

// carryMinis keeps minis in their places on a mat that has changed.
func (tx *tx) carryMinis(old, now Scene) {
	for _, m := range tx.minisOn(old.ID) {
		if old.MatArea().Contains(m.At) {
			m.At = now.MatArea().At(old.MatArea().Unit(m.At).Turned(now.Mat.Turns - old.Mat.Turns))
			tx.minis.put(tx, m.ID, m)
		}
	}
}

// leaveMinis keeps minis where they were seen to stand, for when the mat goes.
func (tx *tx) leaveMinis(seen *View) {
	for _, f := range seen.Figures {
		m, _ := tx.mini(seen.Scene.ID, f.ID)
		m.At = f.At
		tx.minis.put(tx, m.ID, m)
	}
}
