package render

import (
	"tablelight/board/frame"
	"tablelight/rules/space"
)

func boxLayer(l *layout) { l.addBoxes(l.Boxes) }

func plateLayer(l *layout) { l.addBoxes(l.Plates) }

func (l *layout) addBoxes(boxes []frame.Box) {
	for _, box := range boxes {
		area, stroke := exactRect(wholeRect(l.placeRect(space.Span(box.Area.Min, box.Area.Max)))), box.Stroke
		if shows(stroke) {
			// A straight outline is crisp only if it covers whole pixels.
			width := l.pixels(stroke.Width)
			stroke.Width = float64(width) / l.Scale
			nudge := space.Pt(0.5, 0.5).Mul(float64(width % 2))
			area = space.Rect{Min: area.Min.Add(nudge), Max: area.Max.Add(nudge)}
		}
		l.addRounded(area, box.Corner*l.Scale, box.Fill, stroke)
	}
}
