package modos

import (
	"strconv"

	"tablelight/rules"
)

// blow is damage on its way to a pool.
type blow struct {
	target     *rules.Character
	pool       attribute
	damage     rules.Roll
	protection rules.Roll // without dice if there is none
	hero       heroDie    // a Diehard's
}

// wound is what some blows came to.
type wound struct{ damage, heroes int }

// blowTo aims a weapon's die at the scene's character.
func (s scene) blowTo(from *rules.Character, arm gear, t *terms) blow {
	b := blow{target: s.actor, pool: arm.Pool, damage: arm.Die.roll(from, damageRoll, t.halfmax)}
	if d := s.sheet().protection(arm.Pool, arm.Source); d != noDie && !arm.Piercing {
		b.protection = d.roll(s.actor, protectionRoll, t.halfmax)
		if b.protection.Join = rules.Minus; s.sheet().ranks(diehard) > 0 {
			b.hero = s.heroDie(heroPlan{after: t.theirHero.after}, t.halfmax)
			b.hero.roll.Join = rules.Minus
		}
	}
	return b
}

// land rolls some blows, each against its own protection, for a target who has
// spent some hero points on the action already.
func (b blow) land(a rules.Asker, blows, spent int) wound {
	thrown := []rules.Roll{b.damage}
	if b.protection.Dice.Count > 0 {
		thrown = append(thrown, b.protection)
	}
	return rules.Fold(a, blows, wound{}, func(a rules.Asker, _ int, w wound) wound {
		through := a.Sum(thrown...)
		if through > 1 && b.hero.most > 0 && spent+w.heroes < sheetOf(b.target).heroPoints() &&
			b.hero.spends(a, 0, 1, func() string { return "is about to take " + strconv.Itoa(through) + ", and is a Diehard" }) {
			through -= a.Roll(b.hero.roll).Int()
			w.heroes++
		}
		w.damage += max(1, through)
		return w
	})
}

// disabling is the card's event for damage that overflows a pool.
func disabling(c *rules.Character, pool attribute, damage int, tone rules.Tone) []rules.Line {
	if s := sheetOf(c); damage <= s.room(pool) || s.disabled() {
		return nil
	}
	return []rules.Line{{Text: "it disables " + c.Name, Tone: tone, About: c.ID}}
}

// amountBar is the chart's column for some damage or progress.
func amountBar(amount int) rules.Bar {
	if amount == 0 {
		return rules.Bar{Label: "0"}
	}
	return rules.Bar{Order: amount, Label: strconv.Itoa(amount), Tone: rules.Good}
}

// hurt puts damage in a pool and tells of it.
func hurt(c *rules.Character, pool attribute, damage int, story *rules.Story) {
	s, ending := sheetOf(c), ""
	if disabling(c, pool, damage, rules.Harm) != nil {
		ending = " and is Disabled"
	}
	*s.Damage.of(pool) = min(mostDamage, *s.Damage.of(pool)+damage)
	story.Say(c, rules.Harm, "%s takes %d %s damage%s", c.Name, damage, pool.name(), ending)
	story.Float(c, rules.Harm, "-"+strconv.Itoa(damage))
}

// heal takes damage out of a pool, and returns how much there was to take.
func (s *sheet) heal(pool attribute, amount int) int {
	amount = min(amount, *s.Damage.of(pool))
	*s.Damage.of(pool) -= amount
	return amount
}
