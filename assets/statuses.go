package assets

import (
	"embed"
	"image"
	"strings"
)

// A status icon is a dark sign on a bright disc. Each has a shape of its own that still reads at 16 pixels.
//
//go:embed statuses/*.svg
var statusFiles embed.FS

// Statuses returns the names of the status icons that a mini can wear, in the order of the alphabet.
func Statuses() (names []string) {
	files, _ := statusFiles.ReadDir("statuses") // it is built in
	for _, file := range files {
		names = append(names, strings.TrimSuffix(file.Name(), ".svg"))
	}
	return names
}

// DrawStatus draws a status icon on a transparent square. An unknown name gives
// the bare square. Any goroutine may call it.
func DrawStatus(name string, pixels int) *image.RGBA {
	return drawFile(statusFiles, "statuses/"+name+".svg", pixels)
}
