package gui

import (
	"context"
	"errors"
	"time"

	"tablelight/board"
	"tablelight/data"
	"tablelight/data/store"
	"tablelight/gui/kit"
	"tablelight/rules"
	"tablelight/rules/campaign"
)

// table is the screen of an open campaign. It holds the view that every panel
// reads, and is the one door through which they send commands.
type table struct {
	app      *app
	ctx      context.Context // ends when the campaign closes
	close    context.CancelFunc
	session  *data.Session
	audience campaign.Audience
	view     *campaign.View
	reach    store.Reach
	changing bool // every panel is about to be built again

	board     *board.Board
	surface   *surface
	pictures  *pictures
	camera    *cameraKeeper
	actions   *actions
	windows   *sideWindows
	clipboard campaign.Clipping

	*panels
}

func newTable(a *app, session *data.Session) *table {
	t := &table{app: a, session: session, audience: session.Audience()}
	t.ctx, t.close = context.WithCancel(a.ctx)
	t.pictures = newPictures(t)
	t.board = board.New(boardHost{t}, time.Now)
	t.surface = newSurface(t)
	t.camera = &cameraKeeper{t: t}
	t.actions = newActions(t)
	t.windows = &sideWindows{t: t}
	t.board.SetPalette(kit.BoardPalette)
	session.Listen(t.changed)
	return t
}

// release closes the campaign's file. It touches no window.
func (t *table) release() error {
	t.close()
	return errors.Join(t.camera.save(), t.session.Close())
}

// changed shows the campaign as it is after a change.
func (t *table) changed(change campaign.Change) {
	before := t.view
	t.view = t.session.View(t.audience)
	var err error
	t.reach, err = t.session.Reach(t.audience)
	t.app.report(errors.Join(err, t.camera.follow(before, t.view)))
	t.changing = true
	t.board.Show(t.view, change.Floats)
	newTurn := before == nil || before.Scene.ID != t.view.Scene.ID || turnOf(before) != turnOf(t.view)
	if newTurn {
		t.actions.cancel()
		if next := firstActing(t.view); next != 0 {
			t.board.Select(next)
		}
	}
	if (newTurn || change.Empty()) && t.actions.call.Actor == 0 { // an undo may have brought a debt back
		t.actions.call, _ = t.view.Due()
	}
	t.changing = false
	t.actions.refresh()
	t.surface.sendAhead()
	t.refreshPanels()
	t.windows.refresh()
	t.app.commands.refresh()
	if entry := change.Wording[t.audience].Entry; entry != nil && len(entry.Throws) > 0 && t.side.folded {
		t.app.toast.Say(entry.String())
	}
}

// turn tells one turn of an encounter from any other.
type turn struct {
	round int
	name  string
}

func turnOf(v *campaign.View) turn {
	if v.Turns != nil {
		for _, slot := range v.Turns.Slots {
			if slot.Current {
				return turn{v.Turns.Round, slot.Name}
			}
		}
	}
	return turn{}
}

func firstActing(v *campaign.View) campaign.ID {
	for _, f := range v.Figures {
		if f.Acting {
			return f.ID
		}
	}
	return 0
}

func (t *table) isGM() bool { return t.audience == campaign.GM }

func (t *table) scene() campaign.ID { return t.view.Scene.ID }

// try carries out a command and returns any error for the caller to show.
func (t *table) try(command campaign.Command) (campaign.Change, error) {
	change, err := t.session.Do(command)
	t.status.setSaved(!errors.Is(err, data.ErrNotSaved))
	return change, err
}

// do carries out a command, and says why if it cannot.
func (t *table) do(command campaign.Command) campaign.Change { return t.doOn(t.app.toast, command) }

// doOn is do for any window. A refusal comes with the offer to override it.
func (t *table) doOn(toast *kit.Toast, command campaign.Command) campaign.Change {
	toast.Clear()
	change, err := t.try(command)
	if rules.IsRefusal(err) {
		toast.Warn(err, func() { t.doOn(toast, campaign.Override{Command: command}) })
	} else if err != nil {
		toast.Warn(err, nil)
	}
	return change
}

// doAndSelect is do for a command that places minis.
func (t *table) doAndSelect(command campaign.Command) {
	if made := t.do(command).Made; len(made) > 0 {
		t.board.Select(made...)
	}
}

func (t *table) undo() {
	if !t.board.TakeBack() {
		t.travel(t.session.Undo, t.reach.CanUndo, "Undid", t.reach.Undo)
	}
}

func (t *table) redo() { t.travel(t.session.Redo, t.reach.CanRedo, "Redid", t.reach.Redo) }

// travel takes a step through the history. Under the players' eyes it first asks about one that is a secret.
func (t *table) travel(step func() error, possible bool, verb, label string) {
	if t.app.toast.Clear(); possible && label == "" && !t.isGM() {
		t.app.toast.Warn(errors.New("that change was the GM's own, and the players may see what it uncovers"), func() { t.travel(step, true, verb, "the GM's change") })
		return
	}
	t.actions.cancel()
	if err := step(); err != nil {
		t.app.report(err)
	} else if label != "" {
		t.status.flash(verb + ": " + label)
	}
}

func (t *table) goTo(scene campaign.ID) { t.app.report(t.session.GoTo(scene)) }

// show selects a character and brings its mini and its sheet into sight.
func (t *table) show(id campaign.ID) {
	t.board.Select(id)
	t.board.Reveal(id)
	t.side.open(sheetTab)
}

func (t *table) setAudience(a campaign.Audience) {
	t.audience = a
	t.actions.cancel()
	t.app.toast.Clear()
	t.app.report(t.session.SetAudience(a))
	t.prompt.reset()
	t.status.flash("")
	t.changed(campaign.Change{})
}
