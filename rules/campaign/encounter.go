package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"tablelight/rules"
)

// ErrNoEncounter is the answer to anything that needs an encounter where there is none.
var ErrNoEncounter = errors.New("no encounter is running on this scene")

// referee runs a piece of the game's turn order on a scene, rolling whatever
// faces leave open, and saves the result. The world includes the character named.
func (tx *tx) referee(scene, character ID, faces []int, run func(*rules.World, rules.Referee, rules.Asker)) ([]rules.Throw, error) {
	w := tx.world(GM, scene, character)
	played, err := rules.Play(func(a rules.Asker) rules.Outcome {
		run(w, tx.system.Referee(), a)
		return rules.Outcome{}
	}, rules.Script{Faces: faces, Random: tx.random})
	tx.keep(scene, w)
	return played.Throws, err
}

func (tx *tx) join(scene ID, characters ...ID) ([]rules.Throw, error) {
	for _, id := range characters {
		if m, ok := tx.mini(scene, id); ok && m.Lurking {
			m.Lurking = false
			tx.minis.put(tx, m.ID, m)
		}
	}
	return tx.referee(scene, characters[0], nil, func(w *rules.World, r rules.Referee, a rules.Asker) {
		members := w.Encounter.Members()
		for _, id := range characters {
			if _, in := slices.BinarySearch(members, id); !in {
				r.Join(w, w.Character(id), a)
			}
		}
	})
}

func (tx *tx) leave(scene ID, characters ...ID) {
	e := tx.encounters.rows[scene]
	if !slices.ContainsFunc(characters, func(id ID) bool { return e.SlotOf(id) >= 0 }) {
		return
	}
	w := tx.world(GM, scene)
	for _, id := range characters {
		w.Leave(tx.system.Referee(), id)
	}
	tx.keep(scene, w)
}

// EndEncounter stops a scene's turns.
type EndEncounter struct{ Scene ID }

func (cmd EndEncounter) apply(tx *tx) error {
	if tx.encounters.rows[cmd.Scene] == nil {
		return ErrNoEncounter
	}
	tx.encounters.remove(tx, cmd.Scene)
	tx.log(true, Entry{Title: "The encounter ends", Divider: true})
	return nil
}

// EndTurn passes the turn on.
type EndTurn struct{ Scene ID }

func (cmd EndTurn) apply(tx *tx) error {
	if tx.encounters.rows[cmd.Scene] == nil {
		return ErrNoEncounter
	}
	return tx.passTurn(cmd.Scene, "End turn", (*rules.World).EndTurn)
}

// GiveTurn starts the turn of the slot at an index, out of order.
type GiveTurn struct {
	Scene ID
	Slot  int
}

func (cmd GiveTurn) apply(tx *tx) error {
	if err := tx.checkSlots(cmd.Scene, cmd.Slot); err != nil {
		return err
	}
	return tx.passTurn(cmd.Scene, "Give the turn", func(w *rules.World, r rules.Referee) { w.GiveTurn(r, cmd.Slot) })
}

func (tx *tx) passTurn(scene ID, label string, pass func(*rules.World, rules.Referee)) error {
	if err := tx.heed(tx.checkNothingWaits(scene)); err != nil {
		return err
	}
	before := tx.encounters.rows[scene].Round
	_, err := tx.referee(scene, 0, nil, func(w *rules.World, r rules.Referee, _ rules.Asker) { pass(w, r) })
	title := "The turn passes"
	if round := tx.encounters.rows[scene].Round; round != before {
		title = fmt.Sprintf("Round %d", round)
		divider := Wording{Entry: &Entry{Title: title, Divider: true}}
		tx.Wording = [2]Wording{divider, divider}
	}
	if len(tx.overridden) > 0 { // for the GM alone, since the action may be a hidden foe's
		tx.log(false, Entry{Title: title})
	}
	tx.label(true, "%s", label)
	return err
}

