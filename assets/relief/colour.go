package relief

// Colour is light, or the share of it that a surface gives back. White is 1.
type Colour struct{ R, G, B float64 }

// RGB is shorthand for a Colour.
func RGB(r, g, b float64) Colour { return Colour{r, g, b} }

// Hex reads a colour written as 0xrrggbb.
func Hex(rgb int) Colour {
	return Colour{float64(rgb>>16) / 255, float64(rgb>>8&255) / 255, float64(rgb&255) / 255}
}

// Scaled multiplies the brightness.
func (c Colour) Scaled(k float64) Colour { return Colour{c.R * k, c.G * k, c.B * k} }

// Plus adds two lights.
func (c Colour) Plus(d Colour) Colour { return Colour{c.R + d.R, c.G + d.G, c.B + d.B} }

// Times is a surface in a light.
func (c Colour) Times(d Colour) Colour { return Colour{c.R * d.R, c.G * d.G, c.B * d.B} }

// Toward returns the colour that lies the share t of the way to d.
func (c Colour) Toward(d Colour, t float64) Colour { return c.Scaled(1 - t).Plus(d.Scaled(t)) }

// Colours that several maps use.
var (
	Soot        = Hex(0x111318)
	Iron        = Hex(0x2b3039)
	VioletLight = Hex(0xb984ff)
	Granite     = Hex(0x85848a)
	Bone        = Hex(0xd8ccae)
	Limestone   = Hex(0x8a8577)
	Marble      = Hex(0xaaa38e)
	Clay        = Hex(0x9a5c3c)
	Timber      = Hex(0x73583c)
	Brass       = Hex(0xb08d4c)
)

// Grey is a colour without a hue.
func Grey(level float64) Colour { return Colour{level, level, level} }
