package render

import (
	"hash/maphash"
	"image/color"

	"tablelight/board/frame"
	"tablelight/rules/space"
)

func regionLayer(l *layout) {
	for _, r := range l.Regions {
		if r.Fill.A > 0 {
			l.fillRegion(r)
		}
		dash := 0.0
		if len(r.Zone.Cells) > 0 {
			dash = l.sideDash(r.Grid, r.Stroke)
		}
		for _, s := range []frame.Stroke{r.Stroke.Casing(l.Palette), r.Stroke} {
			for i, piece := range r.Zone.Rim {
				if dash > 0 || s.Dash == 0 || i%4 < 2 { // arcs come in short pieces, which make dashes themselves
					l.add(leg{l.place(piece.From), l.place(piece.To), s.Color, s.Width * l.Scale, dash})
				}
			}
		}
	}
}

func (l *layout) fillRegion(r frame.Region) {
	for _, cell := range r.Zone.Cells {
		l.fillCells(r.Grid, cell, cell, r.Fill)
	}
	if len(r.Zone.Fans) == 0 {
		return
	}
	w := wash{hash: maphash.Comparable(l.washes.seed, r.Fill), color: func(t *texel) color.RGBA {
		return color.RGBAModel.Convert(frame.Faded(r.Fill, float64(t.inLine))).(color.RGBA)
	}}
	for _, fan := range r.Zone.Fans {
		w.stains = append(w.stains, l.fanStain(fan, 1, inLineOfSight))
	}
	l.addWash(w)
}

// wallLayer draws walls for editing. Once there is room they get a dark edge, and then a dot on each end.
func wallLayer(l *layout) {
	const edgedFrom, dottedFrom = 8, 20 // points to a cell
	var seen []frame.Line
	area, cell := l.inSight().Grow(8*l.Scale/l.Camera.Zoom), l.Camera.Zoom/l.Scale
	for _, w := range l.Walls {
		if space.Span(w.From, w.To).Grow(1e-9).Overlaps(area) {
			seen = append(seen, w)
		}
	}
	for pass := range 2 {
		for _, w := range seen {
			s := w.Stroke
			switch {
			case pass == 0 && cell < edgedFrom:
				continue
			case pass == 0:
				s = s.Casing(l.Palette)
				s.Dash = 0
			case cell < edgedFrom:
				s.Width /= 2
			}
			l.add(leg{l.place(w.From), l.place(w.To), s.Color, s.Width * l.Scale, s.Dash * l.Scale})
		}
	}
	for i := 0; i < len(seen) && cell >= dottedFrom; i++ {
		w := seen[i]
		for _, end := range [...]space.Point{w.From, w.To} {
			if w.From.Distance(w.To)*cell >= dottedFrom/2 { // on a curve they would merge
				l.add(leg{from: l.place(end), to: l.place(end), color: w.Stroke.Color, width: (w.Stroke.Width + 4) * l.Scale})
			}
		}
	}
}
