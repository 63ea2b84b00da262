package lines

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// subject is whatever `get` and `set` can name.
type subject struct {
	name   string
	fields []rules.Field
	edit   func([]rules.Setting) campaign.Command // nil if it can only be read
}

// Subjects that are not characters. A character of the same name comes first.
const (
	tableSubject     = "table"
	sceneSubject     = "scene"
	encounterSubject = "encounter"
	lastSubject      = "last"
)

func (j *job) subject(words []string) (subject, error) {
	id, nobody := j.character(words)
	if nobody == nil {
		return j.sheet(id), nil
	}
	switch key := rules.Key(name(words)); key {
	case "":
	case tableSubject, j.view.Game.Group:
		return subject{key, j.view.TableFields(), func(s []rules.Setting) campaign.Command { return campaign.EditTable{Settings: s} }}, nil
	case sceneSubject:
		return subject{key, j.view.SceneFields(), func(s []rules.Setting) campaign.Command {
			return campaign.EditScene{Scene: j.scene(), Settings: s}
		}}, nil
	case encounterSubject:
		return j.encounter()
	case lastSubject:
		last, ok := j.Session.State().Last()
		if !ok || j.Audience != campaign.GM {
			return subject{}, errors.New("there is no last roll to tell of")
		}
		fields := []rules.Field{{Key: "total", Value: last.Total.String()}}
		if last.Result != "" {
			fields = append(fields, rules.Field{Key: "result", Value: string(last.Result)})
		}
		return subject{name: key, fields: fields}, nil
	}
	return subject{}, nobody
}

func (j *job) sheet(id campaign.ID) subject {
	sheet, _ := j.view.Sheet(id)
	own := sheet.Fields
	if f, ok := j.view.Figure(id); ok {
		sheet.Fields = append(sheet.Fields,
			rules.Field{Key: "position", Value: space.Path{{X: space.Measured(f.At.X), Y: space.Measured(f.At.Y)}}.String()},
			rules.Field{Key: campaign.HiddenField, Value: rules.YesNo(f.Hidden)},
			rules.Field{Key: campaign.SizeField, Value: space.FormatLength(f.Width)})
		sheet.Fields = append(sheet.Fields, j.view.MiniFields(id)...)
	}
	if !sheet.Open {
		return subject{name: sheet.Name, fields: sheet.Fields}
	}
	return subject{sheet.Name, sheet.Fields, func(s []rules.Setting) campaign.Command {
		if ofMini := func(s rules.Setting) bool { return !found(own, s) && found(j.view.MiniFields(id), s) }; slices.ContainsFunc(s, ofMini) {
			return campaign.SetMini{Scene: j.scene(), Character: id, Settings: s}
		}
		return campaign.EditCharacter{Scene: j.scene(), Character: id, Settings: s}
	}}
}

func found(fields []rules.Field, s rules.Setting) bool {
	_, err := rules.Find(fields, s.Key)
	return err == nil
}

func (j *job) encounter() (subject, error) {
	turns := j.view.Turns
	if turns == nil {
		return subject{}, campaign.ErrNoEncounter
	}
	turn := rules.Field{Key: "turn"}
	for _, slot := range turns.Slots {
		if slot.Current {
			turn.Value = slot.Name
		}
	}
	fields := append([]rules.Field{{Key: "round", Value: strconv.Itoa(turns.Round)}, turn}, j.view.EncounterFields()...)
	return subject{encounterSubject, fields, func(s []rules.Setting) campaign.Command {
		return campaign.EditEncounter{Scene: j.scene(), Settings: s}
	}}, nil
}

func (j *job) get() error {
	last := len(j.words) - 1
	s, err := j.subject(j.words[:last])
	if err != nil {
		return err
	}
	f, err := rules.Find(s.fields, j.words[last])
	if err != nil {
		return err
	}
	j.reply.Text = fmt.Sprintf("%s %s = %s", s.name, f.Key, f.Value)
	return nil
}

func (j *job) set() error {
	if len(j.settings) == 0 {
		return errors.New("write it as: set NAME FIELD=VALUE…")
	}
	s, err := j.subject(j.words)
	if err != nil {
		return err
	}
	if s.edit == nil {
		return fmt.Errorf("%s cannot be set", s.name)
	}
	return j.do(s.edit(j.settings))
}
