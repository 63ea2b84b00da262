package render

import (
	"hash/maphash"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"tablelight/board/frame"
)

// multiply darkens what is below by the colour drawn.
var multiply = ebiten.Blend{
	BlendFactorSourceRGB: ebiten.BlendFactorDestinationColor, BlendFactorSourceAlpha: ebiten.BlendFactorZero,
	BlendFactorDestinationRGB: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
}

// shade is how much of the floor's red, green and blue shows without light, and in full white light.
// If lit is zero, light changes nothing.
type shade struct{ unlit, lit [3]float32 }

// shades are those of floor that the players do not know, that they remember, and that they see.
type shades struct{ unknown, remembered, seen shade }

var (
	white = [3]float32{1, 1, 1}

	// What the players remember takes no light, since that could tell them what goes on there.
	playersByDay   = shades{remembered: shade{unlit: [3]float32{0.42, 0.44, 0.53}}, seen: shade{unlit: white}}
	playersByNight = shades{remembered: shade{unlit: [3]float32{0.35, 0.37, 0.47}}, seen: shade{[3]float32{0.46, 0.45, 0.50}, white}}

	gmByDay   = shades{shade{unlit: [3]float32{0.48, 0.52, 0.66}}, shade{unlit: [3]float32{0.72, 0.74, 0.81}}, shade{unlit: white}}
	gmByNight = shades{
		shade{[3]float32{0.40, 0.43, 0.58}, [3]float32{0.58, 0.60, 0.72}},
		shade{[3]float32{0.56, 0.58, 0.67}, [3]float32{0.72, 0.74, 0.81}},
		shade{[3]float32{0.68, 0.68, 0.73}, white},
	}
)

func shadesOf(v frame.Veil) shades {
	switch {
	case v.Sheer && v.Dark:
		return gmByNight
	case v.Sheer:
		return gmByDay
	case v.Dark:
		return playersByNight
	}
	return playersByDay
}

// in lets a light take the place of the gloom, so that a coloured one keeps its colour.
func (s *shade) in(light *[3]float32, channel int) float32 {
	if s.lit[channel] == 0 {
		return s.unlit[channel]
	}
	return s.unlit[channel]*(1-max(light[0], light[1], light[2])) + s.lit[channel]*light[channel]
}

// veilLayer darkens the floor by fog and by night.
func veilLayer(l *layout) {
	if l.Veil.Foggy || l.Veil.Dark {
		l.addVeil(shadesOf(l.Veil))
	}
}

// blindLayer hides once more what the players do not know, now with the drawings and zones on it.
// Those lie over the veil, so that they stay bright on floor that is dim.
func blindLayer(l *layout) {
	if l.Veil.Foggy && !l.Veil.Sheer && len(l.Sketches)+len(l.Regions) > 0 {
		l.addVeil(shades{remembered: shade{unlit: white}, seen: shade{unlit: white}})
	}
}

func (l *layout) addVeil(all shades) {
	v, seed := l.Veil, l.washes.seed
	w := wash{hash: mixed(maphash.Comparable(seed, all), maphash.Comparable(seed, [...]bool{v.Foggy, v.Dark})), blend: multiply, plain: color.RGBA{0xff, 0xff, 0xff, 0xff}}
	for _, eye := range v.Eyes {
		w.stains = append(w.stains, l.fanStain(eye, 1, inLineOfSight))
	}
	for _, band := range v.Fog {
		w.stains = append(w.stains,
			l.maskStain(band.Revealed, 2, func(t *texel, cover float32) { t.revealed += cover }),
			l.maskStain(band.Explored, 3, func(t *texel, cover float32) { t.explored += cover }))
	}
	for _, g := range v.Glows {
		w.stains = append(w.stains, l.glowStain(g))
	}
	w.color = func(t *texel) color.RGBA {
		seen := t.inLine
		if v.Dark {
			seen = min(seen, t.lit)
		}
		if seen = min(1, max(seen, t.revealed)); !v.Foggy {
			seen = 1
		}
		remembered := max(0, min(1, t.explored)-seen)
		channel := func(c int) uint8 {
			return uint8(0.5 + 0xff*(seen*all.seen.in(&t.light, c)+remembered*all.remembered.in(&t.light, c)+(1-seen-remembered)*all.unknown.in(&t.light, c)))
		}
		return color.RGBA{channel(0), channel(1), channel(2), 0xff}
	}
	l.addWash(w)
}

// glowStain is full for the first half of a light's range, and then fades. Lights add up, but never past white.
func (l *layout) glowStain(g frame.Glow) stain {
	tint := [3]float32{float32(g.Color.R) / 0xff, float32(g.Color.G) / 0xff, float32(g.Color.B) / 0xff}
	look := struct {
		color  color.NRGBA
		secret bool
	}{g.Color, g.Secret}
	return l.fanStain(g.Fan, maphash.Comparable(l.washes.seed, look), func(t *texel, cover, out float32) {
		if !g.Secret {
			t.lit = max(t.lit, cover)
		}
		near := max(0, min(1, 1.7*(1-out)))
		strength := cover * near * near * (3 - 2*near)
		for c := range t.light {
			t.light[c] += (1 - t.light[c]) * strength * tint[c]
		}
	})
}
