package guitest

import (
	"encoding/gob"
	"os"
	"testing"
	"time"

	"fyne.io/fyne/v2"
)

// roleVariable tells a test binary that it is to be the program.
const roleVariable = "GUITEST_ROLE"

const (
	plainRole  = "plain"
	probedRole = "probed"
)

// Main is the body of a TestMain. It runs the tests, or the program's main
// function if a test, or the program itself, has started this process.
func Main(m *testing.M, program func()) {
	switch os.Getenv(roleVariable) {
	case "":
		os.Exit(m.Run())
	case probedRole:
		// The board's process inherits the environment, and needs its standard input.
		_ = os.Setenv(roleVariable, plainRole) // fails only for a malformed name
		go probe(fyne.CurrentApp())
	}
	program()
}

// question asks the probe what is shown.
type question struct {
	Mini string // whose place on the board is wanted, if anybody's
}

// probe answers questions on standard input and output. Fyne's test package
// installs a stand-in for the app, so the probe waits for that to be replaced.
func probe(standIn fyne.App) {
	for fyne.CurrentApp() == standIn {
		time.Sleep(10 * time.Millisecond)
	}
	questions, answers := gob.NewDecoder(os.Stdin), gob.NewEncoder(os.Stdout)
	for {
		var q question
		if questions.Decode(&q) != nil {
			os.Exit(1) // the test has gone
		}
		// The first frame handles all input so far, and the second whatever that put off.
		nextFrame()
		nextFrame()
		var windows []window
		fyne.DoAndWait(func() {
			for _, w := range fyne.CurrentApp().Driver().AllWindows() {
				windows = append(windows, read(w, q))
			}
		})
		if answers.Encode(windows) != nil {
			os.Exit(1)
		}
	}
}

// nextFrame waits for an animation's tick, which Fyne runs just after reading its input.
func nextFrame() {
	ticked := make(chan struct{}, 1)
	once := &fyne.Animation{Tick: func(float32) {
		select {
		case ticked <- struct{}{}:
		default:
		}
	}}
	fyne.Do(once.Start)
	<-ticked
}
