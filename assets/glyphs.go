package assets

import (
	"embed"
	"image"
	"image/color"
)

// A glyph is the small drawing on a hex: one for each terrain, under its name, and a few pins.
//
//go:embed glyphs/*.svg
var glyphFiles embed.FS

// The glyphs that are pinned on hexes.
const (
	HomeGlyph = "home"
	LinkGlyph = "link"
	NoteGlyph = "note"
)

var groundColors = map[string]color.NRGBA{
	"plains":      {0xb4, 0xc7, 0x7c, 0xff},
	"forest":      {0x74, 0xa3, 0x62, 0xff},
	"hills":       {0xbd, 0xb0, 0x6e, 0xff},
	"mountains":   {0x9d, 0x97, 0x90, 0xff},
	"swamp":       {0x72, 0x94, 0x7c, 0xff},
	"wastes":      {0xe6, 0xcf, 0x98, 0xff},
	"water":       {0x5c, 0x99, 0xc4, 0xff},
	"road":        {0xc2, 0xc0, 0x8a, 0xff},
	"village":     {0xe8, 0xc0, 0x70, 0xff},
	"ruin":        {0xbc, 0x97, 0x94, 0xff},
	"nomad-camp":  {0xdc, 0x9f, 0x68, 0xff},
	"underground": {0x8f, 0x86, 0xa3, 0xff},
}

// GroundColor returns the colour under a terrain's glyph. Anything else gets that of bare paper.
func GroundColor(terrain string) color.NRGBA {
	if c, ok := groundColors[terrain]; ok {
		return c
	}
	return color.NRGBA{0xdd, 0xd7, 0xc8, 0xff}
}

// DrawGlyph draws a glyph on a transparent square, whose edge it leaves clear.
// An unknown name gives the bare square. Any goroutine may call it.
func DrawGlyph(name string, pixels int) *image.RGBA {
	return drawFile(glyphFiles, "glyphs/"+name+".svg", pixels)
}

func drawFile(files embed.FS, path string, pixels int) *image.RGBA {
	source, err := files.ReadFile(path)
	if err != nil {
		return image.NewRGBA(image.Rect(0, 0, pixels, pixels))
	}
	return drawSVG(path, source, pixels)
}
