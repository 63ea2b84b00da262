package link

import (
	"context"
	"fmt"
	"time"
)

const (
	firstPause   = 50 * time.Millisecond
	longestPause = 5 * time.Second
	steadyRun    = 10 * time.Second // a renderer that lasted this long is replaced after firstPause

	// A screen shows no more pictures than this, so drawing faster than the app
	// takes them would only rob it of processor time.
	frameInterval = time.Second / 60
)

// watch runs one renderer after another until ctx ends.
func (l *Link) watch(ctx context.Context) {
	defer close(l.stopped)
	pause, failures := firstPause, 0
	for {
		began := time.Now()
		drew, err := l.run(ctx, l.options.Deadline<<min(failures, 4))
		if ctx.Err() != nil {
			return
		}
		if drew {
			failures = 0
		}
		// One failure is mended before anybody needs to hear of it.
		if failures++; failures == 1 {
			l.lose(nil)
		} else {
			l.lose(fmt.Errorf("the board cannot be drawn: %w", err))
		}
		if time.Since(began) > steadyRun {
			pause = firstPause
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
			pause = min(2*pause, longestPause)
		}
	}
}

// run starts a renderer and feeds it frames until it fails or ctx ends. It
// reports whether the renderer finished any picture, and why it ended.
func (l *Link) run(ctx context.Context, deadline time.Duration) (drew bool, err error) {
	p, err := startProcess(ctx, l.options.Command, deadline)
	if err != nil {
		return false, err
	}
	err = p.ask(greeting{Font: l.options.Font, Bold: l.options.Bold})
	due := time.NewTimer(frameInterval)
	defer due.Stop()
	for overtake := true; err == nil; {
		if f, slot, ok := l.claim(overtake); ok {
			overtake = false
			due.Reset(frameInterval)
			if err = p.draw(f, slot); err == nil {
				drew = true
				l.deliver(picture{file: p.file, slot: slot, size: f.Size})
			}
			continue
		}
		select {
		case <-l.nudge:
		case <-due.C:
			overtake = true
		case <-p.exited:
			err = errStopped
		}
	}
	return drew, p.end(err)
}
