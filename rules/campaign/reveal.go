package campaign

import (
	"errors"
	"fmt"

	"tablelight/rules"
	"tablelight/rules/space"
	"tablelight/rules/space/sight"
)

// WidestFog is the longest side of what one stroke of the GM's hand reveals or covers, in cells.
const WidestFog = 4000

// CheckFog refuses a larger area.
func CheckFog(area space.Rect) error {
	if size := area.Size(); max(size.X, size.Y) > WidestFog {
		return fmt.Errorf("that is too much fog at once: at most %d cells across", WidestFog)
	}
	return nil
}

// PaintFog reveals some floor to the players, or covers it and has them forget it.
type PaintFog struct {
	Scene  ID
	Floor  sight.Mask
	Reveal bool
}

func (cmd PaintFog) apply(tx *tx) error {
	if err := tx.needFog(cmd.Scene); err != nil {
		return err
	}
	revealed, explored := cmd.over(tx.State)
	tx.saveFog(cmd.Scene, revealed, explored)
	if tx.label(false, "Cover with fog"); cmd.Reveal {
		tx.label(false, "Lift the fog")
	}
	return nil
}

func (cmd PaintFog) over(s *State) (revealed, explored sight.Mask) {
	if revealed, explored = s.lifted(cmd.Scene); cmd.Reveal {
		return sight.Union(revealed, cmd.Floor), explored
	}
	return revealed.Less(cmd.Floor), explored.Less(cmd.Floor)
}

// Over returns the fog that the command would leave.
func (cmd PaintFog) Over(v *View) []FogBand {
	revealed, explored := cmd.over(v.state)
	return v.state.banded(cmd.Scene, revealed, explored)
}

func (tx *tx) needFog(id ID) error {
	scene, err := tx.battleMap(id)
	if err == nil && scene.Fog == NoFog {
		return errors.New("this scene has no fog; first set its fog to by hand or by sight")
	}
	return err
}

// CoverAll puts all of a scene under fog, but for what the party sees now. A scene without fog gets fog by hand.
type CoverAll struct{ Scene ID }

func (cmd CoverAll) apply(tx *tx) error {
	scene, err := tx.battleMap(cmd.Scene)
	if err == nil && scene.Fog == NoFog {
		err = EditScene{Scene: cmd.Scene, Settings: []rules.Setting{{Key: FogField, Value: string(ByHand)}}}.apply(tx)
	}
	tx.fog.clear(tx, cmd.Scene)
	tx.label(false, "Cover everything")
	return err
}

// RevealAll reveals a scene's map or walls, and the floor around any mini beside them.
type RevealAll struct{ Scene ID }

func (cmd RevealAll) apply(tx *tx) error {
	const margin = 12
	area := tx.scenes.rows[cmd.Scene].Map.Area()
	if area.Empty() {
		for _, w := range tx.masonry(cmd.Scene).list {
			area = area.Union(w.Line.Bounds().Grow(margin))
		}
	}
	for _, m := range tx.minisOn(cmd.Scene) {
		if area.Empty() || !area.Contains(m.At) {
			area = area.Union(space.Around(m.At, margin))
		}
	}
	if err := CheckFog(area); err != nil {
		return err
	}
	return PaintFog{Scene: cmd.Scene, Floor: sight.Rect(area), Reveal: true}.apply(tx)
}

// ToggleRoom reveals the walled room around a point, or covers it if that point is revealed.
type ToggleRoom struct {
	Scene  ID
	At     space.Point
	Reveal *bool // if set, it decides instead
}

func (cmd ToggleRoom) apply(tx *tx) error {
	walls := tx.masonry(cmd.Scene)
	revealed, _ := tx.lifted(cmd.Scene)
	paint := PaintFog{Scene: cmd.Scene, Reveal: !revealed.Contains(cmd.At)}
	if cmd.Reveal != nil {
		paint.Reveal = *cmd.Reveal
	}
	if len(walls.Near(cmd.At, 2.0/sight.Fineness)) > 0 {
		return errors.New("that spot is on a wall; pick one inside the room")
	}
	for _, radius := range []float64{15, 50, FarthestSight} { // most rooms are small, and quickly found
		var enclosed bool
		if paint.Floor, enclosed = walls.Room(cmd.At, radius, tx.scenes.rows[cmd.Scene].Map.Area()); enclosed && len(walls.list) > 0 {
			return paint.apply(tx)
		}
	}
	return errors.New("no walls enclose that spot; draw them with Walls, or use another shape")
}
