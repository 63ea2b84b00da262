package link

import (
	"slices"

	"tablelight/board/frame"
)

// message is what the app sends: one greeting, then any number of requests.
// Each gets a reply before the next is sent.
type message interface{ fromApp() }

type greeting struct{ Font, Bold []byte }

type request struct {
	Frame frame.Frame // without its minis
	Minis miniChanges
	File  string // a new pixel file, or empty to keep the last
	Slot  int
}

func (greeting) fromApp() {}
func (request) fromApp()  {}

// reply says that the renderer is ready, or that the picture is in its slot.
type reply bool

// miniChanges turns the minis of one frame into those of the next.
type miniChanges struct {
	Count   int
	Changed []miniChange
}

type miniChange struct {
	Index int
	Mini  frame.Mini
}

func changesBetween(before, after []frame.Mini) miniChanges {
	c := miniChanges{Count: len(after)}
	for i := range after {
		if i >= len(before) || before[i] != after[i] {
			c.Changed = append(c.Changed, miniChange{i, after[i]})
		}
	}
	return c
}

// apply overwrites minis, and returns them at their new length.
func (c miniChanges) apply(minis []frame.Mini) []frame.Mini {
	minis = slices.Grow(minis, max(0, c.Count-len(minis)))[:c.Count]
	for _, change := range c.Changed {
		minis[change.Index] = change.Mini
	}
	return minis
}
