package campaign

import "tablelight/rules/space"

// Sketch is something drawn on a scene.
type Sketch struct {
	ID    ID `json:"-"`
	Scene ID `json:"scene"`
}

func (s Sketch) place() (scene, id ID) { return s.Scene, s.ID }

func (s Sketch) carried(space.Transform) Sketch { return s }
