package dice

import (
	"iter"
	"math/big"
	"slices"
)

// Odds is an exact distribution of totals. It never changes, so goroutines may
// share it. The zero Odds has no totals.
type Odds struct {
	lowest int
	ways   []big.Int // how many of the rolls give lowest, lowest+1 and so on; none is zero
	rolls  *big.Int  // the sum of ways
}

// All yields each possible total in ascending order, with its chance. The
// caller may keep or change the fractions.
func (o Odds) All() iter.Seq2[int, *big.Rat] {
	return func(yield func(int, *big.Rat) bool) {
		for i := range o.ways {
			if !yield(o.lowest+i, new(big.Rat).SetFrac(&o.ways[i], o.rolls)) {
				return
			}
		}
	}
}

// Mean returns the average total.
func (o Odds) Mean() *big.Rat {
	if len(o.ways) == 0 {
		return new(big.Rat)
	}
	var sum, part, total big.Int
	for i := range o.ways {
		sum.Add(&sum, part.Mul(&o.ways[i], total.SetInt64(int64(o.lowest+i))))
	}
	return new(big.Rat).SetFrac(&sum, o.rolls)
}

func certain(total int) Odds {
	ways := make([]big.Int, 1)
	ways[0].SetInt64(1)
	return Odds{total, ways, big.NewInt(1)}
}

func (o Odds) negated() Odds {
	ways := slices.Clone(o.ways)
	slices.Reverse(ways)
	return Odds{-(o.lowest + len(ways) - 1), ways, o.rolls}
}

// plus returns the odds of the sum of two independent totals. Each list of
// ways is packed into one long number, with places so wide that nothing
// carries; a single multiplication then does the whole convolution, in less
// than quadratic time.
func (o Odds) plus(other Odds) Odds {
	lowest := o.lowest + other.lowest
	if len(o.ways) == 1 {
		return Odds{lowest, other.ways, other.rolls}
	}
	rolls := new(big.Int).Mul(o.rolls, other.rolls)
	width := (rolls.BitLen() + 7) / 8
	ways := make([]big.Int, len(o.ways)+len(other.ways)-1)
	places := new(big.Int).Mul(o.packed(width), other.packed(width)).FillBytes(make([]byte, len(ways)*width))
	for i := range ways {
		ways[i].SetBytes(places[i*width:][:width])
	}
	return Odds{lowest, ways, rolls}
}

// packed returns the number whose digits, of width bytes each, are o.ways.
func (o Odds) packed(width int) *big.Int {
	places := make([]byte, len(o.ways)*width)
	for i := range o.ways {
		o.ways[i].FillBytes(places[i*width:][:width])
	}
	return new(big.Int).SetBytes(places)
}
