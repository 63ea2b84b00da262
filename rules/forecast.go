package rules

import (
	"cmp"
	"math/big"
	"slices"

	"tablelight/rules/dice"
)

// Odds are the exact chances of an action.
type Odds struct {
	Results []Chance[Result]
	Bars    []Chance[Bar] // in rising Order
	Events  []Chance[Line]
	Assumed []string // the Usual of each open decision
}

// Chance is the probability of a value.
type Chance[V comparable] struct {
	Value V
	P     *big.Rat
}

// ChanceOf returns the probability that a list gives to a value.
func ChanceOf[V comparable](list []Chance[V], value V) *big.Rat {
	for _, c := range list {
		if c.Value == value {
			return c.P
		}
	}
	return new(big.Rat)
}

// tally adds up chances, keeping values in the order first seen. Paths mostly
// come in runs that share one chance, so it counts those and adds them once.
type tally[V comparable] struct {
	sums  []sum[V]
	index map[V]int
}

type sum[V comparable] struct {
	Chance[V]
	run    *big.Rat // the chance of each path that is not in P yet
	length int64
}

func (s *sum[V]) flush() {
	if s.length > 0 {
		s.P.Add(s.P, new(big.Rat).Mul(s.run, big.NewRat(s.length, 1)))
	}
	s.length = 0
}

func (t *tally[V]) add(value V, p *big.Rat) {
	i, seen := t.index[value]
	if !seen {
		if t.index == nil {
			t.index = map[V]int{}
		}
		i, t.index[value] = len(t.sums), len(t.sums)
		t.sums = append(t.sums, sum[V]{Chance: Chance[V]{value, new(big.Rat)}})
	}
	s := &t.sums[i]
	if s.run != p {
		s.flush()
	}
	s.run = p
	s.length++
}

func (t *tally[V]) list() (list []Chance[V]) {
	for i := range t.sums {
		t.sums[i].flush()
		list = append(list, t.sums[i].Chance)
	}
	return list
}

// Forecast follows every way in which resolve can go on from the given answers.
func Forecast(resolve func(Asker) Outcome, given []Answer) (Odds, error) {
	var results tally[Result]
	var bars tally[Bar]
	var events tally[Line]
	shared := &survey{pools: map[dice.Pool][]Chance[any]{}, products: map[[2]*big.Rat]*big.Rat{}}
	shared.explore(given, func(e *explorer) {
		outcome := resolve(e)
		results.add(outcome.Result, e.chance())
		bars.add(outcome.Bar, e.chance())
		for _, event := range outcome.Events {
			events.add(event, e.chance())
		}
	})
	odds := Odds{Results: results.list(), Bars: bars.list(), Events: events.list(), Assumed: shared.assumed}
	slices.SortStableFunc(odds.Bars, func(a, b Chance[Bar]) int { return cmp.Compare(a.Value.Order, b.Value.Order) })
	return odds, shared.err
}

// survey is what all the explorers of one forecast share.
type survey struct {
	pools    map[dice.Pool][]Chance[any]
	products map[[2]*big.Rat]*big.Rat
	assumed  []string
	err      error
}

// product multiplies two chances that never change, and gives the same pointer for the same pair.
func (s *survey) product(p, q *big.Rat) *big.Rat {
	pq, ok := s.products[[2]*big.Rat{p, q}]
	if !ok {
		pq = new(big.Rat).Mul(p, q)
		s.products[[2]*big.Rat{p, q}] = pq
	}
	return pq
}

// explore calls visit once for each path through what it asks, depth first,
// and returns the answers left over. Those are the same on every path, because
// paths part only after the last answer that fits.
func (s *survey) explore(given answers, visit func(*explorer)) answers {
	e := &explorer{survey: s}
	for {
		e.given, e.depth = given, 0
		visit(e)
		if !e.backtrack() {
			return e.given
		}
	}
}

// explorer is an Asker that repeats the previous path up to its last open fork.
type explorer struct {
	*survey
	given answers
	forks []fork
	depth int
}

