package modos

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"tablelight/rules"
)

const actionsARound = 3

// ledger is an encounter's account of actions.
type ledger struct {
	Fighters map[rules.ID]fighter `json:"fighters"`
	Reloads  []reload             `json:"reloads,omitempty"`
	NoCover  bool                 `json:"no_cover,omitempty"` // there is no defensive posture to take
	Conflict *conflict            `json:"conflict,omitempty"` // nil in combat

	// Of whoever has the turn:
	Opened bool     `json:"opened,omitempty"` // they have spent an action, so others can react
	Taken  posture  `json:"taken,omitempty"`  // the posture that they took for their latest action
	Owing  rules.ID `json:"owing,omitempty"`  // they have yet to keep or drop a costly posture
}

// fighter is what one character has used of this round.
type fighter struct {
	Initiative int    `json:"initiative"`
	Spent      int    `json:"spent,omitempty"`
	Keeping    int    `json:"keeping,omitempty"` // how many of those went to powers
	Bonus      triple `json:"bonus,omitzero"`    // bonus actions spent, by attribute
}

// reload is a weapon that has been shot.
type reload struct {
	Who     rules.ID `json:"who"`
	Weapon  string   `json:"weapon"`
	Actions int      `json:"actions"` // still needed
}

func ledgerOf(w *rules.World) *ledger { return w.Encounter.Ledger.(*ledger) }

func (l *ledger) Clone() rules.Ledger {
	c := *l
	c.Fighters, c.Reloads = maps.Clone(l.Fighters), slices.Clone(l.Reloads)
	if l.Conflict != nil {
		c.Conflict = new(*l.Conflict)
	}
	return &c
}

func (l *ledger) debating() bool { return l.Conflict != nil && l.Conflict.Debate }

// purse returns whose account a character's actions come from, and how many that
// holds a round. In a debate each side shares one action, under an ID that nobody has.
func (l *ledger) purse(c *rules.Character) (rules.ID, int) {
	if l.debating() {
		return rules.ID(-1 - sideIndex(c.Side)), 1
	}
	return c.ID, actionsARound
}

func (l *ledger) left(c *rules.Character) int {
	id, full := l.purse(c)
	return max(0, full-l.Fighters[id].Spent)
}

func (l *ledger) bonusLeft(t *table, c *rules.Character, a attribute) int {
	if l.debating() {
		return 0
	}
	return max(0, sheetOf(c).bonusActions(t, a)-l.Fighters[c.ID].Bonus[a.index()])
}

func (l *ledger) allBonusLeft(t *table, c *rules.Character) (n int) {
	for _, a := range attributes {
		n += l.bonusLeft(t, c, a)
	}
	return n
}

// FieldsOf implements rules.Personal.
func (l *ledger) FieldsOf(t rules.Table, c *rules.Character) []rules.Field {
	id, full := l.purse(c)
	f, left := l.Fighters[id], l.left(c)
	actions := rules.Number("actions", "Actions", &left, 0, full).As(rules.PipsKind).After(func() {
		f.Spent = full - left
		l.Fighters[id] = f
	})
	actions.Pips, actions.Tone = full, rules.Caution
	bonus := l.allBonusLeft(t.(*table), c)
	if bonus > 0 {
		actions.Note = "+" + strconv.Itoa(bonus) + " bonus"
	} else if f.Keeping > 0 {
		actions.Note = strconv.Itoa(f.Keeping) + " on powers"
	}
	return []rules.Field{
		actions,
		rules.Derived("bonus-actions", "Bonus actions", strconv.Itoa(bonus)),
		rules.Derived("initiative", "Initiative", strconv.Itoa(f.Initiative)),
	}
}

// Badge implements rules.Personal: the actions left, unless they are a whole side's.
func (l *ledger) Badge(t rules.Table, c *rules.Character) string {
	if c.Status(t) != rules.Active || l.debating() {
		return ""
	}
	text := strconv.Itoa(l.left(c))
	if bonus := l.allBonusLeft(t.(*table), c); bonus > 0 {
		text += rules.Signed(bonus)
	}
	return text
}

// Due implements rules.Demanding.
func (l *ledger) Due(w *rules.World) (rules.Call, bool) {
	c := w.Character(l.Owing)
	return rules.Call{Actor: l.Owing, Verb: upkeepVerb.Key}, c != nil && scene{w, c}.owesUpkeep()
}

