package modos

import (
	"cmp"
	"slices"
	"strconv"

	"tablelight/rules"
)

const persuade = "persuade"

var sides = []rules.Side{rules.Party, rules.Foes}

func sideIndex(side rules.Side) int { return slices.Index(sides, side) }

func sideName(side rules.Side) string { return [...]string{"Party", "Foes"}[sideIndex(side)] }

// conflict is an extended conflict outside combat, in which each side fills a pool of progress.
type conflict struct {
	Pools   [2]progressPool `json:"pools"` // by side
	Die     die             `json:"die"`
	Regress die             `json:"regress,omitempty"`
	Debate  bool            `json:"debate,omitempty"`
	Speaker rules.Side      `json:"speaker,omitempty"` // whose statement this round of a debate is
}

type progressPool struct {
	Goal     string `json:"goal,omitempty"`
	Progress int    `json:"progress"`
	Max      int    `json:"max"`
}

func (p progressPool) won() bool { return p.Progress > p.Max }

func newConflict(debate bool) *conflict {
	const usualMax = 10 // as an average score is to damage
	return &conflict{Pools: [2]progressPool{{Max: usualMax}, {Max: usualMax}}, Die: d8, Debate: debate}
}

func (c *conflict) fields() []rules.Field {
	regress := c.Regress != noDie
	fields := []rules.Field{
		dieField("progress-die", "Progress die", &c.Die, d4),
		rules.Switch("regress", "Regress", &regress).Noted("a die comes off each gain").After(func() {
			if !regress {
				c.Regress = noDie
			} else if c.Regress == noDie {
				c.Regress = d8
			}
		}),
		dieField("regress-die", "Regress die", &c.Regress, noDie),
		rules.Number("max-progress", "Max progress", &c.Pools[0].Max, 1, mostDamage).As(rules.TypedKind).
			After(func() { c.Pools[1].Max = c.Pools[0].Max }),
	}
	if !regress {
		fields[2].Kind = rules.TypedKind
	}
	for i, side := range sides {
		p, key, name := &c.Pools[i], string(side), sideName(side)
		fields = append(fields, rules.Under(name,
			rules.Text(key+"-goal", name+" goal", &p.Goal, 40).Noted("e.g. win over the crowd"),
			rules.Number(key+"-max", name+" max", &p.Max, 1, mostDamage).Noted("Passing it wins"),
			rules.Number(key+"-progress", name+" progress", &p.Progress, 0, mostDamage))...)
	}
	return fields
}

// Tracks implements rules.Tracked.
func (l *ledger) Tracks() (tracks []rules.Track) {
	for i := 0; l.Conflict != nil && i < len(sides); i++ {
		p, label := l.Conflict.Pools[i], sideName(sides[i])
		if p.Goal != "" {
			label += ": " + p.Goal
		}
		if l.Conflict.Regress != noDie {
			label += " · regress " + l.Conflict.Regress.String()
		}
		tracks = append(tracks, rules.Track{Label: label, Side: sides[i], Value: p.Progress, Goal: p.Max + 1})
	}
	return tracks
}

func inConflict(w *rules.World, c *rules.Character) bool {
	l := scene{w, c}.ledger()
	return l != nil && l.Conflict != nil
}

var progressVerb = rules.Verb{
	Key: "progress", Label: "Make progress",
	Hint:  "In a conflict or a debate: an opponent may spend an action to counter, and a Pro adds a die to your side's track.",
	Aside: func(w *rules.World, c *rules.Character) bool { return !inConflict(w, c) },
	Why: func(w *rules.World, c *rules.Character) error {
		if !inConflict(w, c) {
			return rules.Refuse("%s is in no conflict or debate; start one as an encounter", c.Name)
		}
		if slices.ContainsFunc(ledgerOf(w).Conflict.Pools[:], progressPool.won) {
			return rules.Refuse("this conflict has been won")
		}
		return canAct(w, c)
	},
	New: func(w *rules.World, c *rules.Character) rules.Action {
		p := &push{scene: scene{w, c}, cost: 1}
		p.pickOpponent()
		return p
	},
}

// push is a conflict's attack.
type push struct {
	scene
	terms
	effort
	opponent *rules.Character
	defense  defense
	cost     int
	steps    int
}

// conflict is the one under way, or a stand-in if the GM has overridden the lack of one.
func (p *push) conflict() *conflict {
	if inConflict(p.w, p.actor) {
		return p.ledger().Conflict
	}
	return newConflict(false)
}

func (p *push) usualSkill() string {
	if p.conflict().Debate {
		return p.sheet().fitting(persuade)
	}
	return p.sheet().fitting()
}

