package link

import (
	"context"
	"image"
	"sync"
	"time"

	"tablelight/board/frame"
)

// Options says how to run a renderer.
type Options struct {
	Command    []string // program and arguments that run render.Serve
	Font, Bold []byte   // TTF files, so that board and panels match; nil gives the Go fonts

	// Wake is called from any goroutine when Take has something new or Err has
	// changed, and never after Close returns. It must not wait for the UI goroutine.
	Wake func()

	// Deadline is how long a renderer may take to start or to draw a frame;
	// zero means five seconds. It doubles with each failure in a row, so that a
	// machine that is merely slow gets its picture in the end.
	Deadline time.Duration
}

// Link is the app's end of the connection to a renderer. Its methods belong on
// the UI goroutine, and none waits for a frame to be drawn.
type Link struct {
	options Options
	stop    context.CancelFunc
	stopped chan struct{}
	nudge   chan struct{} // a frame is wanted, or a picture was taken

	mu      sync.Mutex
	newest  frame.Frame
	wanted  bool // newest has not been sent to the running renderer
	drawing bool
	ready   picture // finished but not taken
	shown   picture // what Take returned last
	err     error
}

// Start returns at once and starts the renderer in the background.
func Start(o Options) *Link {
	if o.Wake == nil {
		o.Wake = func() {}
	}
	if o.Deadline <= 0 {
		o.Deadline = 5 * time.Second
	}
	ctx, stop := context.WithCancel(context.Background())
	l := &Link{options: o, stop: stop, stopped: make(chan struct{}), nudge: make(chan struct{}, 1)}
	go l.watch(ctx)
	return l
}

// Show asks for a picture of f, instead of any frame that is still waiting its
// turn. A frame without area is ignored.
func (l *Link) Show(f frame.Frame) {
	if !hasArea(f) {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.newest, l.wanted = f, true
	l.poke()
}

// Take returns the newest finished picture, or nil if it has been taken already.
// Its stride is four times its width. Its pixels are read-only, and valid until
// the next Take that returns a picture, or Close; to break either rule is a crash.
func (l *Link) Take() *image.RGBA {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.ready.file == nil {
		return nil
	}
	l.shown.file.release()
	l.shown, l.ready = l.ready, picture{}
	l.poke()
	return l.shown.file.image(l.shown.slot, l.shown.size)
}

// Busy reports whether a frame is wanted, in flight or waiting to be taken.
// While Err is set no picture is expected, so a wanted frame does not count.
func (l *Link) Busy() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.ready.file != nil || l.err == nil && (l.wanted || l.drawing)
}

// Err says why there is no picture, for as long as the renderer keeps failing.
func (l *Link) Err() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.err
}

// Close kills the renderer and unmaps every picture. It may be called twice.
func (l *Link) Close() {
	l.stop()
	<-l.stopped
	l.mu.Lock()
	defer l.mu.Unlock()
	l.ready.file.release()
	l.shown.file.release()
	l.ready, l.shown, l.wanted = picture{}, picture{}, false
}

func (l *Link) poke() {
	select {
	case l.nudge <- struct{}{}:
	default:
	}
}

// claim marks the wanted frame as in flight, and picks a slot for it that the
// app is neither showing nor about to take. Until the last picture is taken, it
// yields a frame only if overtake is set.
func (l *Link) claim(overtake bool) (f frame.Frame, slot int, ok bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.wanted || l.ready.file != nil && !overtake {
		return frame.Frame{}, 0, false
	}
	l.wanted, l.drawing = false, true
	for l.shown.occupies(slot) || l.ready.occupies(slot) {
		slot++
	}
	return l.newest, slot, true
}

// deliver offers a finished picture to Take.
func (l *Link) deliver(p picture) {
	p.file.retain()
	l.mu.Lock()
	untaken := l.ready
	l.ready, l.drawing, l.err = p, false, nil
	l.mu.Unlock()
	untaken.file.release()
	l.options.Wake()
}

// lose asks the next renderer for the newest frame, and sets what Err returns.
func (l *Link) lose(err error) {
	l.mu.Lock()
	changed := err != nil && (l.err == nil || l.err.Error() != err.Error())
	l.wanted, l.drawing, l.err = hasArea(l.newest), false, err
	l.mu.Unlock()
	if changed {
		l.options.Wake()
	}
}

func hasArea(f frame.Frame) bool { return f.Size.X > 0 && f.Size.Y > 0 }
