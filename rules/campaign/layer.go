package campaign

import (
	"maps"
	"slices"

	"tablelight/rules/space"
)

// fixture is a record that lies on a scene, and keeps its place on the map when that is moved, scaled or turned.
type fixture interface{ place() (scene, id ID) }

// layer is a shelf of fixtures.
type layer[T fixture] struct {
	shelf[T]
	byScene map[ID]map[ID]struct{}
	carried func(T, space.Transform) T  // nil if they cannot be moved one by one
	changed func(value T, present bool) // may be nil
}

// sceneLayer is a layer of any kind.
type sceneLayer interface {
	clear(tx *tx, scene ID)
	carry(tx *tx, scene ID, t space.Transform)
}

// lay opens a layer, and adds it to those that a state has.
func (l *layer[T]) lay(s *State, kind Kind, blank func(ID) T, carried func(T, space.Transform) T) {
	s.shelves[kind], s.layers = l.open(kind, blank), append(s.layers, l)
	l.byScene, l.carried = map[ID]map[ID]struct{}{}, carried
	l.index = func(value T, present bool) {
		scene, id := value.place()
		if l.byScene[scene] == nil {
			l.byScene[scene] = map[ID]struct{}{}
		}
		if present {
			l.byScene[scene][id] = struct{}{}
		} else {
			delete(l.byScene[scene], id)
		}
		if l.changed != nil {
			l.changed(value, present)
		}
	}
}

// on returns what lies on a scene, oldest first.
func (l *layer[T]) on(scene ID) []T {
	values := make([]T, 0, l.count(scene))
	for _, id := range slices.Sorted(maps.Keys(l.byScene[scene])) {
		values = append(values, l.rows[id])
	}
	return values
}

func (l *layer[T]) count(scene ID) int { return len(l.byScene[scene]) }

// save puts a fixture under its own ID.
func (l *layer[T]) save(tx *tx, value T) {
	_, id := value.place()
	l.put(tx, id, value)
}

func (l *layer[T]) clear(tx *tx, scene ID) {
	for _, value := range l.on(scene) {
		_, id := value.place()
		l.remove(tx, id)
	}
}

func (l *layer[T]) carry(tx *tx, scene ID, t space.Transform) {
	if l.carried == nil {
		return
	}
	for _, value := range l.on(scene) {
		l.save(tx, l.carried(value, t))
	}
}

// clearLayers removes every fixture of a scene.
func (tx *tx) clearLayers(scene ID) {
	for _, l := range tx.layers {
		l.clear(tx, scene)
	}
}

// carryLayers moves every fixture of a scene, and its fog.
func (tx *tx) carryLayers(scene ID, t space.Transform) {
	for _, l := range tx.layers {
		l.carry(tx, scene, t)
	}
	tx.carryFog(scene, t)
}
