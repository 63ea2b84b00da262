package dungeon

import (
	"image"
	"math"
	"slices"

	"tablelight/assets/relief"
	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// piece is something that stands or lies in a dungeon.
type piece struct {
	at     relief.Place
	reach  float64 // beyond which nothing of it is painted
	paint  painter
	light  light
	room   *Room
	pillar bool // it stops sight
}

// painter models a piece at a place. The model's random source is the piece's own.
type painter func(m *relief.Model, at relief.Place)

type light struct {
	color rules.Color
	reach float64
}

var (
	firelight  = rules.Color{R: 0xff, G: 0xcf, B: 0x94}
	gravelight = rules.Color{R: 0x90, G: 0xf0, B: 0xb4}
	waterlight = rules.Color{R: 0x98, G: 0xcc, B: 0xff}
	witchlight = rules.Color{R: 0xcc, G: 0x9c, B: 0xff}
)

func (p piece) point() space.Point { return space.Pt(p.at.X, p.at.Y) }

// walls returns what stops sight at a pillar. It is thinner than the paint, so that the players see the stone.
func (p piece) walls() (walls []campaign.Wall) {
	if !p.pillar {
		return nil
	}
	corner := func(h image.Point) space.Point { return p.point().Add(exact(h).Mul(0.1875)) }
	for _, h := range headings {
		walls = append(walls, campaign.Wall{Line: space.Segment{From: corner(h), To: corner(right(h))}})
	}
	return walls
}

// fitter furnishes one room.
type fitter struct {
	builder
	room  *Room
	taken map[image.Point]bool
	// axis is the room's centre, facing its head.
	axis        relief.Place
	long, broad float64 // half its length, and half its width
}

func (b builder) furnish() {
	for i := range b.Rooms {
		r := &b.Rooms[i]
		size, centre := exact(r.Bounds.Size()), r.centre()
		f := fitter{b, r, map[image.Point]bool{}, relief.At(centre.X, centre.Y, degrees(r.head)), max(size.X, size.Y) / 2, min(size.X, size.Y) / 2}
		for _, p := range r.Cells {
			for _, h := range headings {
				if b.ground.at(p.Add(h)).passage() {
					f.taken[p] = true
				}
			}
		}
		f.fit()
	}
	b.lightCorridors()
}

// under returns the cells that a thing of a length and a width covers at a place that is square to the grid.
func under(at relief.Place, length, width float64) []image.Point {
	const slack = 0.2
	a, b := at.Step(slack-length/2, slack-width/2, 0), at.Step(length/2-slack, width/2-slack, 0)
	area := image.Rect(int(a.X), int(a.Y), int(b.X), int(b.Y))
	area.Max = area.Max.Add(image.Pt(1, 1))
	return slices.Collect(cellsOf(area))
}

func (f fitter) free(at relief.Place, length, width float64) bool {
	return !slices.ContainsFunc(under(at, length, width), func(p image.Point) bool { return f.taken[p] || f.ground.at(p).room != f.room })
}

// spread adds a piece that takes up no room, and returns it until the next is added.
func (f fitter) spread(at relief.Place, reach float64, paint painter) *piece {
	f.pieces = append(f.pieces, piece{at: at, reach: reach, paint: paint, room: f.room})
	return &f.pieces[len(f.pieces)-1]
}

// item is a piece that needs some cells to itself.
type item struct {
	paint         painter
	length, width float64
	light         light
}

// stand adds an item if there is room for it.
func (f fitter) stand(at relief.Place, it item) bool {
	if !f.free(at, it.length, it.width) {
		return false
	}
	for _, p := range under(at, it.length, it.width) {
		f.taken[p] = true
	}
	f.spread(at, max(it.length, it.width)/2+0.8, it.paint).light = it.light
	return true
}

// wallPlaces returns the middles of a room's sides of cells that have rock behind them, each facing into the room.
func (f fitter) wallPlaces() (places []relief.Place) {
	for _, p := range f.room.Cells {
		for _, h := range headings {
			behind, at := p.Sub(h), middleOf(p).Sub(exact(h).Mul(0.5))
			if straight := f.room.form == square || f.room.form == notched || !behind.In(f.room.Bounds); !f.ground.at(behind).floor && straight {
				places = append(places, relief.At(at.X, at.Y, degrees(h)))
			}
		}
	}
	return shuffled(f.builder, places)
}

// line stands up to some items with their backs to the walls.
func (f fitter) line(most int, it item) {
	for _, at := range f.wallPlaces() {
		if most > 0 && f.stand(at.Step(it.length/2, (it.width-1)/2, 0), it) {
			most--
		}
	}
}

// strew stands up to some items on any cells, turned every way.
func (f fitter) strew(most int, it item) {
	for _, p := range shuffled(f.builder, slices.Clone(f.room.Cells)) {
		if at := middleOf(p); most > 0 && f.stand(relief.At(at.X, at.Y, 0), it) {
			f.pieces[len(f.pieces)-1].at.Degrees = 360 * f.Float64()
			most--
		}
	}
}

// flank stands an item on each side of the axis.
func (f fitter) flank(ahead, aside float64, it item) {
	f.stand(f.axis.Step(ahead, aside, -90), it)
	f.stand(f.axis.Step(ahead, -aside, 90), it)
}

// hangTorches puts up to some on the walls, well apart.
func (f fitter) hangTorches(most int) {
	var hung []relief.Place
	for _, at := range f.wallPlaces() {
		near := func(other relief.Place) bool { return math.Hypot(other.X-at.X, other.Y-at.Y) < 4 }
		if len(hung) < most && !slices.ContainsFunc(hung, near) && f.stand(at.Step(0.42, 0, 0), item{torch, 0.5, 0.5, light{firelight, 5.5}}) {
			hung = append(hung, at)
		}
	}
}

// lightCorridors hangs a torch near the middle of each long one, unless one is there already.
func (b builder) lightCorridors() {
	for _, passage := range b.Passages {
		p := passage.Cells[len(passage.Cells)*2/5]
		behind := slices.IndexFunc(headings[:], func(h image.Point) bool { return !b.ground.at(p.Sub(h)).floor })
		lit := slices.ContainsFunc(b.pieces, func(other piece) bool { return other.room == nil && middleOf(p).Distance(other.point()) < 4 })
		if len(passage.Cells) >= 5 && !passage.Secret && !b.ground.at(p).rough && behind >= 0 && !lit {
			at := relief.At(middleOf(p).X, middleOf(p).Y, degrees(headings[behind])).Step(-0.15, 0, 0)
			b.pieces = append(b.pieces, piece{at: at, reach: 1, paint: torch, light: light{firelight, 4}})
		}
	}
}
