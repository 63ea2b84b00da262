package rules

import (
	"cmp"
	"fmt"
	"math/big"
	"strconv"
)

// Score is an exact total, which may be a fraction. Equal scores are ==, and
// the zero Score is 0.
type Score struct {
	num   int
	extra int // the denominator less one
}

// Whole returns n as a score.
func Whole(n int) Score { return Score{num: n} }

// Fraction returns num/den in lowest terms. Den must be positive.
func Fraction(num, den int) Score {
	a, b := max(num, -num), den
	for b != 0 {
		a, b = b, a%b
	}
	return Score{num / a, den/a - 1}
}

// Add returns s + t.
func (s Score) Add(t Score) Score {
	return Fraction(s.num*(t.extra+1)+t.num*(s.extra+1), (s.extra+1)*(t.extra+1))
}

// Compare returns -1, 0 or 1 as s is below, equal to or above t.
func (s Score) Compare(t Score) int { return cmp.Compare(s.num*(t.extra+1), t.num*(s.extra+1)) }

// Int returns the score without its fractional part.
func (s Score) Int() int { return s.num / (s.extra + 1) }

// String writes the score as "7" or "19/3".
func (s Score) String() string {
	if s.extra == 0 {
		return strconv.Itoa(s.num)
	}
	return fmt.Sprintf("%d/%d", s.num, s.extra+1)
}

// MarshalText implements encoding.TextMarshaler.
func (s Score) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Score) UnmarshalText(text []byte) error {
	r, ok := new(big.Rat).SetString(string(text))
	if !ok || !r.Num().IsInt64() || !r.Denom().IsInt64() {
		return fmt.Errorf("%q is not a score", text)
	}
	*s = Fraction(int(r.Num().Int64()), int(r.Denom().Int64()))
	return nil
}

// Percent rounds a chance for display. Only a certainty reads 0% or 100%.
func Percent(p *big.Rat) string {
	text := new(big.Rat).Mul(p, big.NewRat(100, 1)).FloatString(0)
	switch {
	case text == "0" && p.Sign() > 0:
		return "<1%"
	case text == "100" && p.Cmp(big.NewRat(1, 1)) < 0:
		return ">99%"
	}
	return text + "%"
}
