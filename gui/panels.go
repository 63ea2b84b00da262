package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tablelight/gui/kit"
	"tablelight/rules/campaign"
)

// Sizes of the table's fixed parts, in points.
const (
	topHeight    = 50
	toolsWidth   = 64
	statusHeight = 28
	gripSize     = 6
)

// panels is everything around and over the board. It is made anew when the colours change.
type panels struct {
	top             *topBar
	tools           *toolBar
	side            *sidePanel
	log             *logPanel
	prompt          *prompt
	status          *statusLine
	scale           *scaleCard
	zones, settings *boardCard
	hex             *hexCard
	terrain         *terrainCard
	sight           *sightCards
	sketching       *sketching
	founding        *founding
	cards           []*boardCard // all that there are
	tracker         *tracker
	welcome         *welcome
	frame           *kit.Slot

	unfinished *creation // the character being made, or nil
}

func (p *panels) refreshPanels() {
	p.top.refresh()
	p.tools.refresh()
	p.side.refresh()
	p.log.refresh()
	for _, card := range p.cards {
		card.refresh()
	}
	p.tracker.refresh()
	p.welcome.refresh()
	p.status.refresh()
}

// layOut makes the panels and returns the whole screen.
func (t *table) layOut() kit.Object {
	if t.panels != nil && t.openCard() != nil { // it may have a hold on the board
		t.openCard().toggle()
	}
	p := &panels{status: newStatusLine(t)}
	t.panels = p
	p.top, p.tools, p.log, p.prompt = newTopBar(t), newToolBar(t), newLogPanel(t), newPrompt(t)
	p.side, p.scale, p.welcome = newSidePanel(t), newScaleCard(t), newWelcome(t)
	p.zones, p.settings = newZonesCard(t, t.session.State().MatName()), newSettingsCard(t)
	p.hex, p.terrain = newHexCard(t), newTerrainCard(t)
	p.sight, p.sketching = newSightCards(t), newSketching(t)
	p.founding, p.tracker, t.actions.card = newFounding(t), newTracker(t), newCardPanel(t)

	layers := []kit.Object{t.surface, p.welcome.slot, p.tracker.slot}
	for _, card := range p.cards {
		layers = append(layers, card.slot)
	}
	boardArea := kit.Stack(layers...)
	divider := kit.NewGrip(desktop.HResizeCursor, func(d fyne.Delta) {
		p.side.width -= d.DX
		p.frame.Refresh()
	})
	divider.OnDrop = p.side.keepSize
	p.frame = kit.Custom(func(size fyne.Size) []kit.Object {
		height, sideWidth := size.Height-topHeight-statusHeight, p.side.widthWithin(size.Width)
		objects := []kit.Object{
			kit.At(boardArea, toolsWidth, topHeight, size.Width-toolsWidth-sideWidth, height),
			kit.At(p.top.slot, 0, 0, size.Width, topHeight),
			kit.At(p.tools.list, 0, topHeight, toolsWidth, height),
			kit.At(p.status.slot, 0, size.Height-statusHeight, size.Width, statusHeight),
		}
		if sideWidth > 0 {
			objects = append(objects,
				kit.At(p.side.slot, size.Width-sideWidth, topHeight, sideWidth, height),
				kit.At(divider, size.Width-sideWidth, topHeight, gripSize, height))
		}
		return append(objects,
			kit.At(t.actions.card.slot, toolsWidth, topHeight, size.Width-toolsWidth, height),
			kit.At(t.app.toast, toolsWidth, topHeight, size.Width-toolsWidth-sideWidth, height))
	})
	t.changed(campaign.Change{})
	return p.frame
}

// keeper returns a Keeper whose buttons put their hints in the status line.
func (t *table) keeper() *kit.Keeper {
	return &kit.Keeper{Hint: func(hint string) { t.status.hover(hint) }}
}
