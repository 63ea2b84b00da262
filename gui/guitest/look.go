package guitest

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"
)

// Window is one of the program's windows. The points that it takes and gives are on the screen.
type Window struct {
	app   *App
	t     *testing.T
	title string // empty for the main window
}

// await returns what the window shows, as soon as that passes a test.
func (w *Window) await(what string, q question, ready func(window) bool) window {
	w.t.Helper()
	for deadline := time.Now().Add(patience); ; {
		windows := w.app.ask(q)
		i := slices.IndexFunc(windows, func(shown window) bool { return w.title == "" || shown.Title == w.title })
		if i >= 0 && windows[i].ID != 0 && ready(windows[i]) {
			return windows[i]
		}
		if time.Now().After(deadline) {
			w.t.Fatalf("waited in vain for %s\n%v", what, windows)
		}
	}
}

func (w *Window) now() window {
	w.t.Helper()
	return w.await("the window "+w.title, question{}, func(window) bool { return true })
}

func (w *Window) origin(shown window) image.Point {
	w.t.Helper()
	at, err := w.app.computer.Origin(shown.ID)
	w.app.computer.check(err)
	return at
}

// Until waits for something to come true.
func (w *Window) Until(what string, ready func() bool) {
	w.t.Helper()
	w.await(what, question{}, func(window) bool { return ready() })
}

// See waits until the window shows some phrases. A phrase may run on from one
// piece of text to the next, as "Sarvos 4 +5 Phase = 9" does in the log.
func (w *Window) See(phrases ...string) {
	w.t.Helper()
	w.await(fmt.Sprintf("the words %q", phrases), question{}, func(shown window) bool {
		return !slices.ContainsFunc(phrases, func(phrase string) bool { return !strings.Contains(shown.text(), phrase) })
	})
}

// SeeNo waits until a phrase is nowhere in the window, in any case of letters, and in no hint either.
func (w *Window) SeeNo(phrase string) {
	w.t.Helper()
	w.await(fmt.Sprintf("%q to be gone", phrase), question{}, func(shown window) bool { return !shown.mentions(phrase) })
}

// Mini returns the middle of a mini, once it is on the board.
func (w *Window) Mini(name string) image.Point {
	w.t.Helper()
	shown := w.await("the mini of "+name, question{Mini: name}, func(shown window) bool { return shown.HasMini && shown.Mini.In(shown.Board) })
	return shown.Mini.Add(w.origin(shown))
}

// SeeMiniAt waits until the middle of a mini is at a point, give or take the rounding to pixels.
func (w *Window) SeeMiniAt(name string, p image.Point) {
	w.t.Helper()
	w.await(fmt.Sprintf("the mini of %s to be at %v", name, p), question{Mini: name}, func(shown window) bool {
		return shown.HasMini && near(shown.Mini.Add(w.origin(shown)), p, 2)
	})
}

func near(p, q image.Point, pixels int) bool {
	return max(p.X-q.X, q.X-p.X, p.Y-q.Y, q.Y-p.Y) <= pixels
}

// SeeNoMini waits until the board has no mini of a name.
func (w *Window) SeeNoMini(name string) {
	w.t.Helper()
	w.await("the mini of "+name+" to be gone", question{Mini: name}, func(shown window) bool { return !shown.HasMini })
}

// Middle returns the middle of the window.
func (w *Window) Middle() image.Point {
	w.t.Helper()
	shown := w.now()
	return middle(shown.Bounds).Add(w.origin(shown))
}

// Board returns the part of the screen that the board takes.
func (w *Window) Board() image.Rectangle {
	w.t.Helper()
	shown := w.await("the board", question{}, func(shown window) bool { return !shown.Board.Empty() })
	return shown.Board.Add(w.origin(shown))
}

// Rest waits until the window has nothing left to paint. A layout that disturbs
// itself never gets there, and keeps a core busy though no pixel changes.
func (w *Window) Rest() {
	w.t.Helper()
	w.await("the window to stop painting itself", question{}, func(shown window) bool { return !shown.Dirty })
}

// Still returns a part of the screen once it shows more than one colour and has stopped changing.
func (w *Window) Still(area image.Rectangle) *image.RGBA {
	w.t.Helper()
	const calm = time.Second
	last, since := &image.RGBA{}, time.Now()
	w.Until("the picture to come to rest", func() bool {
		now := w.app.computer.Picture(area)
		if plain := bytes.Equal(now.Pix[4:], now.Pix[:len(now.Pix)-4]); plain || !bytes.Equal(now.Pix, last.Pix) {
			last, since = now, time.Now()
		}
		return time.Since(since) > calm
	})
	return last
}