func (s *State) checkNothingWaits(scene ID) error {
	for _, p := range s.paused.rows {
		if p.Scene == scene {
			return rules.Refuse("an action is still waiting; finish it, or undo it, before the turn passes")
		}
	}
	for _, p := range s.plans(GM, scene) {
		if p.Due && s.sees(Players, scene, p.Who) {
			return rules.Refuse("%s has yet to act this turn; see Declarations", s.characters.rows[p.Who].Name)
		} else if p.Due {
			return rules.Refuse("somebody has yet to act this turn; see Declarations")
		}
	}
	if call, ok := s.due(scene); ok {
		verb, err := rules.FindVerb(s.system, call.Verb)
		return cmp.Or(err, rules.Refuse("this turn opens with %s, on the sheet of whoever has it; answer that before it passes", verb.Label))
	}
	return nil
}

// due returns the action that the current turn must open with, if there is one.
func (s *State) due(scene ID) (rules.Call, bool) {
	if e := s.encounters.rows[scene]; e != nil {
		if ledger, ok := e.Ledger.(rules.Demanding); ok {
			return ledger.Due(s.world(GM, scene))
		}
	}
	return rules.Call{}, false
}

// Due returns the action that the current turn must open with, if the audience can take it.
func (v *View) Due() (rules.Call, bool) {
	if call, ok := v.state.due(v.Scene.ID); ok && v.reads(call.Actor) {
		return call, true
	}
	return rules.Call{}, false
}

func (s *State) plans(a Audience, scene ID) []rules.Plan {
	if e := s.encounters.rows[scene]; e != nil {
		if ledger, ok := e.Ledger.(rules.Planning); ok {
			return ledger.Plans(s.world(a, scene))
		}
	}
	return nil
}

// Plans returns what those in the encounter have declared, in a game that has them do so.
func (v *View) Plans() []rules.Plan {
	plans := v.state.plans(v.Audience, v.Scene.ID)
	for i, p := range plans {
		if !v.reads(p.Who) {
			plans[i].Moves = nil
		}
	}
	return plans
}

func (tx *tx) checkSlots(scene ID, slots ...int) error {
	e := tx.encounters.rows[scene]
	if e == nil {
		return ErrNoEncounter
	}
	if slices.Min(slots) < 0 || slices.Max(slots) >= len(e.Order) {
		return fmt.Errorf("the turn order has places 1 to %d", len(e.Order))
	}
	return nil
}

// Reorder moves a slot of the turn order to another index.
type Reorder struct {
	Scene    ID
	From, To int
}

func (cmd Reorder) apply(tx *tx) error {
	if err := tx.checkSlots(cmd.Scene, cmd.From, cmd.To); err != nil {
		return err
	}
	e := tx.encounters.rows[cmd.Scene].Clone()
	e.Reorder(cmd.From, cmd.To)
	tx.encounters.put(tx, cmd.Scene, e)
	tx.label(true, "Change the turn order")
	return nil
}

// TakePart has a character join a scene's encounter, or leave it.
type TakePart struct {
	Scene     ID
	Character ID
	Join      bool
}

func (cmd TakePart) apply(tx *tx) error {
	c, err := tx.characters.get(cmd.Character)
	if err != nil {
		return err
	}
	e := tx.encounters.rows[cmd.Scene]
	entry := Entry{Title: c.Name + " leaves the encounter"}
	switch in := e.SlotOf(c.ID) >= 0; {
	case e == nil:
		return ErrNoEncounter
	case in && cmd.Join:
		return fmt.Errorf("%s is in the encounter already", c.Name)
	case cmd.Join:
		entry.Title = c.Name + " joins the encounter"
		entry.Throws, err = tx.join(cmd.Scene, c.ID)
	case in:
		tx.leave(cmd.Scene, c.ID)
	default:
		return fmt.Errorf("%s is not in the encounter", c.Name)
	}
	tx.logAction(cmd.Scene, []ID{c.ID}, entry)
	return err
}