type fork struct {
	branches []Chance[any]
	taken    int
	reached  *big.Rat // the chance of the path up to and through this fork
	left     answers
}

var certain = big.NewRat(1, 1)

// chance is the probability of the path so far. The caller must not change it.
func (e *explorer) chance() *big.Rat {
	if e.depth == 0 {
		return certain
	}
	return e.forks[e.depth-1].reached
}

// branch takes this path's way at a fork. Find runs only on the first arrival.
func (e *explorer) branch(find func() []Chance[any]) any {
	if e.depth == len(e.forks) {
		branches := find()
		e.forks = append(e.forks, fork{branches: branches, left: e.given})
	}
	f := &e.forks[e.depth]
	if f.reached == nil {
		f.reached = e.product(e.chance(), f.branches[f.taken].P)
	}
	e.depth++
	e.given = f.left
	return f.branches[f.taken].Value
}

func (e *explorer) backtrack() bool {
	for len(e.forks) > 0 {
		last := &e.forks[len(e.forks)-1]
		if last.taken++; last.taken < len(last.branches) {
			if last.branches[last.taken].P != last.branches[last.taken-1].P {
				last.reached = nil
			}
			return true
		}
		e.forks = e.forks[:len(e.forks)-1]
	}
	return false
}

func (e *explorer) Roll(r Roll) Score {
	if r.Fixed != 0 {
		return r.total(r.Fixed)
	}
	return r.total(e.sum(r.Key, r.Dice))
}

func (e *explorer) Pick(key string, n int) int { return e.sum(key, pickDie(n)) - 1 }

func (e *explorer) sum(key string, pool dice.Pool) int {
	if source, ok := e.given.faces(key, pool); ok {
		_, sum, err := pool.Roll(source)
		e.err = cmp.Or(e.err, err)
		return sum
	}
	return e.branch(func() []Chance[any] { return e.totals(pool) }).(int)
}

func (s *survey) totals(pool dice.Pool) []Chance[any] {
	if s.pools[pool] == nil {
		odds, err := pool.Odds()
		if err != nil {
			s.err = err
			return []Chance[any]{{pool.Count, certain}}
		}
		before := new(big.Rat)
		for total, p := range odds.All() {
			if p.Cmp(before) != 0 { // equal chances share a pointer, and so a product
				before = p
			}
			s.pools[pool] = append(s.pools[pool], Chance[any]{total, before})
		}
	}
	return s.pools[pool]
}

func (e *explorer) Choose(q Question) string {
	if choice, ok := e.given.choice(q); ok {
		return choice
	}
	if q.Usual != "" && !slices.Contains(e.assumed, q.Usual) {
		e.assumed = append(e.assumed, q.Usual)
	}
	return q.Options[0].Key
}

func (e *explorer) stage(try func(Asker) (any, bool)) any {
	return e.branch(func() (values []Chance[any]) {
		values, e.given = e.settle(try, e.given)
		return values
	})
}

// settle returns the values on which a stage ends, however often it is tried.
func (s *survey) settle(try func(Asker) (any, bool), given answers) ([]Chance[any], answers) {
	var values tally[any]
	var unsettled tally[bool]
	left := s.explore(given, func(e *explorer) {
		if value, settled := try(e); settled {
			values.add(value, e.chance())
		} else {
			unsettled.add(true, e.chance())
		}
	})
	switch again := ChanceOf(unsettled.list(), true); {
	case again.Sign() == 0:
	case len(left) == len(given):
		// The next try is like this one, so its share goes to the values in proportion.
		share := new(big.Rat).Sub(certain, again)
		for _, v := range values.list() {
			v.P.Quo(v.P, share)
		}
	default:
		var later []Chance[any]
		later, left = s.settle(try, left)
		for _, v := range later {
			values.add(v.Value, new(big.Rat).Mul(again, v.P))
		}
	}
	return values.list(), left
}
