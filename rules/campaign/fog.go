package campaign

import (
	"cmp"
	"slices"

	"tablelight/rules"
	"tablelight/rules/space"
	"tablelight/rules/space/sight"
)

// FogKind is how a scene is kept from the players.
type FogKind string

// The kinds of fog.
const (
	NoFog   FogKind = ""
	ByHand  FogKind = "hand"  // only the GM lifts it
	BySight FogKind = "sight" // the party lifts it too
)

// Keys of a scene's fields for what is seen and how far things are.
const (
	FogField       = "fog"
	DarkField      = "dark"
	DiagonalsField = "diagonals"
)

func (sc *Scene) sightFields() []rules.Field {
	if sc.Overland.Exists() {
		return nil
	}
	fields := []rules.Field{
		rules.Choice(FogField, "Fog", &sc.Fog,
			rules.Option{Key: string(NoFog), Label: "Off", Note: "The players see the whole scene"},
			rules.Option{Key: string(ByHand), Label: "By hand", Note: "The players see only what you reveal"},
			rules.Option{Key: string(BySight), Label: "By sight", Note: "The party's minis reveal what they see, and you can reveal more"},
		),
		rules.Switch(DarkField, "Darkness", &sc.Dark),
	}
	if sc.Grid != space.SquareGrid {
		return fields
	}
	options := []rules.Option{{Label: "Usual", Note: "As the game or its design has it"}}
	for _, o := range rules.DiagonalOptions {
		o.Key = cmp.Or(o.Key, straight)
		options = append(options, o)
	}
	return append(fields, rules.Choice(DiagonalsField, "Diagonals", &sc.Diagonals, options...))
}

// straight is how a scene says space.Straight, since saying nothing leaves it to the game.
const straight = "straight"

func (sc Scene) diagonals(usual space.Diagonals) space.Diagonals {
	if sc.Diagonals == straight {
		return space.Straight
	}
	return cmp.Or(sc.Diagonals, usual)
}

// sceneChanged draws the consequences of a scene's new settings, before they
// are saved. Fog switches a mat off, since that shows everyone in a lane.
func (tx *tx) sceneChanged(old Scene, scene *Scene) {
	if old.Fog == NoFog && scene.Fog != NoFog && tx.MatName() != "" {
		scene.Mat.Off = true
	}
	if old.Fog != scene.Fog {
		tx.label(false, "Change the fog of %s", scene.Name)
	} else if old.Dark != scene.Dark {
		tx.label(false, "Change the darkness of %s", scene.Name)
	}
}

// bandRows is how many rows of dots a FogBand holds.
const bandRows = 4 * sight.Fineness

// FogBand is where the fog has been lifted, in a strip across a scene.
type FogBand struct {
	ID       ID         `json:"-"`
	Scene    ID         `json:"scene"`
	Top      int        `json:"top"`                // its first row of dots
	Revealed sight.Mask `json:"revealed,omitempty"` // by hand: the players see all that is there
	Explored sight.Mask `json:"explored,omitempty"` // by sight: they remember the ground
}

func (b FogBand) place() (scene, id ID) { return b.Scene, b.ID }

// bands returns a scene's bands from the top down.
func (s *State) bands(scene ID) []FogBand {
	return slices.SortedFunc(slices.Values(s.fog.on(scene)), func(a, b FogBand) int { return a.Top - b.Top })
}

func (s *State) lifted(scene ID) (revealed, explored sight.Mask) {
	for _, b := range s.bands(scene) {
		revealed, explored = append(revealed, b.Revealed...), append(explored, b.Explored...)
	}
	return revealed, explored
}

// banded cuts two masks into a scene's bands, from the top down. Bands that stay
// as they are keep their masks, those that are new have no ID, and those that go are empty.
func (s *State) banded(scene ID, revealed, explored sight.Mask) (bands []FogBand) {
	old := map[int]FogBand{}
	var tops []int
	for _, b := range s.fog.on(scene) {
		old[b.Top], tops = b, append(tops, b.Top)
	}
	for _, m := range []sight.Mask{revealed, explored} {
		for len(m) > 0 {
			top := m[0].Row() &^ (bandRows - 1)
			tops, m = append(tops, top), m[len(m.Rows(top, top+bandRows)):]
		}
	}
	slices.Sort(tops)
	for _, top := range slices.Compact(tops) {
		b := FogBand{old[top].ID, scene, top, revealed.Rows(top, top+bandRows), explored.Rows(top, top+bandRows)}
		if b.equal(old[top]) {
			b = old[top]
		}
		bands = append(bands, b)
	}
	return bands
}

func (b FogBand) equal(other FogBand) bool {
	return slices.Equal(b.Revealed, other.Revealed) && slices.Equal(b.Explored, other.Explored)
}

// saveFog saves the bands that differ from two masks.
func (tx *tx) saveFog(scene ID, revealed, explored sight.Mask) {
	for _, b := range tx.banded(scene, revealed, explored) {
		switch {
		case b.equal(FogBand{}):
			tx.fog.remove(tx, b.ID)
		case b.ID == 0:
			b.ID = tx.newID()
			tx.fog.save(tx, b)
		case !b.equal(tx.fog.rows[b.ID]):
			tx.fog.save(tx, b)
		}
	}
}

func (tx *tx) carryFog(scene ID, t space.Transform) {
	revealed, explored := tx.lifted(scene)
	tx.saveFog(scene, revealed.Carried(t), explored.Carried(t))
}
