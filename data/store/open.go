// Package store keeps a campaign in one SQLite file.
//
// An open store holds an exclusive lock. Reading its file by any other means in
// the same process, os.ReadFile included, drops that lock.
package store

import (
	"embed"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/jmoiron/sqlx"
	"github.com/mattn/go-sqlite3"

	"tablelight/rules/campaign"
)

// applicationID marks a file as a campaign. It reads "TbLt".
const applicationID = 0x54624c74

// Migrations run in the order of their names, and the schema's version is how
// many have run. One that changes a record's JSON converts steps.edits too.
//
//go:embed migrations/*.sql
var migrations embed.FS

// Store is an open campaign file. It is safe for concurrent use.
type Store struct {
	db *sqlx.DB
	Header
}

// Header is what never changes in a campaign.
type Header struct {
	Name   string `db:"name"`
	System string `db:"system"`
}

// Create makes a campaign file that holds some records. It never replaces a file.
func Create(path string, header Header, records []campaign.Record) (*Store, error) {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return nil, err
	}
	if err := file.Close(); err != nil {
		return nil, err
	}
	s, err := connect(path)
	if err != nil {
		return nil, errors.Join(explain(path, err), os.Remove(path))
	}
	s.Header = header
	err = s.transact(func(tx *sqlx.Tx) error {
		if _, err := tx.Exec(`INSERT INTO campaign VALUES (1, ?, ?, 0)`, header.Name, header.System); err != nil {
			return err
		}
		return writeRecords(tx, records)
	})
	if err == nil {
		// The check in Open cannot see the write-ahead log.
		_, err = s.db.Exec(`PRAGMA wal_checkpoint(TRUNCATE)`)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close(), os.Remove(path))
	}
	return s, nil
}

// Open opens a campaign file. Any other file is left exactly as it is.
func Open(path string) (*Store, error) {
	if err := identify(path); err != nil && !interrupted(path, err) {
		return nil, explain(path, err)
	}
	s, err := connect(path)
	if err != nil {
		return nil, explain(path, err)
	}
	if err := s.db.Get(&s.Header, `SELECT name, system FROM campaign`); err != nil {
		return nil, errors.Join(explain(path, err), s.Close())
	}
	return s, nil
}

// Close folds the write-ahead log into the file, which then stands alone.
func (s *Store) Close() error { return s.db.Close() }

var (
	errForeign = errors.New("is not a Tablelight campaign")
	errTooNew  = errors.New("was saved by a newer Tablelight; install the latest version to open it")
)

// identify reads a file's header without any chance of changing it or leaving side files.
func identify(path string) (err error) {
	if info, err := os.Stat(path); err != nil {
		return err
	} else if !info.Mode().IsRegular() {
		return errForeign
	}
	db, err := dial(path, "mode=ro&immutable=1")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	var id int
	if err := db.Get(&id, `PRAGMA application_id`); err != nil {
		return err
	}
	if id != applicationID {
		return errForeign
	}
	_, _, err = pendingMigrations(db)
	return err
}

// interrupted reports whether a file looks damaged only because a crash stopped a
// checkpoint. Its header then counts pages that are still in the write-ahead
// log, which identify cannot see and a real open puts in place.
func interrupted(path string, cause error) bool {
	const idOffset = 68
	if _, err := os.Stat(path + "-wal"); err != nil || codeOf(cause) != sqlite3.ErrCorrupt {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	var id [4]byte
	_, err = file.ReadAt(id[:], idOffset)
	return err == nil && binary.BigEndian.Uint32(id[:]) == applicationID
}

func codeOf(err error) sqlite3.ErrNo {
	var cause sqlite3.Error
	errors.As(err, &cause)
	return cause.Code
}

func connect(path string) (*Store, error) {
	db, err := dial(path, "mode=rw&_locking=EXCLUSIVE&_journal=WAL&_sync=FULL&_busy_timeout=0&_stmt_cache_size=32")
	if err != nil {
		return nil, err
	}
	s := &Store{db: db}
	if _, err = db.Exec(`BEGIN EXCLUSIVE; COMMIT`); err == nil {
		err = s.migrate()
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return s, nil
}

// dial opens one connection. The path goes through a URL so that ?, # and % in it stay letters.
func dial(path, query string) (*sqlx.DB, error) {
	abs, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	dsn := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(abs), "/"), RawQuery: query}
	db, err := sqlx.Connect("sqlite3", dsn.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	return db, nil
}

func pendingMigrations(db *sqlx.DB) (files []string, latest int, err error) {
	if files, err = fs.Glob(migrations, "migrations/*.sql"); err != nil {
		return nil, 0, err
	}
	var version int
	if err := db.Get(&version, `PRAGMA user_version`); err != nil {
		return nil, 0, err
	}
	if version < 0 || version > len(files) {
		return nil, 0, errTooNew
	}
	return files[version:], len(files), nil
}

func (s *Store) migrate() error {
	files, latest, err := pendingMigrations(s.db)
	if len(files) == 0 {
		return err
	}
	return s.transact(func(tx *sqlx.Tx) error {
		for _, file := range files {
			script, err := migrations.ReadFile(file)
			if err != nil {
				return err
			}
			if _, err := tx.Exec(string(script)); err != nil {
				return err
			}
		}
		_, err := tx.Exec(fmt.Sprintf(`PRAGMA application_id = %d; PRAGMA user_version = %d`, applicationID, latest))
		return err
	})
}

func (s *Store) transact(work func(*sqlx.Tx) error) error {
	tx, err := s.db.Beginx()
	if err != nil {
		return err
	}
	if err := work(tx); err != nil {
		_ = tx.Rollback() // SQLite has often rolled back already, and err is the cause
		return err
	}
	return tx.Commit()
}

// explain words the failure to open a file for whoever chose it.
func explain(path string, err error) error {
	name := filepath.Base(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("there is no file %s", path)
	case errors.Is(err, errForeign), errors.Is(err, errTooNew):
		return fmt.Errorf("%s %w", name, err)
	case codeOf(err) == sqlite3.ErrNotADB:
		return fmt.Errorf("%s %w", name, errForeign)
	case codeOf(err) == sqlite3.ErrBusy:
		return fmt.Errorf("%s is open in another Tablelight; close it there first", name)
	case codeOf(err) == sqlite3.ErrCorrupt:
		return fmt.Errorf("%s is damaged or cut short: %w", name, err)
	}
	return fmt.Errorf("%s cannot be opened: %w", name, err)
}