func (p *push) mine() (attribute, skill, string) {
	e := p.effort
	if e.skill == "" && p.conflict().Debate {
		e.attribute = cmp.Or(e.attribute, metaphysical)
	}
	return e.settled(p.scene, p.usualSkill())
}

func (p *push) defender() defender {
	a, _, key := p.mine()
	if p.conflict().Debate {
		return p.defense.by(p.as(p.opponent), a, key, persuade)
	}
	return p.defense.by(p.as(p.opponent), a, key)
}

// pickOpponent has the party answer with their best. Which foe is best is a secret, so there it is the first.
func (p *push) pickOpponent() {
	var best *rules.Character
	most := 0
	for _, c := range p.opponents() {
		p.opponent = c
		if bonus := p.defender().contender(&p.terms).d20.Bonus(); best == nil || bonus > most && c.Side == rules.Party {
			best, most = c, bonus
		}
	}
	p.opponent = best
}

func (p *push) die() die {
	if _, _, key := p.mine(); p.sheet().trained(specialize, key) {
		return p.conflict().Die.stepped(p.steps + 1)
	}
	return p.conflict().Die.stepped(p.steps)
}

func (p *push) Params() []rules.Field {
	a, _, key := p.mine()
	params := p.effortFields(p.scene, key)
	params[0].Sticky, params[1].Value = true, string(a)
	params = append(params, rules.Anybody("opponent", "Against", "Nobody", &p.opponent, p.w, p.opponents()))
	folded := []rules.Field{p.combinedField(&p.cost, 1, key), rules.Number("steps", "Die steps", &p.steps, -4, 4).Noted("Progress is a " + p.die().String())}
	if p.opponent != nil {
		folded = append(append(folded, p.defender().fields()...), p.difficultyField())
	}
	return slices.Concat(params, p.withTerms(p.actor, p.opponent, []use{progressRoll, regressRoll}, folded...))
}

func (p *push) Check() error {
	var theirs error
	if p.opponent != nil {
		theirs = cmp.Or(rules.CheckTarget(p.actor, p.opponent), p.defender().check())
	}
	_, k, key := p.mine()
	return cmp.Or(theirs, p.checkSkill(k), p.combine(p.cost, key), p.checkTerms(p.actor, p.opponent))
}

func (p *push) Brief() rules.Brief {
	brief := rules.Brief{Title: p.title("presses on"), Goal: "to make progress", Axis: "Progress for the " + string(p.actor.Side)}
	if p.conflict().Debate {
		brief.Title = p.title("makes a statement")
	}
	if p.opponent != nil {
		brief.Notes = p.defender().notes()
	}
	if least := p.table().Minimum.least(); least > 0 {
		brief.Notes = append(brief.Notes, rules.Line{Text: "If nobody answers, it needs " + strconv.Itoa(least)})
	}
	return brief
}

func (p *push) Resolve(a rules.Asker) rules.Outcome {
	attribute, skill, key := p.mine()
	c, k := p.conflict(), &contest{own: p.own(p.scene, attribute, skill), actions: p.cost, least: p.table().Minimum.least()}
	gain := blow{damage: p.die().roll(p.actor, progressRoll, p.halfmax)}
	if c.Regress != noDie {
		gain.protection = c.Regress.roll(cmp.Or(p.opponent, guide), regressRoll, p.halfmax)
		gain.protection.Join = rules.Minus
	}
	if words := rebutting; p.opponent != nil {
		if c.Debate {
			words = plea{"rebut", "Rebut", "Let it pass"}
		}
		p.defender().oppose(k, &p.terms, words)
	}
	v, amount := k.resolve(a), 0
	if v.result == rules.Success {
		amount = gain.land(a, p.cost, 0).damage
	}
	pool := &c.Pools[sideIndex(p.actor.Side)]
	outcome := k.outcome(v, func(story *rules.Story) {
		if p.spend(p.cost, key); v.opposed {
			p.defender().pay(1)
		}
		if amount == 0 {
			story.Say(p.actor, rules.Plain, "No progress")
			return
		}
		pool.Progress = min(mostDamage, pool.Progress+amount)
		story.Float(p.actor, rules.Good, "+"+strconv.Itoa(amount))
		if story.Say(p.actor, rules.Good, "%d progress for the %s, making %d", amount, p.actor.Side, pool.Progress); pool.won() {
			story.Say(p.actor, rules.Good, "That is more than %d, and wins", pool.Max)
		}
	})
	if outcome.Bar = amountBar(amount); amount > 0 && pool.Progress+amount > pool.Max {
		outcome.Events = []rules.Line{{Text: "it wins", Tone: rules.Good, About: p.actor.ID}}
	}
	return outcome
}
