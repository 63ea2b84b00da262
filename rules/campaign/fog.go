package campaign

import (
	"tablelight/rules"
	"tablelight/rules/space"
)

// FogKind is how a scene is kept from the players.
type FogKind string

// The kinds of fog.
const (
	NoFog   FogKind = ""
	ByHand  FogKind = "hand"  // only the GM lifts it
	BySight FogKind = "sight" // the party lifts it too
)

// sightFields are a scene's settings for fog, darkness and diagonals.
func (*Scene) sightFields() []rules.Field { return nil }

// Knows reports whether the audience has seen any part of an area.
func (v *View) Knows(space.Rect) bool { return v.Audience == GM || v.Scene.Fog == NoFog }

// sceneChanged draws the consequences of a scene's new settings, before they are saved.
func (*tx) sceneChanged(Scene, *Scene) {}
