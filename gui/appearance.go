package gui

import (
	"os"
	"strconv"

	"fyne.io/fyne/v2"

	"tablelight/gui/kit"
)

// appearance is the user's choices of look, kept in Fyne's preferences.
type appearance struct {
	app       fyne.App
	baseScale float64 // the scale that the user's environment asks for
}

// textSizes scale the whole interface with the text, so that nothing is clipped.
var textSizes = []struct {
	name  string
	scale float64
}{{"Small", 0.9}, {"Normal", 1}, {"Large", 1.1}, {"Largest", 1.3}}

func loadAppearance(app fyne.App) appearance {
	a := appearance{app: app, baseScale: 1}
	if scale, err := strconv.ParseFloat(os.Getenv("FYNE_SCALE"), 64); err == nil && scale > 0 {
		a.baseScale = scale
	}
	a.apply()
	return a
}

func (a appearance) light() bool { return a.app.Preferences().Bool("light") }

func (a appearance) textSize() float64 { return a.app.Preferences().FloatWithFallback("text-size", 1) }

func (a appearance) setLight(light bool) {
	a.app.Preferences().SetBool("light", light)
	a.apply()
}

func (a appearance) setTextSize(scale float64) {
	a.app.Preferences().SetFloat("text-size", scale)
	a.apply()
}

// apply relies on Fyne reading FYNE_SCALE again whenever the theme is set.
func (a appearance) apply() {
	_ = os.Setenv("FYNE_SCALE", strconv.FormatFloat(a.baseScale*a.textSize(), 'f', -1, 64)) // fails only for a malformed name
	palette := kit.Dark
	if a.light() {
		palette = kit.Light
	}
	a.app.Settings().SetTheme(kit.Theme{Palette: palette})
}

func (a appearance) windowSize() fyne.Size {
	p := a.app.Preferences()
	return fyne.NewSize(float32(p.FloatWithFallback("width", 1280)), float32(p.FloatWithFallback("height", 720)))
}

func (a appearance) keepWindowSize(size fyne.Size) {
	a.app.Preferences().SetFloat("width", float64(size.Width))
	a.app.Preferences().SetFloat("height", float64(size.Height))
}

// setTextSize rescales the interface within the window as it is. Fyne would
// grow the window too, and cut the content off if it is maximised and cannot.
func (a *app) setTextSize(scale float64) {
	c := a.window.Canvas()
	width, height := c.Size().Width*c.Scale(), c.Size().Height*c.Scale()
	a.appearance.setTextSize(scale)
	a.rebuild()
	a.later(func() { a.window.Resize(fyne.NewSize(width/c.Scale(), height/c.Scale())) })
}
