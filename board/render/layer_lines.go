package render

import (
	"tablelight/board/frame"
	"tablelight/rules/space"
)

func lineLayer(l *layout) {
	for _, line := range l.Lines {
		if s := line.Stroke; shows(s) {
			l.add(leg{l.place(line.From), l.place(line.To), s.Color, s.Width * l.Scale, s.Dash * l.Scale})
		}
	}
	// Knobs come last, so that the next leg of a path does not cut into one.
	for _, line := range l.Lines {
		if !line.Knobs {
			continue
		}
		for _, end := range [...]space.Point{line.From, line.To} {
			radius := (line.Stroke.Width/2 + 4) * l.Scale
			l.addCircle(l.place(end), radius, line.Stroke.Color, frame.Stroke{Color: l.Palette.Plate, Width: 1.5})
		}
	}
}
