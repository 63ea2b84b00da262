package frame

// Sketch is something drawn on the floor.
type Sketch struct{ Secret bool }

// Same reports whether two sketches look alike. It is asked of every sketch for every frame.
func (s Sketch) Same(other Sketch) bool { return s == other }

// Trim is the status icons of a mini. It must be comparable.
type Trim struct{ Count int }
