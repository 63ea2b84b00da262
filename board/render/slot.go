package render

import (
	"image"
	"image/draw"

	"tablelight/board/link"
)

// slot remembers what one of the pictures shared with the app shows.
type slot struct {
	offset image.Point
	hashes []uint64 // of the blocks in sight, row by row
}

// fill copies into the job's picture those blocks that it lacks.
func (s *slot) fill(job link.Job, c *canvas) {
	if offset := job.Frame.Camera.Offset; !job.Kept || offset != s.offset {
		s.offset, s.hashes = offset, make([]uint64, len(c.sight))
	}
	for i, b := range c.sight {
		if s.hashes[i] != b.drawn {
			s.hashes[i] = b.drawn
			source := image.RGBA{Pix: b.pixels, Stride: 4 * blockSide, Rect: b.area().Add(s.offset)}
			draw.Draw(job.Picture, source.Rect, &source, source.Rect.Min, draw.Src)
		}
	}
}
