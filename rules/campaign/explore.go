package campaign

import (
	"maps"
	"slices"

	"tablelight/rules/space"
	"tablelight/rules/space/sight"
)

// trail is the way that a character's mini has gone during a change.
type trail struct {
	scene, character ID
	way              space.Path
}

// explore adds to what is explored all that the party sees after a change, and saw on its way.
func (tx *tx) explore() {
	for _, id := range slices.Sorted(maps.Keys(tx.stirred)) {
		if scene := tx.scenes.rows[id]; scene.Fog == BySight {
			v := tx.vision(id)
			seen := sight.Union(append(tx.glimpses(scene, v), v.sighted)...)
			if area := scene.Map.Area(); !area.Empty() {
				seen = seen.And(sight.Rect(area))
			}
			if len(seen.Less(v.explored)) > 0 {
				v.explored = sight.Union(v.explored, seen)
				tx.saveFog(id, v.revealed, v.explored)
				tx.visions[id] = v // which stands but for that
			}
		}
	}
}

// glimpses returns what was seen from along the trails of a scene.
func (tx *tx) glimpses(scene Scene, v *vision) (seen []sight.Mask) {
	// Looks are this far apart, unless there would be more of them than a change has time for.
	const stride, mostDots = 0.2, 250_000
	length, dots := 0.0, 4000
	trails := slices.DeleteFunc(slices.Clone(tx.trails), func(t trail) bool {
		return t.scene != scene.ID || !slices.ContainsFunc(v.minis, func(m Mini) bool { return m.Character == t.character && tx.scouts(m) })
	})
	for _, t := range trails {
		length = max(length, t.way.Length())
	}
	for _, eye := range v.eyes {
		dots += len(eye.mask())
	}
	looks := min(int(length/stride), mostDots/dots) + 1
	// In the light only those who move see anything new.
	if !scene.Dark {
		v = &vision{minis: slices.DeleteFunc(slices.Clone(v.minis), func(m Mini) bool {
			return !slices.ContainsFunc(trails, func(t trail) bool { return t.character == m.Character })
		}), outlook: v.outlook}
	}
	look := func(where func(space.Path) space.Point) {
		moved := map[ID]space.Point{}
		for _, t := range trails {
			moved[t.character] = where(t.way)
		}
		seen = append(seen, tx.look(scene, v, moved).seen(scene))
	}
	for n := 1; n < looks; n++ {
		look(func(way space.Path) space.Point { return way.Along(float64(n) / float64(looks)) })
	}
	for n := 1; len(trails) > 0 && n < min(len(trails[0].way)-1, looks); n++ { // a corner shows the most
		look(func(way space.Path) space.Point { return way[min(n, len(way)-1)] })
	}
	tx.masonry(scene.ID).keepOnly(v.outlook)
	return seen
}
