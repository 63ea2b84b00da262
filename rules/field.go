package rules

import (
	"fmt"
	"strings"
)

// Kind names the widget that shows a field.
type Kind int

// The widgets that a system can ask for.
const (
	TextKind      Kind = iota // a line of text
	ProseKind                 // several lines of text
	NumberKind                // a whole number from Min to Max
	TileKind                  // a number shown large, beside its neighbours
	PipsKind                  // a count shown as Pips circles, the last of them dire
	ChoiceKind                // one of Options
	SwitchKind                // yes or no
	ListKind                  // names, each with a Row of fields
	CharacterKind             // somebody, picked on the board
	PathKind                  // waypoints, picked on the board
)

// Field is one value of a sheet or one parameter of an action, bound to the
// struct that holds it. Every value crosses this boundary as the text that a
// person would type, so fractions and dice need no kinds of their own.
type Field struct {
	Key     string // lower case with hyphens, in the rulebook's words
	Label   string
	Kind    Kind
	Value   string
	Set     func(text string) error `json:"-"` // nil if the value is derived
	Section string                  // the heading that it stands under
	Note    string

	Min, Max int
	Pips     int
	Now      string // what a tile's value counts as at present, if that differs
	Spent    bool   // the tile cannot be used at present
	Options  []Option
	Rows     []Row
	Sticky   bool // a card offers again what was chosen last time for the character that it is About
	About    ID   // the character whose sheet a parameter's options reveal
}

// Option is one answer to a choice.
type Option struct {
	Key   string
	Label string
	Note  string
	Why   string // why the rules advise against it; empty if they do not
}

// Row is one named item of a list. Its keys start with the item's key and a dot.
type Row struct {
	Name   string
	Fields []Field
}

// Setting is a value for the field with a key.
type Setting struct {
	Key   string `json:"key"`
	Value string `json:"value"`
}

// Key turns a name as people type it into a key: "Black Core" is black-core.
func Key(name string) string {
	return strings.ReplaceAll(NameKey(strings.ReplaceAll(name, "_", " ")), " ", "-")
}

// Find returns the field with a key, looking inside lists too.
func Find(fields []Field, key string) (Field, error) {
	all := Flatten(fields)
	keys := make([]string, len(all))
	for i, f := range all {
		if f.Key == Key(key) {
			return f, nil
		}
		keys[i] = f.Key
	}
	if len(keys) == 0 {
		return Field{}, fmt.Errorf("there is no %q to set here", key)
	}
	return Field{}, fmt.Errorf("there is no %q; choose from %s", key, strings.Join(keys, ", "))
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
		if o.Key == f.Value {
			return o.Label
		}
	}
	return f.Value
}

// As returns the field shown by another widget.
func (f Field) As(kind Kind) Field { f.Kind = kind; return f }

// Noted returns the field with a line of explanation.
func (f Field) Noted(note string) Field { f.Note = note; return f }

// Then returns the field with a step to take after each value that it accepts.
func (f Field) Then(step func() error) Field {
	set := f.Set
	f.Set = func(text string) error {
		if err := set(text); err != nil {
			return err
		}
		return step()
	}
	return f
}

// Under returns the fields under a heading.
func Under(section string, fields ...Field) []Field {
	for i := range fields {
		fields[i].Section = section
	}
	return fields
}
