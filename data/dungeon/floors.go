package dungeon

import (
	"image"
	"math"

	"tablelight/assets/relief"
)

var moss = relief.Hex(0x55703c)

// paving is where a point lies in a floor of pieces.
type paving struct {
	edge   float64 // the distance to the next piece
	lot    float64 // the piece's own value from 0 to 1
	colour relief.Colour
	wooden bool
}

// flags divides each cell into one, two or four stones, so that the floor shows the grid.
func flags(x, y, split float64) (edge, lot float64) {
	left, top := math.Floor(x), math.Floor(y)
	cell, across, down := relief.Scatter(left, top), 1.0, 1.0
	if cell < split {
		across = 2
	}
	if relief.Another(cell, 1) < split {
		down = 2
	}
	return courses(x, y, across, down)
}

// courses divides a floor evenly, into so many pieces to a cell across and down.
func courses(x, y, across, down float64) (edge, lot float64) {
	column, row := math.Floor(x*across), math.Floor(y*down)
	edge = (0.5 - math.Abs(x*across-column-0.5)) / across
	if other := (0.5 - math.Abs(y*down-row-0.5)) / down; other < edge {
		edge = other
	}
	return edge, relief.Scatter(column+99, row)
}

// pave returns the floor of a room, or with nil that of a corridor.
func pave(r *Room, x, y float64) (p paving) {
	from, to := relief.Hex(0x8e8e94), relief.Hex(0x9a917f)
	purpose := Purpose("")
	if r != nil {
		purpose = r.Purpose
	}
	switch purpose {
	case "":
		p.edge, p.lot = courses(x+0.25*math.Mod(math.Floor(2*y), 2), y, 2, 2)
		from, to = from.Scaled(1.08), to.Scaled(1.08)
	case Shrine, Fountain:
		dx, dy := x-r.centre().X, y-r.centre().Y
		out := math.Sqrt(dx*dx + dy*dy)
		ring := math.Floor(out / 0.7)
		stones := 4 + 6*ring
		p.edge, p.lot = courses((math.Atan2(dy, dx)/(2*math.Pi)+0.5)*stones*0.7, out, 1/0.7, 1/0.7)
		from = relief.Hex(0x848c9c)
	case Hall, Vault:
		p.edge, p.lot = courses(x, y, 1, 1)
		if from, to = relief.Hex(0xb0a894), relief.Hex(0xa8a49c); (int(x)+int(y))%2 == 0 {
			from, to = relief.Hex(0x7c7c88), relief.Hex(0x84808a)
		}
	case Barracks, Mess, Library:
		if r.Bounds.Dy() > r.Bounds.Dx() {
			x, y = y, x
		}
		p.edge, p.lot = courses(x+2*relief.Scatter(math.Floor(3*y), 0), y, 0.5, 3)
		grain := 0.75 + 0.5*relief.Clouds(x*0.8+9*p.lot, y*9)
		p.wooden, p.edge, from, to = true, p.edge+0.01, relief.Hex(0x7c6248).Scaled(grain), relief.Hex(0x70604e).Scaled(grain)
	case Crypt:
		p.edge, p.lot = flags(x, y, 0.2)
		from, to = relief.Hex(0x7c8484), relief.Hex(0x848478)
	default:
		p.edge, p.lot = flags(x, y, 0.4)
	}
	p.colour = from.Toward(to, relief.Another(p.lot, 1)).Scaled(0.88 + 0.22*p.lot)
	return p
}

// roomAt returns the room that a point of floor belongs to. Its corners may reach beyond its cells.
func (e *easel) roomAt(x, y float64) *Room {
	p := image.Pt(int(x), int(y))
	if c := e.ground.at(p); c.floor {
		return c.room
	}
	for i := range e.Rooms {
		if p.In(e.Rooms[i].Bounds) {
			return &e.Rooms[i]
		}
	}
	return nil
}

// wildness is 1 on a cave's floor and 0 on a built one, and between the two where they meet.
func (e *easel) wildness(x, y float64) float64 {
	left, top := int(x-0.5), int(y-0.5)
	across, down := x-0.5-float64(left), y-0.5-float64(top)
	var rough, floor float64
	for i, weight := range [...]float64{(1 - across) * (1 - down), across * (1 - down), (1 - across) * down, across * down} {
		if c := &e.ground.cells[e.ground.index(image.Pt(left+i&1, top+i>>1))]; c.floor {
			if floor += weight; c.rough {
				rough += weight
			}
		}
	}
	return (rough + 1e-9) / (floor + 1e-9)
}

