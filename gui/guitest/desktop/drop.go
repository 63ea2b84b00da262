package desktop

import (
	"errors"
	"fmt"
	"image"
	"net/url"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// dragSource is a file manager's side of the XDND protocol. It keeps its first error.
type dragSource struct {
	x              *xgb.Conn
	window, target Window
	err            error
}

// Drop drags a file to a point of the screen and lets it go over a window, as a
// file manager does. It returns once the window has taken the file.
func (d *Desktop) Drop(path string, on Window, at image.Point) error {
	const version, patience = 5, time.Minute
	x, err := xgb.NewConnDisplay(d.display)
	if err != nil {
		return err
	}
	giveUp := time.AfterFunc(patience, x.Close)
	defer func() {
		if giveUp.Stop() {
			x.Close()
		}
	}()

	s := &dragSource{x: x, target: on}
	if s.window, err = xproto.NewWindowId(x); err != nil {
		return err
	}
	s.check(xproto.CreateWindowChecked(x, 0, s.window, d.Root(), 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0, 0, nil))
	s.check(xproto.SetSelectionOwnerChecked(x, s.window, s.atom("XdndSelection"), xproto.TimeCurrentTime))
	s.tell("XdndEnter", version<<24, uint32(s.atom("text/uri-list")), 0, 0)
	s.tell("XdndPosition", 0, uint32(at.X<<16|at.Y), xproto.TimeCurrentTime, uint32(s.atom("XdndActionCopy")))
	return s.follow((&url.URL{Scheme: "file", Path: path}).String() + "\r\n")
}

// follow answers the target until the drop is over.
func (s *dragSource) follow(uris string) error {
	status, finished := s.atom("XdndStatus"), s.atom("XdndFinished")
	for s.err == nil {
		event, err := s.x.WaitForEvent()
		switch e := event.(type) {
		case nil:
			return errors.Join(errors.New("the window did not answer the drop"), err)
		case xproto.SelectionRequestEvent:
			s.check(xproto.ChangePropertyChecked(s.x, xproto.PropModeReplace, e.Requestor, e.Property, e.Target, 8, uint32(len(uris)), []byte(uris)))
			s.send(xproto.SelectionNotifyEvent{Time: e.Time, Requestor: e.Requestor, Selection: e.Selection, Target: e.Target, Property: e.Property})
		case xproto.ClientMessageEvent:
			switch accepted := e.Data.Data32[1] != 0; { // GLFW finishes with a count of bytes, and not the protocol's one bit
			case !accepted:
				return errors.New("the window refused the drop")
			case e.Type == status:
				s.tell("XdndDrop", 0, xproto.TimeCurrentTime, 0, 0)
			case e.Type == finished:
				return nil
			}
		}
	}
	return fmt.Errorf("dropping a file: %w", s.err)
}

func (s *dragSource) check(request interface{ Check() error }) {
	if s.err == nil {
		s.err = request.Check()
	}
}

func (s *dragSource) atom(name string) xproto.Atom {
	if s.err != nil {
		return 0
	}
	var reply *xproto.InternAtomReply
	if reply, s.err = xproto.InternAtom(s.x, false, uint16(len(name)), name).Reply(); s.err != nil {
		return 0
	}
	return reply.Atom
}

func (s *dragSource) send(e xgb.Event) {
	s.check(xproto.SendEventChecked(s.x, false, s.target, xproto.EventMaskNoEvent, string(e.Bytes())))
}

func (s *dragSource) tell(message string, a, b, c, d uint32) {
	data := xproto.ClientMessageDataUnionData32New([]uint32{uint32(s.window), a, b, c, d})
	s.send(xproto.ClientMessageEvent{Format: 32, Window: s.target, Type: s.atom(message), Data: data})
}
