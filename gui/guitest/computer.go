package guitest

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"tablelight/data"
	"tablelight/data/picture"
	"tablelight/gui/guitest/desktop"
)

// Computer is a desktop with a user who has never run the program. It lasts as long as its test.
type Computer struct {
	*desktop.Desktop
	// Program is the executable to start: the test binary, or a copy of it.
	Program string

	t *testing.T
}

// NewComputer returns a computer on which windows open at their own size.
func NewComputer(t *testing.T) *Computer {
	t.Helper()
	return NewComputerWith(t, desktop.Options{Size: image.Pt(1600, 900)})
}

// NewComputerWith returns a computer with a desktop of the test's choosing.
func NewComputerWith(t *testing.T, o desktop.Options) *Computer {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("tests in a real window need Linux, for Xvfb")
	}
	c := &Computer{t: t}
	var err error
	c.Program, err = os.Executable()
	c.check(err)
	c.Desktop, err = desktop.Start(t.TempDir(), o)
	c.check(err)
	t.Cleanup(func() { c.check(c.Close()) })
	return c
}

func (c *Computer) check(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *Computer) command(role string, args ...string) *exec.Cmd {
	command := c.Command(c.Program, args...)
	command.Env = append(command.Env, roleVariable+"="+role)
	return command
}

// Library is where the program keeps the user's campaigns.
func (c *Computer) Library() data.Library {
	return data.Library{
		Dir:   filepath.Join(c.DataHome(), "tablelight"),
		Cache: picture.Cache{Dir: filepath.Join(c.CacheHome(), "tablelight")},
	}
}

// Campaign returns the file of a campaign in the library.
func (c *Computer) Campaign(name string) string {
	return filepath.Join(c.Library().Dir, name+data.Extension)
}

// Play runs lines on a campaign that no window has open, and returns what they print.
func (c *Computer) Play(campaign string, lines ...string) string {
	c.t.Helper()
	play := c.command(plainRole, "play", campaign)
	play.Stdin = strings.NewReader(strings.Join(lines, "\n"))
	var complaints strings.Builder
	play.Stderr = &complaints
	out, err := play.Output()
	if err != nil {
		c.t.Fatalf("play: %v\n%s", err, &complaints)
	}
	return strings.TrimSpace(string(out))
}

// Saved checks facts in a campaign's file. Each is written as `get` prints it: "Sarvos tokens = 3".
func (c *Computer) Saved(campaign string, facts ...string) {
	c.t.Helper()
	var lines []string
	for _, fact := range facts {
		subject, _, _ := strings.Cut(fact, " = ")
		lines = append(lines, "get "+subject)
	}
	if got, want := c.Play(campaign, lines...), strings.Join(facts, "\n"); got != want {
		c.t.Fatalf("the file holds\n%s\n\nwant\n%s", got, want)
	}
}
