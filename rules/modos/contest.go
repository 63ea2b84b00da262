package modos

import (
	"strconv"

	"tablelight/rules"
)

// heroDie is what somebody's hero points can do for one contest.
type heroDie struct {
	roll  rules.Roll
	plan  heroPlan
	most  int  // how many may go on it
	asked bool // the character is offered one after the roll
}

func (s scene) heroDie(plan heroPlan, halfmaxed []use) heroDie {
	t := s.table()
	h := heroDie{
		roll: d6.roll(s.actor, heroRoll, halfmaxed), plan: plan, most: min(t.HeroLimit, s.sheet().heroPoints()),
		asked: t.OfferHero == toEveryone || t.OfferHero == toPlayers && !s.actor.NPC,
	}
	h.roll.Join = rules.Plus
	return h
}

// declared is how many points are spent before the roll.
func (h *heroDie) declared() int {
	if h.plan.before {
		return 1
	}
	return 0
}

// best is the most that one more point could add, after some have been spent.
func (h *heroDie) best(spent int) int {
	switch {
	case spent >= h.most || h.plan.after == "no" || h.plan.after == "" && !h.asked:
		return -1
	case h.roll.Fixed != 0:
		return h.roll.Fixed
	}
	return h.roll.Dice.Sides
}

// spends decides on one more point, for somebody who needs it to add at least so much.
func (h *heroDie) spends(a rules.Asker, spent, needed int, plight func() string) bool {
	if needed > h.best(spent) {
		return false
	}
	return h.plan.after != "" || a.Choose(rules.Question{
		Key: "hero", Who: h.roll.Who, Usual: "no hero point after the roll",
		Prompt:  h.roll.Who.Name + " " + plight() + ". Spend a hero point to add a d6?",
		Options: heroOptions,
	}) == "spend"
}

var heroOptions = []rules.Option{{Key: "keep", Label: "Keep it"}, {Key: "spend", Label: "Spend a hero point"}}

// contender is one side of a contest.
type contender struct {
	d20  rules.Roll
	hero heroDie

	thrown []rules.Roll // the d20 and then hero dice, kept because odds ask for them many times
}

// open rolls the d20 for some combined actions, and the hero points spent so far.
func (c *contender) open(a rules.Asker, actions, spent int) int {
	for len(c.thrown) <= spent {
		if c.thrown = append(c.thrown, c.hero.roll); len(c.thrown) == 1 {
			c.thrown[0] = c.d20
		}
	}
	if actions > 1 && c.d20.Fixed == 0 {
		return c.combined(a, actions) + a.Sum(c.thrown[1:1+spent]...)
	}
	return a.Sum(c.thrown[:1+spent]...)
}

// combined lets each action after the first keep the last result or replace it.
// The default is whichever gives the higher result on average.
func (c *contender) combined(a rules.Asker, actions int) int {
	type held struct {
		total int
		kept  bool
	}
	return rules.Fold(a, actions, held{}, func(a rules.Asker, i int, before held) held {
		if i > 0 && !before.kept {
			options := []rules.Option{{Key: "keep", Label: "Keep " + strconv.Itoa(before.total)}, {Key: "again", Label: "Roll again"}}
			if float64(before.total-c.d20.Bonus()) < worth(actions-i) {
				options[0], options[1] = options[1], options[0]
			}
			before.kept = a.Choose(rules.Question{
				Key: "combine", Who: c.d20.Who, Options: options, Usual: "a poor roll is replaced",
				Prompt: "Action " + strconv.Itoa(i+1) + " of " + strconv.Itoa(actions) + " can keep that result, or roll a new one. The last decides.",
			}) == "keep"
		}
		if !before.kept {
			before.total = a.Roll(c.d20).Int()
		}
		return before
	}).total
}

// worth is the average face of a d20 that may be rolled so many times.
func worth(rolls int) (average float64) {
	for range rolls {
		sum := 0.0
		for face := 1; face <= d20.Sides; face++ {
			sum += max(float64(face), average)
		}
		average = sum / float64(d20.Sides)
	}
	return average
}

// catchesUp spends hero points while a contender is not ahead and wants to, and returns the new total.
func (c *contender) catchesUp(a rules.Asker, total, against int, spent *int) int {
	for total <= against && c.hero.spends(a, *spent, against-total, func() string {
		return "has " + strconv.Itoa(total) + " against " + strconv.Itoa(against)
	}) {
		total += a.Roll(c.hero.roll).Int()
		*spent++
	}
	return total
}

// onTie is what a tie comes to unless the Guide says otherwise.
type onTie int

const (
	tieRollsAgain onTie = iota
	tieStands
	tieIsEnough // only a Con stops the actor, so the Guide is not asked
)

// contest is the actor's d20 against whoever opposes it.
type contest struct {
	own     contender
	actions int
	rivals  []contender // with several, the highest counts
	tie     onTie
	// reacts, if set, decides whether the rivals roll at all: before the actor does, or if late, after.
	reacts func(rules.Asker) bool
	late   bool
	least  int  // what an unopposed total must reach; 0 is anything
	stands bool // the verdict must hold the actor's total

	totals [2]int // of the latest try, for the log
}

// verdict is how a contest ended.
type verdict struct {
	result  rules.Result
	opposed bool
	heroes  [2]int // points spent by the actor, and by the rival
	total   int
	again   bool
}

