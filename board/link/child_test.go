package link_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"tablelight/board/link"
	"tablelight/board/render"
)

// TestMain lets the test binary be the renderer. Files in the folder that it is
// given tell it how to misbehave, and it leaves its process id there.
func TestMain(m *testing.M) {
	if len(os.Args) != 3 || os.Args[1] != link.Subcommand {
		os.Exit(m.Run())
	}
	if err := runChild(os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func runChild(dir string) error {
	if err := os.WriteFile(filepath.Join(dir, "pid"), []byte(strconv.Itoa(os.Getpid())), 0o600); err != nil {
		return err
	}
	if reason, err := os.ReadFile(filepath.Join(dir, "fail")); err == nil {
		return errors.New(string(reason))
	}
	if os.Remove(filepath.Join(dir, "hang")) == nil {
		return hangOnFirstFrame()
	}
	return render.Serve()
}

func hangOnFirstFrame() error {
	app, err := link.Accept(os.Stdin, os.Stdout)
	if err != nil {
		return err
	}
	if err := app.Done(); err != nil {
		return err
	}
	time.Sleep(time.Minute)
	return nil
}
