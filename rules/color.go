package rules

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"strings"
)

// Color is an opaque colour, written as #eccd8b.
type Color struct{ R, G, B uint8 }

// NRGBA is the colour for drawing.
func (c Color) NRGBA() color.NRGBA { return color.NRGBA{R: c.R, G: c.G, B: c.B, A: 0xff} }

func (c Color) String() string { return "#" + hex.EncodeToString([]byte{c.R, c.G, c.B}) }

// MarshalText implements encoding.TextMarshaler.
func (c Color) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (c *Color) UnmarshalText(text []byte) error {
	rgb, err := hex.DecodeString(strings.TrimPrefix(string(text), "#"))
	if err != nil || len(rgb) != 3 {
		return fmt.Errorf("%q is not a colour; write one as eccd8b", text)
	}
	*c = Color{rgb[0], rgb[1], rgb[2]}
	return nil
}

// Swatch is a colour with a name.
type Swatch struct {
	Name  string
	Color Color
}

// Tint binds a colour. It offers some by name, and takes any.
func Tint(key, label string, at *Color, offered ...Swatch) Field {
	f := Field{Key: key, Label: label, Kind: ColorKind, Value: at.String(), Set: func(text string) error {
		var names []string
		for _, s := range offered {
			if names = append(names, Key(s.Name)); Key(s.Name) == Key(text) {
				*at = s.Color
				return nil
			}
		}
		if at.UnmarshalText([]byte(text)) != nil {
			return fmt.Errorf("%s must be %s, or six digits such as eccd8b, not %q", label, strings.Join(names, ", "), text)
		}
		return nil
	}}
	for _, s := range offered {
		f.Options = append(f.Options, Option{Key: s.Color.String(), Label: s.Name})
	}
	return f
}
