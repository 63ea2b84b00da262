package picture

import (
	"image"
	"math"
	"regexp"
	"strconv"
	"strings"

	"tablelight/rules/space"
)

var (
	counts  = regexp.MustCompile(`(\d+(?:\.\d+)?) ?(?:x|×|by) ?(\d+(?:\.\d+)?)( ?px)?`)
	density = regexp.MustCompile(`(\d+(?:\.\d+)?)[ _-]?(?:ppi|dpi|pps|ppg|ppc|px)(?:$|[^a-z])|(?:^|[^a-z])(?:ppi|dpi)[ _=-]?(\d+)`)
)

// NamedCells returns the size in cells that a file's name gives a picture, as
// crypt_30x22 or crypt (70 ppi) do. It passes over numbers that do not suit the
// picture, or that would leave its longer side fewer cells than least.
func NamedCells(name string, pixels image.Point, least float64) (space.Point, bool) {
	const fewestPixels, mostCells, leeway = 16, 500, 0.02
	name = strings.ToLower(name)
	size := space.Pt(float64(pixels.X), float64(pixels.Y))
	var offered []space.Point
	for _, match := range counts.FindAllStringSubmatch(name, -1) {
		if a, b := number(match[1]), number(match[2]); match[3] == "" {
			offered = append(offered, space.Pt(a, b), space.Pt(b, a))
		} else if a != b { // the picture's size, whose last number is no density
			name = strings.Replace(name, match[0], " ", 1)
		}
	}
	for _, match := range density.FindAllStringSubmatch(name, -1) {
		per := number(match[1] + match[2])
		offered = append(offered, space.Pt(size.X/per, size.Y/per))
	}
	for _, cells := range offered {
		across, down, longer := size.X/cells.X, size.Y/cells.Y, max(cells.X, cells.Y)
		if math.Abs(across/down-1) <= leeway && across >= fewestPixels && least <= longer && longer <= mostCells && min(cells.X, cells.Y) >= 1 {
			return cells, true
		}
	}
	return space.Point{}, false
}

func number(digits string) float64 {
	n, _ := strconv.ParseFloat(digits, 64) // too many of them give infinity, which suits no picture
	return n
}
