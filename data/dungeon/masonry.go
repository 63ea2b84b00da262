package dungeon

import (
	"image"
	"math"
	"slices"

	"tablelight/assets/relief"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// The measures of a painted wall, in cells. It stands on both sides of its line, so that the
// players, whose sight ends there, see its top. A secret door is two such faces back to back.
const (
	wallFace   = 0.13 // before the line
	wallBack   = 0.3  // behind it
	wallHeight = 0.8
	wallReach  = 0.9 // beyond this a wall changes nothing
)

// nearness is how a pixel lies to the nearest wall.
type nearness struct {
	depth float64 // the distance to it, up to wallReach; below 0 in the rock
	wall  *wall   // nil if there is none within reach
}

// measureWalls finds the nearness of each pixel of the window.
func (e *easel) measureWalls() {
	width := e.window.Dx()
	e.walled = slices.Grow(e.walled[:0], len(e.Height))[:len(e.Height)]
	for i := range e.walled {
		e.walled[i] = nearness{depth: wallReach * wallReach}
	}
	for i := range e.walls {
		e.measure(&e.walls[i])
	}
	for _, w := range e.Doorways {
		if w.Door == campaign.SecretDoor {
			e.measure(&wall{Segment: w.Line()})
		}
	}
	for row := range e.window.Dy() {
		y, crossings := (float64(e.window.Min.Y+row)+0.5)/CellPixels, []float64(nil)
		for _, w := range e.walls {
			if (w.From.Y > y) != (w.To.Y > y) {
				crossings = append(crossings, w.From.Toward(w.To, (y-w.From.Y)/(w.To.Y-w.From.Y)).X*CellPixels)
			}
		}
		slices.Sort(crossings)
		side := -1.0
		for column := range width {
			for ; len(crossings) > 0 && crossings[0] < float64(e.window.Min.X+column)+0.5; crossings = crossings[1:] {
				side = -side
			}
			near := &e.walled[row*width+column]
			near.depth = side * math.Sqrt(near.depth)
		}
	}
}

// measure notes the square of the distance to a wall, wherever that is the nearest so far.
func (e *easel) measure(w *wall) {
	around, along := w.Bounds().Grow(wallReach), w.To.Sub(w.From)
	area := image.Rect(int(around.Min.X*CellPixels), int(around.Min.Y*CellPixels), int(around.Max.X*CellPixels), int(around.Max.Y*CellPixels)).Intersect(e.window)
	share := along.Mul(1 / along.Dot(along))
	for row := area.Min.Y; row < area.Max.Y; row++ {
		line := e.walled[(row-e.window.Min.Y)*e.window.Dx()+area.Min.X-e.window.Min.X:][:area.Dx()]
		for i := range line {
			off := space.Pt((float64(area.Min.X+i)+0.5)/CellPixels, (float64(row)+0.5)/CellPixels).Sub(w.From)
			off = off.Sub(along.Mul(relief.Clamp(off.Dot(share))))
			if square := off.Dot(off); square < line[i].depth {
				line[i] = nearness{square, w}
			}
		}
	}
}

// paintWall stands the walls, and the rock behind them, over whatever has been painted there.
func (e *easel) paintWall(p relief.Spot, near nearness) {
	if near.depth > wallFace+0.12 {
		return
	}
	into, rough := wallFace-near.depth, near.wall != nil && near.wall.rough
	if rough {
		into += 0.24 * (relief.Clouds(p.X*2.2, p.Y*2.2) - 0.5)
	}
	if p.Cover = relief.Clamp(into*CellPixels + 0.5); p.Cover == 0 {
		return
	}
	var c relief.Colour
	var top float64
	if behind := into - wallFace - wallBack; rough || behind > 0 {
		c, top = bedrock(p, into, rough)
	} else {
		c, top = ashlar(p, near.wall, min(into, -behind))
	}
	e.Coat(p, c, 1)
	e.Height[p.Index] = relief.Lerp(e.Height[p.Index], top, p.Cover)
}

// ashlar is a course of dressed blocks. Its joints depend on the place alone, so they run on across a secret door.
func ashlar(p relief.Spot, w *wall, fromEdge float64) (relief.Colour, float64) {
	const blocks = 1.6 // to a cell
	heading := w.To.Sub(w.From).Mul(1 / w.Length())
	var lot, fromJoint float64
	if w.curved {
		along := space.Pt(p.X, p.Y).Sub(w.From).Dot(heading)
		lot, fromJoint = relief.Scatter(math.Floor(w.From.X*9), math.Floor(w.From.Y*9)), math.Abs(min(along, w.Length()-along))
	} else {
		if heading.X < 0 || heading.X == 0 && heading.Y < 0 {
			heading = heading.Mul(-1)
		}
		along := blocks * space.Pt(p.X, p.Y).Dot(heading)
		along += 0.3 + 0.22*math.Sin(2.3*along)
		block := math.Floor(along)
		lot, fromJoint = relief.Scatter(block, math.Floor(w.From.Cross(heading)+0.5)), (0.5-math.Abs(along-block-0.5))/blocks
	}
	wear := relief.Clouds(p.X*5, p.Y*5)
	edge := min(fromJoint, fromEdge) - 0.035*(wear-0.4)
	c := relief.Hex(0x9c9aa0).Toward(relief.Hex(0xa89c88), relief.Another(lot, 1)).Scaled((0.58 + 0.2*lot + 0.25*wear) * (0.35 + 0.65*relief.Ramp(0, 0.03, edge)))
	return c, wallHeight - 0.05*(1-relief.Dome(edge/0.05)) + 0.02*wear
}

// bedrock is the dark rock between rooms. About a cave it is paler, and slopes up from the floor.
func bedrock(p relief.Spot, into float64, rough bool) (relief.Colour, float64) {
	grain := relief.Clouds(p.X*3, p.Y*3)
	block := relief.Shards(p.X*1.7+0.35*grain, p.Y*1.7-0.35*grain)
	joint := relief.Ramp(0, 0.07, block.Edge)
	c, top := relief.Hex(0x2a2a32).Scaled(0.62+0.25*block.Lot+0.3*grain).Scaled(0.62+0.38*joint), wallHeight-0.1+0.025*joint
	if !rough {
		return c, top
	}
	// Each block is pale or dark as a whole, which makes the rim a row of boulders.
	pale := 1 - relief.Ramp(0.3, 0.85, into+0.3*(block.Lot-0.5))
	c = c.Toward(caveRock.Scaled((0.72+0.25*block.Lot+0.3*grain)*(0.45+0.55*joint)), pale)
	facet := block.X*(relief.Another(block.Lot, 3)-0.5) + block.Y*(relief.Another(block.Lot, 4)-0.5)
	return c, top*(0.55+0.45*relief.Dome(into/0.3)) + pale*(0.09*relief.Dome(block.Edge/0.2)+0.3*facet+0.04*grain)
}
