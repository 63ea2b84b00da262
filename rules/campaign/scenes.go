package campaign

import (
	"errors"
	"fmt"
	"slices"

	"tablelight/rules"
	"tablelight/rules/space"
)

// Keys of a scene's fields, beside NameField.
const (
	GridField        = "grid"
	SnapField        = "snap"
	CoordinatesField = "coordinates"
	WidthField       = "width"
	CornerField      = "corner"
)

// Found gives an empty campaign its house rules and its first scene.
type Found struct{}

func (Found) apply(tx *tx) error {
	tx.table.put(tx, only, tx.system.NewTable())
	return AddScene{}.apply(tx)
}

var grids = []rules.Option{
	{Key: string(space.FlatHexes), Label: "Flat hex", Note: "Hexes with a side at the top, standing in columns"},
	{Key: string(space.PointyHexes), Label: "Pointy hex", Note: "Hexes with a corner at the top, standing in rows"},
	{Key: string(space.SquareGrid), Label: "Square"},
	{Key: string(space.NoGrid), Label: "None"},
}

func (sc *Scene) fields(s *State) []rules.Field {
	offered, size := grids, []rules.Field(nil)
	if sc.Overland.Exists() {
		offered, size = grids[:2], sc.Overland.fields()
	}
	fields := []rules.Field{
		nameField(&sc.Name),
		rules.Choice(GridField, "Grid", &sc.Grid, offered...),
		rules.Switch(SnapField, "Snap minis to the grid", &sc.Snap),
	}
	if sc.Grid.Hexes() {
		fields = append(fields, rules.Switch(CoordinatesField, "Number the hexes", &sc.Coordinates))
	}
	if measure, _ := s.measure(*sc); sc.Map.Picture != "" {
		fields = append(fields, sc.Map.fields(measure.Unit)...)
	}
	if mat, ok := s.system.(rules.Mat); ok {
		fields = append(fields, sc.matFields(mat.MatName())...)
	}
	return slices.Concat(fields, size, sc.sightFields())
}

// SceneNamed returns the ID of the scene with a name.
func (s *State) SceneNamed(name string) (ID, error) {
	for id, scene := range s.scenes.rows {
		if rules.NameKey(scene.Name) == rules.NameKey(name) {
			return id, nil
		}
	}
	return 0, fmt.Errorf("there is no scene called %q", name)
}

// freeName returns a name that is not taken, by numbering the one wanted, or if that is empty a noun.
func freeName(wanted, noun string, taken func(name string) bool) string {
	stem, name := numberStem(wanted), wanted
	if rules.NameKey(stem) == "" {
		stem, name = noun, noun+" 1"
	} else if len([]rune(name)) > longestName {
		name = stem
	}
	for n := 2; taken(name); n++ {
		name = fmt.Sprintf("%s %d", stem, n)
	}
	return name
}

// AddScene creates a scene. A name that is empty or taken gets a number.
type AddScene struct {
	Name string
	Map  Map
	Plan Plan
}

func (cmd AddScene) apply(tx *tx) error {
	scene := Scene{ID: tx.newID(), Grid: space.SquareGrid, Map: cmd.Map}
	name := freeName(cmd.Name, "Scene", func(name string) bool {
		_, err := tx.SceneNamed(name)
		return err == nil
	})
	if err := nameField(&scene.Name).Set(name); err != nil {
		return err
	}
	if err := tx.furnish(&scene, cmd.Plan); err != nil {
		return err
	}
	tx.scenes.put(tx, scene.ID, scene)
	tx.Made = []ID{scene.ID}
	tx.label(false, "Add scene %s", scene.Name)
	return nil
}

// EditScene sets fields of a scene. When the map's width or corner changes, everything
// keeps its place on it. Minis that snap to the grid settle on a new one.
type EditScene struct {
	Scene    ID
	Settings []rules.Setting
}

func (cmd EditScene) apply(tx *tx) error {
	old, err := tx.scenes.get(cmd.Scene)
	if err != nil {
		return err
	}
	scene := old
	if err := assign(func() []rules.Field { return scene.fields(tx.State) }, cmd.Settings, strictly); err != nil {
		return err
	}
	if other, err := tx.SceneNamed(scene.Name); err == nil && other != scene.ID {
		return fmt.Errorf("there is already a scene called %s", scene.Name)
	}
	tx.label(false, "Edit scene %s", scene.Name)
	tx.sceneChanged(old, &scene)
	if scene.Mat != old.Mat {
		if before := tx.View(GM, scene.ID); before.Lanes != nil && scene.Mat.Off {
			tx.leaveMinis(before)
		} else if before.Lanes != nil {
			tx.carryMinis(old, scene)
		}
		tx.label(true, "Change the zones")
	}
	if scene.Map != old.Map {
		tx.label(false, "Set the map's scale")
		mat := scene.Mat
		if err := tx.carryScene(&scene, old.Map.Onto(scene.Map)); err != nil {
			return err
		}
		if mat.Area != old.Mat.Area { // it was given with the new scale in mind
			scene.Mat = mat
		}
	}
	if scene.Snap && scene.Grid != old.Grid {
		for _, m := range tx.minisOn(scene.ID) {
			m.At = scene.Settle(m.At, m.Width)
			tx.minis.put(tx, m.ID, m)
		}
	}
	if scene.Overland.Exists() && (scene.Overland != old.Overland || scene.Grid != old.Grid) {
		return tx.reshape(old, scene)
	}
	tx.scenes.put(tx, scene.ID, scene)
	return nil
}

// DeleteScene removes a scene with its minis, its encounter, its hexes and the links to it.
type DeleteScene struct{ Scene ID }

func (cmd DeleteScene) apply(tx *tx) error {
	scene, err := tx.scenes.get(cmd.Scene)
	if err != nil {
		return err
	}
	if len(tx.scenes.rows) == 1 {
		return errors.New("a campaign needs one scene; add another before deleting this one")
	}
	tx.encounters.remove(tx, scene.ID)
	for _, m := range tx.minisOn(scene.ID) {
		tx.takeOff(scene.ID, m.Character)
	}
	tx.forgetHexes(scene.ID)
	tx.clearLayers(scene.ID)
	tx.scenes.remove(tx, scene.ID)
	tx.label(false, "Delete scene %s", scene.Name)
	return nil
}
