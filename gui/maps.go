package gui

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2/theme"

	"tablelight/board"
	"tablelight/data"
	"tablelight/data/picture"
	"tablelight/gui/kit"
	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

func (t *table) chooseMap() {
	t.app.chooseFile(t.app.window, "Choose a map", "", data.MapExtensions, func(path string) { t.importMaps([]string{path}, false) })
}

// importMaps brings maps in one after another, as the current scene's or as new scenes.
func (t *table) importMaps(paths []string, asScenes bool) {
	var in data.Import
	t.app.toast.Clear()
	t.importInTurn(paths, func(ctx context.Context, path string, progress func(float64)) (err error) {
		in, err = t.session.ImportMap(ctx, t.session.MapFile(path), progress)
		return err
	}, func() error {
		if err := t.session.ShowMap(&in, asScenes); err != nil {
			return err
		}
		t.scale.greet(in)
		return nil
	})
}

// importInTurn reads each file in the background and then uses it. A refused one does not stop the rest, but Cancel does.
func (t *table) importInTurn(paths []string, read func(ctx context.Context, path string, progress func(float64)) error, use func() error) {
	var refused error
	var next func(paths []string)
	next = func(paths []string) {
		t.app.work(t.ctx, t.app.window, "Importing "+filepath.Base(paths[0]), func(ctx context.Context, progress func(float64)) error {
			return errors.Join(read(ctx, paths[0], progress), ctx.Err())
		}, func(err error) {
			if err == nil {
				err = use()
			}
			refused = errors.Join(refused, err) // stays in sight, whatever later files have to say
			if t.app.report(refused); len(paths) > 1 {
				next(paths[1:])
			}
		})
	}
	next(paths)
}

func (t *table) turnScene(clockwise bool) {
	if !t.do(campaign.TurnScene{Scene: t.scene(), Clockwise: clockwise}).Empty() {
		t.board.Fit()
	}
}

// scaleCard sets a scene's map, scale and grid, and leads to the cards that do more.
type scaleCard struct {
	*boardCard
	align *alignCard
	props *propsCard

	measured float64     // the length of the line drawn on the map; 0 if there is none
	latest   data.Import // the picture imported last
}

func newScaleCard(t *table) *scaleCard {
	s := &scaleCard{align: newAlignCard(t), props: newPropsCard(t)}
	s.boardCard = t.newBoardCard("Map and grid", 136, s.mapRows)
	return s
}

// greet shows a map that has just been imported, and what there is to know of it.
func (s *scaleCard) greet(in data.Import) {
	t := s.t
	if !t.isGM() {
		t.board.Fit()
		t.app.toast.Say("The map is under fog, since the players are looking. Switch Players off to prepare it.")
		return
	}
	if in.Plan == nil {
		s.latest = in
		s.show()
	} else if s.align.open || s.props.open {
		t.useTool(board.SelectTool)
	}
	if t.board.Fit(); in.Plan != nil {
		t.app.toast.Say(strings.Join(append([]string{summary(*in.Plan)}, in.Warnings...), " "))
	}
}

func summary(plan campaign.Plan) string {
	if len(plan.Walls) == 0 {
		return "The map is aligned."
	}
	doors := 0
	for _, w := range plan.Walls {
		if w.Kind != campaign.Solid {
			doors++
		}
	}
	lights := ""
	if len(plan.Lights) > 0 {
		lights = ", and " + rules.Count(len(plan.Lights), "light")
	}
	return fmt.Sprintf("The map is aligned and under fog. It has %s with %s%s.", rules.Count(len(plan.Walls)-doors, "wall segment"), rules.Count(doors, "door"), lights)
}

func (s *scaleCard) mapRows() (rows []kit.Object) {
	t, k, m := s.t, s.form.Keeper, s.t.view.Scene.Map
	if t.board.Tool() != board.RulerTool { // the line that was measured has gone
		s.measured = 0
	}
	t.board.KeepClear(s.reach())
	choose := kit.Spec{Label: "Choose a map…", Icon: theme.FileImageIcon(), OnTap: t.chooseMap}
	if m.Picture == "" {
		rows = append(rows, k.Button("choose", choose), kit.Note("Or drop one on the window: a "+picture.Names+" picture, or a Universal VTT file with its walls and lights."))
	} else {
		remove := kit.Spec{Label: "Remove", Hint: "Make this scene blank", OnTap: func() { t.do(campaign.SetMap{Scene: t.scene()}) }}
		rows = append(append(rows, kit.Row(6, kit.Grow(k.Button("choose", choose)), k.Button("remove", remove))), s.scaleRows(m)...)
	}
	rows = append(append(rows, kit.Rule()), s.gridRows()...)
	return append(rows, kit.Rule(), s.sceneButtons())
}