func (e *easel) paintFloor(p relief.Spot, near nearness) {
	if near.depth < 0 {
		return
	}
	shift := float64(e.Seed % 29)
	fine, broad := relief.Clouds(p.X*6, p.Y*6), relief.Clouds(p.X*0.45+shift, p.Y*0.45)
	c, height, bare := relief.Colour{}, 0.0, true
	if wild := e.wildness(p.X, p.Y); wild < 0.9 {
		room := e.roomAt(p.X, p.Y)
		stone, missing := pave(room, p.X, p.Y), 0.015+1.2*wild
		if room != nil && room.Purpose == Ruin {
			missing = 0.22
		}
		if bare = relief.Another(stone.lot, 2) < missing && !stone.wooden; !bare {
			edge := stone.edge - 0.04*(fine-0.35)
			c = stone.colour.Scaled((0.42 + 0.58*relief.Ramp(0, 0.025, edge)) * (0.84 + 0.14*fine + 0.2*relief.Clouds(p.X*1.7+31*stone.lot, p.Y*1.7)))
			height = 0.025*(relief.Dome(edge/0.045)-1) + 0.008*fine
			if cracked := relief.Ramp(0.52, 0.62, relief.Clouds(p.X*0.6, p.Y*0.6+shift)); cracked > 0 && !stone.wooden {
				c = c.Scaled(1 - 0.5*cracked*(1-relief.Ramp(0.003, 0.02, relief.Shards(p.X*0.9+0.08*fine+broad, p.Y*0.9-0.08*fine).Edge)))
			}
		}
	}
	if bare {
		c, height = earth(p, fine, broad)
	}
	// Damp and moss creep out from the walls, and fill the joints first.
	shade := 1 - relief.Ramp(wallFace, wallReach, near.depth)
	damp := broad + 0.13*shade - 2*height*relief.Clamp(1+40*height+0.5)
	c = c.Toward(c.Times(relief.RGB(0.72, 0.8, 0.74)), relief.Ramp(0.52, 0.72, damp)).Toward(moss.Scaled(0.7+0.6*fine), 0.6*relief.Ramp(0.72, 0.86, damp+0.4*(fine-0.5)))
	e.Surface[p.Index], e.Height[p.Index] = c.Scaled(1-0.4*shade*shade*shade*shade), height
}

// earth is packed dirt, through which shelves of rock show.
func earth(p relief.Spot, fine, broad float64) (relief.Colour, float64) {
	lumps := relief.Clouds(p.X*1.3, p.Y*1.3)
	c, height := relief.Hex(0x7c6a56).Toward(relief.Hex(0x6c6458), broad).Scaled(0.72+0.3*lumps+0.26*fine), -0.09+0.09*lumps+0.018*fine
	if shelf := relief.Ramp(0.47, 0.56, relief.Clouds(p.X*0.5+11, p.Y*0.5)+0.08*(fine-0.5)); shelf > 0 {
		plate := relief.Shards(p.X*1.5+0.5*lumps, p.Y*1.5+0.1*fine)
		shelf *= relief.Ramp(0.01, 0.09, plate.Edge)
		c, height = c.Toward(caveRock.Scaled(0.8+0.2*plate.Lot+0.2*fine), shelf), height+0.03*shelf
	}
	return c, height
}

// litter strews pebbles, most of all in caves.
func (e *easel) litter() {
	for p := range cellsOf(image.Rectangle{e.window.Min.Div(CellPixels), e.window.Max.Div(CellPixels)}.Inset(-1)) {
		c := e.ground.at(p)
		if !c.floor {
			continue
		}
		e.reseed(1<<20 + e.ground.index(p))
		count, stone := e.Random.IntN(7)-4, dressed.Scaled(0.85)
		if c.rough {
			count, stone = e.Random.IntN(5), caveRock
		}
		for range count {
			e.Pebble(e.Near(relief.At(middleOf(p).X, middleOf(p).Y, 0), 0.45), 0.03+0.08*math.Pow(e.Random.Float64(), 3), stone)
		}
	}
}
