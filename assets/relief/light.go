package relief

import (
	"image"
	"math"
)

// Hour is the light that falls on a whole map.
type Hour struct {
	Sky, Sun Colour
	Steep    float64 // how far a shadow's ceiling sinks for each inch down and to the right
	Softness float64 // the blur of a shadow, in inches
	Hollows  float64 // how much darker it is, at most, within a third of an inch of something tall
}

// lamp throws a pool of light that stays within its room.
type lamp struct {
	room        Shape
	x, y, reach float64
	light       Colour
}

// Shine sets up a lamp, whose light stays within a room.
func (m *Model) Shine(room Shape, x, y, reach float64, light Colour) {
	m.lamps = append(m.lamps, lamp{room, x, y, reach, light})
}

// Photograph lights the model from the upper left, adds the lamps and a halo around
// whatever glows, and writes the part of the window that lies in a picture. That
// uses the model up. Shadows and halos are wrong within half an inch of a window's edge.
func (m *Model) Photograph(when Hour, img *image.RGBA) {
	halo := m.halo()
	for _, l := range m.lamps {
		m.light(l)
	}
	shadows := m.shadows(when)
	near, far := m.Nearby(0.05), m.Nearby(0.32)
	level := func(v float64) uint8 { return uint8(255*Clamp(v) + 0.5) }
	area := m.window.Intersect(img.Rect)
	for row := area.Min.Y; row < area.Max.Y; row++ {
		y := row - m.window.Min.Y
		for column := area.Min.X; column < area.Max.X; column++ {
			i, x := m.index(column, row), column-m.window.Min.X
			h := m.Height[i]
			open := 1 - 0.4*Clamp((near.at(x, y)-h)*5)
			if when.Hollows > 0 {
				open *= 1 - when.Hollows*Clamp((far.at(x, y)-h)*2)
			}
			facing := m.facing(i, -0.55, -0.7, 1)
			gleam := facing * facing * facing
			gleam *= gleam
			gleam *= gleam
			direct := (facing + 0.7*gleam*gleam) * (1 - 0.85*Ramp(0.02, 0.3, shadows.at(x, y)-h))
			c := m.Surface[i].Times(when.Sky.Plus(when.Sun.Scaled(direct))).Scaled(open).Plus(m.Glowing[i])
			if halo != nil {
				c = c.Plus(Colour{halo[0].at(x, y), halo[1].at(x, y), halo[2].at(x, y)})
			}
			pixel := img.Pix[img.PixOffset(column, row):][:4]
			pixel[0], pixel[1], pixel[2], pixel[3] = level(c.R), level(c.G), level(c.B), 255
		}
	}
}

// light has each surface that a lamp falls on glow with what it gives back.
func (m *Model) light(l lamp) {
	const spill = 0.3 // inches beyond the room
	pool, room := Disc(l.x, l.y, l.reach), l.room.Grown(spill)
	pool.Left, pool.Top, pool.Right, pool.Bottom = max(pool.Left, room.Left), max(pool.Top, room.Top), min(pool.Right, room.Right), min(pool.Bottom, room.Bottom)
	m.Each(pool, func(p Spot) {
		strength := Ramp(0, l.reach, p.Depth)
		strength *= math.Sqrt(strength) * Ramp(-spill, 0, l.room.Depth(p.X, p.Y)) * m.facing(p.Index, l.x-p.X, l.y-p.Y, 2)
		m.Glowing[p.Index] = m.Glowing[p.Index].Plus(m.Surface[p.Index].Times(l.light.Scaled(strength)))
	})
}

// shadows is the height below which the sun is hidden. It sinks steadily as it runs down and to the right of what casts it.
func (m *Model) shadows(when Hour) Haze {
	ceiling := m.sample(2, func(i int) float64 { return m.Height[i] })
	sinking := when.Steep * float64(ceiling.step) / m.ppi
	for i := ceiling.columns + 1; i < len(ceiling.values); i++ {
		if cast := ceiling.values[i-ceiling.columns-1] - sinking; cast > ceiling.values[i] && i%ceiling.columns > 0 {
			ceiling.values[i] = cast
		}
	}
	return ceiling.blurred(when.Softness * m.ppi)
}

// facing is the cosine between the surface at a pixel and a direction.
func (m *Model) facing(i int, x, y, z float64) float64 {
	last, columns := len(m.Height)-1, m.window.Dx()
	dx := 4*Clamp((m.Height[min(i+1, last)]-m.Height[max(i-1, 0)])*m.ppi/8+0.5) - 2
	dy := 4*Clamp((m.Height[min(i+columns, last)]-m.Height[max(i-columns, 0)])*m.ppi/8+0.5) - 2
	return Clamp((z - dx*x - dy*y) / math.Sqrt((dx*dx+dy*dy+1)*(x*x+y*y+z*z)))
}

// halo is the red, green and blue that spill from what glows, or nil if nothing does.
func (m *Model) halo() (channels []Haze) {
	glows := false
	for i := 0; i < len(m.Glowing) && !glows; i++ {
		glows = m.Glowing[i] != Colour{}
	}
	if !glows {
		return nil
	}
	for _, channel := range []func(int) float64{
		func(i int) float64 { return m.Glowing[i].R }, func(i int) float64 { return m.Glowing[i].G }, func(i int) float64 { return m.Glowing[i].B },
	} {
		glow := m.sample(4, channel)
		tight, wide := glow.blurred(0.04*m.ppi), glow.blurred(0.18*m.ppi)
		for i := range glow.values {
			glow.values[i] = 0.25*tight.values[i] + 0.45*wide.values[i]
		}
		channels = append(channels, glow)
	}
	return channels
}
