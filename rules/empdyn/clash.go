package empdyn

import (
	"fmt"
	"strconv"

	"tablelight/rules"
)

const more = "More" // the section of the parameters that a card folds away

// clash is an opposed test, worked out as far as it can be without dice.
type clash struct {
	own, their effort
	// toThem and toSelf are the injuries of whoever loses, but for the amount. One without an attribute is none.
	toThem, toSelf injury
	asksWaiver     bool
	poisons        bool
}

var refereeInPerson = rules.GM("the referee")

// planned is a clash with its rolls, which odds ask for many times.
type planned struct {
	clash
	ownRoll, theirRoll rules.Roll
}

func (c clash) plan() *planned {
	p := &planned{c, c.own.roll("actor"), c.their.roll("opponent")}
	p.theirRoll.Join = rules.Versus
	return p
}

func (p *planned) resolve(a rules.Asker) rules.Outcome {
	actor, target, total := p.own.actor, p.their.actor, 0
	margin := rules.Stage(a, func(a rules.Asker) (int, bool) {
		total = a.Roll(p.ownRoll).Int()
		return total - a.Roll(p.theirRoll).Int(), true
	})
	gap := max(margin, -margin)
	outcome := rules.Outcome{Result: rules.Tie, Total: rules.Whole(total), Bar: rules.Bar{Order: margin, Label: strconv.Itoa(gap)}}
	winner, loser, in := actor, target, p.toThem
	if margin > 0 {
		outcome.Result, outcome.Bar.Tone = rules.Success, rules.Good
	} else if margin < 0 {
		outcome.Result, outcome.Bar.Tone = rules.Failure, rules.Harm
		if winner, loser, in = target, actor, p.toSelf; p.asksWaiver && waives(a, actor, gap) {
			in = injury{}
		}
		if in.attribute == "" && p.toThem.attribute != "" {
			outcome.Bar = rules.Bar{Label: "0"}
		}
	}
	if in.attribute != "" {
		in.amount = gap
		outcome.Events = risks(loser, in, outcome.Bar.Tone)
	}
	outcome.Apply = func(story *rules.Story) {
		switch p.own.spendAction(); {
		case gap == 0:
			story.Say(actor, rules.Plain, "A tie: nobody wins")
		case in.amount == 0:
			story.Say(winner, rules.Plain, "%s wins by %d", winner.Name, gap)
		default:
			injure(loser, in, story)
		}
		if margin > 0 && p.poisons && target.Status(p.own.table()) != rules.Dead {
			sheetOf(target).Poisoned = true
			story.Say(target, rules.Harm, "%s is poisoned", target.Name)
		}
	}
	return outcome
}

func waives(a rules.Asker, attacker *rules.Character, gap int) bool {
	return a.Choose(rules.Question{
		Key: "waive", Who: refereeInPerson, Prompt: fmt.Sprintf("%s loses by %d.", attacker.Name, gap), Usual: "the loser takes the gap",
		Options: []rules.Option{{Key: "no", Label: fmt.Sprintf("Take %d damage", gap)}, {Key: "yes", Label: "Waive it"}},
	}) == "yes"
}

// axis names the two halves of the clash's chart.
func (c clash) axis() string {
	if c.toThem.attribute == "" {
		return "Loses by | Wins by"
	}
	return fmt.Sprintf("Damage to %s | Damage to %s", c.own.actor.Name, c.their.actor.Name)
}

// opposition is what an attack and any other opposed test are declared with.
type opposition struct {
	scene
	target                  *rules.Character
	with, against, harms    string // empty until chosen
	modifier, theirModifier int
	far                     *bool // nil goes by the board

	planned *planned
}

// measuredFar reports whether the target is beyond close range on the board.
func (o *opposition) measuredFar() bool {
	apart, ok := o.actor.Distance(o.target)
	return ok && apart > float64(o.table().Close)
}

func (o *opposition) isFar() bool {
	if o.far != nil {
		return *o.far
	}
	return o.measuredFar()
}

func (o *opposition) sides(own, their string) (effort, effort) {
	mine, theirs := o.effort(own), o.as(o.target).effort(their)
	mine.modifier, mine.far, theirs.modifier, theirs.far = o.modifier, o.isFar(), o.theirModifier, o.isFar()
	return mine, theirs
}

// injuries are those of the target and of the actor. Whoever lacks the attribute chosen loses the scene's.
func (o *opposition) injuries() (toThem, toSelf injury) {
	of := func(s scene) injury {
		if s.sheet().attribute(o.harms) != nil {
			return injury{attribute: o.harms}
		}
		return injury{attribute: s.stake()}
	}
	return of(o.as(o.target)), of(o.scene)
}

func (o *opposition) rangeField() rules.Field {
	return rangeField(o.isFar(), func(far bool) { o.far = &far })
}

func (o *opposition) resolve(a rules.Asker, c func() clash) rules.Outcome {
	if o.planned == nil {
		o.planned = c().plan()
	}
	return o.planned.resolve(a)
}