func (k *contest) resolve(a rules.Asker) verdict {
	v := verdict{opposed: len(k.rivals) > 0 && (k.late || k.reacts == nil || k.reacts(a)), again: true}
	if v.heroes[0] = k.own.hero.declared(); len(k.rivals) == 1 {
		v.heroes[1] = k.rivals[0].hero.declared()
	}
	if start := v; k.actions > 1 || k.late { // a second try is plainer than this one
		v = rules.Stage(a, func(a rules.Asker) (verdict, bool) { return k.try(a, start, true), true })
	}
	for v.again {
		// A hero point spent on a tie counts for the next try too, which is then a new stage.
		before := v
		v = rules.Stage(a, func(a rules.Asker) (verdict, bool) {
			now := k.try(a, before, false)
			return now, !now.again || now.heroes != before.heroes
		})
	}
	return v
}

func (k *contest) try(a rules.Asker, v verdict, first bool) verdict {
	actions := 1
	if first && (v.opposed || k.stands || k.least > 0) { // otherwise no roll is better than another
		actions = k.actions
	}
	own := k.own.open(a, actions, v.heroes[0])
	if first && k.late && v.opposed {
		v.opposed = k.reacts(a)
	}
	if v.again, v.result = false, rules.Success; v.opposed {
		own, v = k.oppose(a, own, v)
	} else {
		for k.least > 0 && own < k.least && k.own.hero.spends(a, v.heroes[0], k.least-own, func() string {
			return "has " + strconv.Itoa(own) + " and needs " + strconv.Itoa(k.least)
		}) {
			own += a.Roll(k.own.hero.roll).Int()
			v.heroes[0]++
		}
		if v.heroes[1] = 0; k.least > 0 && own < k.least {
			v.result = rules.Failure
		}
	}
	if k.totals[0] = own; k.stands && v.result == rules.Success {
		v.total = own
	}
	return v
}

func (k *contest) oppose(a rules.Asker, own int, v verdict) (int, verdict) {
	rival, theirs := &k.rivals[0], 0
	if len(k.rivals) == 1 {
		theirs = rival.open(a, 1, v.heroes[1])
	} else {
		theirs = k.highest(a, own, v.heroes[0])
	}
	for before := [2]int{-1}; before != v.heroes; {
		own = k.own.catchesUp(a, own, theirs, &v.heroes[0])
		before = v.heroes
		if len(k.rivals) == 1 {
			theirs = rival.catchesUp(a, theirs, own, &v.heroes[1])
			k.totals[1] = theirs
		}
	}
	switch {
	case own < theirs:
		v.result = rules.Failure
	case own == theirs && k.tie != tieIsEnough:
		v.result, v.again = rules.Tie, (k.own.d20.Fixed == 0 || rival.d20.Fixed == 0) && k.rollsAgain(a)
	}
	return own, v
}

// highest rolls for several rivals. Totals that the actor has beaten count as
// one, and so do those beyond any hero point, which keeps the odds quick.
func (k *contest) highest(a rules.Asker, own, spent int) int {
	beyond := own + 1 + max(0, k.own.hero.best(spent))*max(0, k.own.hero.most-spent)
	return rules.Fold(a, len(k.rivals), own-1, func(a rules.Asker, i int, before int) int {
		total := k.rivals[i].open(a, 1, 0)
		if i == 0 || total > k.totals[1] {
			k.totals[1] = total
		}
		return min(max(before, total), beyond)
	})
}

func (k *contest) rollsAgain(a rules.Asker) bool {
	q := rules.Question{Key: "tie", Who: guide, Prompt: "A Tie. The Guide decides.", Options: []rules.Option{
		{Key: "again", Label: "Roll again", Note: "Rolling again costs no action"}, {Key: "neutral", Label: "Call it neutral"},
	}}
	if k.tie == tieStands {
		q.Options[0], q.Options[1] = q.Options[1], q.Options[0]
	}
	return a.Choose(q) == "again"
}

// outcome starts the outcome of a contest. Apply follows the telling of the
// result, and the spending of hero points.
func (k *contest) outcome(v verdict, apply func(*rules.Story)) rules.Outcome {
	bar := rules.Bar{Order: 1, Label: "Pro", Tone: rules.Good}
	switch v.result {
	case rules.Failure:
		bar = rules.Bar{Order: -1, Label: "Con", Tone: rules.Harm}
	case rules.Tie:
		bar = rules.Bar{Label: "Tie"}
	}
	return rules.Outcome{Result: v.result, Total: rules.Whole(k.totals[0]), Bar: bar, Apply: func(story *rules.Story) {
		actor := k.own.d20.Who
		spendHeroPoints(actor, v.heroes[0], story)
		if v.opposed {
			spendHeroPoints(k.rivals[0].d20.Who, v.heroes[1], story)
			if bar.Order > 0 && k.totals[0] == k.totals[1] {
				bar.Label = "Tie"
			}
			story.Say(actor, bar.Tone, "%s: %d against %d", bar.Label, k.totals[0], k.totals[1])
		} else if k.least > 0 {
			story.Say(actor, bar.Tone, "%s: %d, needing %d", bar.Label, k.totals[0], k.least)
		}
		apply(story)
	}}
}

func spendHeroPoints(c *rules.Character, n int, story *rules.Story) {
	if n > 0 {
		s := sheetOf(c)
		s.HeroSpent = min(s.Level, s.HeroSpent+n)
		story.Say(c, rules.Caution, "%s spends %s", c.Name, rules.Count(n, "hero point"))
	}
}
