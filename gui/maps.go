package gui

import (
	"context"
	"errors"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2/theme"

	"tablelight/board"
	"tablelight/data"
	"tablelight/gui/kit"
	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

func (t *table) chooseMap() {
	t.app.chooseFile(t.app.window, "Choose a map", "", data.MapExtensions, func(path string) { t.importMaps([]string{path}, false) })
}

// importMaps brings pictures in one after another, as the current scene's map or as new scenes.
func (t *table) importMaps(paths []string, asScenes bool) {
	var in data.Import
	t.app.work(t.ctx, t.app.window, "Importing "+filepath.Base(paths[0]), func(ctx context.Context, progress func(float64)) (err error) {
		in, err = t.session.ImportMap(ctx, t.session.MapFile(paths[0]), progress)
		return errors.Join(err, ctx.Err())
	}, func(err error) {
		if err == nil {
			err = t.session.ShowMap(in, asScenes)
		}
		if t.app.report(err); err == nil {
			t.board.Fit()
			if in.Plan == nil {
				t.scale.show()
			}
			if len(in.Warnings) > 0 {
				t.app.toast.Say(strings.Join(in.Warnings, " "))
			}
		}
		if len(paths) > 1 {
			t.importMaps(paths[1:], asScenes)
		}
	})
}

// scaleCard sets a scene's map, scale and grid.
type scaleCard struct {
	*boardCard
	measured float64 // the length of the line drawn on the map; 0 if there is none
}

func newScaleCard(t *table) *scaleCard {
	s := &scaleCard{}
	s.boardCard = t.newBoardCard("Map and grid", 136, s.mapRows)
	return s
}

func (s *scaleCard) mapRows() (rows []kit.Object) {
	t, k, m := s.t, s.form.Keeper, s.t.view.Scene.Map
	if t.board.Tool() != board.RulerTool { // the line that was measured has gone
		s.measured = 0
	}
	choose := kit.Spec{Label: "Choose a picture…", Icon: theme.FileImageIcon(), OnTap: t.chooseMap}
	if m.Picture == "" {
		rows = append(rows, k.Button("choose", choose), kit.Note("Or drop a picture or a Universal VTT file on the window."))
	} else {
		remove := kit.Spec{Label: "Remove", Hint: "Make this scene blank", OnTap: func() { t.do(campaign.SetMap{Scene: t.scene()}) }}
		rows = append(rows, kit.Row(6, kit.Grow(k.Button("choose", choose)), k.Button("remove", remove)), kit.Section("Scale"))
		rows = append(append(rows, t.sceneForm(&s.form, campaign.WidthField)...), s.scaleRows(m)...)
		if t.onOverland() {
			rows = append(rows, k.Button("cover", kit.Spec{
				Label: "Cover it with hexes", Icon: kit.OwnIcon("hex"), Hint: "Set the columns and rows to what the picture holds at this scale",
				OnTap: func() { t.do(t.view.Scene.LayHexes()) },
			}))
		}
	}
	return append(append(rows, kit.Rule()), s.gridRows()...)
}

func (s *scaleCard) gridRows() []kit.Object {
	defer func(usual float32) { s.form.LabelWidth = usual }(s.form.LabelWidth)
	s.form.LabelWidth = 36 // leaves room for the choices as buttons
	return s.t.sceneForm(&s.form, campaign.GridField, campaign.SnapField, campaign.CoordinatesField)
}

// scaleRows offers two more ways to the map's width: pixels to the cell, and a known length.
func (s *scaleCard) scaleRows(m campaign.Map) []kit.Object {
	t, scene, unit := s.t, s.t.scene(), s.t.view.Game.Unit
	// derived shows a number from which the width in cells follows.
	derived := func(key, label string, value, most float64, width func(float64) float64) kit.Object {
		field := rules.Length(key, label, &value, 0.01, most)
		return s.form.Labelled(label, s.form.Keeper.Entry(key, field.Value, "", func(text string) {
			if err := field.Set(text); err != nil {
				t.app.report(err)
				return
			}
			s.measured = 0
			kit.Keep(s.form.Keeper, key, kit.NewEntry).SetValue(text)
			t.do(campaign.EditScene{Scene: scene, Settings: []rules.Setting{{Key: campaign.WidthField, Value: space.FormatLength(width(value) * unit.PerCell())}}})
			t.useTool(board.SelectTool)
			s.refresh()
		}))
	}
	pixels, cell := float64(m.Pixels.X), "square"
	if t.view.Scene.Grid.Hexes() {
		cell = "hex"
	}
	rows := []kit.Object{derived("pixels", "Pixels to a "+cell, pixels/m.Width, 50_000, func(per float64) float64 { return pixels / per })}
	if measured := s.measured * unit.PerCell(); measured > 0 {
		return append(rows, derived("known", "That line, in "+unit.Plural, measured, 2000*unit.PerCell(),
			func(length float64) float64 { return m.Width * length / measured }))
	}
	return append(rows, s.form.Keeper.Button("measure", kit.Spec{Label: "Measure something I know", Icon: kit.OwnIcon("ruler"), OnTap: s.measure}))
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
