package link

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

// Subcommand is the hidden argument that makes the app's executable a renderer.
const Subcommand = "render-board"

// Renderer returns the command that runs a renderer: tablelight-board if it
// lies beside this executable, or else this executable with Subcommand.
func Renderer() ([]string, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, fmt.Errorf("cannot find the board's renderer: %w", err)
	}
	if target, err := filepath.EvalSymlinks(self); err == nil {
		self = target
	}
	return rendererFor(self, runtime.GOOS)
}

func rendererFor(self, system string) ([]string, error) {
	beside := filepath.Join(filepath.Dir(self), "tablelight-board")
	if system == "windows" {
		beside += ".exe"
	}
	if info, err := os.Stat(beside); err == nil && !info.IsDir() {
		return []string{beside}, nil
	}
	// Fyne and Ebiten register the same Objective-C classes, so there one
	// executable cannot be both.
	if system == "darwin" {
		return nil, fmt.Errorf("the board's renderer %s is missing; install Tablelight again", beside)
	}
	return []string{self, Subcommand}, nil
}
