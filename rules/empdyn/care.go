package empdyn

import (
	"fmt"
	"slices"
	"strconv"

	"tablelight/rules"
)

// The book gives healing, rest and repair no amounts or times, so these are the referee's buttons, and cost no action.

func (s *sheet) hurt() bool {
	return s.Poisoned || s.Unconscious || slices.ContainsFunc(s.Attributes, attribute.hurt)
}

func checkLives(w *rules.World, c *rules.Character) error {
	if c.Status(w.Table) == rules.Dead {
		return rules.Refuse("%s is dead", c.Name)
	}
	return nil
}

var healVerb = rules.Verb{
	Key: "heal", Label: "Heal", Hint: "Give this character back some of an attribute, by as much as the referee says.",
	Aside: func(_ *rules.World, c *rules.Character) bool { return !sheetOf(c).hurt() },
	Why: func(w *rules.World, c *rules.Character) error {
		if !sheetOf(c).hurt() {
			return rules.Refuse("%s is unhurt", c.Name)
		}
		return checkLives(w, c)
	},
	New: func(w *rules.World, c *rules.Character) rules.Action {
		return &healing{scene: scene{w, c}, amount: 1, wakes: true}
	},
}

type healing struct {
	scene
	attribute    string // empty until chosen
	amount       int
	cures, wakes bool
}

// healed is the attribute chosen, or else the one with the most damage.
func (h *healing) healed() *attribute {
	s := h.sheet()
	if h.attribute != "" {
		return s.attribute(h.attribute)
	}
	return s.attribute(slices.MaxFunc(s.Attributes, func(a, b attribute) int { return a.Damage - b.Damage }).Name)
}

func (h *healing) Params() []rules.Field {
	a := h.healed()
	params := []rules.Field{
		rules.Choice("attribute", "Heals", &h.attribute, rules.Catalogue(h.sheet().Attributes)...).Showing(rules.Key(a.Name)),
		rules.Number("amount", "By", &h.amount, 0, mostDamage).Noted(fmt.Sprintf("of %d damage", a.Damage)),
	}
	if h.sheet().Poisoned {
		params = append(params, rules.Switch("cure", "Cure the poison", &h.cures))
	}
	if h.sheet().Unconscious {
		params = append(params, rules.Switch("wake", "Wake them", &h.wakes))
	}
	return params
}

func (*healing) Check() error { return nil }

func (h *healing) Brief() rules.Brief {
	return rules.Brief{Title: h.actor.Name + " is healed", Button: "Heal"}
}

func (h *healing) Resolve(rules.Asker) rules.Outcome {
	return rules.Done(func(story *rules.Story) {
		mend(h.actor, h.healed(), h.amount, story)
		relieve(h.actor, h.cures, h.wakes, story)
	})
}

func mend(c *rules.Character, a *attribute, amount int, story *rules.Story) {
	if a.Held > 0 {
		if a.Held += amount; amount == mostDamage {
			a.restore()
		}
	}
	if amount = min(amount, a.Damage); amount > 0 {
		a.Damage -= amount
		story.Say(c, rules.Good, "%s regains %d %s", c.Name, amount, a.Name)
		story.Float(c, rules.Good, "+"+strconv.Itoa(amount))
	}
}

func relieve(c *rules.Character, cures, wakes bool, story *rules.Story) {
	s := sheetOf(c)
	if cures && s.Poisoned {
		s.Poisoned = false
		story.Say(c, rules.Good, "%s is no longer poisoned", c.Name)
	}
	if wakes && s.Unconscious {
		s.wake()
		story.Say(c, rules.Good, "%s wakes", c.Name)
	}
}

var restVerb = rules.Verb{
	Key: "rest", Label: "Rest", Hint: "Restore every attribute, for this character or for their whole side on this scene.",
	Aside: (*rules.World).Fights,
	Why: func(w *rules.World, c *rules.Character) error {
		if w.Fights(c) {
			return rules.Refuse("an encounter is still running")
		}
		return checkLives(w, c)
	},
	New: func(w *rules.World, c *rules.Character) rules.Action { return &resting{scene: scene{w, c}} },
}

type resting struct {
	scene
	together, cures bool
}

func (r *resting) Params() []rules.Field {
	return []rules.Field{
		rules.Switch("all", "With all of the "+string(r.actor.Side)+" here", &r.together), rules.Switch("cure", "Poison wears off", &r.cures),
	}
}

func (*resting) Check() error { return nil }

func (r *resting) Brief() rules.Brief {
	brief := rules.Brief{Title: r.actor.Name + " rests", Button: "Rest", Notes: []rules.Line{{Text: "All damage goes. Broken items still need repair"}}}
	if r.together {
		brief.Title += " with the others"
	}
	return brief
}

func (r *resting) Resolve(rules.Asker) rules.Outcome {
	return rules.Done(func(story *rules.Story) {
		for _, c := range r.w.Cast {
			if s := sheetOf(c); c == r.actor || r.together && c.Side == r.actor.Side && checkLives(r.w, c) == nil {
				for i := range s.Attributes {
					mend(c, &s.Attributes[i], mostDamage, story)
				}
				relieve(c, r.cures, true, story)
			}
		}
	})
}

func (s *sheet) broken() []item {
	return slices.DeleteFunc(slices.Clone(s.Items), func(i item) bool { return !i.Broken })
}

var repairVerb = rules.Verb{
	Key: "repair", Label: "Repair", Hint: "Make a broken item give its bonus again.",
	Aside: func(_ *rules.World, c *rules.Character) bool { return len(sheetOf(c).broken()) == 0 },
	Why: func(_ *rules.World, c *rules.Character) error {
		if len(sheetOf(c).broken()) == 0 {
			return rules.Refuse("nothing of %s's is broken", c.Name)
		}
		return nil
	},
	New: func(w *rules.World, c *rules.Character) rules.Action {
		return &repair{scene: scene{w, c}, item: everything}
	},
}

const everything = "all"

type repair struct {
	scene
	item string
}

func (r *repair) Params() []rules.Field {
	return []rules.Field{rules.Choice("item", "Item", &r.item, append([]rules.Option{{Key: everything, Label: "All that is broken"}}, rules.Catalogue(r.sheet().broken())...)...)}
}

func (*repair) Check() error { return nil }

func (r *repair) Brief() rules.Brief {
	return rules.Brief{Title: r.actor.Name + "'s gear is repaired", Button: "Repair"}
}

func (r *repair) Resolve(rules.Asker) rules.Outcome {
	return rules.Done(func(story *rules.Story) {
		s := r.sheet()
		refit := s.refit()
		for i := range s.Items {
			if item := &s.Items[i]; item.Broken && (r.item == everything || rules.Key(item.Name) == r.item) {
				item.Broken = false
				story.Say(r.actor, rules.Good, "%s works again", item.Name)
			}
		}
		refit()
	})
}
