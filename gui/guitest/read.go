package guitest

import (
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"tablelight/gui/kit"
)

// boardWidget is the widget that shows the board.
type boardWidget interface {
	MiniAt(name string) (fyne.Position, bool)
}

// desktopCanvas is what Fyne's canvas offers beyond its public interface.
type desktopCanvas interface {
	ObjectTrees() []fyne.CanvasObject // the only way to the menu bar
	CheckDirtyAndClear() bool
	SetDirty()
}

// reader collects what one window shows. It runs on Fyne's goroutine.
type reader struct {
	question
	canvas    fyne.Canvas
	window    window
	inMenuBar bool
}

// surroundings is what an object inherits from those around it.
type surroundings struct {
	origin    fyne.Position
	clip      image.Rectangle
	clickable bool
}

func read(w fyne.Window, q question) window {
	r := reader{question: q, canvas: w.Canvas(), window: window{Title: w.Title()}}
	w.(driver.NativeWindow).RunNative(func(native any) {
		r.window.ID = windowID(native.(driver.X11WindowContext).WindowHandle)
	})
	whole := r.pixels(fyne.Position{}, r.canvas.Size())
	r.window.Bounds = whole
	inner := r.canvas.(desktopCanvas)
	if r.window.Dirty = inner.CheckDirtyAndClear(); r.window.Dirty {
		inner.SetDirty()
	}
	for _, root := range inner.ObjectTrees() {
		if root == r.canvas.Overlays().Top() {
			r.cover(whole)
		}
		r.inMenuBar = root != r.canvas.Content() && !slices.Contains(r.canvas.Overlays().List(), root)
		r.walk(root, surroundings{clip: whole})
	}
	return r.window
}

func (r *reader) pixel(p fyne.Position) image.Point {
	return image.Pt(r.canvas.PixelCoordinateForPosition(p))
}

func (r *reader) pixels(at fyne.Position, size fyne.Size) image.Rectangle {
	return image.Rectangle{Min: r.pixel(at), Max: r.pixel(at.Add(size))}
}

// cover notes that the pointer cannot reach what has been found so far in an area.
func (r *reader) cover(area image.Rectangle) {
	for i, it := range r.window.Items {
		if middle(it.Area).In(area) {
			r.window.Items[i].Clickable = false
		}
	}
}

func (r *reader) add(it item) {
	if it.Text, it.InMenuBar = strings.TrimSpace(it.Text), r.inMenuBar; it.Text+it.Hint != "" || it.Entry {
		r.window.Items = append(r.window.Items, it)
	}
}

func (r *reader) walk(o fyne.CanvasObject, around surroundings) {
	if o == nil || !o.Visible() {
		return
	}
	around.origin = around.origin.Add(o.Position())
	area := r.pixels(around.origin, o.Size()).Intersect(around.clip)
	switch o.(type) {
	case fyne.Tappable, desktop.Mouseable:
		around.clickable = true
	}
	if _, scrolls := o.(fyne.Scrollable); scrolls {
		around.clip = area
	}
	if !area.Empty() && r.note(o, area, around) {
		return
	}

	var children []fyne.CanvasObject
	switch o := o.(type) {
	case *fyne.Container:
		children = o.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(o).Objects()
	}
	for _, child := range children {
		r.walk(child, around)
	}
}

// note records an object that is in sight, and reports whether that tells of its children too.
func (r *reader) note(o fyne.CanvasObject, area image.Rectangle, around surroundings) (whole bool) {
	switch o := o.(type) {
	case *kit.Text:
		r.add(item{Text: o.String(), Area: area, Clickable: around.clickable})
		return true
	case *kit.Entry:
		r.add(item{Text: o.Text, Hint: o.PlaceHolder, Area: area, Clickable: true, Entry: true, Focused: r.canvas.Focused() == o})
		return true
	case *canvas.Text:
		r.add(item{Text: o.Text, Area: area, Clickable: around.clickable})
	case *kit.Button:
		r.add(item{Hint: o.Hint(), Area: area, Clickable: true})
	case *kit.Grip: // lies under everything that floats
		r.cover(area)
	case boardWidget:
		r.window.Board = area
		if at, ok := o.MiniAt(r.Mini); ok {
			r.window.Mini, r.window.HasMini = r.pixel(around.origin.Add(at)), true
		}
	}
	return false
}
