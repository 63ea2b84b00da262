package guitest

import (
	"encoding/gob"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"time"

	"tablelight/gui/guitest/desktop"
)

// patience is how long anything may take on a busy machine before a test gives up.
const patience = time.Minute

// alarms are what the program must never print.
var alarms = regexp.MustCompile(`Error in Fyne call thread|panic[: ]|fatal error:`)

// App is the running program. It stands for its main window too.
type App struct {
	*Window
	computer  *Computer
	process   *exec.Cmd
	questions *gob.Encoder
	answers   *gob.Decoder

	lastClick     image.Point
	lastClickTime time.Time
}

// Launch starts the program and waits for its window. The test fails if the
// program prints a panic or Fyne's wrong-thread warning, or is left running.
func (c *Computer) Launch(args ...string) *App {
	c.t.Helper()
	a := &App{computer: c, process: c.command(probedRole, args...)}
	a.Window = &Window{app: a, t: c.t}
	complaints, err := os.Create(filepath.Join(c.t.TempDir(), "stderr"))
	c.check(err)
	a.process.Stderr = complaints
	in, err := a.process.StdinPipe()
	c.check(err)
	out, err := a.process.StdoutPipe()
	c.check(err)
	a.questions, a.answers = gob.NewEncoder(in), gob.NewDecoder(out)
	c.check(a.process.Start())

	c.t.Cleanup(func() {
		if a.process.ProcessState == nil {
			a.Kill()
			if !c.t.Failed() {
				c.t.Error("the test neither quit the program nor killed it")
			}
		}
		c.check(complaints.Close())
		printed, err := os.ReadFile(complaints.Name())
		c.check(err)
		if alarms.Match(printed) || c.t.Failed() && len(printed) > 0 {
			c.t.Errorf("the program printed:\n%s", printed)
		}
	})
	a.activate()
	return a
}

// watch kills the program if it hangs, unless the function returned is called in time.
func (a *App) watch() (inTime func() bool) {
	return time.AfterFunc(patience, func() { _ = a.process.Process.Kill() }).Stop // it may have ended by itself
}

// ask returns what the windows show once the program has handled all input so far.
func (a *App) ask(q question) (windows []window) {
	a.t.Helper()
	inTime := a.watch()
	err := a.questions.Encode(q)
	if err == nil {
		err = a.answers.Decode(&windows)
	}
	if !inTime() {
		a.t.Fatal("the program has stopped answering")
	} else if err != nil {
		a.t.Fatalf("the program has ended: %v (%v)", a.process.Wait(), err)
	}
	return windows
}

// Other returns the program's window with a title, once it is open.
func (a *App) Other(title string) *Window {
	a.t.Helper()
	w := &Window{app: a, t: a.t, title: title}
	w.activate()
	return w
}

// Quit presses Ctrl+Q, and checks that the program ends well.
func (a *App) Quit() {
	a.t.Helper()
	a.activate()
	a.computer.check(a.computer.Xdotool("key", "ctrl+q"))
	defer a.watch()()
	if err := a.process.Wait(); err != nil {
		a.t.Fatalf("after Ctrl+Q the program ended with: %v", err)
	}
}

// Kill ends the program as a power cut would.
func (a *App) Kill() {
	a.t.Helper()
	a.computer.check(a.process.Process.Kill())
	_ = a.process.Wait() // it reports the signal
}

// BoardProcess returns the id of the one process that the program has started.
func (a *App) BoardProcess() int {
	a.t.Helper()
	var children []int
	a.Until("the board to have one process", func() bool {
		children = desktop.Children(a.process.Process.Pid)
		return len(children) == 1
	})
	return children[0]
}
