package glyos

import (
	"fmt"
	"slices"
	"strings"

	"tablelight/rules"
)

// table is the house rules and the GM's own classifications.
type table struct {
	Declaration     string           `json:"declaration"`
	AssistAgainst   string           `json:"assist_against"`
	Points          int              `json:"points"`
	Superiority     int              `json:"superiority"`
	AssistRange     int              `json:"assist_range"`
	Classifications []classification `json:"classifications,omitempty"`
}

const (
	blind = "blind"
	open  = "open"

	beneficiary = "beneficiary"
	both        = "both"

	coreCap = 2
)

const noBonus statistic = "none"

type classification struct {
	Name   string    `json:"name"`
	Bonus  statistic `json:"bonus"`
	Capped bool      `json:"capped,omitempty"` // Black Core never passes coreCap
}

var (
	glyan = classification{Name: "Glyan", Bonus: noBonus}

	printed = []classification{
		{Name: "Traveler", Bonus: phaseTech, Capped: true},
		{Name: "Gendrone", Bonus: dimensionBuild, Capped: true},
		glyan,
	}
)

func (c classification) bonus(s statistic) int {
	if c.Bonus == s {
		return 1
	}
	return 0
}

func (c classification) summary() string {
	parts := []string{"No bonus", "no cap"}
	if c.Bonus != noBonus {
		parts[0] = "+1 " + c.Bonus.name()
	}
	if c.Capped {
		parts[1] = fmt.Sprintf("Black Core at most %d", coreCap)
	}
	return strings.Join(parts, ", ")
}

// classifications lists what a character called by a classification may choose
// from. One that the GM has since removed stays on offer to those who have it,
// without bonus or cap.
func (t *table) classifications(held string) []classification {
	all := slices.Concat(printed, t.Classifications)
	if !slices.ContainsFunc(all, called(held)) {
		all = append(all, classification{Name: held, Bonus: noBonus})
	}
	return all
}

func (t *table) classification(name string) classification {
	all := t.classifications(name)
	return all[slices.IndexFunc(all, called(name))]
}

func called(name string) func(classification) bool {
	return func(c classification) bool { return rules.Key(c.Name) == rules.Key(name) }
}

func (t *table) Clone() rules.Table {
	c := *t
	c.Classifications = slices.Clone(t.Classifications)
	return &c
}

func (t *table) Fields() []rules.Field {
	house := rules.Under("House rules",
		rules.Choice("declaration", "Naming statistics", &t.Declaration,
			rules.Option{Key: blind, Label: "Blind"}, rules.Option{Key: open, Label: "Open"},
		).Noted("Blind: an NPC picks at random, and players learn its pick with the roll. Open: the defender hears the attacker's pick, and an NPC takes its best answer."),
		rules.Choice("assist-against", "Assisting must reach", &t.AssistAgainst,
			rules.Option{Key: beneficiary, Label: "Beneficiary's tokens"}, rules.Option{Key: both, Label: "Both added up"},
		).Noted("The book gives no target. We use the tokens of whoever is helped; the harder reading adds the helper's."),
		rules.Number("assist-range", "Assisting range in inches", &t.AssistRange, 1, 99).Noted("The book says 6."),
		rules.Number("superiority", "Bonus of the superior statistic", &t.Superiority, 0, 20).Noted("The book says 5."),
		rules.Number("points", "Points at creation", &t.Points, 1, 30).Noted("The book says 7."),
	)
	own := rules.List("classifications", "Classifications", &t.Classifications, newClassification, classificationRow).
		Noted("Your own, beside Traveler, Gendrone and Glyan.")
	return append(rules.Under("Classifications", own), house...)
}

func newClassification(name string) (classification, error) {
	if slices.ContainsFunc(printed, called(name)) {
		return classification{}, fmt.Errorf("%s is one of the book's classifications already", name)
	}
	return classification{Name: name, Bonus: noBonus}, nil
}

func classificationRow(c *classification) rules.Row {
	bonuses := []rules.Option{{Key: string(noBonus), Label: "None"}}
	for _, s := range statistics {
		bonuses = append(bonuses, s.option())
	}
	return rules.Row{Name: c.Name, Fields: []rules.Field{
		rules.Choice("bonus", "Bonus of +1", &c.Bonus, bonuses...),
		rules.Switch("capped", fmt.Sprintf("Black Core at most %d", coreCap), &c.Capped),
	}}
}
