package gui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"tablelight/gui/kit"
	"tablelight/rules/campaign"
)

// sideWindows are a campaign's windows beside the main one. They follow its view.
type sideWindows struct {
	t    *table
	open []*sideWindow

	atHouseRules bool // which page the rules window shows
}

type sideWindow struct {
	fyne.Window
	key   string
	toast *kit.Toast
	slot  *kit.Slot
	// fill shows the view, and reports whether the window still has anything to show.
	fill func() bool
}

// raise brings the window with a key to the front, after opening it if need be.
func (ws *sideWindows) raise(key string, size fyne.Size, setUp func(*sideWindow)) *sideWindow {
	if i := slices.IndexFunc(ws.open, func(w *sideWindow) bool { return w.key == key }); i >= 0 {
		ws.open[i].RequestFocus()
		return ws.open[i]
	}
	w := &sideWindow{Window: ws.t.app.fyne.NewWindow(""), key: key, toast: kit.NewToast(), slot: kit.NewSlot()}
	ws.open = append(ws.open, w)
	w.SetPadded(false)
	w.SetContent(kit.Sized(340, 300, kit.Stack(w.slot, w.toast)))
	w.Resize(size.Min(ws.t.app.window.Canvas().Size().SubtractWidthHeight(0, 70)))
	w.SetCloseIntercept(func() { ws.close(w) })
	w.SetOnDropped(func(_ fyne.Position, uris []fyne.URI) {
		if d, ok := topDialog(w); ok && d.OnFiles != nil && len(uris) > 0 {
			d.OnFiles(pathsOf(uris))
		}
	})
	w.Canvas().SetOnTypedKey(func(e *fyne.KeyEvent) {
		if d, ok := topDialog(w); ok {
			d.Key(e.Name)
		} else if e.Name == fyne.KeyEscape {
			ws.close(w)
		}
	})
	w.Canvas().AddShortcut(&fyne.ShortcutUndo{}, func(fyne.Shortcut) { ws.t.undo() })
	w.Canvas().AddShortcut(&fyne.ShortcutRedo{}, func(fyne.Shortcut) { ws.t.redo() })
	setUp(w)
	w.fill()
	w.Show()
	return w
}

func (ws *sideWindows) close(w *sideWindow) {
	if i := slices.Index(ws.open, w); i >= 0 {
		ws.open = slices.Delete(ws.open, i, i+1)
		w.Canvas().Unfocus() // saves half-typed text
		w.Close()
	}
}

func (ws *sideWindows) closeAll() {
	for _, w := range slices.Clone(ws.open) {
		ws.close(w)
	}
}

func (ws *sideWindows) refresh() {
	for _, w := range slices.Clone(ws.open) {
		if !w.fill() {
			ws.close(w)
		}
	}
}

// sheet opens a character's sheet in a window of its own. One with lists has two columns while there is room.
func (ws *sideWindows) sheet(id campaign.ID) {
	const column, leastColumn = 420, 340
	sheet, _ := ws.t.view.Sheet(id)
	size, hasLists := fyne.NewSize(column, 690), slices.ContainsFunc(sheet.Fields, standsApart)
	if hasLists {
		size.Width *= 2
	}
	ws.raise(fmt.Sprint("sheet ", id), size, func(w *sideWindow) {
		view, lists := newSheetView(ws.t, w.Window, w.toast, func() { w.fill() }), kit.NewScroll(7, 12, 6)
		w.slot.Set(kit.Pad(4, 6, kit.Custom(func(size fyne.Size) []kit.Object {
			wide := hasLists && size.Width >= 2*leastColumn
			if wide != (view.beside != nil) {
				if view.beside = nil; wide {
					view.beside = lists
				}
				view.show(id)
			}
			if !wide {
				return []kit.Object{kit.At(view.list, 0, 0, size.Width, size.Height)}
			}
			half := float32(int(size.Width / 2))
			return []kit.Object{kit.At(view.list, 0, 0, half, size.Height), kit.At(lists, half, 0, half, size.Height)}
		})))
		w.fill = func() bool {
			who, _ := ws.t.view.Person(id)
			w.SetTitle(who.Name)
			return view.show(id)
		}
	})
}
