package link

import (
	"tablelight/board/frame"
)

// message is what the app sends: one greeting, then any number of requests.
// Each gets a reply before the next is sent.
type message interface{ fromApp() }

type greeting struct{ Font, Bold []byte }

type request struct {
	Frame frame.Frame // without its long lists
	Lists lists
	File  string // a new pixel file, or empty to keep the last
	Slot  int
}

func (greeting) fromApp() {}
func (request) fromApp()  {}

// reply says that the renderer is ready, or that the picture is in its slot.
type reply bool
