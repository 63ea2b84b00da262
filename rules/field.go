package rules

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// Kind names the widget that shows a field.
type Kind int

// The widgets that a system can ask for.
const (
	TextKind      Kind = iota // a line of text
	ProseKind                 // several lines of text
	NumberKind                // a whole number from Min to Max
	TileKind                  // a number shown large, beside its neighbours
	PoolKind                  // a tile with a Gauge, whose value is the damage taken unless that Counts
	PipsKind                  // a count shown as Pips circles in a Tone; with Harm, only the last is
	ChoiceKind                // one of Options
	SeveralKind               // any of Options, with commas between
	SwitchKind                // yes or no
	ButtonKind                // a switch that is never on, since setting it does something
	ListKind                  // names, each with a Row of fields; Options is its catalogue
	CharacterKind             // somebody, picked among Options or else on the board
	PathKind                  // waypoints, picked on the board
	SpectrumKind              // a number from Min to Max between two opposites, its Ends
	ColorKind                 // a colour, such as those of Options
	TypedKind                 // for typed lines only, since other fields show the same
)

// Field is one value of a sheet or one parameter of an action, bound to the
// struct that holds it. Every value crosses this boundary as the text that a
// person would type, so fractions and dice need no kinds of their own.
type Field struct {
	Key   string // lower case with hyphens, in the rulebook's words
	Label string
	Kind  Kind
	Value string
	// Set is nil if the value is derived. On a sheet it may take the value and
	// return a Refusal, and the edit then stands only if the GM overrides that.
	Set     func(text string) error `json:"-"`
	Section string                  // the heading that it stands under; a card folds such parameters away
	Note    string

	Min, Max int
	Pips     int
	Tone     Tone
	Gauge    Gauge
	Ends     [2]End // of a spectrum
	Now      string // what a tile's value counts as at present, if that differs
	Spent    bool   // the tile cannot be used at present
	Options  []Option
	Closed   bool   // a list to which nothing can be added
	Asks     string // what a list without a catalogue asks for, if not just a name
	Rows     []Row
	Sticky   bool // a card offers again what was chosen last time for the character that it is About
	About    ID   // the character whose sheet a parameter's options reveal

	// spare returns a field of a row that the list's catalogue offers. Setting it adds the row.
	spare func(key string) (Field, bool)
}

// Gauge is the face of a pool.
type Gauge struct {
	Title    string
	Headline string  // shown large
	Left     float64 // from 0 to 1
	Counts   bool    // the field's value is the Headline
}

// End is one of the two opposites of a spectrum.
type End struct {
	Name  string
	Worth []Worth // at each value of the field, from Min up
}

// Worth is what a place on a spectrum means for one of its ends.
type Worth struct{ Headline, Note string }

// Option is one answer to a choice.
type Option struct {
	Key   string
	Label string
	Note  string
	Why   string // why the rules advise against it; empty if they do not
}

// Row is one named item of a list. Its keys start with the item's key and a
// dot, and a field declared without a key gets the item's own.
type Row struct {
	Name   string
	ID     int // tells it from the others across a change of name; 0 if it cannot have one
	Note   string
	Tone   Tone // of the note
	Fields []Field
	Beside int // how many of the fields stand beside the name; the others unfold
}

// Setting is a value for the field with a key.
type Setting struct {
	Key   string `json:"key"`
	Value string `json:"value"`
}

// Reserved reports whether a key is that of a field which every character or mini has, whatever the game.
func Reserved(key string) bool {
	return slices.Contains([]string{"name", "npc", "side", "status", "emblem", "notes", "position", "hidden", "size", "force"}, key)
}

// Key turns a name as people type it into a key: "Black Core" is black-core.
func Key(name string) string {
	if key, ok := keys.Load(name); ok {
		return key.(string)
	}
	key := strings.ReplaceAll(NameKey(strings.ReplaceAll(name, "_", " ")), " ", "-")
	if len(name) <= longestItemName {
		keys.Store(name, key)
	}
	return key
}

