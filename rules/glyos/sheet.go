package glyos

import (
	"fmt"
	"slices"
	"strconv"

	"tablelight/rules"
)

// sheet is a character. Ratings include the classification's bonus.
type sheet struct {
	Classification string `json:"classification"`
	BlackCore      int    `json:"black_core"`
	PhaseTech      int    `json:"phase_tech"`
	DimensionBuild int    `json:"dimension_build"`
	Tokens         int    `json:"tokens"`
	Move           int    `json:"move"`
}

const (
	highestRating = 99
	mostTokens    = 999
)

func (s *sheet) rating(of statistic) *int {
	switch of {
	case blackCore:
		return &s.BlackCore
	case phaseTech:
		return &s.PhaseTech
	default:
		return &s.DimensionBuild
	}
}

// current is a rating less the tokens held.
func (s *sheet) current(of statistic) int { return *s.rating(of) - s.Tokens }

func (s *sheet) usable(of statistic) bool { return s.current(of) > 0 }

// best is the statistic with the highest rating.
func (s *sheet) best() statistic {
	best := statistics[0]
	for _, st := range statistics {
		if *s.rating(st) > *s.rating(best) {
			best = st
		}
	}
	return best
}

// dieAt is the number of tokens that leaves no statistic usable.
func (s *sheet) dieAt() int { return *s.rating(s.best()) }

// killedBy reports whether taking more tokens is the end of a living character.
func (s *sheet) killedBy(more int) bool { return s.Tokens < s.dieAt() && s.Tokens+more >= s.dieAt() }

func (s *sheet) Clone() rules.Sheet { c := *s; return &c }

func (s *sheet) Rest() { s.Tokens = 0 }

func (s *sheet) Status(rules.Table) rules.Status {
	if s.Tokens >= s.dieAt() {
		return rules.Dead
	}
	return rules.Active
}

func (s *sheet) Summary(rules.Table) rules.Summary {
	summary := rules.Summary{Subtitle: s.Classification}
	if s.Tokens > 0 {
		summary.Badge = strconv.Itoa(s.Tokens)
	}
	return summary
}

func (s *sheet) Fields(t rules.Table) []rules.Field {
	var fields []rules.Field
	for _, st := range statistics {
		tile := s.ratingField(st)
		if s.Tokens > 0 {
			tile.Now = strconv.Itoa(max(0, s.current(st)))
		}
		tile.Spent = !s.usable(st)
		fields = append(fields, tile)
	}
	tokens := rules.Number("tokens", "Tokens", &s.Tokens, 0, mostTokens).As(rules.PipsKind).
		Noted(fmt.Sprintf("Dies at %d", s.dieAt()))
	tokens.Pips, tokens.Tone = s.dieAt(), rules.Harm
	return append(append(fields, tokens), rules.Under("Details",
		s.classificationField(t.(*table)),
		rules.Number("move", "Move in inches", &s.Move, 0, 99),
	)...)
}

func (s *sheet) ratingField(st statistic) rules.Field {
	return rules.Number(string(st), st.name(), s.rating(st), 0, highestRating).As(rules.TileKind).
		Noted("beats " + st.prey().short())
}

func (s *sheet) classificationField(t *table) rules.Field {
	var options []rules.Option
	for _, c := range t.classifications(s.Classification) {
		options = append(options, rules.Option{Key: rules.Key(c.Name), Label: c.Name, Note: c.summary()})
	}
	key := rules.Key(s.Classification)
	return rules.Choice("classification", "Classification", &key, options...).Then(func() error {
		s.Classification = options[slices.IndexFunc(options, func(o rules.Option) bool { return o.Key == key })].Label
		return nil
	})
}

// statisticField binds a choice among a character's statistics at their current ratings.
func statisticField(key, label string, at *statistic, shown statistic, c *rules.Character, extra ...rules.Option) rules.Field {
	var options []rules.Option
	for _, st := range statistics {
		o := st.option()
		o.Label += " " + strconv.Itoa(max(0, sheetOf(c).current(st)))
		o.Why = rules.Reason(checkUsable(c, st))
		options = append(options, o)
	}
	return rules.Choice(key, label, at, append(options, extra...)...).Showing(string(shown)).Of(c)
}

func checkUsable(c *rules.Character, st statistic) error {
	s := sheetOf(c)
	switch {
	case s.usable(st):
		return nil
	case *s.rating(st) == 0:
		return rules.Refuse("%s has no %s", c.Name, st.name())
	}
	return rules.Refuse("%s cannot use %s %d while holding %s", c.Name, st.name(), *s.rating(st), rules.Count(s.Tokens, "token"))
}

// giveTokens adds tokens to a character and tells of it, death included.
func giveTokens(c *rules.Character, n int, verb string, story *rules.Story) {
	s := sheetOf(c)
	fatal := s.killedBy(n)
	s.Tokens = min(mostTokens, s.Tokens+n)
	story.Float(c, rules.Harm, "+"+rules.Count(n, "token"))
	if fatal {
		story.Say(c, rules.Harm, "%s %s %s and dies", c.Name, verb, rules.Count(n, "token"))
	} else {
		story.Say(c, rules.Harm, "%s %s %s", c.Name, verb, rules.Count(n, "token"))
	}
}

// deaths returns the events for a card: whom n more tokens would kill.
func deaths(n int, tone rules.Tone, takers ...*rules.Character) []rules.Line {
	var events []rules.Line
	for _, c := range takers {
		if sheetOf(c).killedBy(n) {
			events = append(events, rules.Line{Text: "it kills " + c.Name, Tone: tone, About: c.ID})
		}
	}
	return events
}
