package campaign

import (
	"cmp"
	"fmt"
	"image"
	"math"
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

func (m *Mini) fields(unit rules.Unit) []rules.Field {
	return append([]rules.Field{
		rules.Switch(HiddenField, "Hidden", &m.Hidden),
		rules.Length(SizeField, "Size", &m.Width, Narrowest, Widest),
	}, m.Trim.fields(unit)...)
}

// MiniFields returns the settings of a character's mini, or nil if the audience may not read its sheet.
func (v *View) MiniFields(character ID) []rules.Field {
	m, ok := v.state.mini(v.Scene.ID, character)
	if !ok || !v.reads(character) {
		return nil
	}
	return m.fields(v.Measure.Unit)
}

// usualMini returns a character's mini on a scene, or else a new one of the
// size that it has elsewhere.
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
	return Mini{Character: character, Width: latest.Width}
}

// stand saves minis on a scene. Newcomers join its encounter.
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
			m.ID, newcomers = tx.newID(), append(newcomers, m.Character)
		}
		tx.minis.put(tx, m.ID, m)
	}
	if tx.encounters.rows[scene] == nil || len(newcomers) == 0 {
		return nil
	}
	_, err := tx.join(scene, newcomers...)
	return err
}

// gather stands minis as near a point as there is room, on the map if it can.
func (tx *tx) gather(scene ID, at space.Point, minis ...Mini) error {
	step, moving := 0.0, map[ID]bool{}
	for _, m := range minis {
		step, moving[m.ID] = max(step, math.Ceil(m.Width)+1), true
	}
	here := tx.scenes.rows[scene]
	at = here.Settle(at, step-1)
	pitch := here.Grid.Pitch().Mul(step)
	spot := func(p space.Point) image.Point {
		return image.Pt(int(math.Round((p.X-at.X)/pitch.X)), int(math.Round((p.Y-at.Y)/pitch.Y)))
	}
	taken := map[image.Point]bool{}
	for _, m := range tx.minisOn(scene) {
		if moving[m.ID] {
			continue
		}
		area := space.Around(m.At, max(0, m.Width-1)/2+0.25)
		for x := spot(area.Min).X; x <= spot(area.Max).X; x++ {
			for y := spot(area.Min).Y; y <= spot(area.Max).Y; y++ {
				taken[image.Pt(x, y)] = true
			}
		}
	}

	var spots []space.Point
	area := here.Area()
	if !area.Contains(at) {
		area = space.Rect{}
	}
	reach := 2 * area.Min.Distance(area.Max) // once the spiral is this far out, the map is full
	for p := range space.Spiral(at, pitch) {
		if taken[spot(p)] || !area.Contains(p) && p.Distance(at) < reach {
			continue
		}
		if spots = append(spots, p); len(spots) == len(minis) {
			break
		}
	}
	// Numbered copies then stand in reading order.
	slices.SortFunc(spots, func(a, b space.Point) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) })
	for i := range minis {
		minis[i].At = here.Settle(spots[i], minis[i].Width)
	}
	return tx.stand(scene, minis...)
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
	if err := assign(func() []rules.Field { return m.fields(tx.unit(cmd.Scene)) }, cmd.Settings, strictly); err != nil {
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

// MoveMinis shifts minis by a step. It is the GM's hand, and costs no turn.
// On a mat a mini joins the lane that it lands in, and stays put if there is none.
type MoveMinis struct {
	Scene      ID
	Characters []ID
	By         space.Point
}

func (cmd MoveMinis) apply(tx *tx) error {
	var told []rules.Line
	v, seats := &View{}, map[ID]space.Point{}
	if _, ok := tx.system.(rules.Mat); ok {
		v = tx.View(GM, cmd.Scene)
		for _, f := range v.Figures {
			seats[f.ID] = f.At
		}
	}
	err := tx.editMinis(cmd.Scene, "Move", cmd.Characters, func(m *Mini) error {
		if v.Lanes == nil {
			m.At = m.At.Add(cmd.By)
			return nil
		}
		to := seats[m.Character].Add(cmd.By)
		if _, ok := v.Lanes.At(to); ok {
			m.At = to
		}
		lines, err := tx.putInLane(v, m.Character, to)
		told = append(told, lines...)
		return err
	})
	if len(told) > 0 {
		tx.logAction(cmd.Scene, cmd.Characters, Entry{Title: "Moved by hand", Lines: told})
	}
	return err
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
		err := rules.Assign(m.fields(tx.unit(cmd.Scene)), cmd.Setting)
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
