// Package board is the table under the GM's hand: the camera, the selection and
// the tools. It turns pointer input into commands, and a view into a frame to
// draw. It needs no display.
//
// Positions on the screen are in points from the board's top left corner.
package board

import (
	"slices"
	"time"

	"tablelight/board/frame"
	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
	"tablelight/rules/space/sight"
)

// Host is the window around a board.
type Host interface {
	// Do carries out a command, and calls Show before it returns if anything changed.
	Do(campaign.Command)
	// Offer takes an action that a drag stands for, or opens its card.
	Offer(rules.Call)
	// SelectionChanged is also called when a tool has picked something else, or its card must show something new.
	SelectionChanged()
	OpenSheet(campaign.ID)
	// OpenHex shows what is known of a hex of an overland map. It may be off the map.
	OpenHex(space.Hex)
	// OpenSketch shows a pin, a text or an area for editing. With the ID 0, a new one is wanted at a point.
	OpenSketch(id campaign.ID, at space.Point)
	// OpenMenu shows the menu for the selection, or for the floor if no mini is selected.
	OpenMenu(screen, cell space.Point)
	// Redraw asks for Frame to be called soon. Hint may have changed too.
	Redraw()

	// Face and Tiles find pictures. They return what they have, without waiting.
	Face(campaign.Person) frame.Face
	Tiles(campaign.Map) space.Pyramid
}

// Tool is what the primary button does.
type Tool int

// The tools.
const (
	SelectTool Tool = iota
	RulerTool
	MatTool   // moves and resizes the game's lanes
	BrushTool // paints the hexes of an overland map
	FogTool
	WallTool
	DrawTool
	AreaTool
	PingTool
	AlignTool // lays the map under the grid
	PropTool
)

// Board belongs to one goroutine.
type Board struct {
	Camera

	host    Host
	palette frame.Palette
	now     func() time.Time
	view    *campaign.View
	zones   []rules.Zone
	bent    []*sight.Zone // for each zone; nil where no wall matters
	scenery scenery
	shades  []rules.Line // for each lane; nil with nobody selected

	tool      Tool
	selection []campaign.ID // characters, which need not have a mini here
	pointer   pointer
	gesture   gesture // nil between gestures
	ruler     ruler
	staging   Staging
	floorPick *floorPick // nil unless a place is being asked for
	motion    motion
	land      land
	fog       fogger
	walls     mason
	sketches  sketcher
	pings     pinger
	aligner   aligner
	props     propTool
	clear     float64    // points at the left that a fitted scene keeps out of
	covered   space.Rect // the part of the screen under a card

	minis []frame.Mini // nil when it must be built again
}

// New returns a board that shows nothing until Show is called.
func New(host Host, now func() time.Time) *Board {
	b := &Board{host: host, now: now, Camera: Camera{scale: 1}, land: land{brush: Brush{Terrain: rules.Plains}}}
	b.fog.FogSetting, b.walls.WallSetting = FogSetting{Width: 3, Snap: true}, WallSetting{Light: campaign.NewLight(), Snap: true}
	return b
}

// SetPalette changes the colours.
func (b *Board) SetPalette(p frame.Palette) {
	b.palette = p
	b.Refresh()
}

// Refresh draws the minis again, as when a picture has become ready.
func (b *Board) Refresh() {
	b.minis = nil
	b.host.Redraw()
}

// Show puts a view on the board. Minis that have moved glide, and floats rise from theirs.
func (b *Board) Show(v *campaign.View, floats []rules.Line) {
	if b.view != nil && b.view.Scene.ID == v.Scene.ID && b.view.Scene.Map == v.Scene.Map {
		b.startMotion(v, floats)
	} else {
		b.motion, b.ruler, b.fog.corners, b.floorPick = motion{}, ruler{}, nil, nil
	}
	// A gesture's minis may have moved or gone, but the camera is its own.
	if _, panning := b.gesture.(*pan); !panning {
		b.gesture = nil
	}
	grown := b.view != nil && b.view.Scene.ID == v.Scene.ID && b.view.Scene.Overland.Exists() && b.view.Scene.Area() != v.Scene.Area()
	b.view, b.land.tiles = v, tilesOf(v.Land)
	b.scenery.show(v)
	b.walls.show(v)
	if b.tool == BrushTool && !b.CanPaint() || (b.tool == FogTool || b.tool == WallTool) && !b.CanBuild() {
		b.tool = SelectTool
	}
	if grown {
		b.refit()
	}
	b.selection = slices.DeleteFunc(b.selection, func(id campaign.ID) bool {
		_, known := v.Person(id)
		return !known
	})
	b.sketches.show(b)
	b.props.show(b)
	b.findZones()
}

func (b *Board) findZones() {
	b.zones, b.shades = b.view.Zones(b.Selected()), b.view.Shades(b.Selected())
	b.bent = make([]*sight.Zone, len(b.zones))
	for i, z := range b.zones {
		if shape, ok := b.view.Bend(z); ok {
			b.bent[i] = &shape
		}
	}
	b.Refresh()
}

// CanBuild reports whether the fog and wall tools have anything to work on.
func (b *Board) CanBuild() bool {
	return b.view != nil && b.view.Land == nil && b.view.Audience == campaign.GM
}

