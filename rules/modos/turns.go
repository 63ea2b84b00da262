package modos

import (
	"slices"

	"tablelight/rules"
	"tablelight/rules/dice"
)

// The openings.
const (
	combatKey   = "combat"
	conflictKey = "conflict"
	debateKey   = "debate"
)

var d20 = dice.Pool{Count: 1, Sides: 20}

// referee runs rounds in order of initiative, or a debate's sides by turns.
type referee struct{}

func (referee) Openings() []rules.Option {
	return []rules.Option{
		{Key: combatKey, Label: "Combat", Note: "Highest initiative first, with three actions a round"},
		{Key: conflictKey, Label: "Conflict", Note: "A chase, a trial or another race for progress, in rounds"},
		{Key: debateKey, Label: "Debate", Note: "One statement and one rebuttal a round, with the sides swapping"},
	}
}

func (referee) NewLedger() rules.Ledger { return &ledger{Fighters: map[rules.ID]fighter{}} }

func (r referee) Begin(w *rules.World, opening string, a rules.Asker) {
	l := ledgerOf(w)
	if opening != combatKey {
		l.Conflict = newConflict(opening == debateKey)
	}
	if l.debating() {
		w.Encounter.Order = []rules.Slot{{Name: sideName(rules.Party)}, {Name: sideName(rules.Foes)}}
		for _, c := range w.Cast {
			r.Join(w, c, a)
		}
		return
	}
	for _, c := range w.Cast {
		l.rollInitiative(c, a)
	}
	for _, c := range w.Cast {
		line(w, c, a)
	}
	keepPowers(w)
}

func (referee) Join(w *rules.World, c *rules.Character, a rules.Asker) {
	if l := ledgerOf(w); !l.debating() {
		l.rollInitiative(c, a)
		line(w, c, a)
		return
	}
	slot := &w.Encounter.Order[slotOf(w.Encounter, c.Side)]
	slot.Members = append(slot.Members, c.ID)
}

func slotOf(e *rules.Encounter, side rules.Side) int {
	return slices.IndexFunc(e.Order, func(s rules.Slot) bool { return s.Name == sideName(side) })
}

// rollInitiative adds the best bonus, since the choice is free.
func (l *ledger) rollInitiative(c *rules.Character, a rules.Asker) {
	s, f := sheetOf(c), l.Fighters[c.ID]
	bonus := rules.Modifier{Name: s.best().name(), Value: s.bonus(s.best())}
	f.Initiative = a.Roll(rules.Roll{Key: "initiative", Who: c, Dice: d20, Modifiers: []rules.Modifier{bonus}}).Int()
	l.Fighters[c.ID] = f
}

// line gives a character a place after those who are faster. Among equals the place is rolled off.
func line(w *rules.World, c *rules.Character, a rules.Asker) {
	e, fighters := w.Encounter, ledgerOf(w).Fighters
	faster, equal := 0, 0
	for _, slot := range e.Order {
		if lead := fighters[slot.Members[0]].Initiative - fighters[c.ID].Initiative; lead > 0 {
			faster++
		} else if lead == 0 {
			equal++
		}
	}
	if equal > 0 {
		faster += a.Pick("roll-off", equal+1)
	}
	e.Insert(faster, rules.Slot{Members: []rules.ID{c.ID}})
}

// NewRound takes away unused actions and gives three new ones.
func (referee) NewRound(w *rules.World) {
	l := ledgerOf(w)
	for id, f := range l.Fighters {
		l.Fighters[id] = fighter{Initiative: f.Initiative}
	}
	if keepPowers(w); l.debating() {
		w.Encounter.Reorder(slotOf(w.Encounter, l.Conflict.Speaker), 1)
	}
}

// keepPowers charges each caster an action for each power kept up, and ends
// those that a caster cannot pay for.
func keepPowers(w *rules.World) {
	l := ledgerOf(w)
	for _, c := range w.Cast {
		if s := sheetOf(c); len(s.Effects) > 0 && !l.debating() {
			s.Effects = slices.DeleteFunc(s.Effects, func(e effect) bool {
				caster, f := w.Character(e.Caster), l.Fighters[e.Caster]
				if e.Brief || caster == nil || !w.Fights(caster) {
					return e.Brief
				}
				if w.CheckActive(caster) != nil || f.Spent == actionsARound {
					return true
				}
				f.Spent, f.Keeping = f.Spent+1, f.Keeping+1
				l.Fighters[e.Caster] = f
				return false
			})
		}
	}
}

func (referee) NewTurn(w *rules.World) {
	e, l := w.Encounter, ledgerOf(w)
	l.Opened, l.Taken, l.Owing = false, "", 0
	if l.debating() { // the other side only rebuts
		l.Conflict.Speaker = rules.Side(rules.Key(e.Order[e.Turn].Name))
		e.Order[1-e.Turn].Done = true
	} else if c := w.Character(e.Order[e.Turn].Members[0]); l.Conflict == nil && sheetOf(c).Posture.costly() {
		l.Owing = c.ID
	}
}
