package board

import (
	"image"
	"math"

	"tablelight/board/frame"
	"tablelight/rules/space"
)

// Limits of the zoom, in points per cell.
const (
	farthest = 0.25
	nearest  = 600
)

// Camera is how much of a scene the screen shows.
type Camera struct {
	viewpoint space.Viewpoint
	pixels    image.Point
	scale     float64
}

// Resize gives the board's size in pixels, and the pixels per point.
func (c *Camera) Resize(pixels image.Point, scale float64) {
	if c.pixels, c.scale = pixels, scale; !c.viewpoint.Fitted.Empty() {
		c.frameArea(c.viewpoint.Fitted)
	}
}

// Viewpoint returns what the camera looks at. Its zoom is 0 until the board has first been fitted.
func (c *Camera) Viewpoint() space.Viewpoint { return c.viewpoint }

// LookAt aims the camera. The zero Viewpoint has the next frame fit the scene.
func (c *Camera) LookAt(v space.Viewpoint) {
	if c.viewpoint = v; v.Zoom != 0 {
		c.viewpoint.Zoom = min(max(v.Zoom, farthest), nearest)
	}
}

// size is the board's size in points.
func (c *Camera) size() space.Point {
	return space.Pt(float64(c.pixels.X), float64(c.pixels.Y)).Mul(1 / c.scale)
}

// lens is the camera as a frame has it. The offset is whole pixels, so that a
// renderer can pan by shifting its last picture.
func (c *Camera) lens() frame.Camera {
	origin := c.size().Mul(0.5).Sub(c.viewpoint.Centre.Mul(c.viewpoint.Zoom)).Mul(c.scale)
	return frame.Camera{Offset: image.Pt(int(math.Round(origin.X)), int(math.Round(origin.Y))), Zoom: c.viewpoint.Zoom * c.scale}
}

// Cell returns the point of the scene under a point of the screen.
func (c *Camera) Cell(screen space.Point) space.Point { return c.lens().Cell(screen.Mul(c.scale)) }

// Screen returns where a point of the scene is on the screen.
func (c *Camera) Screen(cell space.Point) space.Point { return c.lens().Pixel(cell).Mul(1 / c.scale) }

// Visible returns the part of the scene that is on the screen.
func (c *Camera) Visible() space.Rect {
	return space.Rect{Min: c.Cell(space.Point{}), Max: c.Cell(c.size())}
}

// zoomAt multiplies the zoom, keeping what is under a point of the screen there.
func (c *Camera) zoomAt(screen space.Point, factor float64) {
	fromCentre := screen.Sub(c.size().Mul(0.5))
	anchor := c.viewpoint.Centre.Add(fromCentre.Mul(1 / c.viewpoint.Zoom))
	c.LookAt(space.Viewpoint{Zoom: c.viewpoint.Zoom * factor})
	c.viewpoint.Centre = anchor.Sub(fromCentre.Mul(1 / c.viewpoint.Zoom))
}

func (c *Camera) panTo(centre space.Point) {
	c.LookAt(space.Viewpoint{Centre: centre, Zoom: c.viewpoint.Zoom})
}

func (c *Camera) frameArea(area space.Rect) {
	c.LookAt(space.Viewpoint{Fitted: area, Centre: area.Centre(), Zoom: min(c.size().X/area.Size().X, c.size().Y/area.Size().Y)})
}
