package empdyn

import (
	"slices"

	"tablelight/rules"
)

// What a lost attack does to the attacker.
const (
	hurts    = "hurts"
	askAfter = "ask"
	harmless = "harmless"
)

// table is the house rules, and what the referee has added to the lists.
type table struct {
	Backlash string `json:"backlash"`
	Move     int    `json:"move"`
	Close    int    `json:"close"`

	Technical  []skill     `json:"technical,omitempty"`
	Attributes []attribute `json:"attributes,omitempty"`
	Skills     []skill     `json:"skills,omitempty"`
	Items      []item      `json:"items,omitempty"`
}

func (t *table) attributes() []attribute { return rules.Merged(bookAttributes, t.Attributes) }

// skills includes any that is only named as technical.
func (t *table) skills() []skill {
	all := slices.Clone(bookSkills)
	for _, k := range slices.Concat(t.Skills, t.Technical) {
		rules.Hold(&all, []skill{k}, k.Name)
	}
	return all
}

func (t *table) items() []item { return rules.Merged(bookItems, t.Items) }

func (t *table) technical(name string) bool { return rules.Lookup(t.Technical, name) != nil }

// skillCatalogue marks the skills that need training.
func (t *table) skillCatalogue() []rules.Option {
	options := rules.Catalogue(t.skills())
	for i, o := range options {
		if t.technical(o.Label) {
			options[i].Note = "Technical: it cannot be tried without training"
		}
	}
	return options
}

// itemMaker is rules.Maker for items, whose bonuses must not be shared.
func itemMaker(catalogue []item) func(string) (item, error) {
	return func(name string) (item, error) {
		made, err := rules.Maker(catalogue, newItem)(name)
		return made.clone(), err
	}
}

func (t *table) Clone() rules.Table {
	c := *t
	c.Technical, c.Attributes, c.Skills, c.Items = slices.Clone(t.Technical), slices.Clone(t.Attributes), slices.Clone(t.Skills), cloneItems(t.Items)
	return &c
}

func (t *table) Fields() []rules.Field {
	return slices.Concat(
		rules.Under("Your items", rules.List("items", "Items", &t.Items, itemMaker(bookItems), func(i *item) rules.Row { return i.row(t) }).
			Noted("What you add to these lists is offered on every sheet, beside the book's. A sheet keeps its own copy.")),
		rules.Under("Your attributes", rules.List("attributes", "Attributes", &t.Attributes, rules.Maker(bookAttributes, newAttribute), attributeRow)),
		rules.Under("Your skills", skillsList("skills", "Skills", &t.Skills)),
		rules.Under("Technical skills", skillsList("technical", "Technical skills", &t.Technical, rules.Catalogue(t.skills())...).
			Noted("These cannot be tried without at least +1. The book leaves it to you which they are.")),
		rules.Under("House rules",
			rules.Choice("lost-attack", "An attacker who loses", &t.Backlash,
				rules.Option{Key: hurts, Label: "Takes the gap"}, rules.Option{Key: askAfter, Label: "Ask me"}, rules.Option{Key: harmless, Label: "Takes nothing"},
			).Noted("The book damages the loser of any opposed roll in combat. The attack's card can waive that too."),
			rules.Number("close-range", "Close range in squares", &t.Close, 1, highest).Noted("For weapons with two bonuses."),
			rules.Number("move", "Squares moved in a turn", &t.Move, 1, highest),
		),
	)
}
