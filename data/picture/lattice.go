package picture

import (
	"image"
	"math"
	"slices"
	"sync"

	"tablelight/rules/space"
)

// Lattice is a grid of squares on a picture, in pixels.
type Lattice struct {
	Pitch  float64
	Corner space.Point // the crossing nearest to the picture's top left corner
}

// What a painted grid is taken to be like.
const (
	finestPitch   = 18.0
	coarsestPitch = 640.0
	fewestLines   = 4 // each way
)

// FindGrid looks for evenly spaced lines that run both ways across the picture.
// It reports false unless it is sure.
func (p *Picture) FindGrid() (Lattice, bool) {
	var across, down profile
	var group sync.WaitGroup
	group.Go(func() { across = p.canvas.profile(false) })
	down = p.canvas.profile(true)
	group.Wait()
	return latticeOf(across, down)
}

// profile tells for each column of pixels, or each row, how much it is like a dark line. A light line is negative.
type profile []float32

// profile samples some narrow bands. A step of brightness counts by its logarithm,
// so a faint line that crosses the picture outweighs a bold one that does not.
func (c canvas) profile(rows bool) profile {
	const bands, thickness, faint = 160, 3, 3 * 4 * 3
	size := c.size()
	length, breadth, along := size.X, size.Y, image.Pt(1, 0)
	if rows {
		length, breadth, along = size.Y, size.X, image.Pt(0, 1)
	}
	sideways := image.Pt(along.Y, along.X)
	band := image.NewRGBA(image.Rectangle{Max: along.Mul(length).Add(sideways.Mul(thickness))})
	first, next, beside := band.Rect, band.PixOffset(along.X, along.Y), band.PixOffset(sideways.X, sideways.Y)
	level := make([]float64, length)
	count := min(bands, breadth/thickness)
	for n := range count {
		band.Rect = first.Add(sideways.Mul(n * breadth / count))
		c.paint(band, band.Rect)
		previous := 0
		for i := range length {
			bright := 0
			for j := range thickness {
				pixel := band.Pix[i*next+j*beside:][:3]
				bright += int(pixel[0]) + 2*int(pixel[1]) + int(pixel[2])
			}
			if i > 0 {
				level[i] += faint * math.Asinh(float64(bright-previous)/faint)
			}
			previous = bright
		}
	}
	for i := 1; i < length; i++ {
		level[i] += level[i-1]
	}
	return dips(level)
}

// dips returns how far each level lies under those on both sides, or over them, in units of the usual unevenness.
func dips(level []float64) profile {
	const reach = 4
	found, sizes := make(profile, len(level)), make([]float64, 0, len(level))
	mean := func(i int) float64 { return (level[i-1] + 2*level[i] + level[i+1]) / 4 }
	for i := reach + 1; i < len(level)-reach-1; i++ {
		dip := (mean(i-reach)+mean(i+reach))/2 - mean(i)
		found[i], sizes = float32(dip), append(sizes, math.Abs(dip))
	}
	if len(sizes) == 0 {
		return found
	}
	slices.Sort(sizes)
	const quietest = 30 // a plain floor has no unevenness at all
	usual := float32(max(quietest, 1.5*sizes[len(sizes)/2]))
	for i := range found {
		found[i] /= usual
	}
	return found
}
