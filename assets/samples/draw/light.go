package main

import (
	"image"
	"image/color"
	"math"
	"slices"
)

// hour is the light that falls on a whole map.
type hour struct {
	sky, sun colour
	steep    float64 // how far a shadow's ceiling sinks for each inch down and to the right
	softness int     // the blur of a shadow, in pixels
}

// lamp throws a pool of light that stays within its room.
type lamp struct {
	room        shape
	x, y, reach float64
	light       colour
}

func (m *model) shine(room shape, x, y, reach float64, light colour) {
	m.lamps = append(m.lamps, lamp{room, x, y, reach, light})
}

// photograph lights the model from the upper left and adds the lamps and a
// halo around whatever glows.
func (m *model) photograph(when hour) image.Image {
	light := m.daylight(when)
	for _, l := range m.lamps {
		disc(l.x, l.y, l.reach).each(func(p spot) {
			inRoom := ramp(-0.3, 0, l.room.depth(p.x, p.y))
			pool := math.Pow(ramp(0, l.reach, p.depth), 1.6) * inRoom * m.facing(p.index, l.x-p.x, l.y-p.y, 2)
			light[p.index] = light[p.index].plus(l.light.scaled(pool))
		})
	}
	red := m.halo(func(c colour) float64 { return c.r })
	green := m.halo(func(c colour) float64 { return c.g })
	blue := m.halo(func(c colour) float64 { return c.b })
	level := func(v float64) uint8 { return uint8(255*clamp(v) + 0.5) }
	img := image.NewRGBA(image.Rect(0, 0, columns, rows))
	for i := range light {
		c := m.surface[i].times(light[i]).plus(m.glowing[i]).plus(colour{red[i], green[i], blue[i]})
		img.SetRGBA(i%columns, i/columns, color.RGBA{level(c.r), level(c.g), level(c.b), 255})
	}
	return img
}

func (m *model) daylight(when hour) []colour {
	// A shadow's ceiling sinks steadily as it runs down and to the right of what casts it.
	sinking := when.steep / ppi
	ceiling := slices.Clone(m.height)
	for i := columns + 1; i < len(ceiling); i++ {
		if i%columns > 0 {
			ceiling[i] = max(ceiling[i], ceiling[i-columns-1]-sinking)
		}
	}
	ceiling = blurred(ceiling, when.softness)
	near, far := blurred(m.height, 5), blurred(m.height, 32)
	light := make([]colour, len(m.height))
	for i, h := range m.height {
		open := (1 - 0.4*clamp((near[i]-h)*5)) * (1 - 0.45*clamp((far[i]-h)*2))
		facing := m.facing(i, -0.55, -0.7, 1)
		direct := (facing + 0.7*math.Pow(facing, 24)) * (1 - 0.85*ramp(0.02, 0.3, ceiling[i]-h))
		light[i] = when.sky.plus(when.sun.scaled(direct)).scaled(open)
	}
	return light
}

// facing is the cosine between the surface at a pixel and a direction.
func (m *model) facing(i int, x, y, z float64) float64 {
	slope := func(step int) float64 {
		rise := m.height[min(i+step, len(m.height)-1)] - m.height[max(i-step, 0)]
		return min(max(rise*ppi/2, -2), 2)
	}
	dx, dy := slope(1), slope(columns)
	return max(0, (z-dx*x-dy*y)/math.Sqrt((dx*dx+dy*dy+1)*(x*x+y*y+z*z)))
}

func (m *model) halo(channel func(colour) float64) []float64 {
	values := make([]float64, len(m.glowing))
	for i, c := range m.glowing {
		values[i] = channel(c)
	}
	tight, wide := blurred(values, 4), blurred(values, 18)
	for i := range values {
		values[i] = 0.25*tight[i] + 0.45*wide[i]
	}
	return values
}

// blurred averages over a square three times, which comes close to a Gaussian blur.
func blurred(values []float64, radius int) []float64 {
	for range 3 {
		values = smeared(smeared(values, columns, rows, radius), rows, columns, radius)
	}
	return values
}

// smeared averages along each row, and returns the rows as columns.
func smeared(values []float64, width, height, radius int) []float64 {
	out := make([]float64, len(values))
	for y := range height {
		at := func(x int) float64 { return values[y*width+min(max(x, 0), width-1)] }
		sum := 0.0
		for x := -radius; x <= radius; x++ {
			sum += at(x)
		}
		for x := range width {
			out[x*height+y] = sum / float64(2*radius+1)
			sum += at(x+radius+1) - at(x-radius)
		}
	}
	return out
}
