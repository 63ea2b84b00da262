package campaign

import (
	"tablelight/rules"
	"tablelight/rules/space"
)

// Light is a lamp or a fire that stays where it is. It matters only on a dark scene.
type Light struct {
	ID    ID          `json:"-"`
	Scene ID          `json:"scene"`
	At    space.Point `json:"at"`
	Range float64     `json:"range"`
	Color rules.Color `json:"color"`
	Out   bool        `json:"out,omitempty"`
}

func (l Light) place() (scene, id ID) { return l.Scene, l.ID }

func (l Light) carried(t space.Transform) Light {
	l.At, l.Range = t.Point(l.At), l.Range*t.Scale
	return l
}
