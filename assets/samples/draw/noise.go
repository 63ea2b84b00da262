package main

import (
	"math"
	"math/rand/v2"
)

// clouds is smooth noise from 0 to 1, with features about one unit wide and less.
func clouds(x, y float64) float64 {
	sum, weight := 0.0, 8.0/15
	for range 4 {
		left, top := math.Floor(x), math.Floor(y)
		across, down := ramp(0, 1, x-left), ramp(0, 1, y-top)
		upper := lerp(scatter(left, top), scatter(left+1, top), across)
		lower := lerp(scatter(left, top+1), scatter(left+1, top+1), across)
		sum += weight * lerp(upper, lower, down)
		x, y, weight = 1.7*x+1.1*y+5, 1.7*y-1.1*x+9, weight/2
	}
	return sum
}

// scatter gives each whole-numbered point its own value from 0 to 1.
func scatter(x, y float64) float64 {
	var source rand.PCG
	source.Seed(uint64(int64(x))*0x9e3779b97f4a7c15, uint64(int64(y))*0xc2b2ae3d27d4eb4f)
	return float64(source.Uint64()>>11) / (1 << 53)
}

// shard is where a point lies in a mosaic of uneven pieces about one unit wide.
type shard struct {
	x, y float64 // from the middle of its piece
	edge float64 // roughly the distance to the next piece
	lot  float64 // the piece's own value from 0 to 1
}

func shards(x, y float64) shard {
	var found shard
	nearest, second := math.Inf(1), math.Inf(1)
	for i := range 9 {
		left, top := math.Floor(x)+float64(i%3-1), math.Floor(y)+float64(i/3-1)
		lot := scatter(left, top)
		dx, dy := x-left-another(lot, 1), y-top-another(lot, 2)
		distance := math.Sqrt(dx*dx + dy*dy)
		second = min(second, max(distance, nearest))
		if distance < nearest {
			nearest, found = distance, shard{x: dx, y: dy, lot: lot}
		}
	}
	found.edge = (second - nearest) / 2
	return found
}

// another draws the nth further value from 0 to 1 out of the low digits of a random one.
func another(lot float64, nth int) float64 {
	_, fraction := math.Modf(math.Ldexp(lot, 8*nth))
	return fraction
}

// wander pushes a point about by up to reach, differently every size.
func wander(x, y, reach, size float64) (float64, float64) {
	return x + reach*(2*clouds(x/size+31, y/size)-1), y + reach*(2*clouds(x/size, y/size+47)-1)
}

// ragged moves an outline in and out by up to reach, differently every size.
func (s shape) ragged(reach, size float64) shape {
	rough := s.grown(reach)
	rough.depth = func(x, y float64) float64 { return s.depth(x, y) + reach*(2*clouds(x/size, y/size)-1) }
	return rough
}
