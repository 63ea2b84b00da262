package guitest

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Button is a mouse button, by its number in X11.
type Button string

// The buttons, and the two ways of the wheel.
const (
	Left      Button = "1"
	Middle    Button = "2"
	Right     Button = "3"
	WheelUp   Button = "4"
	WheelDown Button = "5"
)

// activate brings the window to the front and gives it the keyboard.
func (w *Window) activate() {
	w.t.Helper()
	c := w.app.computer
	w.await("the window "+w.title+" to take the keyboard", question{}, func(shown window) bool {
		focus, err := c.Focus()
		c.check(err)
		if focus != shown.ID {
			c.check(c.Xdotool("windowactivate", fmt.Sprint(shown.ID)))
		}
		return focus == shown.ID
	})
}

// send gives the window input, and waits until the program has handled it.
func (w *Window) send(xdotool ...string) {
	w.t.Helper()
	w.activate()
	w.app.computer.check(w.app.computer.Xdotool(xdotool...))
	w.app.ask(question{})
}

func moveTo(p image.Point) []string {
	return []string{"mousemove", strconv.Itoa(p.X), strconv.Itoa(p.Y)}
}

func clicks(b Button, count int) []string {
	return slices.Repeat([]string{"mousedown", string(b), "mouseup", string(b)}, count)
}

// pressAt sends input that starts with a press. Soon after a click on the same
// spot that would be a double-click, so it lets that time pass.
func (w *Window) pressAt(p image.Point, xdotool ...string) {
	w.t.Helper()
	const doubleClick, slop = 500 * time.Millisecond, 8
	a := w.app
	if near(p, a.lastClick, slop) {
		time.Sleep(doubleClick - time.Since(a.lastClickTime))
	}
	w.send(append(moveTo(p), xdotool...)...)
	a.lastClick, a.lastClickTime = p, time.Now()
}

// find returns where something is, once it has stopped moving.
func (w *Window) find(what string, search func(window) (item, bool)) image.Point {
	w.t.Helper()
	var last item
	shown := w.await(what, question{}, func(shown window) bool {
		it, ok := search(shown)
		steady := ok && it.Area == last.Area
		last = it
		return steady
	})
	return middle(last.Area).Add(w.origin(shown))
}

// Find returns where a button or an item of a pop-up menu is, by its label or
// its hint. Of several it is the topmost.
func (w *Window) Find(name string) image.Point {
	w.t.Helper()
	return w.find(fmt.Sprintf("%q to click on", name), func(shown window) (item, bool) { return shown.target(name, false) })
}

// Click finds things and clicks them, one after another.
func (w *Window) Click(names ...string) {
	w.t.Helper()
	for _, name := range names {
		w.ClickAt(w.Find(name), Left)
	}
}

// Choose picks an item from a menu of the menu bar.
func (w *Window) Choose(menu, command string) {
	w.t.Helper()
	for _, name := range []string{menu, command} {
		at := w.find(fmt.Sprintf("%q in the menu bar", name), func(shown window) (item, bool) { return shown.target(name, true) })
		w.send(append(moveTo(at), clicks(Left, 1)...)...)
	}
}

// ClickAt clicks a point.
func (w *Window) ClickAt(p image.Point, b Button) {
	w.t.Helper()
	w.pressAt(p, clicks(b, 1)...)
}

// DoubleClickAt clicks a point twice.
func (w *Window) DoubleClickAt(p image.Point) {
	w.t.Helper()
	w.pressAt(p, clicks(Left, 2)...)
}

// Hover moves the pointer to a point.
func (w *Window) Hover(p image.Point) {
	w.t.Helper()
	w.send(moveTo(p)...)
}

// Drag presses a button at one point and lets it go at another.
func (w *Window) Drag(from, to image.Point, b Button) {
	w.t.Helper()
	w.pressAt(from, "mousedown", string(b))
	w.Hover(from.Add(to).Div(2))
	w.send(append(moveTo(to), "mouseup", string(b))...)
}

// ScrollTo turns the wheel down over a point until the window shows a phrase.
func (w *Window) ScrollTo(phrase string, over image.Point) {
	w.t.Helper()
	w.await(fmt.Sprintf("%q to scroll into sight", phrase), question{}, func(shown window) bool {
		if strings.Contains(shown.text(), phrase) {
			return true
		}
		w.send(append(moveTo(over), clicks(WheelDown, 3)...)...)
		return false
	})
}

// Press presses keys one after another, by xdotool's names: "Return", "ctrl+z".
func (w *Window) Press(keys ...string) {
	w.t.Helper()
	for _, key := range keys {
		w.send("key", key)
	}
}

// Type types text wherever the keyboard is.
func (w *Window) Type(text string) {
	w.t.Helper()
	w.send("type", "--delay", "2", "--", text)
}

// Fill clicks the entry that has a placeholder or follows a label, and types over its text.
func (w *Window) Fill(name, text string) {
	w.t.Helper()
	w.ClickAt(w.find(fmt.Sprintf("the entry %q", name), func(shown window) (item, bool) { return shown.entry(name) }), Left)
	w.Press("ctrl+a")
	w.Type(text)
}

// Drop drops a file on the window, as from a file manager.
func (w *Window) Drop(path string) {
	w.t.Helper()
	w.app.computer.check(w.app.computer.Drop(path, w.now().ID, w.Middle()))
	w.app.ask(question{})
}
