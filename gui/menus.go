package gui

import (
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tablelight/gui/kit"
)

// commandSet is the commands of the screen that is showing, and their menu items.
type commandSet struct {
	app   *app
	list  []command
	items []*fyne.MenuItem // one for each command
	bar   *fyne.MainMenu
}

func newCommandSet(a *app) *commandSet {
	s := &commandSet{app: a, list: a.allCommands(), bar: fyne.NewMainMenu()}
	s.items = make([]*fyne.MenuItem, len(s.list))
	for _, name := range menuOrder {
		menu := fyne.NewMenu(name)
		for i, c := range s.list {
			if c.menu != name {
				continue
			}
			if c.divided && len(menu.Items) > 0 {
				menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
			}
			s.items[i] = s.item(c)
			menu.Items = append(menu.Items, s.items[i])
		}
		if len(menu.Items) > 0 {
			s.bar.Items = append(s.bar.Items, menu)
		}
	}
	a.window.SetMainMenu(s.bar)
	a.window.Canvas().AddShortcut(&desktop.CustomShortcut{KeyName: fyne.KeyZ, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift},
		func(fyne.Shortcut) {
			if a.table != nil && a.window.Canvas().Overlays().Top() == nil {
				a.table.redo()
			}
		})
	return s
}

func (s *commandSet) item(c command) *fyne.MenuItem {
	item := &fyne.MenuItem{Label: c.title, IsQuit: c.title == "Quit", Checked: c.checked != nil && c.checked(), Action: func() { s.invoke(c) }}
	if c.shortcut != nil {
		item.Shortcut = c.shortcut
	}
	// As a menu's own shortcut, a bare letter would be taken from entries on a Mac.
	if c.letter != 0 {
		item.Label += "  (" + string(unicode.ToUpper(c.letter)) + ")"
	}
	return item
}

// invoke runs a command from a menu or its shortcut. Fyne gives those to menus
// before entries, so undo, copy and the like are passed on to one that is in use.
func (s *commandSet) invoke(c command) {
	canvas := s.app.window.Canvas()
	if _, own := c.shortcut.(*desktop.CustomShortcut); c.shortcut != nil && !own {
		if focused, ok := canvas.Focused().(fyne.Shortcutable); ok && s.passOn(c.shortcut, focused) {
			return
		}
	}
	// Under a dialog the campaign must stay as the dialog shows it.
	if (canvas.Overlays().Top() == nil || c.title == "Quit") && c.possible() {
		canvas.Unfocus()
		c.run()
	}
}

func (s *commandSet) passOn(shortcut fyne.Shortcut, focused fyne.Shortcutable) bool {
	switch clipboard := s.app.fyne.Clipboard(); shortcut.(type) {
	case *fyne.ShortcutCopy:
		shortcut = &fyne.ShortcutCopy{Clipboard: clipboard}
	case *fyne.ShortcutPaste:
		shortcut = &fyne.ShortcutPaste{Clipboard: clipboard}
	case *fyne.ShortcutUndo, *fyne.ShortcutRedo:
		// After a typed roll the entry is empty, and it is the roll that should go.
		if entry, ok := focused.(*kit.Entry); ok && entry.Text == "" && entry.OnCommit == nil {
			return false
		}
	}
	focused.TypedShortcut(shortcut)
	return true
}

// refresh greys out and ticks the menu items.
func (s *commandSet) refresh() {
	changed := false
	for i, c := range s.list {
		item, disabled, checked := s.items[i], !c.possible(), c.checked != nil && c.checked()
		changed = changed || item.Disabled != disabled || item.Checked != checked
		item.Disabled, item.Checked = disabled, checked
	}
	if changed {
		s.bar.Refresh()
	}
}
