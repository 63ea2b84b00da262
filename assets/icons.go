package assets

import (
	"embed"
	"fmt"
)

// Fyne recolours only fills and ignores fill-rule, so an icon has no strokes,
// and each hole runs the opposite way round from the shape that holds it.
//
//go:embed icons/*.svg
var iconFiles embed.FS

// Icon returns the 24×24 single-colour SVG of that name from the icons folder.
// Names are fixed in code, so it panics on one that does not exist.
func Icon(name string) []byte {
	source, err := iconFiles.ReadFile("icons/" + name + ".svg")
	if err != nil {
		panic(fmt.Errorf("no built-in icon: %w", err))
	}
	return source
}

// AppIcon is the program's icon, a 512 px PNG drawn from icon.svg.
//
//go:generate go run ./appicon
//go:embed icon.png
var AppIcon []byte
