package campaign

import "tablelight/rules"

// Sheet is a character in full. Unless it is Open it has no fields and no offers.
type Sheet struct {
	Person
	Fields []rules.Field
	Offers []Offer
}

// Offer is something that a character can do.
type Offer struct {
	Key, Label, Hint string
	Detail           string
	Why              string // why the rules advise against it now
	Aside            bool   // it is of little use now. Such offers come last
}

// Sheet returns a character, if the audience knows of it.
func (v *View) Sheet(id ID) (Sheet, bool) {
	p, ok := v.Person(id)
	sheet := Sheet{Person: p}
	if !p.Open {
		return sheet, ok
	}
	c := v.state.characters.rows[id].clone()
	for _, f := range c.fieldsIn(v.state.houseRules(), v.state.encounters.rows[v.Scene.ID].Clone()) {
		if v.Audience == GM {
			sheet.Fields = append(sheet.Fields, f)
		} else if f.Key != NotesField {
			sheet.Fields = append(sheet.Fields, f.Locked()) // the other options may name what the GM has prepared
		}
	}
	w, actor := v.actor(id)
	var aside []Offer
	for _, verb := range v.Verbs() {
		offer := Offer{Key: verb.Key, Label: verb.Label, Hint: verb.Hint, Why: rules.Reason(verb.Why(w, actor))}
		if verb.Detail != nil {
			offer.Detail = verb.Detail(w, actor)
		}
		if offer.Aside = verb.Aside != nil && verb.Aside(w, actor); offer.Aside {
			aside = append(aside, offer)
		} else {
			sheet.Offers = append(sheet.Offers, offer)
		}
	}
	sheet.Offers = append(sheet.Offers, aside...)
	return sheet, true
}
