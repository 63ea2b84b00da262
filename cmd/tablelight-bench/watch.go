package main

import (
	"errors"
	"hash/crc32"
	"image"
	"time"

	"tablelight/gui/guitest/desktop"
)

// glance is the time between two looks at the screen.
const glance = 2 * time.Millisecond

// lastChange watches rows all over the screen until they have been calm for a
// while, and returns when they last changed. That is the zero time if they never did.
func lastChange(screen *desktop.Screen, calm time.Duration, cause func()) (changed time.Time, err error) {
	const everyNth, patience = 16, time.Minute
	look := func() (sum uint32) {
		for y := 0; y < screen.Bounds.Dy(); y += everyNth {
			sum = crc32.Update(sum, crc32.IEEETable, screen.Row(y, 0, screen.Bounds.Dx()))
		}
		return sum
	}
	last := look()
	cause()
	for began := time.Now(); time.Since(began) < calm || time.Since(changed) < calm; time.Sleep(glance) {
		if now := look(); now != last {
			last, changed = now, time.Now()
		}
		if time.Since(began) > patience {
			return changed, errors.New("the window never came to rest")
		}
	}
	return changed, nil
}

// frameRate repeats a step of a gesture, and counts the different pictures a
// second in one row of the screen, on both sides of a point. A single row
// changes once for each repaint, even if the rest is still being copied.
func frameRate(screen *desktop.Screen, around image.Point, step func(n int)) float64 {
	const runUp, span, reach = 500 * time.Millisecond, 4 * time.Second, 400
	done := make(chan struct{})
	go func() {
		defer close(done)
		repeat(runUp+span, step)
	}()
	time.Sleep(runUp)

	row := screen.Row(around.Y, around.X-reach, around.X+reach)
	frames, last, began := 0, crc32.ChecksumIEEE(row), time.Now()
	for ; time.Since(began) < span; time.Sleep(glance) {
		if now := crc32.ChecksumIEEE(row); now != last {
			frames, last = frames+1, now
		}
	}
	rate := float64(frames) / time.Since(began).Seconds()
	<-done
	return rate
}
