package data

import (
	"context"
	"fmt"
	"math"

	"tablelight/data/picture"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// scaleOf lays a picture under the grid that its name gives, or else the one
// that is painted on it, and says which. With neither it guesses, and says nothing.
func scaleOf(name string, p *picture.Picture) (m campaign.Map, source string) {
	const fewestCells = 5 // fewer are more likely a screen's shape, or the parts of a set
	m = campaign.NewMap(p.Hash, p.Pixels)
	if cells, ok := picture.NamedCells(name, p.Pixels, fewestCells); ok {
		m, source = m.Sized(cells), "The file's name gave the grid"
	} else if lattice, ok := p.FindGrid(); ok {
		m, source = under(m, lattice), "The grid was found in the picture"
	} else {
		return m, ""
	}
	return m, fmt.Sprintf("%s: %g by %g squares.", source, space.Measured(m.Cells().X), space.Measured(m.Cells().Y))
}

// under lays a map so that a lattice on it meets the grid. One that all but fits the picture's edges is taken to.
func under(m campaign.Map, l picture.Lattice) campaign.Map {
	const slack = 1 // pixel
	pixels := float64(m.Pixels.X)
	m.Width, m.At = pixels/l.Pitch, l.Corner.Mul(-1/l.Pitch)
	far := math.Abs(l.Corner.X + math.Round(m.Width)*l.Pitch - pixels)
	if max(far, math.Abs(l.Corner.X), math.Abs(l.Corner.Y)) <= slack {
		m.Width, m.At = math.Round(m.Width), space.Point{}
	}
	return m
}

// ImportProp reads a picture and stores it, and returns the command that lays it
// on a scene. Its size comes from a name such as table_2x1, or else it gets the
// scale of the scene's map, within reason. Any goroutine may call it.
func (s *Session) ImportProp(ctx context.Context, path string, on campaign.Scene, progress func(done float64)) (campaign.AddProp, error) {
	p, err := s.ReadPicture(ctx, path, stage(progress, 0, decodingShare))
	if err != nil {
		return campaign.AddProp{}, err
	}
	defer giveBack(p.Pixels)
	add := campaign.AddProp{Scene: on.ID, Name: stem(path)}
	add.Map, err = s.KeepMap(ctx, p, stage(progress, decodingShare, 1))
	perCell, mostCells, longer := 100.0, 6.0, float64(max(p.Pixels.X, p.Pixels.Y))
	if on.Map.Picture != "" {
		perCell, mostCells = float64(on.Map.Pixels.X)/on.Map.Width, math.Floor(min(on.Map.Cells().X, on.Map.Cells().Y)/2)
	}
	add.Map.Width = float64(p.Pixels.X) / longer * max(1, min(math.Round(longer/perCell), mostCells))
	if cells, ok := picture.NamedCells(add.Name, p.Pixels, 1); ok {
		add.Map.Width = cells.X
	}
	return add, err
}
