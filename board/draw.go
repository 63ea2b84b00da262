package board

import (
	"cmp"
	"image/color"
	"slices"
	"strings"
	"time"

	"tablelight/board/frame"
	"tablelight/rules"
	"tablelight/rules/space"
)

// Frame returns what to draw now. The board must have a view and a size.
func (b *Board) Frame() frame.Frame {
	b.aim()
	now := b.now()
	b.advance(now)
	if b.minis == nil {
		b.minis = b.buildMinis(now)
	}
	scene := b.view.Scene
	f := frame.Frame{
		Size: b.pixels, Scale: b.scale, Camera: b.lens(), Palette: b.palette, Minis: b.minis,
		Grid: frame.Grid{Kind: scene.Grid, Color: frame.Faded(b.palette.Quiet, 0.2), Numbered: scene.Coordinates},
	}
	b.drawPictures(&f)
	b.drawVeil(&f)
	if b.tool == WallTool || float64(scene.Map.Pixels.X) <= scene.Map.Width { // a blank scene or a plain floor does not show them
		f.Walls = b.walls.outlines(b)
	}
	b.drawDoors(&f)
	b.drawLand(&f)
	b.drawMarker(&f, now)
	b.drawLanes(&f)
	b.drawMatHandles(&f)
	b.drawSketches(&f, now)
	if tool := b.inHand(); tool != nil {
		tool.draw(b, &f)
	} else {
		b.drawZones(&f)
	}
	b.staging.draw(b, &f)
	b.ruler.draw(b, &f)
	if b.gesture != nil {
		b.gesture.draw(b, &f)
	}
	b.drawTracks(&f)
	b.drawFloats(&f, now)
	return f
}

func (b *Board) buildMinis(now time.Time) []frame.Mini {
	selected := setOf(b.selection)
	resizing, _ := b.gesture.(*resize)
	fallen, standing := []frame.Mini{}, make([]frame.Mini, 0, len(b.view.Figures))
	for _, f := range b.view.Figures {
		m := frame.Mini{
			At: b.place(f, now), Width: f.Width, Face: b.host.Face(f.Person), Name: f.Name,
			Badge: f.Badge, Mark: strings.Trim(f.Lane+", "+f.Mark, ", "), Room: f.Room, HasBar: f.HasBar, Bar: f.Bar,
			Selected: selected[f.ID], Handle: b.hasGrip(f), Targeted: slices.Contains(b.staging.Targets, f.ID),
			Active: f.Acting, Hidden: f.Hidden, Unseen: f.Unseen, Fallen: f.Status != rules.Active,
		}
		dress(&m, f)
		m.MoreBars = copy(m.More[:], f.MoreBars)
		if f.Room > 0 && m.Fallen { // in a crowd the cross says enough
			m.Mark = ""
		}
		if resizing != nil && resizing.figure.ID == f.ID {
			m.Width = resizing.width
		}
		if f.Status == rules.Dead {
			m.Badge = ""
			fallen = append(fallen, m)
		} else {
			standing = append(standing, m)
		}
	}
	for _, list := range [][]frame.Mini{fallen, standing} {
		slices.SortStableFunc(list, func(a, b frame.Mini) int { return cmp.Compare(b.Width, a.Width) })
	}
	return append(fallen, standing...)
}

func (b *Board) drawPath(f *frame.Frame, path space.Path, c color.NRGBA) {
	stroke := frame.Stroke{Color: c, Width: 2.5}
	for i := 1; i < len(path); i++ {
		f.Lines = append(f.Lines,
			frame.Line{From: path[i-1], To: path[i], Stroke: b.casing(stroke)},
			frame.Line{From: path[i-1], To: path[i], Stroke: stroke, Knobs: true})
	}
}

func (b *Board) casing(s frame.Stroke) frame.Stroke { return s.Casing(b.palette) }

func label(at, offset space.Point, text string, c color.NRGBA) frame.Label {
	return frame.Label{At: at, Offset: offset, Text: text, Color: c, Size: 12}
}

func (b *Board) toneColor(tone rules.Tone, side rules.Side) color.NRGBA {
	switch tone {
	case rules.Good:
		return b.palette.Success
	case rules.Harm:
		return b.palette.Harm
	case rules.Caution:
		return b.palette.Accent
	case rules.Own:
		return b.palette.Side(side)
	default:
		return b.palette.Text
	}
}
