package lines

import (
	"context"
	"strings"

	"tablelight/data"
)

func mapForms() []form {
	return []form{
		{"import", "FILE", 1, func(j *job) error { return j.importFile(true) }},
		{"map", "FILE", 1, func(j *job) error { return j.importFile(false) }},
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
		j.reply.Text = strings.Join(in.Warnings, "\n")
	}
	return err
}
