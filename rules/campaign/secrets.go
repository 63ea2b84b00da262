package campaign

import (
	"slices"

	"tablelight/rules"
	"tablelight/rules/dice"
)

// Audience is whom something is shown to.
type Audience int

// The audiences.
const (
	GM Audience = iota
	Players
)

// sees reports whether an audience knows that a character is there. Players
// know of any mini that is neither hidden nor under fog, and of their own side when it has none.
func (s *State) sees(a Audience, scene, character ID) bool {
	if a == GM || character == 0 { // 0 is the GM in person
		return true
	}
	if m, ok := s.mini(scene, character); ok {
		return !m.Hidden && s.inSight(m)
	}
	c := s.characters.rows[character]
	return c.Side == rules.Party && !c.NPC
}

// reads reports whether an audience may read a character's sheet.
func (s *State) reads(a Audience, scene, character ID) bool {
	return a == GM || character == 0 || s.sees(a, scene, character) && s.characters.rows[character].Side == rules.Party
}

// playersSee reports whether the players see every one of some characters.
func (s *State) playersSee(scene ID, characters ...ID) bool {
	return !slices.ContainsFunc(characters, func(id ID) bool { return !s.sees(Players, scene, id) })
}

// throwsFor copies the throws that an audience may know of. Of a sheet that it
// cannot read it learns what was rolled with, but not what the bonus is made of.
func (s *State) throwsFor(a Audience, scene ID, throws []rules.Throw) []rules.Throw {
	var shown []rules.Throw
	for _, t := range throws {
		switch {
		case s.reads(a, scene, t.Who):
			shown = append(shown, t)
		case !s.sees(a, scene, t.Who):
		case t.Parts != nil || t.Unfinished:
			shown = append(shown, withoutFormula(t))
		case t.Veiled:
			shown = append(shown, rules.Throw{Who: t.Who, Name: t.Name, Note: "with " + t.Modifiers[0].Name, Total: t.Total, Join: t.Join})
		default:
			plain := rules.Throw{Who: t.Who, Name: t.Name, Note: t.Note, Sides: t.Sides, Dice: t.Dice, Total: t.Total, Join: t.Join, Again: t.Again}
			if len(t.Modifiers) > 0 {
				sum := rules.Modifier{Name: t.Modifiers[0].Name}
				if len(t.Modifiers) > 1 {
					sum.Name = "with " + sum.Name
				}
				for _, m := range t.Modifiers {
					sum.Value += m.Value
				}
				plain.Modifiers = []rules.Modifier{sum}
			}
			shown = append(shown, plain)
		}
	}
	return shown
}

// withoutFormula copies the dice and total of a formula's throw, as an onlooker sees them fall.
func withoutFormula(t rules.Throw) rules.Throw {
	plain := rules.Throw{Who: t.Who, Name: t.Name, Note: t.Note, Total: t.Total, Join: t.Join, Again: t.Again, Unfinished: t.Unfinished}
	if t.Veiled || len(t.Dice) == 0 {
		return plain
	}
	for _, d := range t.Dice {
		plain.Dice = append(plain.Dice, dice.Die{Face: d.Face, Dropped: d.Dropped, Rerolled: d.Rerolled, Exploded: d.Exploded, Fudge: d.Fudge})
	}
	plain.Parts = []dice.Part{{Dice: len(t.Dice)}}
	return plain
}

// logAction logs an action among some characters, with the players' own wording.
func (tx *tx) logAction(scene ID, involved []ID, entry Entry) {
	tx.log(false, entry)
	public, confided := Entry{Title: "Something unseen happens"}, 0
	for _, line := range entry.Lines {
		if line.Private && !tx.reads(Players, scene, line.About) {
			confided++
		} else if tx.sees(Players, scene, line.About) {
			public.Lines = append(public.Lines, line)
		}
	}
	if confided > 0 && confided == len(entry.Lines) {
		return
	}
	if tx.playersSee(scene, involved...) {
		public.Title, public.Throws = entry.Title, tx.throwsFor(Players, scene, entry.Throws)
		if len(tx.overridden) > 0 {
			public.Lines = append(public.Lines, rules.Line{Text: "The GM overrides the rules", Tone: rules.Caution})
		}
	} else if len(public.Lines) == 0 {
		return
	}
	tx.Wording[Players] = Wording{public.Title, &public}
}
