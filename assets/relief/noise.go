package relief

import (
	"math"
	"sync"
)

// The clouds are worked out once, on a tile that repeats.
const (
	cloudPeriod = 32 // units
	cloudSide   = 1024
)

var cloudTile = sync.OnceValue(func() *[cloudSide * cloudSide]uint16 {
	lot := func(x, y int) float64 { return Scatter(float64(x&(cloudPeriod-1)), float64(y&(cloudPeriod-1))) }
	var corners [cloudPeriod][cloudPeriod][4]float64
	for y := range cloudPeriod {
		for x := range cloudPeriod {
			corners[y][x] = [4]float64{lot(x, y), lot(x+1, y), lot(x, y+1), lot(x+1, y+1)}
		}
	}
	tile := new([cloudSide * cloudSide]uint16)
	for i := range tile {
		x, y := float64(i%cloudSide)*cloudPeriod/cloudSide, float64(i/cloudSide)*cloudPeriod/cloudSide
		sum, weight := 0.0, 8.0/15
		for range 4 {
			left, top := math.Floor(x), math.Floor(y)
			c, across := &corners[int(top)&(cloudPeriod-1)][int(left)&(cloudPeriod-1)], Ramp(0, 1, x-left)
			sum += weight * Lerp(Lerp(c[0], c[1], across), Lerp(c[2], c[3], across), Ramp(0, 1, y-top))
			x, y, weight = 2*x+y+5.3, 2*y-x+9.6, weight/2 // whole factors keep the period
		}
		tile[i] = uint16(sum * math.MaxUint16)
	}
	return tile
})

// Clouds is smooth noise from 0 to 1, with features about one unit wide and less.
func Clouds(x, y float64) float64 {
	const fraction, far = 256, 1 << 32 // far keeps what is rounded above 0
	u, v := int64(x*(fraction*cloudSide/cloudPeriod)+far), int64(y*(fraction*cloudSide/cloudPeriod)+far)
	tile, across, down := cloudTile(), u&(fraction-1), v&(fraction-1)
	left, right := u>>8&(cloudSide-1), (u>>8+1)&(cloudSide-1)
	top, bottom := v>>8&(cloudSide-1)*cloudSide, (v>>8+1)&(cloudSide-1)*cloudSide
	upper := int64(tile[top+left])*(fraction-across) + int64(tile[top+right])*across
	lower := int64(tile[bottom+left])*(fraction-across) + int64(tile[bottom+right])*across
	return float64(upper*(fraction-down)+lower*down) * (1.0 / (fraction * fraction * math.MaxUint16))
}

// Scatter gives each whole-numbered point its own value from 0 to 1.
func Scatter(x, y float64) float64 {
	return float64(int64(mixed(int64(x), int64(y))>>11)) * (1.0 / (1 << 53))
}

func mixed(x, y int64) uint64 {
	h := uint64(x)*0x9e3779b97f4a7c15 + uint64(y)*0xc2b2ae3d27d4eb4f + 0x165667b19e3779f9
	h = (h ^ h>>32) * 0xd6e8feb86659fd93
	return h ^ h>>32
}

// Shard is where a point lies in a mosaic of uneven pieces about one unit wide.
type Shard struct {
	X, Y float64 // from the middle of its piece
	Edge float64 // roughly the distance to the next piece
	Lot  float64 // the piece's own value from 0 to 1
}

// Shards finds a point in the mosaic.
func Shards(x, y float64) Shard {
	var found Shard
	left, top := int64(math.Floor(x)), int64(math.Floor(y))
	nearest, second := 9.0, 9.0 // squared
	for row := top - 1; row <= top+1; row++ {
		for column := left - 1; column <= left+1; column++ {
			h := mixed(column, row)
			dx, dy := x-float64(column<<8+int64(h&255))/256, y-float64(row<<8+int64(h>>8&255))/256
			if square := dx*dx + dy*dy; square < nearest {
				nearest, second, found = square, nearest, Shard{X: dx, Y: dy, Lot: float64(int64(h>>11)) * (1.0 / (1 << 53))}
			} else if square < second {
				second = square
			}
		}
	}
	found.Edge = (math.Sqrt(second) - math.Sqrt(nearest)) / 2
	return found
}

// Another draws the nth further value from 0 to 1 out of the low digits of a random one.
func Another(lot float64, nth int) float64 {
	lot *= float64(int64(1) << (8 * nth))
	return lot - math.Floor(lot)
}

// Wander pushes a point about by up to reach, differently every size.
func Wander(x, y, reach, size float64) (float64, float64) {
	return x + reach*(2*Clouds(x/size+31, y/size)-1), y + reach*(2*Clouds(x/size, y/size+47)-1)
}

// Ragged moves an outline in and out by up to reach, differently every size.
func (s Shape) Ragged(reach, size float64) Shape {
	rough := s.Grown(reach)
	rough.Depth = func(x, y float64) float64 { return s.Depth(x, y) + reach*(2*Clouds(x/size, y/size)-1) }
	return rough
}
