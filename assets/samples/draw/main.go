// Draw makes the sample maps, each of 30×20 inches. It does so with package relief,
// and a fixed seed makes each run the same.
//
// It writes into the folder above its own: every map, or those whose names are
// given as arguments. A map's files begin with its name here (glyos, ford,
// reliquary, pumphouse, crypt, station), and the other files are shared.
package main

import (
	"image"
	"log"
	"maps"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/fogleman/gg"

	"tablelight/assets/relief"
)

//go:generate go run .

var pictures = map[string]struct {
	file    string
	draw    func(*model)
	light   relief.Hour
	quality int
}{
	"glyos": {
		"glyos-docking-bay.jpg", (*model).drawDockingBay,
		relief.Hour{Sky: relief.RGB(0.44, 0.47, 0.54), Sun: relief.RGB(0.56, 0.54, 0.50), Steep: 2.6, Softness: 0.04, Hollows: 0.45}, 88,
	},
	"ford": {
		"modos-ford.jpg", (*model).drawFord,
		relief.Hour{Sky: relief.RGB(0.44, 0.51, 0.61), Sun: relief.RGB(0.64, 0.52, 0.35), Steep: 1.15, Softness: 0.07, Hollows: 0.45}, 76,
	},
	"reliquary": {
		"empdyn-reliquary.jpg", (*model).drawReliquary,
		relief.Hour{Sky: relief.RGB(0.41, 0.41, 0.57), Sun: relief.RGB(0.65, 0.56, 0.42), Steep: 1.15, Softness: 0.03, Hollows: 0.45}, 84,
	},
	"pumphouse": {
		"glow-pumphouse.jpg", (*model).drawPumphouse,
		relief.Hour{Sky: relief.RGB(0.45, 0.48, 0.57), Sun: relief.RGB(0.62, 0.56, 0.44), Steep: 1.2, Softness: 0.03, Hollows: 0.45}, 78,
	},
	"crypt": {
		"freeform-crypt.jpg", (*model).drawCrypt,
		relief.Hour{Sky: relief.RGB(0.30, 0.32, 0.40), Sun: relief.RGB(0.30, 0.30, 0.33), Steep: 2.6, Softness: 0.06, Hollows: 0.45}, 84,
	},
	"station": {
		"gilly-station.jpg", (*model).drawStation,
		relief.Hour{Sky: relief.RGB(0.27, 0.31, 0.44), Sun: relief.RGB(0.21, 0.24, 0.30), Steep: 1.8, Softness: 0.05, Hollows: 0.45}, 82,
	},
}

func main() {
	names := os.Args[1:]
	if len(names) == 0 {
		names = slices.Sorted(maps.Keys(pictures))
	}
	for _, name := range names {
		picture, known := pictures[name]
		if !known {
			log.Fatalf("no map is named %q", name)
		}
		m, img := &model{relief.NewModel(ppi, rand.New(rand.NewPCG(7, 7)))}, image.NewRGBA(image.Rect(0, 0, columns, rows))
		m.Open(img.Rect)
		picture.draw(m)
		m.Photograph(picture.light, img)
		if err := gg.SaveJPG("../"+picture.file, img, picture.quality); err != nil {
			log.Fatal(err)
		}
	}
}
