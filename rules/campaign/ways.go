package campaign

import (
	"slices"

	"tablelight/rules"
	"tablelight/rules/space"
	"tablelight/rules/space/sight"
)

var errBarred = rules.Refuse("a wall or a closed door is in the way")

// detour returns the way round the walls for one leg of a move, without its
// start. It is nil unless that is short enough to be what was meant.
func (s *State) detour(scene ID, from, to space.Point, allowed float64) space.Path {
	const farthest = 40 // beyond the straight line
	_, metric := s.measure(s.scenes.rows[scene])
	straight := metric.Distance(from, to)
	return s.masonry(scene).Route(metric, from, to, max(allowed, straight+min(straight+6, farthest)))
}

// Route returns the way of a mini of a width along a path. Each leg is led round
// the walls, by a short way or by any within an allowed length. Where there is
// none the way ends before the wall, and is stopped. Players are led only over ground that they know.
func (v *View) Route(path space.Path, width, allowed float64) (way space.Path, stopped bool) {
	way = path[:1:1]
	for i, to := range path[1:] {
		round := v.state.detour(v.Scene.ID, path[i], to, allowed)
		if round == nil || len(round) > 1 && slices.ContainsFunc(round, func(p space.Point) bool { return !v.Knows(space.Around(p, 0.1)) }) {
			return append(way, v.beforeWall(path[i], to, width)), true
		}
		way = append(way, round...)
	}
	return way, false
}

// beforeWall returns where a mini comes to stand that a wall stops on a straight way.
func (v *View) beforeWall(from, to space.Point, width float64) space.Point {
	walls, length := v.state.masonry(v.Scene.ID), from.Distance(to)
	share, _ := walls.Hit(from, to, sight.Movement)
	for free := share*length - width/2; free > 0; free -= 0.25 {
		if at := v.Scene.Settle(from.Toward(to, free/length), width); walls.Clear(sight.Movement, from, at) {
			return at
		}
	}
	return from
}

// Arrival returns where a newcomer to the party stands so as to lift no fog by
// chance: with the others, or at the entrance. It is false if there is no such place, or no need.
func (v *View) Arrival() (space.Point, bool) {
	for _, m := range v.state.minisOn(v.Scene.ID) {
		if v.Scene.Fog == BySight && v.state.scouts(m) {
			return m.At, true
		}
	}
	if v.Scene.Entrance != nil {
		return *v.Scene.Entrance, true
	}
	return space.Point{}, false
}

// Bend returns the shape that walls give to a zone of movement. It is false if they give it none.
func (v *View) Bend(z rules.Zone) (sight.Zone, bool) {
	if z.Cost == "" {
		return sight.Zone{}, false
	}
	return v.state.masonry(v.Scene.ID).Zone(v.Metric, z.Centre, z.Radius)
}

// travel notes the way of a mini, unless that leads through a wall.
func (tx *tx) travel(scene, character ID, way space.Path) bool {
	open := tx.masonry(scene).Clear(sight.Movement, way...)
	if open {
		tx.trails = append(tx.trails, trail{scene, character, way})
	}
	return open
}

// way returns where an action would have its actor go, from where that stands. It is nil if it names no way.
func (b binding) way() space.Path {
	for _, p := range b.action.Params() {
		if to, err := space.ParsePath(p.Value); p.Kind == rules.PathKind && err == nil && b.actor.At != nil {
			return append(space.Path{*b.actor.At}, to...)
		}
	}
	return nil
}
