package gui

import (
	"fmt"
	"slices"

	"tablelight/board"
	"tablelight/gui/kit"
	"tablelight/rules"
	"tablelight/rules/campaign"
)

// sightCards are the cards of the Fog and Walls tools, and that of a mini's senses.
type sightCards struct {
	t                *table
	fog, walls, mini *boardCard
}

func newSightCards(t *table) *sightCards {
	s := &sightCards{t: t}
	s.fog, s.walls, s.mini = t.newBoardCard("Fog", 44, s.fogRows), t.newBoardCard("Walls and lights", 48, s.wallRows), t.newBoardCard("", 124, s.miniRows)
	s.fog.tool, s.walls.tool = board.FogTool, board.WallTool
	s.fog.width, s.walls.width = 284, 284
	return s
}

func (s *sightCards) fogRows() []kit.Object {
	t, c, k, now := s.t, s.fog, s.fog.form.Keeper, s.t.board.Fog()
	if !t.board.CanBuild() {
		return nil
	}
	t.board.KeepClear(c.reach())
	with := func(change func(*board.FogSetting)) func() {
		return func() {
			next := now
			change(&next)
			t.board.SetFog(next)
		}
	}
	rows := t.sceneForm(&c.form, campaign.FogField, campaign.DarkField)
	if t.view.Scene.Fog == campaign.NoFog {
		return append(rows, kit.Note("The players see the whole scene. Choose By hand or By sight to cover it."))
	}
	if t.view.Scene.Fog == campaign.BySight && len(t.view.Walls()) == 0 {
		rows = append(rows, kit.Note("No wall stops the party's sight yet. Draw some with Walls, and then Cover all."))
	}
	var shapes []kit.Object
	for shape, o := range []struct{ label, icon, hint string }{
		{"Brush", "brush", "Sweep over the floor"}, {"Rectangle", "rectangle", "Drag from corner to corner"},
		{"Polygon", "polygon", "Click each corner"}, {"Room", "room", "Click a walled room to reveal it, and again to cover it"},
	} {
		shapes = append(shapes, c.palette(o.label, o.hint, o.icon, now.Shape == board.FogShape(shape), with(func(f *board.FogSetting) { f.Shape = board.FogShape(shape) })))
	}
	rows = append(rows, kit.Rule(), kit.Grid(4, 4, shapes...))
	if now.Shape != board.FogRoom {
		rows = append(rows, kit.Grid(2, 4,
			c.choice("Reveal", "Show floor to the players, with whoever stands on it", !now.Cover, with(func(f *board.FogSetting) { f.Cover = false })),
			c.choice("Cover", "Hide floor from the players, and have them forget it", now.Cover, with(func(f *board.FogSetting) { f.Cover = true }))))
	}
	switch now.Shape {
	case board.FogBrush:
		var sizes []kit.Object
		for _, width := range []float64{1, 3, 6} {
			sizes = append(sizes, c.choice(t.view.Game.Unit.Format(width), "How wide the brush is", now.Width == width, with(func(f *board.FogSetting) { f.Width = width })))
		}
		rows = append(rows, c.form.Labelled("Width", kit.Grid(3, 4, sizes...)))
	case board.FogRectangle, board.FogPolygon:
		rows = append(rows, k.Check("snap", "Snap corners to the grid", now.Snap, func(on bool) { with(func(f *board.FogSetting) { f.Snap = on })(); c.refresh() }))
	}
	whole := func(label, hint string, command campaign.Command) kit.Object {
		return k.Button(label, kit.Spec{Label: label, Hint: hint, Compact: true, OnTap: func() { t.do(command) }})
	}
	return append(rows, kit.Rule(), kit.Grid(2, 4,
		whole("Reveal all", "Show the players the whole map", campaign.RevealAll{Scene: t.scene()}),
		whole("Cover all", "Hide all that the party does not see now, and have them forget it", campaign.CoverAll{Scene: t.scene()})))
}

var wallIcons = map[campaign.WallKind]string{
	campaign.Solid: "walls", campaign.Door: "door", campaign.Window: "window", campaign.LockedDoor: "lock", campaign.SecretDoor: "secret",
}

