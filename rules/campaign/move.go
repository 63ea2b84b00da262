package campaign

import (
	"slices"

	"tablelight/rules"
	"tablelight/rules/space"
)

// MoveMinis shifts minis by a step. It is the GM's hand, and costs no turn.
// Walls stand in the way, though each of several minis looks for its own way round.
// On a mat a mini joins the lane that it lands in, and stays put if there is none.
type MoveMinis struct {
	Scene      ID
	Characters []ID
	By         space.Point
	Via        space.Path // waypoints, as steps from the start
	Lifted     bool       // over any walls, seeing nothing on the way
}

func (cmd MoveMinis) apply(tx *tx) error {
	var told []rules.Line
	v, seats := &View{}, map[ID]space.Point{}
	if _, ok := tx.system.(rules.Mat); ok {
		v = tx.View(GM, cmd.Scene)
		for _, f := range v.Figures {
			seats[f.ID] = f.At
		}
	}
	err := tx.editMinis(cmd.Scene, "Move", cmd.Characters, func(m *Mini) error {
		if v.Lanes == nil {
			return cmd.walk(tx, m)
		}
		to := seats[m.Character].Add(cmd.By)
		if _, ok := v.Lanes.At(to); ok {
			m.At = to
		}
		lines, err := tx.putInLane(v, m.Character, to)
		told = append(told, lines...)
		return err
	})
	if len(told) > 0 {
		tx.logAction(cmd.Scene, cmd.Characters, Entry{Title: "Moved by hand", Lines: told})
	}
	return err
}

func (cmd MoveMinis) walk(tx *tx, m *Mini) error {
	way := space.Path{m.At}
	for _, step := range append(slices.Clip(cmd.Via), cmd.By) {
		way = append(way, m.At.Add(step))
	}
	m.At = way[len(way)-1]
	if cmd.Lifted || tx.travel(cmd.Scene, m.Character, way) {
		return nil
	}
	if len(cmd.Characters) > 1 {
		if round := tx.detour(cmd.Scene, way[0], m.At, way.Length()+6); round != nil {
			tx.travel(cmd.Scene, m.Character, append(way[:1], round...))
			return nil
		}
	}
	return tx.heed(errBarred)
}
