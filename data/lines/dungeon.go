package lines

import (
	"context"
	"fmt"

	"tablelight/data/dungeon"
	"tablelight/rules"
	"tablelight/rules/campaign"
)

func (j *job) newDungeon() error {
	seed, err := dungeon.ParseSeed(j.take("seed"))
	if err != nil {
		return err
	}
	size := dungeon.Medium
	for _, setting := range j.settings {
		if err := rules.Assign([]rules.Field{size.Field()}, setting); err != nil {
			return err
		}
	}
	d := dungeon.New(seed, size)
	var m campaign.Map
	return j.slowly("Digging a dungeon", func(ctx context.Context, progress func(float64)) (err error) {
		m, err = j.Session.PaintDungeon(ctx, d, progress)
		return err
	}, func() error {
		err := j.Session.AddDungeon(name(j.words), d, m)
		if err == nil && j.Audience == campaign.GM {
			j.reply.Text = fmt.Sprintf("%s seed = %d", j.Session.View(j.Audience).Scene.Name, seed)
		}
		return err
	})
}
