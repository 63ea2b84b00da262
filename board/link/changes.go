package link

import (
	"slices"

	"tablelight/board/frame"
	"tablelight/rules/space/sight"
)

// lists is the long lists of a frame, as changes to those of the last.
type lists struct {
	Minis    changes[frame.Mini]
	Sketches changes[frame.Sketch]
	Regions  changes[frame.Region]
	Eyes     changes[sight.Fan]
	Glows    changes[frame.Glow]
	Fog      changes[frame.FogBand]
	Walls    changes[frame.Line]
}

// takeLists returns how the lists of f differ from those of the last frame, and takes them out of f.
func takeLists(last frame.Frame, f *frame.Frame) lists {
	return lists{
		Minis:    take(last.Minis, &f.Minis, equal),
		Sketches: take(last.Sketches, &f.Sketches, frame.Sketch.Same),
		Regions:  take(last.Regions, &f.Regions, frame.Region.Same),
		Eyes:     take(last.Veil.Eyes, &f.Veil.Eyes, frame.SameFan),
		Glows:    take(last.Veil.Glows, &f.Veil.Glows, frame.Glow.Same),
		Fog:      take(last.Veil.Fog, &f.Veil.Fog, frame.FogBand.Same),
		Walls:    take(last.Walls, &f.Walls, equal),
	}
}

// restore gives f its lists again. It overwrites those of the last frame.
func (l lists) restore(last frame.Frame, f *frame.Frame) {
	f.Minis = l.Minis.apply(last.Minis)
	f.Sketches = l.Sketches.apply(last.Sketches)
	f.Regions = l.Regions.apply(last.Regions)
	f.Veil.Eyes = l.Eyes.apply(last.Veil.Eyes)
	f.Veil.Glows = l.Glows.apply(last.Veil.Glows)
	f.Veil.Fog = l.Fog.apply(last.Veil.Fog)
	f.Walls = l.Walls.apply(last.Walls)
}

func equal[T comparable](a, b T) bool { return a == b }

// changes turns one list into the next.
type changes[T any] struct {
	Count   int
	Indexes []int
	Values  []T
}

func take[T any](before []T, list *[]T, same func(a, b T) bool) changes[T] {
	after := *list
	*list = nil
	c := changes[T]{Count: len(after)}
	if frame.Shared(before, after) {
		return c
	}
	for i := range after {
		if i >= len(before) || !same(before[i], after[i]) {
			c.Indexes, c.Values = append(c.Indexes, i), append(c.Values, after[i])
		}
	}
	return c
}

func (c changes[T]) apply(list []T) []T {
	list = slices.Grow(list, max(0, c.Count-len(list)))[:c.Count]
	for n, i := range c.Indexes {
		list[i] = c.Values[n]
	}
	return list
}
