// Package lines runs the typed lines of `tablelight play` and of the entry under
// the log. Each line becomes the same command that a click would.
package lines

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tablelight/data"
	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/dice"
	"tablelight/rules/space"
)

// Runner runs lines on a campaign.
type Runner struct {
	Session  *data.Session
	Audience campaign.Audience
	// Import brings in a map file as a new scene, or as the current scene's map.
	// If it is nil the file is read and cut before Run returns.
	Import func(path string, asScene bool) error
	// Later does slow work in the background, and finishes on the campaign's goroutine.
	// If it is nil both are done before Run returns.
	Later func(title string, work func(ctx context.Context, progress func(float64)) error, finish func() (Reply, error))
}

// Reply is the answer to a line.
type Reply struct {
	Text   string
	Logged bool // Text is an entry of the log
}

// Run carries out one line. After an error nothing has changed.
func (r Runner) Run(text string) (Reply, error) {
	l, err := parse(text)
	if err != nil || len(l.words)+len(l.settings) == 0 {
		return Reply{}, err
	}
	j := &job{Runner: r, line: l, view: r.Session.View(r.Audience)}
	if force := j.take("force"); force != "" {
		if err := rules.Switch("force", "force", &j.forced).Set(force); err != nil {
			return Reply{}, err
		}
	}
	err = j.dispatch()
	return j.reply, err
}

// job is one line being run.
type job struct {
	Runner
	line
	view   *campaign.View
	forced bool
	reply  Reply
}

func (j *job) dispatch() error {
	n := len(j.words)
	// A character comes first, so that one called Roll or Scene can still act.
	for i := n - 1; i > 0; i-- {
		if _, err := rules.FindVerb(j.Session.State().System(), j.words[i]); err != nil {
			continue
		}
		if actor, err := j.character(j.words[:i]); err == nil {
			return j.act(rules.Call{Actor: actor, Verb: rules.Key(j.words[i])}, j.words[i+1:])
		}
	}
	if j.meansDice() {
		return j.rollLine()
	}
	if n == 0 {
		return errors.New("a line starts with a word such as roll, or with a name; type help for the list")
	}
	for _, f := range forms() {
		if f.word == rules.Key(j.words[0]) {
			return j.runForm(f)
		}
	}
	if _, err := j.character(j.words); err == nil {
		return fmt.Errorf("say what %s does, such as %s", name(j.words), j.view.Verbs()[0].Key)
	}
	if call, ok := j.button(); ok {
		return j.act(call, nil)
	}
	actor, nobody := j.character(j.words[:n-1])
	if nobody == nil {
		return j.act(rules.Call{Actor: actor, Verb: j.words[n-1]}, nil)
	}
	if n > 1 {
		return nobody
	}
	return fmt.Errorf("%q is no command, name or dice; type help for the list", j.words[0])
}

// button returns the action of a line that is a name, and then the label of a button on that sheet.
func (j *job) button() (rules.Call, bool) {
	for i := len(j.words) - 1; i > 0; i-- {
		actor, _ := j.character(j.words[:i])
		sheet, _ := j.view.Sheet(actor)
		for _, o := range sheet.Offers {
			if rules.Key(o.Label) == rules.Key(name(j.words[i:])) {
				return o.Call, true
			}
		}
	}
	return rules.Call{}, false
}

func (j *job) runForm(f form) error {
	j.words = j.words[1:]
	if len(j.words) < f.least || f.usage == "" && len(j.words) > 0 || len(j.settings) > 0 && !strings.Contains(f.usage, "=") && f.usage != "FILE" {
		return fmt.Errorf("write it as: %s", f)
	}
	return f.run(j)
}

// character returns whom some words name, if the audience knows of them.
func (j *job) character(words []string) (campaign.ID, error) {
	id, err := j.Session.State().Named(name(words))
	if _, known := j.view.Person(id); err == nil && !known {
		return 0, rules.Nobody(name(words))
	}
	return id, err
}

func (j *job) scene() campaign.ID { return j.view.Scene.ID }

func (j *job) do(command campaign.Command) error {
	if j.forced {
		command = campaign.Override{Command: command}
	}
	change, err := j.Session.Do(command)
	j.tell(change)
	return err
}

// slowly does some work that changes nothing, and then finishes the line.
func (j *job) slowly(title string, work func(ctx context.Context, progress func(float64)) error, finish func() error) error {
	if j.Later != nil {
		j.Later(title, work, func() (Reply, error) {
			err := finish()
			return j.reply, err
		})
		return nil
	}
	if err := work(context.Background(), nil); err != nil {
		return err
	}
	return finish()
}

func (j *job) tell(change campaign.Change) {
	if w := change.Wording[j.Audience]; w.Entry != nil {
		j.reply = Reply{Text: w.Entry.String(), Logged: true}
	}
}

func (j *job) faces() ([]int, error) {
	if text := j.take("dice"); text != "" {
		return dice.ParseFaces(text)
	}
	return nil, nil
}

// act takes an action. Any words after the verb name its target.
func (j *job) act(begun rules.Call, target []string) error {
	faces, err := j.faces()
	if err != nil {
		return err
	}
	call := begun
	call.Args = slices.Concat(begun.Args, j.settings)
	if len(target) > 0 {
		card, err := j.view.Outline(begun)
		i := slices.IndexFunc(card.Params, func(p rules.Field) bool { return p.Kind == rules.CharacterKind })
		if i < 0 {
			return cmp.Or(err, fmt.Errorf("%s takes no target; write anything else as PARAM=VALUE", call.Verb))
		}
		call = call.With(card.Params[i].Key, name(target))
	}
	if j.Audience != campaign.GM { // the players' card knows only whom they see
		if _, err := j.view.Outline(call); err != nil {
			return err
		}
	}
	return j.do(campaign.Act{Scene: j.scene(), Call: call, Input: campaign.Input{Faces: faces}})
}

// takePoint removes the last two words, which give a place.
func (j *job) takePoint() (space.Point, error) {
	xy := j.words[len(j.words)-2:]
	j.words = j.words[:len(j.words)-2]
	return space.ParsePoint(xy[0], xy[1])
}
