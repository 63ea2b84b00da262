package kit

import (
	"image/color"
	"math"
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"
)

// contrast is the ratio that WCAG 2 defines.
func contrast(a, b color.NRGBA) float64 {
	luminance := func(c color.NRGBA) float64 {
		linear := func(channel uint8) float64 {
			if v := float64(channel) / 255; v > 0.04045 {
				return math.Pow((v+0.055)/1.055, 2.4)
			}
			return float64(channel) / 255 / 12.92
		}
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

func TestTextKeepsItsContrastInBothThemes(t *testing.T) {
	for _, p := range []Palette{Dark, Light} {
		pairs := [][2]color.NRGBA{{p.OnAccent, p.Accent}}
		for _, ink := range []color.NRGBA{p.Text, p.Quiet, p.Caution, p.Party, p.Harm, p.Success} {
			pairs = append(pairs, [2]color.NRGBA{ink, p.Background}, [2]color.NRGBA{ink, p.Panel}, [2]color.NRGBA{ink, p.Card})
		}
		for _, pair := range pairs {
			if ratio := contrast(pair[0], pair[1]); ratio < 4.5 {
				t.Errorf("%v on %v has a contrast of %.1f", pair[0], pair[1], ratio)
			}
		}
	}
}

func TestTextStaysWithinItsWidth(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(Theme{Dark})
	const text, width = "Ἀλέξανδρος attacks Llanfairpwllgwyngyllgogerychwyrndrobwll and wins", 120
	wrapped, cut := Prose(text, Body, Dark.Text), Label(text, Body, Dark.Text)
	for _, line := range append(wrapped.lines(width), cut.lines(width)...) {
		if wide := wrapped.measure(line).Width; wide > width+1 {
			t.Errorf("%q is %v wide", line, wide)
		}
	}
	squeeze := strings.NewReplacer(" ", "").Replace
	if got := strings.Join(wrapped.lines(width), ""); squeeze(got) != squeeze(text) || !strings.HasSuffix(cut.lines(width)[0], "…") {
		t.Errorf("wrapped it reads %q, and cut %q", got, cut.lines(width))
	}
}

func TestSentence(t *testing.T) {
	for text, want := range map[string]string{
		"a d6 cannot show 7": "A d6 cannot show 7.", "notes.txt is empty.": "notes.txt is empty.", "d0: no sides": "d0: no sides.",
	} {
		if got := Sentence(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
