package campaign

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"tablelight/rules"
)

// Kind is a type of record.
type Kind string

// Record is a record as it is saved. One without a Body does not exist.
type Record struct {
	Kind Kind
	ID   ID
	Body json.RawMessage
}

// only is the ID of a record that a campaign has one of.
const only ID = 1

// State is a campaign in memory. The values in it are never changed in place.
type State struct {
	system rules.System

	table      shelf[rules.Table]
	characters shelf[Character]
	scenes     shelf[Scene]
	minis      shelf[Mini]
	encounters shelf[*rules.Encounter] // by scene
	paused     shelf[Paused]
	last       shelf[Last]
	patches    shelf[Patch]
	sites      shelf[Site]
	walls      layer[Wall]
	lights     layer[Light]
	fog        layer[FogBand]
	props      layer[Prop]
	sketches   layer[Sketch]

	shelves map[Kind]writer
	layers  []sceneLayer
	newest  ID
	named   map[string]ID    // characters by rules.NameKey
	stood   map[ID]map[ID]ID // minis by scene, then by character

	patchAt, siteAt loci

	// These are by scene.
	masonries map[ID]*masonry
	visions   map[ID]*vision
	stirred   map[ID]bool // what is seen there may have changed during this command
}

// Load returns the campaign that records make up. With none it is an empty
// one, which the Found command makes playable.
func Load(system rules.System, records []Record) (*State, error) {
	s := &State{system: system, named: map[string]ID{}, stood: map[ID]map[ID]ID{}, patchAt: loci{}, siteAt: loci{}}
	s.shelves = map[Kind]writer{
		"table": s.table.open("table", func(ID) rules.Table { return system.NewTable() }),
		"character": s.characters.open("character", func(id ID) Character {
			return Character{Character: rules.Character{ID: id, Sheet: system.NewSheet(false)}}
		}),
		"scene": s.scenes.open("scene", func(id ID) Scene { return Scene{ID: id} }),
		"mini":  s.minis.open("mini", func(id ID) Mini { return Mini{ID: id} }),
		"encounter": s.encounters.open("encounter", func(ID) *rules.Encounter {
			return &rules.Encounter{Ledger: system.Referee().NewLedger()}
		}),
		pausedKind: s.paused.open(pausedKind, func(id ID) Paused { return Paused{ID: id} }),
		"last":     s.last.open("last", func(ID) Last { return Last{} }),
		"patch":    s.patches.open("patch", func(id ID) Patch { return Patch{ID: id} }),
		"site":     s.sites.open("site", func(id ID) Site { return Site{ID: id} }),
	}
	s.walls.lay(s, "wall", func(id ID) Wall { return Wall{ID: id} }, Wall.carried)
	s.lights.lay(s, "light", func(id ID) Light { return Light{ID: id} }, Light.carried)
	s.props.lay(s, "prop", func(id ID) Prop { return Prop{ID: id} }, Prop.carried)
	s.sketches.lay(s, "sketch", func(id ID) Sketch { return Sketch{ID: id} }, Sketch.carried)
	s.fog.lay(s, "fog", func(id ID) FogBand { return FogBand{ID: id} }, nil)
	s.masonries, s.visions, s.stirred = map[ID]*masonry{}, map[ID]*vision{}, map[ID]bool{}
	s.walls.changed = s.wallChanged
	s.lights.changed = func(l Light, _ bool) { s.stir(l.Scene) }
	s.fog.changed = func(b FogBand, _ bool) { s.stir(b.Scene) }
	s.scenes.index = func(scene Scene, _ bool) { s.stir(scene.ID) }
	s.characters.index, s.minis.index = s.indexCharacter, s.indexMini
	s.patches.index = func(p Patch, present bool) { s.patchAt.note(locus{p.Scene, p.First}, p.ID, present) }
	s.sites.index = func(site Site, present bool) { s.siteAt.note(locus{site.Scene, site.Hex}, site.ID, present) }
	return s, s.Write(records)
}

// System is the game being played.
func (s *State) System() rules.System { return s.system }

// Write puts records in place, and removes those without a body.
func (s *State) Write(records []Record) error {
	for _, r := range records {
		shelf, ok := s.shelves[r.Kind]
		if !ok {
			return fmt.Errorf("record %d is of the unknown kind %q", r.ID, r.Kind)
		}
		if err := shelf.write(r.ID, r.Body); err != nil {
			return fmt.Errorf("%s %d is unreadable: %w", r.Kind, r.ID, err)
		}
		s.newest = max(s.newest, r.ID)
	}
	return nil
}

// Verify reports a record that is missing although another needs it.
func (s *State) Verify() error {
	if s.houseRules() == nil || len(s.scenes.rows) == 0 {
		return errors.New("it has no house rules or no scene")
	}
	var needed []ID
	for _, m := range s.minis.rows {
		needed = append(needed, m.Character)
	}
	for _, e := range s.encounters.rows {
		needed = append(needed, e.Members()...)
	}
	for _, id := range needed {
		if _, ok := s.characters.rows[id]; !ok {
			return fmt.Errorf("character %d is missing", id)
		}
	}
	return nil
}

// Named returns the ID of the character with a name.
func (s *State) Named(name string) (ID, error) {
	if id, ok := s.named[rules.NameKey(name)]; ok {
		return id, nil
	}
	return 0, rules.Nobody(name)
}

// SceneOr returns the first of some IDs that is a scene's, and otherwise that of the first scene.
func (s *State) SceneOr(ids ...ID) ID {
	for _, id := range ids {
		if _, ok := s.scenes.rows[id]; ok {
			return id
		}
	}
	return s.scenes.ids()[0]
}

// Last returns how the latest action or roll came out.
func (s *State) Last() (Last, bool) {
	last, ok := s.last.rows[only]
	return last, ok
}

func (s *State) houseRules() rules.Table { return s.table.rows[only] }

func (s *State) mini(scene, character ID) (Mini, bool) {
	m, ok := s.minis.rows[s.stood[scene][character]]
	return m, ok
}

// minisOn returns a scene's minis, oldest first.
func (s *State) minisOn(scene ID) []Mini {
	minis := make([]Mini, 0, len(s.stood[scene]))
	for _, id := range s.stood[scene] {
		minis = append(minis, s.minis.rows[id])
	}
	slices.SortFunc(minis, func(a, b Mini) int { return cmp.Compare(a.ID, b.ID) })
	return minis
}

func (s *State) indexCharacter(c Character, present bool) {
	for scene, minis := range s.stood { // its side and its life decide what the players see
		if _, here := minis[c.ID]; here {
			s.stir(scene)
		}
	}
	if key := rules.NameKey(c.Name); present {
		s.named[key] = c.ID
	} else if s.named[key] == c.ID {
		delete(s.named, key)
	}
}

func (s *State) indexMini(m Mini, present bool) {
	if s.stir(m.Scene); s.stood[m.Scene] == nil {
		s.stood[m.Scene] = map[ID]ID{}
	}
	if present {
		s.stood[m.Scene][m.Character] = m.ID
	} else if s.stood[m.Scene][m.Character] == m.ID {
		delete(s.stood[m.Scene], m.Character)
	}
}
