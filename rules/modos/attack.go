package modos

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tablelight/rules"
)

var attackVerb = rules.Verb{
	Key: "attack", Label: "Attack", Why: canAct, Aside: inConflict,
	Hint: "The target may spend an action to defend. Otherwise, or on a Pro, it takes damage less its protection.",
	New:  func(w *rules.World, c *rules.Character) rules.Action { return &attack{scene: scene{w, c}, blows: 1} },
	Detail: func(_ *rules.World, c *rules.Character) string {
		arm := sheetOf(c).wielded()
		return strings.ToLower(arm.Name) + " " + arm.Die.String()
	},
}

// attack is one or more combined blows at a target.
type attack struct {
	scene
	terms
	target   *rules.Character
	with     string    // empty until chosen
	pool     attribute // empty until chosen
	skill    string    // empty until chosen
	die      die       // instead of the weapon's own
	source   source    // instead of the weapon's own
	blows    int
	approach approach
	defense  defense

	plan *assault
}

func (t *attack) arm() gear {
	arm := t.sheet().wielded()
	if g := rules.Lookup(t.sheet().arms(), t.with); g != nil {
		arm = *g
	}
	if t.pool != "" && t.pool != arm.Pool {
		arms := t.sheet().arms()
		arm = arms[slices.IndexFunc(arms, func(g gear) bool { return g.Pool == t.pool })]
	}
	arm.Die, arm.Source = cmp.Or(t.die, arm.Die), cmp.Or(t.source, arm.Source)
	return arm
}

func (t *attack) skillKey() string {
	switch arm := t.arm(); {
	case t.skill != "":
		return t.skill
	case arm.Kind == weapon:
		return t.sheet().fitting("armed")
	case arm.Pool == physical:
		return t.sheet().fitting("unarmed")
	}
	return t.sheet().fitting()
}

// bonusKey is the skill whose bonus actions the attack can use, points or no points.
func (t *attack) bonusKey() string {
	if key := t.skillKey(); key != none && key != conceptKey {
		return key
	}
	if t.arm().Kind == weapon {
		return "armed"
	}
	return rules.Key(t.arm().Name)
}

func (t *attack) defender() defender { return t.defense.by(t.as(t.target), t.arm().Pool) }

func (t *attack) stance() stance {
	return t.approach.toward(t.scene, t.as(t.target).stance(), t.arm().biteAt)
}

func (t *attack) reach() span { return between(t.stance(), t.as(t.target).stance()) }

// cost counts the blows, and the reloading before and between them.
func (t *attack) cost() int { return t.unloaded(t.arm().Name) + t.blows + (t.blows-1)*t.arm().Reload }

func (t *attack) Params() []rules.Field {
	arm := t.arm()
	var usual, others []gear
	for _, g := range t.sheet().arms() {
		if g.Pool == arm.Pool || g.Kind == weapon && t.pool == "" {
			usual = append(usual, g)
		} else {
			others = append(others, g)
		}
	}
	params := []rules.Field{
		rules.Somebody("target", "Target", &t.target, t.w),
		rules.Choice("with", "With", &t.with, armOptions(usual)...).Or(&t.with, armOptions(others)).Showing(rules.Key(arm.Name)).Of(t.actor),
	}
	if t.target == nil {
		return params
	}
	d := t.defender()
	return slices.Concat(params, t.approach.fields(t.stance()),
		[]rules.Field{t.combinedField(&t.blows, 1, t.bonusKey()), d.unawareField()},
		t.withTerms(t.actor, t.target, []use{damageRoll, protectionRoll}, append(d.fields(),
			t.skillField("skill", "Skill", &t.skill, t.skillKey()),
			attributeField("pool", "Against", &t.pool).Showing(string(arm.Pool)),
			dieField("die", "Damage", &t.die, d4).Showing(arm.Die.String()),
			sourceField("Source", &t.source).Showing(string(arm.Source)),
			t.difficultyField())...))
}

func (t *attack) Check() error {
	if err := rules.CheckTarget(t.actor, t.target); err != nil {
		return err
	}
	if arm := t.arm(); arm.biteAt(t.reach()) == nothing {
		return outOfReach(t.target, t.reach(), arm.Name, arm.Range)
	}
	if t.blows > 1 {
		if err := t.combine(t.cost(), t.bonusKey()); err != nil {
			return err
		}
	}
	return cmp.Or(t.afford(t.cost(), t.bonusKey()), t.checkSkill(t.sheet().skill(t.table(), t.skillKey())),
		t.defender().check(), t.checkTerms(t.actor, t.target))
}

