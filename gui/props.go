package gui

import (
	"context"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tablelight/board"
	"tablelight/data/picture"
	"tablelight/gui/kit"
	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// propsCard adds props, and edits the one that is picked.
type propsCard struct{ *boardCard }

func newPropsCard(t *table) *propsCard {
	c := &propsCard{}
	c.boardCard = t.newBoardCard("Props", 112, c.propRows)
	c.tool = board.PropTool
	return c
}

// pick opens the card on a prop.
func (c *propsCard) pick(id campaign.ID) {
	if !c.open {
		c.show()
	}
	c.t.board.PickProp(id)
}

func (c *propsCard) choose(at space.Point) {
	c.t.app.chooseFile(c.t.app.window, "Choose a picture for a prop", "", picture.Extensions, func(path string) { c.add([]string{path}, at) })
}

// add brings pictures in one after another, each a little beside the last.
func (c *propsCard) add(paths []string, at space.Point) {
	t, scene := c.t, c.t.view.Scene
	var add campaign.AddProp
	t.importInTurn(paths, func(ctx context.Context, path string, progress func(float64)) (err error) {
		add, err = t.session.ImportProp(ctx, path, scene, progress)
		return err
	}, func() error {
		add.At, at = at, at.Add(space.Pt(1, 1))
		c.lay(add)
		return nil
	})
}

// lay carries out a command that makes a prop, and picks that.
func (c *propsCard) lay(command campaign.Command) {
	if made := c.t.do(command).Made; len(made) > 0 {
		c.pick(made[0])
	}
}

func (c *propsCard) propRows() []kit.Object {
	t, k := c.t, c.form.Keeper
	if !t.isGM() {
		return []kit.Object{kit.Note("Switch Players off to arrange the props.")}
	}
	t.board.KeepClear(c.reach())
	rows := []kit.Object{k.Button("add", kit.Spec{
		Label: "Add a picture…", Icon: theme.ContentAddIcon(), Hint: "Or drop pictures on the window while this card is open",
		OnTap: func() { c.choose(t.board.PropSpot()) },
	})}
	props := t.board.Props()
	if len(props) == 0 {
		return append(rows, kit.Note("A prop is a picture that lies over the map: a cart, a rug, a roof. While this card is open, you can drop pictures on the window too."))
	}
	picked, ok := t.board.Prop()
	if ok {
		rows = append(rows, c.pickedRows(picked)...)
	}
	var list []kit.Object
	for _, p := range slices.Backward(props) {
		list = append(list, kit.Lazy(30, func() kit.Object { return c.listed(p, p.ID == picked.ID) }))
	}
	return slices.Concat(rows, []kit.Object{kit.Rule(), kit.Section("From top to bottom")}, list)
}

func (c *propsCard) pickedRows(p campaign.Prop) []kit.Object {
	t := c.t
	c.form.Subject = fmt.Sprint(p.ID)
	c.form.Set = func(s rules.Setting) { t.do(campaign.EditProp{Prop: p.ID, Settings: []rules.Setting{s}}) }
	order := func(value string) func() {
		return func() { c.form.Set(rules.Setting{Key: campaign.OrderField, Value: value}) }
	}
	button := func(label, hint string, tap func()) kit.Object {
		return c.form.Keeper.Button(label, kit.Spec{Label: label, Hint: hint, Compact: true, OnTap: tap})
	}
	return append(c.form.Rows(t.view.PropFields(p)), kit.Grid(2, 6,
		button("To the front", "Lay it over the other props", order(campaign.Front)),
		button("To the back", "Lay it under the other props", order(campaign.Back)),
		button("Duplicate", "Lay a copy beside it", func() { c.lay(campaign.CopyProp{Prop: p.ID}) }),
		button("Remove", "Take it off the scene (Delete)", func() { t.do(campaign.RemoveProp{Prop: p.ID}) })))
}

func (c *propsCard) listed(p campaign.Prop, picked bool) kit.Object {
	spec := kit.Spec{Look: kit.Ghost, Hint: "Pick " + p.Name, OnTap: func() { c.pick(p.ID) }}
	if picked {
		spec.Look = kit.Outlined
	}
	mark := func(on bool, icon string) kit.Object {
		if !on {
			return nil
		}
		return spec.Glyph(kit.OwnIcon(icon), 16)
	}
	spec.Content = kit.Pad(8, 4, kit.Row(6, kit.Grow(kit.Label(p.Name, kit.Body, kit.Colors().Text)), mark(p.Hidden, "eye-off"), mark(p.Locked, "lock")))
	return c.form.Keeper.Button(fmt.Sprint("prop ", p.ID), spec)
}

// propMenu is the floor menu's part for a point.
func (t *table) propMenu(at space.Point) []*fyne.MenuItem {
	if !t.isGM() {
		return nil
	}
	card := t.scale.props
	items := []*fyne.MenuItem{fyne.NewMenuItemSeparator(), item("Add a prop here…", func() { card.choose(at) })}
	if p, ok := t.board.PropAt(at); ok {
		verb := "Hide "
		if p.Hidden {
			verb = "Reveal "
		}
		items = append(items, item("Edit "+p.Name+"…", func() { card.pick(p.ID) }), item(verb+p.Name, func() {
			t.do(campaign.EditProp{Prop: p.ID, Settings: []rules.Setting{{Key: campaign.HiddenField, Value: rules.YesNo(!p.Hidden)}}})
		}))
	}
	return items
}
