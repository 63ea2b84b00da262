package campaign

import "tablelight/rules/space"

// Prop is a picture that lies on a scene, over its map.
type Prop struct {
	ID    ID `json:"-"`
	Scene ID `json:"scene"`
}

func (p Prop) place() (scene, id ID) { return p.Scene, p.ID }

func (p Prop) carried(space.Transform) Prop { return p }
