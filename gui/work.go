package gui

import (
	"context"
	"errors"
	"time"

	"fyne.io/fyne/v2"

	"tablelight/gui/kit"
)

// work runs a slow job off Fyne's goroutine. If it takes long, a dialog shows
// its progress and can cancel it. Done runs on Fyne's goroutine, unless the job
// was cancelled or its parent has ended.
func (a *app) work(parent context.Context, w fyne.Window, title string, job func(ctx context.Context, progress func(float64)) error, done func(error)) {
	const patience = 300 * time.Millisecond
	ctx, cancel := context.WithCancel(parent)
	bar := kit.NewProgress()
	var dialog *kit.Dialog
	finished := false

	timer := time.AfterFunc(patience, func() {
		a.later(func() {
			if finished || ctx.Err() != nil {
				return
			}
			dialog = kit.NewDialog(w.Canvas(), 420)
			dialog.OnClose = cancel
			dialog.Fill(title, kit.Row(0, kit.Grow(), dialog.Button("cancel", kit.Spec{Label: "Cancel", OnTap: dialog.Close})), kit.Sized(0, 8, bar))
		})
	})
	go func() {
		err := job(ctx, func(share float64) { a.later(func() { bar.SetShare(share) }) })
		a.later(func() {
			finished = true
			timer.Stop()
			cancelled := errors.Is(err, context.Canceled) || parent.Err() != nil
			if cancel(); dialog != nil {
				dialog.Close()
			}
			if !cancelled {
				done(err)
			}
		})
	}()
}
