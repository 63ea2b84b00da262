package data

import (
	"cmp"
	"context"
	"fmt"

	"tablelight/data/dungeon"
	"tablelight/data/picture"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// PaintDungeon paints a dungeon's picture and stores it, ready for AddDungeon. Any goroutine may call it. Progress may be nil.
func (s *Session) PaintDungeon(ctx context.Context, d *dungeon.Dungeon, progress func(done float64)) (campaign.Map, error) {
	const paintingShare = 0.8
	defer giveBack(d.Cells.Mul(dungeon.CellPixels))
	file, err := d.Picture(ctx, stage(progress, 0, paintingShare))
	if err != nil {
		return campaign.Map{}, err
	}
	p, err := picture.Decode("the dungeon's picture", file)
	if err != nil {
		return campaign.Map{}, err
	}
	m, err := s.KeepMap(ctx, p, stage(progress, paintingShare, 1))
	m.Width = float64(d.Cells.X)
	return m, err
}

// AddDungeon makes a scene of a painted dungeon, under its own name unless another
// is given, and puts that on the table. A pin keeps the seed for the GM.
func (s *Session) AddDungeon(name string, d *dungeon.Dungeon, m campaign.Map) error {
	plan, pin := d.Plan(), campaign.NewSketch(campaign.PinSketch)
	pin.Points, pin.Text = space.Path{*plan.Entrance}, "Way in"
	pin.Note = fmt.Sprintf("This is the %s dungeon with the seed %d.", d.Size, d.Seed)
	return s.goToNew(campaign.AddPinnedScene{AddScene: campaign.AddScene{Name: cmp.Or(name, d.Name), Map: m, Plan: plan}, Pin: pin})
}
