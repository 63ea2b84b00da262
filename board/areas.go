package board

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"time"

	"tablelight/board/frame"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// areaOrigin is where an area starts that is put down at a point: the middle of a cell
// where cells are counted, and on a scene that snaps a middle, a corner or a side.
func (b *Board) areaOrigin(kind campaign.SketchKind, at space.Point) space.Point {
	switch scene := b.view.Scene; {
	case kind == campaign.CircleArea && b.view.Metric.Counts(), scene.Snap && scene.Grid.Hexes():
		return scene.Grid.Middle(at)
	case scene.Snap && scene.Grid == space.SquareGrid:
		return onLattice(at, 2)
	}
	return at
}

// areaLength is how far an area reaches that is drawn out to a point.
func (b *Board) areaLength(s campaign.Sketch, to space.Point) float64 {
	switch scene, length := b.view.Scene, s.Points[0].Distance(to); {
	case s.Kind == campaign.CircleArea && b.view.Metric.Counts():
		return max(1, b.view.Metric.Distance(s.Points[0], to))
	case scene.Snap && scene.Grid != space.NoGrid:
		return max(1, math.Round(length))
	default:
		return max(0.1, space.Measured(length))
	}
}

// areaTip is where the handle sits by which an area is aimed.
func (b *Board) areaTip(s campaign.Sketch) space.Point {
	if s.Kind != campaign.CircleArea {
		return s.Points[1]
	}
	return space.Disc{Metric: b.view.Metric, Centre: s.Points[0], Radius: s.Length()}.Edge(s.Heading())
}

// pressHandle returns the gesture for a press on the tip or the origin of an area, or else nil.
func (k *sketcher) pressHandle(b *Board) gesture {
	under := func(p space.Point) bool { return b.Screen(p).Distance(b.pointer.at) <= grabReach }
	for _, s := range slices.Backward(k.areas) {
		if under(b.areaTip(s)) {
			return &aiming{sketch: s}
		}
		// A mini on the origin comes first, so that it can start a second area.
		if _, onMini := b.figureAt(b.under()); under(s.Points[0]) && !onMini {
			return newShift(b, s)
		}
	}
	return nil
}

// areaUnder returns the topmost area under the pointer.
func (k *sketcher) areaUnder(b *Board) (campaign.Sketch, bool) {
	for _, s := range slices.Backward(k.areas) {
		if s.Touches(b.under(), 0) || s.Catcher(b.view.Metric)(b.under(), 0.1) {
			return s, true
		}
	}
	return campaign.Sketch{}, false
}

// pressArea takes a handle, or the body of the area that is picked, and otherwise starts a new one.
func (k *sketcher) pressArea(b *Board, fresh campaign.Sketch, square bool) gesture {
	if g := k.pressHandle(b); g != nil {
		return g
	}
	f, onMini := b.figureAt(b.under())
	if s, ok := k.areaUnder(b); ok && s.ID == k.picked && !onMini {
		return newShift(b, s)
	}
	origin := b.areaOrigin(fresh.Kind, b.under())
	if onMini && f.Width <= 1 {
		origin = b.areaOrigin(fresh.Kind, f.At)
	}
	fresh.Points = space.Path{origin, origin}
	return &aiming{sketch: fresh.Bare(), square: square}
}

// aiming draws the tip of an area out. With a new one, a click picks what is there instead.
type aiming struct {
	unadorned
	sketch campaign.Sketch
	square bool // it keeps to the eight points of the compass
}

func (g *aiming) preview() (campaign.Sketch, bool) { return g.sketch, g.sketch.Length() > 0 }

func (g *aiming) move(b *Board) {
	origin, to := g.sketch.Points[0], b.under()
	toward := to
	if g.square {
		const eighth = math.Pi / 4
		sin, cos := math.Sincos(math.Round(math.Atan2(to.Y-origin.Y, to.X-origin.X)/eighth) * eighth)
		toward = origin.Add(space.Pt(cos, sin))
	}
	g.sketch = g.sketch.Aimed(toward, b.areaLength(g.sketch, to))
}

func (g *aiming) release(b *Board) {
	k := &b.sketches
	if g.sketch.ID != 0 {
		b.finishEdit(g.sketch)
		return
	}
	s, _ := k.areaUnder(b)
	if before := len(k.areas); b.pointer.dragged {
		if b.host.Do(campaign.AddSketch{Sketch: g.sketch}); len(k.areas) > before {
			s = k.areas[before]
		}
	}
	k.picked = s.ID
	b.host.SelectionChanged()
}

// drawArea gives an area its handles and its label, and rings the minis in it, wherever they are shown just now.
func (b *Board) drawArea(f *frame.Frame, s campaign.Sketch, picked bool, now time.Time) {
	ink, point := s.Color.NRGBA(), 1/b.viewpoint.Zoom
	catches, inside := s.Catcher(b.view.Metric), 0
	for _, who := range b.view.Figures {
		if at := b.place(who, now); catches(at, who.Width) {
			inside++
			b.addRing(f, frame.Ring{Centre: at, Radius: who.Width/2 + 4*point, Stroke: frame.Stroke{Color: ink, Width: 4}})
		}
	}
	tip, radius := b.areaTip(s), 3.5
	if picked {
		ink, radius = b.palette.Text, 6
	}
	for _, at := range [...]space.Point{s.Points[0], tip} {
		if b.view.Knows(space.Around(at, point)) {
			f.Rings = append(f.Rings, b.dot(at, radius, ink))
		}
	}
	text := b.view.Measure.Unit.Format(s.Length())
	if inside > 0 {
		text += fmt.Sprintf(" · %d inside", inside)
	}
	if b.view.Knows(space.Around(tip, point)) || picked {
		away := s.Heading()
		half := 12 + 3.2*float64(len(text))
		offset := space.Pt(away.X*(half+10), away.Y*24)
		if x := b.Screen(tip).X + offset.X; x < half || x > b.size().X-half { // it would be cut off, so it goes inside
			offset = offset.Mul(-1)
		}
		f.Labels = append(f.Labels, label(tip, offset, text, b.palette.Text))
	}
}

// dot is a small disc of a radius in points.
func (b *Board) dot(at space.Point, radius float64, c color.NRGBA) frame.Ring {
	edge := frame.Faded(b.palette.Plate, float64(c.A)/0xff)
	return frame.Ring{Centre: at, Radius: radius / b.viewpoint.Zoom, Fill: c, Stroke: frame.Stroke{Color: edge, Width: 1.5}}
}
