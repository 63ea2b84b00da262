package board

import (
	"slices"

	"tablelight/board/frame"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
	"tablelight/rules/space/sight"
)

// FogShape is how the fog tool picks some floor.
type FogShape int

// The shapes.
const (
	FogBrush FogShape = iota
	FogRectangle
	FogPolygon
	FogRoom // a click reveals a walled room, or covers one that is revealed
)

// FogSetting is how the fog tool is set.
type FogSetting struct {
	Shape FogShape
	Cover bool
	Width float64 // of the brush, in cells
	Snap  bool    // corners go to those of the grid
}

// Fog returns how the fog tool is set.
func (b *Board) Fog() FogSetting { return b.fog.FogSetting }

// SetFog changes that.
func (b *Board) SetFog(s FogSetting) {
	b.fog.FogSetting, b.fog.corners = s, nil
	b.host.Redraw()
}

// fogger is the fog tool.
type fogger struct {
	FogSetting
	corners space.Path // of the polygon so far
}

func (t *fogger) command(b *Board, floor sight.Mask) campaign.PaintFog {
	return campaign.PaintFog{Scene: b.view.Scene.ID, Floor: floor, Reveal: !t.Cover}
}

// point is where a corner would go. It keeps near the screen, which bounds the work of one stroke.
func (t *fogger) point(b *Board) space.Point {
	at := space.Around(b.viewpoint.Centre, campaign.WidestFog/2).Nearest(b.under())
	if t.Snap && t.Shape != FogBrush && b.view.Scene.Grid == space.SquareGrid {
		return onLattice(at, 1)
	}
	return at
}

func (t *fogger) press(b *Board, double, _ bool) gesture {
	switch at := t.point(b); {
	case t.Shape == FogRoom:
		if !double {
			b.host.Do(campaign.ToggleRoom{Scene: b.view.Scene.ID, At: b.under()})
		}
	case t.Shape != FogPolygon:
		s := &fogStroke{tool: t, from: at}
		s.move(b)
		return s
	case double || len(t.corners) > 2 && b.Screen(at).Distance(b.Screen(t.corners[0])) <= grabReach:
		t.key(b, Key{Finish: true})
	default:
		t.corners = slices.Compact(append(t.corners, at))
	}
	return nil
}

func (t *fogger) key(b *Board, k Key) bool {
	corners := t.corners
	switch {
	case len(corners) == 0 || k.Arrow != (space.Point{}):
		return k.Remove // which must not reach any minis that are selected
	case k.Remove:
		t.corners = corners[:len(corners)-1]
	default:
		if t.corners = nil; k.Finish && len(corners) > 2 {
			b.host.Do(t.command(b, sight.Polygon(corners)))
		}
	}
	return true
}

// TakeBack removes the last corner of a polygon that is being laid, and reports whether there was one.
func (b *Board) TakeBack() bool { return len(b.fog.corners) > 0 && b.Key(Key{Remove: true}) }

func (t *fogger) draw(b *Board, f *frame.Frame) {
	stroke := frame.Stroke{Color: b.palette.Accent, Width: 2}
	switch at := t.point(b); {
	case len(t.corners) > 0:
		b.drawPath(f, append(slices.Clone(t.corners), at), b.palette.Accent)
		stroke.Dash = 6
		b.drawLine(f, space.Segment{From: at, To: t.corners[0]}, stroke)
	case !b.pointer.inside || t.Shape == FogRoom:
	case t.Shape == FogBrush:
		b.drawRing(f, at, t.Width/2, stroke)
	default:
		b.drawRing(f, at, 4/b.viewpoint.Zoom, stroke)
	}
}

func (b *Board) drawRing(f *frame.Frame, centre space.Point, radius float64, stroke frame.Stroke) {
	b.addRing(f, frame.Ring{Centre: centre, Radius: radius, Stroke: stroke})
}

func (t *fogger) hint(*Board) string {
	does := "show to the players"
	if t.Cover {
		does = "hide from the players"
	}
	switch {
	case t.Shape == FogRoom:
		return "Click in a walled room to reveal it, and again to cover it. Esc finishes."
	case len(t.corners) > 0:
		return "Click each corner. Double-click or Enter closes the shape, Delete takes a corner back, and Esc cancels."
	case t.Shape == FogPolygon:
		return "Click the first corner of what to " + does + ". Esc finishes."
	}
	return "Drag over what to " + does + ". Right-drag pans, and Esc finishes."
}

// fogStroke is one sweep of the brush, or one rectangle. It is only a preview until the release.
type fogStroke struct {
	tool  *fogger
	from  space.Point
	floor sight.Mask
	bands []frame.FogBand // as they would be; nil until they are drawn
}

func (s *fogStroke) move(b *Board) {
	to := s.tool.point(b)
	if s.bands = nil; s.tool.Shape == FogRectangle {
		s.floor = sight.Rect(space.Span(s.from, to))
		return
	}
	s.floor, s.from = sight.Union(s.floor, sight.Stroke(space.Segment{From: s.from, To: to}, s.tool.Width/2)), to
}

func (s *fogStroke) release(b *Board) {
	if len(s.floor) > 0 {
		b.host.Do(s.tool.command(b, s.floor))
	}
}

func (s *fogStroke) draw(b *Board, f *frame.Frame) {
	if s.bands == nil {
		for _, band := range s.tool.command(b, s.floor).Over(b.view) {
			s.bands = append(s.bands, frame.FogBand{Revealed: band.Revealed, Explored: band.Explored})
		}
	}
	if f.Veil.Foggy, f.Veil.Fog = true, s.bands; s.tool.Shape == FogRectangle {
		f.Boxes = append(f.Boxes, frame.Box{Area: space.Span(s.from, s.tool.point(b)), Stroke: frame.Stroke{Color: b.palette.Accent, Width: 2}})
	}
}

func (*fogStroke) hint() string { return "Let go to keep this. Esc takes it back." }
