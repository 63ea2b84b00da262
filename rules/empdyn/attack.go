package empdyn

import (
	"cmp"
	"slices"

	"tablelight/rules"
	"tablelight/rules/space/sight"
)

const unarmed = "unarmed"

var attackVerb = rules.Verb{
	Key: "attack", Label: "Attack", Why: canAct,
	Hint: "A skill with its weapon, or Body unarmed, against a skill or an attribute. The loser takes the gap as damage.",
	New: func(w *rules.World, c *rules.Character) rules.Action {
		return &attack{opposition: opposition{scene: scene{w, c}}, waived: w.Table.(*table).Backlash == harmless}
	},
}

// attack is an opposed test with a weapon or without.
type attack struct {
	opposition
	weaponKey string // empty until chosen
	waived    bool
}

// adjacent reports whether there is less than a square between two minis' edges, or either has no mini.
func (t *attack) adjacent() bool {
	apart, ok := t.actor.Distance(t.target)
	return !ok || apart-(t.actor.Width+t.target.Width)/2 < 1
}

// ways are the keys of the skills that the actor has a weapon for, and then unarmed.
func (t *attack) ways() (keys []string) {
	all, _ := t.efforts()
	for _, e := range all {
		if len(t.sheet().weapons(e.name, false)) > 0 {
			keys = append(keys, e.key())
		}
	}
	return append(keys, unarmed)
}

// way is the one chosen, or else the best that reaches.
func (t *attack) way() string {
	if t.with == rules.Key(body) {
		return unarmed
	} else if t.with != "" {
		return t.with
	}
	worth := func(way string) int {
		const reaching = 1000
		if e := t.strike(way); t.checkReach(e) == nil {
			return reaching + e.average()
		}
		return 0
	}
	return slices.MaxFunc(t.ways(), func(a, b string) int { return worth(a) - worth(b) })
}

// strike is the actor's effort in a way, with the weapon chosen or else the best.
func (t *attack) strike(way string) effort {
	if way == unarmed {
		way = body
	}
	e, _ := t.sides(way, body)
	if weapons := t.sheet().weapons(e.name, e.far); len(weapons) > 0 {
		e.weapon = cmp.Or(rules.Lookup(weapons, t.weaponKey), &weapons[0])
	}
	return e
}

// guard is the defence chosen, or else the best of the scene's attribute, Avoid
// danger, and against a blow at arm's length Melee combat. The unconscious use no skill.
func (t *attack) guard(strike effort) effort {
	theirs := func(key string) effort { _, e := t.sides(body, key); return e }
	if t.against != "" {
		return theirs(t.against)
	}
	best, skills := theirs(t.as(t.target).stake()), []string{"Avoid danger"}
	if strike.weapon == nil || strike.weapon.Kind == melee {
		skills = append(skills, meleeCombat)
	}
	for _, name := range skills {
		if e := theirs(name); t.w.CheckActive(t.target) == nil && valueIn(sheetOf(t.target).Skills, name) > 0 && e.average() > best.average() {
			best = e
		}
	}
	return best
}

func (t *attack) clash() clash {
	c := clash{own: t.strike(t.way())}
	c.their = t.guard(c.own)
	if c.toThem, c.toSelf = t.injuries(); t.waived {
		c.toSelf = injury{}
	}
	if w := c.own.weapon; w != nil {
		c.toThem.stuns, c.poisons = w.Stuns, w.Poisons
	}
	c.asksWaiver = !t.waived && t.table().Backlash == askAfter
	return c
}

func (t *attack) Params() []rules.Field {
	params := []rules.Field{rules.Somebody("target", "Target", &t.target, t.w)}
	if t.target == nil {
		return params
	}
	c, ways := t.clash(), t.ways()
	if !slices.Contains(ways, t.way()) {
		ways = append(ways, t.way())
	}
	var offered, others []rules.Option
	for _, way := range ways {
		e := t.strike(way)
		o := e.option()
		if o.Why = rules.Reason(t.checkStrike(e)); way == unarmed {
			o.Key, o.Label = unarmed, "Unarmed "+formula(e.roll(""))
		}
		offered = append(offered, o)
	}
	all, _ := t.efforts()
	for _, e := range all {
		if !slices.Contains(ways, e.key()) {
			others = append(others, rules.Named(e.name, ""))
		}
	}
	params = append(params, rules.Choice("with", "With", &t.with, offered...).Or(&t.with, others).Showing(t.way()).Of(t.actor).Kept())
	if w := c.own.weapon; w != nil {
		params = append(params, t.weaponField(c.own))
		if w.dwindles() {
			params = append(params, t.rangeField())
		}
	}
	against := c.their.field("against", "Against", &t.against, false)
	against.Sticky = false // what fits depends on the attack
	return append(append(params, against,
		rules.Switch("waive", "No damage to "+t.actor.Name+" if it fails", &t.waived)),
		rules.Under(more, modifierField("modifier", "Attacker", &t.modifier), modifierField("their-modifier", "Defender", &t.theirModifier),
			t.as(t.target).harmsField(&t.harms))...)
}

func (t *attack) weaponField(e effort) rules.Field {
	var options []rules.Option
	for _, w := range t.sheet().weapons(e.name, false) {
		options = append(options, rules.Option{Key: rules.Key(w.Name), Label: w.short() + " " + rules.Signed(w.skillBonus(e.name, e.far)), Note: w.Name + ": " + w.Summary()})
	}
	return rules.Choice("weapon", "Weapon", &t.weaponKey, options...).Showing(rules.Key(e.weapon.Name)).Of(t.actor).Kept()
}

func (t *attack) checkReach(e effort) error {
	if err := t.w.CheckLine(t.actor, t.target, sight.Sight); err != nil || e.weapon != nil && e.weapon.Kind != melee {
		return err
	}
	if apart, _ := t.actor.Distance(t.target); !t.adjacent() {
		return rules.Refuse("%s is %s away, and this needs an adjacent cell", t.target.Name, t.w.Unit.Format(apart))
	}
	return t.w.CheckLine(t.actor, t.target, sight.Movement)
}

func (t *attack) checkStrike(e effort) error {
	if e.weapon == nil && e.name != body {
		return rules.Refuse("%s has no weapon for %s", t.actor.Name, e.name)
	}
	return cmp.Or(e.check(), t.checkReach(e))
}

func (t *attack) Check() error {
	if err := rules.CheckTarget(t.actor, t.target); err != nil {
		return err
	}
	c := t.clash()
	return cmp.Or(checkLives(t.w, t.target), t.checkStrike(c.own), c.their.check())
}

func (t *attack) Brief() rules.Brief {
	if t.target == nil {
		return rules.Brief{Title: t.actor.Name + " attacks"}
	}
	c := t.clash()
	brief := rules.Brief{Title: t.actor.Name + " attacks " + t.target.Name, Goal: "to win", Axis: c.axis()}
	if c.poisons {
		brief.Notes = []rules.Line{{Text: "A hit also poisons", Tone: rules.Caution}}
	}
	return brief
}

func (t *attack) Resolve(a rules.Asker) rules.Outcome { return t.resolve(a, t.clash) }
