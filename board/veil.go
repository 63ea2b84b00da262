package board

import (
	"tablelight/board/frame"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// scenery is what the board holds of a view's fog, light and doors.
type scenery struct {
	vision campaign.Vision
	doors  []campaign.Wall

	veil    frame.Veil
	drawnAt space.Point // the step of the drag that veil previews
	drawn   bool
}

func (s *scenery) show(v *campaign.View) { *s = scenery{vision: v.Vision(), doors: v.Doors()} }

// drawVeil draws fog and darkness. While a move is dragged or waits on its card, the GM sees what it would show.
func (b *Board) drawVeil(f *frame.Frame) {
	s := &b.scenery
	var step space.Point
	var movers []campaign.Figure
	if d, dragging := b.gesture.(*drag); dragging {
		step, movers = d.step(), b.SelectedFigures()
	} else if actor, ok := b.view.Figure(b.staging.Actor); ok {
		step, movers = b.restingPlace(actor).Sub(actor.At), []campaign.Figure{actor}
	}
	if !s.drawn || step != s.drawnAt {
		vision := s.vision
		if step != (space.Point{}) {
			moved := map[campaign.ID]space.Point{}
			for _, f := range movers {
				moved[f.ID] = b.restingPlace(f)
			}
			vision = b.view.Preview(moved)
		}
		s.veil, s.drawnAt, s.drawn = veilOf(b.view, vision), step, true
	}
	f.Veil = s.veil
}

func veilOf(v *campaign.View, vision campaign.Vision) frame.Veil {
	veil := frame.Veil{Foggy: v.Scene.Fog != campaign.NoFog, Dark: v.Scene.Dark, Sheer: v.Audience == campaign.GM, Eyes: vision.Eyes}
	for _, g := range vision.Glows {
		veil.Glows = append(veil.Glows, frame.Glow{Fan: g.Fan, Color: g.Color.NRGBA(), Secret: g.Secret})
	}
	for _, band := range vision.Fog {
		veil.Fog = append(veil.Fog, frame.FogBand{Revealed: band.Revealed, Explored: band.Explored})
	}
	return veil
}
