package board

import (
	"time"

	"tablelight/board/frame"
	"tablelight/rules/campaign"
)

// dress puts a figure's status icons on its mini.
func dress(m *frame.Mini, f campaign.Figure) { m.Trim.Icons = f.Icons }

func (b *Board) drawAuras(f *frame.Frame, now time.Time) {
	for i := range b.view.Figures {
		if who := &b.view.Figures[i]; who.Aura > 0 {
			tint := who.AuraTint().NRGBA()
			stroke := frame.Stroke{Color: frame.Faded(tint, 0.85), Width: 1.5}
			if who.Hidden {
				stroke.Dash = 5
			}
			f.Rings = append(f.Rings, frame.Ring{Centre: b.place(*who, now), Radius: who.Width/2 + who.Aura, Fill: frame.Faded(tint, 0.16), Stroke: stroke})
		}
	}
}
