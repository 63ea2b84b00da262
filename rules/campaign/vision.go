package campaign

import (
	"cmp"
	"slices"

	"tablelight/rules"
	"tablelight/rules/space"
	"tablelight/rules/space/sight"
)

// outlook is the eyes and lights of a scene.
type outlook struct {
	eyes  []*beam
	glows []glow // only on a dark scene
}

type glow struct {
	*beam
	color  rules.Color
	secret bool // the players do not see whoever carries it
}

// vision is what the players see of a scene now. It lasts until anything on the scene changes.
type vision struct {
	outlook
	clear    bool       // there is no fog
	sighted  sight.Mask // by the party's eyes
	revealed sight.Mask // by the GM's hand
	explored sight.Mask
	walls    *sight.Walls
	minis    []Mini // those that see or shine
}

func (v *vision) shows(p space.Point) bool {
	return v.clear || v.sighted.Contains(p) || v.revealed.Contains(p)
}

// stir notes that what is seen of a scene may have changed.
func (s *State) stir(scene ID) {
	delete(s.visions, scene)
	s.stirred[scene] = true
}

func (s *State) vision(id ID) *vision {
	if v := s.visions[id]; v != nil {
		return v
	}
	scene := s.scenes.rows[id]
	v := &vision{clear: scene.Fog == NoFog}
	if s.visions[id] = v; v.clear && !scene.Dark {
		return v
	}
	m := s.masonry(id)
	v.walls = m.Walls
	v.revealed, v.explored = s.lifted(id)
	v.minis = slices.DeleteFunc(s.minisOn(id), func(mini Mini) bool { return mini.Hidden || mini.Light == 0 && !s.scouts(mini) })
	v.outlook = s.look(scene, v, nil)
	v.sighted = v.seen(scene)
	m.keepOnly(v.outlook)
	return v
}

// scouts reports whether the players see through a mini's eyes.
func (s *State) scouts(m Mini) bool {
	c := s.characters.rows[m.Character]
	return !m.Hidden && m.scouts(c.Side) && c.Sheet != nil && c.Status(s.houseRules()) != rules.Dead
}

// Without a light, a mini sees a little way beyond its own edge. What it sees so is grey.
const groping = 0.6

var greySight = rules.Color{R: 0xa8, G: 0xb0, B: 0xc0}

// look returns a scene's outlook, with some characters' minis in other places.
func (s *State) look(scene Scene, v *vision, moved map[ID]space.Point) (o outlook) {
	m, minis := s.masonry(scene.ID), slices.Clone(v.minis)
	farthest := float64(FarthestSight)
	if area := scene.Map.Area(); !area.Empty() { // there is little to see beyond it
		const margin = 10
		farthest = min(farthest, area.Size().Length()+margin)
	}
	for i, mini := range minis {
		if at, ok := moved[mini.Character]; ok {
			minis[i].At = at
		}
		if scene.Fog == BySight && s.scouts(mini) {
			o.eyes = append(o.eyes, m.cast(minis[i].At, cmp.Or(mini.SightRange, farthest)))
		}
	}
	if !scene.Dark {
		return o
	}
	for _, l := range s.lights.on(scene.ID) {
		if !l.Out {
			o.glows = append(o.glows, glow{beam: m.cast(l.At, min(l.Range, FarthestSight)), color: l.Color})
		}
	}
	inLine := func(p space.Point) bool {
		return v.revealed.Contains(p) || slices.ContainsFunc(o.eyes, func(eye *beam) bool { return eye.Eye.Distance(p) <= eye.Radius && m.Clear(sight.Sight, eye.Eye, p) })
	}
	for _, mini := range minis {
		if s.scouts(mini) {
			o.glows = append(o.glows, glow{beam: m.cast(mini.At, max(mini.DarkSight, mini.Width/2+groping)), color: greySight})
		}
		if mini.Light > 0 {
			o.glows = append(o.glows, glow{m.cast(mini.At, mini.Light), mini.lightColor(), !v.clear && !s.neverLost(mini) && !m.Finds(mini.At, mini.Width, inLine)})
		}
	}
	return o
}

// seen returns the floor that the eyes see.
func (o outlook) seen(scene Scene) sight.Mask {
	var eyes, lights []sight.Mask
	var inLine space.Rect
	for _, eye := range o.eyes {
		eyes, inLine = append(eyes, eye.mask()), inLine.Union(eye.Bounds())
	}
	seen := sight.Union(eyes...)
	if scene.Dark {
		for _, g := range o.glows {
			if !g.secret && space.Around(g.Eye, g.Radius).Overlaps(inLine) {
				lights = append(lights, g.mask())
			}
		}
		seen = seen.And(sight.Union(lights...))
	}
	return seen
}

// neverLost reports whether the players know where a mini is whatever the fog.
func (s *State) neverLost(m Mini) bool {
	c := s.characters.rows[m.Character]
	return c.Side == rules.Party && !c.NPC || s.scenes.rows[m.Scene].Fog == BySight && s.scouts(m)
}

// inSight reports whether the fog lets the players see a mini.
func (s *State) inSight(m Mini) bool {
	v := s.vision(m.Scene)
	return v.clear || v.walls.Finds(m.At, m.Width, v.shows) || s.neverLost(m)
}

// Vision is the fog and the light of a scene, for drawing.
type Vision struct {
	Eyes  []sight.Fan
	Glows []Glow // only on a dark scene
	Fog   []FogBand
}

// Glow is the floor that a light reaches.
type Glow struct {
	sight.Fan
	Color  rules.Color
	Secret bool // it shows the players nothing, since they do not see whoever carries it
}

// Vision returns the fog and the light. Players get only the lights that fall on what they see.
func (v *View) Vision() Vision { return v.vision(v.state.vision(v.Scene.ID).outlook) }

// Preview is Vision with some characters' minis in other places. The players get no preview.
func (v *View) Preview(moved map[ID]space.Point) Vision {
	now := v.state.vision(v.Scene.ID)
	if v.Audience != GM || now.clear && !v.Scene.Dark {
		return v.Vision()
	}
	defer v.state.masonry(v.Scene.ID).keepOnly(now.outlook)
	return v.vision(v.state.look(v.Scene, now, moved))
}

func (v *View) vision(o outlook) (shown Vision) {
	now := v.state.vision(v.Scene.ID)
	for _, eye := range o.eyes {
		shown.Eyes = append(shown.Eyes, eye.Fan)
	}
	for _, g := range o.glows {
		if v.Audience == GM || !g.secret && (now.clear || now.meets(g)) {
			shown.Glows = append(shown.Glows, Glow{g.Fan, g.color, g.secret})
		}
	}
	if !now.clear {
		shown.Fog = v.state.bands(v.Scene.ID)
	}
	return shown
}

func (v *vision) meets(g glow) bool {
	return slices.ContainsFunc([]sight.Mask{v.sighted, v.revealed}, func(m sight.Mask) bool {
		return m.Touches(space.Around(g.Eye, g.Radius)) && len(m.And(g.mask())) > 0
	})
}

// Knows reports whether the audience sees, or has seen, any part of an area.
func (v *View) Knows(area space.Rect) bool {
	now := v.state.vision(v.Scene.ID)
	return v.Audience == GM || now.clear || now.revealed.Touches(area) || now.explored.Touches(area)
}
