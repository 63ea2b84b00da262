package store

import (
	"database/sql"
	"encoding/json"
	"errors"
)

// Pictures and settings stand outside the undo history.

// SavePicture keeps a picture file under its hash, once.
func (s *Store) SavePicture(hash string, file []byte) error {
	_, err := s.db.Exec(`INSERT OR IGNORE INTO pictures VALUES (?, ?)`, hash, file)
	return err
}

// Picture returns the file with a hash.
func (s *Store) Picture(hash string) (file []byte, err error) {
	err = s.db.Get(&file, `SELECT bytes FROM pictures WHERE hash = ?`, hash)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, errors.New("a picture is missing from the campaign file")
	}
	return file, err
}

// Setting is the key of a value of type T.
type Setting[T any] string

// Get returns the setting, or the zero T if it was never set.
func (key Setting[T]) Get(s *Store) (value T, err error) {
	var body []byte
	if err := s.db.Get(&body, `SELECT value FROM settings WHERE key = ?`, string(key)); errors.Is(err, sql.ErrNoRows) {
		return value, nil
	} else if err != nil {
		return value, err
	}
	err = json.Unmarshal(body, &value)
	return value, err
}

// Set saves the setting.
func (key Setting[T]) Set(s *Store, value T) error {
	body, err := json.Marshal(value)
	if err != nil {
		return err
	}
	_, err = s.db.Exec(`INSERT INTO settings VALUES (?, ?)
		ON CONFLICT DO UPDATE SET value = excluded.value WHERE value != excluded.value`, string(key), string(body))
	return err
}
