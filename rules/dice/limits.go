package dice

import "errors"

const (
	maxCharacters = 1_000
	maxDice       = 10_000
	maxSides      = 1_000_000
	maxNumber     = 1_000_000_000
)

var (
	errTooLong      = errors.New("a dice expression can be at most 1,000 characters long")
	errNoDice       = errors.New("roll at least 1 die")
	errTooManyDice  = errors.New("cannot roll more than 10,000 dice at once")
	errNoSides      = errors.New("a die needs at least 1 side")
	errTooManySides = errors.New("a die can have at most 1,000,000 sides")
	errTooLarge     = errors.New("a number can be at most 1,000,000,000")
	errKeepNone     = errors.New("keep at least 1 die")
	errTooMuchWork  = errors.New("the exact odds would take too long to work out; use fewer or smaller dice")
)