// keys remembers Key's answers, since every look into a list asks for the same few again.
var keys sync.Map

// Find returns the field with a key, looking inside lists and their catalogues too.
func Find(fields []Field, key string) (Field, error) {
	all, wanted := Flatten(fields), Key(key)
	if i := slices.IndexFunc(all, func(f Field) bool { return f.Key == wanted }); i >= 0 {
		return all[i], nil
	}
	var known []string
	item, _, _ := strings.Cut(wanted, ".")
	for _, f := range all {
		if f.spare != nil {
			if found, ok := f.spare(wanted); ok {
				return found, nil
			}
		}
		if !strings.Contains(f.Key, ".") || strings.HasPrefix(f.Key, item+".") {
			known = append(known, f.Key)
		}
	}
	if len(known) == 0 {
		return Field{}, fmt.Errorf("there is no %q to set here", key)
	}
	return Field{}, fmt.Errorf("there is no %q; choose from %s", key, strings.Join(known, ", "))
}

// Capital returns a text with its first letter in upper case.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Flatten returns fields with the fields of each list's rows after it.
func Flatten(fields []Field) []Field {
	var all []Field
	for _, f := range fields {
		all = append(all, f)
		for _, row := range f.Rows {
			all = append(all, Flatten(row.Fields)...)
		}
	}
	return all
}

// Assign sets the field with a key.
func Assign(fields []Field, s Setting) error {
	f, err := Find(fields, s.Key)
	if err != nil {
		return err
	}
	if f.Set == nil {
		return fmt.Errorf("%s is worked out from other values and cannot be set", f.Label)
	}
	return f.Set(strings.TrimSpace(s.Value))
}

// Shown is the field's value as a sentence would give it.
func (f Field) Shown() string {
	for _, o := range f.Options {
		if o.Key == f.Value && f.Kind != ListKind {
			return o.Label
		}
	}
	return f.Value
}

// As returns the field shown by another widget.
func (f Field) As(kind Kind) Field { f.Kind = kind; return f }

// Noted returns the field with a line of explanation.
func (f Field) Noted(note string) Field { f.Note = note; return f }

// Showing returns a parameter that shows its default while it is not set.
func (f Field) Showing(value string) Field { f.Value = value; return f }

// Of returns a parameter whose options come from a character's sheet.
func (f Field) Of(c *Character) Field { f.About = c.ID; return f }

// Asking returns a list that Asks for something.
func (f Field) Asking(what string) Field { f.Asks = what; return f }

// Kept returns a parameter that is Sticky.
func (f Field) Kept() Field { f.Sticky = true; return f }

// Locked returns a copy of the field, rows and all, that cannot be set and names
// no option but the one chosen.
func (f Field) Locked() Field {
	f.Set, f.spare = nil, nil
	f.Options = slices.DeleteFunc(slices.Clone(f.Options), func(o Option) bool { return o.Key != f.Value })
	f.Rows = slices.Clone(f.Rows)
	for i, row := range f.Rows {
		f.Rows[i].Fields = nil
		for _, inner := range row.Fields {
			f.Rows[i].Fields = append(f.Rows[i].Fields, inner.Locked())
		}
	}
	return f
}

// Then returns the field with a step to take after each value that it accepts.
func (f Field) Then(step func() error) Field {
	set := f.Set
	if spare := f.spare; spare != nil {
		f.spare = func(key string) (Field, bool) {
			found, ok := spare(key)
			return found.Then(step), ok
		}
	}
	f.Set = func(text string) error {
		if err := set(text); err != nil {
			return err
		}
		return step()
	}
	return f
}

// After is Then for a step that cannot fail.
func (f Field) After(step func()) Field { return f.Then(func() error { step(); return nil }) }

// Under returns the fields under a heading.
func Under(section string, fields ...Field) []Field {
	for i := range fields {
		fields[i].Section = section
	}
	return fields
}
