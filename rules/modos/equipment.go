package modos

import (
	"slices"

	"tablelight/rules"
)

// What a character's gear does for them, and the fields that change it.

func (s *sheet) carried(kind gearKind) []gear { return kind.among(s.Gear) }

func (k gearKind) among(all []gear) []gear {
	return slices.DeleteFunc(slices.Clone(all), func(g gear) bool { return g.Kind != k })
}

// worn adds up a number of the armor and shields that are being worn.
func (s *sheet) worn(number func(gear) int) (total int) {
	for _, g := range s.Gear {
		if g.Worn && g.wearable() {
			total += number(g)
		}
	}
	return total
}

func (s *sheet) penalty() int { return s.worn(func(g gear) int { return g.Penalty }) }

func (s *sheet) shieldBonus() int {
	return s.worn(func(g gear) int {
		if g.Kind != shield {
			return 0
		}
		return g.Parry
	})
}

// arms are the ways in which the character can attack, with perks counted in their dice.
func (s *sheet) arms() []gear {
	arms := append(s.carried(weapon), bare...)
	for i := range arms {
		if g := &arms[i]; g.Kind == weapon && s.trained(weaponTraining, g.Name) || g.Name == bare[0].Name && s.ranks(martialArtist) > 0 {
			g.Die = g.Die.stepped(1)
		}
	}
	return arms
}

// wielded is the weapon last chosen, or else the first.
func (s *sheet) wielded() gear {
	arms := s.arms()
	if g := rules.Lookup(arms, s.Wielded); g != nil {
		return *g
	}
	return arms[0]
}

func armOptions(arms []gear) (options []rules.Option) {
	for _, g := range arms {
		g.Kind = weapon
		options = append(options, rules.Option{Key: rules.Key(g.Name), Label: g.Name + " " + g.Die.String(), Note: g.Summary()})
	}
	return options
}

// protection is the best die that the character has against some damage.
func (s *sheet) protection(pool attribute, from source) (best die) {
	for _, g := range s.Gear {
		if g.Kind == armor && g.Worn && g.Pool == pool {
			if s.trained(armorTraining, g.Name) {
				g.Die = g.Die.stepped(1)
			}
			best = max(best, g.Die)
		}
	}
	for _, e := range s.Effects {
		if e.Pool == pool && (e.Source == "" || e.Source == from) {
			best = max(best, e.Protection)
		}
	}
	if pool == metaphysical && s.ranks(mysticWard) > 0 {
		best = max(best, d4)
	}
	return best
}

// regear returns the step that follows a change of gear. Armor just put on
// replaces other armor, and the GM is asked before a penalty disables its wearer.
func (s *sheet) regear(t *table) func() error {
	before, stood := slices.Clone(s.Gear), !s.disabled()
	return func() error {
		fresh := slices.IndexFunc(s.Gear, func(g gear) bool {
			old := rules.Lookup(before, g.Name)
			return g.bodyArmor() && g.Worn && (old == nil || !old.Worn || !old.bodyArmor())
		})
		for i := range s.Gear {
			if fresh >= 0 && i != fresh && s.Gear[i].bodyArmor() {
				s.Gear[i].Worn = false
			}
		}
		if s.settlePerks(t); stood && s.disabled() {
			return rules.Refuse("that penalty leaves a Physical pool of %d with %d damage in it, which is Disabled", s.capacity(physical), s.Damage[0])
		}
		return nil
	}
}

func (s *sheet) gearField(t *table) rules.Field {
	catalogue, after := t.gear(), s.regear(t)
	return rules.List("gear", "Gear", &s.Gear, rules.Maker(catalogue, newGear), func(g *gear) rules.Row {
		row := gearRow(g)
		if s.trained(armorTraining, g.Name) || s.trained(weaponTraining, g.Name) {
			row.Note += "; " + g.Die.stepped(1).String() + " with training"
		}
		if g.wearable() {
			row.Fields, row.Beside = slices.Insert(row.Fields, 0, rules.Switch("worn", "Worn", &g.Worn)), 1
		}
		return row.Then(after)
	}, rules.Catalogue(catalogue)...).Then(after)
}

// readyField binds the key of some gear of a kind. It takes one from the
// catalogue too, which is then carried.
func (s *sheet) readyField(t *table, key, label string, kind gearKind, chosen string, offered []rules.Option, ready func(key string)) rules.Field {
	stock := rules.Lacking(kind.among(t.gear()), s.Gear)
	chosen = rules.Key(chosen)
	return rules.Choice(key, label, &chosen, offered...).Or(&chosen, rules.Catalogue(stock)).After(func() {
		if g := rules.Lookup(stock, chosen); g != nil {
			s.Gear = append(s.Gear, *g)
		}
		ready(chosen)
	}).Then(s.regear(t))
}

func (s *sheet) weaponField(t *table) rules.Field {
	arms := s.arms()
	return s.readyField(t, "weapon", "In hand", weapon, s.wielded().Name, armOptions(arms[:len(arms)-len(bare)+1]), func(key string) { s.Wielded = key })
}

func (s *sheet) armorField(t *table) rules.Field {
	carried, chosen := s.carried(armor), none
	for _, g := range carried {
		if g.Worn && (chosen == none || !g.Natural) {
			chosen = g.Name
		}
	}
	return s.readyField(t, "armor", "Armor", armor, chosen, append(rules.Catalogue(carried), noneOption), func(key string) {
		for i := range s.Gear {
			if g := &s.Gear[i]; g.Kind == armor {
				g.Worn = rules.Key(g.Name) == key || g.Worn && g.Natural
			}
		}
	}).As(rules.TypedKind)
}
