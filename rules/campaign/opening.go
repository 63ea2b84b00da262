package campaign

import (
	"errors"
	"slices"

	"tablelight/rules"
)

// Openings are the ways in which an encounter can start.
func (v *View) Openings() []rules.Option { return v.state.system.Referee().Openings() }

// OpeningRolls returns the dice that an opening starts with, in the order of BeginEncounter's Faces.
func (v *View) OpeningRolls(opening string) ([]Wanted, error) {
	if v.Audience != GM { // the hidden roll too
		return nil, nil
	}
	run, err := rules.Play(func(a rules.Asker) rules.Outcome {
		v.state.withoutLurkers(v.Scene.ID, v.state.world(GM, v.Scene.ID)).Begin(v.state.system.Referee(), opening, a)
		return rules.Outcome{}
	}, unaided(nil))
	return wanted(run.Rolls), err
}

// BeginEncounter starts turns among everyone on a scene but the foes under its fog. Opening is the key of
// one of the game's openings; empty is the usual one.
type BeginEncounter struct {
	Scene   ID
	Opening string
	Faces   []int // typed dice, for the characters in the order of their creation
}

func (cmd BeginEncounter) apply(tx *tx) error {
	if tx.encounters.rows[cmd.Scene] != nil {
		return errors.New("an encounter is already running on this scene")
	}
	if len(tx.stood[cmd.Scene]) == 0 {
		return errors.New("an encounter needs minis; place some characters on this scene first")
	}
	openings := tx.system.Referee().Openings()
	opening := openings[0].Key
	if cmd.Opening != "" {
		if err := rules.Choice("opening", "The opening", &opening, openings...).Set(cmd.Opening); err != nil {
			return err
		}
	}
	lurkers := tx.markLurkers(cmd.Scene)
	if lurkers == len(tx.stood[cmd.Scene]) {
		return errors.New("everyone here is under the fog; bring the party first")
	}
	before := tx.View(GM, cmd.Scene)
	throws, err := tx.referee(cmd.Scene, 0, cmd.Faces, func(w *rules.World, r rules.Referee, a rules.Asker) {
		tx.withoutLurkers(cmd.Scene, w).Begin(r, opening, a)
	})
	if before.Lanes != nil && tx.View(GM, cmd.Scene).Lanes == nil {
		tx.leaveMinis(before)
	}
	note := openings[slices.IndexFunc(openings, func(o rules.Option) bool { return o.Key == opening })].Note
	entry := Entry{Title: "The encounter begins", Throws: throws, Lines: []rules.Line{{Text: note}}}
	if tx.log(false, entry); lurkers > 0 {
		tx.tell(GM, []rules.Line{{Text: "Left out until seen: " + rules.Count(lurkers, "foe") + " under the fog"}})
	}
	entry.Throws = tx.throwsFor(Players, cmd.Scene, throws)
	tx.Wording[Players] = Wording{entry.Title, &entry}
	return err
}

func settingsOf(w *rules.World) []rules.Field {
	if w.Encounter != nil {
		if ledger, ok := w.Encounter.Ledger.(rules.Adjustable); ok {
			return ledger.Settings(w)
		}
	}
	return nil
}

// EncounterFields returns the settings of the scene's encounter, if it has any.
func (v *View) EncounterFields() []rules.Field {
	return settingsOf(v.state.world(v.Audience, v.Scene.ID))
}

// EditEncounter sets an encounter's settings.
type EditEncounter struct {
	Scene    ID
	Settings []rules.Setting
}

func (cmd EditEncounter) apply(tx *tx) error {
	w := tx.world(GM, cmd.Scene)
	if w.Encounter == nil {
		return ErrNoEncounter
	}
	before := settingsOf(w)
	if err := assign(func() []rules.Field { return settingsOf(w) }, cmd.Settings, tx.heed); err != nil {
		return err
	}
	tx.keep(cmd.Scene, w)
	if lines := differences(before, settingsOf(w)); len(lines) > 0 {
		tx.log(true, Entry{Title: "The encounter changes", Lines: lines})
	}
	return nil
}
