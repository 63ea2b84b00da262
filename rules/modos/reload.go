package modos

import (
	"slices"

	"tablelight/rules"
)

// unloaded is how many actions a weapon needs before it shoots. Between encounters all are loaded.
func (s scene) unloaded(weapon string) int {
	if l := s.ledger(); l != nil {
		for _, r := range l.Reloads {
			if r.Who == s.actor.ID && r.Weapon == weapon {
				return r.Actions
			}
		}
	}
	return 0
}

func (s scene) setUnloaded(weapon string, actions int) {
	if l := s.ledger(); l != nil {
		l.Reloads = slices.DeleteFunc(l.Reloads, func(r reload) bool { return r.Who == s.actor.ID && r.Weapon == weapon })
		if actions > 0 {
			l.Reloads = append(l.Reloads, reload{s.actor.ID, weapon, actions})
		}
	}
}

func isLoaded(w *rules.World, c *rules.Character) bool {
	return scene{w, c}.unloaded(sheetOf(c).wielded().Name) == 0
}

var reloadVerb = rules.Verb{
	Key: "reload", Label: "Reload", Aside: isLoaded,
	Hint: "Spend one action on loading the weapon in hand. An attack pays for whatever loading is left.",
	Why: func(w *rules.World, c *rules.Character) error {
		if isLoaded(w, c) {
			return rules.Refuse("%s holds nothing that needs loading", c.Name)
		}
		return canAct(w, c)
	},
	New: func(w *rules.World, c *rules.Character) rules.Action { return reloading{scene{w, c}} },
}

type reloading struct{ scene }

func (reloading) Params() []rules.Field { return nil }

func (r reloading) Check() error { return r.afford(1, "") }

func (r reloading) Brief() rules.Brief {
	return rules.Brief{Title: r.title("reloads"), Button: "Reload", Routine: true}
}

func (r reloading) Resolve(rules.Asker) rules.Outcome {
	return rules.Done(func(story *rules.Story) {
		weapon := r.sheet().wielded().Name
		left := max(0, r.unloaded(weapon)-1)
		r.spend(1, "")
		if r.setUnloaded(weapon, left); left == 0 {
			story.Say(r.actor, rules.Good, "%s is loaded", weapon)
		} else {
			story.Say(r.actor, rules.Plain, "%s needs %s more", weapon, rules.Count(left, "action"))
		}
	})
}
