// Package kit is Tablelight's look: its theme and the small widgets and layouts
// that every panel is made of. Widgets report intent through callbacks and hold
// no game logic.
//
// A panel is a [Slot] whose content is built anew from the view after each
// change. A [Keeper] carries its buttons and entries over from one build to the
// next, so that a press or a half-typed word survives.
package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tablelight/assets"
	"tablelight/board/frame"
	"tablelight/rules"
)

// Palette is the colours of a theme. Every text colour keeps a contrast of
// 4.5:1 on Background, Panel and Card.
type Palette struct {
	Background, Panel, Card, Line color.NRGBA
	Text, Quiet                   color.NRGBA
	Accent, OnAccent              color.NRGBA // a fill, and the text on it
	Caution                       color.NRGBA // the accent as text
	Party, Harm, Success          color.NRGBA
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

// The two palettes.
var (
	Dark = Palette{
		Background: rgb(0x14161b), Panel: rgb(0x1c1f26), Card: rgb(0x262a33), Line: rgb(0x363b47),
		Text: rgb(0xece8df), Quiet: rgb(0x9aa1ae), Accent: rgb(0xf0b24a), OnAccent: rgb(0x14161b), Caution: rgb(0xf0b24a),
		Party: rgb(0x62a8f0), Harm: rgb(0xef7565), Success: rgb(0x5cc8a0),
	}
	Light = Palette{
		Background: rgb(0xe9e5dc), Panel: rgb(0xf4f1ea), Card: rgb(0xffffff), Line: rgb(0xd0cabc),
		Text: rgb(0x1d2027), Quiet: rgb(0x59606e), Accent: rgb(0xf0b24a), OnAccent: rgb(0x14161b), Caution: rgb(0x845200),
		Party: rgb(0x1a5fae), Harm: rgb(0xb02e1c), Success: rgb(0x0f6b48),
	}
)

// BoardPalette is the same in both themes, because the board is mostly a map.
var BoardPalette = frame.Palette{
	Floor: rgb(0x22262e), Plate: Dark.Background, Text: Dark.Text, Quiet: Dark.Quiet,
	Accent: Dark.Accent, Party: Dark.Party, Harm: Dark.Harm, Success: Dark.Success,
}

// Colors returns the palette in use.
func Colors() Palette {
	if t, ok := fyne.CurrentApp().Settings().Theme().(Theme); ok {
		return t.Palette
	}
	return Dark
}

// Tone returns the colour of text in a tone.
func (p Palette) Tone(t rules.Tone) color.NRGBA {
	switch t {
	case rules.Good:
		return p.Success
	case rules.Harm:
		return p.Harm
	case rules.Caution:
		return p.Caution
	default:
		return p.Quiet
	}
}

// Theme dresses Fyne's own widgets in a palette.
type Theme struct{ Palette }

// inkOnAccent colours icons on the accent, which is a lighter fill than Fyne's primary colour may be.
const inkOnAccent fyne.ThemeColorName = "inkOnAccent"

// Color implements fyne.Theme.
func (t Theme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	switch name {
	case theme.ColorNameBackground, theme.ColorNameOverlayBackground, theme.ColorNameHeaderBackground:
		return t.Panel
	case theme.ColorNameButton, theme.ColorNameMenuBackground, theme.ColorNameDisabledButton:
		return t.Card
	case theme.ColorNameInputBackground:
		return t.Background
	case theme.ColorNameInputBorder, theme.ColorNameSeparator:
		return t.Line
	case theme.ColorNameForeground:
		// Fyne takes 95% of this alpha for menus' shortcuts and keeps only the low
		// byte, which is nearly clear for 0xffff and nearly opaque for this.
		r, g, b, _ := t.Text.RGBA()
		return color.RGBA64{R: uint16(r), G: uint16(g), B: uint16(b), A: 0xffc3}
	case theme.ColorNamePlaceHolder, theme.ColorNameDisabled:
		return t.Quiet
	case theme.ColorNamePrimary, theme.ColorNameHyperlink, theme.ColorNameWarning:
		return t.Caution
	case theme.ColorNameForegroundOnPrimary:
		return t.Background
	case inkOnAccent:
		return t.OnAccent
	case theme.ColorNameError:
		return t.Harm
	case theme.ColorNameSuccess:
		return t.Success
	case theme.ColorNameFocus, theme.ColorNameSelection:
		return frame.Faded(t.Accent, 0.3)
	case theme.ColorNameHover, theme.ColorNamePressed:
		return frame.Faded(t.Text, 0.08)
	case theme.ColorNameScrollBar:
		return frame.Faded(t.Quiet, 0.6)
	case theme.ColorNameScrollBarBackground:
		return color.Transparent
	}
	if t.Palette == Light {
		return theme.DefaultTheme().Color(name, theme.VariantLight)
	}
	return theme.DefaultTheme().Color(name, theme.VariantDark)
}

// Font implements fyne.Theme.
func (Theme) Font(style fyne.TextStyle) fyne.Resource { return theme.DefaultTheme().Font(style) }

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Size implements fyne.Theme.
func (Theme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameInputRadius:
		return Corner
	case theme.SizeNameInnerPadding:
		return 7
	case theme.SizeNameScrollBar:
		return 9
	}
	return theme.DefaultTheme().Size(name)
}

// Corner is the radius of buttons and cards.
const Corner = 7

// OwnIcon returns one of the icons in assets.
func OwnIcon(name string) fyne.Resource {
	return fyne.NewStaticResource(name+".svg", assets.Icon(name))
}
