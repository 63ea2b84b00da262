package main

import (
	"image"
	"log"
	"math"

	"github.com/fogleman/gg"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"

	"tablelight/assets/relief"
)

const (
	ppi           = 100
	columns, rows = 30 * ppi, 20 * ppi
)

// model is a whole map in one window.
type model struct{ *relief.Model }

var wholeMap = relief.Box(-1, -1, 32, 22, 0)

var (
	gunmetal = relief.Hex(0x434a56)
	steel    = relief.Hex(0x737c89)
	chalk    = relief.Hex(0xc9cdd0)
	ochre    = relief.Hex(0xb8923a)
	rust     = relief.Hex(0x7a5440)
	olive    = relief.Hex(0x5d6650)
	teal     = relief.Hex(0x3d656b)

	cyanLight  = relief.Hex(0x6fe3ff)
	greenLight = relief.Hex(0x6cf0b4)
	warmLight  = relief.Hex(0xffc98a)
	redLight   = relief.Hex(0xff5a48)
)

// weather mottles every surface, so that nothing looks new.
func (m *model) weather() {
	m.Each(wholeMap, func(p relief.Spot) {
		mottle := 0.16*relief.Clouds(p.X*2.5, p.Y*2.5) + 0.1*relief.Clouds(p.X*9, p.Y*30)
		m.Surface[p.Index] = m.Surface[p.Index].Scaled(0.87 + mottle)
	})
}

// vignette darkens the map towards its edges.
func (m *model) vignette(c relief.Colour) {
	m.Each(wholeMap, func(p relief.Spot) { m.Tint(p, c, outskirts(p.X, p.Y)) })
}

// outskirts rises from 0 around the middle of the map to 1 in its corners.
func outskirts(x, y float64) float64 { return relief.Ramp(0.45, 1.3, math.Hypot(x/15-1, y/10-1)) }

// strew visits random places all over the map, turned every way.
func (m *model) strew(count int, visit func(relief.Place)) {
	for range count {
		visit(relief.At(m.Between(0, columns/ppi), m.Between(0, rows/ppi), m.Between(0, 360)))
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// lettering is text centred on the origin. It can be painted but not bevelled.
func lettering(text string, size float64) relief.Shape {
	typeface := must(opentype.Parse(gobold.TTF))
	width := size * float64(len(text))
	sheet := gg.NewContext(int(width*ppi), int(2*size*ppi))
	sheet.SetFontFace(must(opentype.NewFace(typeface, &opentype.FaceOptions{Size: size * ppi, DPI: 72})))
	sheet.SetRGB(1, 1, 1)
	sheet.DrawStringAnchored(text, width*ppi/2, size*ppi, 0.5, 0.31)
	mask := sheet.AsMask()
	return relief.Shape{Left: -width / 2, Top: -size, Right: width / 2, Bottom: size, Depth: func(x, y float64) float64 {
		at := image.Pt(int((x+width/2)*ppi), int((y+size)*ppi))
		return (float64(mask.AlphaAt(at.X, at.Y).A)/255 - 0.5) / ppi
	}}
}
