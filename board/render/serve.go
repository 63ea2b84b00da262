package render

import (
	"errors"
	"io"
	"os"
	"runtime/debug"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tablelight/board/link"
)

const (
	// Ebiten sleeps out whatever is left of this after each tick of a hidden window.
	shortestTick = time.Second / 60
	// An idle tick still ends, so that the window answers the system.
	longestTick = time.Second / 2
)

// Serve draws the frames that a link.Link sends to standard input, until that
// closes. It must be called once, on the main goroutine.
func Serve() error {
	replies := os.Stdout
	os.Stdout = os.Stderr // a stray print must not pass for a reply
	// The heap is mostly pixels, which cost the collector no time to scan.
	debug.SetGCPercent(40)
	if err := serve(os.Stdin, replies); !errors.Is(err, io.EOF) {
		return err
	}
	return nil
}

func serve(in io.Reader, out io.Writer) error {
	app, err := link.Accept(in, out)
	if err != nil {
		return err
	}
	fonts, err := newFonts(app.Font, app.Bold)
	if err != nil {
		return err
	}
	sheet, err := newSheet(fonts)
	if err != nil {
		return err
	}
	s := &server{app: app, sheet: sheet, canvas: newCanvas(), jobs: make(chan link.Job), ended: make(chan error, 1)}
	ebiten.SetWindowTitle("Tablelight renderer")
	ebiten.SetWindowSize(16, 16)
	ebiten.SetWindowVisible(false)
	ebiten.SetRunnableOnUnfocused(true)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return ebiten.RunGameWithOptions(s, &ebiten.RunGameOptions{InitUnfocused: true, SkipTaskbar: true, SingleThread: true})
}

// server is the ebiten.Game of a hidden window.
type server struct {
	app      *link.App
	sheet    *sheet
	canvas   *canvas
	slots    [link.Slots]slot
	started  bool
	littered bool // something was drawn since memory was last given back
	jobs     chan link.Job
	ended    chan error
}

// Update serves jobs until the tick is long enough that Ebiten will not sleep
// after it, so a job never waits for the next tick.
func (s *server) Update() error {
	if !s.started {
		s.started = true
		go s.listen()
		s.reply()
	}
	defer s.sheet.endTick()
	idle := time.After(longestTick)
	for began := time.Now(); time.Since(began) < shortestTick; {
		select {
		case job := <-s.jobs:
			s.littered = true
			s.canvas.update(job.Frame, s.sheet)
			s.slots[job.Slot].fill(job, s.canvas)
			s.reply()
		case err := <-s.ended:
			s.app.Close()
			return err
		case <-idle:
			if s.littered {
				s.littered = false
				debug.FreeOSMemory()
			}
		}
	}
	return nil
}

// reply fails only if the app has gone, which listen reports.
func (s *server) reply() { _ = s.app.Done() }

func (s *server) listen() {
	for {
		job, err := s.app.Next()
		if err != nil {
			s.ended <- err
			return
		}
		s.jobs <- job
	}
}

// Draw leaves the hidden window blank.
func (*server) Draw(*ebiten.Image) {}

// Layout keeps the hidden window's image as small as it can be.
func (*server) Layout(int, int) (width, height int) { return 1, 1 }
