// Package frame describes one picture of the board as plain values. The board
// builds frames and a renderer process draws them; neither knows more of the
// other than this.
//
// Positions and radii are in cells. Stroke widths, text sizes and offsets are
// in points, which Frame.Scale turns into pixels, so they ignore the zoom.
package frame

import (
	"image"
	"image/color"

	"tablelight/rules"
	"tablelight/rules/space"
)

// Frame is everything to draw, in the order of its fields. Nobody changes a
// frame's slices after handing it on, so frames can share those that stay equal.
type Frame struct {
	Size    image.Point // in pixels
	Scale   float64     // pixels per point
	Camera  Camera
	Palette Palette

	Map      Map
	Land     Land // but its pins lie over the minis
	Props    []Map
	Grid     Grid
	Veil     Veil     // but what the players do not know covers sketches and regions too
	Sketches []Sketch // but the secret ones lie over the fog
	Regions  []Region
	Walls    []Line
	Boxes    []Box
	Rings    []Ring
	Lines    []Line
	Minis    []Mini
	Plates   []Box // over the minis
	Labels   []Label
}

// Camera places the scene in the frame.
type Camera struct {
	Offset image.Point // the pixel on which the scene's origin falls
	Zoom   float64     // pixels per cell
}

// Pixel returns where a point of the scene falls in the frame.
func (c Camera) Pixel(p space.Point) space.Point {
	return p.Mul(c.Zoom).Add(space.Pt(float64(c.Offset.X), float64(c.Offset.Y)))
}

// Cell returns the point of the scene under a pixel of the frame.
func (c Camera) Cell(pixel space.Point) space.Point {
	return pixel.Sub(space.Pt(float64(c.Offset.X), float64(c.Offset.Y))).Mul(1 / c.Zoom)
}

// Palette holds the colours that shapes do not bring themselves.
type Palette struct {
	Floor   color.NRGBA // where there is no map
	Plate   color.NRGBA // behind names, labels and emblems
	Text    color.NRGBA
	Quiet   color.NRGBA
	Accent  color.NRGBA // selection rings and badges
	Party   color.NRGBA
	Harm    color.NRGBA // foes, target rings and nearly empty bars
	Success color.NRGBA
}

// Side returns the colour of a side.
func (p Palette) Side(side rules.Side) color.NRGBA {
	if side == rules.Party {
		return p.Party
	}
	return p.Harm
}

// Faded returns c with its opacity multiplied by a share.
func Faded(c color.NRGBA, share float64) color.NRGBA {
	c.A = uint8(float64(c.A) * share)
	return c
}

// Mix returns a colour that lies a share of the way from a to b.
func Mix(a, b color.NRGBA, share float64) color.NRGBA {
	blend := func(x, y uint8) uint8 { return uint8(float64(x) + (float64(y)-float64(x))*share) }
	return color.NRGBA{R: blend(a.R, b.R), G: blend(a.G, b.G), B: blend(a.B, b.B), A: blend(a.A, b.A)}
}

// Grid is the lines between cells. It covers Area, or everything if that is empty.
type Grid struct {
	Kind     space.Grid
	Area     space.Rect
	Color    color.NRGBA
	Numbered bool // hexes show their coordinates, while those can be read
}

// Stroke is how a line or an outline is drawn.
type Stroke struct {
	Color color.NRGBA
	Width float64
	Dash  float64 // the length of each dash and each gap; 0 is a solid line
}

// Casing is the dark stroke under a bright one, which keeps it clear on a pale map.
func (s Stroke) Casing(p Palette) Stroke {
	return Stroke{Color: Faded(p.Plate, 0.6), Width: s.Width + 2.5, Dash: s.Dash}
}

// Box is a rectangle with rounded corners: a zone, or the selection box.
type Box struct {
	Area   space.Rect
	Corner float64 // in points
	Fill   color.NRGBA
	Stroke Stroke
}

// Ring encloses what is within a radius on the floor: a circle, or whole cells if its Metric counts them.
type Ring struct {
	Centre space.Point
	Radius float64
	Metric space.Metric
	Fill   color.NRGBA
	Stroke Stroke
}

// Line is one straight leg with round ends.
type Line struct {
	From, To space.Point
	Stroke   Stroke
	Knobs    bool // a dot on each end, as on a ruler's waypoints
}

// Face is the round picture of a mini inside its ring.
type Face struct {
	Photo  string      // the path of a square PNG; if empty, Emblem is drawn
	Emblem string      // one of assets.Emblems
	Color  color.NRGBA // of the ring and the emblem
}

// Mini is a figure on the board.
type Mini struct {
	At    space.Point
	Width float64
	Face  Face
	Name  string  // on a plate below; left out when the mini is too small to tell apart
	Badge string  // a short count at the top right
	Mark  string  // a word or two on a plate above
	Room  float64 // if not 0, the width that the name must keep within

	Trim Trim

	HasBar bool
	Bar    float64 // health left, from 0 to 1
	// MoreBars is how many of More are drawn under that.
	MoreBars int
	More     [2]float64

	Selected bool // a solid accent ring around it
	Handle   bool // a grip at HandleAt, for resizing
	Targeted bool // a dashed ring around it
	Active   bool // it is this mini's turn: its name is on an accent plate
	Hidden   bool // half transparent, with a struck-out eye at the top left
	Unseen   bool // half transparent
	Fallen   bool // grey and crossed out
}

// HandleAt is where the resizing grip sits: outside the ring, at the bottom right.
func (m Mini) HandleAt() space.Point {
	return m.At.Add(space.Pt(m.Width, m.Width).Mul(0.5))
}

// Label is a line of text centred on a point of the scene.
type Label struct {
	At     space.Point
	Offset space.Point // in points
	Text   string
	Color  color.NRGBA // its alpha fades the whole label
	Size   float64
	Bold   bool
	Bare   bool    // it has a dark outline instead of a plate
	Within float64 // if not 0, it starts at its point instead, and is cut short at this width in points
}
