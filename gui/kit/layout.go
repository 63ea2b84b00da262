package kit

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Object is anything on the screen.
type Object = fyne.CanvasObject

// Fyne asks for one minimum size, but wrapped text has a height for each width.
// These layouts pass the width down. They skip nil children, and their children
// never change, so each works its minimum size out once and not in every frame.

// fitter is a widget whose height depends on its width.
type fitter interface{ HeightFor(width float32) float32 }

// arrangement places children in a width, and returns the height that they
// need.
type arrangement func(children []Object, size fyne.Size, put placer) float32

type placer func(child Object, at fyne.Position, size fyne.Size)

type arranged struct {
	arrange arrangement
	natural func(children []Object) float32 // the width wanted
	grows   bool

	min               *fyne.Size
	lastWidth, height float32
}

func box(children []Object, natural func([]Object) float32, arrange arrangement) *fyne.Container {
	return &fyne.Container{Layout: &arranged{arrange: arrange, natural: natural, lastWidth: -1}, Objects: present(children)}
}

func present(objects []Object) []Object {
	return slices.DeleteFunc(slices.Clone(objects), func(o Object) bool { return o == nil })
}

func (a *arranged) heightFor(children []Object, width float32) float32 {
	if width != a.lastWidth {
		a.lastWidth, a.height = width, a.arrange(children, fyne.NewSize(width, 0), func(Object, fyne.Position, fyne.Size) {})
	}
	return a.height
}

func (a *arranged) MinSize(children []Object) fyne.Size {
	if a.min == nil {
		width := a.natural(children)
		a.min = &fyne.Size{Width: width, Height: a.heightFor(children, width)}
	}
	return *a.min
}

func (a *arranged) Layout(children []Object, size fyne.Size) {
	a.arrange(children, size, func(child Object, at fyne.Position, size fyne.Size) {
		child.Move(at)
		child.Resize(size)
	})
}

func layoutOf(o Object) (*arranged, []Object) {
	if c, ok := o.(*fyne.Container); ok {
		a, _ := c.Layout.(*arranged)
		return a, c.Objects
	}
	return nil, nil
}

// HeightFor returns the height that an object needs at a width.
func HeightFor(o Object, width float32) float32 {
	if a, children := layoutOf(o); a != nil {
		return a.heightFor(children, width)
	}
	if f, ok := o.(fitter); ok {
		return f.HeightFor(width)
	}
	return o.MinSize().Height
}

func grows(o Object) bool {
	a, _ := layoutOf(o)
	return a != nil && a.grows
}

func widest(children []Object) (width float32) {
	for _, c := range children {
		width = max(width, c.MinSize().Width)
	}
	return width
}

// Stack lays children over each other.
func Stack(children ...Object) Object {
	return box(children, widest, func(children []Object, size fyne.Size, put placer) (height float32) {
		for _, c := range children {
			height = max(height, HeightFor(c, size.Width))
			put(c, fyne.Position{}, size)
		}
		return height
	})
}

// Grow marks a child of a Row or Column that takes the room left over. With
// nothing in it, it is a spring.
func Grow(children ...Object) Object {
	o := Stack(children...)
	a, _ := layoutOf(o)
	a.grows = true
	return o
}

// Column lays children from top to bottom, at its full width.
func Column(gap float32, children ...Object) Object {
	return box(children, widest, func(children []Object, size fyne.Size, put placer) float32 {
		heights, needed, growers := make([]float32, len(children)), gap*float32(max(0, len(children)-1)), float32(0)
		for i, c := range children {
			heights[i] = HeightFor(c, size.Width)
			if needed += heights[i]; grows(c) {
				growers++
			}
		}
		y := float32(0)
		for i, c := range children {
			if grows(c) {
				heights[i] = max(0, heights[i]+(size.Height-needed)/growers)
			}
			put(c, fyne.NewPos(0, y), fyne.NewSize(size.Width, heights[i]))
			y += heights[i] + gap
		}
		return needed
	})
}

// Row lays children from left to right at their own widths, centred in its height.
func Row(gap float32, children ...Object) Object { return row(gap, false, children) }

// Beside is a Row whose children take its full height.
func Beside(gap float32, children ...Object) Object { return row(gap, true, children) }

