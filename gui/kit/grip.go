package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Grip follows drags. Without callbacks it only keeps the pointer from what lies under it.
type Grip struct {
	widget.BaseWidget
	Shape   desktop.Cursor
	OnDrag  func(fyne.Delta)
	OnDrop  func()
	OnWheel func(notches float32)
}

// NewGrip returns a grip that shows a cursor.
func NewGrip(shape desktop.Cursor, drag func(fyne.Delta)) *Grip {
	g := &Grip{Shape: shape, OnDrag: drag}
	g.ExtendBaseWidget(g)
	return g
}

// CreateRenderer implements fyne.Widget.
func (g *Grip) CreateRenderer() fyne.WidgetRenderer {
	return Renderer(g, func(fyne.Size) []Object { return nil })
}

// Dragged implements fyne.Draggable.
func (g *Grip) Dragged(e *fyne.DragEvent) {
	if g.OnDrag != nil {
		g.OnDrag(e.Dragged)
	}
}

// DragEnd implements fyne.Draggable.
func (g *Grip) DragEnd() {
	if g.OnDrop != nil {
		g.OnDrop()
	}
}

// Scrolled implements fyne.Scrollable.
func (g *Grip) Scrolled(e *fyne.ScrollEvent) {
	if g.OnWheel != nil {
		g.OnWheel(Notches(e))
	}
}

// Notches is how far a wheel has turned away from its user.
func Notches(e *fyne.ScrollEvent) float32 {
	const perNotch = 25 // Fyne's scroll speed
	return min(max(e.Scrolled.DY/perNotch, -3), 3)
}

// Tapped implements fyne.Tappable.
func (*Grip) Tapped(*fyne.PointEvent) {}

// MouseIn implements desktop.Hoverable.
func (*Grip) MouseIn(*desktop.MouseEvent) {}

// MouseMoved implements desktop.Hoverable.
func (*Grip) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (*Grip) MouseOut() {}

// Cursor implements desktop.Cursorable.
func (g *Grip) Cursor() desktop.Cursor { return g.Shape }

// Floating sets content on a raised panel that keeps the pointer from whatever it covers.
func Floating(outline color.Color, content Object) Object {
	shadow := Custom(func(size fyne.Size) []Object {
		return []Object{At(Plate(color.NRGBA{A: 0x30}, nil, 14), -2, 2, size.Width+6, size.Height+5)}
	})
	return Stack(shadow, Plate(Colors().Panel, outline, 11), NewGrip(desktop.DefaultCursor, nil), content)
}
