package modos

import (
	"slices"
	"strconv"
	"strings"

	"tablelight/rules"
)

const (
	more         = "More" // the section of the parameters that a card folds away
	mostCombined = 6
)

// use is what a die is rolled for. Each can be halfmaxed.
type use string

const (
	ownRoll        use = "roll"
	theirRoll      use = "opposition"
	heroRoll       use = "hero"
	damageRoll     use = "damage"
	protectionRoll use = "protection"
	progressRoll   use = "progress"
	regressRoll    use = "regress"
	costRoll       use = "cost"
	healingRoll    use = "healing"
)

// noun is what the log calls the die; a contest's d20 needs no name.
func (u use) noun() string {
	switch u {
	case ownRoll, theirRoll:
		return ""
	case heroRoll:
		return "hero point"
	}
	return string(u)
}

func (u use) option() rules.Option {
	switch u {
	case ownRoll:
		return rules.Option{Key: string(u), Label: "Own d20"}
	case theirRoll:
		return rules.Option{Key: string(u), Label: "Their d20"}
	}
	return rules.Named(strings.ToUpper(string(u[:1]))+string(u[1:]), "")
}

// halfmax has a roll count as half of its die's top face, if its use is among those declared.
func halfmax(r rules.Roll, u use, declared []use) rules.Roll {
	if slices.Contains(declared, u) {
		r.Fixed, r.Note = r.Dice.Sides/2, strings.TrimSpace(r.Note+" (halfmax)")
	}
	return r
}

// difficulties is the table, whose benchmarks are four points apart.
var difficulties = []string{"Easy", "Challenging", "Difficult", "Arduous", "Impossible", "Divine"}

const benchmark = 4

// difficultyField binds the points of a benchmark, by its name or its number.
func difficultyField(key, label string, at *int) rules.Field {
	var options []rules.Option
	for i, name := range difficulties {
		options = append(options, rules.Option{Key: rules.Key(name), Label: name + " " + rules.Signed(i*benchmark)})
	}
	return rules.Scale(key, label, at, 0, 99, func(i int) int { return i * benchmark }, options...)
}

// terms are what any contest can be declared with.
type terms struct {
	difficulty, advantage, modifier int
	halfmax                         []use
	hero, theirHero                 heroPlan
}

var yesNoAsk = []rules.Option{rules.Named("Yes", ""), rules.Named("No", ""), {Label: "Ask"}}

// heroPlan is what is known of somebody's hero point before the roll.
type heroPlan struct {
	before bool
	after  string // yes spends one if that could help, no keeps it, and empty asks
}

func (p *heroPlan) fields(prefix, label string, c *rules.Character) []rules.Field {
	left := sheetOf(c).heroPoints()
	before := rules.Switch(prefix+"hero", label, &p.before).Noted("+d6, " + strconv.Itoa(left) + " left").Of(c)
	if left == 0 && !p.before {
		before.Kind = rules.TypedKind
	}
	after := rules.Choice(prefix+"hero-after", label+" after the roll", &p.after, yesNoAsk...)
	return []rules.Field{before, after.As(rules.TypedKind).Of(c)}
}

func (p heroPlan) check(c *rules.Character) error {
	if p.before {
		return checkHeroPoint(c)
	}
	return nil
}

func checkHeroPoint(c *rules.Character) error {
	if sheetOf(c).heroPoints() == 0 {
		return rules.Refuse("%s has no hero point left", c.Name)
	}
	return nil
}

func (t *terms) difficultyField() rules.Field {
	return difficultyField("difficulty", "Difficulty", &t.difficulty)
}

// withTerms returns the hero point, and then under More some of an action's own
// fields and the rest of the terms. Opponent may be nil.
func (t *terms) withTerms(actor, opponent *rules.Character, uses []use, own ...rules.Field) []rules.Field {
	var dice []rules.Option
	for _, u := range slices.Concat([]use{ownRoll, theirRoll}, uses, []use{heroRoll}) {
		dice = append(dice, u.option())
	}
	halves := rules.Several("halfmax", "Halfmax", &t.halfmax, dice...)
	set := halves.Set
	halves.Set = func(text string) error { // yes and no speak of the actor's own d20
		if on := false; rules.Switch("", "", &on).Set(text) == nil {
			text = map[bool]string{true: string(ownRoll)}[on]
		}
		return set(text)
	}
	folded := slices.Concat(own, []rules.Field{
		halves, difficultyField("advantage", "In favor", &t.advantage),
		rules.Number("modifier", "Bonus", &t.modifier, -99, 99).Noted("+2 for role-play"),
	})
	if opponent != nil {
		folded = append(folded, t.theirHero.fields("their-", opponent.Name+"'s hero point", opponent)...)
	}
	return append(t.hero.fields("", "Hero point", actor), rules.Under(more, folded...)...)
}

func (t *terms) checkTerms(actor, opponent *rules.Character) error {
	if err := t.hero.check(actor); err != nil || opponent == nil {
		return err
	}
	return t.theirHero.check(opponent)
}

// own returns the actor as a contender.
func (t *terms) own(s scene, a attribute, k skill, extra ...rules.Modifier) contender {
	extra = append(extra, rules.Modifier{Name: "in favor", Value: t.advantage}, rules.Modifier{Name: "bonus", Value: t.modifier})
	return t.contender(s, ownRoll, t.hero, a, k, extra)
}

// rival returns the scene's character as the other contender.
func (t *terms) rival(s scene, a attribute, k skill, extra ...rules.Modifier) contender {
	c := t.contender(s, theirRoll, t.theirHero, a, k, append(extra, rules.Modifier{Name: "difficulty", Value: t.difficulty}))
	c.d20.Join = rules.Versus
	return c
}

// guide returns the Guide's difficulty contest.
func (t *terms) guide() contender {
	roll := rules.Roll{Key: string(theirRoll), Who: guide, Dice: d20, Join: rules.Versus, Modifiers: []rules.Modifier{{Name: "difficulty", Value: t.difficulty}}}
	return contender{d20: halfmax(roll, theirRoll, t.halfmax)}
}

func (t *terms) contender(s scene, u use, plan heroPlan, a attribute, k skill, extra []rules.Modifier) contender {
	modifiers := append([]rules.Modifier{{Name: a.name(), Value: s.sheet().bonus(a)}},
		rules.NonZero(append([]rules.Modifier{{Name: k.Name, Value: k.Points}}, extra...)...)...)
	return contender{
		d20:  halfmax(rules.Roll{Key: string(u), Who: s.actor, Dice: d20, Modifiers: modifiers}, u, t.halfmax),
		hero: s.heroDie(plan, t.halfmax),
	}
}

// combinedField binds how many actions go into one task.
func (s scene) combinedField(at *int, least int, skill string) rules.Field {
	var options []rules.Option
	for n := least; n <= max(*at, actionsARound, s.actions(skill)) && n <= mostCombined; n++ {
		o := rules.Option{Key: strconv.Itoa(n), Label: strconv.Itoa(n), Why: rules.Reason(s.combine(n, skill))}
		if n > 1 {
			o.Note = "Each action after the first may keep the last roll or replace it"
		}
		options = append(options, o)
	}
	return rules.Indexed("actions", "Actions", at, least, options...)
}
