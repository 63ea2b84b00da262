package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// renderer draws a widget whose build function places its objects for a size.
// The widget gives its own minimum size.
type renderer struct {
	owner   fyne.Widget
	build   func(fyne.Size) []Object
	objects []Object
	size    fyne.Size
	built   bool
}

// Layout builds only for a new size. Fyne lays a widget out again after any frame
// in which it has new children, so building then too would repaint for ever.
func (r *renderer) Layout(size fyne.Size) {
	if !r.built || size != r.size {
		r.objects, r.size, r.built = r.build(size), size, true
	}
}

func (r *renderer) Refresh() {
	r.built = false
	r.Layout(r.owner.Size())
	canvas.Refresh(r.owner)
}

func (r *renderer) Objects() []Object {
	if !r.built {
		r.Layout(r.owner.Size())
	}
	return r.objects
}

func (*renderer) MinSize() fyne.Size { return fyne.Size{} }

func (*renderer) Destroy() {}

// Renderer returns a renderer for a widget that has no minimum size, and whose
// build function places its objects. It is called at each resize and refresh.
func Renderer(owner fyne.Widget, build func(fyne.Size) []Object) fyne.WidgetRenderer {
	return &renderer{owner: owner, build: build}
}

// At places an object and returns it.
func At(o Object, x, y, width, height float32) Object {
	o.Move(fyne.NewPos(x, y))
	o.Resize(fyne.NewSize(width, height))
	return o
}

// Slot is a place whose content is replaced as a whole. It asks for no room of its own.
type Slot struct {
	widget.BaseWidget
	owner fyne.Widget // the slot, or the widget that embeds it
	build func(fyne.Size) []Object
}

// ExtendBaseWidget notes the widget that is on the canvas, since only a refresh of that one repaints.
func (s *Slot) ExtendBaseWidget(w fyne.Widget) {
	s.owner = w
	s.BaseWidget.ExtendBaseWidget(w)
}

// NewSlot returns an empty slot.
func NewSlot() *Slot { return Custom(func(fyne.Size) []Object { return nil }) }

// Custom returns a slot whose objects a function places, at each resize and refresh.
func Custom(build func(size fyne.Size) []Object) *Slot {
	s := &Slot{build: build}
	s.ExtendBaseWidget(s)
	return s
}

// Set fills the slot, or with nil empties it.
func (s *Slot) Set(content Object) {
	s.build = func(size fyne.Size) []Object {
		if content == nil {
			return nil
		}
		return []Object{At(content, 0, 0, size.Width, size.Height)}
	}
	s.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (s *Slot) CreateRenderer() fyne.WidgetRenderer {
	return Renderer(s.owner, func(size fyne.Size) []Object { return s.build(size) })
}

// FirstThatFits shows the first of some layouts that its width has room for, or
// else the last. They may share their children.
func FirstThatFits(ways ...Object) Object {
	f := &firstFit{ways: ways}
	f.build = func(size fyne.Size) []Object {
		way := f.within(size.Width)
		way.Resize(fyne.Size{}) // another way may have moved the children since
		return []Object{At(way, 0, 0, size.Width, size.Height)}
	}
	f.ExtendBaseWidget(f)
	return f
}

type firstFit struct {
	Slot
	ways []Object
}

func (f *firstFit) within(width float32) Object {
	for _, way := range f.ways[:len(f.ways)-1] {
		if way.MinSize().Width <= width {
			return way
		}
	}
	return f.ways[len(f.ways)-1]
}

func (f *firstFit) MinSize() fyne.Size { return fyne.NewSize(0, f.ways[0].MinSize().Height) }

func (f *firstFit) HeightFor(width float32) float32 { return HeightFor(f.within(width), width) }
