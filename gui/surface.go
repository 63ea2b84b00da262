package gui

import (
	"image"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"tablelight/board"
	"tablelight/gui/kit"
	"tablelight/rules/space"
)

// surface is the board as a widget: it shows the renderer's pictures and passes the pointer on.
type surface struct {
	widget.BaseWidget
	t       *table
	raster  *canvas.Raster
	picture *image.RGBA // belongs to the renderer's link, until the next one is taken
	scale   float32
	failure error

	// Frames are sent and pictures taken in an animation's tick, which Fyne runs
	// between reading input and painting. It runs only while there is work.
	pump    *fyne.Animation
	pumping bool
	stale   bool

	worthWaiting time.Time // until when a tick waits for the picture in flight
}

func newSurface(t *table) *surface {
	s := &surface{t: t, picture: image.NewRGBA(image.Rect(0, 0, 1, 1)), scale: 1}
	s.raster = canvas.NewRaster(func(int, int) image.Image {
		if s.scale != s.pixelsPerPoint() { // the window has moved to another screen
			s.redraw()
		}
		return s.picture
	})
	s.raster.ScaleMode = canvas.ImageScalePixels
	s.pump = &fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever, Tick: func(float32) { s.tick() }}
	s.ExtendBaseWidget(s)
	return s
}

func (s *surface) redraw() {
	s.stale = true
	s.wake()
}

func (s *surface) wake() {
	if !s.pumping && s.t.ctx.Err() == nil {
		s.pumping = true
		s.pump.Start()
	}
}

func (s *surface) stop() {
	s.pumping = false
	s.pump.Stop()
}

func (s *surface) tick() {
	renderer, b := s.t.app.renderer, s.t.board
	if s.stale || b.Moving() {
		s.send()
		s.t.status.refresh()
	}
	s.take()
	if err := renderer.Err(); (err == nil) != (s.failure == nil) {
		s.failure = err
		s.Refresh()
	}
	if !b.Moving() && (!renderer.Busy() || s.failure != nil) {
		s.stop()
	}
}

// take shows the newest picture. Just after a change it waits a moment for it,
// since painting the window once for panels and board is quicker than twice.
func (s *surface) take() {
	app := s.t.app
	for {
		if picture := app.renderer.Take(); picture != nil {
			s.picture = picture
			s.raster.Resize(fyne.NewSize(float32(picture.Rect.Dx())/s.scale, float32(picture.Rect.Dy())/s.scale))
			s.raster.Refresh()
		}
		if !app.renderer.Busy() || time.Now().After(s.worthWaiting) {
			return
		}
		select {
		case <-app.drawn:
		case <-time.After(time.Until(s.worthWaiting)):
		}
	}
}

// sendAhead gives the renderer a frame to draw while the panels are being built.
func (s *surface) sendAhead() {
	const patience = 30 * time.Millisecond
	s.send()
	s.worthWaiting = time.Now().Add(patience)
}

func (s *surface) send() {
	if s.measure() {
		s.t.app.renderer.Show(s.t.board.Frame())
		s.t.camera.moved()
	}
	s.stale = false
}

func (s *surface) pixelsPerPoint() float32 {
	const long = 1000 // points, so that rounding to a pixel does not show
	pixels, _ := s.t.app.window.Canvas().PixelCoordinateForPosition(fyne.NewPos(long, 0))
	return float32(pixels) / long
}

// measure tells the board its size in pixels, and reports whether it has one.
func (s *surface) measure() bool {
	s.scale = s.pixelsPerPoint()
	pixels := image.Pt(s.t.app.window.Canvas().PixelCoordinateForPosition(fyne.NewPos(s.Size().Width, s.Size().Height)))
	s.t.board.Resize(pixels, float64(s.scale))
	return pixels.X > 0 && pixels.Y > 0
}

// CreateRenderer implements fyne.Widget.
func (s *surface) CreateRenderer() fyne.WidgetRenderer {
	return kit.Renderer(s, func(size fyne.Size) []kit.Object {
		s.measure()
		s.redraw()
		if s.failure != nil {
			message := kit.Centre(kit.Sized(480, 0, kit.Problem(s.failure)))
			return []kit.Object{kit.At(message, 0, 0, size.Width, size.Height)}
		}
		return []kit.Object{s.raster}
	})
}

// MiniAt returns the middle of the mini with a name, of the hex with a
// number, or a point such as 3;4, for whoever drives the window from outside.
func (s *surface) MiniAt(name string) (fyne.Position, bool) {
	for _, f := range s.t.view.Figures {
		if f.Name == name {
			return position(s.t.board.Screen(f.At)), true
		}
	}
	if at, err := space.ParsePath(strings.Replace(name, ";", ",", 1)); err == nil && strings.Contains(name, ";") {
		return position(s.t.board.Screen(at[0])), true
	}
	grid := s.t.view.Scene.Grid
	h, err := space.ParseHex(name)
	return position(s.t.board.Screen(grid.Centre(h))), err == nil && grid.Hexes()
}

func point(p fyne.Position) space.Point { return space.Pt(float64(p.X), float64(p.Y)) }

func position(p space.Point) fyne.Position { return fyne.NewPos(float32(p.X), float32(p.Y)) }

func button(b desktop.MouseButton) board.Button {
	switch b {
	case desktop.MouseButtonSecondary:
		return board.Secondary
	case desktop.MouseButtonTertiary:
		return board.Middle
	default:
		return board.Primary
	}
}

// MouseDown implements desktop.Mouseable.
func (s *surface) MouseDown(e *desktop.MouseEvent) {
	if kit.Echoes(e) {
		return
	}
	s.t.app.window.Canvas().Unfocus()                      // saves half-typed text now, since a change would end the gesture
	s.t.board.Shift(e.Modifier&fyne.KeyModifierShift != 0) // its release may have gone to an entry
	s.t.board.Press(point(e.Position), button(e.Button), e.Modifier&(fyne.KeyModifierShift|fyne.KeyModifierShortcutDefault) != 0)
	if now := s.t.board.Selected(); now != 0 && s.t.board.Pointing(now) {
		s.t.side.turnToSheet()
	}
}

// MouseUp implements desktop.Mouseable.
func (s *surface) MouseUp(e *desktop.MouseEvent) {
	s.t.board.Release(point(e.Position), button(e.Button))
}

// MouseIn implements desktop.Hoverable.
func (s *surface) MouseIn(e *desktop.MouseEvent) {
	s.t.status.hover("")
	s.MouseMoved(e)
}

// MouseMoved implements desktop.Hoverable.
func (s *surface) MouseMoved(e *desktop.MouseEvent) {
	if e.Button == 0 {
		s.t.board.Hover(point(e.Position))
	} else {
		s.t.board.Move(point(e.Position))
	}
}

// MouseOut implements desktop.Hoverable.
func (s *surface) MouseOut() { s.t.board.Leave() }

// Dragged implements fyne.Draggable, which keeps the pointer when it leaves the board.
func (s *surface) Dragged(e *fyne.DragEvent) { s.t.board.Move(point(e.Position)) }

// DragEnd implements fyne.Draggable.
func (*surface) DragEnd() {}

// Scrolled implements fyne.Scrollable.
func (s *surface) Scrolled(e *fyne.ScrollEvent) {
	s.t.board.Wheel(point(e.Position), float64(kit.Notches(e)))
}

// Cursor implements desktop.Cursorable.
func (s *surface) Cursor() desktop.Cursor {
	switch s.t.board.Cursor() {
	case board.Hand:
		return desktop.PointerCursor
	case board.Crosshair:
		return desktop.CrosshairCursor
	default:
		return desktop.DefaultCursor
	}
}