func (s *sightCards) wallRows() []kit.Object {
	t, c, now := s.t, s.walls, s.t.board.Walls()
	if !t.board.CanBuild() {
		return nil
	}
	t.board.KeepClear(c.reach())
	var jobs []kit.Object
	add := func(label, hint, icon string, job board.WallJob, kind campaign.WallKind) {
		next := now
		next.Job, next.Kind = job, kind
		jobs = append(jobs, c.palette(label, hint, icon, next == now, func() { t.board.SetWalls(next) }))
	}
	for _, o := range campaign.WallKinds {
		add(o.Label, o.Note, wallIcons[campaign.WallKind(o.Key)], board.BuildLine, campaign.WallKind(o.Key))
	}
	add("Room", "Four walls at once", "rectangle", board.BuildRoom, "")
	add("Light", "Place a lamp or a fire", "light", board.PlaceLight, "")
	add("Edit", "Select, move and change walls, doors and lights", "select", board.EditWalls, "")
	add("Erase", "Sweep walls, doors and lights away", "eraser", board.EraseWalls, "")
	rows := []kit.Object{kit.Grid(5, 2, jobs...)}

	walls, lights := t.board.Picked()
	switch {
	case len(walls)+len(lights) > 0:
		rows = append(append(rows, kit.Rule()), s.pickedRows(walls, lights)...)
	case now.Job == board.PlaceLight:
		rows = append(rows, s.lightRows(now.Light, func(l campaign.Light) { now.Light = l; t.board.SetWalls(now) })...)
	case now.Job != board.EraseWalls:
		rows = append(rows, c.form.Keeper.Check("snap", "Snap to the grid", now.Snap, func(on bool) { now.Snap = on; t.board.SetWalls(now); c.refresh() }))
	}
	if now.Job == board.PlaceLight || len(lights) > 0 {
		dark := t.view.Scene.Dark
		rows = append(rows, c.form.Keeper.Check("dark", "Darkness, in which lights show", dark, func(on bool) {
			t.do(campaign.EditScene{Scene: t.scene(), Settings: []rules.Setting{{Key: campaign.DarkField, Value: rules.YesNo(on)}}})
		}))
	}
	return rows
}

func (s *sightCards) pickedRows(walls []campaign.Wall, lights []campaign.Light) (rows []kit.Object) {
	t, c := s.t, s.walls
	what := rules.Count(len(walls)+len(lights), "thing")
	switch {
	case len(lights) == 0:
		what = rules.Count(len(walls), "wall")
		var kinds []kit.Object
		for _, o := range campaign.WallKinds {
			kind := campaign.WallKind(o.Key)
			all := !slices.ContainsFunc(walls, func(w campaign.Wall) bool { return w.Kind != kind })
			kinds = append(kinds, c.choice(o.Label, "Make it this: "+o.Note, all, func() { t.setWallKind(kind, walls...) }))
		}
		rows = append(rows, kit.Grid(3, 4, kinds...))
	case len(walls) == 0 && len(lights) == 1:
		what = "the light"
		rows = s.lightRows(lights[0], func(l campaign.Light) {
			t.do(campaign.PutLight{Light: l})
			next := t.board.Walls()
			next.Light.Range, next.Light.Color = l.Range, l.Color
			t.board.SetWalls(next)
		})
	}
	return append(rows, c.form.Keeper.Button("remove", kit.Spec{Label: "Remove " + what, Compact: true, OnTap: func() { t.board.Key(board.Key{Remove: true}) }}))
}

func (t *table) setWallKind(kind campaign.WallKind, walls ...campaign.Wall) {
	for i := range walls {
		walls[i].Kind, walls[i].Open = kind, walls[i].Open && kind == campaign.Door
	}
	t.do(campaign.EditWalls{Walls: walls})
}

func (s *sightCards) lightRows(l campaign.Light, keep func(campaign.Light)) []kit.Object {
	f, unit := &s.walls.form, s.t.view.Game.Unit
	f.Subject = fmt.Sprint("light ", l.ID)
	f.Set = func(setting rules.Setting) {
		err := rules.Assign(l.Fields(unit), setting)
		if s.t.app.report(err); err == nil {
			keep(l)
		}
		s.walls.refresh()
	}
	return f.Rows(l.Fields(unit))
}

// showMini opens the card of the selected minis, on the side of the board where they are not.
func (s *sightCards) showMini() {
	s.mini.place.X = 0
	if figures := s.t.board.SelectedFigures(); len(figures) > 0 && s.t.board.Screen(figures[0].At).X < float64(s.t.surface.Size().Width)/2 {
		s.mini.place.X = 1
	}
	s.mini.show()
}

func (s *sightCards) miniRows() []kit.Object {
	t, f, figures := s.t, &s.mini.form, s.t.board.SelectedFigures()
	if len(figures) == 0 || t.audience != campaign.GM {
		return nil
	}
	if s.mini.title = figures[0].Name; len(figures) > 1 {
		s.mini.title = rules.Count(len(figures), "mini")
	}
	scene, ids := t.scene(), t.board.SelectedMinis()
	f.Subject = fmt.Sprint(scene, ids)
	f.Set = func(setting rules.Setting) { t.do(campaign.EditMinis{Scene: scene, Characters: ids, Setting: setting}) }
	keys := []string{campaign.SightField, campaign.SightRangeField, campaign.DarkSightField, campaign.LightField, campaign.LightColorField}
	fields := slices.DeleteFunc(t.view.MiniFields(ids[0]), func(field rules.Field) bool { return !slices.Contains(keys, field.Key) })
	note := "Lengths are in " + t.view.Game.Unit.Plural + ". A sight range of 0 is as far as the walls allow."
	if t.view.Scene.Fog != campaign.BySight {
		note += " Sight counts once Fog is set to By sight."
	}
	if !t.view.Scene.Dark {
		note += " Light shows once Fog has Darkness on."
	}
	return slices.Concat(f.Rows(fields), []kit.Object{kit.Note(note), kit.Section("Status and aura")}, t.trimRows(f))
}
