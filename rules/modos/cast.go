package modos

import (
	"cmp"
	"fmt"
	"slices"

	"tablelight/rules"
)

var castVerb = rules.Verb{
	Key: "cast", Label: "Use a power", Why: canAct,
	Hint:  "One action for each level. If it works, the caster takes Metaphysical damage.",
	Aside: func(w *rules.World, c *rules.Character) bool { return len(sheetOf(c).Powers) == 0 || inConflict(w, c) },
	New:   func(w *rules.World, c *rules.Character) rules.Action { return &casting{scene: scene{w, c}} },
}

// casting is the use of a power.
type casting struct {
	scene
	terms
	chosen   string           // empty until chosen
	target   *rules.Character // nil is the caster
	approach approach
	defense  defense
}

// known is the caster's powers, and then those of the list that they lack.
func (c *casting) known() []power {
	own := c.sheet().Powers
	return slices.Concat(own, rules.Lacking(c.table().powers(), own))
}

func (c *casting) power() power {
	if p := rules.Lookup(c.known(), c.chosen); p != nil {
		return *p
	}
	return c.known()[0]
}

func (c *casting) subject() *rules.Character { return cmp.Or(c.target, c.actor) }

func (p power) biteAt(s span) bite {
	if s <= p.Range {
		return fullDamage
	}
	return nothing
}

func (c *casting) stance() stance {
	if c.subject() == c.actor {
		return stance{side: c.actor.Side, own: c.sheet().Posture}
	}
	return c.approach.toward(c.scene, c.as(c.target).stance(), c.power().biteAt)
}

// defender is the target's defense. Allies and the caster welcome a power unless they say otherwise.
func (c *casting) defender() defender {
	d := c.defense
	if d.answer == "" && c.subject().Side == c.actor.Side || c.subject() == c.actor {
		d.answer = "no"
	}
	return d.by(c.as(c.subject()), c.power().Pool)
}

func (c *casting) Params() []rules.Field {
	all, held := rules.Catalogue(c.known()), max(1, len(c.sheet().Powers))
	others := slices.DeleteFunc(slices.Clone(c.w.Cast), func(o *rules.Character) bool { return o == c.actor })
	params := []rules.Field{
		rules.Choice("power", "Power", &c.chosen, all[:held]...).Or(&c.chosen, all[held:]).Showing(rules.Key(c.power().Name)).Of(c.actor).Kept(),
		rules.Anybody("target", "On", c.actor.Name, &c.target, c.w, others),
	}
	uses := []use{costRoll}
	switch c.power().Works {
	case heals:
		uses = append(uses, healingRoll)
	case harms:
		uses = append(uses, damageRoll, protectionRoll)
	}
	if c.subject() == c.actor {
		return append(params, c.withTerms(c.actor, nil, uses)...)
	}
	d := c.defense.by(c.as(c.target), c.power().Pool)
	return slices.Concat(params, c.approach.fields(c.stance()),
		c.withTerms(c.actor, c.target, uses, append(d.fields(), d.unawareField(), c.difficultyField())...))
}

func (c *casting) Check() error {
	p, subject := c.power(), c.subject()
	var opponent *rules.Character
	if subject != c.actor {
		opponent = subject
		if reach := between(c.stance(), c.as(subject).stance()); p.Self {
			return rules.Refuse("%s works only on its caster", p.Name)
		} else if p.biteAt(reach) == nothing {
			return outOfReach(subject, reach, p.Name, p.Range)
		}
	}
	if p.Works == heals && sheetOf(subject).disabled() {
		return rules.Refuse("no damage can be removed while %s is Disabled; Recover comes first", subject.Name)
	}
	return cmp.Or(c.checkSkill(skill{Name: p.Name, Points: p.Points, Locked: true}), c.combine(p.Level, magicKey),
		c.defender().check(), c.checkTerms(c.actor, opponent))
}

func (c *casting) Brief() rules.Brief {
	p := c.power()
	brief := rules.Brief{Title: "uses " + p.Name, Goal: "to take effect", Axis: "Metaphysical damage to " + c.actor.Name}
	if c.subject() != c.actor {
		brief.Title += " on " + c.target.Name
		brief.Span = between(c.stance(), c.as(c.target).stance()).String()
	}
	brief.Title = c.title(brief.Title)
	brief.Notes = slices.Concat([]rules.Line{{Text: cmp.Or(p.does(), "As the Guide judges"), Tone: rules.Caution}}, c.price(p.Level, magicKey), c.defender().notes())
	return brief
}

// resistance is how a target's defenses against a power went.
type resistance struct {
	made, won, heroes int
	over              bool
}

