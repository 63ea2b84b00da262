package empdyn

import (
	"cmp"
	"slices"

	"tablelight/rules"
)

// ledger is the scene's attribute, and what has been used of the current turn.
type ledger struct {
	Attribute string  `json:"attribute"` // a key
	Acted     bool    `json:"acted,omitempty"`
	Moved     float64 `json:"moved,omitempty"`
}

func (l *ledger) Clone() rules.Ledger { return new(*l) }

func ledgerOf(w *rules.World) *ledger { return w.Encounter.Ledger.(*ledger) }

// Settings implements rules.Adjustable.
func (l *ledger) Settings(w *rules.World) []rules.Field {
	all := w.Table.(*table).attributes()
	for _, c := range w.Cast {
		for _, a := range sheetOf(c).Attributes {
			if c.Side == rules.Party || rules.Key(a.Name) == l.Attribute { // a foe's may be a secret
				rules.Hold(&all, []attribute{a}, a.Name)
			}
		}
	}
	return []rules.Field{rules.Choice("attribute", "Attribute", &l.Attribute, rules.Catalogue(all)...).
		Noted("The highest goes first, and damage comes off it.").After(func() { sortOrder(w) })}
}

// referee orders each round by an attribute, as it is then.
type referee struct{}

func (referee) Openings() []rules.Option {
	return []rules.Option{
		{Key: "physical", Label: "Physical", Note: "The highest Body goes first"},
		{Key: "digital", Label: "Digital", Note: "The highest Mind goes first, and damage comes off Mind"},
	}
}

func (referee) NewLedger() rules.Ledger { return &ledger{} }

func (referee) Begin(w *rules.World, opening string, _ rules.Asker) {
	if ledgerOf(w).Attribute = rules.Key(body); opening == "digital" {
		ledgerOf(w).Attribute = rules.Key(mind)
	}
	for _, c := range w.Cast {
		w.Encounter.Order = append(w.Encounter.Order, rules.Slot{Members: []rules.ID{c.ID}})
	}
	sortOrder(w)
}

func speed(w *rules.World, id rules.ID) int {
	return sheetOf(w.Character(id)).value(ledgerOf(w).Attribute)
}

func (referee) Join(w *rules.World, c *rules.Character, _ rules.Asker) {
	e, own := w.Encounter, speed(w, c.ID)
	at := len(e.Order)
	for at > 0 && speed(w, e.Order[at-1].Members[0]) < own {
		at--
	}
	e.Insert(at, rules.Slot{Members: []rules.ID{c.ID}})
}

// sortOrder puts the highest first. Equals keep the order that the referee has given them.
func sortOrder(w *rules.World) {
	e := w.Encounter
	if len(e.Order) == 0 {
		return
	}
	current, speeds := e.Order[e.Turn].Members[0], map[rules.ID]int{}
	for _, slot := range e.Order {
		speeds[slot.Members[0]] = speed(w, slot.Members[0])
	}
	slices.SortStableFunc(e.Order, func(a, b rules.Slot) int { return speeds[b.Members[0]] - speeds[a.Members[0]] })
	e.Turn = e.SlotOf(current)
}

func (referee) NewRound(w *rules.World) { sortOrder(w) }

func (referee) NewTurn(w *rules.World) { *ledgerOf(w) = ledger{Attribute: ledgerOf(w).Attribute} }

// turn is the ledger while the actor has the turn, and otherwise a blank one.
func (s scene) turn() *ledger {
	if s.w.Fights(s.actor) && s.w.OutOfTurn(s.actor) == nil {
		return ledgerOf(s.w)
	}
	return &ledger{}
}

func (s scene) spendAction() { s.turn().Acted = true }

// checkAction refuses somebody who has no action to take now.
func (s scene) checkAction() error {
	if s.turn().Acted {
		return rules.Refuse("%s has already acted this turn", s.actor.Name)
	}
	return s.w.OutOfTurn(s.actor)
}

func canAct(w *rules.World, c *rules.Character) error {
	return cmp.Or(w.CheckActive(c), scene{w, c}.checkAction())
}
