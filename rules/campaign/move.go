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
// allow, and otherwise fall in behind the lead.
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
	lead, ends := cmd.ends(tx.State)
	err := tx.editMinis(cmd.Scene, "Move", cmd.Characters, func(m *Mini) error {
		way, end := cmd.way(*m), ends[m.Character]
		m.At = end
		switch {
		case cmd.Lifted, end == way[len(way)-1] && tx.travel(cmd.Scene, m.Character, way):
			return nil
		case end == way[0] && way[0] != lead[0]: // it stays behind
			return nil
		case way[0] == lead[0]:
			return tx.heed(errBarred)
		case tx.detour(cmd.Scene, way[0], lead[0], 0) == nil && tx.detour(cmd.Scene, way[0], end, 0) == nil:
			return tx.heed(rules.Refuse("a wall or a closed door is in %s's way", tx.characters.rows[m.Character].Name))
		}
		return nil // it has come the lead's way, and seen what that saw
	})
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

// Ends returns where a move away from any mat would leave each character's mini.
func (v *View) Ends(cmd MoveMinis) map[ID]space.Point {
	_, ends := cmd.ends(v.state)
	return ends
}

func (cmd MoveMinis) ends(s *State) (lead space.Path, ends map[ID]space.Point) {
	if len(cmd.Characters) == 0 {
		return nil, nil
	}
	first, _ := s.mini(cmd.Scene, cmp.Or(cmd.Lead, cmd.Characters[0]))
	lead, ends = cmd.way(first), map[ID]space.Point{}
	walls, goal := s.masonry(cmd.Scene), lead[len(lead)-1]
	var strays []Mini
	for _, id := range cmd.Characters {
		m, _ := s.mini(cmd.Scene, id)
		way := cmd.way(m)
		ends[id] = way[len(way)-1]
		parted := walls.Clear(sight.Movement, first.At, m.At) && !walls.Clear(sight.Movement, goal, ends[id])
		if m.At != first.At && (parted || !cmd.Lifted && !walls.Clear(sight.Movement, way...)) {
			strays = append(strays, m)
		}
	}
	if len(strays) > 0 {
		cmd.fallIn(s, lead, strays, ends)
	}
	return lead, ends
}

// fallIn finds places for minis that cannot keep their formation. They trail the lead, so as to
// reveal nothing that it has not. Any for whom its way is too short stay where they are.
func (cmd MoveMinis) fallIn(s *State, lead space.Path, strays []Mini, ends map[ID]space.Point) {
	const stride = 0.25
	scene, walls := s.scenes.rows[cmd.Scene], s.masonry(cmd.Scene)
	standing := slices.DeleteFunc(s.minisOn(cmd.Scene), func(m Mini) bool {
		return slices.ContainsFunc(strays, func(stray Mini) bool { return stray.ID == m.ID })
	})
	for i, m := range standing {
		if end, moves := ends[m.Character]; moves {
			standing[i].At = end
		}
	}
	var places []space.Point
	if cmd.Lifted { // the lead took no way, so they stand around it
		places = s.walledSpots(scene, lead[len(lead)-1], slices.Concat(strays, strays, strays), nil)
	}
	for left := lead.Length(); left > 0 && !cmd.Lifted; left -= stride {
		places = append(places, lead.Along(left/lead.Length()))
	}
	slices.SortStableFunc(strays, func(a, b Mini) int { return cmp.Compare(a.At.Distance(lead[0]), b.At.Distance(lead[0])) })
	for _, m := range strays {
		for len(places) > 0 {
			place := places[0]
			at := scene.Settle(place, m.Width)
			crowds := func(other Mini) bool { return other.At.Distance(at) < 0.95*(m.Width+other.Width)/2 }
			if places = places[1:]; !slices.ContainsFunc(standing, crowds) && walls.Clear(sight.Movement, place, at) {
				m.At = at
				break
			}
		}
		ends[m.Character], standing = m.At, append(standing, m)
	}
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