// Settings implements rules.Adjustable.
func (l *ledger) Settings(*rules.World) []rules.Field {
	if l.Conflict != nil {
		return l.Conflict.fields()
	}
	cover := !l.NoCover
	return []rules.Field{rules.Switch("cover", "There is cover or distance to be had", &cover).
		Noted("without it nobody can turn defensive, and anybody can flee from the melee").
		After(func() { l.NoCover = !cover })}
}

// ledger is nil unless the actor takes part in an encounter. Only then are actions counted.
func (s scene) ledger() *ledger {
	if !s.w.Fights(s.actor) {
		return nil
	}
	return ledgerOf(s.w)
}

func (s scene) hasTurn() bool { return s.w.OutOfTurn(s.actor) == nil }

func (s scene) owesUpkeep() bool {
	l := s.ledger()
	return l != nil && l.Owing == s.actor.ID && s.hasTurn() && s.sheet().Posture.costly() && s.w.CheckActive(s.actor) == nil
}

// actions is how many the actor could spend on the skill with a key.
func (s scene) actions(skill string) int {
	l := s.ledger()
	if l == nil {
		return mostCombined
	}
	if a, ok := s.sheet().bonusFrom(s.table(), skill); ok {
		return l.left(s.actor) + l.bonusLeft(s.table(), s.actor, a)
	}
	return l.left(s.actor)
}

// afford refuses actions that the actor does not have.
func (s scene) afford(n int, skill string) error {
	switch have := s.actions(skill); {
	case s.ledger() == nil || n <= have:
		return nil
	case have == 0:
		return rules.Refuse("%s has no action left for this", s.actor.Name)
	default:
		return rules.Refuse("this takes %d actions, and %s has %d", n, s.actor.Name, have)
	}
}

// combine refuses several actions on one task, unless it is the actor's turn and they have them.
func (s scene) combine(n int, skill string) error {
	if n > 1 && !s.hasTurn() {
		return rules.Refuse("this takes %d actions, and %s can combine actions only on their own turn", n, s.actor.Name)
	}
	return s.afford(n, skill)
}

// spend uses up actions, those that only a skill can use first.
func (s scene) spend(n int, skill string) {
	l := s.ledger()
	if l == nil || n == 0 {
		return
	}
	id, full := l.purse(s.actor)
	f := l.Fighters[id]
	if a, ok := s.sheet().bonusFrom(s.table(), skill); ok {
		bonus := min(n, l.bonusLeft(s.table(), s.actor, a))
		*f.Bonus.of(a) += bonus
		n -= bonus
	}
	f.Spent = min(full, f.Spent+n)
	if l.Fighters[id] = f; s.hasTurn() {
		l.Opened, l.Taken = true, ""
	}
}

// canAct is the Why of a verb that costs an action, on one's own turn or as a reaction.
func canAct(w *rules.World, c *rules.Character) error {
	s := scene{w, c}
	switch l := s.ledger(); {
	case l == nil || w.CheckActive(c) != nil:
		return w.CheckActive(c)
	case s.owesUpkeep():
		return rules.Refuse("%s must first keep or drop the %s posture", c.Name, s.sheet().Posture)
	case l.left(c)+l.allBonusLeft(s.table(), c) == 0:
		return rules.Refuse("%s has no action left this round", c.Name)
	case !s.hasTurn() && !l.Opened:
		return rules.Refuse("%s can react only once whoever has the turn has spent an action", c.Name)
	}
	return nil
}

// canReact refuses a character who cannot answer an action with one of their own.
func (s scene) canReact(skill string) error {
	return cmp.Or(s.w.CheckActive(s.actor), s.afford(1, skill))
}

// opponents are those of the other side who could react.
func (s scene) opponents() []*rules.Character {
	return slices.DeleteFunc(s.reactors(), func(c *rules.Character) bool { return c.Side == s.actor.Side })
}

// reactors are all the others who could react.
func (s scene) reactors() (able []*rules.Character) {
	members := s.w.Encounter.Members()
	for _, c := range s.w.Cast {
		_, fights := slices.BinarySearch(members, c.ID)
		if c != s.actor && s.w.CheckActive(c) == nil && (members == nil || fights && ledgerOf(s.w).left(c) > 0) {
			able = append(able, c)
		}
	}
	return able
}

// title words an action, and says if it is a reaction.
func (s scene) title(does string) string {
	if !s.hasTurn() {
		does += " (reaction)"
	}
	return s.actor.Name + " " + does
}

// price is a card's note of the actions that it costs.
func (s scene) price(n int, skill string) []rules.Line {
	if s.ledger() == nil || n == 0 {
		return nil
	}
	return []rules.Line{{Text: "Costs " + rules.Count(n, "action") + " of " + strconv.Itoa(s.actions(skill))}}
}
