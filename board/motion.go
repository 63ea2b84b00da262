package board

import (
	"maps"
	"slices"
	"time"

	"tablelight/board/frame"
	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

const (
	glideTime = 220 * time.Millisecond
	floatTime = 1500 * time.Millisecond
)

// motion is what moves by itself for a moment after a change.
type motion struct {
	glides map[campaign.ID]glide
	floats []float
}

type glide struct {
	from  space.Point
	began time.Time
}

type float struct {
	rules.Line
	began time.Time
}

// startMotion compares the view on the board with the next one.
func (b *Board) startMotion(next *campaign.View, floats []rules.Line) {
	now, shown := b.now(), map[campaign.ID]space.Point{}
	for _, f := range withMarker(b.view) {
		shown[f.ID] = b.place(f, now)
	}
	b.motion.glides = map[campaign.ID]glide{}
	for _, f := range withMarker(next) {
		if from, ok := shown[f.ID]; ok && from.Distance(f.At) > 0.01 {
			b.motion.glides[f.ID] = glide{from, now}
		}
	}
	for _, line := range floats {
		b.motion.floats = append(b.motion.floats, float{line, now})
	}
}

// withMarker returns all that can glide.
func withMarker(v *campaign.View) []campaign.Figure {
	if f, ok := marker(v); ok {
		return append(slices.Clip(v.Figures), f)
	}
	return v.Figures
}

// Moving reports whether frames change by themselves.
func (b *Board) Moving() bool {
	return len(b.motion.glides)+len(b.motion.floats) > 0 || b.pings.moving()
}

// advance drops the motion that is over.
func (b *Board) advance(now time.Time) {
	m := &b.motion
	if len(m.glides) > 0 {
		b.minis = nil
	}
	maps.DeleteFunc(m.glides, func(_ campaign.ID, g glide) bool { return now.Sub(g.began) >= glideTime })
	m.floats = slices.DeleteFunc(m.floats, func(f float) bool { return now.Sub(f.began) >= floatTime })
}

// restingPlace is where a mini is shown apart from any glide.
func (b *Board) restingPlace(f campaign.Figure) space.Point {
	if d, ok := b.gesture.(*drag); ok && d.carried[f.ID] {
		if end, ok := d.ends[f.ID]; ok {
			return end
		}
		return f.At.Add(d.step())
	}
	if j, ok := b.gesture.(*journey); ok && f.ID == 0 {
		return b.view.Scene.Grid.Centre(j.end())
	}
	if to := b.staging.To; f.ID == b.staging.Actor && len(to) > 0 {
		return to[len(to)-1]
	}
	return b.onMat(f.At)
}

func (b *Board) place(f campaign.Figure, now time.Time) space.Point {
	at := b.restingPlace(f)
	if g, ok := b.motion.glides[f.ID]; ok {
		return g.from.Toward(at, easeOut(now.Sub(g.began), glideTime))
	}
	return at
}

func easeOut(passed, whole time.Duration) float64 {
	left := 1 - min(1, passed.Seconds()/whole.Seconds())
	return 1 - left*left*left
}

func (b *Board) drawFloats(f *frame.Frame, now time.Time) {
	for _, fl := range b.motion.floats {
		if who, ok := b.view.Figure(fl.About); ok {
			passed := now.Sub(fl.began)
			f.Labels = append(f.Labels, frame.Label{
				At: who.At.Sub(space.Pt(0, who.Width/2)), Offset: space.Pt(0, -10-34*easeOut(passed, floatTime)),
				Text: fl.Text, Size: 20, Bold: true, Bare: true,
				Color: frame.Faded(b.toneColor(fl.Tone, who.Side), min(1, 3*(1-passed.Seconds()/floatTime.Seconds()))),
			})
		}
	}
}
