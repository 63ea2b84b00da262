package link

import (
	"slices"

	"tablelight/board/frame"
)

// lists is the long lists of a frame, as changes to those of the last.
type lists struct {
	Minis    changes[frame.Mini]
	Sketches changes[frame.Sketch]
}

// takeLists returns how the lists of f differ from those of the last frame, and takes them out of f.
func takeLists(last frame.Frame, f *frame.Frame) lists {
	return lists{
		Minis:    take(last.Minis, &f.Minis, equal),
		Sketches: take(last.Sketches, &f.Sketches, frame.Sketch.Same),
	}
}

// restore gives f its lists again. It overwrites those of the last frame.
func (l lists) restore(last frame.Frame, f *frame.Frame) {
	f.Minis = l.Minis.apply(last.Minis)
	f.Sketches = l.Sketches.apply(last.Sketches)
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
	if len(after) > 0 && len(before) == len(after) && &before[0] == &after[0] {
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
