package render_test

import (
	"fmt"
	"image/color"
	"slices"
	"testing"

	"tablelight/board/frame"
	"tablelight/rules/space"
	"tablelight/rules/space/sight"
	"tablelight/rules/space/sight/sighttest"
)

// BenchmarkVeil times the crowd in a dark dungeon, with a torch on a few of its minis and on all.
func BenchmarkVeil(b *testing.B) {
	var list []sight.Wall
	for _, s := range sighttest.Dungeon(5, 12.8).Segments() {
		list = append(list, sight.Wall{Segment: s, Stops: sight.Sight})
	}
	walls := sight.New(list)
	torch := func(at space.Point) frame.Glow {
		return frame.Glow{Fan: walls.Look(at, 6, sight.Sight), Color: color.NRGBA{0xff, 0xdc, 0xa4, 0xff}}
	}
	for _, torches := range []int{4, 200} {
		f := crowd(b, 4096)
		f.Veil = frame.Veil{Foggy: true, Dark: true, Sheer: true}
		for i, m := range f.Minis[:torches] {
			if f.Veil.Glows = append(f.Veil.Glows, torch(m.At)); i < 4 {
				f.Veil.Eyes = append(f.Veil.Eyes, walls.Look(m.At, 100, sight.Sight))
			}
		}
		f.Veil.Fog = []frame.FogBand{{Explored: f.Veil.Eyes[0].Mask()}}
		b.Run(fmt.Sprint(torches, "/pan"), func(b *testing.B) { benchmarkFrom(b, f, pan) })
		b.Run(fmt.Sprint(torches, "/zoom"), func(b *testing.B) { benchmarkFrom(b, f, zoom) })
		b.Run(fmt.Sprint(torches, "/drag"), func(b *testing.B) {
			benchmarkFrom(b, f, func(f *frame.Frame, n int) {
				at := space.Pt(32, 32).Add(orbit(n, 2))
				f.Minis, f.Veil.Eyes, f.Veil.Glows = slices.Clone(f.Minis), slices.Clone(f.Veil.Eyes), slices.Clone(f.Veil.Glows)
				f.Minis[0].At, f.Veil.Eyes[0], f.Veil.Glows[0] = at, walls.Look(at, 100, sight.Sight), torch(at)
			})
		})
	}
}
