package campaign

import (
	"slices"

	"tablelight/rules"
)

// Sheet is a character in full. Unless it is Open it has no fields and no offers.
type Sheet struct {
	Person
	Fields []rules.Field
	Offers []Offer
}

// Offer is something that a character can do.
type Offer struct {
	Key, Label, Hint string
	Why              string // why the rules advise against it now
}

// Sheet returns a character, if the audience knows of it.
func (v *View) Sheet(id ID) (Sheet, bool) {
	p, ok := v.Person(id)
	sheet := Sheet{Person: p}
	if !p.Open {
		return sheet, ok
	}
	c := v.state.characters.rows[id].clone()
	for _, f := range c.fields(v.state.houseRules()) {
		if v.Audience == GM {
			sheet.Fields = append(sheet.Fields, f)
		} else if f.Key != NotesField {
			// The other options may name what the GM has prepared.
			f.Set, f.Options = nil, slices.DeleteFunc(f.Options, func(o rules.Option) bool { return o.Key != f.Value })
			sheet.Fields = append(sheet.Fields, f)
		}
	}
	w, actor := v.actor(id)
	for _, verb := range v.Verbs() {
		offer := Offer{Key: verb.Key, Label: verb.Label, Hint: verb.Hint}
		if err := verb.Why(w, actor); err != nil {
			offer.Why = err.Error()
		}
		sheet.Offers = append(sheet.Offers, offer)
	}
	return sheet, true
}
