package main

import "tablelight/assets/relief"

// drawFord draws a country road crossing a stream at dusk. The middle stays
// quiet, because zones and their names are laid over it.
func (m *model) drawFord() {
	m.shapeMeadow()
	m.strewPebbles()
	m.floodStream()
	m.sowGrass()
	m.raiseShrine(relief.At(25, 16.1, -12))
	m.fieldWall(relief.At(-0.2, 5.9, -9), 4.6)
	m.fieldWall(relief.At(5.9, 4.9, -16), 2.8)
	for _, r := range [][3]float64{
		{11.6, 2.1, 0.65}, {21.6, 4.2, 0.55}, {27.7, 5.3, 1}, {26, 4.4, 0.55}, {10.4, 17.6, 0.9}, {1.2, 15, 0.6}, {18.6, 18.8, 0.5},
	} {
		m.Outcrop(relief.At(r[0], r[1], m.Between(0, 360)), r[2], relief.Limestone)
	}
	m.abandonCart(relief.At(4.4, 13.4, -24))
	m.plantReeds()
	m.plantFlowers()
	for _, b := range [][3]float64{
		{0.4, 6.7, 0.6}, {9.3, 3.9, 0.5}, {11.8, 0.6, 0.7}, {18.9, 0.7, 0.7}, {20.6, 3.1, 0.45}, {29.4, 6.6, 0.7}, {25, 3.6, 0.5},
		{0.3, 13.9, 0.65}, {8.9, 18.6, 0.7}, {11.4, 19.4, 0.55}, {19.6, 19.5, 0.65}, {28.3, 17.9, 0.7}, {29.6, 12.1, 0.5},
	} {
		m.bush(relief.Place{X: b[0], Y: b[1]}, b[2])
	}
	for _, t := range [][3]float64{
		{1.7, 2.3, 2}, {6.4, 1.2, 1.8}, {22.6, 1.2, 1.9}, {28.4, 1.5, 2.1}, {1.9, 18.2, 2.1}, {6.4, 19, 1.6},
	} {
		m.oliveTree(relief.At(t[0], t[1], m.Between(0, 360)), t[2])
	}
	for _, t := range [][3]float64{{20.3, 17.6, 0.68}, {27.3, 12.4, 0.7}, {29, 14.2, 0.75}, {29.3, 19.2, 0.7}, {17.9, 1.9, 0.62}, {8.9, 0.9, 0.6}} {
		m.cypress(relief.Place{X: t[0], Y: t[1]}, t[2])
	}
	m.vignette(relief.RGB(0.8, 0.82, 0.87))
}
