package link

import (
	"encoding/gob"
	"fmt"
	"image"
	"io"

	"tablelight/board/frame"
)

// App is the renderer's end of the connection. The renderer calls Done once
// when it is ready, and then Next and Done in turn.
type App struct {
	Font, Bold []byte // as in Options

	requests *gob.Decoder
	replies  *gob.Encoder
	file     *pixelFile
	last     frame.Frame
	sizes    [Slots]image.Point // of the last picture in each slot of file
}

// Job is a frame and the place for its picture, valid until the call of Done.
type Job struct {
	Frame   frame.Frame
	Picture *image.RGBA
	Slot    int  // below Slots
	Kept    bool // Picture still holds what the last job with this Slot left in it
}

// Accept reads the app's greeting. It returns io.EOF if the app has gone.
func Accept(in io.Reader, out io.Writer) (*App, error) {
	a := &App{requests: gob.NewDecoder(in), replies: gob.NewEncoder(out)}
	var g greeting
	if err := a.requests.Decode(&g); err != nil {
		return nil, fmt.Errorf("reading the app's greeting: %w", err)
	}
	a.Font, a.Bold = g.Font, g.Bold
	return a, nil
}

// Next waits for a job. It returns io.EOF once the app has gone.
func (a *App) Next() (Job, error) {
	var r request
	if err := a.requests.Decode(&r); err != nil {
		return Job{}, fmt.Errorf("reading a frame: %w", err)
	}
	if r.File != "" {
		file, err := openPixelFile(r.File)
		if err != nil {
			return Job{}, fmt.Errorf("sharing pixels with the app: %w", err)
		}
		a.file.release()
		a.file, a.sizes = file, [Slots]image.Point{}
	}
	r.Lists.restore(a.last, &r.Frame)
	a.last = r.Frame
	size := r.Frame.Size
	job := Job{Frame: r.Frame, Picture: a.file.image(r.Slot, size), Slot: r.Slot, Kept: a.sizes[r.Slot] == size}
	a.sizes[r.Slot] = size
	return job, nil
}

// Done tells the app that the renderer is ready for a job, and that the picture
// of the last one is finished.
func (a *App) Done() error { return a.replies.Encode(reply(true)) }

// Close unmaps the pixels. No call of Next may be under way.
func (a *App) Close() {
	a.file.release()
	a.file = nil
}
