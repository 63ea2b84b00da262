package campaign

import (
	"tablelight/rules"
	"tablelight/rules/space"
)

// Light is a lamp or a fire that stays where it is. It matters only on a dark scene.
type Light struct {
	ID    ID          `json:"-"`
	Scene ID          `json:"scene"`
	At    space.Point `json:"at"`
	Range float64     `json:"range"`
	Color rules.Color `json:"color"`
	Out   bool        `json:"out,omitempty"`
}

func (l Light) place() (scene, id ID) { return l.Scene, l.ID }

func (l Light) carried(t space.Transform) Light {
	l.At, l.Range = t.Point(l.At), l.Range*t.Scale
	return l
}

// Keys of a light's fields.
const (
	RangeField = "range"
	ColorField = "color"
	LitField   = "lit"
)

// LightColors are the colours that are offered for a light. The first is the usual one.
var LightColors = []rules.Swatch{
	{Name: "Torch", Color: rules.Color{R: 0xff, G: 0xdc, B: 0xa4}},
	{Name: "White", Color: rules.Color{R: 0xff, G: 0xff, B: 0xff}},
	{Name: "Red", Color: rules.Color{R: 0xff, G: 0x70, B: 0x58}},
	{Name: "Green", Color: rules.Color{R: 0x80, G: 0xff, B: 0x98}},
	{Name: "Blue", Color: rules.Color{R: 0x58, G: 0x9c, B: 0xff}},
	{Name: "Violet", Color: rules.Color{R: 0xac, G: 0x68, B: 0xff}},
}

// NewLight returns the usual light, which has yet to be given a place.
func NewLight() Light { return Light{Range: 6, Color: LightColors[0].Color} }

// Fields are bound to the light.
func (l *Light) Fields(unit rules.Unit) []rules.Field {
	lit := !l.Out
	return []rules.Field{
		unit.Field(RangeField, "Range", &l.Range, 0.5, FarthestSight),
		rules.Tint(ColorField, "Colour", &l.Color, LightColors...),
		rules.Switch(LitField, "Lit", &lit).After(func() { l.Out = !lit }),
	}
}

// PutLight adds a light to its scene, or if it has an ID changes it.
type PutLight struct{ Light Light }

func (cmd PutLight) apply(tx *tx) error {
	l := cmd.Light
	if _, err := tx.battleMap(l.Scene); err != nil {
		return err
	}
	if tx.label(false, "Change a light"); l.ID == 0 {
		l.ID = tx.newID()
		tx.label(false, "Add a light")
	} else if _, err := tx.lights.get(l.ID); err != nil {
		return err
	}
	tx.lights.save(tx, l)
	return withinReach(l.At)
}

// Lights returns the lights that stay where they are, oldest first. Players get none.
func (v *View) Lights() []Light {
	if v.Audience != GM {
		return nil
	}
	return v.state.lights.on(v.Scene.ID)
}
