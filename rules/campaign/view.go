package campaign

import (
	"tablelight/rules"
	"tablelight/rules/space"
)

// View is a campaign as one audience may know it, from one scene. It is built
// by copying in what that audience may see, and is good until the next change.
type View struct {
	Audience Audience
	Game     rules.About // with the unit of this scene
	Measure  rules.Measure
	Metric   space.Metric
	MatName  string // what the game calls its lanes; empty if it has none
	Scene    Scene
	Figures  []Figure // the scene's minis, from the bottom up
	Turns    *Turns   // nil outside an encounter
	Lanes    *Lanes   // nil unless the game's mat lies on the scene
	Land     *Land    // nil unless the scene is an overland map

	state *State
}

// Person is a character at a glance.
type Person struct {
	ID     ID
	Name   string
	Side   rules.Side
	Status rules.Status
	Look   Look
	// Open is whether the audience may read the sheet. If not, the rest is empty but for the Mark.
	Open bool
	NPC  bool
	rules.Summary
}

// Figure is a mini with its character.
type Figure struct {
	Person
	At       space.Point
	Width    float64
	Hidden   bool
	Fighting bool // it takes part in the encounter
	Acting   bool // and has the turn
	Unseen   bool // the fog keeps it from the players
	Shines   bool // it carries a light
	Trim

	Lane string  // the label of its lane, while the mat is switched off
	Room float64 // the width of its place in a crowded lane; otherwise 0
}

// Turns is an encounter's order.
type Turns struct {
	Round  int
	Slots  []Slot
	Over   string // why the encounter is as good as over, if it is
	Tracks []rules.Track
}

// Slot is one turn of the round.
type Slot struct {
	Index   int // for commands; always 0 in the players' view, where a gap would give a secret away
	Name    string
	Group   bool
	Current bool
	Members []Person // the living, unless the turn is a dead character's own
}

// SceneSummary is a scene in a list.
type SceneSummary struct {
	Scene
	Minis int
	Round int // 0 outside an encounter
}

// View returns what an audience may know, from a scene that exists.
func (s *State) View(a Audience, scene ID) *View {
	v := &View{Audience: a, Game: s.system.About(), MatName: s.MatName(), Scene: s.scenes.rows[scene], state: s}
	v.Measure, v.Metric = s.measure(v.Scene)
	v.Game.Unit, v.Land = v.Measure.Unit, v.survey()
	e := s.encounters.rows[scene]
	slotOf := map[ID]int{}
	var personal rules.Personal
	if e != nil {
		v.Turns = &Turns{Round: e.Round}
		for i, slot := range e.Order {
			v.addSlot(i, slot, i == e.Turn)
			for _, id := range slot.Members {
				slotOf[id] = i
			}
		}
		if ledger, ok := e.Ledger.(rules.Tracked); ok {
			v.Turns.Tracks = ledger.Tracks()
		}
		personal, _ = e.Ledger.(rules.Personal)
	}
	for _, m := range s.minisOn(scene) {
		if p, ok := v.Person(m.Character); ok {
			slot, fighting := slotOf[p.ID]
			if c := s.characters.rows[p.ID]; fighting && p.Open && personal != nil {
				p.Badge = personal.Badge(s.houseRules(), &c.Character)
			}
			v.Figures = append(v.Figures, Figure{
				Person: p, At: m.At, Width: m.Width, Hidden: m.Hidden, Unseen: !s.inSight(m), Shines: m.Light > 0, Trim: m.Trim,
				Fighting: fighting, Acting: fighting && slot == e.Turn && p.Status != rules.Dead,
			})
		}
	}
	if v.Turns != nil {
		v.Turns.Over = over(v.Figures, v.Turns.Tracks)
	}
	v.seat()
	return v
}

func over(figures []Figure, tracks []rules.Track) string {
	for _, track := range tracks {
		if track.Value >= track.Goal {
			return "The track of the " + string(track.Side) + " is full"
		}
	}
	standing := map[rules.Side]bool{}
	for _, f := range figures {
		if f.Fighting {
			standing[f.Side] = standing[f.Side] || f.Status == rules.Active
		}
	}
	for _, side := range []rules.Side{rules.Foes, rules.Party} {
		if stands, tookPart := standing[side]; tookPart && !stands {
			return "None of the " + string(side) + " is left standing"
		}
	}
	return ""
}

