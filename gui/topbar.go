package gui

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"tablelight/gui/kit"
	"tablelight/rules"
	"tablelight/rules/campaign"
)

// topBar holds the scene, the turn order, and undo.
type topBar struct {
	t    *table
	slot *kit.Slot
	k    *kit.Keeper
}

func newTopBar(t *table) *topBar { return &topBar{t: t, slot: kit.NewSlot(), k: t.keeper()} }

func (b *topBar) refresh() {
	t, k := b.t, b.k
	k.Begin()
	scene := k.MenuButton("scene", kit.Spec{Label: t.view.Scene.Name, Drops: true, Hint: "Go to another scene"}, t.sceneMenu)
	fold := kit.Spec{Icon: kit.OwnIcon("panel"), Look: kit.Ghost, Hint: "Fold the side panel away, or bring it back (B)", OnTap: t.side.toggle}
	b.slot.Set(kit.Pad(10, 0, kit.Row(8,
		kit.Sized(180, 0, scene), kit.Grow(b.encounter()),
		b.history("Undo", t.reach.CanUndo, t.reach.Undo, t.undo), b.history("Redo", t.reach.CanRedo, t.reach.Redo, t.redo),
		k.Button("fold", fold))))
}

func (b *topBar) history(verb string, possible bool, label string, step func()) kit.Object {
	spec := kit.Spec{Label: verb, Dim: true, Hint: "There is nothing to " + strings.ToLower(verb)}
	if possible {
		spec = kit.Spec{Label: verb, Hint: verb + ": " + label, Repeats: true, OnTap: step}
	}
	if possible && label == "" {
		spec.Hint = verb + " the GM's last change"
	}
	return b.k.Button(verb, spec)
}

func (b *topBar) encounter() kit.Object {
	t, k := b.t, b.k
	turns := t.view.Turns
	if turns == nil {
		return kit.Row(0, k.MenuButton("start", kit.Spec{
			Label: "Start encounter", Icon: kit.OwnIcon("flag"), Drops: true, Hint: "Take turns among everyone on this scene",
		}, t.openingItems))
	}
	round := k.MenuButton("round", kit.Spec{
		Label: fmt.Sprintf("Round %d", turns.Round), Drops: true, Look: kit.Ghost, Hint: "Change the turn order, or end the encounter",
	}, func() []*fyne.MenuItem {
		items := []*fyne.MenuItem{item("Turn order, joining and leaving…", t.editOrder), item("End the encounter", t.endEncounter)}
		if len(t.view.EncounterFields()) > 0 {
			items = slices.Insert(items, 0, item("Settings of this encounter…", t.settings.show))
		}
		return items
	})
	end := k.Button("end turn", kit.Spec{Label: "End turn", Hint: "Pass the turn on (N)", OnTap: t.endTurn})

	var finish kit.Object
	if turns.Over != "" {
		finish = k.Button("finish", kit.Spec{
			Label: "End encounter", Look: kit.Primary, Hint: turns.Over, OnTap: t.endEncounter,
		})
	}

	// A long order shows as many turns as fit, from the one before the current.
	const gap, most = 5, 24
	current := max(0, slices.IndexFunc(turns.Slots, func(s campaign.Slot) bool { return s.Current }))
	first := max(0, min(current-1, len(turns.Slots)-most))
	var chips []kit.Object
	for _, slot := range turns.Slots[first:min(len(turns.Slots), first+most)] {
		chips = append(chips, b.chip(slot))
	}
	return kit.Sized(0, 38, kit.Custom(func(size fyne.Size) []kit.Object {
		from, to := 0, len(chips)
		for {
			var more kit.Object
			if left := len(turns.Slots) - (to - from); left > 0 {
				more = k.Button("more", kit.Spec{Label: fmt.Sprintf("+%d", left), Look: kit.Ghost, Hint: "See the whole turn order", OnTap: t.editOrder})
			}
			row := kit.Row(gap, slices.Concat([]kit.Object{round}, chips[from:to], []kit.Object{more, kit.Gap(2, 0), end, finish})...)
			switch {
			case row.MinSize().Width <= size.Width || to-from <= 1:
				return []kit.Object{kit.At(row, 0, 0, size.Width, size.Height)}
			case first+from < current-1 || first+to-1 == current:
				from++
			default:
				to--
			}
		}
	}))
}

func (b *topBar) chip(slot campaign.Slot) (chip *kit.Button) {
	t := b.t
	ink := kit.Colors().Text
	if !slot.Group && slot.Members[0].Status != rules.Active { // its turns are skipped
		ink = kit.Colors().Quiet
	}
	name := kit.Label(slot.Name, kit.Body, ink)
	spec := kit.Spec{Round: true, Repeats: slot.Group, Hint: "Click to select. Right-click to reorder, or to give the turn."}
	if slot.Current {
		spec.Look = kit.Outlined
		name.Bold()
	}
	spec.Content = kit.Pad(5, 4, kit.Row(6, t.slotAvatar(slot, 27), kit.Sized(min(name.MinSize().Width, 110), 0, name), kit.Gap(1, 0)))
	spec.OnMenu = func() { kit.ShowMenu(chip, t.slotItems(slot)...) }
	if len(slot.Members) > 0 {
		// Each click on a group's turn selects its next member.
		spec.OnTap = func() {
			selected := slices.IndexFunc(slot.Members, func(p campaign.Person) bool { return p.ID == t.board.Selected() })
			t.show(slot.Members[(selected+1)%len(slot.Members)].ID)
		}
	}
	chip = b.k.Button("turn "+slot.Name+fmt.Sprint(slot.Group), spec)
	return chip
}

func (t *table) sceneMenu() (items []*fyne.MenuItem) {
	const most = 20
	scenes := t.view.Scenes()
	for _, s := range scenes[:min(len(scenes), most)] {
		items = append(items, &fyne.MenuItem{Label: s.Name, Checked: s.ID == t.scene(), Action: func() { t.goTo(s.ID) }})
	}
	return append(items, fyne.NewMenuItemSeparator(), item("New scene", t.newScene), item("New overland map", t.newOverland),
		item("Bring the party here", t.summonParty),
		item("All scenes and their settings…", func() { t.side.open(scenesTab) }))
}
