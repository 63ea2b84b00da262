package data

import (
	"fmt"
	"testing"

	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// crowded fills scenes with ten characters each, and the log with entries.
func crowded(b *testing.B, scenes, entries int) (s *Session, hero campaign.ID) {
	b.Helper()
	s = newSession(b)
	hero = add(s, "Hero", false)
	drone := add(s, "Drone", true)
	for range scenes {
		check(b, s.AddScene("", campaign.Map{}))
		must(s.Do(campaign.AddCopies{Scene: s.Scene(), Of: drone, Count: 10}))
	}
	must(s.Do(campaign.Place{Scene: s.Scene(), Character: hero}))
	for range entries {
		must(s.Do(campaign.Roll{Dice: "2d6+3"}))
	}
	return s, hero
}

// BenchmarkChange saves a logged move durably, and reads what the window then shows.
func BenchmarkChange(b *testing.B) {
	for _, size := range []struct {
		name            string
		scenes, entries int
	}{{"fresh", 1, 0}, {"100000-entries", 200, 100_000}} {
		b.Run(size.name, func(b *testing.B) {
			s, hero := crowded(b, size.scenes, size.entries)
			for i := 0; b.Loop(); i++ {
				to := space.Path{{X: float64(i%2 + 1)}}
				must(s.Do(campaign.Act{Scene: s.Scene(), Call: rules.Call{Actor: hero, Verb: "move"}.With("to", to.String())}))
				show(s)
			}
		})
	}
}

func show(s *Session) {
	s.View(campaign.GM)
	must(s.Reach(campaign.GM))
	must(s.Log(campaign.GM, 40))
}

// BenchmarkOpen opens 200 scenes, 2,000 characters, 100,000 log entries and 1 GB of pictures. Half of the scenes have 1,000 walls.
func BenchmarkOpen(b *testing.B) {
	s, _ := crowded(b, 200, 100_000)
	for _, scene := range s.View(campaign.GM).Scenes()[:100] {
		zigzag := make(space.Path, 1001)
		for i := range zigzag {
			zigzag[i] = space.Pt(float64(i)/7, float64(i%2)+0.1234)
		}
		must(s.Do(campaign.BuildWalls{Scene: scene.ID, Path: zigzag}))
	}
	file := make([]byte, 10<<20)
	for i := range 100 {
		check(b, s.store.SavePicture(fmt.Sprint(i), file))
	}
	reopen(b, s)
	for b.Loop() {
		reopen(b, s)
		show(s)
	}
}
