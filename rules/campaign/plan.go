package campaign

import "tablelight/rules/space"

// Plan is what comes with a map beside its picture, in cells from the picture's
// top left corner. Its walls and lights need no ID and no scene.
type Plan struct {
	Walls    []Wall
	Lights   []Light
	Dark     bool
	Entrance *space.Point // where the party comes in, if that is known
}

// Covered is a command that adds or changes a map, and then leaves that scene under fog.
type Covered struct {
	Command Command
	Scene   ID // 0 for the one that it makes
}

func (cmd Covered) apply(tx *tx) error {
	if err := cmd.Command.apply(tx); err != nil {
		return err
	}
	id, wording := cmd.Scene, tx.Wording
	if id == 0 {
		id = tx.Made[0]
	}
	defer func() { tx.Wording = wording }()
	if scene := tx.scenes.rows[id]; scene.Fog != NoFog || scene.Overland.Exists() {
		return nil
	}
	return CoverAll{id}.apply(tx)
}

// furnish lays a plan on a scene that is about to be saved. One with walls starts under fog, and snaps minis clear of them.
func (tx *tx) furnish(scene *Scene, plan Plan) error {
	for _, l := range plan.Lights {
		l.ID, l.Scene = tx.newID(), scene.ID
		tx.lights.save(tx, l)
	}
	if scene.Dark, scene.Entrance = plan.Dark, plan.Entrance; len(plan.Walls) > 0 {
		scene.Fog, scene.Snap, scene.Mat.Off = BySight, true, tx.MatName() != ""
	}
	return tx.addWalls(scene.ID, plan.Walls)
}
