package sight

import (
	"testing"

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
