package main

import "tablelight/assets/relief"

// drawDockingBay draws a station's hangar, with three rooms off its far wall.
func (m *model) drawDockingBay() {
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
}

func (m *model) stockBay() {
	m.pipe(steel, 0.13, 3.4, 1.3, 22.6, 1.3)
	m.pipe(rust, 0.09, 3, 1.62, 14.6, 1.62, 15, 1.3)
	m.pipe(teal, 0.11, 22.72, 4.6, 22.72, 8.6, 23.2, 9)
	m.pipe(steel, 0.13, 3.4, 18.72, 16.2, 18.72, 16.6, 19.2)

	m.container(relief.At(6.3, 3, 0), teal, "KX-204")
	m.container(relief.At(16.6, 2.85, -3), rust, "OR-118")
	m.crate(relief.At(9.9, 2.7, 0), 1.4, olive, 0.7)
	m.crate(relief.At(11.4, 2.6, 4), 1.3, steel, 0.7)
	m.crate(relief.At(10.6, 2.65, 24), 0.9, ochre.Scaled(0.65), 1.2)
	m.crate(relief.At(12.9, 3.1, -14), 0.9, olive, 0.5)
	m.crate(relief.At(4.4, 4.8, 10), 0.9, steel, 0.5)
	m.crate(relief.At(21.6, 6.1, 0), 1.3, olive, 0.7)
	m.crate(relief.At(21.7, 7.35, -9), 0.85, steel, 0.5)
	m.crate(relief.At(10.2, 17.8, -4), 1.3, teal, 0.7)
	m.crate(relief.At(11.6, 17.9, 6), 1, steel, 0.55)
	m.crate(relief.At(18.2, 17.3, 0), 1.3, olive, 0.7)
	m.crate(relief.At(19.7, 17.4, 16), 0.9, rust, 0.55)

	// Cover at the edges of the open floor.
	m.crate(relief.At(15.5, 6.5, 12), 0.95, steel, 0.55)
	m.crate(relief.At(12.5, 15.2, -8), 0.95, olive, 0.55)
	m.barrel(13.5, 15.4, steel.Scaled(0.8))

	m.barrel(19.7, 2.3, ochre.Scaled(0.7))
	m.barrel(20.45, 2.5, ochre.Scaled(0.7))
	m.barrel(19.9, 3.05, steel)
	m.barrel(21.8, 14.9, teal)
	m.barrel(22.3, 15.55, teal)
	m.barrel(13.3, 17.9, rust)
	m.barrel(14.05, 18, rust)
	m.barrel(14.9, 17.7, steel)

	m.Solid(relief.Curve(0.065, 7.2, 16.8, 8.9, 15.9, 8.6, 14.5, 6.9, 13.4, 7.2, 11), relief.Hex(0x8a6f34), 0.19, 0.065)
	m.tank(relief.At(6.1, 16.55, 0), 3.4, chalk.Scaled(0.72))
	m.tank(relief.At(6.1, 17.75, 0), 3.4, chalk.Scaled(0.72))
	m.console(relief.At(22.55, 13.2, 90), bay, greenLight)
}
