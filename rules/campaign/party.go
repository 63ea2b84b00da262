package campaign

import (
	"errors"

	"tablelight/rules/space"
)

// BringParty stands every living member of the party around a point of a
// scene. Their minis on other scenes stay, for when they return.
type BringParty struct {
	Scene ID
	At    space.Point
}

func (cmd BringParty) apply(tx *tx) error {
	party := tx.party(cmd.Scene)
	for _, m := range party {
		tx.Made = append(tx.Made, m.Character)
	}
	if len(party) == 0 {
		return errors.New("the party has nobody in it yet; make a character first")
	}
	if err := tx.gather(cmd.Scene, cmd.At, party...); err != nil {
		return err
	}
	tx.arrive(cmd.Scene)
	return nil
}

// party returns the minis that the party has or would have on a scene.
func (s *State) party(scene ID) (minis []Mini) {
	for _, id := range s.characters.ids() {
		if s.travels(s.characters.rows[id]) {
			minis = append(minis, s.usualMini(scene, id))
		}
	}
	return minis
}
