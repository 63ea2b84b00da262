package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Keeper hands out the same widget for the same key from one build of a panel
// to the next. The zero Keeper is ready to use.
type Keeper struct {
	Hint      func(string) // where its buttons' hints go
	last, now map[string]Object
}

// Begin starts a build. Widgets that the build before did not ask for are forgotten.
func (k *Keeper) Begin() { k.last, k.now = k.now, map[string]Object{} }

// Keep returns the object kept under a key, or else a new one.
func Keep[T Object](k *Keeper, key string, create func() T) T {
	if k.now == nil {
		k.Begin()
	}
	kept, ok := k.now[key].(T)
	if !ok {
		if kept, ok = k.last[key].(T); !ok {
			kept = create()
		}
	}
	k.now[key] = kept
	return kept
}

// Button returns the button with a key, made to a spec.
func (k *Keeper) Button(key string, spec Spec) *Button {
	b := Keep(k, key, func() *Button { return newButton(k.Hint) })
	b.set(spec)
	return b
}

// MenuButton returns a button that drops a menu.
func (k *Keeper) MenuButton(key string, spec Spec, items func() []*fyne.MenuItem) (b *Button) {
	spec.OnTap = func() { ShowMenu(b, items()...) }
	b = k.Button(key, spec)
	return b
}

// Entry returns the entry with a key, showing a value unless it is being typed
// in. Commit is called with changed text on Enter, or when the focus leaves.
func (k *Keeper) Entry(key, value, placeholder string, commit func(text string)) *Entry {
	e := Keep(k, key, NewEntry)
	e.OnCommit = commit
	if e.PlaceHolder != placeholder {
		e.SetPlaceHolder(placeholder)
	}
	e.SetValue(value)
	return e
}

// Check returns a box to tick, with its label.
func (k *Keeper) Check(key, label string, on bool, set func(bool)) *Button {
	c := Colors()
	mark := Object(Plate(c.Background, c.Quiet, 4))
	if on {
		mark = Stack(Plate(c.Accent, nil, 4), Centre(Spec{Look: Primary}.Glyph(theme.ConfirmIcon(), 16)))
	}
	return k.Button(key, Spec{
		Look: Ghost, OnTap: func() { set(!on) },
		Content: Pad(0, 5, Row(8, Sized(18, 18, mark), Grow(Prose(label, Body, c.Text)))),
	})
}

// Chosen is Primary for the option that is chosen, and Normal for the others.
func Chosen(is bool) Look {
	if is {
		return Primary
	}
	return Normal
}

// Option returns a wide button for one of several choices that need explaining.
func (k *Keeper) Option(key, title, note string, chosen bool, choose func()) *Button {
	spec := Spec{OnTap: choose, Content: Pad(14, 10, Column(0, Label(title, 15, Colors().Text).Bold(), Note(note)))}
	if chosen {
		spec.Look = Outlined
	}
	return k.Button(key, spec)
}
