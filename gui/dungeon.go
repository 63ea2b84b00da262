package gui

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"tablelight/data/dungeon"
	"tablelight/gui/form"
	"tablelight/gui/kit"
	"tablelight/rules"
	"tablelight/rules/campaign"
)

func (t *table) newDungeon() { t.addDungeon(dungeon.New(dungeon.RandomSeed(), dungeon.Medium)) }

func (t *table) addDungeon(d *dungeon.Dungeon) {
	var m campaign.Map
	t.app.work(t.ctx, t.app.window, "Digging a dungeon", func(ctx context.Context, progress func(float64)) (err error) {
		m, err = t.session.PaintDungeon(ctx, d, progress)
		return errors.Join(err, ctx.Err())
	}, func(err error) {
		if err == nil {
			err = t.session.AddDungeon("", d, m)
		}
		if t.app.report(err); err != nil {
			return
		}
		if t.board.Fit(); t.audience == campaign.GM {
			t.app.toast.Say(fmt.Sprintf("%s has the seed %d. The party comes in at the pin.", t.view.Scene.Name, d.Seed))
		}
	})
}

// askDungeon asks for a size and a seed.
func (t *table) askDungeon() {
	d, size, seed := kit.NewDialog(t.app.window.Canvas(), 440), dungeon.Medium, kit.NewEntry()
	f := &form.Form{Keeper: &d.Keeper, Canvas: t.app.window.Canvas(), LabelWidth: 44}
	seed.SetPlaceHolder("Any")
	var problem error
	f.Set = func(s rules.Setting) {
		problem = size.Field().Set(s.Value)
		f.Rebuild()
	}
	d.OnEnter = func() {
		var n uint64
		if n, problem = dungeon.ParseSeed(strings.TrimSpace(seed.Text)); problem != nil {
			f.Rebuild()
			return
		}
		d.Close()
		t.addDungeon(dungeon.New(n, size))
	}
	f.Rebuild = func() {
		d.Begin()
		d.Fill("New dungeon", d.Foot(nil, "Dig"), f.Row(size.Field()), f.Labelled("Seed", seed),
			kit.Note("The same size and seed always give the same dungeon."), kit.Problem(problem))
	}
	f.Rebuild()
	d.Focus(seed)
}
