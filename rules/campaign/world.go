package campaign

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	"tablelight/rules"
	"tablelight/rules/space"
	"tablelight/rules/space/sight"
)

// world returns a working copy of a scene with the characters that an audience
// sees there, and some others.
func (s *State) world(a Audience, scene ID, others ...ID) *rules.World {
	w := &rules.World{Table: s.houseRules().Clone(), Encounter: s.encounters.rows[scene].Clone()}
	measure, metric := s.measure(s.scenes.rows[scene])
	w.Unit, w.Terrain, w.Walls = measure.Unit, s.terrain(a, scene), s.masonry(scene).Walls
	ids := slices.AppendSeq(append(w.Encounter.Members(), others...), maps.Keys(s.stood[scene]))
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		if c, ok := s.characters.rows[id]; ok && s.sees(a, scene, id) {
			member := c.clone().Character
			if m, ok := s.mini(scene, id); ok {
				member.At, member.Width, member.Metric = &m.At, m.Width, metric
			}
			w.Cast = append(w.Cast, &member)
		}
	}
	return w
}

// measure returns how lengths are written on a scene, and how they are found.
func (s *State) measure(scene Scene) (m rules.Measure, _ space.Metric) {
	if table, ok := s.houseRules().(rules.Measuring); ok {
		m = table.Measure()
	}
	if scene.Overland.Exists() { // a fight's inches, feet and bands mean nothing here
		m = rules.Measure{Unit: rules.Hexes}
	}
	m.Unit = cmp.Or(m.Unit, s.system.About().Unit).On(scene.Grid)
	return m, space.Metric{Grid: scene.Grid, Diagonals: scene.diagonals(m.Diagonals)}
}

func (s *State) unit(scene ID) rules.Unit {
	m, _ := s.measure(s.scenes.rows[scene])
	return m.Unit
}

// keep saves whatever the rules changed in a working copy.
func (tx *tx) keep(scene ID, w *rules.World) {
	tx.table.put(tx, only, w.Table)
	if w.Encounter != nil {
		tx.encounters.put(tx, scene, w.Encounter)
	}
	for _, member := range w.Cast {
		if m, ok := tx.mini(scene, member.ID); ok && m.At != *member.At {
			m.At = *member.At
			tx.minis.put(tx, m.ID, m)
		}
		c, now := tx.characters.rows[member.ID], *member
		if now.At, now.Width, now.Metric = nil, 0, (space.Metric{}); !reflect.DeepEqual(c.Character, now) {
			c.Character = now
			tx.characters.put(tx, c.ID, c)
		}
	}
}

// binding is a call made into an action in a working copy.
type binding struct {
	world  *rules.World
	actor  *rules.Character
	verb   rules.Verb
	action rules.Action
}

func (s *State) bind(a Audience, scene ID, call rules.Call) (b binding, err error) {
	if b.verb, err = rules.FindVerb(s.system, call.Verb); err != nil {
		return b, err
	}
	named := []ID{call.Actor}
	for _, arg := range call.Args {
		named = append(named, s.named[rules.NameKey(arg.Value)])
	}
	if b.verb.Everyone {
		named = s.characters.ids()
	}
	b.world = s.world(a, scene, named...)
	if b.actor = b.world.Character(call.Actor); b.actor == nil {
		return b, s.characters.gone()
	}
	b.action, err = b.verb.Bind(b.world, b.actor, call.Args)
	return b, err
}

func (b binding) advice() error {
	err := b.verb.Advise(b.world, b.actor, b.action)
	if (err == nil || rules.IsRefusal(err)) && b.world.Walls != nil && !b.world.Walls.Clear(sight.Movement, b.way()...) {
		return errBarred
	}
	return err
}

// involved returns the actor, and then everyone else who takes part in an action.
func (s *State) involved(b binding) []ID {
	ids := []ID{b.actor.ID}
	for _, p := range b.action.Params() {
		if p.Kind == rules.CharacterKind && p.Value != "" {
			ids = append(ids, s.named[rules.NameKey(p.Value)])
		}
	}
	return append(ids, b.action.Brief().Others...)
}

// World returns a working copy of a scene, to try rules on without changing the campaign.
func (s *State) World(scene ID) *rules.World { return s.world(GM, scene) }
