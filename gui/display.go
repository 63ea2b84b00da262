package gui

import (
	"errors"
	"io"
	"log"

	"github.com/go-gl/glfw/v3.3/glfw"
)

var errNoDisplay = errors.New("there is no display to open a window on (DISPLAY is not set, or nothing answers there); " +
	"start Tablelight from a desktop, or use roll, odds and play, which need none")

// checkDisplay starts the window system before Fyne does, which would crash
// without one. GLFW only logs that failure, and panics at the next call.
func checkDisplay() (err error) {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	defer func() {
		if recover() != nil {
			err = errNoDisplay
		}
	}()
	if glfw.Init() != nil {
		return errNoDisplay
	}
	// Fyne uses neither buffer, and without a GPU clearing them costs a part of every frame.
	glfw.WindowHint(glfw.DepthBits, 0)
	glfw.WindowHint(glfw.StencilBits, 0)
	return nil
}
