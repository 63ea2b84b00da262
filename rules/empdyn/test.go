package empdyn

import (
	"cmp"
	"strconv"

	"tablelight/rules"
)

var testVerb = rules.Verb{
	Key: "test", Label: "Test", Why: checkLives,
	Hint: "An attribute or a skill against a target. Failing a dangerous test costs the shortfall.",
	New: func(w *rules.World, c *rules.Character) rules.Action {
		return &test{scene: scene{w, c}, target: targetOf(2)}
	},
}

// targets are the book's examples, which start at 6 and are two apart.
var targets = []string{"Very easy", "Easy", "Somewhat challenging", "Challenging", "Somewhat difficult", "Difficult", "Hard", "Very hard"}

func targetOf(index int) int { return 6 + 2*index }

// test is a roll against a target. A dangerous one is forced on a character and is no action, so it can come at any time.
type test struct {
	scene
	with, harms       string // empty until chosen
	target, modifier  int
	dangerous, hazard bool
	far               bool
}

func (t *test) effort() effort {
	e := t.scene.effort(cmp.Or(t.with, t.stake()))
	e.hazard, e.modifier, e.far = t.hazard, t.modifier, t.far
	return e
}

// harmed is the attribute at risk: the one chosen or tested, or else the scene's.
func (t *test) harmed() string {
	if e := t.effort(); !e.isSkill() {
		return cmp.Or(t.harms, e.key())
	}
	return cmp.Or(t.harms, t.stake())
}

func (t *test) risky() bool { return t.dangerous || t.hazard }

func (t *test) Params() []rules.Field {
	var options []rules.Option
	for i, name := range targets {
		options = append(options, rules.Option{Key: rules.Key(name), Label: name + " " + strconv.Itoa(targetOf(i))})
	}
	e := t.effort()
	params := []rules.Field{
		e.field("with", "With", &t.with, true),
		rules.Scale("target", "Target", &t.target, 1, highest, targetOf, options...),
		modifierField("modifier", "Modifier", &t.modifier),
	}
	if weapons := t.sheet().weapons(e.name, false); len(weapons) > 0 && weapons[0].dwindles() {
		params = append(params, rangeField(t.far, func(far bool) { t.far = far }))
	}
	params = append(params,
		rules.Switch("dangerous", "Dangerous", &t.dangerous).Noted("failing costs the shortfall").Showing(rules.YesNo(t.risky())).
			After(func() { t.hazard = t.hazard && t.dangerous }),
		rules.Switch("hazard", "Environmental hazard", &t.hazard))
	if t.risky() {
		params = append(params, t.harmsField(&t.harms).Showing(t.harmed()))
	}
	return params
}

func (t *test) Check() error {
	if err := canAct(t.w, t.actor); err != nil && !t.risky() {
		return rules.Refuse("%s; only a dangerous test needs no action", err)
	}
	return t.effort().check()
}

func (t *test) Brief() rules.Brief {
	brief := rules.Brief{Title: t.actor.Name + " tests " + t.effort().name, Goal: "to succeed", Axis: "Total"}
	if t.risky() {
		brief.Axis = "Damage taken"
	}
	return brief
}

func (t *test) Resolve(a rules.Asker) rules.Outcome {
	roll := t.effort().roll("test")
	roll.Need = t.target
	total := a.Roll(roll).Int()
	short := max(0, t.target-total)
	in := injury{attribute: t.harmed(), amount: short, hazard: t.hazard}
	outcome := rules.Outcome{
		Result: rules.Success, Total: rules.Whole(total), Bar: rules.Bar{Order: total, Label: strconv.Itoa(total), Tone: rules.Good},
		Apply: func(story *rules.Story) {
			if !t.risky() {
				t.spendAction()
			}
			if short == 0 {
				story.Say(t.actor, rules.Good, "%s succeeds", t.actor.Name)
				return
			}
			if story.Say(t.actor, rules.Harm, "%s fails by %d", t.actor.Name, short); t.risky() {
				injure(t.actor, in, story)
			}
		},
	}
	if short > 0 {
		outcome.Result, outcome.Bar.Tone = rules.Failure, rules.Harm
	}
	if t.risky() {
		outcome.Bar.Order, outcome.Bar.Label, outcome.Events = -short, strconv.Itoa(short), risks(t.actor, in, rules.Harm)
	}
	return outcome
}

// rangeField shows whether a weapon with two bonuses is used up close, and reports a choice.
func rangeField(far bool, choose func(far bool)) rules.Field {
	chosen := "close"
	if far {
		chosen = "far"
	}
	return rules.Choice("range", "Range", &chosen, rules.Named("Close", ""), rules.Named("Far", "")).
		After(func() { choose(chosen == "far") })
}
