package glyos

import (
	"cmp"
	"fmt"
	"strconv"

	"tablelight/rules"
	"tablelight/rules/dice"
	"tablelight/rules/space/sight"
)

var (
	attackVerb = rules.Verb{
		Key: "attack", Label: "Attack", Why: needs(used{Action: true}),
		Hint: "Each side names a statistic and rolls. The loser takes the gap in tokens.",
		New: func(w *rules.World, c *rules.Character) rules.Action {
			return &contest{scene: scene{w, c}, verb: "attacks"}
		},
	}
	contestVerb = rules.Verb{
		Key: "contest", Label: "Contest", Why: needs(used{Action: true}),
		Hint: "Any other opposed action, such as a race or a bluff. The loser takes tokens here too.",
		New: func(w *rules.World, c *rules.Character) rules.Action {
			return &contest{scene: scene{w, c}, verb: "contests"}
		},
	}
)

var d6 = dice.Pool{Count: 1, Sides: 6}

// Besides naming a statistic, a side can leave its pick to the app.
const (
	atRandom   statistic = "random"
	bestAnswer statistic = "best"
)

// contest is an opposed action.
type contest struct {
	scene
	verb          string
	target        *rules.Character
	with, against statistic // empty until chosen
	over          string
}

func (c *contest) Params() []rules.Field {
	random := rules.Option{Key: string(atRandom), Label: "Random"}
	params := []rules.Field{
		rules.Somebody("target", "Target", &c.target, c.w),
		statisticField("with", "With", &c.with, c.attackPick(), c.actor, random),
	}
	if c.target != nil {
		auto := random
		if c.table().Declaration == open {
			auto = rules.Option{Key: string(bestAnswer), Label: "Best"}
		}
		params = append(params, statisticField("against", "Against", &c.against, c.defensePick(), c.target, auto))
	}
	for i := 1; i < len(params); i++ {
		params[i].Sticky = true
	}
	if c.verb != "attacks" {
		params = append(params, rules.Text("over", "Over", &c.over, 80).Noted("what is at stake"))
	}
	return params
}

func (c *contest) attackPick() statistic { return cmp.Or(c.with, usualPick(c.actor)) }

func (c *contest) defensePick() statistic {
	if c.table().Declaration == open {
		return cmp.Or(c.against, bestAnswer)
	}
	return cmp.Or(c.against, usualPick(c.target))
}

// usualPick is blind chance for an NPC, and for a player their highest rating.
func usualPick(c *rules.Character) statistic {
	if c.NPC {
		return atRandom
	}
	return sheetOf(c).best()
}

func (c *contest) Check() error {
	if err := rules.CheckTarget(c.actor, c.target); err != nil {
		return err
	}
	err := cmp.Or(c.w.CheckActive(c.target), checkPick(c.actor, c.attackPick()), checkPick(c.target, c.defensePick()))
	if err == nil && c.verb == "attacks" {
		return c.w.CheckLine(c.actor, c.target, sight.Sight)
	}
	return err
}

func checkPick(c *rules.Character, pick statistic) error {
	if pick == atRandom || pick == bestAnswer {
		return nil
	}
	return checkUsable(c, pick)
}

func (c *contest) Brief() rules.Brief {
	brief := rules.Brief{Title: c.actor.Name + " " + c.verb, Goal: "to win"}
	if c.target == nil {
		return brief
	}
	brief.Title += " " + c.target.Name
	if c.over != "" {
		brief.Title += " over " + c.over
	}
	brief.Axis = fmt.Sprintf("Tokens for %s | Tokens for %s", c.actor.Name, c.target.Name)

	note := "These odds cover every random pick"
	if with, against := c.attackPick(), c.defensePick(); with != atRandom && against != atRandom {
		if against == bestAnswer {
			against = c.answerTo(with)
		}
		note = c.matchup(with, against)
	}
	brief.Notes = []rules.Line{{Text: note, Tone: rules.Caution}}
	return brief
}

