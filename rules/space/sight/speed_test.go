package sight

import (
	"testing"

	"tablelight/rules/space"
	"tablelight/rules/space/sight/sighttest"
)

func eachMap(b *testing.B, run func(*testing.B, sighttest.Map, []Wall)) {
	for _, size := range []struct {
		name string
		sighttest.Map
	}{
		{"1k", sighttest.Dungeon(5, 16)}, {"10k", sighttest.Dungeon(16, 16)}, {"100k", sighttest.Dungeon(51, 16)}, {"forest", sighttest.Forest(2000, 200)},
	} {
		var walls []Wall
		for _, s := range size.Segments() {
			walls = append(walls, Wall{s, Sight | Movement})
		}
		b.Run(size.name, func(b *testing.B) {
			run(b, size.Map, walls)
			b.ReportMetric(float64(len(walls)), "segments")
		})
	}
}

func BenchmarkLook(b *testing.B) {
	eachMap(b, func(b *testing.B, m sighttest.Map, list []Wall) {
		walls, corners := New(list), 0
		for n := 0; b.Loop(); n++ {
			corners += len(walls.Look(m.Places[n%200*13%len(m.Places)], 200, Sight).Outline)
		}
		b.ReportMetric(float64(corners/b.N), "corners")
	})
}

func BenchmarkPrepare(b *testing.B) {
	eachMap(b, func(b *testing.B, _ sighttest.Map, list []Wall) {
		for b.Loop() {
			New(list)
		}
	})
}

// BenchmarkRoute looks in vain for a way into a locked hut in a forest, and out of it, as a drag does at every move of the pointer.
func BenchmarkRoute(b *testing.B) {
	list := box(118, 98, 122, 102)
	for _, s := range sighttest.Forest(2000, 200).Segments() {
		list = append(list, Wall{s, Sight | Movement})
	}
	walls, out, in := New(list), space.Pt(80.5, 100.5), space.Pt(120.5, 100.5)
	for name, metric := range map[string]space.Metric{"tape": {}, "squares": chessboard} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if walls.Route(metric, out, in, 80) != nil || walls.Route(metric, in, out, 80) != nil {
					b.Fatal("there is a way")
				}
			}
		})
	}
}
