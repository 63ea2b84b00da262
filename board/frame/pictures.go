package frame

import "tablelight/rules/space"

// Map is a picture stretched over an area. With no Tiles.Dir there is none.
type Map struct {
	Tiles space.Pyramid
	Area  space.Rect
}
