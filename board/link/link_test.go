package link_test

import (
	"bytes"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"tablelight/board/frame"
	"tablelight/board/link"
	"tablelight/rules/space"
)

// rig is a link to a real renderer, watched only through Wake.
type rig struct {
	*link.Link
	t    *testing.T
	dir  string
	woke chan struct{}
}

func newRig(t *testing.T) *rig { return &rig{t: t, dir: t.TempDir(), woke: make(chan struct{}, 1)} }

func (r *rig) start(o link.Options) *rig {
	if o.Command == nil {
		o.Command = []string{os.Args[0], link.Subcommand, r.dir}
	}
	o.Wake = func() {
		select {
		case r.woke <- struct{}{}:
		default:
		}
	}
	r.Link = link.Start(o)
	r.t.Cleanup(r.Close)
	return r
}

func (r *rig) order(misbehaviour, detail string) {
	if err := os.WriteFile(filepath.Join(r.dir, misbehaviour), []byte(detail), 0o600); err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) await(what string, done func() bool) {
	r.t.Helper()
	for timeout := time.After(time.Minute); ; {
		select {
		case <-r.woke:
			if done() {
				return
			}
		case <-timeout:
			r.t.Fatalf("gave up waiting for %s; Err is %v", what, r.Err())
		}
	}
}

func (r *rig) picture() (img *image.RGBA) {
	r.t.Helper()
	r.await("a picture", func() bool { img = r.Take(); return img != nil })
	return img
}

func (r *rig) failure() string {
	r.t.Helper()
	r.await("an error", func() bool { return r.Err() != nil })
	return r.Err().Error()
}

func (r *rig) child() *os.Process {
	text, err := os.ReadFile(filepath.Join(r.dir, "pid"))
	if err != nil {
		r.t.Fatal(err)
	}
	pid, err := strconv.Atoi(string(text))
	if err != nil {
		r.t.Fatal(err)
	}
	child, err := os.FindProcess(pid)
	if err != nil {
		r.t.Fatal(err)
	}
	return child
}

// floor is a frame of one mini on a floor that is as red as shade.
func floor(width, height int, shade uint8) frame.Frame {
	return frame.Frame{
		Size: image.Pt(width, height), Scale: 1, Camera: frame.Camera{Zoom: 40},
		Palette: frame.Palette{Floor: color.NRGBA{R: shade, A: 0xff}},
		Minis:   []frame.Mini{{At: space.Pt(2, 1), Width: 1, Face: frame.Face{Color: color.NRGBA{G: 0xff, A: 0xff}}}},
	}
}

func TestNewestFrameWins(t *testing.T) {
	r := newRig(t).start(link.Options{})
	r.Show(frame.Frame{})
	if r.Busy() || r.Take() != nil {
		t.Fatal("a frame without area is being drawn")
	}
	for shade := range uint8(201) {
		r.Show(floor(200, 100, shade))
	}
	var pictures, shade int
	for r.Busy() {
		pictures, shade = pictures+1, int(r.picture().Pix[0])
	}
	if shade != 200 || pictures > 100 || r.Take() != nil {
		t.Errorf("the last of %d pictures has shade %d, want a few pictures and 200", pictures, shade)
	}
}

func TestTakenPictureStaysUntilTheNextTake(t *testing.T) {
	r := newRig(t).start(link.Options{})
	r.Show(floor(200, 100, 1))
	shown := r.picture()
	want := slices.Clone(shown.Pix)
	for n, width := range []int{200, 200, 200, 200, 1900, 200} {
		r.Show(floor(width, 100, uint8(2+n)))
		r.await("the next picture", func() bool { return true })
		if !bytes.Equal(shown.Pix, want) {
			t.Fatalf("frame %d was drawn over the picture on screen", n)
		}
	}
}

func TestResize(t *testing.T) {
	r := newRig(t).start(link.Options{})
	for _, size := range []image.Point{{200, 100}, {201, 99}, {99, 201}, {1900, 1000}, {1, 1}, {200, 100}} {
		r.Show(floor(size.X, size.Y, 90))
		img := r.picture()
		if img.Rect.Size() != size || img.Stride != 4*size.X || img.RGBAAt(size.X-1, size.Y-1) != (color.RGBA{R: 90, A: 0xff}) {
			t.Errorf("asked for %v, got %v with stride %d, ending in %v", size, img.Rect, img.Stride, img.Pix[len(img.Pix)-4:])
		}
	}
}

func TestKilledRendererDrawsTheSamePictureAgain(t *testing.T) {
	r := newRig(t).start(link.Options{})
	r.Show(floor(200, 100, 90))
	want := slices.Clone(r.picture().Pix)
	for range 2 {
		if err := r.child().Kill(); err != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(r.picture().Pix, want) || r.Err() != nil {
			t.Fatalf("the picture has changed, or Err is set: %v", r.Err())
		}
	}
}

func TestHungRendererIsReplaced(t *testing.T) {
	r := newRig(t)
	r.order("hang", "")
	r.start(link.Options{Deadline: time.Second}).Show(floor(200, 100, 90))
	if got := r.picture().Pix[0]; got != 90 {
		t.Errorf("the shade is %d, want 90", got)
	}
	if _, err := os.Stat(filepath.Join(r.dir, "hang")); err == nil {
		t.Error("no renderer hung")
	}
}

func TestErrNamesTheCauseUntilARendererWorks(t *testing.T) {
	r := newRig(t)
	r.order("fail", "OpenGL is too old")
	r.start(link.Options{}).Show(floor(200, 100, 90))
	if got := r.failure(); !strings.Contains(got, "OpenGL is too old") || r.Busy() {
		t.Errorf("Err is %q and Busy is %v", got, r.Busy())
	}
	if err := os.Remove(filepath.Join(r.dir, "fail")); err != nil {
		t.Fatal(err)
	}
	if r.picture(); r.Err() != nil {
		t.Errorf("with a picture, Err is still %v", r.Err())
	}
}

func TestCommandThatCannotStartGivesErr(t *testing.T) {
	r := newRig(t)
	r.start(link.Options{Command: []string{filepath.Join(r.dir, "absent")}})
	if got := r.failure(); !strings.Contains(got, "absent") {
		t.Errorf("Err is %q", got)
	}
}

func TestBrokenFontGivesErr(t *testing.T) {
	if got := newRig(t).start(link.Options{Font: []byte("no font")}).failure(); !strings.Contains(got, "font") {
		t.Errorf("Err is %q", got)
	}
}

func TestRendererEndsWhenItsInputCloses(t *testing.T) {
	if out, err := exec.Command(os.Args[0], link.Subcommand, t.TempDir()).CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, out)
	}
}

func TestNothingIsLeftBehind(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("reads the list of mappings from /proc")
	}
	mapped := func() (files []string) {
		maps, err := os.ReadFile("/proc/self/maps")
		if err != nil {
			t.Fatal(err)
		}
		return slices.DeleteFunc(strings.Split(string(maps), "\n"), func(line string) bool { return !strings.Contains(line, ".pixels") })
	}
	r := newRig(t).start(link.Options{})
	for _, width := range []int{200, 900, 1900} {
		r.Show(floor(width, 100, 90))
		r.picture()
		if files := mapped(); len(files) != 1 || !strings.HasSuffix(files[0], "(deleted)") {
			t.Errorf("want one mapped file that has no name, got %q", files)
		}
	}
	child := r.child()
	r.Close()
	if files := mapped(); len(files) != 0 || child.Kill() == nil {
		t.Errorf("after Close the renderer still runs, or %q is mapped", files)
	}
}
