package campaign

import (
	"maps"
	"slices"

	"tablelight/rules"
)

// Foes under the fog stay out of an encounter, where their turns would give
// them away. Their minis are marked as lurking, and join when they come into sight.

func (s *State) lurks(m Mini) bool {
	return s.characters.rows[m.Character].Side != rules.Party && !s.inSight(m)
}

// withoutLurkers takes those who would lurk out of a working copy.
func (s *State) withoutLurkers(scene ID, w *rules.World) *rules.World {
	w.Cast = slices.DeleteFunc(w.Cast, func(c *rules.Character) bool {
		m, _ := s.mini(scene, c.ID)
		return s.lurks(m)
	})
	return w
}

// markLurkers returns how many of a scene's minis stay out of an encounter that begins now.
func (tx *tx) markLurkers(scene ID) (count int) {
	var changed []Mini
	for _, m := range tx.minisOn(scene) {
		lurks := tx.lurks(m)
		if lurks {
			count++
		}
		if m.Lurking != lurks {
			m.Lurking = lurks
			changed = append(changed, m)
		}
	}
	for _, m := range changed { // afterwards, since each has the scene looked at afresh
		tx.minis.put(tx, m.ID, m)
	}
	return count
}

// wake has those join an encounter who have come into sight.
func (tx *tx) wake() error {
	for _, scene := range slices.Sorted(maps.Keys(tx.stirred)) {
		if tx.encounters.rows[scene] == nil {
			continue
		}
		var woken []ID
		var told [2][]rules.Line
		for _, id := range tx.stood[scene] {
			if m := tx.minis.rows[id]; m.Lurking && !tx.lurks(m) {
				woken = append(woken, m.Character)
			}
		}
		if slices.Sort(woken); len(woken) == 0 {
			continue
		}
		for _, id := range woken {
			line := rules.Line{Text: tx.characters.rows[id].Name + " joins the encounter", About: id}
			if told[GM] = append(told[GM], line); tx.sees(Players, scene, id) {
				told[Players] = append(told[Players], line)
			}
		}
		if _, err := tx.join(scene, woken...); err != nil {
			return err
		}
		if players := &tx.Wording[Players]; *players == (Wording{}) && len(told[Players]) > 0 {
			players.Entry = &Entry{Title: "Out of the fog"}
		}
		tx.tell(GM, told[GM])
		tx.tell(Players, told[Players])
	}
	return nil
}
