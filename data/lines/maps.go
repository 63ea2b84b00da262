package lines

import (
	"context"
	"strings"

	"tablelight/data"
	"tablelight/rules"
	"tablelight/rules/campaign"
)

func mapForms() []form {
	return []form{
		{"import", "FILE", 1, func(j *job) error { return j.importFile(true) }},
		{"map", "FILE", 1, func(j *job) error { return j.importFile(false) }},
		{"turn-scene", "left|right", 1, (*job).turnScene},
		{"add-prop", "FILE X Y [width=2] [angle=45] [hidden=yes]", 3, (*job).addProp},
		{"prop", "NAME [FIELD=VALUE…]", 1, (*job).prop},
		{"remove-prop", "NAME", 1, (*job).removeProp},
	}
}

func (j *job) importFile(asScene bool) error {
	path := unquote(j.rest)
	if asScene && !data.IsMap(path) {
		change, err := j.Session.ImportDesign(path)
		j.tell(change)
		return err
	}
	if j.Import != nil {
		return j.Import(path, asScene)
	}
	in, err := j.Session.BringMap(context.Background(), j.Session.MapFile(path), asScene)
	if err == nil {
		j.reply.Text = strings.TrimSpace(in.Scale + "\n" + strings.Join(in.Warnings, "\n"))
	}
	return err
}

func (j *job) turnScene() error {
	way := ""
	if err := rules.Choice("way", "The way to turn", &way, rules.Named("Left", ""), rules.Named("Right", "")).Set(name(j.words)); err != nil {
		return err
	}
	return j.do(campaign.TurnScene{Scene: j.scene(), Clockwise: way == "right"})
}

func (j *job) addProp() error {
	at, err := j.takePoint()
	if err != nil {
		return err
	}
	var add campaign.AddProp
	return j.slowly("Importing a prop", func(ctx context.Context, progress func(float64)) (err error) {
		add, err = j.Session.ImportProp(ctx, name(j.words), j.view.Scene, progress)
		return err
	}, func() error {
		add.At, add.Settings = at, j.settings
		return j.do(add)
	})
}

// prop sets fields of a prop, or without any prints them.
func (j *job) prop() error {
	p, err := j.view.PropNamed(name(j.words))
	if err != nil {
		return err
	}
	if len(j.settings) > 0 {
		return j.do(campaign.EditProp{Prop: p.ID, Settings: j.settings})
	}
	var facts []string
	for _, f := range j.view.PropFields(p) {
		if f.Value != "" && f.Key != campaign.NameField {
			facts = append(facts, p.Name+" "+f.Key+" = "+f.Value)
		}
	}
	j.reply.Text = strings.Join(facts, "\n")
	return nil
}

func (j *job) removeProp() error {
	p, err := j.view.PropNamed(name(j.words))
	if err != nil {
		return err
	}
	return j.do(campaign.RemoveProp{Prop: p.ID})
}
