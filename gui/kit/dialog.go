package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// Dialog is a panel in the middle of a window that takes all input until it closes.
type Dialog struct {
	Slot
	Keeper
	// OnEnter is what Enter does while no entry takes it.
	OnEnter func()
	// OnFiles takes files dropped on the window.
	OnFiles func(paths []string)
	OnClose func()
	// Cancelled is whether it was closed by the Cancel of its Foot, which is never a slip as Esc can be.
	Cancelled bool

	canvas  fyne.Canvas
	body    *Scroll
	content Object
}

// NewDialog opens an empty dialog.
func NewDialog(c fyne.Canvas, width float32) *Dialog {
	d := &Dialog{canvas: c, body: NewScroll(12, 22, 4), content: Stack()}
	shade := canvas.NewRectangle(color.NRGBA{A: 0x99})
	d.build = func(size fyne.Size) []Object {
		const margin = 16
		w := min(width, size.Width-2*margin)
		h := min(HeightFor(d.content, w), size.Height-2*margin)
		return []Object{At(shade, 0, 0, size.Width, size.Height), At(d.content, (size.Width-w)/2, max(margin, min(size.Height/7, (size.Height-h)/2)), w, h)}
	}
	d.ExtendBaseWidget(d)
	d.Open()
	return d
}

// Open shows a dialog that has been closed, as it was.
func (d *Dialog) Open() {
	d.canvas.Unfocus()
	d.Hidden, d.Cancelled = false, false
	d.Resize(d.canvas.Size())
	d.canvas.Overlays().Add(d)
}

// Fill gives the dialog a title, rows that scroll if they must, and a foot, which may be nil.
func (d *Dialog) Fill(title string, foot Object, rows ...Object) {
	d.body.Set(rows...)
	closer := d.Button("close", Spec{Icon: theme.CancelIcon(), Look: Ghost, Compact: true, Hint: "Close", OnTap: d.Close})
	if foot != nil {
		foot = Pad(22, 0, foot)
	}
	head := Pad(22, 0, Row(8, Grow(Label(title, 18, Colors().Text).Bold()), closer))
	d.content = Floating(Colors().Line, Pad(0, 16, Column(12, head, Grow(d.body), foot)))
	d.Refresh()
}

// Foot returns the usual foot of a dialog: anything on the left, then Cancel,
// and a button that does what Enter does.
func (d *Dialog) Foot(left Object, confirm string) Object {
	return Row(8, left, Grow(),
		d.Button("cancel", Spec{Label: "Cancel", OnTap: func() { d.Cancelled = true; d.Close() }}),
		Sized(120, 0, d.Button("confirm", Spec{Label: confirm, Look: Primary, OnTap: d.OnEnter})))
}

// Focus gives an entry of the dialog the keyboard. Enter and Esc in it then work on the dialog.
func (d *Dialog) Focus(e *Entry) {
	if e.OnKey == nil {
		e.OnKey = d.Key
	}
	e.FocusAll(d.canvas)
}

// Key closes the dialog on Esc and calls OnEnter on Enter. It reports whether the key was either.
func (d *Dialog) Key(key fyne.KeyName) bool {
	switch {
	case key == fyne.KeyEscape:
		d.Close()
	case IsEnter(key) && d.OnEnter != nil:
		d.OnEnter()
	default:
		return false
	}
	return true
}

// Close takes the dialog away.
func (d *Dialog) Close() {
	if d.Hidden {
		return
	}
	d.canvas.Unfocus()
	d.Hide()
	d.canvas.Overlays().Remove(d)
	if d.OnClose != nil {
		d.OnClose()
	}
}

// Problem returns an error as a row of a panel, or nil if there is none.
func Problem(err error) Object {
	if err == nil {
		return nil
	}
	return Prose(Sentence(err.Error()), Body, Colors().Harm)
}
