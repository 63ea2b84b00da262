package gui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tablelight/gui/kit"
	"tablelight/rules"
	"tablelight/rules/campaign"
)

func (t *table) inEncounter() bool { return t.view.Turns != nil }

func (t *table) endTurn() {
	t.do(campaign.EndTurn{Scene: t.scene()})
	t.side.turnToSheet()
}

func (t *table) endEncounter() { t.do(campaign.EndEncounter{Scene: t.scene()}) }

func (t *table) slotAvatar(slot campaign.Slot, size float32) kit.Object {
	if slot.Group {
		group := campaign.Person{Side: rules.Foes, Look: campaign.Look{Emblem: "crown"}}
		if len(slot.Members) > 0 && !slices.ContainsFunc(slot.Members, func(p campaign.Person) bool { return p.Side != rules.Party }) {
			group.Side = rules.Party
		}
		return t.pictures.avatar(group, size)
	}
	return t.pictures.avatar(slot.Members[0], size)
}

// shift returns what swaps a slot with the one before (-1) or after (+1) it, or nil at that end.
func (t *table) shift(slot campaign.Slot, by int) func() {
	slots := t.view.Turns.Slots
	to := slices.IndexFunc(slots, func(s campaign.Slot) bool { return s.Index == slot.Index }) + by
	if to < 0 || to >= len(slots) || t.audience != campaign.GM {
		return nil
	}
	return func() { t.do(campaign.Reorder{Scene: t.scene(), From: slot.Index, To: slots[to].Index}) }
}

func (t *table) slotItems(slot campaign.Slot) []*fyne.MenuItem {
	give := func() { t.do(campaign.GiveTurn{Scene: t.scene(), Slot: slot.Index}) }
	items := []*fyne.MenuItem{item("Give "+slot.Name+" the turn", give), item("Move earlier", t.shift(slot, -1)), item("Move later", t.shift(slot, 1))}
	for _, i := range items {
		i.Disabled = i.Action == nil || t.audience != campaign.GM
	}
	if !slot.Group {
		items = append(items, t.takePartItem(campaign.Figure{Person: slot.Members[0], Fighting: true}))
	}
	return append(items, fyne.NewMenuItemSeparator(), item("Turn order, joining and leaving…", t.editOrder))
}

// editOrder opens the dialog that lists every turn, and everyone who stands aside.
func (t *table) editOrder() {
	d, c := kit.NewDialog(t.app.window.Canvas(), 460), kit.Colors()
	d.OnEnter = d.Close
	var fill func()
	button := func(key string, spec kit.Spec, action func()) kit.Object {
		spec.Compact, spec.Dim = true, action == nil
		if action != nil {
			spec.OnTap = func() { action(); fill() }
		}
		return d.Button(key, spec)
	}
	person := func(p campaign.Person, fighting bool) kit.Object {
		spec := kit.Spec{Label: "Join", Hint: p.Name + " joins"}
		if fighting {
			spec = kit.Spec{Label: "Leave", Hint: p.Name + " leaves"}
		}
		return kit.Sized(64, 0, button(fmt.Sprint("part ", p.ID), spec, t.takePartItem(campaign.Figure{Person: p, Fighting: fighting}).Action))
	}
	named := func(avatar kit.Object, name string, rest ...kit.Object) kit.Object {
		return kit.Row(8, append([]kit.Object{avatar, kit.Grow(kit.Label(name, kit.Body, c.Text))}, rest...)...)
	}
	fill = func() {
		if !t.inEncounter() { // an undo in another window
			d.Close()
			return
		}
		d.Begin()
		var rows, aside []kit.Object
		for _, slot := range t.view.Turns.Slots {
			name, leave := slot.Name, kit.Gap(64, 0)
			if slot.Current {
				name += " (has the turn)"
			}
			if !slot.Group {
				leave = person(slot.Members[0], true)
			}
			key := slot.Name + fmt.Sprint(slot.Group)
			rows = append(rows, named(t.slotAvatar(slot, 30), name,
				button("up "+key, kit.Spec{Icon: theme.MoveUpIcon(), Hint: slot.Name + " earlier"}, t.shift(slot, -1)),
				button("down "+key, kit.Spec{Icon: theme.MoveDownIcon(), Hint: slot.Name + " later"}, t.shift(slot, 1)), leave))
			for i := 0; slot.Group && i < len(slot.Members); i++ {
				p := slot.Members[i]
				rows = append(rows, kit.Lazy(28, func() kit.Object {
					return named(kit.Row(0, kit.Gap(38, 0), t.pictures.avatar(p, 24)), p.Name, person(p, true))
				}))
			}
		}
		for _, f := range t.view.Figures {
			if !f.Fighting {
				aside = append(aside, named(t.pictures.avatar(f.Person, 30), f.Name, person(f.Person, false)))
			}
		}
		if len(aside) > 0 {
			rows = append(append(rows, kit.Section("On the scene, not taking turns")), aside...)
		}
		d.Fill("Turn order", kit.Row(8, kit.Grow(kit.Note("A mini placed during an encounter joins it.")),
			d.Button("done", kit.Spec{Label: "Done", Look: kit.Primary, OnTap: d.Close})), rows...)
	}
	fill()
}
