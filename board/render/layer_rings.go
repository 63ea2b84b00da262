package render

func ringLayer(l *layout) {
	for _, ring := range l.Rings {
		if ring.Radius > 0 {
			l.addCircle(l.place(ring.Centre), ring.Radius*l.Camera.Zoom, ring.Fill, ring.Stroke)
		}
	}
}
