package gui

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"tablelight/gui/form"
	"tablelight/gui/kit"
	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// What can be done with minis, and the menus that offer it.

func (t *table) hasMinis() bool { return len(t.board.SelectedMinis()) > 0 }

func (t *table) editMinis(key, value string) {
	t.do(campaign.EditMinis{Scene: t.scene(), Characters: t.board.SelectedMinis(), Setting: rules.Setting{Key: key, Value: value}})
}

func (t *table) allHidden() bool {
	return !slices.ContainsFunc(t.board.SelectedFigures(), func(f campaign.Figure) bool { return !f.Hidden })
}

func (t *table) toggleHidden() { t.editMinis(campaign.HiddenField, rules.YesNo(!t.allHidden())) }

func (t *table) removeMinis() {
	t.do(campaign.RemoveMinis{Scene: t.scene(), Characters: t.board.SelectedMinis()})
}

func (t *table) copyMinis() {
	minis := t.board.SelectedMinis()
	t.clipboard = t.view.Clip(minis)
	t.status.flash("Copied " + rules.Count(len(minis), "mini") + ". Paste puts numbered copies under the pointer.")
	t.app.commands.refresh()
}

// besideOriginals is where a clipping goes that has no place of its own.
func (t *table) besideOriginals(c campaign.Clipping) space.Point {
	return c.Centre().Add(t.view.Scene.Grid.Step(c.Centre(), space.Pt(2, 0)))
}

func (t *table) paste() {
	at, ok := t.board.Pointed()
	if !ok {
		at = t.board.Middle()
	}
	if at.Distance(t.clipboard.Centre()) < 1 {
		at = t.besideOriginals(t.clipboard)
	}
	t.pasteAt(t.clipboard, at)
}

func (t *table) duplicate() {
	clipping := t.view.Clip(t.board.SelectedMinis())
	t.pasteAt(clipping, t.besideOriginals(clipping))
}

func (t *table) pasteAt(clipping campaign.Clipping, at space.Point) {
	t.doAndSelect(campaign.Paste{Scene: t.scene(), Clipping: clipping, At: at})
}

func (t *table) place(id campaign.ID, at space.Point) {
	t.doAndSelect(campaign.Place{Scene: t.scene(), Character: id, At: at, Near: true})
}

func (t *table) bringParty(at space.Point) { t.do(campaign.BringParty{Scene: t.scene(), At: at}) }

// askCopies asks how many numbered copies of a character to place.
func (t *table) askCopies(who campaign.Person) {
	d, count := kit.NewDialog(t.app.window.Canvas(), 400), 3
	f := &form.Form{Keeper: &d.Keeper, Canvas: t.app.window.Canvas()}
	fields := func() []rules.Field {
		return []rules.Field{rules.Number("copies", "How many", &count, 1, campaign.MostMinis)}
	}
	var problem error
	f.Set = func(s rules.Setting) { problem = rules.Assign(fields(), s); f.Rebuild() }
	d.OnEnter = func() {
		d.Close()
		t.doAndSelect(campaign.AddCopies{Scene: t.scene(), Of: who.ID, Count: count, At: t.board.Middle()})
	}
	f.Rebuild = func() {
		d.Begin()
		d.Fill("Copies of "+who.Name, d.Foot(nil, "Place "+strconv.Itoa(count)),
			kit.Note("Each copy gets a number and a sheet of its own, and starts unharmed."), f.Row(fields()[0]), kit.Problem(problem))
	}
	f.Rebuild()
}

func item(label string, action func()) *fyne.MenuItem { return fyne.NewMenuItem(label, action) }

func submenu(label string, items []*fyne.MenuItem) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, ChildMenu: fyne.NewMenu("", items...), Disabled: len(items) == 0}
}

func (t *table) floorMenu(at space.Point) []*fyne.MenuItem {
	const most = 25
	at = t.view.Scene.Grid.Middle(at)
	var absent []*fyne.MenuItem
	for _, p := range t.view.Cast() {
		if len(absent) == most {
			absent = append(absent, item("Others are in the Cast tab…", func() { t.side.open(castTab) }))
			break
		}
		if _, here := t.view.Figure(p.ID); !here {
			absent = append(absent, item(p.Name, func() { t.place(p.ID, at) }))
		}
	}
	paste := item("Paste here", func() { t.pasteAt(t.clipboard, at) })
	paste.Disabled = t.clipboard.Empty()
	return []*fyne.MenuItem{
		item("Bring the party here", func() { t.bringParty(at) }), submenu("Place here", absent), paste,
		fyne.NewMenuItemSeparator(),
		item("New character here…", func() { t.create(false, at) }), item("New NPC here…", func() { t.create(true, at) }),
	}
}

func (t *table) miniMenu() []*fyne.MenuItem {
	var items, sizes []*fyne.MenuItem
	figures := t.board.SelectedFigures()
	if sheet, ok := t.view.Sheet(t.board.Selected()); ok {
		for _, offer := range sheet.Offers {
			if !offer.Aside {
				items = append(items, item(offer.Label, func() { t.actions.begin(offer.Call) }))
			}
		}
		items = append(items, fyne.NewMenuItemSeparator(), item("Open sheet", func() { t.windows.sheet(sheet.ID) }))
		if t.view.Turns != nil {
			items = append(items, t.takePartItem(figures[0]))
		}
	}
	for _, width := range []float64{0.5, 1, 1.5, 2, 3, 4} {
		sizes = append(sizes, &fyne.MenuItem{
			Label: t.view.Game.Unit.Format(width), Checked: figures[0].Width == width,
			Action: func() { t.editMinis(campaign.SizeField, space.FormatLength(width)) },
		})
	}
	hide := "Hide from players"
	if t.allHidden() {
		hide = "Reveal to players"
	}
	return append(slices.Concat(items, t.trimMenu(), t.senseMenu()), item(hide, t.toggleHidden), submenu("Size", sizes), item("Copy", t.copyMinis), item("Duplicate", t.duplicate),
		fyne.NewMenuItemSeparator(), item("Remove from scene", t.removeMinis))
}

func (t *table) takePartItem(f campaign.Figure) *fyne.MenuItem {
	label := "Join the encounter"
	if f.Fighting {
		label = "Leave the encounter"
	}
	return item(label, func() { t.do(campaign.TakePart{Scene: t.scene(), Character: f.ID, Join: !f.Fighting}) })
}

// characterMenu offers what can be done with a character, wherever its minis are.
func (t *table) characterMenu(who campaign.Person) []*fyne.MenuItem {
	presence := item("Place on this scene", func() { t.placeSomewhere(who) })
	if _, here := t.view.Figure(who.ID); here {
		presence = item("Remove from this scene", func() { t.do(campaign.RemoveMinis{Scene: t.scene(), Characters: []campaign.ID{who.ID}}) })
	}
	return []*fyne.MenuItem{
		item("Open sheet", func() { t.windows.sheet(who.ID) }),
		item("Change photo or emblem…", func() { t.changeLook(t.app.window, t.app.toast, who) }),
		presence, item("Place numbered copies…", func() { t.askCopies(who) }),
		fyne.NewMenuItemSeparator(),
		item("Delete from the campaign", func() { t.do(campaign.DeleteCharacter{Character: who.ID}) }),
	}
}
