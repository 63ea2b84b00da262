package campaign

import (
	"slices"

	"tablelight/rules"
	"tablelight/rules/space"
)

// Keys of a sketch's fields, beside WidthField and SizeField.
const (
	WordsField = "text"
	LayerField = "layer"
)

// The layers, as they are typed.
const (
	PlayersLayer = "players"
	GMLayer      = "gm"
)

// Inks are the colours on offer for sketches and auras.
var Inks = []rules.Swatch{
	{Name: "Gold", Color: rules.Color{R: 0xf5, G: 0xc8, B: 0x4c}},
	{Name: "Orange", Color: rules.Color{R: 0xf5, G: 0x8f, B: 0x3b}},
	{Name: "Red", Color: rules.Color{R: 0xf0, G: 0x5a, B: 0x54}},
	{Name: "Violet", Color: rules.Color{R: 0xb9, G: 0x84, B: 0xff}},
	{Name: "Blue", Color: rules.Color{R: 0x58, G: 0xb0, B: 0xff}},
	{Name: "Green", Color: rules.Color{R: 0x5c, G: 0xd0, B: 0x80}},
	{Name: "White", Color: rules.Color{R: 0xf4, G: 0xf2, B: 0xec}},
	{Name: "Black", Color: rules.Color{R: 0x16, G: 0x17, B: 0x1c}},
}

// Fields returns the settings that a sketch of its kind has. One without points
// is how the next will be made, and has no words and no size. Only the GM knows of layers.
func (s *Sketch) Fields(a Audience, unit rules.Unit) []rules.Field {
	const longestText, longestNote = 80, 10_000
	var fields []rules.Field
	switch {
	case s.Kind == TextSketch && len(s.Points) > 0:
		fields = append(fields, rules.Text(WordsField, "Text", &s.Text, longestText))
	case s.Kind == PinSketch && len(s.Points) > 0:
		fields = append(fields, rules.Text(WordsField, "Title", &s.Text, longestText).Noted("What is here"),
			rules.Text("note", "Note", &s.Note, longestNote).As(rules.ProseKind))
	case s.Kind.IsArea() && len(s.Points) == 2:
		fields = append(fields, s.sizeField(unit))
	}
	switch s.Kind {
	case PinSketch, CircleArea:
	case ConeArea:
		fields = append(fields, offering(rules.Length("angle", "Angle", &s.Spread, 1, 180), []float64{53, 60, 90, 180}, "53°", "60°", "90°", "180°"))
	case BeamArea:
		fields = append(fields, unit.Field(WidthField, "Width in "+unit.Plural, &s.Width, 0.1, 100))
	case TextSketch:
		fields = append(fields, offering(rules.Length(SizeField, "Size", &s.Height, 0.05, 50), []float64{0.35, 0.6, 1, 2}, "Small", "Usual", "Large", "Huge"))
	default:
		fields = append(fields, offering(rules.Length(WidthField, "Width", &s.Width, 0.01, 10), []float64{0.04, 0.08, 0.16, 0.4}, "Fine", "Usual", "Bold", "Broad"))
	}
	fields = append(fields, rules.Tint(ColorField, "Colour", &s.Color, Inks...))
	if a == GM {
		fields = append(fields, s.layerField())
	}
	if s.Kind.fills() {
		fields = append(fields, rules.Switch("filled", "Filled", &s.Filled))
	}
	return fields
}

// offering shows a length as a choice of some named ones. It still takes any.
func offering(f rules.Field, lengths []float64, names ...string) rules.Field {
	for i, length := range lengths {
		f.Options = append(f.Options, rules.Option{Key: space.FormatLength(length), Label: names[i]})
	}
	set, options := f.Set, f.Options
	f.Set = func(text string) error {
		if i := slices.IndexFunc(options, func(o rules.Option) bool { return rules.Key(o.Label) == rules.Key(text) }); i >= 0 {
			text = options[i].Key
		}
		return set(text)
	}
	return f.As(rules.ChoiceKind)
}

func (s *Sketch) layerField() rules.Field {
	layer := PlayersLayer
	if s.Secret {
		layer = GMLayer
	}
	return rules.Choice(LayerField, "Seen by", &layer,
		rules.Option{Key: PlayersLayer, Label: "Everyone", Note: "The players' layer: they see it wherever they know the map"},
		rules.Option{Key: GMLayer, Label: "GM only", Note: "The GM's layer: striped, or marked with a struck-out eye"},
	).After(func() { s.Secret = layer == GMLayer })
}

func (s *Sketch) sizeField(unit rules.Unit) rules.Field {
	label, length := "Length in ", s.Length()
	if s.Kind == CircleArea {
		label = "Radius in "
	}
	return unit.Field(SizeField, label+unit.Plural, &length, 0.1, 1000).After(func() { *s = s.Aimed(s.Points[1], length) })
}
