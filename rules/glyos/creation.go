package glyos

import (
	"fmt"
	"math/rand/v2"

	"tablelight/rules"
)

// spent is how many points the ratings cost under a classification.
func (s *sheet) spent(c classification) int {
	total := 0
	for _, st := range statistics {
		total += *s.rating(st) - c.bonus(st)
	}
	return total
}

func (s *sheet) Check(rt rules.Table, creating bool) error {
	t := rt.(*table)
	c := t.classification(s.Classification)
	if err := s.checkCap(c); err != nil || !creating {
		return err
	}
	if err := s.checkBonus(c); err != nil {
		return err
	}
	if spent := s.spent(c); spent != t.Points {
		return rules.Refuse("a new %s spends exactly %s (%s), and these ratings spend %d",
			c.Name, rules.Count(t.Points, "point"), c.summary(), spent)
	}
	return nil
}

func (s *sheet) checkCap(c classification) error {
	if c.Capped && s.BlackCore > coreCap {
		return rules.Refuse("a %s's Black Core can never be higher than %d", c.Name, coreCap)
	}
	return nil
}

func (s *sheet) checkBonus(c classification) error {
	if c.Bonus != noBonus && *s.rating(c.Bonus) < 1 {
		return rules.Refuse("a %s gets +1 %s for free, so it is at least 1", c.Name, c.Bonus.name())
	}
	return nil
}

func (s *sheet) Creation(rt rules.Table, npc bool) []rules.Step {
	if npc {
		return []rules.Step{{
			Title: "Sheet", Fields: rules.Under("", s.Fields(rt)...),
			Text: "An NPC can have any numbers. Your own kinds of character are under Rules, in House rules.",
		}}
	}
	t := rt.(*table)
	c := t.classification(s.Classification)

	class := s.classificationField(t).After(func() {
		s.moveBonus(c, t.classification(s.Classification))
	})

	var ratings []rules.Field
	for _, st := range statistics {
		field := s.ratingField(st).Then(func() error { return s.checkBonus(c) })
		if c.Bonus == st {
			field.Note += ", +1 free"
		}
		ratings = append(ratings, field)
	}

	return []rules.Step{
		{Title: "Classification", Text: "What kind of being is this?", Fields: []rules.Field{class},
			Help: "Travelers bend dimensions by nature. Gendrones are machines that rebuild themselves. Glyans are ordinary armoured folk who can master anything."},
		{
			Title: "Statistics",
			Text: fmt.Sprintf("Spread %s. Each statistic adds %d against the one it beats, and you die when your tokens reach your highest rating.",
				rules.Count(t.Points, "point"), t.Superiority),
			Fields: ratings,
			Help:   "Black Core is raw power that answers to a conscious mind.\nPhase Tech is teleporting, and turning or throwing energy.\nDimension Build is reshaping your own body, or joining it to others.",
			Budget: &rules.Budget{Left: t.Points - s.spent(c), Total: t.Points, Noun: "point"},
		},
	}
}

// moveBonus keeps the points spent when the classification changes, and gives
// back those that the new cap forbids.
func (s *sheet) moveBonus(from, to classification) {
	for _, st := range statistics {
		*s.rating(st) += to.bonus(st) - from.bonus(st)
	}
	if to.Capped {
		s.BlackCore = min(s.BlackCore, coreCap)
	}
}

func (s *sheet) Randomize(rt rules.Table, r *rand.Rand) string {
	t := rt.(*table)
	choices := t.classifications(glyan.Name)
	c := choices[r.IntN(len(choices))]
	*s = sheet{Classification: c.Name, Move: s.Move}
	s.moveBonus(glyan, c)
	for s.spent(c) < t.Points {
		if st := statistics[r.IntN(len(statistics))]; st != blackCore || !c.Capped || s.BlackCore < coreCap {
			*s.rating(st)++
		}
	}
	starts := []string{"Ar", "Bel", "Cor", "Dra", "Esk", "Fen", "Hal", "Ix", "Jor", "Kel", "Lum", "Myr", "Orr", "Quel", "Rho", "Tav", "Vex", "Zan"}
	ends := []string{"adon", "ek", "essa", "ian", "ik", "is", "ith", "ona", "or", "ox", "une", "yx"}
	return starts[r.IntN(len(starts))] + ends[r.IntN(len(ends))]
}
