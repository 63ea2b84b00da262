package campaign

import (
	"errors"
	"fmt"
	"slices"

	"tablelight/rules"
	"tablelight/rules/space"
)

// Limits of a scene's sketches.
const (
	MostSketches     = 20_000
	MostSketchPoints = 5000
)

// SketchKind is what a sketch shows, and what its points mean.
type SketchKind string

// The kinds of sketch.
const (
	PenSketch       SketchKind = "pen"       // through any number of points
	LineSketch      SketchKind = "line"      // from one point to another
	ArrowSketch     SketchKind = "arrow"     // the same, with a head on the second
	RectangleSketch SketchKind = "rectangle" // between two opposite corners
	EllipseSketch   SketchKind = "ellipse"   // within that rectangle
	TextSketch      SketchKind = "text"      // centred on one point
	PinSketch       SketchKind = "pin"       // stuck in one point
	CircleArea      SketchKind = "circle"    // about its origin, out to its tip
	ConeArea        SketchKind = "cone"      // from its origin to its tip
	BeamArea        SketchKind = "beam"      // the same, with one width all along
)

// IsArea reports whether sketches of a kind mark the minis within them.
func (k SketchKind) IsArea() bool { return k == CircleArea || k == ConeArea || k == BeamArea }

// IsDrawing reports whether a kind is ink, which the eraser takes.
func (k SketchKind) IsDrawing() bool { return k != PinSketch && !k.IsArea() }

// Worded reports whether sketches of a kind are words at one point.
func (k SketchKind) Worded() bool { return k == TextSketch || k == PinSketch }

func (k SketchKind) fills() bool { return k == PenSketch || k == RectangleSketch || k == EllipseSketch }

// Noun is what the user calls a sketch of a kind.
func (k SketchKind) Noun() string {
	switch k {
	case PenSketch:
		return "stroke"
	case BeamArea:
		return "line"
	}
	return string(k)
}

// Sketch is a drawing, a pin or an area on a scene. Its lengths are in cells.
type Sketch struct {
	ID     ID          `json:"-"`
	Scene  ID          `json:"scene"`
	Kind   SketchKind  `json:"kind"`
	Points space.Path  `json:"points"`
	Color  rules.Color `json:"color"`
	Secret bool        `json:"secret,omitempty"` // it is on the GM's layer
	Filled bool        `json:"filled,omitempty"`
	Width  float64     `json:"width,omitempty"`  // of the stroke, or of a beam
	Height float64     `json:"height,omitempty"` // of a text's letters
	Spread float64     `json:"spread,omitempty"` // of a cone, in degrees
	Text   string      `json:"text,omitempty"`   // or a pin's title
	Note   string      `json:"note,omitempty"`
}

// NewSketch returns a sketch without points, as one starts out.
func NewSketch(kind SketchKind) Sketch {
	s := Sketch{Kind: kind, Color: Inks[0].Color, Width: 0.08, Height: 0.6, Spread: 53, Secret: kind == PinSketch}
	if kind.IsArea() {
		s.Color, s.Width = Inks[1].Color, 1
	}
	return s
}

// Bare returns a sketch without the settings that mean nothing to its kind.
func (s Sketch) Bare() Sketch {
	if s.Filled = s.Filled && s.Kind.fills(); s.Kind != TextSketch {
		s.Height = 0
	}
	if s.Kind != ConeArea {
		s.Spread = 0
	}
	if s.Kind.Worded() || s.Kind == CircleArea || s.Kind == ConeArea {
		s.Width = 0
	}
	return s
}

func (s Sketch) place() (scene, id ID) { return s.Scene, s.ID }

func (s Sketch) carried(t space.Transform) Sketch {
	if s.Kind.IsArea() { // its size is the rules', whatever the map's
		origin := t.Point(s.Points[0])
		t.Scale = 1
		t.By = origin.Sub(t.Step(s.Points[0]))
	}
	s.Points, s.Width, s.Height = slices.Clone(s.Points), s.Width*t.Scale, s.Height*t.Scale
	for i, p := range s.Points {
		s.Points[i] = t.Point(p)
	}
	return s
}

// Moved returns a sketch shifted by a step.
func (s Sketch) Moved(by space.Point) Sketch { return s.carried(space.Transform{Scale: 1, By: by}) }

func (s Sketch) check() error {
	least, most := 2, 2
	switch s.Kind {
	case PenSketch:
		least, most = 1, MostSketchPoints
	case TextSketch, PinSketch:
		least, most = 1, 1
	case LineSketch, ArrowSketch, RectangleSketch, EllipseSketch, CircleArea, ConeArea, BeamArea:
	default:
		return fmt.Errorf("%q is nothing that can be drawn", s.Kind)
	}
	switch n := len(s.Points); {
	case n < least:
		return fmt.Errorf("the %s needs %s", s.Kind.Noun(), rules.Count(least, "point"))
	case n > most:
		return fmt.Errorf("the %s takes at most %s", s.Kind.Noun(), rules.Count(most, "point"))
	case least == 2 && s.Length() == 0:
		return fmt.Errorf("the %s needs two different points", s.Kind.Noun())
	case s.Kind == TextSketch && s.Text == "":
		return errors.New("a text needs some words")
	}
	return withinReach(s.Points...)
}

