// Package sighttest makes walls of any number for tests and benchmarks.
package sighttest

import (
	"math"
	"math/rand/v2"

	"tablelight/rules/space"
)

// Map is some walls, and places on open floor among them.
type Map struct {
	Walls  []space.Path
	Doors  []space.Segment
	Places []space.Point
}

// Segments returns the walls in straight pieces, and then the doors.
func (m Map) Segments() (all []space.Segment) {
	for _, wall := range m.Walls {
		for i := 1; i < len(wall); i++ {
			all = append(all, space.Segment{From: wall[i-1], To: wall[i]})
		}
	}
	return append(all, m.Doors...)
}

func ring(centre space.Point, radius float64, sides int) (corners space.Path) {
	for i := range sides {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + 0.5) / float64(sides))
		corners = append(corners, centre.Add(space.Pt(cos, sin).Mul(radius)))
	}
	return append(corners, corners[0])
}

// SegmentsARoom is about how many segments a Dungeon has for each room.
const SegmentsARoom = 42

// Dungeon returns a sealed square of rooms, a pitch apart. They are caves, bare
// rooms and halls of pillars in turn, and the middle one is a hall. Corridors
// join all neighbours, and five in eight have a door. Places has one for each room.
func Dungeon(across int, pitch float64) (m Map) {
	random := rand.New(rand.NewPCG(1, 1))
	for n := range across * across {
		column, row := n%across, n/across
		centre, half := space.Pt(float64(column)+0.5, float64(row)+0.5).Mul(pitch), 0.42*pitch
		kind := (n + 3*across*across - across*across/2) % 3
		for side, open := range []bool{column < across-1, row < across-1, column > 0, row > 0} {
			turn := space.Transform{Turns: side, Scale: 1, By: centre}
			at := func(x, y float64) space.Point { return turn.Point(space.Pt(x, y)) }
			wall := space.Path{at(half, 1), at(half, half)}
			if kind == 1 {
				const rocks = 13
				wall = wall[:1]
				for i := range rocks {
					sin, cos := math.Sincos(0.3 + (math.Pi/2-0.6)*(float64(i)+0.5)/rocks)
					far := half * (0.88 + 0.14*random.Float64())
					wall = append(wall, at(far*cos, far*sin))
				}
			}
			m.Walls = append(m.Walls, append(wall, at(1, half)))
			switch {
			case !open:
				m.Walls = append(m.Walls, space.Path{at(half, -1), at(half, 1)})
			case side < 2:
				m.Walls = append(m.Walls, space.Path{at(half, -1), at(pitch-half, -1)}, space.Path{at(half, 1), at(pitch-half, 1)})
				if random.IntN(8) < 5 {
					m.Doors = append(m.Doors, space.Segment{From: at(half, -1), To: at(half, 1)})
				}
			}
			if kind == 0 {
				m.Walls = append(m.Walls, ring(at(0.6*half, 0.6*half), 0.4, 8))
			}
		}
		m.Places = append(m.Places, centre.Add(space.Pt(random.Float64()-0.5, random.Float64()-0.5).Mul(0.9*half)))
	}
	return m
}

// Forest returns trunks of six sides on a square of open ground. They stand at random, and some overlap.
func Forest(trees int, side float64) (m Map) {
	random := rand.New(rand.NewPCG(1, 1))
	anywhere := func() space.Point { return space.Pt(random.Float64(), random.Float64()).Mul(side) }
	for range trees {
		m.Walls = append(m.Walls, ring(anywhere(), 0.1+0.1*random.Float64(), 6))
	}
	for range 50 {
		m.Places = append(m.Places, anywhere())
	}
	return m
}
