package glow

import (
	"cmp"
	"slices"

	"tablelight/rules"
	"tablelight/rules/space"
	"tablelight/rules/space/sight"
)

var attackVerb = rules.Verb{
	Key: "attack", Label: "Attack", Why: canAct,
	Hint: "Melee, thrown or a gun. In an encounter it is declared first, and rolled when its turn resolves.",
	Detail: func(w *rules.World, c *rules.Character) string {
		if (scene{w, c}).declaring() {
			return "declare"
		}
		return ""
	},
	New: func(w *rules.World, c *rules.Character) rules.Action {
		t := &attack{scene: scene{w, c}}
		if p := t.part(); !t.declaring() && p.State == declared {
			t.target, t.weaponKey = w.Character(p.Target), p.Weapon
		}
		return t
	},
}

// attack is a blow or a shot, or during declarations the promise of one.
type attack struct {
	scene
	target     *rules.Character
	weaponKey  string // empty until chosen
	pool       string
	modifier   int
	interrupts bool

	laid *strike // from the first run of Resolve, for the many that follow
}

// weapons are the member's, and last its bare hands or its natural attack.
func (m member) weapons() []item {
	own := item{Name: "Unarmed", Kind: melee, Damage: "1d4"}
	if m.Role == beast {
		own.Name, own.Damage = "Natural", m.Creature.Damage
	}
	held := slices.DeleteFunc(slices.Clone(m.Items), func(i item) bool { return !i.isWeapon() || i.Count == 0 })
	return append(held, rules.Lacking([]item{own}, held)...)
}

// weapon is the one chosen, or else the first that reaches from where the actor stands, or the best of the others.
func (t *attack) weapon() item {
	all := t.self().weapons()
	if chosen := rules.Lookup(all, t.weaponKey); chosen != nil {
		return *chosen
	}
	unfit := func(i item) int {
		switch {
		case t.checkReach(i) != nil:
			return 5
		case i.Count == 0: // bare hands
			return 4
		case t.slows(i):
			return 3
		case t.pastRange(i) > 0:
			return 2
		case i.Kind == melee && t.checkBeside(t.target) != nil:
			return 1
		}
		return 0
	}
	return slices.MinFunc(all, func(a, b item) int { return unfit(a) - unfit(b) })
}

func (s scene) checkBeside(other *rules.Character) error {
	if gap, ok := s.actor.Gap(other); ok && gap > 1 {
		return rules.Refuse("%s is %s away, and this needs an adjacent cell", other.Name, s.w.Unit.Format(gap))
	}
	return s.w.CheckLine(s.actor, other, sight.Movement)
}

// approach is where the actor's move this round would take them, for a blow that is out of reach.
func (t *attack) approach(weapon item) (space.Path, bool) {
	if weapon.Kind != melee || !t.w.Fights(t.actor) || t.checkBeside(t.target) == nil {
		return nil, false
	}
	return walk.Approach(t.w, t.actor, t.target)
}

// checkReach allows for the move that may come first.
func (t *attack) checkReach(weapon item) error {
	if _, closes := t.approach(weapon); weapon.Kind == melee && !closes {
		return t.checkBeside(t.target)
	}
	stride := 0.0
	if t.declaring() {
		stride = t.stride()
	}
	if apart, _ := t.actor.Distance(t.target); weapon.Kind == gun && weapon.Range > 0 && apart-stride > float64(weapon.Range) {
		return rules.Refuse("%s is %s away, beyond the range of %s", t.target.Name, t.w.Unit.Format(apart), weapon.Name)
	}
	if weapon.Kind == melee || stride > 0 {
		return nil
	}
	return t.w.CheckLine(t.actor, t.target, sight.Sight)
}

// slows reports whether a weapon would make the actor Slow.
func (t *attack) slows(weapon item) bool {
	return weapon.Device && t.w.Fights(t.actor) && t.band() == fast
}

