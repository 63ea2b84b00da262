package uvtt

import (
	"image/color"
	"strings"

	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

type light struct {
	Position  *space.Point `json:"position"`
	Range     float64      `json:"range"`
	Intensity *float64     `json:"intensity"`
	Color     string       `json:"color"`
}

type environment struct {
	Baked   bool   `json:"baked_lighting"` // the light is painted into the picture
	Ambient string `json:"ambient_light"`
}

var white = rules.Color{R: 0xff, G: 0xff, B: 0xff}

// colorOf reads AARRGGBB or RRGGBB, and takes anything else for white.
func colorOf(text string) rules.Color {
	c := white
	if text = strings.TrimPrefix(text, "#"); len(text) == len("AARRGGBB") {
		text = text[2:]
	}
	_ = c.UnmarshalText([]byte(text)) // which then leaves it as it is
	return c
}

// dark reports whether the map is meant to be seen by its lights alone.
func (e environment) dark() bool {
	return !e.Baked && color.GrayModel.Convert(colorOf(e.Ambient).NRGBA()).(color.Gray).Y < 0x80
}

func (m *Map) addLights(d document) {
	for _, l := range d.Lights {
		if l.Position == nil || l.Range <= 0 || !inReach(d.local(*l.Position)) {
			continue
		}
		m.Plan.Lights = append(m.Plan.Lights, campaign.Light{
			At: d.local(*l.Position), Range: min(l.Range, campaign.WidestMap), Color: colorOf(l.Color),
			Out: l.Intensity != nil && *l.Intensity <= 0,
		})
	}
	m.leftOut(len(d.Lights)-len(m.Plan.Lights), "light", "with no usable place or range")
	m.Plan.Dark = len(m.Plan.Lights) > 0 && d.Environment.dark()
}
