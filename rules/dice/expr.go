package dice

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Expr is a parsed expression. It never changes, so goroutines may share it.
type Expr struct {
	terms []Term // not yet rolled
}

// Result is one roll of an expression.
type Result struct {
	Terms []Term `json:"terms"`
	Total int    `json:"total"`
}

// Term is one pool or number of an expression. A plain number has the zero
// Pool and no Dice.
type Term struct {
	Negative bool  `json:"negative,omitempty"` // Value is taken from the total
	Pool     Pool  `json:"pool,omitzero"`
	Dice     []Die `json:"dice,omitempty"`
	Value    int   `json:"value"` // without its sign
}

func (t Term) isNumber() bool { return t.Pool == Pool{} }

func (t Term) signed() int {
	if t.Negative {
		return -t.Value
	}
	return t.Value
}

// String returns the expression in its standard spelling, such as "1d20+2".
func (e Expr) String() string {
	var text strings.Builder
	for i, term := range e.terms {
		if term.Negative {
			text.WriteByte('-')
		} else if i > 0 {
			text.WriteByte('+')
		}
		if term.isNumber() {
			text.WriteString(strconv.Itoa(term.Value))
		} else {
			text.WriteString(term.Pool.String())
		}
	}
	return text.String()
}

// Roll rolls the pools from left to right.
func (e Expr) Roll(s Source) (Result, error) {
	result := Result{Terms: slices.Clone(e.terms)}
	for i := range result.Terms {
		term := &result.Terms[i]
		if !term.isNumber() {
			var err error
			if term.Dice, term.Value, err = term.Pool.Roll(s); err != nil {
				return Result{}, err
			}
		}
		result.Total += term.signed()
	}
	return result, nil
}

// Odds returns the exact chance of each total. It refuses at once if working
// them out and reading them all would take more than about two seconds.
func (e Expr) Odds() (Odds, error) {
	if e.work() > maxWork {
		return Odds{}, fmt.Errorf("%v: %w", e, errTooMuchWork)
	}
	sum := certain(0)
	for _, term := range e.terms {
		switch {
		case term.isNumber():
			sum.lowest += term.signed()
		case term.Negative:
			sum = sum.plus(term.Pool.count().negated())
		default:
			sum = sum.plus(term.Pool.count())
		}
	}
	return sum, nil
}