func row(gap float32, stretch bool, children []Object) Object {
	natural := func(children []Object) float32 {
		width := gap * float32(max(0, len(children)-1))
		for _, c := range children {
			width += c.MinSize().Width
		}
		return width
	}
	return box(children, natural, func(children []Object, size fyne.Size, put placer) (height float32) {
		spare, growers := size.Width-natural(children), float32(0)
		for _, c := range children {
			if grows(c) {
				spare, growers = spare+c.MinSize().Width, growers+1
			}
		}
		x := float32(0)
		for _, c := range children {
			width := c.MinSize().Width
			if grows(c) {
				width = max(0, spare/growers)
			}
			h := HeightFor(c, width)
			if height = max(height, h); stretch {
				h = size.Height
			}
			put(c, fyne.NewPos(x, (size.Height-h)/2), fyne.NewSize(width, h))
			x += width + gap
		}
		return height
	})
}

// Spread lays children from left to right, and shares the room left over among them.
func Spread(gap float32, children ...Object) Object {
	natural := func(children []Object) float32 { return Row(gap, children...).MinSize().Width }
	return box(children, natural, func(children []Object, size fyne.Size, put placer) (height float32) {
		x, share := float32(0), (size.Width-natural(children))/float32(len(children))
		for _, c := range children {
			width := c.MinSize().Width + share
			height = max(height, HeightFor(c, width))
			put(c, fyne.NewPos(x, 0), fyne.NewSize(width, size.Height))
			x += width + gap
		}
		return height
	})
}

// Grid lays children in equal columns. A row is as high as its highest child.
func Grid(columns int, gap float32, children ...Object) Object {
	gaps := gap * float32(columns-1)
	return box(children, func(children []Object) float32 { return widest(children)*float32(columns) + gaps },
		func(children []Object, size fyne.Size, put placer) float32 {
			width, y := (size.Width-gaps)/float32(columns), float32(0)
			for line := range slices.Chunk(children, columns) {
				height := float32(0)
				for _, c := range line {
					height = max(height, HeightFor(c, width))
				}
				for i, c := range line {
					put(c, fyne.NewPos(float32(i)*(width+gap), y), fyne.NewSize(width, height))
				}
				y += height + gap
			}
			return max(0, y-gap)
		})
}

// Flow lays children from left to right, and starts a new line when one does not fit.
func Flow(gap float32, children ...Object) Object {
	return box(children, widest, func(children []Object, size fyne.Size, put placer) float32 {
		var x, y, lineHeight float32
		for _, c := range children {
			width := min(c.MinSize().Width, size.Width)
			if x > 0 && x+width > size.Width {
				x, y, lineHeight = 0, y+lineHeight+gap, 0
			}
			height := HeightFor(c, width)
			put(c, fyne.NewPos(x, y), fyne.NewSize(width, height))
			x, lineHeight = x+width+gap, max(lineHeight, height)
		}
		return y + lineHeight
	})
}

// Pad leaves room to the sides of a child, and above and below it.
func Pad(sides, ends float32, child Object) Object {
	return box([]Object{child}, func(children []Object) float32 { return widest(children) + 2*sides },
		func(_ []Object, size fyne.Size, put placer) float32 {
			put(child, fyne.NewPos(sides, ends), size.SubtractWidthHeight(2*sides, 2*ends))
			return HeightFor(child, size.Width-2*sides) + 2*ends
		})
}

// Sized asks for a width and a height for a child. Zero leaves either to the child.
func Sized(width, height float32, child Object) Object {
	natural := func(children []Object) float32 {
		if width > 0 {
			return width
		}
		return widest(children)
	}
	return box([]Object{child}, natural, func(_ []Object, size fyne.Size, put placer) float32 {
		put(child, fyne.Position{}, size)
		if height > 0 {
			return height
		}
		return HeightFor(child, size.Width)
	})
}

// Centre keeps a child at its own size in the middle, or narrower if it must be.
func Centre(child Object) Object {
	return box([]Object{child}, widest, func(_ []Object, size fyne.Size, put placer) float32 {
		width := min(size.Width, child.MinSize().Width)
		height := HeightFor(child, width)
		put(child, fyne.NewPos((size.Width-width)/2, (size.Height-height)/2), fyne.NewSize(width, height))
		return height
	})
}

// Gap is empty room.
func Gap(width, height float32) Object { return Sized(width, height, Stack()) }

// Plate is a rounded rectangle. A nil colour is left out.
func Plate(fill, outline color.Color, radius float32) *canvas.Rectangle {
	r := &canvas.Rectangle{FillColor: fill, CornerRadius: radius}
	if outline != nil {
		r.StrokeColor, r.StrokeWidth = outline, 1
	}
	return r
}

// Card sets a child on a card.
func Card(child Object) Object { return Stack(Plate(Colors().Card, nil, Corner), Pad(12, 9, child)) }

// Rule is a thin line across a column.
func Rule() Object { return Sized(0, 1, Plate(Colors().Line, nil, 0)) }
