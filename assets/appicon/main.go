// Appicon draws icon.svg as icon.png, both in the current folder.
package main

import (
	"image"
	"log"

	"github.com/fogleman/gg"
	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
)

const side = 512

func main() {
	art, err := oksvg.ReadIcon("icon.svg", oksvg.StrictErrorMode)
	if err != nil {
		log.Fatal(err)
	}
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	art.SetTarget(0, 0, side, side)
	art.Draw(rasterx.NewDasher(side, side, rasterx.NewScannerGV(side, side, img, img.Rect)), 1)
	if err := gg.SavePNG("icon.png", img); err != nil {
		log.Fatal(err)
	}
}
