package kit

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/sahilm/fuzzy"
)

// Finding is something that a finder offers.
type Finding struct {
	Title string
	Kind  string // shown at the right
	Note  string // shown under the title, and searched too
	Dim   bool
	Take  func()
}

type findings []Finding

func (f findings) String(i int) string { return f[i].Title }

func (f findings) Len() int { return len(f) }

// matching returns those that have all the words of a text in their title, then
// those that have the text in their note, and then those that have the words anywhere.
func (f findings) matching(text string) findings {
	var best, next, rest findings
	has := func(in string) bool {
		return !slices.ContainsFunc(strings.Fields(strings.ToLower(text)), func(word string) bool { return !strings.Contains(strings.ToLower(in), word) })
	}
	for _, finding := range f {
		switch {
		case strings.EqualFold(finding.Title, strings.TrimSpace(text)):
			best = slices.Insert(best, 0, finding)
		case has(finding.Title):
			best = append(best, finding)
		case strings.Contains(strings.ToLower(finding.Note), strings.ToLower(strings.TrimSpace(text))):
			next = append(next, finding)
		case has(finding.Title + " " + finding.Note):
			rest = append(rest, finding)
		}
	}
	return slices.Concat(best, next, rest)
}

// Find opens a dialog that finds one of many things by a few of its letters.
// If other is set, it may offer one more thing for the text typed.
func Find(c fyne.Canvas, title, placeholder string, all []Finding, other func(text string) (Finding, bool)) {
	const inSight, gap = 8, 2
	d, entry, list := NewDialog(c, 560), NewEntry(), NewScroll(gap, 0, 0)
	height := float32(34)
	if slices.ContainsFunc(all, func(f Finding) bool { return f.Note != "" }) {
		height = 46
	}
	var found findings
	chosen := 0
	fill := func() {
		d.Begin()
		var rows []Object
		for i, f := range found {
			rows = append(rows, Lazy(height, func() Object { return findingRow(d, i, f, i == chosen) }))
		}
		if len(rows) == 0 {
			rows = append(rows, Note("Nothing has such a name."))
		}
		list.Set(rows...)
		list.ToOffset(max(0, float32(chosen+2-inSight)*(height+gap)))
		d.Fill(title, nil, entry, Sized(0, (inSight+0.5)*(height+gap), list))
	}
	entry.PlaceHolder = placeholder
	entry.OnChanged = func(text string) {
		found, chosen = findings(all).matching(text), 0
		none := len(found) == 0
		if other != nil {
			if f, ok := other(strings.TrimSpace(text)); ok {
				found = append(found, f)
			}
		}
		if none {
			for _, match := range fuzzy.FindFrom(text, findings(all)) {
				found = append(found, all[match.Index])
			}
		}
		fill()
	}
	entry.OnKey = func(key fyne.KeyName) bool {
		if step, ok := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}[key]; ok && len(found) > 0 {
			chosen = (chosen + step + len(found)) % len(found)
			fill()
			return true
		}
		return d.Key(key)
	}
	d.OnEnter = func() {
		if len(found) > 0 {
			d.Close()
			found[chosen].Take()
		}
	}
	entry.OnChanged("")
	d.Focus(entry)
}

func findingRow(d *Dialog, index int, f Finding, chosen bool) Object {
	c := Colors()
	spec := Spec{Look: Ghost, Dim: f.Dim, OnTap: func() { d.Close(); f.Take() }}
	if chosen {
		spec.Look = Outlined
	}
	words := []Object{Label(f.Title, Body, spec.Ink())}
	if f.Note != "" {
		words = append(words, Label(f.Note, Small, c.Quiet))
	}
	spec.Content = Pad(10, 0, Row(8, Grow(Column(0, words...)), Label(f.Kind, Small, c.Quiet)))
	return d.Button(fmt.Sprint(index), spec)
}
