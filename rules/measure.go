package rules

import (
	"cmp"
	"math"

	"tablelight/rules/space"
)

// Unit is what a game calls the length of one cell.
type Unit struct {
	Mark   string // straight after a number
	Plural string
	Size   float64 // how many of it a cell is long; 0 is 1
	One    string  // the mark after a 1, if that differs
}

// Squares is the unit of a game that names none.
var Squares = Unit{Mark: " sq", Plural: "squares"}

// Hexes takes the place of Squares on a hex grid.
var Hexes = Unit{Mark: " hexes", One: " hex", Plural: "hexes"}

// PerCell is how many of the unit a cell is long.
func (u Unit) PerCell() float64 { return cmp.Or(u.Size, 1) }

// On returns the unit as it reads on a grid.
func (u Unit) On(grid space.Grid) Unit {
	if grid.Hexes() && u.Plural == Squares.Plural && u.PerCell() == 1 {
		return Hexes
	}
	return u
}

// Field binds a length in cells, from low to high, that is shown and typed in the unit.
func (u Unit) Field(key, label string, at *float64, low, high float64) Field {
	typed := *at * u.PerCell()
	return Length(key, label, &typed, low*u.PerCell(), high*u.PerCell()).After(func() { *at = typed / u.PerCell() })
}

// Format writes a length in cells as the ruler shows it.
func (u Unit) Format(length float64) string { return u.Exact(space.Measured(length)) }

// Exact writes a length in cells to a hundredth of the unit.
func (u Unit) Exact(length float64) string {
	if length = math.Round(length*u.PerCell()*100) / 100; length == 1 && u.One != "" {
		return "1" + u.One
	}
	return space.FormatLength(length) + u.Mark
}

// Measuring is a Table whose group chooses how lengths are measured.
type Measuring interface{ Measure() Measure }

// Measure is how a group measures. Its Unit replaces the game's.
type Measure struct {
	Unit      Unit
	Diagonals space.Diagonals
	Bands     []Band // from the nearest outwards
}

// Band returns the nearest band that reaches as far as a length in cells.
func (m Measure) Band(length float64) (Band, bool) {
	const rounding = 1e-9 // a reach is often a quotient
	for _, band := range m.Bands {
		if space.Measured(length) <= band.Reach+rounding {
			return band, true
		}
	}
	return Band{}, false
}

// Describe writes a length in cells with the band that it falls in: "30 ft · Near".
func (m Measure) Describe(length float64) string {
	if band, ok := m.Band(length); ok {
		return m.Unit.Format(length) + " · " + band.Name
	}
	return m.Unit.Format(length)
}

// Band is a named range, which the ruler gives beside a length.
type Band struct {
	Name  string
	Reach float64 // in cells
}

// DiagonalOptions are the diagonal rules.
var DiagonalOptions = []Option{
	{Key: string(space.Straight), Label: "Straight", Note: "As a tape measure would"},
	{Key: string(space.Chessboard), Label: "Count 1", Note: "A diagonal step is one cell"},
	{Key: string(space.Alternating), Label: "1, 2, 1", Note: "Every second diagonal step is two cells"},
	{Key: string(space.Manhattan), Label: "Count 2", Note: "A diagonal step is two cells"},
}
