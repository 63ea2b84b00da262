package render

import "image"

func labelLayer(l *layout) {
	for _, label := range l.Labels {
		if label.Text == "" || label.Color.A == 0 {
			continue
		}
		size := label.Size
		if !(size > 0) {
			size = nameSize
		}
		words := phrase{text: label.Text, size: min(l.pixels(size), largestText), bold: label.Bold, limit: widestText}
		if label.Within > 0 {
			words = l.within(words, l.pixels(label.Within)-words.size)
		}
		var t tag = plate{words, opaque(label.Color), l.Palette.Plate}
		if label.Bare {
			t = outlined{words, opaque(label.Color)}
		}
		extent := t.size(l.fonts)
		area := centred(l.place(label.At).Add(label.Offset.Mul(l.Scale)), extent)
		if label.Within > 0 {
			area = area.Add(image.Pt(extent.X/2, 0))
		}
		l.add(pinned{t, area, label.Color.A})
	}
}

// within limits a phrase that is too wide. The limit goes in steps, which spares
// the atlas a new sprite at every zoom.
func (l *layout) within(words phrase, width int) phrase {
	const step = 6
	if l.fonts.width(words) > width {
		words.limit = max(2*words.size, width/step*step)
	}
	return words
}
