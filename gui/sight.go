package gui

import (
	"slices"

	"fyne.io/fyne/v2"

	"tablelight/board"
	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// What can be done with fog, doors and light, and the menus that offer it.

func (t *table) sightCommands() []command {
	return []command{
		{menu: "View", title: "Fog", letter: 'g', run: func() { t.sight.fog.toggle() }, enabled: t.board.CanBuild},
		{menu: "View", title: "Walls, doors and lights", letter: 'w', run: func() { t.sight.walls.toggle() }, enabled: t.board.CanBuild},
		{menu: "Edit", title: "Light or put out a torch", letter: 'l', run: t.toggleTorch, enabled: t.canLight},
	}
}

func (t *table) canLight() bool {
	figures := t.board.SelectedFigures()
	return len(figures) > 0 && !slices.ContainsFunc(figures, func(f campaign.Figure) bool { return !f.Open })
}

func (t *table) allLit() bool {
	return !slices.ContainsFunc(t.board.SelectedFigures(), func(f campaign.Figure) bool { return !f.Shines })
}

func (t *table) toggleTorch() {
	reach := campaign.NewLight().Range * t.view.Game.Unit.PerCell()
	if t.allLit() {
		reach = 0
	}
	if t.editMinis(campaign.LightField, space.FormatLength(reach)); reach > 0 && !t.view.Scene.Dark {
		t.status.flash("The torch is lit. It shows once Fog has Darkness on.")
	}
}

// senseMenu is the mini menu's part for sight and light.
func (t *table) senseMenu() (items []*fyne.MenuItem) {
	if torch := item("Light a torch", t.toggleTorch); t.canLight() && t.view.Scene.Dark {
		if items = append(items, torch); t.allLit() {
			torch.Label = "Put out the light"
		}
	}
	if t.audience == campaign.GM {
		items = append(items, item("Sight and light…", t.sight.showMini))
	}
	return items
}

// doorMenu offers what can be done with the door at a point, if there is one.
func (t *table) doorMenu(at space.Point) []*fyne.MenuItem {
	door, ok := t.board.DoorAt(at)
	if !ok {
		return nil
	}
	items := []*fyne.MenuItem{item("Open the door", func() { t.do(campaign.SwingDoor{Door: door.ID, Open: !door.Open}) })}
	if door.Open {
		items[0].Label = "Close the door"
	} else if door.Kind == campaign.Window {
		items = nil
	}
	become := func(label string, kind campaign.WallKind, offered bool) {
		if offered && t.audience == campaign.GM {
			items = append(items, item(label, func() { t.setWallKind(kind, door) }))
		}
	}
	become("Lock it", campaign.LockedDoor, door.Kind == campaign.Door)
	become("Unlock it", campaign.Door, door.Kind == campaign.LockedDoor)
	become("Make it secret", campaign.SecretDoor, door.Kind != campaign.SecretDoor && door.Kind.IsDoor())
	become("Make it a door", campaign.Door, door.Kind == campaign.Window)
	become("The players have found it", campaign.Door, door.Kind == campaign.SecretDoor)
	become("Make it a window", campaign.Window, door.Kind == campaign.Door)
	if len(items) == 0 {
		return nil
	}
	return append(items, fyne.NewMenuItemSeparator())
}

// arrival is where a mini goes that has no place of its own. On a scene where
// the party reveals what it sees, one of the party goes to the others, or to the entrance.
func (t *table) arrival(party bool) space.Point {
	if at, known := t.view.Arrival(); known && party {
		return at
	}
	return t.board.Middle()
}

// placeSomewhere puts a character's mini on the scene. Among walls, where the middle of the view may be solid rock, it first asks where.
func (t *table) placeSomewhere(who campaign.Person) {
	party := who.Side == rules.Party
	if _, known := t.view.Arrival(); party && known || len(t.view.Walls()) == 0 {
		t.place(who.ID, t.arrival(party))
		return
	}
	t.askPlace(who.Name+" stands", func(at space.Point) { t.place(who.ID, at) })
}

func (t *table) askPlace(what string, picked func(space.Point)) {
	t.useTool(board.SelectTool)
	t.board.PickFloor("Click where "+what+". Esc cancels.", picked)
	t.app.toast.Say("Click where " + what + ".")
}

// summonParty brings the party to the scene. Where that would lift fog at a chance place, it first asks where.
func (t *table) summonParty() {
	switch scene := t.view.Scene; {
	case scene.Entrance != nil:
		t.bringParty(*scene.Entrance)
	case scene.Fog == campaign.BySight:
		t.askPlace("the party comes in", t.bringParty)
	default:
		t.bringParty(t.board.Middle())
	}
}