func outOfReach(target *rules.Character, at span, means string, reaches span) error {
	if at == apart {
		return rules.Refuse("%s is out of reach: a flanker is cut off from their allies", target.Name)
	}
	return rules.Refuse("%s is out of reach, at %s range; %s reaches %s", target.Name, at, means, reaches)
}

func (t *attack) Brief() rules.Brief {
	if t.target == nil {
		return rules.Brief{Title: t.actor.Name + " attacks"}
	}
	arm, reach := t.arm(), t.reach()
	note := arm.biteAt(reach).line(reach)
	if price := t.price(t.cost(), t.bonusKey()); price != nil {
		note.Text += ". " + price[0].Text
	}
	if loading := t.cost() - t.blows; loading > 0 && t.ledger() != nil {
		note.Text += fmt.Sprintf(", %d to reload", loading)
	}
	return rules.Brief{
		Title: t.title("attacks " + t.target.Name), Goal: "to hit", Span: reach.String(),
		Axis: arm.Pool.name() + " damage to " + t.target.Name, Notes: append([]rules.Line{note}, t.defender().notes()...),
	}
}

// assault is an attack worked out as far as it can be without dice.
type assault struct {
	contest
	blow, stab blow // stab is when the target does not defend
	grazes     bool // each blow does 1
}

func (t *attack) assault() *assault {
	arm := t.arm()
	p := &assault{
		contest: contest{own: t.own(t.scene, arm.Pool, t.sheet().skill(t.table(), t.skillKey())), actions: t.blows},
		blow:    t.as(t.target).blowTo(t.actor, arm, &t.terms), grazes: arm.biteAt(t.reach()) == oneDamage,
	}
	t.defender().oppose(&p.contest, &t.terms, parrying)
	p.stab = p.blow
	if own := rules.Lookup(t.sheet().Gear, arm.Name); t.sheet().ranks(backstabber) > 0 && arm.Kind == weapon && own.Die <= d6 && own.Range == closeBy {
		p.stab.damage.Modifiers = append(slices.Clone(p.blow.damage.Modifiers), rules.Modifier{Name: backstabber, Value: 2})
	}
	return p
}

func (t *attack) Resolve(a rules.Asker) rules.Outcome {
	if t.plan == nil {
		t.plan = t.assault()
	}
	p := t.plan
	v, w := p.resolve(a), wound{}
	switch {
	case v.result != rules.Success:
	case p.grazes:
		w.damage = t.blows
	case v.opposed:
		w = p.blow.land(a, t.blows, v.heroes[1])
	default:
		w = p.stab.land(a, t.blows, 0)
	}
	outcome := p.outcome(v, func(story *rules.Story) {
		if t.pay(story); v.opposed {
			t.defender().pay(1)
		}
		spendHeroPoints(t.target, w.heroes, story)
		if w.damage > 0 {
			hurt(t.target, p.blow.pool, w.damage, story)
		} else {
			story.Say(t.target, rules.Plain, "%s takes no damage", t.target.Name)
			story.Float(t.target, rules.Plain, "defended")
		}
	})
	outcome.Bar, outcome.Events = amountBar(w.damage), disabling(t.target, p.blow.pool, w.damage, rules.Good)
	return outcome
}

// pay spends the actions, and leaves the weapon in hand and, if it needs loading, empty.
func (t *attack) pay(story *rules.Story) {
	arm, stance := t.arm(), t.stance()
	t.spend(t.cost(), t.bonusKey())
	t.take(stance, story)
	if t.setUnloaded(arm.Name, arm.Reload); arm.Kind == weapon || arm.Pool == physical {
		t.sheet().Wielded = rules.Key(arm.Name)
	}
}

// take notes the posture that a rider or a flier has acted from.
func (s scene) take(st stance, story *rules.Story) {
	if st.taken == "" {
		return
	}
	story.Say(s.actor, rules.Plain, "%s counts as %s for this action", s.actor.Name, st.taken)
	if l := s.ledger(); l != nil && s.hasTurn() {
		l.Taken = st.taken
	}
}
