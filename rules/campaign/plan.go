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

// furnish lays a plan on a scene that is about to be saved. One with walls starts under fog.
func (tx *tx) furnish(scene *Scene, plan Plan) error {
	for _, l := range plan.Lights {
		l.ID, l.Scene = tx.newID(), scene.ID
		tx.lights.save(tx, l)
	}
	if scene.Dark, scene.Entrance = plan.Dark, plan.Entrance; len(plan.Walls) > 0 {
		scene.Fog, scene.Mat.Off = BySight, tx.MatName() != ""
	}
	return tx.addWalls(scene.ID, plan.Walls)
}
