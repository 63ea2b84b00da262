package modos

import (
	"cmp"
	"slices"

	"tablelight/rules"
)

var contestVerb = rules.Verb{
	Key: "contest", Label: "Contest", Why: canAct,
	Hint: "Anything else that needs a roll: a d20 with an attribute and a skill, against the Guide's difficulty or an opponent.",
	New:  func(w *rules.World, c *rules.Character) rules.Action { return &trial{scene: scene{w, c}, cost: 1} },
}

// effort is the attribute and the skill that somebody brings to a contest.
type effort struct {
	attribute attribute // empty until chosen
	skill     string    // empty until chosen
}

// settled fills in what was not chosen: a skill that is usual, and the skill's attribute.
func (e effort) settled(s scene, usual string) (attribute, skill, string) {
	key := cmp.Or(e.skill, usual)
	k := s.sheet().skill(s.table(), key)
	return cmp.Or(e.attribute, k.Attribute), k, key
}

func (e *effort) effortFields(s scene, usual string) []rules.Field {
	a, _, key := e.settled(s, usual)
	return []rules.Field{
		s.skillField("skill", "Skill", &e.skill, key),
		attributeField("attribute", "With", &e.attribute).Showing(string(a)),
	}
}

// trial is a simple conflict: one contest, whose meaning the table narrates.
type trial struct {
	scene
	terms
	effort
	opponent *rules.Character
	theirs   effort
	cost     int
	about    string
}

func (t *trial) mine() (attribute, skill, string) { return t.settled(t.scene, t.sheet().fitting()) }

// their is the opponent's effort, which is like the actor's unless it is chosen.
func (t *trial) their() (attribute, skill, string) {
	a, _, key := t.mine()
	theirs := t.theirs
	if theirs.skill == "" {
		theirs.attribute = cmp.Or(theirs.attribute, a)
	}
	return theirs.settled(t.as(t.opponent), sheetOf(t.opponent).fitting(key))
}

func (t *trial) Params() []rules.Field {
	_, _, key := t.mine()
	params := append(t.effortFields(t.scene, key), t.difficultyField(),
		rules.Anybody("opponent", "Against", "The Guide", &t.opponent, t.w, t.reactors()))
	folded := []rules.Field{rules.Text("about", "To", &t.about, 80).Noted("e.g. push the mule")}
	if t.opponent != nil {
		a, _, key := t.their()
		folded = append(folded, t.as(t.opponent).skillField("their-skill", "Their skill", &t.theirs.skill, key),
			attributeField("their-attribute", "They use", &t.theirs.attribute).Showing(string(a)).Of(t.opponent))
	}
	if actions := t.combinedField(&t.cost, 0, key); t.ledger() != nil {
		params = append(params, actions)
	} else {
		folded = append(folded, actions)
	}
	return slices.Concat(params, t.withTerms(t.actor, t.opponent, nil, folded...))
}

func (t *trial) Check() error {
	_, k, key := t.mine()
	var theirs error
	if t.opponent != nil {
		if err := rules.CheckTarget(t.actor, t.opponent); err != nil {
			return err
		}
		_, _, key := t.their()
		theirs = t.as(t.opponent).canReact(key)
	}
	return cmp.Or(t.checkSkill(k), t.combine(t.cost, key), theirs, t.checkTerms(t.actor, t.opponent))
}

func (t *trial) Brief() rules.Brief {
	a, _, _ := t.mine()
	does := "makes a " + a.name() + " contest"
	if t.about != "" {
		does = "tries to " + t.about
	}
	if t.opponent != nil {
		does += " against " + t.opponent.Name
	}
	return rules.Brief{Title: t.title(does), Goal: "for a Pro"}
}

func (t *trial) Resolve(a rules.Asker) rules.Outcome {
	attribute, skill, key := t.mine()
	k := &contest{own: t.own(t.scene, attribute, skill), actions: t.cost, rivals: []contender{t.guide()}, tie: tieStands}
	theirKey := ""
	if t.opponent != nil {
		attribute, skill, theirKey = t.their()
		k.rivals[0] = t.rival(t.as(t.opponent), attribute, skill)
	}
	return k.outcome(k.resolve(a), func(*rules.Story) {
		if t.spend(t.cost, key); t.opponent != nil {
			t.as(t.opponent).spend(1, theirKey)
		}
	})
}

var otherVerb = rules.Verb{
	Key: "spend", Label: "Other action", Why: canAct, Aside: rules.Always,
	Hint: "Spend actions on something that needs no roll, at the price that the Guide sets.",
	New:  func(w *rules.World, c *rules.Character) rules.Action { return &deed{scene: scene{w, c}, cost: 1} },
}

// deed is an action that the Guide has priced.
type deed struct {
	scene
	on   string
	cost int
}

func (d *deed) Params() []rules.Field {
	return []rules.Field{rules.Text("on", "On", &d.on, 80).Noted("e.g. barring the door"), d.combinedField(&d.cost, 1, "")}
}

func (d *deed) Check() error { return d.combine(d.cost, "") }

func (d *deed) Brief() rules.Brief {
	does := "spends " + rules.Count(d.cost, "action")
	if d.on != "" {
		does += " on " + d.on
	}
	return rules.Brief{Title: d.title(does), Button: "Spend " + rules.Count(d.cost, "action")}
}

func (d *deed) Resolve(rules.Asker) rules.Outcome {
	return rules.Done(func(*rules.Story) { d.spend(d.cost, "") })
}
