package main_test

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"tablelight/gui/guitest"
)

func TestAKilledBoardComesBackWithTheSameView(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	app := computer.Launch("--sample", "glyos")
	board := app.Board()
	here := partWay(board.Min, board.Max, 5)
	there := here.Add(image.Pt(120, 70))
	shows := func(picture *image.RGBA) bool { return bytes.Equal(computer.Picture(board).Pix, picture.Pix) }

	unpanned := app.Still(board)
	app.Drag(here, there, guitest.Middle)
	app.Until("the board to pan", func() bool { return !shows(unpanned) })
	panned := app.Still(board)

	killed := app.BoardProcess()
	process, err := os.FindProcess(killed)
	check(t, err)
	check(t, process.Kill())
	app.Until("a new process for the board", func() bool { return app.BoardProcess() != killed })

	// The last picture stays up meanwhile. Panning away and back shows that the new process draws the same one.
	app.Drag(there, here, guitest.Middle)
	app.Until("the picture from before the pan", func() bool { return shows(unpanned) })
	app.Drag(here, there, guitest.Middle)
	app.Until("the picture from before the kill", func() bool { return shows(panned) })
	app.Quit()
}

func TestABoardExecutableBesideTheAppDrawsTheBoard(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	self, err := os.ReadFile(computer.Program)
	check(t, err)
	folder, err := filepath.EvalSymlinks(t.TempDir())
	check(t, err)
	computer.Program = filepath.Join(folder, "tablelight")
	check(t, os.WriteFile(computer.Program, self, 0o700))
	beside := filepath.Join(folder, "tablelight-board")
	if out, err := exec.Command("go", "build", "-o", beside, "tablelight/cmd/tablelight-board").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}

	app := computer.Launch("--sample", "glyos")
	app.Still(app.Board())
	running, err := os.Readlink(fmt.Sprintf("/proc/%d/exe", app.BoardProcess()))
	check(t, err)
	if running != beside {
		t.Errorf("the board is drawn by %s, want %s", running, beside)
	}
	app.Quit()
}
