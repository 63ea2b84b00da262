package board

import (
	"iter"
	"math"
	"slices"

	"tablelight/board/frame"
	"tablelight/rules"
	"tablelight/rules/space"
)

func (b *Board) drawZones(f *frame.Frame) {
	owner, _ := b.view.Person(b.Selected())
	var taken []space.Rect
	if !b.covered.Empty() {
		taken = append(taken, space.Rect{Min: b.Cell(b.covered.Min), Max: b.Cell(b.covered.Max)})
	}
	for i, z := range b.zones {
		c := b.toneColor(z.Tone, owner.Side)
		stroke, fill := frame.Stroke{Color: c, Width: 1.5, Dash: 7}, frame.Faded(c, 0)
		if z.Filled {
			stroke, fill = frame.Stroke{Color: c, Width: 2}, frame.Faded(c, 0.16)
		}
		places := b.aroundRing(z)
		if bent := b.bent[i]; bent != nil {
			f.Regions, places = append(f.Regions, frame.Region{Zone: *bent, Grid: b.view.Scene.Grid, Fill: fill, Stroke: stroke}), b.alongRim(bent.Rim)
		} else {
			b.addRing(f, frame.Ring{Centre: z.Centre, Radius: z.Radius, Metric: b.view.Metric, Fill: fill, Stroke: stroke})
		}
		if plate, ok := b.labelSpot(places, taken); ok {
			taken = append(taken, plate)
			f.Labels = append(f.Labels, label(plate.Centre(), space.Point{}, z.Label, c))
		}
	}
}

// mostPlaces is how many places are tried for a zone's label. They are fixed, so that it stays put through most of a pan.
const mostPlaces = 72

// aroundRing yields places on a ring: its top, a step clockwise, a step back, two steps clockwise, and so on.
func (b *Board) aroundRing(z rules.Zone) iter.Seq[space.Point] {
	return func(yield func(space.Point) bool) {
		for i := range mostPlaces {
			angle := float64((i+1)/2*(i%2*2-1)) * 2 * math.Pi / mostPlaces
			if !yield(space.Disc{Metric: b.view.Metric, Centre: z.Centre, Radius: z.Radius}.Edge(space.Pt(math.Sin(angle), -math.Cos(angle)))) {
				return
			}
		}
	}
}

// alongRim yields places on a rim that the audience knows.
func (b *Board) alongRim(rim []space.Segment) iter.Seq[space.Point] {
	return func(yield func(space.Point) bool) {
		for i := range min(len(rim), mostPlaces) {
			if at := rim[(len(rim)/2+i*len(rim)/min(len(rim), mostPlaces))%len(rim)].Middle(); b.view.Knows(space.Around(at, 0)) && !yield(at) {
				return
			}
		}
	}
}

// labelSpot finds the first place that is on the screen and clear of what is taken, and if possible of minis.
func (b *Board) labelSpot(places iter.Seq[space.Point], taken []space.Rect) (spot space.Rect, found bool) {
	room := space.Pt(75, 16).Mul(1 / b.viewpoint.Zoom) // half a long label
	inSight := b.Visible()
	inSight.Min, inSight.Max = inSight.Min.Add(room), inSight.Max.Sub(room)
	for at := range places {
		plate := space.Rect{Min: at.Sub(room), Max: at.Add(room)}
		if !inSight.Contains(at) || slices.ContainsFunc(taken, plate.Overlaps) {
			continue
		}
		if !b.coversMini(plate) {
			return plate, true
		}
		if !found {
			spot, found = plate, true
		}
	}
	return spot, found
}

func (b *Board) coversMini(area space.Rect) bool {
	area.Min.Y -= 24 / b.viewpoint.Zoom // a name hangs below its mini
	for _, f := range b.view.Figures {
		if space.Around(f.At, f.Width/2).Overlaps(area) {
			return true
		}
	}
	return false
}
