package campaign

import (
	"image"

	"tablelight/rules/space"
)

// Map is a picture with its top left corner on a scene's origin. The zero Map is a blank scene.
type Map struct {
	Picture string      `json:"picture"` // its hash
	Pixels  image.Point `json:"pixels"`
	Width   float64     `json:"width"` // in cells
}

// Area is what the map covers.
func (m Map) Area() space.Rect {
	if m.Picture == "" {
		return space.Rect{}
	}
	return space.Rect{Max: space.Pt(m.Width, m.Width*float64(m.Pixels.Y)/float64(m.Pixels.X))}
}
