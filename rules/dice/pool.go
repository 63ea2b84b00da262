package dice

import (
	"fmt"
	"slices"
)

// Pool is a handful of like dice, of which some or all are added up.
type Pool struct {
	Count  int  `json:"count"`
	Sides  int  `json:"sides"`
	Keep   int  `json:"keep,omitempty"`   // how many count towards the total; 0 keeps all
	Lowest bool `json:"lowest,omitempty"` // keep the lowest instead of the highest
}

// Die is one rolled die.
type Die struct {
	Face    int  `json:"face"`
	Dropped bool `json:"dropped,omitempty"` // it does not count towards the total
}

// String returns the pool's notation, such as "4d6kh3".
func (p Pool) String() string {
	switch {
	case p.Keep == 0:
		return fmt.Sprintf("%dd%d", p.Count, p.Sides)
	case p.Lowest:
		return fmt.Sprintf("%dd%dkl%d", p.Count, p.Sides, p.Keep)
	}
	return fmt.Sprintf("%dd%dkh%d", p.Count, p.Sides, p.Keep)
}

// Roll returns the dice in the order rolled and the total of those kept. Among
// equal faces the earlier dice are kept.
func (p Pool) Roll(s Source) (dice []Die, total int, err error) {
	if err := p.check(); err != nil {
		return nil, 0, fmt.Errorf("%v: %w", p, err)
	}
	dice = make([]Die, p.Count)
	for i := range dice {
		if dice[i].Face, err = s.Face(p.Sides); err != nil {
			return nil, 0, err
		}
	}
	if p.kept() < p.Count {
		p.drop(dice)
	}
	for _, die := range dice {
		if !die.Dropped {
			total += die.Face
		}
	}
	return dice, total, nil
}

// Odds returns the exact chance of each total. It refuses at once if working
// them out and reading them all would take more than about two seconds.
func (p Pool) Odds() (Odds, error) {
	if err := p.check(); err != nil {
		return Odds{}, fmt.Errorf("%v: %w", p, err)
	}
	return Expr{[]Term{{Pool: p}}}.Odds()
}

func (p Pool) check() error {
	switch {
	case p.Count < 1:
		return errNoDice
	case p.Count > maxDice:
		return errTooManyDice
	case p.Sides < 1:
		return errNoSides
	case p.Sides > maxSides:
		return errTooManySides
	case p.Count == 1 && p.Keep > 1:
		return fmt.Errorf("cannot keep %d of 1 die", p.Keep)
	case p.Keep < 0 || p.Keep > p.Count:
		return fmt.Errorf("cannot keep %d of %d dice", p.Keep, p.Count)
	}
	return nil
}

func (p Pool) kept() int {
	if p.Keep == 0 {
		return p.Count
	}
	return p.Keep
}

func (p Pool) drop(dice []Die) {
	order := make([]int, 0, 16) // a constant size keeps an everyday pool off the heap
	for i := range dice {
		order = append(order, i)
	}
	slices.SortStableFunc(order, func(a, b int) int {
		if p.Lowest {
			return dice[a].Face - dice[b].Face
		}
		return dice[b].Face - dice[a].Face
	})
	for _, i := range order[p.Keep:] {
		dice[i].Dropped = true
	}
}
