package render

import (
	"image"
	"math"
	"strconv"
	"strings"

	"tablelight/assets"
	"tablelight/rules/space"
)

// addIcons sets status icons on a mini's rim. If there are too many, the last place counts the rest.
func (f figure) addIcons(l *layout) {
	if f.Trim.Icons == "" || f.points < smallestBadged {
		return
	}
	diameter := l.pixels(22)
	switch {
	case f.points < 28:
		diameter = l.pixels(11)
	case f.points < 39:
		diameter = l.pixels(14)
	case f.points < 64:
		diameter = l.pixels(17)
	}
	icons, places := strings.Split(f.Trim.Icons, ","), f.iconPlaces(float64(diameter), f.radius+2*l.Scale)
	for i, name := range icons[:min(len(icons), len(places))] {
		var t tag = statusIcon{name, diameter}
		if rest := len(icons) - i; i == len(places)-1 && rest > 1 {
			words := phrase{text: "+" + strconv.Itoa(rest), size: diameter * 3 / 5, bold: true, limit: 3 * diameter}
			t = badge{words, diameter, l.Palette.Text, opaque(l.Palette.Plate)}
		}
		l.add(pinned{t, centred(f.centre.Add(places[i]), t.size(l.fonts)), 0xff})
	}
}

// iconPlaces goes down the left of a rim, down its right, and then along its top.
// It keeps clear of the name below, and of whatever else the mini wears.
func (f figure) iconPlaces(diameter, radius float64) (places []space.Point) {
	const corner = math.Pi / 4
	step := 2 * math.Asin(min(1, diameter/2/radius))
	add := func(from, to, side float64) {
		for below := from; below <= to+0.01; below += step {
			sin, cos := math.Sincos(below)
			places = append(places, space.Pt(side*cos, sin).Mul(radius))
		}
	}
	start := func(taken bool) float64 {
		if taken {
			return step - corner
		}
		return -corner
	}
	add(start(f.Hidden), corner+0.1, -1)
	add(start(f.Badge != ""), corner+0.1, 1)
	if f.Mark == "" && step <= corner+0.1 {
		places = append(places, space.Pt(0, -radius))
	}
	return places
}

// statusIcon is the sprite of one of the status icons of package assets.
type statusIcon struct {
	name     string
	diameter int
}

func (i statusIcon) size(*fonts) image.Point { return image.Pt(i.diameter, i.diameter) }

func (i statusIcon) paint(*sheet) *image.RGBA { return assets.DrawStatus(i.name, i.diameter) }
