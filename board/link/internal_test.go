package link

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tablelight/board/frame"
)

func TestChangesRebuildTheMinis(t *testing.T) {
	mini := rapid.Map(rapid.SampledFrom([]string{"", "Ajax", "Mera"}), func(name string) frame.Mini { return frame.Mini{Name: name} })
	rapid.Check(t, func(t *rapid.T) {
		var sent, held []frame.Mini
		for _, next := range rapid.SliceOf(rapid.SliceOf(mini)).Draw(t, "frames") {
			sent, held = next, changesBetween(sent, next).apply(held)
			if !slices.Equal(held, sent) {
				t.Fatalf("the renderer holds %v, want %v", held, sent)
			}
		}
	})
}

func TestOnlyChangedMinisAreSent(t *testing.T) {
	before := make([]frame.Mini, 5000)
	after := slices.Clone(before)
	after[70].At.X++
	if changed := changesBetween(before, after).Values; len(changed) != 1 {
		t.Errorf("moving one mini sends %d", len(changed))
	}
}

func TestRendererBesideTheExecutableComesFirst(t *testing.T) {
	dir := t.TempDir()
	self := filepath.Join(dir, "tablelight")
	if got, err := rendererFor(self, "linux"); err != nil || !slices.Equal(got, []string{self, "render-board"}) {
		t.Errorf("alone on Linux: %v, %v", got, err)
	}
	if _, err := rendererFor(self, "darwin"); err == nil || !strings.Contains(err.Error(), "tablelight-board") {
		t.Errorf("alone on macOS: %v", err)
	}
	for system, name := range map[string]string{"linux": "tablelight-board", "darwin": "tablelight-board", "windows": "tablelight-board.exe"} {
		beside := filepath.Join(dir, name)
		if err := os.WriteFile(beside, nil, 0o600); err != nil {
			t.Fatal(err)
		}
		if got, err := rendererFor(self, system); err != nil || !slices.Equal(got, []string{beside}) {
			t.Errorf("with %s on %s: %v, %v", name, system, got, err)
		}
	}
}

func TestLastWordsLeaveOutTheStackTrace(t *testing.T) {
	var w lastWords
	for _, part := range []string{"warning\r\npanic: oops\n[signal SIGSEGV]\n\ngorou", "tine 1 [running]:\n", "main.main()\n"} {
		if _, err := w.Write([]byte(part)); err != nil {
			t.Fatal(err)
		}
	}
	if got, want := w.String(), "panic: oops"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func changesBetween(before, after []frame.Mini) changes[frame.Mini] {
	return take(before, &after, equal)
}
