package gui

import (
	"slices"

	"tablelight/board"
	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// actions leads one action at a time from a button or a drag, through picking on
// the board and its card, to the roll. An action that the campaign holds as
// paused is taken up whenever no other is open.
type actions struct {
	t    *table
	card *cardPanel

	call    rules.Call // of the action being prepared; no Actor if there is none
	current campaign.Card
	showing bool
	wanted  rules.Field // the parameter to pick on the board; no Key if there is none

	lastChoice map[choiceKey]string
}

// choiceKey is a parameter of a verb, for the character whose sheet it chooses from.
type choiceKey struct {
	verb, param string
	about       campaign.ID
}

func newActions(t *table) *actions { return &actions{t: t, lastChoice: map[choiceKey]string{}} }

func (a *actions) begin(call rules.Call) {
	a.t.useTool(board.SelectTool)
	a.t.board.Select(call.Actor)
	a.open(call)
}

// digit takes a key from 1 to 9. On an open card it is a die, and otherwise it
// begins that action of the selected character.
func (a *actions) digit(r rune) {
	if a.showing && a.wanted.Key == "" {
		a.card.dice.focus()
		if entry := a.t.app.window.Canvas().Focused(); entry != nil {
			entry.TypedRune(r)
		}
	} else if sheet, _ := a.t.view.Sheet(a.t.board.Selected()); int(r-'1') < len(sheet.Offers) {
		a.begin(sheet.Offers[r-'1'].Call)
	}
}

// open prepares a call, or takes it at once if it is routine.
func (a *actions) open(call rules.Call) {
	a.t.app.toast.Clear()
	card, err := a.t.view.Outline(call)
	if err != nil {
		a.t.app.report(err)
		return
	}
	if a.call = call; card.Routine && card.Problem == nil {
		a.current = card
		a.t.app.report(a.take(campaign.Input{}))
		return
	}
	a.card.reset()
	a.refresh()
	a.card.focusDice()
}

// cancel drops the action being prepared, and reports whether there was one.
func (a *actions) cancel() bool {
	open := a.call.Actor != 0
	if a.call = (rules.Call{}); open {
		a.card.reset()
		a.refresh()
	}
	return open
}

// set sets a parameter. Later ones depend on it, and go if they no longer apply.
func (a *actions) set(s rules.Setting) {
	call := a.call
	call.Args = nil
	for _, p := range a.current.Params {
		next := call.With(p.Key, p.Value)
		if p.Key == s.Key {
			next = call.With(s.Key, s.Value)
		} else if !a.call.Has(p.Key) {
			continue
		}
		if _, err := a.t.view.Outline(next); err == nil {
			call = next
		} else if p.Key == s.Key {
			a.t.app.report(err)
			return
		}
	}
	a.call = call
	a.refresh()
	a.card.focusDice()
}

// pick sets a parameter that is picked on the board. Choices about the last target go with it.
func (a *actions) pick(param rules.Field, value string) {
	call := a.call.With(param.Key, value)
	call.Args = slices.DeleteFunc(call.Args, func(s rules.Setting) bool {
		p, _ := rules.Find(a.current.Params, s.Key)
		return p.About != 0 && p.About != call.Actor
	})
	if _, err := a.t.view.Outline(call); err != nil { // another choice was for the last target only
		call.Args = []rules.Setting{{Key: param.Key, Value: value}}
	}
	a.open(call)
}

func (a *actions) refresh() {
	wasPaused := a.showing && a.current.Paused != 0
	a.wanted, a.showing = rules.Field{}, false
	if a.call.Actor != 0 {
		var err error
		if a.current, err = a.withLastChoices(); err != nil {
			a.call = rules.Call{}
		}
		a.showing = err == nil
	}
	if !a.showing {
		a.current, a.showing = a.t.view.PausedCard()
		if a.showing && !wasPaused {
			a.card.dice.clear()
			defer a.card.focusDice()
		}
	}
	a.t.board.Stage(a.staging())
	a.card.refresh()
}

// withLastChoices lays the call out with what was chosen last time, where it leaves a choice open.
func (a *actions) withLastChoices() (campaign.Card, error) {
	card, _ := a.t.view.Outline(a.call) // Card reports the same error
	call := a.call
	for _, p := range card.Params {
		last, remembered := a.lastChoice[choiceKey{call.Verb, p.Key, p.About}]
		if remembered && !call.Has(p.Key) && slices.ContainsFunc(p.Options, func(o rules.Option) bool { return o.Key == last && o.Why == "" }) {
			call = call.With(p.Key, last)
		}
	}
	if card, err := a.t.view.Card(call); err == nil {
		return card, nil
	}
	return a.t.view.Card(a.call) // one remembered choice has ruled out another
}

// pickedOnBoard reports whether a parameter has no widget on the card.
func pickedOnBoard(p rules.Field) bool {
	return p.Kind == rules.PathKind || p.Kind == rules.CharacterKind && p.Options == nil
}

// staging says what the board shows of the action, and notes any parameter still to be picked there.
func (a *actions) staging() board.Staging {
	if !a.showing {
		return board.Staging{}
	}
	s := board.Staging{Actor: a.current.Involved[0], Targets: a.current.Involved[1:], Span: a.current.Span}
	if odds := a.current.Odds; odds != nil && s.Span != "" && a.current.Paused == 0 {
		s.Span += " · " + rules.Percent(rules.ChanceOf(odds.Results, rules.Success)) + " " + a.current.Goal
	}
	if drop := a.current.Call.Drop; drop != nil {
		s.To = space.Path{*drop}
	}
	var pickable rules.Field
	for _, p := range a.current.Params {
		if p.Kind == rules.PathKind {
			s.To, _ = space.ParsePath(p.Value) // empty until it has been picked
		}
		if (p.Kind == rules.PathKind || p.Kind == rules.CharacterKind) && a.wanted.Key == "" {
			if pickable = p; p.Value == "" && pickedOnBoard(p) {
				a.wanted = p
			}
		}
	}
	if a.current.Paused != 0 {
		return s
	}
	switch a.wanted.Kind {
	case rules.CharacterKind:
		s.Aim = board.AimAtMini
	case rules.PathKind:
		s.Aim = board.AimAtFloor
	}
	s.Clicked = func(mini campaign.ID, cell space.Point) {
		switch who, ok := a.t.view.Person(mini); {
		case pickable.Kind == rules.PathKind:
			way := space.Path{cell}
			if actor, ok := a.t.view.Figure(s.Actor); ok {
				if round, stopped := a.t.board.Route(space.Path{actor.At, cell}, actor.Width); !stopped {
					way = round[1:]
				}
			}
			a.pick(pickable, way.String())
		case pickable.Kind == rules.CharacterKind && ok && mini != s.Actor:
			a.pick(pickable, who.Name)
		case s.Aim == board.NoAim:
			a.cancel()
		}
	}
	return s
}

// take carries the card's action out, over any refusal that the card has shown.
func (a *actions) take(in campaign.Input) error {
	card, call := a.current, a.call
	in.OwnDice, in.Ask = a.t.session.OwnDice(), true
	var command campaign.Command = campaign.Act{Scene: a.t.scene(), Call: card.Call, Input: in}
	if card.Paused != 0 {
		command = campaign.Resume{Paused: card.Paused, Input: in}
	}
	if card.Problem != nil {
		command = campaign.Override{Command: command}
	}

	// The change refreshes everything, and by then this action must be closed.
	a.call, a.showing = rules.Call{}, false
	if _, err := a.t.try(command); err != nil {
		a.call, a.showing = call, true
		return err
	}
	for _, p := range card.Params {
		if p.Sticky && call.Has(p.Key) {
			a.lastChoice[choiceKey{call.Verb, p.Key, p.About}] = p.Value
		}
	}
	return nil
}

// takeBack ends the paused action without touching any change that has been made since.
func (a *actions) takeBack() {
	if a.t.reach.Undo == a.current.Title {
		a.t.undo()
	} else {
		a.t.do(campaign.Abandon{Paused: a.current.Paused})
	}
}

func (a *actions) hint() string {
	switch {
	case !a.showing:
		return ""
	case a.wanted.Kind == rules.CharacterKind:
		return "Click a mini on the board. Esc cancels."
	case a.wanted.Kind == rules.PathKind:
		return "Click where to go. Esc cancels."
	case rules.IsRefusal(a.current.Problem):
		return "The rules advise against this. Click to go ahead anyway, or press Esc."
	case a.current.Decision != nil && a.current.Paused == 0:
		return "Enter takes the first answer. Esc cancels."
	case a.current.Paused != 0:
		return "The action has begun, so this goes on to its end. Undo, on its card, takes all of it back."
	case len(a.current.Rolls) > 0:
		return "Enter rolls. Esc cancels."
	}
	return "Enter goes ahead. Esc cancels."
}
