package board

import (
	"slices"
	"time"

	"tablelight/board/frame"
	"tablelight/rules/space"
)

// A ping is some waves, one after another.
const (
	pingWaves = 4
	waveGap   = 330 * time.Millisecond
	waveTime  = 1000 * time.Millisecond
	pingTime  = (pingWaves-1)*waveGap + waveTime
	waveReach = 72 // points
)

// pinger is the Ping tool, and the pings that are still spreading.
type pinger struct{ live []ping }

type ping struct {
	at    space.Point
	began time.Time
}

// Ping draws the eye to a point of the scene for a moment. It is not saved.
func (b *Board) Ping(at space.Point) {
	b.pings.live = append(b.pings.live, ping{at, b.now()})
	b.host.Redraw()
}

func (p *pinger) moving() bool { return len(p.live) > 0 }

func (*pinger) press(b *Board, _, _ bool) gesture {
	b.Ping(b.under())
	return nil
}

func (*pinger) draw(*Board, *frame.Frame) {}

func (*pinger) hint(*Board) string { return "Click what everyone should look at. Esc finishes." }

func (*pinger) key(*Board, Key) bool { return false }

// ripple draws the pings, and drops those that are over.
func (p *pinger) ripple(b *Board, f *frame.Frame, now time.Time) {
	p.live = slices.DeleteFunc(p.live, func(g ping) bool { return now.Sub(g.began) >= pingTime })
	for _, g := range p.live {
		passed, start := now.Sub(g.began), 5/b.viewpoint.Zoom
		if who, ok := b.figureAt(g.at); ok { // waves would be lost under it
			g.at, start = who.At, who.Width/2
		}
		for wave := range time.Duration(pingWaves) {
			if age := passed - wave*waveGap; age >= 0 && age < waveTime {
				left := 1 - age.Seconds()/waveTime.Seconds()
				b.addRing(f, frame.Ring{
					Centre: g.at, Radius: start + waveReach*(1-left*left)/b.viewpoint.Zoom,
					Stroke: frame.Stroke{Color: frame.Faded(b.palette.Accent, min(1, 1.6*left)), Width: 1.5 + 3.5*left},
				})
			}
		}
		f.Rings = append(f.Rings, b.dot(g.at, 6, frame.Faded(b.palette.Accent, min(1, 4*(1-passed.Seconds()/pingTime.Seconds())))))
	}
}
