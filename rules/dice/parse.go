package dice

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Parse reads dice notation. Its errors start with the text and say what is
// wrong, as in "4d6kh5: cannot keep 5 of 4 dice".
func Parse(text string) (Expr, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return Expr{}, errors.New("there is nothing to roll: try 2d6+3")
	}
	if utf8.RuneCountInString(text) > maxCharacters {
		return Expr{}, errTooLong
	}
	p := parser{rest: text}
	terms, err := p.sum()
	if err != nil {
		return Expr{}, fmt.Errorf("%s: %w", text, err)
	}
	return Expr{terms}, nil
}

// parser has one method for each rule of this grammar:
//
//	sum  = [sign] term {sign term}
//	sign = ("+" | "-") {"+" | "-"}
//	term = number | [number] "d" pool
//	pool = number ["k" ["h" | "l"] [number]]
type parser struct {
	rest string // unread, and never starting with a space
	dice int    // in all the pools so far
}

func (p *parser) sum() ([]Term, error) {
	terms := make([]Term, 0, 2)
	for p.rest != "" {
		negative, found := p.sign()
		if !found && len(terms) > 0 {
			return nil, p.expected("+ or -")
		}
		term, err := p.term()
		if err != nil {
			return nil, err
		}
		term.Negative = negative
		terms = append(terms, term)
	}
	return terms, nil
}

func (p *parser) sign() (negative, found bool) {
	for {
		if p.accept('-') {
			negative = !negative
		} else if !p.accept('+') {
			return negative, found
		}
		found = true
	}
}

func (p *parser) term() (Term, error) {
	n, found := p.number(1)
	switch {
	case p.accept('d'):
		pool, err := p.pool(n)
		return Term{Pool: pool}, err
	case !found:
		return Term{}, p.expected("dice or a number")
	case n > maxNumber:
		return Term{}, errTooLarge
	}
	return Term{Value: n}, nil
}

func (p *parser) pool(count int) (Pool, error) {
	sides, found := p.number(0)
	if !found {
		return Pool{}, p.expected("the number of sides")
	}
	pool := Pool{Count: count, Sides: sides}
	if p.accept('k') {
		pool.Lowest = !p.accept('h') && p.accept('l')
		pool.Keep, _ = p.number(1)
		if pool.Keep == 0 {
			return Pool{}, errKeepNone
		}
		if pool.Keep > maxNumber {
			return Pool{}, errTooLarge
		}
	}
	if p.dice += count; p.dice > maxDice {
		return Pool{}, errTooManyDice
	}
	return pool, pool.check()
}

// number reads digits, or returns fallback if none come next. Anything beyond
// maxNumber reads as maxNumber+1, so that it cannot overflow.
func (p *parser) number(fallback int) (n int, found bool) {
	digits := 0
	for digits < len(p.rest) && '0' <= p.rest[digits] && p.rest[digits] <= '9' {
		n = int(min(int64(n)*10+int64(p.rest[digits]-'0'), maxNumber+1))
		digits++
	}
	if digits == 0 {
		return fallback, false
	}
	p.skip(digits)
	return n, true
}

// accept reads a symbol, or a lower-case letter in either case, if it comes next.
func (p *parser) accept(symbol rune) bool {
	if p.rest == "" || unicode.ToLower(rune(p.rest[0])) != symbol {
		return false
	}
	p.skip(1)
	return true
}

func (p *parser) skip(bytes int) { p.rest = strings.TrimLeftFunc(p.rest[bytes:], unicode.IsSpace) }

func (p *parser) expected(what string) error {
	if p.rest == "" {
		return fmt.Errorf("expected %s at the end", what)
	}
	return fmt.Errorf("expected %s at %q", what, p.rest)
}
