package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"slices"

	"github.com/jmoiron/sqlx"

	"tablelight/rules/campaign"
)

// Records returns the campaign as it stands.
func (s *Store) Records() ([]campaign.Record, error) {
	var rows []struct {
		Kind campaign.Kind
		ID   campaign.ID
		Body []byte
	}
	err := s.db.Select(&rows, `SELECT kind, id, body FROM records`)
	records := make([]campaign.Record, len(rows))
	for i, r := range rows {
		records[i] = campaign.Record{Kind: r.Kind, ID: r.ID, Body: r.Body}
	}
	return records, err
}

func writeRecords(tx *sqlx.Tx, records []campaign.Record) (err error) {
	for _, r := range records {
		if r.Body == nil {
			_, err = tx.Exec(`DELETE FROM records WHERE kind = ? AND id = ?`, r.Kind, r.ID)
		} else {
			_, err = tx.Exec(`INSERT OR REPLACE INTO records VALUES (?, ?, ?)`, r.Kind, r.ID, string(r.Body))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Commit saves a change as the newest step, in one transaction. Steps that were
// undone are dropped, and a step that paused the same action is absorbed.
func (s *Store) Commit(change campaign.Change) error {
	return s.transact(func(tx *sqlx.Tx) error {
		if err := writeRecords(tx, change.After()); err != nil {
			return err
		}
		var head int
		if err := tx.Get(&head, `SELECT head FROM campaign`); err != nil {
			return err
		}
		if change.Resumes() && head > 0 {
			before, err := readStep(tx, head)
			if err != nil {
				return err
			}
			if joined, ok := change.Joined(before); ok {
				change, head = joined, head-1
			}
		}
		if err := truncate(tx, head); err != nil {
			return err
		}
		return writeStep(tx, head+1, change)
	})
}

func truncate(tx *sqlx.Tx, last int) error {
	if _, err := tx.Exec(`DELETE FROM steps WHERE id > ?`, last); err != nil {
		return err
	}
	_, err := tx.Exec(`DELETE FROM wordings WHERE step > ?`, last)
	return err
}

func setHead(tx *sqlx.Tx, step int) error {
	_, err := tx.Exec(`UPDATE campaign SET head = ?`, step)
	return err
}

func writeStep(tx *sqlx.Tx, id int, change campaign.Change) error {
	edits, err := json.Marshal(change.Edits)
	if err != nil {
		return err
	}
	if _, err := tx.Exec(`INSERT INTO steps VALUES (?, ?)`, id, string(edits)); err != nil {
		return err
	}
	for audience, w := range change.Wording {
		entry, err := json.Marshal(w.Entry)
		if err != nil {
			return err
		}
		if _, err := tx.Exec(`INSERT INTO wordings VALUES (?, ?, ?, NULLIF(?, 'null'))`, id, audience, w.Label, string(entry)); err != nil {
			return err
		}
	}
	return setHead(tx, id)
}

// readStep returns the edits of a step.
func readStep(tx *sqlx.Tx, id int) (change campaign.Change, err error) {
	var edits []byte
	if err := tx.Get(&edits, `SELECT edits FROM steps WHERE id = ?`, id); err != nil {
		return change, err
	}
	err = json.Unmarshal(edits, &change.Edits)
	return change, err
}

// Errors at the two ends of the history.
var (
	ErrNoUndo = errors.New("there is nothing to undo")
	ErrNoRedo = errors.New("there is nothing to redo")
)

// Undo takes back the newest step, and returns the records that it wrote.
func (s *Store) Undo() ([]campaign.Record, error) {
	return s.travel(0, -1, campaign.Change.Before, ErrNoUndo)
}

// Redo repeats the step undone last, and returns the records that it wrote.
func (s *Store) Redo() ([]campaign.Record, error) {
	return s.travel(1, 1, campaign.Change.After, ErrNoRedo)
}

// travel writes one side of the step at an offset from the head, and moves the head.
func (s *Store) travel(offset, move int, side func(campaign.Change) []campaign.Record, atEnd error) (records []campaign.Record, err error) {
	err = s.transact(func(tx *sqlx.Tx) error {
		var head int
		if err := tx.Get(&head, `SELECT head FROM campaign`); err != nil {
			return err
		}
		step, err := readStep(tx, head+offset)
		if errors.Is(err, sql.ErrNoRows) {
			return atEnd
		} else if err != nil {
			return err
		}
		records = side(step)
		if err := writeRecords(tx, records); err != nil {
			return err
		}
		return setHead(tx, head+move)
	})
	return records, err
}

// ForgetHistory makes the campaign as it stands its beginning, with an empty log.
func (s *Store) ForgetHistory() error {
	return s.transact(func(tx *sqlx.Tx) error { return errors.Join(truncate(tx, 0), setHead(tx, 0)) })
}

// Reach is what undo and redo would do. A label is empty if the step is a secret.
type Reach struct {
	CanUndo, CanRedo bool
	Undo, Redo       string
}

// Reach returns the steps on either side of the present, as an audience knows them.
func (s *Store) Reach(a campaign.Audience) (reach Reach, err error) {
	var rows []struct {
		Ahead bool
		Label string
	}
	err = s.db.Select(&rows, `SELECT step > head AS ahead, label FROM campaign
		CROSS JOIN wordings ON step IN (head, head + 1) AND audience = ?`, a)
	for _, r := range rows {
		if r.Ahead {
			reach.CanRedo, reach.Redo = true, r.Label
		} else {
			reach.CanUndo, reach.Undo = true, r.Label
		}
	}
	return reach, err
}

// Log returns an audience's latest entries, at most limit of them, oldest first.
func (s *Store) Log(a campaign.Audience, limit int) ([]campaign.Entry, error) {
	var bodies [][]byte
	if err := s.db.Select(&bodies, `SELECT entry FROM wordings INDEXED BY log
		WHERE audience = ? AND entry IS NOT NULL AND step <= (SELECT head FROM campaign)
		ORDER BY step DESC LIMIT ?`, a, limit); err != nil {
		return nil, err
	}
	slices.Reverse(bodies)
	entries := make([]campaign.Entry, len(bodies))
	for i, body := range bodies {
		if err := json.Unmarshal(body, &entries[i]); err != nil {
			return nil, err
		}
	}
	return entries, nil
}
