package gui

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tablelight/board"
	"tablelight/gui/kit"
	"tablelight/rules/campaign"
)

// toolBar is the column to the left of the board.
type toolBar struct {
	t    *table
	list *kit.Scroll
	k    *kit.Keeper
}

func newToolBar(t *table) *toolBar {
	return &toolBar{t: t, list: kit.NewScroll(2, 6, 2), k: t.keeper()}
}

func (t *table) useTool(tool board.Tool) {
	t.actions.cancel()
	if c := t.openCard(); c != nil && c.tool != board.SelectTool && c.tool != tool {
		c.close()
	}
	t.board.SetTool(tool)
	t.tools.refresh()
	t.welcome.refresh()
}

func (t *table) toggleAudience() {
	if t.audience == campaign.GM {
		t.setAudience(campaign.Players)
	} else {
		t.setAudience(campaign.GM)
	}
}

func (b *toolBar) refresh() {
	t := b.t
	b.k.Begin()
	look := func(on bool, look kit.Look) kit.Look {
		if on {
			return look
		}
		return kit.Ghost
	}
	inHand := func(tool board.Tool) kit.Look { return look(t.board.Tool() == tool, kit.Primary) }
	var zones kit.Object
	if name := t.view.MatName; name != "" && (!t.onOverland() || !t.view.Scene.Mat.Off) {
		zones = b.button("Zones", kit.OwnIcon("zones"), look(t.zones.open, kit.Outlined), name+": move, resize or turn them, or switch them off (Z)", t.zones.toggle)
	}
	var fog, walls, paint, overland kit.Object
	// The GM's own tools leave their room to the players, so that the Players switch stays under the pointer.
	forGM := func(button kit.Object) kit.Object {
		if t.audience == campaign.GM {
			return button
		}
		return kit.Gap(0, button.MinSize().Height)
	}
	if t.onOverland() {
		paint = forGM(b.button("Paint", kit.OwnIcon("brush"), inHand(board.BrushTool), "Paint terrain, reveal or hide hexes, and size the map (T)", t.terrain.toggle))
	} else {
		fog = forGM(b.button("Fog", kit.OwnIcon("fog"), inHand(board.FogTool), "Hide the map from the players, and reveal it by hand or by sight (G)", t.sight.fog.toggle))
		walls = forGM(b.button("Walls", kit.OwnIcon("walls"), inHand(board.WallTool), "Draw and edit walls, doors, windows and lights (W)", t.sight.walls.toggle))
	}
	if t.canGoOverland() {
		overland = b.button("Overland", kit.OwnIcon("hex"), kit.Ghost, "Go back to the overland map (O)", t.goOverland)
	}
	b.list.Set(
		b.button("Select", kit.OwnIcon("select"), inHand(board.SelectTool), "Select and move minis (V)", func() { t.useTool(board.SelectTool) }),
		b.button("Ruler", kit.OwnIcon("ruler"), inHand(board.RulerTool), "Measure, with waypoints (R)", func() { t.useTool(board.RulerTool) }),
		fog, walls,
		b.button("Draw", kit.OwnIcon("draw"), inHand(board.DrawTool), "Draw, write and pin notes (E)", t.sketching.draw.toggle),
		b.button("Area", kit.OwnIcon("area"), inHand(board.AreaTool), "Lay a circle, a cone or a line, and see who is in it (A)", t.sketching.area.toggle),
		b.button("Ping", kit.OwnIcon("ping"), inHand(board.PingTool), "Point something out (I)", func() { t.useTool(board.PingTool) }),
		paint,
		kit.Pad(6, 4, kit.Rule()),
		b.button("Map", kit.OwnIcon("scale"), look(t.scale.open, kit.Outlined), "Choose this scene's map, its scale and its grid (M)", t.scale.toggle),
		zones, overland,
		b.button("Fit", kit.OwnIcon("fit"), kit.Ghost, "Show the whole scene (F)", t.board.Fit),
		b.button("Players", kit.OwnIcon("eye"), look(t.audience == campaign.Players, kit.Outlined), "Show only what the players may see (P)", t.toggleAudience),
		kit.Pad(6, 4, kit.Rule()),
		b.button("Rules", kit.OwnIcon("book"), kit.Ghost, "Read the rules and our rulings, and set house rules", func() { t.windows.rules(false) }),
		b.button("Keys", theme.HelpIcon(), kit.Ghost, "List the keys and mouse moves (?)", t.app.showKeys),
	)
}

func (b *toolBar) button(label string, icon fyne.Resource, look kit.Look, hint string, tap func()) kit.Object {
	return pictured(b.k, label, icon, kit.Spec{Look: look, Dim: look == kit.Ghost, Hint: hint, OnTap: tap})
}

// pictured returns a button with an icon over its label.
func pictured(k *kit.Keeper, label string, icon fyne.Resource, spec kit.Spec) kit.Object {
	spec.Content = kit.Keep(k, fmt.Sprint("face ", label, spec.Look), func() kit.Object {
		return kit.Pad(0, 3, kit.Column(0, kit.Centre(spec.Glyph(icon, 20)), kit.Label(label, 11, spec.Ink()).Centred()))
	})
	return k.Button(label, spec)
}
