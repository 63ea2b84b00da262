package lines

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

func sketchForms() []form {
	return []form{
		{"sketch", "pen|line|arrow|rectangle|ellipse X Y X Y… [color=red] [layer=gm]", 3, (*job).sketch},
		{"write", "TEXT X Y [size=1] [layer=gm]", 3, worded(campaign.TextSketch)},
		{"pin", "TITLE X Y [note=TEXT] [layer=players]", 3, worded(campaign.PinSketch)},
		{"area", "circle|cone|line X Y X Y [size=4]", 5, (*job).area},
		{"erase", "drawings|areas|pins [layer=gm]", 1, (*job).erase},
		{"new-dungeon", "[NAME] [seed=7] [size=small|medium|large]", 0, (*job).newDungeon},
	}
}

func kindOption(kind campaign.SketchKind, label string) rules.Option {
	return rules.Option{Key: string(kind), Label: label}
}

// shape reads a line that is one of some kinds, and then points.
func (j *job) shape(kinds ...rules.Option) (campaign.Sketch, error) {
	var kind campaign.SketchKind
	if err := rules.Choice("shape", "the shape", &kind, kinds...).Set(j.words[0]); err != nil {
		return campaign.Sketch{}, err
	}
	s := campaign.NewSketch(kind)
	for xy := range slices.Chunk(j.words[1:], 2) {
		if len(xy) < 2 {
			return s, errors.New("each point takes two numbers, X and Y")
		}
		p, err := space.ParsePoint(xy[0], xy[1])
		if err != nil {
			return s, err
		}
		s.Points = append(s.Points, p)
	}
	return s, nil
}

// addSketch lays a sketch with the line's settings, of which the players know only their own.
func (j *job) addSketch(s campaign.Sketch) error {
	s.Scene, s.Secret = j.scene(), s.Secret && j.Audience == campaign.GM
	for _, setting := range j.settings {
		if _, err := rules.Find(s.Fields(j.Audience, j.view.Measure.Unit), setting.Key); err != nil {
			return err
		}
	}
	return j.do(campaign.AddSketch{Sketch: s, Settings: j.settings})
}

func (j *job) sketch() error {
	s, err := j.shape(kindOption(campaign.PenSketch, "pen"), kindOption(campaign.LineSketch, "line"), kindOption(campaign.ArrowSketch, "arrow"),
		kindOption(campaign.RectangleSketch, "rectangle"), kindOption(campaign.EllipseSketch, "ellipse"))
	if err != nil {
		return err
	}
	return j.addSketch(s)
}

func worded(kind campaign.SketchKind) func(*job) error {
	return func(j *job) error {
		at, err := j.takePoint()
		if err != nil {
			return err
		}
		s := campaign.NewSketch(kind)
		s.Points, j.settings = space.Path{at}, append(j.settings, rules.Setting{Key: campaign.WordsField, Value: name(j.words)})
		return j.addSketch(s)
	}
}

// area lays an area, and tells who is in it.
func (j *job) area() error {
	s, err := j.shape(kindOption(campaign.CircleArea, "circle"), kindOption(campaign.ConeArea, "cone"), kindOption(campaign.BeamArea, "line"))
	if err == nil {
		err = j.addSketch(s)
	}
	if err != nil {
		return err
	}
	var names []string
	all := j.Session.View(campaign.GM).Sketches()
	for _, f := range j.Session.View(j.Audience).Inside(all[len(all)-1]) {
		names = append(names, f.Name)
	}
	j.reply.Text = "inside = " + cmp.Or(strings.Join(names, ", "), "nobody")
	return nil
}

// erase removes all of a sort of sketch: from one layer, or without one from both.
func (j *job) erase() error {
	var sort string
	if err := rules.Choice("what", "what to erase", &sort, rules.Named("Drawings", ""), rules.Named("Areas", ""), rules.Named("Pins", "")).Set(name(j.words)); err != nil {
		return err
	}
	like := campaign.NewSketch(campaign.PinSketch)
	layers := slices.DeleteFunc(like.Fields(j.Audience, j.view.Measure.Unit), func(f rules.Field) bool { return f.Key != campaign.LayerField })
	for _, setting := range j.settings {
		if err := rules.Assign(layers, setting); err != nil {
			return err
		}
	}
	return j.do(j.view.Erasing(func(s campaign.Sketch) bool {
		sorts := map[string]bool{"drawings": s.Kind.IsDrawing(), "areas": s.Kind.IsArea(), "pins": s.Kind == campaign.PinSketch}
		return sorts[sort] && (len(j.settings) == 0 || s.Secret == like.Secret)
	}))
}
