package render

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"slices"

	"tablelight/rules/space"
	"tablelight/rules/space/sight"
)

// strip is the texels of some blocks of a wash that lie side by side. Cover is
// counted in whole numbers, so a texel comes out the same in any strip.
type strip struct {
	area   image.Rectangle // in texels
	texels []texel
	window image.Rectangle // the part that the stain in hand can touch
	steps  []int32         // how cover changes from each texel of the window to the next
	pixels []byte
}

const (
	coverGrain = 64 // parts of a texel's width
	fullCover  = coverGrain * washStep
)

// work fills in the swatches of the blocks from a first one on.
func (s *strip) work(first image.Point, swatches []swatch, stains []stain, colorOf func(*texel) color.RGBA) {
	s.area = image.Rect(0, 0, len(swatches)*washTexels, washTexels).Add(first.Mul(washTexels)).Inset(-1)
	s.texels = slices.Grow(s.texels[:0], s.area.Dx()*washSide)[:s.area.Dx()*washSide]
	s.steps = slices.Grow(s.steps[:0], (s.area.Dx()+2)*washSide)[:(s.area.Dx()+2)*washSide]
	clear(s.texels)
	for _, stain := range stains {
		const shift = 2 // from pixels to texels
		a := stain.area
		if s.window = image.Rect(a.Min.X>>shift, a.Min.Y>>shift, a.Max.X>>shift+1, a.Max.Y>>shift+1).Intersect(s.area); !s.window.Empty() {
			stain.paint(s)
		}
	}
	var last texel
	c := colorOf(&last)
	for i := range swatches {
		s.pixels = s.pixels[:0]
		for y := range washSide {
			for _, t := range s.texels[y*s.area.Dx()+i*washTexels:][:washSide] {
				if t != last {
					last = t
					c = colorOf(&last)
				}
				s.pixels = append(s.pixels, c.R, c.G, c.B, c.A)
			}
		}
		if bytes.Equal(s.pixels[4:], s.pixels[:len(s.pixels)-4]) {
			s.pixels = s.pixels[:4]
		}
		swatches[i] = swatch(s.pixels)
	}
}

// rows returns the rows of scene pixels that the window holds.
func (s *strip) rows() (top, bottom int) { return s.window.Min.Y * washStep, s.window.Max.Y * washStep }

// cross notes that a row of scene pixels enters or leaves a shape.
func (s *strip) cross(row int, x float64, enters bool) {
	left, right := float64(s.window.Min.X*coverGrain), float64(s.window.Max.X*coverGrain)
	at, sign := int32(min(max(math.Floor(x*coverGrain/washStep+0.5), left), right)-left), int32(-1)
	if enters {
		sign = 1
	}
	steps := s.steps[(row-s.window.Min.Y*washStep)/washStep*(s.window.Dx()+2)+int(at/coverGrain):]
	steps[0] += sign * (coverGrain - at%coverGrain)
	steps[1] += sign * (at % coverGrain)
}

// each calls f for every texel that has been covered since the last call, with its middle in scene pixels.
func (s *strip) each(f func(t *texel, x, y float64, cover float32)) {
	for y := s.window.Min.Y; y < s.window.Max.Y; y++ {
		steps := s.steps[(y-s.window.Min.Y)*(s.window.Dx()+2):][:s.window.Dx()+2]
		texels := s.texels[(y-s.area.Min.Y)*s.area.Dx()+s.window.Min.X-s.area.Min.X:][:s.window.Dx()]
		cover := int32(0)
		for i := range texels {
			if cover += steps[i]; cover > 0 {
				f(&texels[i], (float64(s.window.Min.X+i)+0.5)*washStep, (float64(y)+0.5)*washStep, float32(min(cover, fullCover))/fullCover)
			}
		}
		clear(steps)
	}
}

// fanStain returns a stain that calls f for each texel of a fan, with how far out it lies as a share of the radius.
func (l *layout) fanStain(fan sight.Fan, hash uint64, f func(t *texel, cover, out float32)) stain {
	zoom, eye, radius := l.Camera.Zoom, l.place(fan.Eye), fan.Radius*l.Camera.Zoom
	area := wholeRect(l.placeRect(fan.Bounds())).Inset(-1)
	if !area.Overlaps(l.view.Inset(-2 * washStep)) {
		return stain{}
	}
	return stain{area, hashFan(hash, fan), func(s *strip) {
		top, bottom := s.rows()
		sight.Crossings(fan.Outline, zoom, top, bottom, s.cross)
		s.each(func(t *texel, x, y float64, cover float32) {
			far := math.Sqrt((x-eye.X)*(x-eye.X) + (y-eye.Y)*(y-eye.Y))
			if within := float32((radius-far)/washStep + 0.5); within > 0 {
				f(t, cover*min(1, within), float32(far/radius))
			}
		})
	}}
}

// maskStain returns a stain that calls f for each texel of a mask.
func (l *layout) maskStain(m sight.Mask, hash uint64, f func(t *texel, cover float32)) stain {
	if len(m) == 0 {
		return stain{}
	}
	dot := l.Camera.Zoom / sight.Fineness
	area := wholeRect(space.Rect{Min: space.Pt(-far, float64(m[0].Row())*dot), Max: space.Pt(far, float64(m[len(m)-1].Row()+1)*dot)})
	if !area.Overlaps(l.view.Inset(-2 * washStep)) {
		return stain{}
	}
	for _, d := range m {
		hash = mixed(hash, uint64(d))
	}
	return stain{area, hash, func(s *strip) {
		for y, bottom := s.rows(); y < bottom; y++ {
			row := int(math.Floor((float64(y) + 0.5) / dot))
			for i, d := range m.Rows(row, row+1) {
				s.cross(y, float64(d.Column())*dot, i%2 == 0)
			}
		}
		s.each(func(t *texel, _, _ float64, cover float32) { f(t, cover) })
	}}
}
