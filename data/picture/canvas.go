package picture

import (
	"image"

	"golang.org/x/image/draw"
)

// canvas is decoded pixels in the decoder's own layout. They are converted and
// turned upright a piece at a time, so a huge picture is never held twice.
type canvas struct {
	stored      image.Image // its bounds start at 0,0
	orientation orientation
}

func (c canvas) size() image.Point {
	size := c.stored.Bounds().Size()
	if c.orientation.swap {
		return image.Pt(size.Y, size.X)
	}
	return size
}

// paint copies an area of the upright picture to the same place in dst.
func (c canvas) paint(dst *image.RGBA, area image.Rectangle) {
	if c.orientation == (orientation{}) {
		draw.Draw(dst, area, c.stored, area.Min, draw.Src)
		return
	}
	size, one := c.stored.Bounds().Size(), image.Pt(1, 1)
	corners := image.Rectangle{
		Min: c.orientation.locate(area.Min, size),
		Max: c.orientation.locate(area.Max.Sub(one), size),
	}.Canon()
	piece := image.NewRGBA(image.Rectangle{Min: corners.Min, Max: corners.Max.Add(one)})
	draw.Draw(piece, piece.Rect, c.stored, piece.Rect.Min, draw.Src)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			from := c.orientation.locate(image.Pt(x, y), size)
			*(*[4]byte)(dst.Pix[dst.PixOffset(x, y):]) = [4]byte(piece.Pix[piece.PixOffset(from.X, from.Y):])
		}
	}
}

// scaled returns an area of the upright picture at another size. Most of any
// reduction is plain averaging, a band at a time, which leaves the finer and
// far slower filter little to do.
func (c canvas) scaled(area image.Rectangle, size image.Point) *image.RGBA {
	by := max(1, min(area.Dx()/size.X, area.Dy()/size.Y)/2)
	reduced := image.NewRGBA(image.Rectangle{Max: area.Size().Add(image.Pt(by-1, by-1)).Div(by)})
	band := image.NewRGBA(image.Rect(area.Min.X, area.Min.Y, area.Max.X, area.Min.Y+by))
	for y := range reduced.Rect.Dy() {
		c.paint(band, band.Rect.Intersect(area))
		shrink(reduced, image.Pt(0, y), band, band.Rect.Intersect(area), by)
		band.Rect = band.Rect.Add(image.Pt(0, by))
	}
	img := image.NewRGBA(image.Rectangle{Max: size})
	draw.CatmullRom.Scale(img, img.Rect, reduced, reduced.Rect, draw.Src, nil)
	return img
}

// shrink averages each by×by block in an area of src to one pixel of dst,
// starting at corner. Blocks at the right and bottom may be cut short.
func shrink(dst *image.RGBA, corner image.Point, src *image.RGBA, area image.Rectangle, by int) {
	for top := area.Min.Y; top < area.Max.Y; top += by {
		out := dst.Pix[dst.PixOffset(corner.X, corner.Y+(top-area.Min.Y)/by):]
		height := min(by, area.Max.Y-top)
		for left := area.Min.X; left < area.Max.X; left += by {
			width := min(by, area.Max.X-left)
			var r, g, b, a uint64
			for y := range height {
				for row := src.Pix[src.PixOffset(left, top+y):][:4*width]; len(row) >= 4; row = row[4:] {
					r, g, b, a = r+uint64(row[0]), g+uint64(row[1]), b+uint64(row[2]), a+uint64(row[3])
				}
			}
			// One division serves all four channels: share is 1/count, in units of 2⁻⁴⁸.
			const unit = 1 << 48
			share := unit / uint64(width*height)
			mean := func(sum uint64) byte { return byte((sum*share + unit/2) / unit) }
			out[0], out[1], out[2], out[3] = mean(r), mean(g), mean(b), mean(a)
			out = out[4:]
		}
	}
}

// Preview returns the upright picture with neither side over longest pixels.
// It is never enlarged.
func (p *Picture) Preview(longest int) *image.RGBA {
	size := p.Pixels
	if side := max(size.X, size.Y); side > longest {
		size = size.Mul(longest).Add(image.Pt(side/2, side/2)).Div(side)
	}
	return p.canvas.scaled(image.Rectangle{Max: p.Pixels}, image.Pt(max(1, size.X), max(1, size.Y)))
}
