package kit

import "fyne.io/fyne/v2"

// Progress is a bar that fills from the left.
type Progress struct {
	Slot
	share float32
}

// NewProgress returns a bar that has only just begun.
func NewProgress() *Progress {
	p := &Progress{}
	p.build = func(size fyne.Size) []Object {
		c, round := Colors(), size.Height/2
		return []Object{
			At(Plate(c.Line, nil, round), 0, 0, size.Width, size.Height),
			At(Plate(c.Accent, nil, round), 0, 0, max(size.Height, p.share*size.Width), size.Height),
		}
	}
	p.ExtendBaseWidget(p)
	return p
}

// SetShare fills a share of the bar, from 0 to 1.
func (p *Progress) SetShare(share float64) {
	p.share = float32(share)
	p.Refresh()
}
