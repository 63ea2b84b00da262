package render

import (
	"image"
	"image/color"
	"math"
	"strings"

	"tablelight/board/frame"
	"tablelight/rules/space"
)

// Sizes, in points.
const (
	nameSize   = 12
	nameWidest = 120
	barHeight  = 5
	barGap     = 2

	// The width of a mini below which each of these is left out.
	smallestNamed  = 22
	smallestBadged = 16
	smallestBarred = 12
)

const (
	faceShare   = 0.96 // of a mini's width, which keeps neighbours apart
	lowHealth   = 1.0 / 3
	hiddenAlpha = 0x80
)

// figure is a mini placed in scene pixels.
type figure struct {
	*frame.Mini
	centre space.Point
	radius float64
	points float64 // its width
	alpha  uint8
}

// miniLayer draws all the faces, then all the trim, then all the tags. Each
// pass is one draw call, and in a crowd no name is lost under a neighbour.
func miniLayer(l *layout) {
	var figures []figure
	view := exactRect(l.view).Grow(nameWidest * l.Scale)
	for i := range l.Minis {
		m := &l.Minis[i]
		width := m.Width * l.Camera.Zoom
		f := figure{m, l.place(m.At), width * faceShare / 2, width / l.Scale, 0xff}
		if m.Hidden || m.Unseen {
			f.alpha = hiddenAlpha
		}
		if width > 0 && view.Overlaps(space.Around(f.centre, width)) {
			figures = append(figures, f)
		}
	}
	for _, pass := range [...]func(figure, *layout){figure.addBody, figure.addTrim, figure.addMark, figure.addTags, figure.addIcons, figure.addGrip} {
		for _, f := range figures {
			pass(f, l)
		}
	}
}

func (f figure) addBody(l *layout) {
	look := portrait{face: f.Face, plate: l.Palette.Plate, fallen: f.Fallen, pixels: portraitSize(2 * f.radius)}
	l.add(stamp{look, look.side(), float64(look.pixels) / (2 * f.radius), f.centre, f.alpha})
}

func (f figure) addTrim(l *layout) {
	gap := min(4.5, 1.5+f.points/12) * l.Scale
	radius, width := f.radius+gap, min(2.5, 1+f.points/24)
	if f.Selected {
		// The dark ring under it keeps it clear on a pale map.
		l.addCircle(f.centre, radius, color.NRGBA{}, frame.Stroke{Color: faded(l.Palette.Plate, 0xa0), Width: width + 2.5})
		l.addCircle(f.centre, radius, color.NRGBA{}, frame.Stroke{Color: l.Palette.Accent, Width: width})
		radius += gap
	}
	if f.Targeted {
		l.addCircle(f.centre, radius, color.NRGBA{}, frame.Stroke{Color: l.Palette.Harm, Width: width, Dash: 2.5 * width})
	}
	if f.HasBar && f.points >= smallestBarred {
		f.addBars(l)
	}
}

func (f figure) addBars(l *layout) {
	tint := l.Palette.Success
	if f.Bar <= lowHealth {
		tint = l.Palette.Harm
	}
	f.addBar(l, 0, f.Bar, tint)
	for i, tint := range []color.NRGBA{l.Palette.Party, l.Palette.Accent}[:f.MoreBars] {
		f.addBar(l, 1+i, f.More[i], tint)
	}
}

func (f figure) addBar(l *layout, row int, left float64, tint color.NRGBA) {
	size := image.Pt(whole(min(1.7*f.radius, nameWidest*l.Scale)), l.pixels(min(barHeight, 1+f.points/8)))
	track := exactRect(centred(f.below(barGap*l.Scale+float64(row*(size.Y+l.pixels(1)))+float64(size.Y)/2), size))
	l.addRounded(track, float64(size.Y), faded(l.Palette.Plate, f.alpha), frame.Stroke{})
	if left > 0 { // the last bit still shows as a dot
		track.Max.X = track.Min.X + max(float64(size.Y), min(1, left)*float64(size.X))
		l.addRounded(track, float64(size.Y), faded(tint, f.alpha), frame.Stroke{})
	}
}

func (f figure) addMark(l *layout) {
	if f.Mark != "" && f.points >= smallestBadged {
		mark := plate{phrase{text: f.Mark, size: l.pixels(11), limit: l.pixels(1.5 * nameWidest)}, l.Palette.Accent, l.Palette.Plate}
		size := mark.size(l.fonts)
		l.add(pinned{mark, centred(f.centre.Sub(space.Pt(0, f.radius+5*l.Scale+float64(size.Y)/2)), size), f.alpha})
	}
}

