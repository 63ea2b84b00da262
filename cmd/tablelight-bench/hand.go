package main

import (
	"errors"
	"image"
	"slices"
	"time"

	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"

	"tablelight/gui/guitest/desktop"
)

// The mouse's buttons and the two ways of its wheel, by their numbers in X11.
const (
	leftButton   = 1
	middleButton = 2
	wheelUp      = 4
	wheelDown    = 5
)

// A letter's symbol is its code in ASCII.
const (
	escapeKey  xproto.Keysym = 0xff1b
	controlKey xproto.Keysym = 0xffe3
)

// hand gives real input through the server's XTEST extension, as xdotool does,
// but without the time that a process takes to start. It keeps its first error.
type hand struct {
	desktop *desktop.Desktop
	first   xproto.Keycode
	keys    *xproto.GetKeyboardMappingReply
	err     error
}

func newHand(d *desktop.Desktop) (*hand, error) {
	setup := xproto.Setup(d.X)
	keys, err := xproto.GetKeyboardMapping(d.X, setup.MinKeycode, byte(setup.MaxKeycode-setup.MinKeycode+1)).Reply()
	return &hand{desktop: d, first: setup.MinKeycode, keys: keys}, errors.Join(err, xtest.Init(d.X))
}

func (h *hand) send(event, detail byte, at image.Point) {
	if h.err == nil {
		h.err = xtest.FakeInputChecked(h.desktop.X, event, detail, 0, h.desktop.Root(), int16(at.X), int16(at.Y), 0).Check()
	}
}

func (h *hand) moveTo(p image.Point) { h.send(xproto.MotionNotify, 0, p) }

func (h *hand) press(button byte) { h.send(xproto.ButtonPress, button, image.Point{}) }

func (h *hand) release(button byte) { h.send(xproto.ButtonRelease, button, image.Point{}) }

// tap presses a key, and while that is held any others.
func (h *hand) tap(key xproto.Keysym, others ...xproto.Keysym) {
	code := byte(h.first) + byte(slices.Index(h.keys.Keysyms, key)/int(h.keys.KeysymsPerKeycode))
	h.send(xproto.KeyPress, code, image.Point{})
	if len(others) > 0 {
		h.tap(others[0], others[1:]...)
	}
	h.send(xproto.KeyRelease, code, image.Point{})
}

// inputPeriod is how often a common mouse reports.
const inputPeriod = 8 * time.Millisecond

// repeat takes numbered steps for a while, one each inputPeriod.
func repeat(d time.Duration, step func(n int)) {
	ticker := time.NewTicker(inputPeriod)
	defer ticker.Stop()
	for n, began := 0, time.Now(); time.Since(began) < d; n++ {
		step(n)
		<-ticker.C
	}
}
