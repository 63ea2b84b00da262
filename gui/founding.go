package gui

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"tablelight/gui/kit"
	"tablelight/rules"
	"tablelight/rules/campaign"
)

// founding is the guided flow that makes the party's own sheet. It floats over
// the board, where a home is picked, and each edit is saved as it is made.
type founding struct {
	*boardCard
	step  int
	urged bool // the end has been asked for, so a step says what it is Missing
}

func newFounding(t *table) *founding {
	f := &founding{}
	f.boardCard = t.newBoardCard("Found your "+t.session.State().System().About().Group, 70, f.page)
	f.width, f.foot, f.form.Set = 380, f.buttons, t.editTable
	f.closed = func() { t.side.refresh() }
	return f
}

func (f *founding) show() {
	f.boardCard.show()
	f.t.side.open(groupTab)
	f.goTo(f.step)
}

// due reports whether the campaign has only just begun, with a group still to found.
func (f *founding) due() bool { return f.t.view.Unfounded() && len(f.t.view.Cast()) == 0 }

func (f *founding) showIfDue() {
	if f.due() {
		f.show()
	}
}

func (f *founding) goTo(step int) {
	f.form.Canvas.Unfocus() // keeps half-typed text
	f.step = step
	if group, _ := f.t.view.Group(); group.Founding[step].PicksHome {
		f.t.pickHome()
	} else {
		f.t.stopPickingHome()
	}
	f.refresh()
}

func (f *founding) page() []kit.Object {
	t, k, c := f.t, f.form.Keeper, kit.Colors()
	group, _ := t.view.Group()
	step := group.Founding[f.step]
	var crumbs []kit.Object
	for i, s := range group.Founding {
		spec := kit.Spec{Label: strconv.Itoa(i + 1), Hint: s.Title, Look: kit.Ghost, Compact: true, Round: true, OnTap: func() { f.goTo(i) }}
		if i == f.step {
			spec.Label, spec.Look = fmt.Sprintf("%d  %s", i+1, s.Title), kit.Outlined
		}
		crumbs = append(crumbs, k.Button("step "+s.Title, spec))
	}
	rows := []kit.Object{kit.Row(4, crumbs...), kit.Prose(step.Text, kit.Body, c.Quiet)}
	if home, _ := t.view.Home(); step.PicksHome {
		rows = append(rows, kit.Prose("Click a hex on the board", kit.Heading, c.Caution).Bold(), kit.Prose("Home: "+home, kit.Body, c.Text))
	}
	if step.Roll != nil {
		rows = append(rows, k.Button("roll", kit.Spec{Label: step.RollLabel, Icon: kit.OwnIcon("die"), OnTap: func() {
			t.do(campaign.RollGroup{Step: f.step, Rand: newRandom()})
		}}))
	}
	if rows = append(rows, f.form.Rows(step.Fields)...); f.urged && step.Missing != "" {
		rows = append(rows, kit.Problem(errors.New(step.Missing)))
	}
	return append(rows, kit.Note(step.Help))
}

func (f *founding) buttons() kit.Object {
	t, k := f.t, f.form.Keeper
	group, _ := t.view.Group()
	next := kit.Spec{Label: "Next", Look: kit.Primary, OnTap: func() { f.goTo(f.step + 1) }}
	if f.step == len(group.Founding)-1 {
		next.Label, next.OnTap = "Finish", f.finish
	}
	var back, surprise kit.Object
	if f.step > 0 {
		back = k.Button("back", kit.Spec{Label: "Back", OnTap: func() { f.goTo(f.step - 1) }})
	}
	if !group.Founded {
		surprise = k.Button("surprise", kit.Spec{Label: "Surprise me", Icon: kit.OwnIcon("die"), Repeats: true, OnTap: func() {
			t.do(campaign.RollGroup{All: true, Rand: newRandom()})
		}})
	}
	return kit.Row(8, surprise, kit.Grow(), back, kit.Sized(90, 0, k.Button("next", next)))
}

func (f *founding) finish() {
	t := f.t
	f.form.Canvas.Unfocus()
	group, _ := t.view.Group()
	if !group.Founded {
		unfinished := slices.IndexFunc(group.Founding, func(s rules.Step) bool { return s.Missing != "" })
		if f.urged = unfinished >= 0; f.urged {
			f.goTo(unfinished)
			return
		}
		t.do(campaign.FoundGroup{})
	}
	f.step = 0
	if f.toggle(); len(t.view.Cast()) == 0 {
		t.create(false, t.arrival(true))
	}
}