func (c *contest) matchup(with, against statistic) string {
	const beats = "%s beats %s: the %s adds %d"
	switch {
	case with.prey() == against:
		return fmt.Sprintf(beats, with.short(), against.short(), "attacker", c.table().Superiority)
	case against.prey() == with:
		return fmt.Sprintf(beats, against.short(), with.short(), "defender", c.table().Superiority)
	}
	return "Same statistic: no bonus, and ties are rerolled"
}

// candidates are the statistics that a character can name. The dead, whom only
// an override brings here, can name any.
func candidates(c *rules.Character) []statistic {
	var usable []statistic
	for _, st := range statistics {
		if sheetOf(c).usable(st) {
			usable = append(usable, st)
		}
	}
	if usable == nil {
		return statistics[:]
	}
	return usable
}

// answerTo is the defender's statistic that leaves them furthest ahead.
func (c *contest) answerTo(with statistic) statistic {
	lead := func(st statistic) int { // doubled, so that winning ties can count for a half
		n := 2 * sheetOf(c.target).current(st)
		if st.prey() == with {
			return n + 2*c.table().Superiority + 1
		} else if with.prey() == st {
			return n - 2*c.table().Superiority - 1
		}
		return n
	}
	usable := candidates(c.target)
	best := usable[0]
	for _, st := range usable {
		if lead(st) > lead(best) {
			best = st
		}
	}
	return best
}

func settlePick(a rules.Asker, key string, c *rules.Character, pick statistic) statistic {
	if pick != atRandom {
		return pick
	}
	usable := candidates(c)
	return usable[a.Pick(key, len(usable))]
}

func (c *contest) roll(key string, who *rules.Character, own, other statistic, join rules.Join) rules.Roll {
	s := sheetOf(who)
	modifiers := []rules.Modifier{{Name: own.short(), Value: *s.rating(own)}}
	if s.Tokens == 1 {
		modifiers = append(modifiers, rules.Modifier{Name: "token", Value: -1})
	} else if s.Tokens > 1 {
		modifiers = append(modifiers, rules.Modifier{Name: "tokens", Value: -s.Tokens})
	}
	if own.prey() == other {
		modifiers = append(modifiers, rules.Modifier{Name: "beats " + other.short(), Value: c.table().Superiority})
	}
	return rules.Roll{Key: key, Who: who, Dice: d6, Modifiers: modifiers, Join: join}
}

func (c *contest) Resolve(a rules.Asker) rules.Outcome {
	with := settlePick(a, "attack-pick", c.actor, c.attackPick())
	against := settlePick(a, "defense-pick", c.target, c.defensePick())
	if against == bestAnswer {
		against = c.answerTo(with)
	}
	attack := c.roll("attack", c.actor, with, against, rules.Alone)
	defense := c.roll("defense", c.target, against, with, rules.Versus)

	type totals struct{ attack, defense int }
	t := rules.Stage(a, func(a rules.Asker) (totals, bool) {
		t := totals{a.Roll(attack).Int(), a.Roll(defense).Int()}
		return t, t.attack != t.defense || with != against
	})

	margin := t.attack - t.defense
	gap := max(margin, -margin)
	result, tone, winner, loser := rules.Failure, rules.Harm, c.target, c.actor
	if margin > 0 || margin == 0 && with.prey() == against {
		result, tone, winner, loser = rules.Success, rules.Good, c.actor, c.target
	}
	outcome := rules.Outcome{
		Result: result, Total: rules.Whole(t.attack), Events: deaths(gap, tone, loser),
		Bar: rules.Bar{Order: margin, Label: strconv.Itoa(gap), Tone: tone},
		Apply: func(story *rules.Story) {
			c.spend(used{Action: true})
			if gap == 0 {
				story.Say(winner, rules.Plain, "%s wins the tie with the superior statistic; nobody takes tokens", winner.Name)
			} else {
				giveTokens(loser, gap, "takes", story)
			}
		},
	}
	if gap == 0 {
		outcome.Bar.Tone = rules.Plain
	}
	return outcome
}
