package link

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"

	"tablelight/board/frame"
)

var (
	errStopped = errors.New("its renderer stopped")
	errSilent  = errors.New("its renderer does not answer")
)

// process is one run of a renderer.
type process struct {
	cmd      *exec.Cmd
	kill     context.CancelFunc
	exited   chan struct{}
	stderr   lastWords
	requests *gob.Encoder
	replies  *gob.Decoder
	deadline time.Duration

	file *pixelFile  // the one that the renderer has mapped
	last frame.Frame // the one that the renderer holds
}

func startProcess(ctx context.Context, command []string, deadline time.Duration) (*process, error) {
	if len(command) == 0 {
		return nil, errors.New("no renderer was named")
	}
	ctx, kill := context.WithCancel(ctx)
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	p := &process{cmd: cmd, kill: kill, exited: make(chan struct{}), deadline: deadline}
	cmd.Stderr, cmd.WaitDelay = &p.stderr, time.Second
	stdin, inErr := cmd.StdinPipe()
	stdout, outErr := cmd.StdoutPipe()
	err := errors.Join(inErr, outErr)
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		kill()
		return nil, fmt.Errorf("its renderer did not start (%w); installing Tablelight again may help", err)
	}
	p.requests, p.replies = gob.NewEncoder(stdin), gob.NewDecoder(stdout)
	go func() {
		_ = cmd.Wait() // end reads the outcome from cmd.ProcessState
		close(p.exited)
	}()
	return p, nil
}

// ask sends a message and waits for the reply. At the deadline it kills the
// renderer, which breaks off a blocked write or read.
func (p *process) ask(m message) error {
	timer := time.AfterFunc(p.deadline, p.kill)
	err := p.requests.Encode(m)
	if err == nil {
		err = p.replies.Decode(new(reply))
	}
	switch {
	case !timer.Stop():
		return errSilent
	case err != nil:
		return errStopped
	}
	return nil
}

// draw returns once a picture of f is in a slot of p.file.
func (p *process) draw(f frame.Frame, slot int) error {
	r := request{Frame: f, Slot: slot}
	r.Lists, p.last = takeLists(p.last, &r.Frame), f
	if !p.file.suits(f.Size) {
		file, err := createPixelFile(f.Size)
		if err != nil {
			return fmt.Errorf("there is no room for its picture (%w); free some disk space", err)
		}
		p.file.release()
		p.file, r.File = file, file.path()
	}
	return p.ask(r)
}

// end kills the renderer if it still runs, and explains why if it stopped by itself.
func (p *process) end(cause error) error {
	if errors.Is(cause, errStopped) {
		// Its pipes can close before it has written its reason.
		select {
		case <-p.exited:
		case <-time.After(200 * time.Millisecond):
		}
	}
	p.kill()
	<-p.exited
	p.file.release()
	if !errors.Is(cause, errStopped) {
		return cause
	}
	cause = fmt.Errorf("%w (%v)", cause, p.cmd.ProcessState)
	if words := p.stderr.String(); words != "" {
		return fmt.Errorf("%w, saying: %s", cause, words)
	}
	return cause
}

// lastWords keeps the end of a renderer's standard error, up to any stack trace.
type lastWords struct {
	text   string
	traced bool
}

func (w *lastWords) Write(b []byte) (int, error) {
	if !w.traced {
		w.text, _, w.traced = strings.Cut(w.text+string(b), "\ngoroutine ")
		w.text = w.text[max(0, len(w.text)-1000):]
	}
	return len(b), nil
}

// String returns the last line. Those before it are libraries' chatter.
func (w *lastWords) String() string {
	text, _, _ := strings.Cut(strings.TrimSpace(w.text), "\n[signal ")
	return strings.ToValidUTF8(text[strings.LastIndexByte(text, '\n')+1:], "")
}