func (t *attack) Params() []rules.Field {
	params := []rules.Field{rules.Somebody("target", "Target", &t.target, t.w)}
	if t.target == nil {
		return params
	}
	var options []rules.Option
	for _, w := range t.self().weapons() {
		options = append(options, rules.Option{Key: rules.Key(w.Name), Label: w.Name + " " + w.Damage, Note: w.Summary(), Why: rules.Reason(t.checkReach(w))})
	}
	params = append(params, rules.Choice("weapon", "Weapon", &t.weaponKey, options...).Showing(rules.Key(t.weapon().Name)).Of(t.actor))
	if t.strike().postponed {
		return params
	}
	if params = append(params, modifierField(&t.modifier).Noted("more helps the attacker")); t.as(t.target).pending() {
		params = append(params, rules.Switch("interrupts", "A hit interrupts "+t.target.Name, &t.interrupts))
	}
	b := &blow{scene: t.as(t.target), pool: t.pool}
	return append(params, b.poolFields()[0].After(func() { t.pool = b.pool }))
}

func (t *attack) Check() error {
	if err := rules.CheckTarget(t.actor, t.target); err != nil {
		return err
	}
	if p := t.part(); !t.declaring() && p.State == declared && (p.Target != t.target.ID || p.Weapon != rules.Key(t.weapon().Name)) {
		return rules.Refuse("%s declared something else: %s", t.actor.Name, t.intent())
	}
	return cmp.Or(t.w.CheckActive(t.target), t.checkReach(t.weapon()))
}

func (t *attack) Brief() rules.Brief {
	if t.target == nil {
		return rules.Brief{Title: t.actor.Name + " attacks"}
	}
	s := t.strike()
	brief := rules.Brief{Title: t.actor.Name + " attacks " + t.target.Name, Goal: "to hit", Axis: "Damage", Notes: []rules.Line{{Text: s.terms()}}}
	if to, closes := t.approach(s.weapon); closes {
		brief.Notes = append(brief.Notes, rules.Line{Text: t.actor.Name + " first moves " + t.w.Unit.Format(t.actor.Travel(to)) + " to close in"})
	}
	if !s.postponed {
		return brief
	}
	brief.Title, brief.Button = t.actor.Name+" declares an attack on "+t.target.Name, "Declare"
	odds, _ := rules.Forecast(func(a rules.Asker) rules.Outcome {
		_, times := s.aim(a)
		return rules.Judged(rules.Whole(0), times > 0, nil)
	}, nil) // one d20 is never too much work
	brief.Notes = append(brief.Notes, rules.Line{Text: rules.Percent(rules.ChanceOf(odds.Results, rules.Success)) + " to hit, as things stand", Tone: rules.Good})
	if s.weapon.Device {
		brief.Notes = append(brief.Notes, rules.Line{Text: "An Artificer's device always acts in Slow", Tone: rules.Caution})
	}
	return brief
}

func (t *attack) Resolve(a rules.Asker) rules.Outcome {
	if t.laid == nil {
		t.laid = new(t.strike())
	}
	s := t.laid
	if s.postponed {
		return rules.Done(func(story *rules.Story) {
			t.declare(part{Target: t.target.ID, Weapon: rules.Key(s.weapon.Name)}, s.weapon.Device, story)
		})
	}
	face, times := s.aim(a)
	victim := &blow{scene: t.as(t.target), pool: t.pool}
	var h harm
	if times > 0 {
		h = victim.land(a, s.damage(a, times))
	}
	outcome := rules.Judged(rules.Whole(h.damage), times > 0, func(story *rules.Story) {
		if to, closes := t.approach(s.weapon); closes {
			t.part().Moved += t.actor.Travel(to)
			t.actor.At = &to[len(to)-1]
		}
		t.part().State = resolved
		s.tell(story, times)
		if victim.suffer(h, story); times > 0 && t.interrupts && victim.pending() {
			victim.spoil(story)
		}
	})
	tone := rules.Good
	if t.target.Side == rules.Party {
		tone = rules.Harm
	}
	if outcome.Total, outcome.Events = rules.Whole(face), victim.risks(h, tone); times == 0 {
		outcome.Bar.Label = "Miss"
	}
	return outcome
}
