package render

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
		var t tag = plate{words, opaque(label.Color), l.Palette.Plate}
		if label.Bold {
			t = outlined{words, opaque(label.Color)}
		}
		at := l.place(label.At).Add(label.Offset.Mul(l.Scale))
		l.add(pinned{t, centred(at, t.size(l.fonts)), label.Color.A})
	}
}
