package board

import (
	"image/color"

	"tablelight/board/frame"
	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

var (
	windowColor = color.NRGBA{R: 0x7f, G: 0xd8, B: 0xf0, A: 0xff}
	secretColor = color.NRGBA{R: 0xc8, G: 0x9b, B: 0xff, A: 0xff}
)

// grabReach is how near to a door, a wall, a light or a handle the pointer must be, in points.
const grabReach = 9

func (b *Board) wallStroke(w campaign.Wall) frame.Stroke {
	switch w.Kind {
	case campaign.Solid:
		return frame.Stroke{Color: b.palette.Text, Width: 2.5}
	case campaign.Window:
		return frame.Stroke{Color: windowColor, Width: 3, Dash: 5}
	case campaign.LockedDoor:
		return frame.Stroke{Color: b.palette.Harm, Width: 3}
	case campaign.SecretDoor:
		return frame.Stroke{Color: secretColor, Width: 3}
	default:
		return frame.Stroke{Color: b.palette.Accent, Width: 3}
	}
}

// drawDoors draws a closed door as a bar and an open one as dots, and names the special ones. A window is dashes,
// and a door that is only remembered is grey.
func (b *Board) drawDoors(f *frame.Frame) {
	const namedFrom = 24 // points to a cell
	seen, zoom := b.Visible().Grow(1), b.viewpoint.Zoom
	for _, door := range b.scenery.doors {
		if !door.Line.Bounds().Grow(1).Overlaps(seen) {
			continue
		}
		stroke := b.wallStroke(door)
		switch width := min(max(zoom/7, 3), 7); {
		case door.Open:
			stroke.Width, stroke.Dash = max(3, 0.7*width), max(3.5, 0.8*width)
		case door.Kind != campaign.Window:
			stroke.Width = width
		}
		switch door.ID {
		case 0:
			stroke.Color = frame.Mix(b.palette.Plate, b.palette.Quiet, 0.7)
		case b.pointer.door:
			stroke.Color = frame.Mix(stroke.Color, b.palette.Text, 0.6)
		}
		b.drawLine(f, door.Line, stroke)
		if door.Kind != campaign.Door && door.Kind.IsDoor() && zoom >= namedFrom {
			name := label(door.Line.Middle(), space.Pt(0, -15), rules.Capital(string(door.Kind)), b.wallStroke(door).Color)
			name.Size = 10
			f.Labels = append(f.Labels, name)
		}
	}
}

func (b *Board) drawLine(f *frame.Frame, line space.Segment, stroke frame.Stroke) {
	f.Lines = append(f.Lines, frame.Line{From: line.From, To: line.To, Stroke: b.casing(stroke)}, frame.Line{From: line.From, To: line.To, Stroke: stroke})
}

// DoorAt returns the door or window at a point of the scene, if the audience sees one there.
func (b *Board) DoorAt(at space.Point) (campaign.Wall, bool) {
	door, _ := nearestOf(b.scenery.doors, grabReach/b.viewpoint.Zoom, func(w campaign.Wall) float64 { return w.Line.Distance(at) })
	return door, door.ID != 0
}

// nearestOf returns the item that is least far, if any is within reach. Of equals the later wins.
func nearestOf[T any](items []T, reach float64, distance func(T) float64) (best T, found bool) {
	for _, item := range items {
		if d := distance(item); d <= reach {
			best, reach, found = item, d, true
		}
	}
	return best, found
}

// doorUnder returns the door that a click would swing.
func (b *Board) doorUnder() (campaign.Wall, bool) {
	if len(b.scenery.doors) == 0 || b.tool != SelectTool || b.staging.Clicked != nil || !b.pointer.inside {
		return campaign.Wall{}, false
	}
	if f, onMini := b.figureAt(b.under()); onMini && f.At.Distance(b.under()) < min(0.35*f.Width, 0.5) { // its rim may lie over a door
		return campaign.Wall{}, false
	}
	if door, ok := b.DoorAt(b.under()); ok && door.Kind.IsDoor() {
		return door, true
	}
	return campaign.Wall{}, false
}

func (b *Board) atDoor() bool {
	_, ok := b.doorUnder()
	return ok
}

func (b *Board) doorHint() string {
	switch door, ok := b.doorUnder(); {
	case !ok:
		return ""
	case door.Open:
		return "Click to close this " + door.Kind.Noun() + "."
	default:
		return "Click to open this " + door.Kind.Noun() + "."
	}
}
