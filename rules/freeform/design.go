package freeform

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tablelight/rules"
	"tablelight/rules/space"
)

// design is what a GM makes of Freeform, and what a design file holds.
type design struct {
	Specs       []spec          `json:"fields"`
	Initiative  string          `json:"initiative"`
	LowestFirst bool            `json:"lowest_first"`
	Unit        string          `json:"unit"` // empty is squares
	Cell        float64         `json:"cell"` // in the unit
	Diagonals   space.Diagonals `json:"diagonals"`
	Bands       []band          `json:"bands"`
}

type band struct {
	Name  string  `json:"name"`
	Reach float64 `json:"reach"` // in the unit
}

// table is the design, and the fields that have been taken out of it.
type table struct {
	design
	Removed   []spec     `json:"removed,omitempty"`
	Renamings []renaming `json:"renamings,omitempty"` // only within a change
	LastID    int        `json:"last_id"`
}

func (t *table) Clone() rules.Table {
	c := *t
	c.Specs, c.Removed, c.Bands = slices.Clone(t.Specs), slices.Clone(t.Removed), slices.Clone(t.Bands)
	c.Renamings = slices.Clone(t.Renamings)
	return &c
}

// Measure implements rules.Measuring.
func (t *table) Measure() rules.Measure {
	m := rules.Measure{Unit: rules.Squares, Diagonals: t.Diagonals}
	if first, _ := utf8.DecodeRuneInString(t.Unit); t.Unit != "" {
		if m.Unit = (rules.Unit{Mark: t.Unit, Plural: t.Unit}); unicode.IsLetter(first) {
			m.Unit.Mark = " " + t.Unit
		}
	}
	m.Unit.Size = t.Cell
	for _, b := range t.Bands {
		m.Bands = append(m.Bands, rules.Band{Name: b.Name, Reach: b.Reach / t.Cell})
	}
	slices.SortStableFunc(m.Bands, func(a, b rules.Band) int { return cmp.Compare(a.Reach, b.Reach) })
	return m
}

func (t *table) Fields() []rules.Field {
	fields := rules.Under("Fields of the sheet", t.specsField())
	if len(t.Removed) > 0 {
		fields = append(fields, rules.Under("Removed fields", t.removedField())...)
	}
	return slices.Concat(fields, rules.Under("Initiative", t.initiativeFields()...), rules.Under("Distance", t.distanceFields()...), rules.Under("Range bands", t.bandsField()))
}

func (t *table) initiativeFields() []rules.Field {
	return []rules.Field{
		formulaField("initiative", "Formula", "Such as 1d20+@speed. With none, you set the order", &t.Initiative).Then(t.check),
		rules.Switch("lowest-first", "The lowest goes first", &t.LowestFirst),
	}
}

func (t *table) distanceFields() []rules.Field {
	return []rules.Field{
		rules.Text("unit", "Unit", &t.Unit, 12).Noted("Squares, unless you name one, such as ft or m"),
		rules.Length("cell", "Size of a cell", &t.Cell, 0.01, 10_000),
		rules.Choice("diagonals", "Diagonals", &t.Diagonals, rules.DiagonalOptions...),
	}
}

func (t *table) bandsField() rules.Field {
	farthest := 0.0
	for _, b := range t.Bands {
		farthest = max(farthest, b.Reach)
	}
	create := func(name string) (band, error) { return band{name, min(space.Reach, farthest+4*t.Cell)}, nil }
	return rules.OpenList("bands", "Range bands", &t.Bands, create, func(b *band) rules.Row {
		return rules.Row{Name: b.Name, Note: "Up to " + t.Measure().Unit.Exact(b.Reach/t.Cell), Fields: []rules.Field{rules.Length("reach", "Reach", &b.Reach, 0.01, space.Reach), rules.Renamer(&b.Name)}}
	}).Asking("Name a band, such as Near").Noted("Each is a ring around the selected mini, and the ruler names it.")
}

func (t *table) specsField() rules.Field {
	before := slices.Clone(t.Specs)
	return rules.OpenList("fields", "Fields", &t.Specs, t.newSpec, t.specRow).Then(func() error {
		t.shelve(before)
		return t.check()
	}).Asking("Name a new field").Noted("A formula names a field after an @, as in 1d20+@strength, @hit_points or @hit_points_max.")
}

// newSpec brings back a removed field of the same name, and so its values.
func (t *table) newSpec(name string) (spec, error) {
	if old := rules.Lookup(t.Removed, name); old != nil {
		return *old, nil
	}
	return spec{Name: name, Kind: number}, checkName(name)
}

// shelve gives new fields their IDs, and keeps among the removed exactly those that are not in use.
func (t *table) shelve(before []spec) {
	inUse := map[int]bool{}
	for i := range t.Specs {
		if t.Specs[i].ID == 0 {
			t.LastID++
			t.Specs[i].ID = t.LastID
		}
		inUse[t.Specs[i].ID] = true
	}
	t.Removed = slices.DeleteFunc(append(t.Removed, before...), func(sp spec) bool { return inUse[sp.ID] })
}

func (t *table) specRow(sp *spec) rules.Row {
	this := *sp
	isThis := func(other spec) bool { return other.ID == this.ID }
	name, place := sp.Name, 1+slices.IndexFunc(t.Specs, isThis)
	fields := append([]rules.Field{rules.Text("name", "Name", &name, longestName).Then(func() error { return t.rename(sp, name) })}, sp.options()...)
	if place > 0 {
		fields = append(fields, rules.Number("place", "Place", &place, 1, len(t.Specs)).Noted("in the order of the sheet").After(func() {
			others := slices.DeleteFunc(t.Specs, isThis)
			t.Specs = slices.Insert(others, min(place-1, len(others)), this)
		}))
	}
	twin := rules.Button("copy", "Copy", func() error { return t.duplicate(this) }).Noted("Copy " + sp.Name)
	return rules.Row{Name: sp.Name, ID: sp.ID, Note: sp.Summary(), Beside: 1, Fields: append([]rules.Field{twin}, fields...)}.Then(t.check)
}

// duplicate puts a copy of a field after it, with a number to its name.
func (t *table) duplicate(of spec) error {
	if len(t.Specs) >= rules.MostRows {
		return fmt.Errorf("a design can have at most %d fields", rules.MostRows)
	}
	at, stem := 1+slices.IndexFunc(t.Specs, func(sp spec) bool { return sp.ID == of.ID }), strings.TrimRight(of.Name, "0123456789 ")
	for n := 2; rules.Lookup(slices.Concat(t.Specs, t.Removed), of.Name) != nil; n++ {
		of.Name = fmt.Sprint(stem, " ", n)
	}
	of.ID, of.OnMini = 0, false
	t.Specs = slices.Insert(t.Specs, at, of)
	t.shelve(nil)
	return checkName(of.Name)
}

func (t *table) removedField() rules.Field {
	before := len(t.Removed)
	create := func(string) (spec, error) {
		return spec{}, errors.New("to remove a field, take it out of the fields of the sheet")
	}
	f := rules.List("removed", "Removed fields", &t.Removed, create, func(sp *spec) rules.Row {
		return rules.Row{Name: sp.Name, Note: sp.Summary(), Beside: 1, Fields: []rules.Field{rules.Button("restore", "Restore", func() error {
			t.Specs = append(t.Specs, *sp)
			t.shelve(nil)
			return t.check()
		})}}
	})
	f.Closed = true
	return f.Noted("Every character keeps their values of these.").Then(func() error {
		if len(t.Removed) < before {
			return rules.Refuse("this would forget the field for good, with every character's value of it")
		}
		return nil
	})
}
