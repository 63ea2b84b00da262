package modos

import (
	"cmp"
	"slices"

	"tablelight/rules"
)

const movement = "movement"

var postureVerb = rules.Verb{
	Key: "change-posture", Label: "Change posture", Why: canAct, Aside: inConflict,
	Hint: "One action. Dragging the mini to another zone does the same.",
	New:  func(w *rules.World, c *rules.Character) rules.Action { return &shift{scene: scene{w, c}} },
}

// shift is a change of posture, which opponents may try to stop if it is to flanking.
type shift struct {
	scene
	terms
	to        posture  // empty until chosen
	opposedBy []string // options of characters
}

func (s *shift) goal() posture {
	if s.to == "" && s.sheet().Posture == offensive {
		return defensive
	}
	return cmp.Or(s.to, offensive)
}

func (s *shift) opposers() (chosen []*rules.Character) {
	for _, c := range s.w.Cast {
		if len(s.opposedBy) > 0 && slices.Contains(s.opposedBy, c.Option().Key) {
			chosen = append(chosen, c)
		}
	}
	return chosen
}

// sole is the opposer, if there is exactly one. Only they can spend a hero point.
func (s *shift) sole() *rules.Character {
	if opposers := s.opposers(); len(opposers) == 1 {
		return opposers[0]
	}
	return nil
}

func (s *shift) Params() []rules.Field {
	const mostOffered = 12
	to := postureField("to", "To", &s.to, postures...).Showing(string(s.goal()))
	for i := range to.Options {
		to.Options[i].Why = rules.Reason(s.checkGoal(postures[i]))
	}
	if s.goal() != flanking {
		return []rules.Field{to}
	}
	var everyone, able []rules.Option
	for _, c := range s.w.Cast {
		if c != s.actor {
			everyone = append(everyone, c.Option())
		}
	}
	for _, c := range s.opponents() {
		if sheetOf(c).Posture != faraway && len(able) < mostOffered {
			able = append(able, c.Option())
		}
	}
	opposed := rules.Several("opposed-by", "Opposed by", &s.opposedBy, everyone...)
	if opposed.Options = able; len(able) == 0 {
		opposed.Kind = rules.TypedKind
	}
	if len(s.opposedBy) == 0 {
		return []rules.Field{to, opposed}
	}
	return append([]rules.Field{to, opposed}, s.withTerms(s.actor, s.sole(), nil, s.difficultyField())...)
}

func (s scene) checkGoal(to posture) error {
	switch l := s.ledger(); {
	case to == s.sheet().Posture:
		return rules.Refuse("%s is in that posture already", s.actor.Name)
	case l != nil && to == faraway:
		return rules.Refuse("Long range is beyond the fight; Flee to get there")
	case l != nil && to == defensive && l.NoCover:
		return rules.Refuse("there is no cover or distance to be had here")
	}
	return nil
}

func (s *shift) Check() error {
	err := cmp.Or(s.checkGoal(s.goal()), s.afford(1, movement), s.checkTerms(s.actor, s.sole()))
	for _, c := range s.opposers() {
		err = cmp.Or(err, s.as(c).canReact(movement))
	}
	return err
}

func (s *shift) Brief() rules.Brief {
	to := s.goal()
	brief := rules.Brief{Title: s.title("changes posture"), Button: "Take " + string(to), Goal: "to flank", Notes: s.price(1, movement)}
	brief.Routine = s.to != "" && (to != flanking || s.ledger() == nil || len(s.opponents()) == 0)
	switch {
	case to == flanking && len(s.opposedBy) == 0:
		brief.Title, brief.Button = s.title("flanks"), "Flank"
		brief.Notes = append(brief.Notes, rules.Line{Text: "Any opponent may spend an action to try to stop it", Tone: rules.Caution})
	case to == flanking:
		brief.Title = s.title("flanks")
	case to.costly():
		brief.Notes = append(brief.Notes, rules.Line{Text: "Keeping it takes the first action of each turn", Tone: rules.Caution})
	case to == faraway:
		brief.Button = "Go to Long range"
	}
	for _, c := range s.opposers() {
		brief.Others = append(brief.Others, c.ID)
	}
	return brief
}

