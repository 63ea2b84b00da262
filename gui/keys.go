package gui

import (
	"runtime"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tablelight/board"
	"tablelight/gui/kit"
	"tablelight/rules/space"
)

// These take the keys that no entry has.

func (a *app) atTable() bool { return a.table != nil && a.window.Canvas().Overlays().Top() == nil }

func (a *app) typedRune(r rune) {
	if a.window.Canvas().Overlays().Top() != nil {
		return
	}
	if a.table != nil && a.table.takesWords(r) {
		return
	}
	if r == '=' { // shares its key with +
		r = '+'
	}
	for _, c := range a.commands.list {
		if c.letter == unicode.ToLower(r) && c.possible() {
			c.run()
			return
		}
	}
	if a.table != nil && '1' <= r && r <= '9' {
		a.table.actions.digit(r)
	}
}

// takesWords reports whether a letter is more likely part of a word, typed at a card
// whose entry lacks the keyboard, than a command. An action's card then gets it.
func (t *table) takesWords(r rune) bool {
	if entry := t.actions.card.form.Blank; t.actions.showing && entry != nil && unicode.IsLetter(r) {
		t.app.window.Canvas().Focus(entry)
		entry.TypedRune(r)
		return true
	}
	return t.founding.open && unicode.IsLetter(r)
}

var arrows = map[fyne.KeyName]space.Point{
	fyne.KeyLeft: {X: -1}, fyne.KeyRight: {X: 1}, fyne.KeyUp: {Y: -1}, fyne.KeyDown: {Y: 1},
}

func (a *app) typedKey(e *fyne.KeyEvent) {
	if d, ok := topDialog(a.window); ok {
		d.Key(e.Name)
		return
	}
	if a.chooser != nil && e.Name == fyne.KeyEscape {
		a.chooser.Hide()
		return
	}
	if !a.atTable() {
		return
	}
	t, remove := a.table, e.Name == fyne.KeyDelete || e.Name == fyne.KeyBackspace
	switch step, arrow := arrows[e.Name]; {
	case e.Name == fyne.KeyEscape:
		t.escape()
	case kit.IsEnter(e.Name) && t.board.Key(board.Key{Finish: true}):
	case kit.IsEnter(e.Name):
		t.actions.card.enter()
	case arrow && !t.actions.showing:
		t.board.Nudge(step)
	case remove && t.board.Key(board.Key{Remove: true}):
	case remove && t.hasMinis() && !t.actions.showing:
		t.removeMinis()
	}
}

func (a *app) heldKey(key fyne.KeyName, held bool) {
	switch {
	case a.table == nil:
	case key == fyne.KeySpace:
		a.table.board.Space(held && a.atTable())
	case key == desktop.KeyShiftLeft || key == desktop.KeyShiftRight:
		a.table.board.Shift(held)
	}
}

// escape backs out of one thing at a time, the most recent first.
func (t *table) escape() {
	t.app.toast.Clear()
	switch {
	case t.board.Escape(), t.actions.cancel():
	case t.board.Tool() != board.SelectTool:
		t.useTool(board.SelectTool)
	case t.openCard() != nil:
		t.openCard().toggle()
	default:
		t.board.Select()
	}
}

// keyName writes a command's key as people call it, or is empty.
func (c command) keyName() string {
	switch {
	case c.letter != 0:
		return string(unicode.ToUpper(c.letter))
	case c.shortcut == nil:
		return ""
	case runtime.GOOS == "darwin":
		return "Cmd+" + string(c.shortcut.Key())
	}
	return "Ctrl+" + string(c.shortcut.Key())
}

// gestures are the keys and mouse moves that are no commands.
var gestures = [][2]string{
	{"Wheel", "Zoom at the pointer"},
	{"Right-drag", "Pan; so do middle-drag and Space-drag"},
	{"Drag the floor", "Select a box; Shift adds"},
	{"Right-click", "Menu for a mini, or for the floor"},
	{"Double-click", "Open a sheet in its own window"},
	{"Space", "Set a waypoint, while dragging or measuring"},
	{"Shift", "During a drag, lift the mini over walls"},
	{"Click a door", "Open or close it; right-click to lock it"},
	{"Arrows", "Move the selection by one cell, free of cost"},
	{"Delete", "Remove the selection from the scene"},
	{"1 to 9", "The selected character's actions, in order"},
	{"Enter", "Roll"},
	{"Esc", "Cancel"},
	{"Click a hex", "On an overland map, read or edit it"},
	{"Drag the party", "Travel across an overland map"},
	{"Drop a file", "A picture or a Universal VTT file becomes the map; a campaign opens"},
}

func (a *app) showKeys() {
	c := kit.Colors()
	row := func(width float32, key, does string) kit.Object {
		return kit.Row(8, kit.Sized(width, 0, kit.Label(key, kit.Detail, c.Caution).Bold()), kit.Grow(kit.Prose(does, kit.Detail, c.Text)))
	}
	mouse, keys := []kit.Object{kit.Section("On the board")}, []kit.Object{kit.Section("Commands")}
	for _, g := range gestures {
		mouse = append(mouse, row(100, g[0], g[1]))
	}
	for _, command := range a.commands.list {
		if key := command.keyName(); key != "" {
			keys = append(keys, row(56, key, strings.TrimSuffix(command.title, "…")))
		}
	}
	d := kit.NewDialog(a.window.Canvas(), 760)
	d.OnEnter = d.Close
	d.Fill("Keys and mouse", nil, kit.Beside(24, kit.Sized(400, 0, kit.Column(8, mouse...)), kit.Grow(kit.Column(3, keys...))))
}

func (a *app) showAbout() {
	d := kit.NewDialog(a.window.Canvas(), 460)
	d.OnEnter = d.Close
	where := "New campaigns are kept in " + a.Library.Dir
	if a.table != nil {
		where = "This campaign is the file " + a.table.session.Path
	}
	d.Fill("Tablelight", nil, kit.Prose("A virtual tabletop. Version: "+a.Version+".", kit.Body, kit.Colors().Text),
		kit.Note(where), kit.Note("Each game's rules page credits its author."))
}
