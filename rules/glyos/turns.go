package glyos

import (
	"maps"
	"slices"

	"tablelight/rules"
)

const (
	gmSlot   = "GM"
	surprise = "surprise"
)

// ledger is what has been used of the current turn.
type ledger struct {
	Surprise bool              `json:"surprise,omitempty"` // the GM goes last this round only
	Used     map[rules.ID]used `json:"used,omitempty"`
}

// used is the parts of a turn: one move and one action, in either order.
type used struct {
	Move   bool `json:"move,omitempty"`
	Action bool `json:"action,omitempty"`
}

var wholeTurn = used{Move: true, Action: true}

func (l *ledger) Clone() rules.Ledger { return &ledger{Surprise: l.Surprise, Used: maps.Clone(l.Used)} }

func ledgerOf(w *rules.World) *ledger { return w.Encounter.Ledger.(*ledger) }

// referee gives the GM one turn for all NPCs, and then each player one.
type referee struct{}

func (referee) Openings() []rules.Option {
	return []rules.Option{
		{Key: "gm-first", Label: "GM first", Note: "The GM goes first, then the players"},
		{Key: surprise, Label: "Surprise", Note: "The players surprise the GM's characters and go first for one round"},
	}
}

func (referee) NewLedger() rules.Ledger { return &ledger{} }

func (referee) Join(w *rules.World, c *rules.Character, _ rules.Asker) {
	e := w.Encounter
	if c.NPC {
		gm := &e.Order[gmIndex(e)]
		gm.Members = append(gm.Members, c.ID)
	} else {
		e.Order = append(e.Order, rules.Slot{Members: []rules.ID{c.ID}})
	}
}

func (r referee) Begin(w *rules.World, opening string, a rules.Asker) {
	w.Encounter.Order = []rules.Slot{{Name: gmSlot}}
	for _, c := range w.Cast {
		r.Join(w, c, a)
	}
	if e := w.Encounter; opening == surprise {
		ledgerOf(w).Surprise = true
		e.Reorder(gmIndex(e), len(e.Order)-1)
	}
}

func (referee) NewRound(w *rules.World) {
	if l := ledgerOf(w); l.Surprise {
		l.Surprise = false
		w.Encounter.Reorder(gmIndex(w.Encounter), 0)
	}
}

func (referee) NewTurn(w *rules.World) { ledgerOf(w).Used = nil }

func gmIndex(e *rules.Encounter) int {
	return slices.IndexFunc(e.Order, func(s rules.Slot) bool { return s.Name == gmSlot })
}

func (s scene) used() used {
	if !s.w.Fights(s.actor) {
		return used{}
	}
	return ledgerOf(s.w).Used[s.actor.ID]
}

// spend marks parts of the actor's turn as used. Outside an encounter there are no turns.
func (s scene) spend(parts used) {
	if !s.w.Fights(s.actor) {
		return
	}
	l, before := ledgerOf(s.w), s.used()
	if l.Used == nil {
		l.Used = map[rules.ID]used{}
	}
	l.Used[s.actor.ID] = used{Move: before.Move || parts.Move, Action: before.Action || parts.Action}
}

// needs returns a verb's Why for an actor who must have parts of the turn left.
func needs(parts used) func(*rules.World, *rules.Character) error {
	return func(w *rules.World, actor *rules.Character) error {
		if err := w.CheckActive(actor); err != nil {
			return err
		}
		if err := w.OutOfTurn(actor); err != nil {
			return err
		}
		switch spent := (scene{w, actor}).used(); {
		case spent == wholeTurn:
			return rules.Refuse("%s has used this turn", actor.Name)
		case parts == wholeTurn && spent != used{}:
			return rules.Refuse("it takes a whole turn, and %s has used part of this one", actor.Name)
		case parts.Action && spent.Action:
			return rules.Refuse("%s has already acted this turn", actor.Name)
		case parts.Move && spent.Move:
			return rules.Refuse("%s has already moved this turn", actor.Name)
		}
		return nil
	}
}
