package glyos

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"

	"tablelight/rules"
	"tablelight/rules/space"
)

const mostBoost = 2

var moveVerb = rules.Verb{
	Key: "move", Label: "Move", Why: needs(used{Move: true}),
	Hint: "Move within the free ring, or pay one or two tokens to go further. Dragging the mini does the same.",
	New:  func(w *rules.World, c *rules.Character) rules.Action { return &move{scene: scene{w, c}} },
}

// move is a turn's movement. Without a destination it only pays for a boost,
// for a figure that is moved by hand.
type move struct {
	scene
	to    space.Path
	with  statistic // empty until chosen
	boost string    // tokens to pay; empty until chosen
}

// reach is how far a boost goes. Tokens already held count; those being paid do not.
func (s *sheet) reach(with statistic, boost int) float64 {
	return float64(s.Move + boost*max(0, s.current(with)))
}

func (m *move) statistic() statistic { return cmp.Or(m.with, sheetOf(m.actor).best()) }

func (m *move) reach(boost int) float64 { return sheetOf(m.actor).reach(m.statistic(), boost) }

func (m *move) distance() float64 { return m.actor.Travel(m.to) }

// tokens is the boost chosen, or else the cheapest that reaches. A move that
// none reaches can only be the GM's doing, and is free.
func (m *move) tokens() int {
	if n, err := strconv.Atoi(m.boost); err == nil {
		return n
	}
	for n := range mostBoost + 1 {
		if m.distance() <= m.reach(n) {
			return n
		}
	}
	return 0
}

func (m *move) Params() []rules.Field {
	var boosts []rules.Option
	for n := range mostBoost + 1 {
		o := rules.Option{Key: strconv.Itoa(n), Label: fmt.Sprintf("%s for %d", inches.Format(m.reach(n)), n), Note: reachLabel(m.reach(n), n)}
		o.Why = rules.Reason(m.checkReach(n))
		boosts = append(boosts, o)
	}
	boost := rules.Choice("boost", "Tokens", &m.boost, boosts...)
	boost.Value, boost.About = strconv.Itoa(m.tokens()), m.actor.ID
	return []rules.Field{
		rules.Waypoints("to", "Destination", &m.to),
		statisticField("with", "With", &m.with, m.statistic(), m.actor),
		boost,
	}
}

func reachLabel(reach float64, boost int) string {
	if boost == 0 {
		return inches.Format(reach) + " free"
	}
	return inches.Format(reach) + " for " + rules.Count(boost, "token")
}

func (m *move) checkReach(boost int) error {
	if m.distance() <= m.reach(boost) {
		return nil
	}
	if m.distance() > m.reach(mostBoost) {
		boost = mostBoost
	}
	return rules.Refuse("%s is too far: %s can move %s", inches.Format(m.distance()), m.actor.Name, reachLabel(m.reach(boost), boost))
}

func (m *move) Check() error {
	switch {
	case m.to == nil && m.boost == "":
		return errors.New("this needs a destination or a boost")
	case m.to != nil && m.actor.At == nil:
		return fmt.Errorf("%s has no mini on this scene", m.actor.Name)
	case m.tokens() > 0:
		return cmp.Or(checkUsable(m.actor, m.statistic()), m.checkReach(m.tokens()))
	}
	return m.checkReach(0)
}

func (m *move) Brief() rules.Brief {
	n := m.tokens()
	brief := rules.Brief{Title: fmt.Sprintf("%s moves %s", m.actor.Name, inches.Format(m.distance())), Button: "Move", Routine: n == 0}
	if m.to == nil {
		brief.Title = fmt.Sprintf("%s moves up to %s", m.actor.Name, inches.Format(m.reach(n)))
	}
	if n > 0 {
		brief.Button = "Pay " + rules.Count(n, "token")
	}
	if sheetOf(m.actor).killedBy(n) {
		brief.Notes = []rules.Line{{Text: "Paying kills " + m.actor.Name + " on arrival", Tone: rules.Harm}}
	}
	return brief
}

func (m *move) Resolve(rules.Asker) rules.Outcome {
	n := m.tokens()
	return rules.Outcome{Result: rules.Success, Events: deaths(n, rules.Harm, m.actor), Apply: func(story *rules.Story) {
		m.spend(used{Move: true})
		if m.to != nil {
			m.actor.At = &m.to[len(m.to)-1]
		}
		if n > 0 {
			giveTokens(m.actor, n, "boosts with "+m.statistic().name()+" for", story)
		}
	}}
}

// Dropped implements rules.System. In an encounter, a drag is the turn's move.
func (System) Dropped(w *rules.World, c *rules.Character, path space.Path) (rules.Call, bool) {
	call := rules.Call{Actor: c.ID, Verb: moveVerb.Key}.With("to", path[1:].String())
	return call, w.Fights(c) && c.Status(w.Table) == rules.Active
}

// Zones implements rules.System: how far the selected mini can move, boosting
// with its best statistic, and how far it can assist.
func (System) Zones(w *rules.World, c *rules.Character) []rules.Zone {
	if c == nil || c.At == nil || c.Status(w.Table) != rules.Active {
		return nil
	}
	here, s := scene{w, c}, sheetOf(c)
	assist := float64(here.table().AssistRange)
	zones := []rules.Zone{{Label: inches.Format(assist) + " to assist", Tone: rules.Good, Centre: *c.At, Radius: assist}}
	if here.used().Move {
		return zones
	}
	for n := range mostBoost + 1 {
		reach := s.reach(s.best(), n)
		zone := rules.Zone{Label: reachLabel(reach, n), Cost: rules.Count(n, "token"), Tone: rules.Caution, Centre: *c.At, Radius: reach}
		if n == 0 {
			zone.Cost, zone.Tone, zone.Filled = "free", rules.Own, true
		} else if s.killedBy(n) {
			zone.Label, zone.Cost, zone.Tone = zone.Label+" (fatal)", zone.Cost+" (fatal)", rules.Harm
		}
		if reach > 0 {
			zones = append(zones, zone)
		}
	}
	return zones
}
