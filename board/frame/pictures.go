package frame

import "tablelight/rules/space"

// Map is a picture stretched over an area. With no Tiles.Dir there is none.
type Map struct {
	Tiles  space.Pyramid
	Area   space.Rect
	Turns  int     // of the picture within Area, in quarters clockwise
	Angle  float64 // of Area about its middle, in degrees clockwise
	Hidden bool    // half transparent

	// Trial is where the grid is shown while it is being aligned with a scene's map.
	// The zero value leaves it in its place, and it never turns.
	Trial space.Transform
}
