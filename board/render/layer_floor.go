package render

import "image/color"

// floorLayer is opaque, since it has to cover whatever the sheet held before.
func floorLayer(l *layout) { l.add(flat{everywhere, opaque(l.Palette.Floor)}) }

func opaque(c color.NRGBA) color.NRGBA {
	c.A = 0xff
	return c
}
