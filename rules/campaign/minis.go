package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"tablelight/rules"
	"tablelight/rules/space"
)

// Limits of a scene's minis.
const (
	MostMinis = 5000
	Narrowest = 0.25
	Widest    = 20
)

// Keys of a mini's fields.
const (
	HiddenField = "hidden"
	SizeField   = "size"
)

func (s *State) miniFields(scene ID, m *Mini) []rules.Field {
	unit := s.unit(scene)
	return slices.Concat([]rules.Field{
		rules.Switch(HiddenField, "Hidden", &m.Hidden),
		rules.Length(SizeField, "Size", &m.Width, Narrowest, Widest),
	}, m.Senses.fields(unit, s.characters.rows[m.Character].Side), m.Trim.fields(unit))
}

// MiniFields returns the settings of a character's mini, or nil if the audience may not read its sheet.
func (v *View) MiniFields(character ID) []rules.Field {
	m, ok := v.state.mini(v.Scene.ID, character)
	if !ok || !v.reads(character) {
		return nil
	}
	return v.state.miniFields(v.Scene.ID, &m)
}

// usualMini returns a character's mini on a scene, or else a new one like
// that which it has elsewhere.
func (s *State) usualMini(scene, character ID) Mini {
	if m, ok := s.mini(scene, character); ok {
		return m
	}
	latest := Mini{Width: 1}
	for other := range s.stood {
		if m, ok := s.mini(other, character); ok && m.ID > latest.ID {
			latest = m
		}
	}
	return Mini{Character: character, Width: latest.Width, Senses: latest.Senses, Trim: latest.Trim}
}

// stand saves minis on a scene. Newcomers join its encounter, though foes under fog only once they are seen.
func (tx *tx) stand(scene ID, minis ...Mini) error {
	if _, err := tx.scenes.get(scene); err != nil {
		return err
	}
	var newcomers []ID
	for _, m := range minis {
		if _, err := tx.characters.get(m.Character); err != nil {
			return err
		}
		if m.Scene = scene; m.ID == 0 {
			if len(tx.stood[scene]) >= MostMinis {
				return fmt.Errorf("a scene holds at most %d minis", MostMinis)
			}
			m.ID = tx.newID()
			m.Lurking = tx.encounters.rows[scene] != nil && tx.scenes.rows[scene].Fog != NoFog && tx.characters.rows[m.Character].Side != rules.Party
			if !m.Lurking {
				newcomers = append(newcomers, m.Character)
			}
		}
		tx.minis.put(tx, m.ID, m)
	}
	if tx.encounters.rows[scene] == nil || len(newcomers) == 0 {
		return nil
	}
	_, err := tx.join(scene, newcomers...)
	return err
}

// takeOff removes a character from a scene and its encounter.
func (tx *tx) takeOff(scene ID, characters ...ID) {
	tx.leave(scene, characters...)
	for _, id := range characters {
		if m, ok := tx.mini(scene, id); ok {
			tx.minis.remove(tx, m.ID)
			if tx.characters.rows[id].Extra && !tx.inAnyScene(id) {
				tx.characters.remove(tx, id)
			}
		}
	}
}

func (s *State) inAnyScene(character ID) bool {
	for scene := range s.scenes.rows {
		if _, ok := s.mini(scene, character); ok || s.encounters.rows[scene].SlotOf(character) >= 0 {
			return true
		}
	}
	return false
}

// labelMinis names a change to some characters' minis. Players get the name only
// for their own side, since the GM may be setting out a scene that they have not reached.
func (tx *tx) labelMinis(scene ID, verb string, characters []ID) {
	object := fmt.Sprintf("%d minis", len(characters))
	if len(characters) == 1 {
		object = tx.characters.rows[characters[0]].Name
	}
	secret := slices.ContainsFunc(characters, func(id ID) bool { return !tx.reads(Players, scene, id) })
	tx.label(!secret, "%s %s", verb, object)
}

// Place puts a character's mini on a scene, or moves the one that is there.
type Place struct {
	Scene     ID
	Character ID
	At        space.Point
	Near      bool // stand beside whoever is at At already
	Settings  []rules.Setting
}

func (cmd Place) apply(tx *tx) (err error) {
	m := tx.usualMini(cmd.Scene, cmd.Character)
	if err := assign(func() []rules.Field { return tx.miniFields(cmd.Scene, &m) }, cmd.Settings, strictly); err != nil {
		return err
	}
	m.At = cmd.At
	if scene := tx.scenes.rows[cmd.Scene]; scene.Grid.Hexes() { // nobody can type the middle of a hex
		m.At = scene.Settle(cmd.At, m.Width)
	}
	if cmd.Near {
		err = tx.gather(cmd.Scene, cmd.At, m)
	} else {
		err = tx.stand(cmd.Scene, m)
	}
	tx.Made = []ID{cmd.Character}
	tx.labelMinis(cmd.Scene, "Place", tx.Made)
	return err
}

// SetMini sets several fields of one mini.
type SetMini struct {
	Scene     ID
	Character ID
	Settings  []rules.Setting
}

func (cmd SetMini) apply(tx *tx) error {
	for _, s := range cmd.Settings {
		if err := (EditMinis{cmd.Scene, []ID{cmd.Character}, s}).apply(tx); err != nil {
			return err
		}
	}
	return nil
}

// EditMinis sets fields of minis.
type EditMinis struct {
	Scene      ID
	Characters []ID
	Setting    rules.Setting
}

func (cmd EditMinis) apply(tx *tx) error {
	verb := "Change"
	switch cmd.Setting.Key {
	case HiddenField:
		verb = "Hide or reveal"
	case SizeField:
		verb = "Resize"
	}
	return tx.editMinis(cmd.Scene, verb, cmd.Characters, func(m *Mini) error {
		width := m.Width
		err := rules.Assign(tx.miniFields(cmd.Scene, m), cmd.Setting)
		if scene := tx.scenes.rows[cmd.Scene]; m.Width != width && scene.Snap && scene.Grid.Hexes() {
			m.At = scene.Grid.Stand(scene.Grid.Hex(m.At), m.Width)
		}
		return err
	})
}

func (tx *tx) editMinis(scene ID, verb string, characters []ID, edit func(*Mini) error) error {
	for _, id := range characters {
		m, err := tx.minis.get(tx.stood[scene][id])
		if err != nil {
			return err
		}
		if err := edit(&m); err != nil {
			return err
		}
		tx.minis.put(tx, m.ID, m)
	}
	tx.labelMinis(scene, verb, characters)
	return nil
}

// RemoveMinis takes minis off a scene. Their characters stay in the cast,
// except for numbered copies.
type RemoveMinis struct {
	Scene      ID
	Characters []ID
}

func (cmd RemoveMinis) apply(tx *tx) error {
	for _, id := range cmd.Characters {
		c, err := tx.characters.get(id)
		if _, here := tx.mini(cmd.Scene, id); !here {
			return cmp.Or(err, fmt.Errorf("%s has no mini on this scene", c.Name))
		}
	}
	tx.labelMinis(cmd.Scene, "Remove", cmd.Characters)
	tx.takeOff(cmd.Scene, cmd.Characters...)
	return nil
}
