package dice

import "math"

// Work is estimated in nanoseconds on a modest machine, from the sizes of the
// numbers alone, so the same expression is accepted or refused everywhere.
const maxWork = 2e9

// work estimates what it takes to find the odds and to read them with All.
func (e Expr) work() float64 {
	work, totals, words := 0.0, 1.0, 0.0
	for _, term := range e.terms {
		if term.isNumber() {
			continue
		}
		pool := term.Pool
		work += pool.work()
		words += pool.words()
		if totals > 1 {
			work += workToMultiply(totals*words, pool.totals()*words) + (totals+pool.totals())*(100+20*words)
		}
		totals += pool.totals() - 1
	}
	// Bringing a fraction to its lowest terms takes quadratic time.
	return work + totals*(300+400*words+3*words*words)
}

func (p Pool) work() float64 {
	words := p.words()
	if p.kept() == p.Count {
		return p.totals() * (100 + 10*words)
	}
	sides, keep := float64(p.Sides), float64(p.Keep)
	binomialWords := 1 + keep/64
	powers := sides * (500 + 2*workToMultiply(words, words))
	placing := sides * keep * (100 + 2*workToMultiply(words, binomialWords*math.Log2(float64(p.Count))))
	spreading := sides * keep * keep / 2 * (40 + workToMultiply(words, binomialWords))
	summing := keep * p.totals() * (30 + 2*words)
	return powers + placing + spreading + summing
}

func (p Pool) totals() float64 { return float64(p.kept())*float64(p.Sides-1) + 1 }

// words is the length, in 64-bit words, of the number of possible rolls.
func (p Pool) words() float64 { return float64(p.Count) * math.Log2(float64(p.Sides)) / 64 }

// workToMultiply follows math/big, which turns to Karatsuba's method for
// numbers of 40 words and more.
func workToMultiply(aWords, bWords float64) float64 {
	short, long := min(aWords, bWords), max(aWords, bWords)
	return 1.5 * long * min(short, 40*math.Pow(short/40, math.Log2(3)-1))
}
