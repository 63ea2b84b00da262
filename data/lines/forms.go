package lines

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tablelight/rules"
	"tablelight/rules/campaign"
)

// form is a line that starts with a fixed word.
type form struct {
	word  string
	usage string // what follows the word
	least int    // how many plain words that takes
	run   func(*job) error
}

func (f form) String() string { return strings.TrimSpace(f.word + " " + f.usage) }

func forms() []form {
	return slices.Concat([]form{
		{"roll", "DICE [dice=FACES]", 1, (*job).roll},
		{"add", "NAME FIELD=VALUE…", 1, (*job).add},
		{"set", "NAME FIELD=VALUE…", 1, (*job).set},
		{"get", "NAME FIELD", 2, (*job).get},
		{"delete", "NAME", 1, aboutSomebody(func(_, id campaign.ID) campaign.Command {
			return campaign.DeleteCharacter{Character: id}
		})},
		{"place", "NAME X Y [hidden=yes] [size=2] [sight=yes] [light=6]", 3, (*job).place},
		{"copies", "COUNT NAME X Y", 4, (*job).copies},
		{"remove", "NAME", 1, aboutSomebody(func(scene, id campaign.ID) campaign.Command {
			return campaign.RemoveMinis{Scene: scene, Characters: []campaign.ID{id}}
		})},
		{"party", "X Y", 2, (*job).party},
		{"scene", "NAME", 1, (*job).goTo},
		{"new-scene", "NAME", 0, func(j *job) error { return j.Session.AddScene(name(j.words), campaign.Map{}) }},
		{"new-overland", "NAME [columns=20] [rows=14] [seed=7] [grid=pointy]", 0, (*job).newOverland},
		{"hex", "0405 [FIELD | FIELD=VALUE…]", 1, (*job).hex},
		{"home", "[0405]", 0, aboutHexes((*job).home)},
		{"travel", "0506 [0507…]", 1, aboutHexes((*job).travel)},
	}, mapForms(), sightForms(), sketchForms(), []form{
		{"encounter", "[OPENING] [dice=FACES]", 0, (*job).begin},
		{"end-turn", "", 0, func(j *job) error { return j.do(campaign.EndTurn{Scene: j.scene()}) }},
		{"end-encounter", "", 0, func(j *job) error { return j.do(campaign.EndEncounter{Scene: j.scene()}) }},
		{"join", "NAME", 1, aboutSomebody(func(scene, id campaign.ID) campaign.Command {
			return campaign.TakePart{Scene: scene, Character: id, Join: true}
		})},
		{"leave", "NAME", 1, aboutSomebody(func(scene, id campaign.ID) campaign.Command {
			return campaign.TakePart{Scene: scene, Character: id}
		})},
		{"resume", "[dice=FACES]", 0, (*job).resume},
		{"undo", "", 0, func(j *job) error { return j.Session.Undo() }},
		{"redo", "", 0, func(j *job) error { return j.Session.Redo() }},
		{"help", "", 0, (*job).help},
	})
}

func aboutSomebody(command func(scene, character campaign.ID) campaign.Command) func(*job) error {
	return func(j *job) error {
		id, err := j.character(j.words)
		if err != nil {
			return err
		}
		return j.do(command(j.scene(), id))
	}
}

func (j *job) help() error {
	var verbs []string
	for _, v := range j.view.Verbs() {
		verbs = append(verbs, v.Key)
	}
	list := []string{
		"For example: 2d6+3, or Ann " + verbs[0] + " Bo dice=4,2",
		"NAME " + strings.Join(verbs, "|") + " [TARGET] PARAM=VALUE… [dice=FACES] [force=yes]",
	}
	for _, f := range forms() {
		list = append(list, f.String())
	}
	j.reply.Text = strings.Join(list, "\n")
	return nil
}

// onlyFaces returns the typed dice of a line that takes no other setting.
func (j *job) onlyFaces() ([]int, error) {
	faces, err := j.faces()
	if err == nil && len(j.settings) > 0 {
		err = fmt.Errorf("there is no %q to set here; only dice", j.settings[0].Key)
	}
	return faces, err
}

func (j *job) roll() error {
	faces, err := j.onlyFaces()
	if err != nil {
		return err
	}
	return j.do(campaign.Roll{Dice: name(j.words), Faces: faces})
}

func (j *job) begin() error {
	faces, err := j.onlyFaces()
	if err != nil {
		return err
	}
	return j.do(campaign.BeginEncounter{Scene: j.scene(), Opening: name(j.words), Faces: faces})
}

func (j *job) resume() error {
	card, ok := j.view.PausedCard()
	if !ok {
		return errors.New("no action is waiting on this scene")
	}
	faces, err := j.onlyFaces()
	if err != nil {
		return err
	}
	return j.do(campaign.Resume{Paused: card.Paused, Input: campaign.Input{Faces: faces}})
}

func (j *job) add() error {
	draft, err := j.Session.State().DraftFrom(append(j.settings, rules.Setting{Key: campaign.NameField, Value: name(j.words)}))
	if err != nil {
		return err
	}
	return j.do(campaign.AddCharacter{Draft: draft, Scene: j.scene()})
}

func (j *job) place() error {
	at, err := j.takePoint()
	if err != nil {
		return err
	}
	return aboutSomebody(func(scene, id campaign.ID) campaign.Command {
		return campaign.Place{Scene: scene, Character: id, At: at, Settings: j.settings}
	})(j)
}

func (j *job) copies() error {
	at, err := j.takePoint()
	if err != nil {
		return err
	}
	count, err := strconv.Atoi(j.words[0])
	if err != nil {
		return fmt.Errorf("the number of copies comes first, and %q is no number", j.words[0])
	}
	j.words = j.words[1:]
	return aboutSomebody(func(scene, id campaign.ID) campaign.Command {
		return campaign.AddCopies{Scene: scene, Of: id, Count: count, At: at}
	})(j)
}

func (j *job) party() error {
	at, err := j.takePoint()
	if err != nil {
		return err
	}
	return j.do(campaign.BringParty{Scene: j.scene(), At: at})
}

func (j *job) goTo() error {
	id, err := j.Session.State().SceneNamed(name(j.words))
	if err != nil {
		return err
	}
	return j.Session.GoTo(id)
}
