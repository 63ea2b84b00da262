package campaign

import (
	"fmt"
	"regexp"

	"tablelight/rules/space"
)

var trailingNumber = regexp.MustCompile(` \d+$`)

// numberStem is a name without its number, and short enough to take another.
func numberStem(name string) string {
	stem := []rune(trailingNumber.ReplaceAllString(name, ""))
	return string(stem[:min(len(stem), longestName-6)])
}

// numberer returns a source of free names: Drone 1, Drone 2 and so on.
func (s *State) numberer(name string) func() string {
	stem, n := numberStem(name), 0
	return func() string {
		for {
			n++
			next := fmt.Sprintf("%s %d", stem, n)
			if _, err := s.Named(next); err != nil {
				return next
			}
		}
	}
}

// addCopy saves an unharmed copy of a character under another name.
func (tx *tx) addCopy(of Character, name string) ID {
	c := of.clone()
	c.ID, c.Name, c.Fate, c.Extra = tx.newID(), name, "", true
	c.Sheet.Rest()
	tx.characters.put(tx, c.ID, c)
	return c.ID
}

// AddCopies stands numbered copies of a character around a point. Each has its own state.
type AddCopies struct {
	Scene ID
	Of    ID
	Count int
	At    space.Point
}

func (cmd AddCopies) apply(tx *tx) error {
	of, err := tx.characters.get(cmd.Of)
	if err != nil {
		return err
	}
	if cmd.Count < 1 || cmd.Count > MostMinis {
		return fmt.Errorf("the number of copies must be from 1 to %d, not %d", MostMinis, cmd.Count)
	}
	like, name := tx.usualMini(cmd.Scene, of.ID), tx.numberer(of.Name)
	minis := make([]Mini, cmd.Count)
	for i := range minis {
		minis[i] = Mini{Character: tx.addCopy(of, name()), Width: like.Width, Hidden: like.Hidden, Senses: like.Senses}
		tx.Made = append(tx.Made, minis[i].Character)
	}
	err = tx.gather(cmd.Scene, cmd.At, minis...)
	tx.labelMinis(cmd.Scene, "Place", tx.Made)
	return err
}

// Clipping is some minis and their characters as they were when copied.
type Clipping struct {
	minis      []Mini
	characters []Character
}

// Empty reports whether there is nothing to paste.
func (c Clipping) Empty() bool { return len(c.minis) == 0 }

// Centre is the middle of where the minis stood.
func (c Clipping) Centre() space.Point {
	var area space.Rect
	for _, m := range c.minis {
		area = area.Union(space.Around(m.At, m.Width/2))
	}
	return area.Centre()
}

// Paste stands a clipping's minis in their old formation around a point. A
// player's character who is not on the scene comes in person; everyone else
// comes as a numbered copy.
type Paste struct {
	Scene    ID
	Clipping Clipping
	At       space.Point
}

func (cmd Paste) apply(tx *tx) error {
	var minis []Mini
	names := map[string]func() string{}
	scene, step := tx.scenes.rows[cmd.Scene], cmd.At.Sub(cmd.Clipping.Centre())
	for i, m := range cmd.Clipping.minis {
		c := cmd.Clipping.characters[i]
		_, here := tx.mini(cmd.Scene, c.ID)
		if _, exists := tx.characters.rows[c.ID]; c.NPC || here || !exists {
			stem := numberStem(c.Name)
			if names[stem] == nil {
				names[stem] = tx.numberer(stem)
			}
			m.Character = tx.addCopy(c, names[stem]())
		}
		at := scene.Settle(m.At.Add(step), m.Width)
		if i == 0 { // the others follow the first, so that snapping keeps the formation
			step = at.Sub(m.At)
		}
		m.ID, m.At = 0, at
		minis, tx.Made = append(minis, m), append(tx.Made, m.Character)
	}
	err := tx.stand(cmd.Scene, minis...)
	tx.labelMinis(cmd.Scene, "Paste", tx.Made)
	return err
}