// Tool returns the tool in hand.
func (b *Board) Tool() Tool { return b.tool }

// SetTool picks up a tool.
func (b *Board) SetTool(t Tool) {
	for b.Key(Key{Cancel: true}) {
	}
	b.tool, b.ruler, b.gesture, b.floorPick = t, ruler{}, nil, nil
	b.Refresh()
}

// Select replaces the selection.
func (b *Board) Select(ids ...campaign.ID) {
	if slices.Equal(ids, b.selection) {
		return
	}
	b.selection = slices.Clone(ids)
	b.findZones()
	b.host.SelectionChanged()
}

// SelectAll selects every mini.
func (b *Board) SelectAll() { b.Select(idsOf(b.view.Figures)...) }

// Selected returns the selected character, or 0 unless there is exactly one.
func (b *Board) Selected() campaign.ID {
	if len(b.selection) != 1 {
		return 0
	}
	return b.selection[0]
}

// SelectedFigures returns the selected characters that have a mini on this scene.
func (b *Board) SelectedFigures() []campaign.Figure {
	var figures []campaign.Figure
	selected := setOf(b.selection)
	for _, f := range b.view.Figures {
		if selected[f.ID] {
			figures = append(figures, f)
		}
	}
	return figures
}

// SelectedMinis returns the IDs of SelectedFigures.
func (b *Board) SelectedMinis() []campaign.ID { return idsOf(b.SelectedFigures()) }

func idsOf(figures []campaign.Figure) []campaign.ID {
	ids := make([]campaign.ID, len(figures))
	for i, f := range figures {
		ids[i] = f.ID
	}
	return ids
}

func setOf(ids []campaign.ID) map[campaign.ID]bool {
	set := make(map[campaign.ID]bool, len(ids))
	for _, id := range ids {
		set[id] = true
	}
	return set
}

// figureAt returns the mini under a point of the scene. The living lie over the dead, and the small over the large.
func (b *Board) figureAt(cell space.Point) (found campaign.Figure, ok bool) {
	const smallestTarget = 9 // points
	for _, f := range b.view.Figures {
		dead, foundDead := f.Status == rules.Dead, found.Status == rules.Dead
		if cell.Distance(f.At) <= max(f.Width/2, smallestTarget/b.viewpoint.Zoom) && (!ok || foundDead && !dead || dead == foundDead && f.Width <= found.Width) {
			found, ok = f, true
		}
	}
	return found, ok
}

// Fit shows the whole map and every mini.
func (b *Board) Fit() {
	area := b.view.Scene.Area()
	blank := area.Empty()
	if b.view.Land != nil {
		area = area.Grow(0.25)
	}
	for _, f := range b.view.Figures {
		if around := space.Around(f.At, f.Width/2+1); blank || !area.Contains(f.At) {
			area = area.Union(around)
		}
	}
	if b.view.Lanes != nil {
		area = area.Union(b.view.Lanes.Area)
	} else if blank {
		area = area.Union(space.Rect{Min: space.Pt(-11, -7), Max: space.Pt(11, 7)}.Shift(blankCentre(area)))
	}
	if room := b.size().Sub(space.Pt(b.clear, 0)); room.X > b.clear {
		area.Min.X -= b.clear / min(room.X/area.Size().X, room.Y/area.Size().Y)
	}
	b.frameArea(area)
	b.host.Redraw()
}

// KeepClear has Fit leave some points at the left of the board free, for a card.
func (b *Board) KeepClear(left float64) {
	if left != b.clear {
		b.clear = left
		b.refit()
	}
}

// refit fits the scene again unless the camera has been moved by hand.
func (b *Board) refit() {
	if !b.viewpoint.Fitted.Empty() {
		b.Fit()
	}
}

// blankCentre is where a scene without a map is looked at: its minis, or a spot with room to the top left.
func blankCentre(minis space.Rect) space.Point {
	if minis.Empty() {
		return space.Pt(12.5, 8.5)
	}
	return minis.Centre()
}

// Reveal moves the camera to a character's mini if that is out of sight.
func (b *Board) Reveal(id campaign.ID) {
	if f, ok := b.view.Figure(id); ok && !b.Visible().Contains(f.At) {
		b.panTo(f.At)
		b.host.Redraw()
	}
}

// Middle is the middle of the cell at the centre of the screen, where new minis go.
func (b *Board) Middle() space.Point {
	b.aim()
	return b.view.Scene.Grid.Middle(b.viewpoint.Centre)
}

// aim fits a scene that has never been looked at, once the board has a size.
func (b *Board) aim() {
	if b.viewpoint.Zoom == 0 {
		b.Fit()
	}
}

// Hint says what the pointer can do now. It is empty when nothing is under way.
func (b *Board) Hint() string {
	switch {
	case b.gesture != nil && b.gesture.hint() != "":
		return b.gesture.hint()
	case b.floorPick != nil:
		return b.floorPick.prompt
	case b.inHand() != nil && b.view != nil:
		return b.inHand().hint(b)
	case b.tool == RulerTool:
		return b.ruler.hint()
	case b.view != nil && b.pickingHexes():
		return homeHint
	case b.tool == MatTool && b.view.Lanes != nil:
		return "Drag the zones to move them, or a corner to resize them. Esc finishes."
	}
	return b.doorHint()
}
