package campaign

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"tablelight/rules"
	"tablelight/rules/dice"
)

// Command is a request to change a campaign. Clicks and typed lines both make these.
type Command interface{ apply(tx *tx) error }

// Override is a command that goes ahead in spite of any rules.Refusal. The log says so.
type Override struct{ Command Command }

func (o Override) apply(tx *tx) error {
	tx.forced = true
	return o.Command.apply(tx)
}

// Edit is one record before and after a change. A missing body is a record that does not exist.
type Edit struct {
	Kind   Kind            `json:"kind"`
	ID     ID              `json:"id"`
	Before json.RawMessage `json:"before,omitempty"`
	After  json.RawMessage `json:"after,omitempty"`
}

// Wording is what one audience is told of a change. It is fixed when the change
// is made, so a foe who comes into view later uncovers nothing earlier.
type Wording struct {
	Label string // names the change for undo; empty if it is a secret
	Entry *Entry // nil if it is not logged
}

// Change is what a command did: one step of the undo history.
type Change struct {
	Edits   []Edit
	Wording [2]Wording // by Audience

	// The rest matters only at the moment of the change, and is not saved.
	Floats  []rules.Line
	Made    []ID // the characters or the scene that it added or placed
	resumed ID   // the paused action that it went on with
}

// Empty reports whether the command changed and logged nothing.
func (c Change) Empty() bool { return len(c.Edits) == 0 && c.Wording[GM].Entry == nil }

// Before returns the records that undo the change.
func (c Change) Before() []Record { return c.records(func(e Edit) json.RawMessage { return e.Before }) }

// After returns the records that the change leaves.
func (c Change) After() []Record { return c.records(func(e Edit) json.RawMessage { return e.After }) }

func (c Change) records(body func(Edit) json.RawMessage) []Record {
	records := make([]Record, len(c.Edits))
	for i, e := range c.Edits {
		records[i] = Record{e.Kind, e.ID, body(e)}
	}
	return records
}

// Resumes reports whether the change went on with a paused action.
func (c Change) Resumes() bool { return c.resumed != 0 }

// Joined returns the step before and c as one step, if the step before paused
// the action that c went on with.
func (c Change) Joined(before Change) (Change, bool) {
	if !slices.ContainsFunc(before.Edits, func(e Edit) bool { return e.Kind == pausedKind && e.ID == c.resumed }) {
		return c, false
	}
	c.Edits = squash(slices.Concat(before.Edits, c.Edits))
	return c, true
}

// squash leaves one edit for each record, and none for one that ends as it began.
func squash(edits []Edit) []Edit {
	type key struct {
		kind Kind
		id   ID
	}
	var squashed []Edit
	at := map[key]int{}
	for _, e := range edits {
		if i, ok := at[key{e.Kind, e.ID}]; ok {
			squashed[i].After = e.After
		} else {
			at[key{e.Kind, e.ID}] = len(squashed)
			squashed = append(squashed, e)
		}
	}
	return slices.DeleteFunc(squashed, func(e Edit) bool { return bytes.Equal(e.Before, e.After) })
}

// Do carries out a command. After an error or a panic, the state is as it was.
func (s *State) Do(command Command, random dice.Source) (change Change, err error) {
	tx := &tx{State: s, random: random}
	done := false
	clear(s.stirred)
	defer func() {
		if !done {
			err = cmp.Or(s.Write(Change{Edits: squash(tx.Edits)}.Before()), err)
		}
	}()
	if err := command.apply(tx); err != nil {
		return Change{}, err
	}
	tx.settle()
	tx.explore()
	if err := tx.wake(); err != nil {
		return Change{}, err
	}
	if tx.dropStalePauses(); tx.failure != nil {
		return Change{}, tx.failure
	}
	done = true
	tx.Edits = squash(tx.Edits)
	return tx.Change, nil
}

// tx is a command under way. It edits the state directly, and notes what it replaces.
type tx struct {
	*State
	Change
	random     dice.Source
	forced     bool
	overridden []rules.Line
	trails     []trail
	failure    error
}

func (tx *tx) encode(body []byte, err error) json.RawMessage {
	tx.failure = cmp.Or(tx.failure, err)
	return body
}

func (tx *tx) newID() ID {
	tx.newest++
	return tx.newest
}

// heed returns err unless it is a refusal that the GM has overridden.
func (tx *tx) heed(err error) error {
	if !tx.forced || !rules.IsRefusal(err) {
		return err
	}
	tx.overridden = append(tx.overridden, rules.Line{Text: "The GM overrides: " + err.Error(), Tone: rules.Caution})
	return nil
}

// label names a change that is not worth a place in the log.
func (tx *tx) label(public bool, format string, args ...any) {
	tx.Wording[GM].Label = fmt.Sprintf(format, args...)
	if public {
		tx.Wording[Players].Label = tx.Wording[GM].Label
	}
}

// log names a change by an entry's title, and logs it with any overrides.
func (tx *tx) log(public bool, entry Entry) {
	entry.Lines = slices.Concat(entry.Lines, tx.overridden)
	tx.Wording[GM] = Wording{entry.Title, &entry}
	if public {
		tx.Wording[Players] = tx.Wording[GM]
	}
}
