package main

type colour struct{ r, g, b float64 }

func hex(rgb int) colour {
	return colour{float64(rgb>>16) / 255, float64(rgb>>8&255) / 255, float64(rgb&255) / 255}
}

func (c colour) scaled(k float64) colour { return colour{c.r * k, c.g * k, c.b * k} }
func (c colour) plus(d colour) colour    { return colour{c.r + d.r, c.g + d.g, c.b + d.b} }
func (c colour) times(d colour) colour   { return colour{c.r * d.r, c.g * d.g, c.b * d.b} }

func (c colour) toward(d colour, t float64) colour { return c.scaled(1 - t).plus(d.scaled(t)) }

var (
	soot     = hex(0x111318)
	iron     = hex(0x2b3039)
	gunmetal = hex(0x434a56)
	steel    = hex(0x737c89)
	chalk    = hex(0xc9cdd0)
	ochre    = hex(0xb8923a)
	rust     = hex(0x7a5440)
	olive    = hex(0x5d6650)
	teal     = hex(0x3d656b)

	cyanLight   = hex(0x6fe3ff)
	greenLight  = hex(0x6cf0b4)
	warmLight   = hex(0xffc98a)
	redLight    = hex(0xff5a48)
	violetLight = hex(0xb984ff)
)

func grey(level float64) colour { return colour{level, level, level} }
