// Package desktop is a private X11 desktop on which a program can be driven and
// watched from outside. It needs Linux with Xvfb, openbox and xdotool.
package desktop

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// xgb would report on every connection that the private server asks for no password.
func init() { xgb.Logger.SetOutput(io.Discard) }

// Options say what a desktop is like.
type Options struct {
	Size      image.Point
	Maximised bool // every window fills the screen
}

// Desktop is a virtual screen with a window manager, and a user's empty folders.
type Desktop struct {
	*Screen
	// X is a connection to the desktop's server.
	X *xgb.Conn

	dir     string
	display string
	servers []*exec.Cmd
}

// Without bindings openbox grabs nothing, so input reaches a window in the order and at the time that it is sent.
const openboxSettings = `<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard/><mouse/>
<applications><application class="*"><decor>no</decor><focus>yes</focus><maximized>%t</maximized></application></applications>
</openbox_config>`

// Start returns a desktop that is ready for windows. It keeps its files in dir, which must outlast it.
func Start(dir string, o Options) (*Desktop, error) {
	d := &Desktop{dir: dir}
	if err := d.start(o); err != nil {
		return nil, errors.Join(err, d.Close())
	}
	return d, nil
}

func (d *Desktop) start(o Options) error {
	// The pointer is left out of the picture, and keys do not repeat however late their release comes.
	number, err := d.serve("Xvfb", "-displayfd", "1", "-screen", "0", fmt.Sprintf("%dx%dx24", o.Size.X, o.Size.Y),
		"-fbdir", d.dir, "-nolisten", "tcp", "-noreset", "-nocursor", "-r")
	if err != nil {
		return err
	}
	d.display = ":" + number
	if d.Screen, err = openScreen(filepath.Join(d.dir, "Xvfb_screen0")); err != nil {
		return err
	}
	settings := filepath.Join(d.dir, "openbox.xml")
	if err := os.WriteFile(settings, fmt.Appendf(nil, openboxSettings, o.Maximised), 0o600); err != nil {
		return err
	}
	if _, err := d.serve("openbox", "--sm-disable", "--config-file", settings, "--startup", "echo ready"); err != nil {
		return err
	}
	d.X, err = xgb.NewConnDisplay(d.display)
	return err
}

// serve starts a program that prints a line when it is ready, and returns that line.
func (d *Desktop) serve(name string, args ...string) (string, error) {
	server := d.Command(name, args...)
	var complaints strings.Builder
	server.Stderr = &complaints
	out, err := server.StdoutPipe()
	if err != nil {
		return "", err
	}
	if err := server.Start(); err != nil {
		return "", fmt.Errorf("%w; `make setup-tests` installs what is missing", err)
	}
	line, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		exit := server.Wait()
		return "", errors.Join(fmt.Errorf("%s ended before it was ready: %s", name, &complaints), exit)
	}
	d.servers = append(d.servers, server)
	return strings.TrimSpace(line), nil
}

// Close ends the window manager and the server.
func (d *Desktop) Close() (err error) {
	if d.X != nil {
		d.X.Close()
	}
	for _, server := range slices.Backward(d.servers) {
		err = errors.Join(err, server.Process.Signal(syscall.SIGTERM))
		_ = server.Wait() // the signal is no failure
	}
	if d.Screen != nil {
		err = errors.Join(err, d.file.Unmap())
	}
	return err
}

// DataHome is the XDG_DATA_HOME of the desktop's programs.
func (d *Desktop) DataHome() string { return filepath.Join(d.dir, "data") }

// CacheHome is the XDG_CACHE_HOME of the desktop's programs.
func (d *Desktop) CacheHome() string { return filepath.Join(d.dir, "cache") }

// Command returns a program that will run on this desktop, apart from the real user's files and settings.
func (d *Desktop) Command(name string, args ...string) *exec.Cmd {
	c := exec.Command(name, args...)
	c.Env = append(os.Environ(), "DISPLAY="+d.display, "WAYLAND_DISPLAY=", "XMODIFIERS=", "FYNE_SCALE=", "LC_ALL=C.UTF-8", "LANGUAGE=en",
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "HOME="+d.dir, "XDG_DATA_HOME="+d.DataHome(), "XDG_CACHE_HOME="+d.CacheHome(),
		"XDG_CONFIG_HOME="+filepath.Join(d.dir, "config"))
	return c
}

// Xdotool runs xdotool. When it returns, the server has the input.
func (d *Desktop) Xdotool(args ...string) error {
	if out, err := d.Command("xdotool", args...).CombinedOutput(); err != nil {
		return fmt.Errorf("xdotool %s: %w: %s", strings.Join(args, " "), err, out)
	}
	return nil
}

// Window is a window's id on the server.
type Window = xproto.Window

// Root is the window that is the whole screen.
func (d *Desktop) Root() Window { return xproto.Setup(d.X).DefaultScreen(d.X).Root }

// Origin returns where a window's top left corner is on the screen.
func (d *Desktop) Origin(w Window) (image.Point, error) {
	at, err := xproto.TranslateCoordinates(d.X, w, d.Root(), 0, 0).Reply()
	if err != nil {
		return image.Point{}, err
	}
	return image.Pt(int(at.DstX), int(at.DstY)), nil
}

// Focus returns the window that has the keyboard.
func (d *Desktop) Focus() (Window, error) {
	reply, err := xproto.GetInputFocus(d.X).Reply()
	if err != nil {
		return 0, err
	}
	return reply.Focus, nil
}