func (f figure) addTags(l *layout) {
	if f.Name != "" && (f.points >= smallestNamed || f.Room*l.Camera.Zoom >= 2*smallestNamed*l.Scale) {
		f.addName(l)
	}
	if f.points < smallestBadged {
		return
	}
	// Two sizes are enough, and spare the atlas a new badge at every zoom.
	diameter, textSize := l.pixels(20), l.pixels(12)
	if f.points < 40 {
		diameter, textSize = l.pixels(15), l.pixels(10)
	}
	reach := (f.radius + 3*l.Scale) / math.Sqrt2
	if f.Badge != "" {
		words := phrase{text: f.Badge, size: textSize, bold: true, limit: 3 * diameter}
		b := badge{words, diameter, onAccent(l.Palette), l.Palette.Accent}
		l.add(pinned{b, centred(f.centre.Add(space.Pt(reach, -reach)), b.size(l.fonts)), f.alpha})
	}
	if f.Hidden {
		e := struckEye{diameter, l.Palette.Text, opaque(l.Palette.Plate)}
		l.add(pinned{e, centred(f.centre.Add(space.Pt(-reach, -reach)), e.size(l.fonts)), 0xff})
	}
}

func (f figure) addName(l *layout) {
	words := phrase{text: f.Name, size: l.pixels(nameSize), bold: f.Active, limit: l.pixels(nameWidest)}
	if f.Room > 0 {
		words = l.squeezed(words, whole(f.Room*l.Camera.Zoom))
	}
	name := plate{words, l.Palette.Text, l.Palette.Plate}
	switch {
	case f.Active:
		name.ink, name.ground = onAccent(l.Palette), l.Palette.Accent
	case f.Hidden || f.Unseen || f.Fallen:
		// Fading the plate instead would leave the name hard to read.
		name.ink = l.Palette.Quiet
	}
	gap := min(8, 1+f.points/6)
	if f.HasBar {
		gap = max(gap, 2*barGap+barHeight+float64(f.MoreBars*(barHeight+1)))
	}
	size := name.size(l.fonts)
	l.add(pinned{name, centred(f.below(gap*l.Scale+float64(size.Y)/2), size), 0xff})
}

// squeezed fits a name's plate into a width: in smaller letters, and if need be with
// its middle left out, since the end is what tells numbered copies apart.
func (l *layout) squeezed(name phrase, width int) phrase {
	fits := func() bool { return plate{words: name}.size(l.fonts).X <= width }
	name.size = l.pixels(nameSize - 2)
	stem := strings.TrimRight(name.text, "0123456789")
	number, letters := name.text[len(stem):], []rune(strings.TrimSpace(stem))
	for n := len(letters) - 1; n > 0 && !fits(); n-- {
		name.text = string(letters[:n]) + "…" + number
	}
	return name
}

func (f figure) addGrip(l *layout) {
	if f.Handle {
		grip := exactRect(centred(l.place(f.HandleAt()), image.Pt(l.pixels(10), l.pixels(10))))
		l.addRounded(grip.Grow(1.5*l.Scale), 4*l.Scale, opaque(l.Palette.Plate), frame.Stroke{})
		l.addRounded(grip, 2.5*l.Scale, l.Palette.Accent, frame.Stroke{})
	}
}

// below returns the point some pixels under the foot of the face.
func (f figure) below(pixels float64) space.Point { return f.centre.Add(space.Pt(0, f.radius+pixels)) }

func faded(c color.NRGBA, alpha uint8) color.NRGBA {
	c.A = uint8(int(c.A) * int(alpha) / 0xff)
	return c
}

// onAccent picks whichever of the plate and text colours reads better on the accent.
func onAccent(p frame.Palette) color.NRGBA {
	accent := lightness(p.Accent.R, p.Accent.G, p.Accent.B)
	contrast := func(c color.NRGBA) float64 { return math.Abs(lightness(c.R, c.G, c.B) - accent) }
	if contrast(p.Text) > contrast(p.Plate) {
		return p.Text
	}
	return opaque(p.Plate)
}

func lightness(r, g, b uint8) float64 { return 0.299*float64(r) + 0.587*float64(g) + 0.114*float64(b) }
