package board

import (
	"fmt"

	"tablelight/board/frame"
	"tablelight/rules/space"
)

// trackAreas returns where each track of the encounter is on the screen: side by side along the top.
func (b *Board) trackAreas() (areas []space.Rect) {
	const gap, widest, height = 12, 400, 64
	if b.view.Turns == nil {
		return nil
	}
	n := float64(len(b.view.Turns.Tracks))
	width := min(widest, (b.size().X-gap)/n-gap)
	for i := range b.view.Turns.Tracks {
		left := (b.size().X-n*(width+gap)+gap)/2 + float64(i)*(width+gap)
		areas = append(areas, space.Rect{Min: space.Pt(left, gap), Max: space.Pt(left+width, gap+height)})
	}
	return areas
}

func (b *Board) drawTracks(f *frame.Frame) {
	const margin, barHeight, roomForCount, mostSteps = 12, 16, 124, 40
	cells := func(r space.Rect) space.Rect { return space.Rect{Min: b.Cell(r.Min), Max: b.Cell(r.Max)} }
	for i, area := range b.trackAreas() {
		track := b.view.Turns.Tracks[i]
		c, inner := b.palette.Side(track.Side), area.Grow(-margin)
		f.Plates = append(f.Plates, frame.Box{Area: cells(area), Corner: 10, Fill: b.palette.Plate, Stroke: frame.Stroke{Color: c, Width: 1.5}})

		count := frame.Label{Text: fmt.Sprintf("%d, wins at %d", track.Value, track.Goal), Color: b.palette.Text}
		if track.Value >= track.Goal {
			count.Text, count.Color = fmt.Sprintf("Won: %d", track.Value), b.palette.Success
		}
		count.At, count.Size, count.Bold, count.Bare = b.Cell(space.Pt(inner.Max.X-roomForCount/2+8, inner.Min.Y+8)), 15, true, true
		f.Labels = append(f.Labels, count, frame.Label{
			At: b.Cell(inner.Min.Add(space.Pt(-3, 8))), Text: track.Label, Color: c, Size: 15, Bold: true, Bare: true, Within: inner.Size().X - roomForCount + 12,
		})

		// A short track has a box for each point, and a long one is a bar.
		bar := space.Rect{Min: space.Pt(inner.Min.X, inner.Max.Y-barHeight), Max: inner.Max}
		part := func(from, to int, gap float64, filled bool) {
			box := frame.Box{Corner: 3, Fill: frame.Faded(b.palette.Quiet, 0.25)}
			if filled {
				box.Fill = c
			}
			box.Area = cells(space.Rect{
				Min: bar.At(space.Pt(float64(from)/float64(track.Goal), 0)), Max: bar.At(space.Pt(float64(to)/float64(track.Goal), 1)).Sub(space.Pt(gap, 0)),
			})
			f.Plates = append(f.Plates, box)
		}
		if track.Goal > mostSteps {
			part(0, track.Goal, 0, false)
			part(0, min(track.Value, track.Goal), 0, true)
			continue
		}
		for n := range track.Goal {
			part(n, n+1, 2, n < track.Value)
		}
	}
}
