// Draw makes the sample map, a docking bay of 30×20 inches. It models the bay
// in relief and then lights it, so every bevel and shadow agrees. All lengths
// are in inches, and a fixed seed makes each run the same.
package main

import (
	"log"

	"github.com/fogleman/gg"
)

//go:generate go run .

func main() {
	m := newModel()
	m.layDeck()
	m.markDeck()
	m.soilDeck()
	m.openBayDoor()
	m.stockBay()
	m.parkShuttle(6.2, 10)
	m.fitControlRoom()
	m.fitCoreRoom()
	m.fitPumpRoom()
	m.buildWalls()
	m.weather()
	if err := gg.SaveJPG("../glyos-docking-bay.jpg", m.photograph(), 88); err != nil {
		log.Fatal(err)
	}
}
