package campaign_test

import (
	"testing"

	"tablelight/rules/campaign"
	"tablelight/rules/space"
	"tablelight/rules/space/sight/sighttest"
)

// eachMap runs a benchmark in an encounter under fog, with the hero on a map's first place.
func eachMap(b *testing.B, run func(*testing.B, fight, sighttest.Map)) {
	for _, size := range []struct {
		name string
		sighttest.Map
	}{
		{"1k", sighttest.Dungeon(5, 16)}, {"10k", sighttest.Dungeon(16, 16)}, {"100k", sighttest.Dungeon(51, 16)}, {"forest", sighttest.Forest(2000, 200)},
	} {
		b.Run(size.name, func(b *testing.B) {
			f := newFight(b)
			var plan campaign.Plan
			for _, s := range size.Segments() {
				plan.Walls = append(plan.Walls, campaign.Wall{Line: s})
			}
			for i := range size.Doors {
				plan.Walls[len(plan.Walls)-1-i].Kind = campaign.Door
			}
			f.Scene = f.Must(campaign.AddScene{Plan: plan}).Made[0]
			f.Must(campaign.Place{Scene: f.Scene, Character: f.hero, At: size.Places[0]})
			f.Must(campaign.BeginEncounter{Scene: f.Scene})
			run(b, f, size.Map)
		})
	}
}

// BenchmarkDoor swings a door that the hero stands at, and works out what each audience then sees.
func BenchmarkDoor(b *testing.B) {
	eachMap(b, func(b *testing.B, f fight, m sighttest.Map) {
		if len(m.Doors) == 0 {
			b.Skip("it has no doors")
		}
		door := f.GM().Doors()[0]
		f.Must(campaign.Place{Scene: f.Scene, Character: f.hero, At: door.Line.Middle().Sub(space.Pt(0.4, 0.4))})
		for b.Loop() {
			door.Open = !door.Open
			f.Must(campaign.SwingDoor{Door: door.ID, Open: door.Open})
			f.GM().Vision()
			f.View(campaign.Players, f.Scene).Vision()
		}
	})
}

// BenchmarkWalk covers everything and moves the hero three cells, which lifts the fog along the way.
func BenchmarkWalk(b *testing.B) {
	eachMap(b, func(b *testing.B, f fight, _ sighttest.Map) {
		for step := space.Pt(0, 3); b.Loop(); step = step.Mul(-1) {
			f.Must(campaign.CoverAll{Scene: f.Scene})
			f.Must(campaign.Override{Command: campaign.MoveMinis{Scene: f.Scene, Characters: []campaign.ID{f.hero}, By: step}})
		}
	})
}

// BenchmarkZones bends all of the hero's rings round the walls.
func BenchmarkZones(b *testing.B) {
	eachMap(b, func(b *testing.B, f fight, _ sighttest.Map) {
		v := f.GM()
		for b.Loop() {
			for _, z := range v.Zones(f.hero) {
				v.Bend(z)
			}
		}
	})
}

// BenchmarkBuild draws one more wall, and looks again.
func BenchmarkBuild(b *testing.B) {
	eachMap(b, func(b *testing.B, f fight, _ sighttest.Map) {
		for b.Loop() {
			f.Must(campaign.BuildWalls{Scene: f.Scene, Path: space.Path{{X: 3, Y: 3}, {X: 4, Y: 3}}})
		}
	})
}
