package dungeon

import (
	"image"
	"math"

	"tablelight/assets/relief"
	"tablelight/rules/space"
)

// wall is a piece of the line round the floor, which lies to its right.
type wall struct {
	space.Segment
	rough  bool
	curved bool // it is one stone of a round wall
}

// edge is the side of a cell of floor that faces rock. It runs clockwise round the cell.
type edge struct {
	cell, heading image.Point
}

func (e edge) line() space.Segment {
	return Doorway{Inside: e.cell, Outside: e.cell.Sub(right(e.heading))}.Line()
}

// traceWalls follows the sides of cells round all the floor. Then it only moves points, to round
// caves and towers off, so that every wall starts exactly where the last one ends.
func (b builder) traceWalls() {
	g, seen := b.ground, map[edge]bool{}
	for p := range cellsOf(g.diggable()) {
		for _, h := range headings {
			var loop []edge
			for e := (edge{p, h}); !seen[e] && g.at(e.cell).floor && !g.at(e.cell.Sub(right(e.heading))).floor; e = g.after(e) {
				seen[e], loop = true, append(loop, e)
			}
			b.walls = append(b.walls, b.shapeLoop(loop)...)
		}
	}
}

func (g grid) after(e edge) edge {
	ahead, left := e.cell.Add(e.heading), right(e.heading).Mul(-1)
	switch {
	case !g.at(ahead).floor:
		return edge{e.cell, right(e.heading)}
	case g.at(ahead.Add(left)).floor:
		return edge{ahead.Add(left), left}
	}
	return edge{ahead, e.heading}
}

// shapeLoop returns the walls for a loop of edges.
func (b builder) shapeLoop(loop []edge) (walls []wall) {
	for i, e := range loop {
		before := loop[(i+len(loop)-1)%len(loop)]
		here, last, line := b.ground.at(e.cell), b.ground.at(before.cell), e.line()
		add := func(p space.Point, curved bool) {
			walls = append(walls, wall{space.Segment{From: space.Pt(math.Round(p.X*1000)/1000, math.Round(p.Y*1000)/1000)}, here.rough, curved})
		}
		r, within := here.room, here.room != nil && here.room == last.room
		switch {
		case here.rough && last.rough:
			for _, p := range b.roughened(before.line().Middle(), line.From, line.Middle()) {
				add(p, false)
			}
		case r != nil && r.form == round:
			onRim := func(p space.Point) space.Point {
				return r.centre().Toward(p, float64(r.Bounds.Dx())/2/p.Distance(r.centre()))
			}
			if within {
				add(onRim(line.From), true)
			} else {
				add(line.From, true)
			}
			add(onRim(line.Middle()), true)
		case within && r.form == bevelled && before.cell != e.cell && before.heading != e.heading: // the bevel passes behind this step
		default:
			add(line.From, false)
		}
	}
	return joined(walls)
}

// roughened returns points of a cave's wall about a corner of its cells, given the middles of
// the sides before and after. They curve round the corner, and bulge into the rock.
func (b builder) roughened(before, corner, after space.Point) (points []space.Point) {
	shift := float64(b.Seed % 32)
	for _, t := range [...]float64{0.25, 0.75} {
		from, to := before.Toward(corner, t), corner.Toward(after, t)
		p, along := from.Toward(to, t), to.Sub(from)
		bulge := 0.34 * relief.Ramp(0.3, 0.7, relief.Clouds(0.9*p.X+shift, 0.9*p.Y))
		if corner.Sub(before).Cross(after.Sub(corner)) < 0 { // the rock juts out here, and is worn back less
			bulge /= 2
		}
		points = append(points, p.Add(space.Pt(along.Y, -along.X).Mul(bulge/along.Length())))
	}
	return points
}

// joined gives each wall of a loop the next one's start as its end, and makes one wall of those in a line.
func joined(starts []wall) (walls []wall) {
	for i, w := range starts {
		before, after := starts[(i+len(starts)-1)%len(starts)], starts[(i+1)%len(starts)]
		if w.From.Sub(before.From).Cross(after.From.Sub(w.From)) != 0 || w.rough != before.rough {
			walls = append(walls, w)
		}
	}
	for i := range walls {
		walls[i].To = walls[(i+1)%len(walls)].From
	}
	return walls
}
