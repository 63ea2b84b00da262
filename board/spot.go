package board

import (
	"math"
	"slices"

	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// ClearSpot finds a place for a card of a size, with its top left corner within
// room. It covers none of some characters' minis if that can be done, stays near
// them, and covers few others. It leaves the board only as far as it must.
func (b *Board) ClearSpot(size space.Point, room space.Rect, spared []campaign.ID) space.Point {
	const (
		stride       = 16 // points between the places tried
		mostOthers   = 60 // beyond this the board is crowded everywhere
		forbidden    = 1e6
		overhangCost = 20  // for each point
		otherCost    = 150 // in points of distance
	)
	var involved space.Rect
	var kept []space.Rect
	others := slices.Repeat(b.trackAreas(), 3)
	screen := space.Rect{Max: b.size()}
	for _, f := range b.view.Figures {
		if area := b.footprint(f); slices.Contains(spared, f.ID) {
			kept, involved = append(kept, area), involved.Union(area)
		} else if len(others) < mostOthers && area.Overlaps(screen) {
			others = append(others, area)
		}
	}
	if actor, ok := b.view.Figure(b.staging.Actor); ok && len(b.staging.To) > 0 { // where the move began
		others = append(others, space.Around(b.Screen(actor.At), 24), space.Span(b.Screen(actor.At), involved.Centre()))
	}
	if len(kept) > 1 { // the line between them carries the distance
		others = append(others, space.Around(involved.Centre(), 24), space.Around(involved.Centre(), 24))
	} else if len(kept) == 0 {
		involved = space.Around(room.Max, 1)
	}

	cost := func(at space.Point) float64 {
		card := space.Rect{Min: at, Max: at.Add(size)}
		covered := func(areas []space.Rect) (n float64) {
			for _, area := range areas {
				if area.Overlaps(card) {
					n++
				}
			}
			return n
		}
		overhang := max(0, card.Max.X+room.Min.X-screen.Max.X)
		return forbidden*covered(kept) + overhangCost*overhang + otherCost*covered(others) + card.Centre().Distance(involved.Centre())
	}
	best, least := room.Min, math.Inf(1)
	for y := room.Min.Y; y < room.Max.Y+stride; y += stride {
		for x := room.Min.X; x < room.Max.X+stride; x += stride {
			at := room.Nearest(space.Pt(x, y))
			if c := cost(at); c < least {
				best, least = at, c
			}
		}
	}
	return best
}

// Cover notes the part of the screen that a card hides, so that labels keep clear of it.
func (b *Board) Cover(area space.Rect) {
	if area != b.covered {
		b.covered = area
		b.host.Redraw()
	}
}

// footprint is the part of the screen that a mini, its name and a label above it cover.
func (b *Board) footprint(f campaign.Figure) space.Rect {
	const labelHeight, nameHalfWidth = 32, 48
	radius := f.Width / 2 * b.viewpoint.Zoom
	centre, half := b.Screen(b.restingPlace(f)), space.Pt(max(radius+8, nameHalfWidth), radius+labelHeight)
	return space.Rect{Min: centre.Sub(half), Max: centre.Add(half)}
}
