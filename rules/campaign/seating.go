package campaign

import (
	"cmp"
	"math"
	"slices"

	"tablelight/rules"
	"tablelight/rules/space"
)

// A mini's record holds where it was set down. On a mat that is only a wish: the
// view works out where it stands, so it is in its lane whatever changed that.

// Sizes on a mat, in tenths of the side of a square of its area.
const (
	laneGap     = 0.07
	laneHeading = 0.62
	seatWidth   = 1.12
	seatHeight  = 1.05
	nameHeight  = 0.4 // of the part of a seat that the bar and the name take, under the mini
)

// seat lays the game's mat out, if it has one, and stands the figures in their lanes.
func (v *View) seat() {
	mat, ok := v.state.system.(rules.Mat)
	if !ok {
		return
	}
	rows, members := mat.Lanes(v.state.encounters.rows[v.Scene.ID]), map[string][]*Figure{}
	for i := range v.Figures {
		c := v.state.characters.rows[v.Figures[i].ID]
		lane := mat.LaneOf(&c.Character)
		members[lane] = append(members[lane], &v.Figures[i])
	}
	switch {
	case rows == nil, v.Scene.Mat.Off && v.Scene.Fog != NoFog && v.Turns == nil: // postures mean nothing while exploring
	case v.Scene.Mat.Off:
		for _, lane := range slices.Concat(rows...) {
			for _, f := range members[lane.Key] {
				f.Lane = lane.Label
			}
		}
	default:
		v.layOut(rows, members)
	}
}

// seating is a mat's measures on one scene.
type seating struct {
	area  space.Rect
	turns int
	unit  float64
}

func (s seating) places(weights [][]float64) []space.Rect {
	parts, inner := space.Divide(weights), s.area.Grow(-laneGap*s.unit)
	for i, part := range parts {
		parts[i] = space.Span(inner.At(part.Min.Turned(s.turns)), inner.At(part.Max.Turned(s.turns))).Grow(-laneGap * s.unit)
	}
	return parts
}

// room is a lane below its heading.
func (s seating) room(lane space.Rect) space.Rect {
	lane.Min.Y += min(laneHeading*s.unit, lane.Size().Y/2)
	return lane
}

func (s seating) seat() space.Point { return space.Pt(seatWidth, seatHeight).Mul(s.unit) }

// layOut gives each lane its share of the mat. Crowded ones then grow at the
// others' cost, to the size at which the worst off has the most room.
func (v *View) layOut(rows [][]rules.Lane, members map[string][]*Figure) {
	const tries, growth, rowGrowth, roomEnough, mostCounted = 16, 1.08, 1.05, 0.9, 40
	area := v.Scene.MatArea()
	s := seating{area, v.Scene.Mat.Turns, math.Sqrt(area.Size().X*area.Size().Y) / 10}
	lanes, weights := slices.Concat(rows...), make([][]float64, len(rows))
	for r, row := range rows {
		for _, lane := range row {
			weights[r] = append(weights[r], lane.Share)
		}
	}
	var best []space.Rect
	for try, most := 0, -1.0; try < tries && most < roomEnough; try++ {
		places, worst, i := s.places(weights), roomEnough, 0
		for r, row := range rows {
			for c, lane := range row {
				n := min(len(members[lane.Key]), mostCounted)
				if _, _, scale := space.Pack(s.room(places[i]), s.seat(), n); n > 0 && scale < roomEnough {
					worst = min(worst, scale)
					// The whole row grows a little too, so that its other lanes stay wide enough to read.
					for other := range row {
						weights[r][other] *= rowGrowth
					}
					weights[r][c] *= growth
				}
				i++
			}
		}
		if worst > most {
			best, most = places, worst
		}
	}
	v.Lanes = &Lanes{Area: area}
	for i, lane := range lanes {
		if v.Lanes.List = append(v.Lanes.List, Lane{lane, best[i]}); len(members[lane.Key]) > 0 {
			s.stand(best[i], members[lane.Key])
		}
	}
}

func (s seating) stand(lane space.Rect, figures []*Figure) {
	// The hidden come last, so that the others stand where the players see them.
	slices.SortStableFunc(figures, func(a, b *Figure) int { return cmp.Compare(rules.YesNo(a.Hidden), rules.YesNo(b.Hidden)) })
	room := s.room(lane)
	roomy := space.Pt(min(s.seat().X, room.Size().X), min(s.seat().Y, room.Size().Y))
	rise := space.Pt(0, nameHeight*s.unit/2)
	wishes := make([]space.Point, len(figures))
	for i, f := range figures {
		if wishes[i] = lane.Min; lane.Contains(f.At) {
			wishes[i] = room.Nearest(f.At.Add(rise))
		}
	}
	seats, size := space.Seat(room, roomy, wishes)
	if size != roomy {
		rise.Y = min(rise.Y, size.Y/4)
	}
	for i, f := range figures {
		if f.At = seats[i].Sub(rise); size != roomy {
			f.Width, f.Room = min(f.Width, 0.85*(size.Y-2*rise.Y), 0.7*size.X), size.X
		}
	}
}
