package gui

import (
	"cmp"
	"slices"
	"time"

	"tablelight/board"
	"tablelight/gui/kit"
	"tablelight/rules"
	"tablelight/rules/campaign"
)

// statusLine says what can be done now, and that everything is saved.
type statusLine struct {
	t       *table
	slot    *kit.Slot
	hovered string
	news    string
	failed  bool
	shown   [2]string
}

func newStatusLine(t *table) *statusLine { return &statusLine{t: t, slot: kit.NewSlot()} }

func (s *statusLine) hover(hint string) {
	s.hovered = hint
	s.refresh()
}

// flash shows some news for a few seconds.
func (s *statusLine) flash(news string) {
	s.news, s.hovered = news, ""
	s.refresh()
	time.AfterFunc(4*time.Second, func() {
		s.t.app.later(func() {
			if s.news == news {
				s.news = ""
				s.refresh()
			}
		})
	})
}

func (s *statusLine) setSaved(saved bool) {
	s.failed, s.news, s.hovered = !saved, "", ""
	s.refresh()
}

func (s *statusLine) usualHint() string {
	switch minis := s.t.board.SelectedFigures(); {
	case s.t.board.Tool() == board.BrushTool:
		return s.t.board.Brush().Hint()
	case s.t.inEncounter() && s.t.view.Turns.Over != "":
		return s.t.view.Turns.Over + ", so the encounter can end."
	case len(minis) == 1 && !minis[0].Open:
		return "Switch Players off to read this sheet, or to act for " + minis[0].Name + "."
	case len(minis) > 1:
		return "Drag any of them to move all, free of cost. Right-click for more."
	case len(minis) == 1 && minis[0].Acting && s.t.tracker.content != nil:
		return "Everyone declares, and then acts in the opposite order; moves are made then. N ends the turn."
	case len(minis) == 1 && s.t.view.Lanes != nil && minis[0].Acting:
		return "Drag " + minis[0].Name + " to another zone, or pick an action on the sheet. N ends the turn."
	case len(minis) == 1 && minis[0].Acting:
		return "Drag " + minis[0].Name + " to move, or pick an action on the sheet. N ends the turn."
	case len(minis) == 1:
		return "Drag to move, or drag the grip to resize. Double-click opens the sheet; right-click for more."
	case s.t.view.Scene.Fog == campaign.BySight && !slices.ContainsFunc(s.t.view.Figures, func(f campaign.Figure) bool { return f.Side == rules.Party }):
		return "The players see nothing here yet. Scene > Bring the party here, and their minis lift the fog as they go."
	case s.t.onOverland():
		return "Drag the party's marker to travel, or click a hex to read about it. The wheel zooms, and right-drag pans."
	}
	return "Click a mini to select it. The wheel zooms, right-drag pans, and ? lists the keys."
}

func (s *statusLine) refresh() {
	if s.t.view == nil {
		return
	}
	c := kit.Colors()
	hint := cmp.Or(s.hovered, s.t.board.Hint(), s.t.actions.hint(), s.news, s.usualHint())
	state, ink := "All changes saved", c.Quiet
	if s.failed {
		state, ink = "The last change could not be saved", c.Harm
	} else if s.t.audience == campaign.Players {
		state, ink = "Showing only what players see (P ends this) · All changes saved", c.Caution
	}
	if now := [2]string{hint, state}; now != s.shown {
		s.shown = now
		s.slot.Set(kit.Pad(12, 0, kit.Row(20, kit.Grow(kit.Label(hint, kit.Detail, c.Quiet)), kit.Label(state, kit.Detail, ink))))
	}
}
