package campaign

import (
	"cmp"

	"tablelight/rules"
)

// Keys of the fields of a mini's senses.
const (
	SightField      = "sight"
	SightRangeField = "sight-range"
	DarkSightField  = "dark-sight"
	LightField      = "light"
	LightColorField = "light-color"
)

// FarthestSight is how far an eye or a light reaches at most, in cells.
const FarthestSight = 200

// Senses is how a mini sees, and the light that it carries. Lengths are in cells.
type Senses struct {
	// Sight is whether the players see what it sees. If it is nil, they do if it is of the party.
	Sight      *bool       `json:"sight,omitempty"`
	SightRange float64     `json:"sight_range,omitempty"` // 0 is FarthestSight
	DarkSight  float64     `json:"dark_sight,omitempty"`  // how far it sees without a light
	Light      float64     `json:"light,omitempty"`
	LightColor rules.Color `json:"light_color,omitzero"` // the zero Color is a torch's
}

func (s Senses) scouts(side rules.Side) bool {
	if s.Sight == nil {
		return side == rules.Party
	}
	return *s.Sight
}

func (s Senses) lightColor() rules.Color { return cmp.Or(s.LightColor, LightColors[0].Color) }

func (s *Senses) fields(unit rules.Unit, side rules.Side) []rules.Field {
	scouts, color := s.scouts(side), s.lightColor()
	return []rules.Field{
		rules.Switch(SightField, "The players see what it sees", &scouts).After(func() { s.Sight = &scouts }),
		unit.Field(SightRangeField, "Sight range", &s.SightRange, 0, FarthestSight),
		unit.Field(DarkSightField, "Sight in the dark", &s.DarkSight, 0, FarthestSight),
		unit.Field(LightField, "Light carried", &s.Light, 0, FarthestSight),
		rules.Tint(LightColorField, "Its colour", &color, LightColors...).After(func() { s.LightColor = color }),
	}
}
