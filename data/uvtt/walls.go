package uvtt

import (
	"context"
	"fmt"
	"slices"

	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

type portal struct {
	Bounds space.Path `json:"bounds"`
	Closed *bool      `json:"closed"` // true if it is absent
}

// chain is a door, a wall or an outline. Neighbouring points differ, unless welding has brought them together.
type chain struct {
	points space.Path
	kind   campaign.WallKind
	open   bool
}

func (c chain) piece(i int) space.Segment { return space.Segment{From: c.points[i], To: c.points[i+1]} }

// chains returns the doors first, so that welding moves them rather than their walls.
func (d *document) chains() (chains []chain, unusable int) {
	add := func(c chain) bool {
		for i, p := range c.points {
			c.points[i] = d.local(p)
		}
		if c.points = slices.Compact(c.points); len(c.points) > 1 {
			chains = append(chains, c)
		}
		return len(c.points) > 1
	}
	for _, p := range d.Portals {
		if n := len(p.Bounds); n < 2 || !add(chain{space.Path{p.Bounds[0], p.Bounds[n-1]}, campaign.Door, p.Closed != nil && !*p.Closed}) {
			unusable++
		}
	}
	for _, wall := range d.Walls {
		add(chain{points: wall})
	}
	for _, outline := range d.Objects {
		if n := len(outline); n > 2 && outline[0].Distance(outline[n-1]) <= hair {
			outline = append(outline, outline[0])
		}
		add(chain{points: outline})
	}
	return chains, unusable
}

func (m *Map) addWalls(ctx context.Context, d document) error {
	chains, unusable := d.chains()
	m.leftOut(unusable, "door", "without two ends")
	pieces := 0
	for _, c := range chains {
		pieces += len(c.points) - 1
	}
	if pieces > campaign.MostWalls {
		return errTooManyWalls
	}
	if err := weld(ctx, chains); err != nil {
		return err
	}
	stage, outside, far, open := m.stage(), 0, 0, 0
	for _, c := range chains {
		for i := range len(c.points) - 1 {
			switch line := c.piece(i); {
			case line.From == line.To:
			case !inReach(line.From) || !inReach(line.To):
				far++
			case !line.Bounds().Overlaps(stage):
				outside++
			default:
				m.Plan.Walls = append(m.Plan.Walls, campaign.Wall{Line: line, Kind: c.kind, Open: c.open})
				if c.open {
					open++
				}
			}
		}
	}
	m.leftOut(outside, "wall segment", "outside the picture")
	m.leftOut(far, "wall segment", "reaching more than 100,000 squares away")
	if open > 0 {
		m.Warnings = append(m.Warnings, fmt.Sprintf("%s came in open. Some map makers save windows that way.", rules.Count(open, "door")))
	}
	if pieces == 0 {
		m.Warnings = append(m.Warnings, "The file has no walls or doors.")
	}
	return nil
}

// stage is where a wall can matter: on or beside the picture, or between it and a light that reaches it.
// A cropped export keeps the walls of the whole map.
func (m *Map) stage() space.Rect {
	picture := space.Rect{Max: m.Cells}
	stage := picture.Grow(1)
	for _, l := range m.Plan.Lights {
		if space.Around(l.At, l.Range).Overlaps(picture) {
			stage = stage.Union(space.Around(l.At, 1))
		}
	}
	return stage
}
