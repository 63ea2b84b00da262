package board

import (
	"math"
	"slices"

	"tablelight/board/frame"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// scrawl is one stroke of the pen.
type scrawl struct {
	unadorned
	sketch campaign.Sketch
	hand   space.Path // where the pointer has been
}

func newScrawl(b *Board, s campaign.Sketch) *scrawl {
	s.Points = space.Path{b.under()}
	return &scrawl{sketch: s.Bare(), hand: space.Path{b.under()}}
}

func (g *scrawl) preview() (campaign.Sketch, bool) { return g.sketch, true }

func (g *scrawl) move(b *Board) {
	const tremor, finest = 2, 0.2 // points
	point := 1 / b.viewpoint.Zoom
	if at := b.under(); at.Distance(g.hand[len(g.hand)-1]) >= tremor*point {
		g.hand = append(g.hand, at)
		g.sketch.Points = simplified(smoothed(g.hand, 12*point), finest*point)
	}
}

func (g *scrawl) release(b *Board) {
	for leeway := 1 / b.viewpoint.Zoom; len(g.sketch.Points) > campaign.MostSketchPoints; leeway *= 2 {
		g.sketch.Points = simplified(g.sketch.Points, leeway)
	}
	for i, p := range g.sketch.Points {
		g.sketch.Points[i] = onLattice(p, 10_000) // it saves in a third of the digits
	}
	b.host.Do(campaign.AddSketch{Sketch: g.sketch})
}

// onLattice rounds a point to some parts of a cell.
func onLattice(p space.Point, parts float64) space.Point {
	return space.Pt(math.Round(p.X*parts)/parts, math.Round(p.Y*parts)/parts)
}

// smoothed cuts the corners off a path, twice over, by no more than some reach. Its ends stay.
func smoothed(path space.Path, reach float64) space.Path {
	for range 2 {
		rounder := append(make(space.Path, 0, 2*len(path)), path[0])
		for i := 1; i < len(path); i++ {
			cut := min(0.25, reach/path[i-1].Distance(path[i]))
			rounder = append(rounder, path[i-1].Toward(path[i], cut), path[i].Toward(path[i-1], cut))
		}
		rounder = append(rounder, path[len(path)-1])
		path = rounder
	}
	return path
}

// simplified leaves out the points that a path can do without, if it may stray by some leeway.
func simplified(path space.Path, leeway float64) space.Path {
	kept := space.Path{path[0]}
	var keep func(part space.Path)
	keep = func(part space.Path) {
		last := len(part) - 1
		chord, worst, furthest := space.Segment{From: part[0], To: part[last]}, 0, leeway
		for i := 1; i < last; i++ {
			if off := chord.Distance(part[i]); off > furthest {
				worst, furthest = i, off
			}
		}
		if worst == 0 {
			kept = append(kept, part[last])
			return
		}
		keep(part[:worst+1])
		keep(part[worst:])
	}
	keep(path)
	return kept
}

// shaping draws a line, an arrow, a rectangle or an ellipse.
type shaping struct {
	unadorned
	sketch campaign.Sketch
	snaps  bool
}

func newShaping(b *Board, s campaign.Sketch, snaps bool) *shaping {
	g := &shaping{sketch: s.Bare(), snaps: snaps}
	g.sketch.Points = space.Path{g.corner(b), g.corner(b)}
	return g
}

func (g *shaping) corner(b *Board) space.Point {
	switch grid := b.view.Scene.Grid; {
	case !g.snaps:
		return b.under()
	case grid.Hexes():
		return grid.Middle(b.under())
	}
	return onLattice(b.under(), 1)
}

func (g *shaping) preview() (campaign.Sketch, bool) { return g.sketch, g.sketch.Length() > 0 }

func (g *shaping) move(b *Board) { g.sketch.Points[1] = g.corner(b) }

func (g *shaping) release(b *Board) {
	if s, ok := g.preview(); ok {
		b.host.Do(campaign.AddSketch{Sketch: s})
	}
}

const eraserRadius = 9 // points

// rubbing is one sweep of the eraser. It takes whole drawings, and is only a preview until the release.
type rubbing struct {
	at    space.Point
	left  []frame.Sketch // with blanks, so that the others keep their places
	taken []campaign.ID
}

func newRubbing(b *Board) *rubbing {
	g := &rubbing{at: b.under(), left: b.sketches.drawn}
	g.move(b)
	return g
}

// move erases the whole way, however few points of it a quick hand reports.
func (g *rubbing) move(b *Board) {
	from, to, reach := g.at, b.under(), eraserRadius/b.viewpoint.Zoom
	swept, dabs := space.Span(from, to).Grow(reach), math.Floor(2*from.Distance(to)/reach)+1
	for i, s := range b.sketches.all {
		if !s.Kind.IsDrawing() || !g.left[i].Bounds.Overlaps(swept) || slices.Contains(g.taken, s.ID) {
			continue
		}
		for n := range int(dabs) + 1 {
			if s.Touches(from.Toward(to, float64(n)/dabs), reach) {
				g.left, g.taken = replaced(g.left, i, frame.Sketch{}), append(g.taken, s.ID)
				break
			}
		}
	}
	g.at = to
}

func (g *rubbing) release(b *Board) {
	if len(g.taken) > 0 {
		b.host.Do(campaign.RemoveSketches{Sketches: g.taken})
	}
}

func (g *rubbing) draw(_ *Board, f *frame.Frame) { f.Sketches = g.left }

func (*rubbing) hint() string { return "Let go to erase them. Esc puts them back." }
