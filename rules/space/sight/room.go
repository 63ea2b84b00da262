package sight

import "tablelight/rules/space"

// Room returns the floor around a point up to the walls, doors and windows,
// open or not, and a little of those. It is false if the floor runs on beyond a radius.
// The rim of bounds counts as a wall, unless that is empty.
func (w *Walls) Room(at space.Point, radius float64, bounds space.Rect) (room Mask, enclosed bool) {
	const thickness, spill = 1.0 / Fineness, 3
	within := Disc(at, radius)
	var walls []Mask
	for _, i := range w.Near(at, radius) {
		walls = append(walls, Stroke(w.list[i].Segment, thickness))
	}
	floor := within.Less(Union(walls...))
	if !bounds.Empty() {
		floor = floor.And(Rect(bounds))
	}
	room = floor.island(dotUnder(at))
	for range spill {
		room = Union(room, room.shifted(1), room.shifted(-1))
		room = Union(room, room.shifted(nextRow), room.shifted(-nextRow))
	}
	return room, len(room) > 0 && len(room.Less(within)) == 0
}

// island returns the part of the mask that is joined to a dot.
func (m Mask) island(start Dot) (island Mask) {
	first := m.after(start) - 1
	if first%2 != 0 {
		return nil
	}
	joined := make([]bool, len(m))
	joined[first] = true
	for todo := []int{first}; len(todo) > 0; todo = todo[1:] {
		for _, step := range [...]Dot{nextRow, -nextRow} {
			for i := m.after(m[todo[0]]+step) &^ 1; i < len(m) && m[i] < m[todo[0]+1]+step; i += 2 {
				if !joined[i] {
					joined[i], todo = true, append(todo, i)
				}
			}
		}
	}
	for i, is := range joined {
		if is {
			island = append(island, m[i], m[i+1])
		}
	}
	return island
}
