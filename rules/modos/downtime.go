package modos

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"tablelight/rules"
)

const lastDay = 1_000_000

var timeVerb = rules.Verb{
	Key: "pass-time", Label: "Pass time", Everyone: true,
	Hint:  "For everybody: each hour heals 1 Metaphysical, and each dawn 1 Physical and 1 Mental and renews hero points.",
	Aside: func(w *rules.World, _ *rules.Character) bool { return w.Encounter != nil },
	Why: func(w *rules.World, _ *rules.Character) error {
		if w.Encounter != nil {
			return rules.Refuse("an encounter is still running")
		}
		return nil
	},
	New: func(w *rules.World, c *rules.Character) rules.Action { return &interval{scene: scene{w, c}} },
}

// interval is time passing for the whole cast.
type interval struct {
	scene
	days, hours int
	chosen      bool
}

func (i *interval) length() (days, hours int) {
	if !i.chosen {
		return 0, 1
	}
	return i.days, i.hours
}

func (i *interval) Params() []rules.Field {
	_, hours := i.length()
	choose := func() { i.chosen = true }
	return []rules.Field{
		rules.Number("days", "Days", &i.days, 0, 999).After(choose),
		rules.Number("hours", "Hours", &i.hours, 0, 999).After(choose).Showing(fmt.Sprint(hours)).
			Noted("Dawn is in " + rules.Count(hoursADay-i.table().Hour, "hour")),
	}
}

func (i *interval) Check() error {
	if days, hours := i.length(); days+hours == 0 {
		return errors.New("say how many days or hours pass")
	}
	return nil
}

func (i *interval) Brief() rules.Brief {
	days, hours := i.length()
	var parts []string
	if days > 0 {
		parts = append(parts, rules.Count(days, "day"))
	}
	if hours > 0 || days == 0 {
		parts = append(parts, rules.Count(hours, "hour"))
	}
	return rules.Brief{Title: "Time passes: " + strings.Join(parts, " and "), Button: "Pass time", Notes: []rules.Line{{
		Text: "Everybody who is not Disabled heals, and powers end. Hero points renew at dawn",
	}}}
}

func (i *interval) Resolve(rules.Asker) rules.Outcome {
	return rules.Done(func(story *rules.Story) {
		t := i.table()
		days, hours := i.length()
		hours += days * hoursADay
		dawns := (t.Hour + hours) / hoursADay
		t.Day, t.Hour = min(lastDay, t.Day+dawns), (t.Hour+hours)%hoursADay
		story.Say(guide, rules.Plain, "It is day %d, %s after dawn", t.Day, rules.Count(t.Hour, "hour"))
		for _, c := range i.w.Cast {
			if c.Status(t) != rules.Dead {
				pass(c, triple{dawns, dawns, hours}, story)
			}
		}
	})
}

// pass heals a character by some amounts, the first of which counts the dawns.
func pass(c *rules.Character, healing triple, story *rules.Story) {
	s, news := sheetOf(c), []string(nil)
	for _, a := range attributes {
		if s.disabled() {
			news = []string{"is still Disabled, and heals nothing"}
		} else if healed := s.heal(a, *healing.of(a)); healed > 0 {
			news = append(news, fmt.Sprintf("heals %d %s", healed, a.name()))
		}
	}
	if s.Effects = nil; healing[0] > 0 && s.HeroSpent > 0 {
		s.HeroSpent, news = 0, append(news, "has all hero points again")
	}
	if news != nil {
		story.Confide(c, rules.Good, "%s %s", c.Name, strings.Join(news, ", "))
	}
}

var recoverVerb = rules.Verb{
	Key: "recover", Label: "Recover",
	Hint:  "End being Disabled, in whatever way the player and the Guide agree on. The pool is then full, and can heal.",
	Aside: func(_ *rules.World, c *rules.Character) bool { return !sheetOf(c).disabled() },
	Why: func(_ *rules.World, c *rules.Character) error {
		if !sheetOf(c).disabled() {
			return rules.Refuse("%s is not Disabled", c.Name)
		}
		return nil
	},
	New: func(w *rules.World, c *rules.Character) rules.Action { return &recovery{scene: scene{w, c}} },
}

type recovery struct {
	scene
	how string
}

func (r *recovery) Params() []rules.Field {
	return []rules.Field{rules.Text("how", "How", &r.how, 120).Noted("e.g. a week in a shepherd's hut")}
}

func (*recovery) Check() error { return nil }

func (r *recovery) Brief() rules.Brief {
	return rules.Brief{Title: r.actor.Name + " recovers", Button: "Recover", Notes: []rules.Line{{
		Text: "The player and the Guide agree on how. Damage beyond the pool goes, and the rest heals with time",
	}}}
}

func (r *recovery) Resolve(rules.Asker) rules.Outcome {
	return rules.Done(func(story *rules.Story) {
		for _, a := range attributes {
			r.sheet().heal(a, max(0, -r.sheet().room(a)))
		}
		story.Say(r.actor, rules.Good, "%s", strings.TrimSuffix(r.actor.Name+" is no longer Disabled: "+r.how, ": "))
	})
}

var heroVerb = rules.Verb{
	Key: "hero", Label: "Spend a hero point", Aside: rules.Always,
	Hint: "For something heroic that needs no roll. It takes no action.",
	Why:  func(_ *rules.World, c *rules.Character) error { return checkHeroPoint(c) },
	New:  func(w *rules.World, c *rules.Character) rules.Action { return &heroics{scene: scene{w, c}} },
}

type heroics struct {
	scene
	on string
}

func (h *heroics) Params() []rules.Field {
	return []rules.Field{rules.Text("on", "On", &h.on, longestText).Noted(cmp.Or(h.sheet().Heroics, "something heroic"))}
}

func (*heroics) Check() error { return nil }

func (h *heroics) Brief() rules.Brief {
	return rules.Brief{Title: h.actor.Name + " is heroic", Button: "Spend a hero point"}
}

func (h *heroics) Resolve(rules.Asker) rules.Outcome {
	return rules.Done(func(story *rules.Story) {
		if spendHeroPoints(h.actor, 1, story); h.on != "" {
			story.Say(h.actor, rules.Plain, "%s", h.on)
		}
	})
}
