package frame

import (
	"image/color"
	"slices"

	"tablelight/rules/space"
	"tablelight/rules/space/sight"
)

// Veil is the fog and the darkness that lie over the floor.
type Veil struct {
	Foggy bool
	Dark  bool
	Sheer bool // it only tints what it would hide, for the GM

	Eyes  []sight.Fan
	Glows []Glow
	Fog   []FogBand
}

// Glow is the floor that a light reaches.
type Glow struct {
	Fan    sight.Fan
	Color  color.NRGBA
	Secret bool // what it lights does not count as seen
}

// FogBand is where the fog has been lifted in some rows, which no other band has.
type FogBand struct{ Revealed, Explored sight.Mask }

// Region is a zone that bends round walls.
type Region struct {
	Zone   sight.Zone
	Grid   space.Grid
	Fill   color.NRGBA
	Stroke Stroke
}

// Shared reports whether two lists are one. Since nobody changes a frame's lists, they are then equal.
func Shared[T any](a, b []T) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }

// SameFan reports whether two fans are known to be equal.
func SameFan(a, b sight.Fan) bool {
	return a.Eye == b.Eye && a.Radius == b.Radius && (Shared(a.Outline, b.Outline) || slices.Equal(a.Outline, b.Outline))
}

// Same reports whether two glows are known to be equal.
func (g Glow) Same(other Glow) bool {
	return g.Color == other.Color && g.Secret == other.Secret && SameFan(g.Fan, other.Fan)
}

// Same reports whether two bands are known to be equal.
func (b FogBand) Same(other FogBand) bool {
	return Shared(b.Revealed, other.Revealed) && Shared(b.Explored, other.Explored)
}

// Same reports whether two regions are known to be equal.
func (r Region) Same(other Region) bool {
	return Shared(r.Zone.Fans, other.Zone.Fans) && Shared(r.Zone.Cells, other.Zone.Cells) && r.Fill == other.Fill && r.Stroke == other.Stroke
}
