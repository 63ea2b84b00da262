package space

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Reach is how far from the origin anything may lie, along either axis.
const Reach = 100_000

// ParseLength reads a number of cells. A comma may stand for the decimal point.
func ParseLength(text string) (float64, error) {
	x, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
	if err != nil || math.IsNaN(x) || math.Abs(x) > Reach {
		return 0, fmt.Errorf("%q is not a number from -%d to %d", text, Reach, Reach)
	}
	return x, nil
}

// FormatLength writes a number of cells so that ParseLength reads back the same.
func FormatLength(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

// ParsePath reads what Path.String writes.
func ParsePath(text string) (Path, error) {
	var path Path
	for pair := range strings.SplitSeq(text, ";") {
		xy := strings.Split(pair, ",")
		if len(xy) != 2 {
			return nil, fmt.Errorf("%q is not a place; write one as 3,4.5", pair)
		}
		p, err := ParsePoint(xy[0], xy[1])
		if err != nil {
			return nil, err
		}
		path = append(path, p)
	}
	return path, nil
}

// ParsePoint reads two coordinates.
func ParsePoint(x, y string) (p Point, err error) {
	if p.X, err = ParseLength(x); err == nil {
		p.Y, err = ParseLength(y)
	}
	return p, err
}

// String writes the path as "3,4;5,6.5", losing nothing.
func (p Path) String() string {
	pairs := make([]string, len(p))
	for i, q := range p {
		pairs[i] = FormatLength(q.X) + "," + FormatLength(q.Y)
	}
	return strings.Join(pairs, ";")
}
