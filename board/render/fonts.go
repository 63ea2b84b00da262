package render

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/color"
	"io"
	"log"
	"slices"
	"strings"

	"github.com/go-text/render"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/math/fixed"
)

const (
	widthBudget = 1 << 14 // well above the names that a scene can hold
	mostRunes   = 400     // more would not fit any limit, and only take time to shape
	capHeight   = 0.71    // of the size; capitals are what looks centred
)

// phrase is one line of text, in pixels.
type phrase struct {
	text  string
	size  int
	bold  bool
	limit int // wider text is cut short with an ellipsis
}

// fonts measures and draws text.
type fonts struct {
	regular, bold *font.Face
	system        *fontscan.FontMap // nil until some rune needs it
	widths        map[phrase]int

	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
	wrapper   shaping.LineWrapper
}

func newFonts(regular, bold []byte) (*fonts, error) {
	f := &fonts{widths: map[phrase]int{}}
	var err error
	if f.regular, err = parseFont(regular, goregular.TTF); err == nil {
		f.bold, err = parseFont(bold, gobold.TTF)
	}
	return f, err
}

func parseFont(file, standIn []byte) (*font.Face, error) {
	if len(file) == 0 {
		file = standIn
	}
	parsed, err := font.ParseTTF(bytes.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("reading the board's font: %w", err)
	}
	return parsed, nil
}

func (f *fonts) width(p phrase) int {
	width, ok := f.widths[p]
	if !ok {
		width = advance(f.shape(p)).Round()
		remember(f.widths, p, width, widthBudget)
	}
	return width
}

// write draws a phrase in the middle of img.
func (f *fonts) write(img *image.RGBA, p phrase, ink color.NRGBA) {
	line := f.shape(p)
	pen := render.Renderer{FontSize: float32(p.size), Color: ink}
	x := (fixed.I(img.Rect.Dx()) - advance(line)) / 2
	baseline := whole((float64(img.Rect.Dy()) + capHeight*float64(p.size)) / 2)
	for _, run := range line {
		pen.DrawShapedRunAt(run, img, x.Round(), baseline)
		x += run.Advance
	}
}

// shape returns a phrase's runs from left to right, valid until the next call.
func (f *fonts) shape(p phrase) shaping.Line {
	text := []rune(strings.Join(strings.Fields(p.text), " "))
	if len(text) == 0 {
		return nil
	}
	text = text[:min(len(text), mostRunes)]
	config := shaping.WrapConfig{TruncateAfterLines: 1, BreakPolicy: shaping.Always, Truncator: f.runs([]rune("…"), p)[0]}
	lines, _ := f.wrapper.WrapParagraph(config, p.limit, text, shaping.NewSliceIterator(f.runs(text, p)))
	if len(lines) == 0 {
		return nil
	}
	slices.SortFunc(lines[0], func(a, b shaping.Output) int { return cmp.Compare(a.VisualIndex, b.VisualIndex) })
	return lines[0]
}

func (f *fonts) runs(text []rune, p phrase) []shaping.Output {
	var runs []shaping.Output
	for _, run := range f.segmenter.Split(shaping.Input{Text: text, RunEnd: len(text), Size: fixed.I(p.size)}, weight{f, p.bold}) {
		runs = append(runs, f.shaper.Shape(run))
	}
	return runs
}

func advance(line shaping.Line) (total fixed.Int26_6) {
	for _, run := range line {
		total += run.Advance
	}
	return total
}

// weight is the shaping.Fontmap of regular or bold text.
type weight struct {
	fonts *fonts
	bold  bool
}

// ResolveFace prefers the app's own font to those of the system.
func (w weight) ResolveFace(r rune) *font.Face {
	own := w.fonts.regular
	if w.bold {
		own = w.fonts.bold
	}
	if _, ok := own.NominalGlyph(r); ok {
		return own
	}
	return cmp.Or(w.fonts.systemFace(r), own)
}

// systemFace returns an installed font that has a rune, or nil. It asks for the
// regular weight only, because each weight of a CJK font takes tens of MiB.
func (f *fonts) systemFace(r rune) *font.Face {
	if f.system == nil {
		f.system = fontscan.NewFontMap(log.New(io.Discard, "", 0))
		_ = f.system.UseSystemFonts("") // without them the rune shows as a box
		f.system.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}})
	}
	f.system.SetScript(language.LookupScript(r))
	if found := f.system.ResolveFace(r); found != nil {
		if _, ok := found.NominalGlyph(r); ok {
			return found
		}
	}
	return nil
}
