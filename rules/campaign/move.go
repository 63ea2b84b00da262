package campaign

import (
	"cmp"
	"slices"

	"tablelight/rules"
	"tablelight/rules/space"
	"tablelight/rules/space/sight"
)

// MoveMinis shifts minis by a step. It is the GM's hand, and costs no turn.
// Walls stand in the lead's way. The others keep their formation where the walls
// allow, and otherwise follow the lead and stand near it.
// On a mat a mini joins the lane that it lands in, and stays put if there is none.
type MoveMinis struct {
	Scene      ID
	Characters []ID
	Lead       ID // one of them; 0 is the first
	By         space.Point
	Via        space.Path // waypoints, as steps from the start
	Lifted     bool       // over any walls, seeing nothing on the way
}

func (cmd MoveMinis) apply(tx *tx) error {
	if _, ok := tx.system.(rules.Mat); ok {
		if v := tx.View(GM, cmd.Scene); v.Lanes != nil {
			return cmd.onMat(tx, v)
		}
	}
	var lead space.Path
	if len(cmd.Characters) > 0 {
		m, _ := tx.mini(cmd.Scene, cmp.Or(cmd.Lead, cmd.Characters[0]))
		lead = cmd.way(m)
	}
	var strays []Mini
	err := tx.editMinis(cmd.Scene, "Move", cmd.Characters, func(m *Mini) error {
		way, walls := cmd.way(*m), tx.masonry(cmd.Scene)
		end := way[len(way)-1]
		switch parted := walls.Clear(sight.Movement, lead[0], m.At) && !walls.Clear(sight.Movement, lead[len(lead)-1], end); {
		case cmd.Lifted && !parted, !parted && tx.travel(cmd.Scene, m.Character, way):
		case way[0] != lead[0]:
			strays = append(strays, *m)
			return nil
		default:
			if err := tx.heed(errBarred); err != nil {
				return err
			}
		}
		m.At = end
		return nil
	})
	if err == nil && len(strays) > 0 {
		err = cmd.follow(tx, lead, strays)
	}
	if len(tx.overridden) > 0 {
		tx.logAction(cmd.Scene, cmd.Characters, Entry{Title: "Moved through a wall"})
	}
	return err
}

func (cmd MoveMinis) way(m Mini) space.Path {
	way := space.Path{m.At}
	for _, step := range append(slices.Clip(cmd.Via), cmd.By) {
		way = append(way, m.At.Add(step))
	}
	return way
}

// follow brings minis that cannot keep their formation to the end of the lead's way.
func (cmd MoveMinis) follow(tx *tx, lead space.Path, strays []Mini) error {
	moving := map[ID]bool{}
	for _, m := range strays {
		moving[m.ID] = true
	}
	spots := tx.walledSpots(tx.scenes.rows[cmd.Scene], lead[len(lead)-1], strays, moving)
	for i, m := range strays {
		to := lead[len(lead)-1]
		if spots != nil {
			to = spots[i]
		}
		switch direct := tx.detour(cmd.Scene, m.At, to, 0); {
		case cmd.Lifted:
		case direct != nil:
			tx.travel(cmd.Scene, m.Character, append(space.Path{m.At}, direct...))
		case tx.detour(cmd.Scene, m.At, lead[0], 0) == nil: // nor can it go the lead's way
			if err := tx.heed(rules.Refuse("a wall or a closed door is in %s's way", tx.characters.rows[m.Character].Name)); err != nil {
				return err
			}
		}
		m.At = to
		tx.minis.put(tx, m.ID, m)
	}
	return nil
}

func (cmd MoveMinis) onMat(tx *tx, v *View) error {
	var told []rules.Line
	seats := map[ID]space.Point{}
	for _, f := range v.Figures {
		seats[f.ID] = f.At
	}
	err := tx.editMinis(cmd.Scene, "Move", cmd.Characters, func(m *Mini) error {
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