// nimble is the scene's character in a Physical contest of movement.
func (s scene) nimble() skill { return s.sheet().skill(s.table(), s.sheet().fitting(movement)) }

func (s *shift) Resolve(a rules.Asker) rules.Outcome {
	arrive := func(story *rules.Story) {
		s.spend(1, movement)
		s.assume(s.goal(), story)
	}
	opposers := s.opposers()
	if opposers == nil {
		return rules.Done(arrive)
	}
	k := &contest{own: s.own(s.scene, physical, s.nimble()), tie: tieIsEnough}
	for _, c := range opposers {
		k.rivals = append(k.rivals, s.rival(s.as(c), physical, s.as(c).nimble()))
	}
	v := k.resolve(a)
	return k.outcome(v, func(story *rules.Story) {
		for _, c := range opposers {
			s.as(c).spend(1, movement)
		}
		if v.result == rules.Success {
			arrive(story)
			return
		}
		s.spend(1, movement)
		story.Say(s.actor, rules.Plain, "%s is stopped, and stays %s", s.actor.Name, s.sheet().Posture.described())
	})
}

func (p posture) described() string {
	if p == faraway {
		return "at Long range"
	}
	return string(p)
}

// assume puts the actor in a posture, with no upkeep owed for it this turn.
func (s scene) assume(p posture, story *rules.Story) {
	if l := s.ledger(); l != nil && l.Owing == s.actor.ID {
		l.Owing = 0
	}
	s.sheet().Posture = p
	story.Say(s.actor, rules.Plain, "%s is %s", s.actor.Name, p.described())
}

// dismounts are where the Guide can put somebody who does not keep a costly posture.
var dismounts = []posture{offensive, defensive, flanking}

var upkeepVerb = rules.Verb{
	Key: "upkeep", Label: "Upkeep",
	Hint:  "Spend the turn's first action to stay mounted or flying, or come down where the Guide says.",
	Aside: func(w *rules.World, c *rules.Character) bool { return !scene{w, c}.owesUpkeep() },
	Why: func(w *rules.World, c *rules.Character) error {
		if !(scene{w, c}).owesUpkeep() {
			return rules.Refuse("%s owes no upkeep now", c.Name)
		}
		return nil
	},
	New: func(w *rules.World, c *rules.Character) rules.Action { return &upkeep{scene: scene{w, c}} },
}

// upkeep opens the turn of a rider or a flier.
type upkeep struct {
	scene
	to posture // empty until chosen
}

func (u *upkeep) goal() posture {
	if u.to == "" && u.afford(1, movement) != nil {
		return offensive
	}
	return cmp.Or(u.to, u.sheet().Posture)
}

func (u *upkeep) stays() bool { return u.goal() == u.sheet().Posture }

func (u *upkeep) Params() []rules.Field {
	among := dismounts
	if now := u.sheet().Posture; !slices.Contains(among, now) {
		among = append([]posture{now}, among...)
	}
	return []rules.Field{postureField("to", "Be", &u.to, among...).Showing(string(u.goal()))}
}

func (u *upkeep) Check() error {
	if u.stays() {
		return u.afford(1, movement)
	}
	return u.checkGoal(u.goal())
}

func (u *upkeep) Brief() rules.Brief {
	now := u.sheet().Posture.described()
	if !u.stays() {
		return rules.Brief{Title: u.actor.Name + " stops being " + now, Button: "Come down", Notes: []rules.Line{{Text: "It costs nothing, and the Guide picks the posture"}}}
	}
	return rules.Brief{Title: u.actor.Name + " pays upkeep", Button: "Stay " + now, Notes: u.price(1, movement)}
}

func (u *upkeep) Resolve(rules.Asker) rules.Outcome {
	return rules.Done(func(story *rules.Story) {
		to := u.goal()
		if u.stays() {
			u.spend(1, movement)
		}
		u.assume(to, story)
	})
}
