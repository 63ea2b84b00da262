package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tablelight/board"
	"tablelight/rules/campaign"
	"tablelight/rules/systems"
)

// command is declared once, and feeds the menus, the keys, the palette and the list of keys.
type command struct {
	menu     string
	title    string
	shortcut fyne.KeyboardShortcut // works while typing too
	letter   rune                  // works only while nothing is being typed
	run      func()
	enabled  func() bool // nil is always
	checked  func() bool // nil has no tick
	divided  bool        // a line stands above it in its menu
}

func (c command) possible() bool { return c.enabled == nil || c.enabled() }

// ctrl is a key with Ctrl, or with Cmd on a Mac.
func ctrl(key fyne.KeyName) fyne.KeyboardShortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

var menuOrder = []string{"File", "Edit", "View", "Scene", "Cast", "Encounter", "Dice", "Help"}

func (a *app) allCommands() []command {
	list := []command{
		{menu: "File", title: "New campaign…", shortcut: ctrl(fyne.KeyN), run: a.newCampaign},
		{menu: "File", title: "Open a campaign…", shortcut: ctrl(fyne.KeyO), run: a.chooseCampaign},
	}
	for _, system := range systems.All() {
		list = append(list, command{menu: "File", title: "Play the " + system.About().Name + " sample", run: func() { a.openSample(system) }})
	}
	if a.table != nil {
		list = append(list, a.table.commands()...)
	}
	list = append(list, command{menu: "View", title: "Light theme", divided: true, checked: a.appearance.light, run: func() {
		a.appearance.setLight(!a.appearance.light())
		if a.table != nil {
			a.table.windows.closeAll()
		}
		a.rebuild()
	}})
	for i, size := range textSizes {
		list = append(list, command{
			menu: "View", title: size.name + " text", divided: i == 0,
			checked: func() bool { return a.appearance.textSize() == size.scale },
			run:     func() { a.setTextSize(size.scale) },
		})
	}
	return append(list,
		command{menu: "File", title: "Quit", shortcut: ctrl(fyne.KeyQ), divided: true, run: a.quit},
		command{menu: "Help", title: "Find a command or character…", shortcut: ctrl(fyne.KeyK), run: a.showPalette},
		command{menu: "Help", title: "Keys and mouse", letter: '?', run: a.showKeys},
		command{menu: "Help", title: "About Tablelight", divided: true, run: a.showAbout},
	)
}

func (t *table) commands() []command {
	noEncounter := func() bool { return !t.inEncounter() }
	list := []command{
		{menu: "File", title: "Close the campaign", shortcut: ctrl(fyne.KeyW), divided: true, run: t.app.closeCampaign},

		{menu: "Edit", title: "Undo", shortcut: &fyne.ShortcutUndo{}, run: t.undo, enabled: func() bool { return t.reach.CanUndo }},
		{menu: "Edit", title: "Redo", shortcut: &fyne.ShortcutRedo{}, run: t.redo, enabled: func() bool { return t.reach.CanRedo }},
		{menu: "Edit", title: "Copy", shortcut: &fyne.ShortcutCopy{}, divided: true, run: t.copyMinis, enabled: t.hasMinis},
		{menu: "Edit", title: "Paste", shortcut: &fyne.ShortcutPaste{}, run: t.paste, enabled: func() bool { return !t.clipboard.Empty() }},
		{menu: "Edit", title: "Duplicate", shortcut: ctrl(fyne.KeyD), run: t.duplicate, enabled: t.hasMinis},
		{menu: "Edit", title: "Select all", shortcut: &fyne.ShortcutSelectAll{}, run: t.board.SelectAll},
		{menu: "Edit", title: "Hide or reveal", letter: 'h', divided: true, run: t.toggleHidden, enabled: t.hasMinis},
		{menu: "Edit", title: "Remove from scene", run: t.removeMinis, enabled: t.hasMinis},

		{menu: "View", title: "Select tool", letter: 'v', run: func() { t.useTool(board.SelectTool) }},
		{menu: "View", title: "Ruler", letter: 'r', run: func() { t.useTool(board.RulerTool) }},
	}
	list = slices.Concat(list, t.sightCommands(), t.sketchCommands(), []command{
		{menu: "View", title: "Zoom in", letter: '+', divided: true, run: func() { t.board.Zoom(2) }},
		{menu: "View", title: "Zoom out", letter: '-', run: func() { t.board.Zoom(-2) }},
		{menu: "View", title: "Fit the scene", letter: 'f', run: t.board.Fit},
		{menu: "View", title: "Fold or unfold the side panel", letter: 'b', divided: true, run: func() { t.side.toggle() }},
		{menu: "View", title: "Only what players see", letter: 'p', run: t.toggleAudience, checked: func() bool { return t.audience == campaign.Players }},

		{menu: "Cast", title: "New character…", run: func() { t.create(false, t.arrival(true)) }},
		{menu: "Cast", title: "New NPC…", run: func() { t.create(true, t.board.Middle()) }},
		{menu: "Cast", title: "House rules…", run: func() { t.windows.rules(true) }},

		{menu: "Help", title: "Rules of " + t.session.State().System().About().Name, run: func() { t.windows.rules(false) }},
	})
	list = slices.Concat(list, t.sceneCommands(), t.diceCommands(), t.groupCommands())
	for _, o := range t.session.State().System().Referee().Openings() {
		list = append(list, command{menu: "Encounter", title: "Start: " + o.Label, run: func() { t.beginEncounter(o) }, enabled: noEncounter})
	}
	return append(list,
		command{menu: "Encounter", title: "End turn", letter: 'n', divided: true, run: t.endTurn, enabled: t.inEncounter},
		command{menu: "Encounter", title: "Turn order, joining and leaving…", run: t.editOrder, enabled: t.inEncounter},
		command{menu: "Encounter", title: "End the encounter", divided: true, run: t.endEncounter, enabled: t.inEncounter},
	)
}
