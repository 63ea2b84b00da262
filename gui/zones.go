package gui

import (
	"fyne.io/fyne/v2"

	"tablelight/board"
	"tablelight/gui/kit"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// newZonesCard lays a game's mat over the scene. It stands at the bottom, clear of the mat's corners.
func newZonesCard(t *table, name string) *boardCard {
	c := t.newBoardCard(name, 40, nil)
	c.tool, c.place = board.MatTool, fyne.NewPos(0.5, 1)
	c.rows = func() []kit.Object {
		k, rows := c.form.Keeper, t.sceneForm(&c.form, campaign.ZonesField)
		switch {
		case t.view.Scene.Mat.Off:
			return append(rows, kit.Note("Minis stand anywhere, and each wears its zone's name as a badge."))
		case t.view.Lanes == nil:
			return append(rows, kit.Note("This kind of encounter has no use for them, so they are away until it ends."))
		}
		cover := func(label, hint string, area func() space.Rect) kit.Object {
			return k.Button(label, kit.Spec{Label: label, Hint: hint, OnTap: func() { t.board.LayMat(area()) }})
		}
		usual := t.view.Scene
		usual.Mat = campaign.Mat{}
		return append(append(rows, t.sceneForm(&c.form, campaign.ZonesTurnField)...),
			kit.Grid(2, 6, cover("Fill the view", "Lay the zones over what the board shows", t.board.Visible), cover("Put back", "Lay the zones where they began", usual.MatArea)),
			kit.Note("Drag the zones to move them, or a corner to resize them. The minis come along."))
	}
	return c
}