func (s *scaleCard) gridRows() []kit.Object {
	defer func(usual float32) { s.form.LabelWidth = usual }(s.form.LabelWidth)
	s.form.LabelWidth = 36 // leaves room for the choices as buttons
	rows := s.t.sceneForm(&s.form, campaign.GridField, campaign.SnapField, campaign.CoordinatesField)
	s.form.LabelWidth = 72
	return append(rows, s.t.sceneForm(&s.form, campaign.DiagonalsField)...)
}

func (s *scaleCard) sceneButtons() kit.Object {
	t := s.t
	var buttons []kit.Object
	add := func(offered bool, label, icon, hint string, tap func()) {
		if offered {
			buttons = append(buttons, s.form.Keeper.Button(label, kit.Spec{Label: label, Icon: kit.OwnIcon(icon), Hint: hint, Snug: true, OnTap: tap}))
		}
	}
	add(!t.onOverland(), "Turn left", "turn-left", "Turn the scene anticlockwise, with everything on it", func() { t.turnScene(false) })
	add(!t.onOverland(), "Turn right", "turn-right", "Turn the scene clockwise, with everything on it", func() { t.turnScene(true) })
	add(t.isGM(), "Props…", "prop", "Lay other pictures over the map", s.props.show)
	add(t.board.CanBuild(), "Fog…", "fog", "Hide the map from the players, and reveal it by hand or by sight", func() { t.sight.fog.show() })
	return kit.Grid(2, 6, buttons...)
}

// scaleRows offers the ways to a map's scale: its width, pixels to the cell, a known length, and aligning.
func (s *scaleCard) scaleRows(m campaign.Map) []kit.Object {
	t, k, scene, unit := s.t, s.form.Keeper, s.t.view.Scene, s.t.view.Game.Unit
	// derived shows a number from which a new scale follows.
	derived := func(field rules.Field, scale func() float64) kit.Object {
		return s.form.Labelled(field.Label, s.numberEntry(field, func() {
			s.measured = 0
			width := space.FormatLength(m.Area().Size().X * scale() * unit.PerCell())
			t.do(campaign.EditScene{Scene: scene.ID, Settings: []rules.Setting{{Key: campaign.WidthField, Value: width}}})
			t.useTool(board.SelectTool)
			s.refresh()
		}))
	}
	var per float64
	rows := append(t.sceneForm(&s.form, campaign.WidthField), derived(pixelsField(scene, &per), func() float64 { return float64(m.Pixels.X) / per / m.Width }))
	if measured := s.measured * unit.PerCell(); measured > 0 {
		known := measured
		rows = append(rows, derived(rules.Length("known", "That line, in "+unit.Plural, &known, 0.01, campaign.WidestMap*unit.PerCell()), func() float64 { return known / measured }))
	}
	align := kit.Spec{Label: "Align…", Icon: kit.OwnIcon("grid"), Snug: true, Hint: "Lay the grid on the one in the picture", OnTap: func() { s.align.begin(board.Boxing) }}
	switch fresh := m == s.latest.Map && !t.onOverland(); {
	case fresh && s.latest.Scale != "":
		rows, align.OnTap = append(rows, kit.Prose(s.latest.Scale, kit.Small, kit.Colors().Success)), func() { s.align.begin(board.Sliding) }
	case fresh:
		rows, align.Look = append(rows, kit.Prose("No grid was found, so this scale is a guess. Align lets you drag a box over 3 by 3 squares.", kit.Small, kit.Colors().Caution)), kit.Outlined
	}
	rows = append(rows, kit.Grid(2, 6, k.Button("align", align),
		k.Button("measure", kit.Spec{Label: "Measure…", Icon: kit.OwnIcon("ruler"), Snug: true, Hint: "Drag along something whose length you know", OnTap: s.measure})))
	if t.onOverland() {
		rows = append(rows, k.Button("cover", kit.Spec{
			Label: "Cover it with hexes", Icon: kit.OwnIcon("hex"), Hint: "Set the columns and rows to what the picture holds at this scale",
			OnTap: func() { t.do(scene.LayHexes()) },
		}))
	}
	return rows
}

func (s *scaleCard) measure() {
	s.t.board.Measure(func(length float64) {
		s.measured = length
		s.refresh()
		entry := kit.Keep(s.form.Keeper, "known", kit.NewEntry)
		s.t.app.later(func() { entry.FocusAll(s.form.Canvas) })
	})
	s.t.tools.refresh()
}
