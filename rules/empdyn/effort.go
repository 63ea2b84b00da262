package empdyn

import (
	"cmp"
	"slices"
	"strings"

	"tablelight/rules"
	"tablelight/rules/dice"
)

var (
	oneDie  = dice.Pool{Count: 1, Sides: 6}
	twoDice = dice.Pool{Count: 2, Sides: 6}
)

// weapons are those in use for a skill, the best first.
func (s *sheet) weapons(skill string, far bool) []item {
	weapons := slices.DeleteFunc(slices.Clone(s.Items), func(i item) bool { return !i.attacksWith(skill) })
	slices.SortStableFunc(weapons, func(a, b item) int { return b.skillBonus(skill, far) - a.skillBonus(skill, far) })
	return weapons
}

// aids are what items add to a skill: all gear, and one weapon, which is the best unless it is given.
func (s *sheet) aids(skill string, weapon *item, far bool) (aids []rules.Modifier) {
	if weapons := s.weapons(skill, far); weapon == nil && len(weapons) > 0 {
		weapon = &weapons[0]
	}
	for _, i := range s.Items {
		if !i.Stowed && (i.Kind == gear || weapon != nil && i.Name == weapon.Name) {
			aids = append(aids, rules.Modifier{Name: i.short(), Value: i.skillBonus(skill, far)})
		}
	}
	return rules.NonZero(aids...)
}

// skillRoll is two dice and the skill, or one die without training. Items add to either.
func (s *sheet) skillRoll(skill string, weapon *item, far bool) rules.Roll {
	r := rules.Roll{Dice: oneDie, Note: "untrained"}
	if level := valueIn(s.Skills, skill); level > 0 {
		r = rules.Roll{Dice: twoDice, Modifiers: []rules.Modifier{{Name: skill, Value: level}}}
	}
	r.Modifiers = append(r.Modifiers, s.aids(skill, weapon, far)...)
	return r
}

// attributeRoll is one die and the attribute as it is now, which is also its owner's health.
func (s *sheet) attributeRoll(name string, hazard bool) rules.Roll {
	r := rules.Roll{Dice: oneDie, Veiled: true, Modifiers: []rules.Modifier{{Name: name, Value: s.value(name)}}}
	if boost := s.boost(name, true); hazard && boost > 0 {
		r.Modifiers = append(r.Modifiers, rules.Modifier{Name: "hazard gear", Value: boost})
	}
	return r
}

// formula writes a roll as "2d6+7".
func formula(r rules.Roll) string {
	return r.Dice.String() + strings.TrimSuffix(rules.Signed(r.Bonus()), "+0")
}

// effort is what somebody rolls with: an attribute that they have, or else a skill.
type effort struct {
	scene
	name     string
	weapon   *item // nil is the best for the skill
	far      bool
	hazard   bool
	modifier int
}

// effort returns the attribute or the skill with a key, whether the character has it or not.
func (s scene) effort(key string) effort {
	e := effort{scene: s, name: key}
	if a := s.sheet().attribute(key); a != nil {
		e.name = a.Name
	} else if k := rules.Lookup(s.sheet().Skills, key); k != nil {
		e.name = k.Name
	} else if k := rules.Lookup(s.table().skills(), key); k != nil {
		e.name = k.Name
	}
	return e
}

func (e effort) key() string { return rules.Key(e.name) }

func (e effort) isSkill() bool { return e.sheet().attribute(e.name) == nil }

func (e effort) roll(key string) (r rules.Roll) {
	if e.isSkill() {
		r = e.sheet().skillRoll(e.name, e.weapon, e.far)
	} else {
		r = e.sheet().attributeRoll(e.name, e.hazard)
	}
	r.Key, r.Who = key, e.actor
	r.Modifiers = append(r.Modifiers, rules.NonZero(rules.Modifier{Name: "referee", Value: e.modifier})...)
	return r
}

// average is twice the mean total, for picking the best default.
func (e effort) average() int {
	r := e.roll("")
	return 7*r.Dice.Count + 2*r.Bonus()
}

func (e effort) check() error {
	if e.isSkill() && e.table().technical(e.name) && valueIn(e.sheet().Skills, e.name) == 0 {
		return rules.Refuse("%s is technical, and %s has no training in it", e.name, e.actor.Name)
	}
	return nil
}

func (e effort) option() rules.Option {
	r := e.roll("")
	return rules.Option{Key: e.key(), Label: e.name + " " + formula(r), Note: r.Note, Why: rules.Reason(e.check())}
}

// efforts are the character's attributes and skills, and then the skills that they lack.
func (s scene) efforts() (all []effort, own int) {
	sheet := s.sheet()
	for _, a := range sheet.Attributes {
		all = append(all, effort{scene: s, name: a.Name})
	}
	for _, k := range sheet.Skills {
		all = append(all, effort{scene: s, name: k.Name})
	}
	own = len(all)
	lacked := s.table().skills()
	for _, i := range sheet.Items { // an item may add to a skill of its own
		for _, b := range i.Skills {
			rules.Hold(&lacked, []skill{{b.Name}}, b.Name)
		}
	}
	for _, k := range lacked {
		if rules.Lookup(sheet.Skills, k.Name) == nil && sheet.attribute(k.Name) == nil {
			all = append(all, effort{scene: s, name: k.Name})
		}
	}
	return all, own
}

// field binds what the character rolls with. It shows the effort, and offers
// their own or, if lacked is set, the skills that they lack too.
func (e effort) field(key, label string, at *string, lacked bool) rules.Field {
	all, own := e.efforts()
	var offered, others []rules.Option
	for i, other := range all {
		if other.far, other.hazard = e.far, e.hazard; lacked || i < own || other.key() == e.key() {
			offered = append(offered, other.option())
		} else {
			others = append(others, rules.Named(other.name, ""))
		}
	}
	return rules.Choice(key, label, at, offered...).Or(at, others).Showing(e.key()).Of(e.actor).Kept()
}

// stake is the key of the attribute that the scene's damage comes off: the
// encounter's, or else Body, or else the character's first.
func (s scene) stake() string {
	var scenes *attribute
	if s.w.Encounter != nil {
		scenes = s.sheet().attribute(ledgerOf(s.w).Attribute)
	}
	return rules.Key(cmp.Or(scenes, s.sheet().attribute(body), &s.sheet().Attributes[0]).Name)
}

// harmsField binds the attribute that damage comes off.
func (s scene) harmsField(at *string) rules.Field {
	offered := rules.Catalogue(s.sheet().Attributes)
	return rules.Choice("harms", "Harms", at, offered...).Showing(cmp.Or(*at, s.stake())).Of(s.actor)
}

func modifierField(key, label string, at *int) rules.Field {
	return rules.Number(key, label, at, -highest, highest)
}