// resist lets the target try to beat the caster's total, once for each of the
// power's actions, until enough defenses have succeeded to end it.
func (c *casting) resist(a rules.Asker, d defender, total, enough, level int) resistance {
	rival := d.contender(&c.terms)
	most, tries := rival.hero.most, min(level, max(1, d.actions(d.skillKey())))
	var asks []func(rules.Asker) bool
	for made := range tries {
		asks = append(asks, d.question(resisting, made))
	}
	return rules.Fold(a, tries, resistance{}, func(a rules.Asker, _ int, r resistance) resistance {
		if r.over = r.over || r.won == enough || !asks[r.made](a); r.over {
			return r
		}
		spent := 0
		if r.made == 0 {
			spent = rival.hero.declared()
		}
		rival.hero.most = min(most, sheetOf(d.actor).heroPoints()-r.heroes)
		if rival.catchesUp(a, rival.open(a, 1, spent), total, &spent) > total {
			r.won++
		}
		r.made, r.heroes = r.made+1, r.heroes+spent
		return r
	})
}

// spell is how a casting went, before any die of its effect.
type spell struct {
	verdict
	resistance
}

func (c *casting) Resolve(a rules.Asker) rules.Outcome {
	p, d, subject := c.power(), c.defender(), c.subject()
	enough := p.Level
	if p.Half == "" || p.Works == harms {
		enough = 1
	}
	k := &contest{
		own:     c.own(c.scene, c.table().Magic, skill{Name: p.Name, Points: p.Points}, rules.Modifier{Name: "difficulty", Value: p.Difficulty}),
		actions: p.Level, least: c.table().Minimum.least(), stands: d.possible(),
	}
	s := rules.Stage(a, func(a rules.Asker) (s spell, _ bool) {
		if s.verdict = k.resolve(a); s.result == rules.Success && k.stands {
			s.resistance = c.resist(a, d, s.total, enough, p.Level)
		}
		s.total, s.over = 0, false
		return s, true
	})

	works, holds := s.result == rules.Success, s.result == rules.Success && s.won < enough
	cost, effect := 0, wound{}
	if works {
		roll := d8.roll(c.actor, costRoll, c.halfmax)
		roll.Modifiers = []rules.Modifier{{Name: "level", Value: p.Level}}
		cost = rules.Stage(a, func(a rules.Asker) (int, bool) { return a.Roll(roll).Int(), true })
	}
	if holds && p.Works == harms {
		effect = c.as(subject).blowTo(c.actor, gear{Die: p.Die, Pool: p.Pool, Source: p.Source}, &c.terms).land(a, 1, s.resistance.heroes)
	} else if holds && p.Works == heals {
		effect.damage = a.Roll(p.Die.roll(c.actor, healingRoll, c.halfmax)).Int()
	}

	outcome := k.outcome(s.verdict, func(story *rules.Story) {
		stance := c.stance()
		c.spend(p.Level, magicKey)
		c.take(stance, story)
		d.pay(s.made)
		spendHeroPoints(subject, s.resistance.heroes+effect.heroes, story)
		switch {
		case holds:
			c.takeHold(p, s.won > 0, effect.damage, story)
		case works:
			story.Say(subject, rules.Plain, "%s resists it", subject.Name)
		default:
			story.Say(c.actor, rules.Plain, "The power fails, and costs no damage")
		}
		if works {
			hurt(c.actor, metaphysical, cost, story)
		}
	})
	outcome.Bar, outcome.Events = amountBar(cost), disabling(c.actor, metaphysical, cost, rules.Harm)
	if works {
		outcome.Bar.Tone = rules.Caution
	}
	if !holds {
		outcome.Result = rules.Failure
	} else if p.Works == harms && subject != c.actor {
		outcome.Events = append(outcome.Events, disabling(subject, p.Pool, effect.damage, rules.Good)...)
	}
	return outcome
}

func (c *casting) takeHold(p power, half bool, amount int, story *rules.Story) {
	subject := c.subject()
	s, e := sheetOf(subject), effect{Name: p.Name, Text: p.does(), Caster: c.actor.ID, Brief: !p.Kept}
	switch {
	case p.Works == harms:
		hurt(subject, p.Pool, amount, story)
		return
	case half:
		e.Text = "Half effect: " + p.Half
	case p.Works == heals:
		healed := s.heal(p.Pool, amount)
		story.Say(subject, rules.Good, "%s heals %d %s damage", subject.Name, healed, p.Pool.name())
		story.Float(subject, rules.Good, fmt.Sprintf("+%d", healed))
		return
	case p.Works == protects:
		e.Protection, e.Pool, e.Source = p.Die, p.Pool, p.Source
	}
	story.Say(subject, rules.Good, "%s is under %s. %s", subject.Name, p.Name, e.Text)
	s.Effects = append(slices.DeleteFunc(s.Effects, func(old effect) bool { return rules.Key(old.Name) == rules.Key(p.Name) }), e)
}