// Sketches returns those of the scene that the audience may see, oldest first.
func (v *View) Sketches() []Sketch {
	var seen []Sketch
	for _, s := range v.state.sketches.on(v.Scene.ID) {
		if v.seesSketch(s) {
			seen = append(seen, s)
		}
	}
	return seen
}

// Sketch returns one of Sketches.
func (v *View) Sketch(id ID) (Sketch, bool) {
	if s, ok := v.state.sketches.rows[id]; ok && s.Scene == v.Scene.ID && v.seesSketch(s) {
		return s, true
	}
	return Sketch{}, false
}

func (v *View) seesSketch(s Sketch) bool { return v.Audience == GM || !s.Secret && v.Knows(s.Bounds()) }

// labelSketches names a change to some sketches of one scene, for the players only if they see all of them.
func (tx *tx) labelSketches(label string, sketches ...Sketch) {
	public := !slices.ContainsFunc(sketches, func(s Sketch) bool { return s.Secret })
	if public {
		players := tx.View(Players, sketches[0].Scene)
		public = !slices.ContainsFunc(sketches, func(s Sketch) bool { return !players.seesSketch(s) })
	}
	tx.label(public, "%s", label)
}

// AddSketch lays a sketch on its scene, once some fields have been set.
type AddSketch struct {
	Sketch   Sketch
	Settings []rules.Setting
}

func (cmd AddSketch) apply(tx *tx) error {
	s := cmd.Sketch
	if _, err := tx.scenes.get(s.Scene); err != nil {
		return err
	}
	if tx.sketches.count(s.Scene) >= MostSketches {
		return fmt.Errorf("a scene holds at most %d drawings, pins and areas; erase some", MostSketches)
	}
	s.ID = tx.newID()
	s, err := tx.saveSketch(s, cmd.Settings)
	if err == nil {
		tx.Made = []ID{s.ID}
		tx.labelSketches("Add "+s.Kind.Noun(), s)
	}
	return err
}

func (tx *tx) saveSketch(s Sketch, settings []rules.Setting) (Sketch, error) {
	if err := assign(func() []rules.Field { return s.Fields(GM, tx.unit(s.Scene)) }, settings, strictly); err != nil {
		return s, err
	}
	if err := s.check(); err != nil {
		return s, err
	}
	tx.sketches.save(tx, s.Bare())
	return s, nil
}

// AddPinnedScene is AddScene, with a pin on the new scene.
type AddPinnedScene struct {
	AddScene
	Pin Sketch
}

func (cmd AddPinnedScene) apply(tx *tx) error {
	if err := cmd.AddScene.apply(tx); err != nil {
		return err
	}
	cmd.Pin.ID, cmd.Pin.Scene = tx.newID(), tx.Made[0]
	_, err := tx.saveSketch(cmd.Pin, nil)
	return err
}

// EditSketch sets fields of a sketch, and gives it other points if there are any.
type EditSketch struct {
	Sketch   ID
	Points   space.Path
	Settings []rules.Setting
}

func (cmd EditSketch) apply(tx *tx) error {
	old, err := tx.sketches.get(cmd.Sketch)
	if err != nil {
		return err
	}
	s, verb := old, "Change "
	if cmd.Points != nil {
		s.Points, verb = cmd.Points, "Move "
	}
	if s, err = tx.saveSketch(s, cmd.Settings); err == nil {
		tx.labelSketches(verb+s.Kind.Noun(), old, s)
	}
	return err
}

// RemoveSketches takes sketches off a scene.
type RemoveSketches struct{ Sketches []ID }

func (cmd RemoveSketches) apply(tx *tx) error {
	var gone []Sketch
	for _, id := range cmd.Sketches {
		s, err := tx.sketches.get(id)
		if err != nil {
			return err
		}
		gone = append(gone, s)
		tx.sketches.remove(tx, id)
	}
	switch {
	case len(gone) == 0:
		return errors.New("there is nothing to erase")
	case gone[0].Kind.IsDrawing():
		tx.labelSketches("Erase "+rules.Count(len(gone), "drawing"), gone...)
	case len(gone) == 1:
		tx.labelSketches("Remove "+gone[0].Kind.Noun(), gone...)
	default:
		tx.labelSketches("Remove the areas or pins", gone...)
	}
	return nil
}

// Erasing returns the command that removes the sketches of the view that pass a test.
func (v *View) Erasing(wanted func(Sketch) bool) (cmd RemoveSketches) {
	for _, s := range v.Sketches() {
		if wanted(s) {
			cmd.Sketches = append(cmd.Sketches, s.ID)
		}
	}
	return cmd
}