func (v *View) addSlot(index int, slot rules.Slot, current bool) {
	if slot.Lapses && len(slot.Members) == 0 && !current {
		return
	}
	shown := Slot{Name: slot.Name, Group: slot.Name != "", Current: current}
	if v.Audience == GM {
		shown.Index = index
	}
	for _, id := range slot.Members {
		if p, ok := v.Person(id); ok && (p.Status != rules.Dead || current && !shown.Group) {
			shown.Members = append(shown.Members, p)
		}
	}
	if !shown.Group {
		if len(shown.Members) == 0 {
			return
		}
		shown.Name = shown.Members[0].Name
	}
	v.Turns.Slots = append(v.Turns.Slots, shown)
}

func (s *State) person(c Character, open bool) Person {
	p := Person{ID: c.ID, Name: c.Name, Side: c.Side, Status: c.Status(s.houseRules()), Look: c.Look, Open: open}
	summary := c.Sheet.Summary(s.houseRules())
	if p.Mark = summary.Mark; open {
		p.NPC, p.Summary = c.NPC, summary
	}
	return p
}

// Person returns a character, if the audience knows of it.
func (v *View) Person(id ID) (Person, bool) {
	c, ok := v.state.characters.rows[id]
	if !ok || !v.state.sees(v.Audience, v.Scene.ID, id) {
		return Person{}, false
	}
	return v.state.person(c, v.reads(id)), true
}

// Figure returns a character's mini on the scene.
func (v *View) Figure(id ID) (Figure, bool) {
	for _, f := range v.Figures {
		if f.ID == id {
			return f, true
		}
	}
	return Figure{}, false
}

// Cast returns everyone whom the audience knows of, oldest first.
func (v *View) Cast() []Person {
	var cast []Person
	for _, id := range v.state.characters.ids() {
		if p, ok := v.Person(id); ok {
			cast = append(cast, p)
		}
	}
	return cast
}

// Scenes lists the scenes, oldest first. Players know only the one that they are on.
func (v *View) Scenes() []SceneSummary {
	here := SceneSummary{Scene: v.Scene, Minis: len(v.Figures)}
	if v.Turns != nil {
		here.Round = v.Turns.Round
	}
	if v.Audience != GM {
		return []SceneSummary{here}
	}
	var scenes []SceneSummary
	for _, id := range v.state.scenes.ids() {
		summary := SceneSummary{Scene: v.state.scenes.rows[id], Minis: len(v.state.stood[id])}
		if e := v.state.encounters.rows[id]; e != nil {
			summary.Round = e.Round
		}
		scenes = append(scenes, summary)
	}
	return scenes
}

// The fields that a view returns are bound to throwaway copies. To change one,
// send a command with its key.

// SceneFields returns the settings of the scene.
func (v *View) SceneFields() []rules.Field {
	scene := v.Scene
	return scene.fields(v.state)
}

// Verbs is what characters can do in this game.
func (v *View) Verbs() []rules.Verb { return v.state.system.Verbs() }

// Clip copies the minis of some characters, for Paste.
func (v *View) Clip(characters []ID) Clipping {
	var c Clipping
	for _, id := range characters {
		if m, ok := v.state.mini(v.Scene.ID, id); ok && v.state.sees(v.Audience, v.Scene.ID, id) {
			c.minis, c.characters = append(c.minis, m), append(c.characters, v.state.characters.rows[id])
		}
	}
	return c
}

// actor returns a working copy of the scene, and in it a character whose sheet
// the audience may read, or nil.
func (v *View) actor(id ID) (*rules.World, *rules.Character) {
	w := v.state.world(v.Audience, v.Scene.ID, id)
	if !v.reads(id) {
		return w, nil
	}
	return w, w.Character(id)
}

// Zones returns what the game draws on the floor while a character, or with 0 nobody, is selected.
func (v *View) Zones(selected ID) []rules.Zone { return v.state.system.Zones(v.actor(selected)) }

// Dropped returns the action that it is to drag a character along a path, if it is one.
func (v *View) Dropped(id ID, path space.Path) (rules.Call, bool) {
	w := v.state.world(v.Audience, v.Scene.ID)
	c, end := w.Character(id), path[len(path)-1]
	if c == nil {
		return rules.Call{}, false
	}
	if lane, ok := v.entered(c, end); ok && lane.Admits(c.Side) {
		call := v.state.system.(rules.Mat).Entering(w, c, lane.Key)
		call.Drop = &end
		return call, true
	}
	return v.state.system.Dropped(w, c, path)
}
