// Package data is the open campaign. A [Session] applies a command, saves the
// change, and only then tells its listeners, so nothing is shown that a crash
// could lose.
package data

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"

	"tablelight/data/picture"
	"tablelight/data/store"
	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/dice"
	"tablelight/rules/systems"
)

// Session is an open campaign. It belongs to one goroutine, except where a method says otherwise.
type Session struct {
	Path   string
	Random dice.Source

	store     *store.Store
	state     *campaign.State
	cache     picture.Cache
	desk      desk
	listeners []func(campaign.Change)
}

// Create makes a campaign file with one blank scene. It never replaces a file.
func Create(path, name string, system rules.System, cache picture.Cache) (*Session, error) {
	state, err := campaign.Load(system, nil)
	if err != nil {
		return nil, err
	}
	founding, err := state.Do(campaign.Found{}, nil)
	if err != nil {
		return nil, err
	}
	file, err := store.Create(path, store.Header{Name: name, System: system.About().ID}, founding.After())
	if err != nil {
		return nil, fmt.Errorf("the campaign cannot be created: %w", err)
	}
	return begin(path, file, cache)
}

// Open opens a campaign file.
func Open(path string, cache picture.Cache) (*Session, error) {
	file, err := store.Open(path)
	if err != nil {
		return nil, err
	}
	return begin(path, file, cache)
}

func begin(path string, file *store.Store, cache picture.Cache) (*Session, error) {
	s := &Session{Path: path, Random: dice.Seeded(rand.Uint64()), store: file, cache: cache}
	if err := s.load(); err != nil {
		return nil, errors.Join(fmt.Errorf("%s cannot be opened: %w", filepath.Base(path), err), file.Close())
	}
	return s, nil
}

func (s *Session) load() error {
	system, err := systems.Find(s.store.System)
	if err != nil {
		return err
	}
	records, err := s.store.Records()
	if err != nil {
		return err
	}
	if s.state, err = campaign.Load(system, records); err != nil {
		return err
	}
	if s.desk, err = deskSetting.Get(s.store); err != nil {
		return err
	}
	return s.state.Verify()
}

// Close releases the file.
func (s *Session) Close() error { return s.store.Close() }

// IsAt reports whether a path leads to the campaign's own file, which would lose
// its lock if it were opened a second time. Any goroutine may call it.
func (s *Session) IsAt(path string) bool {
	own, errOwn := os.Stat(s.Path)
	other, errOther := os.Stat(path)
	return errOwn == nil && errOther == nil && os.SameFile(own, other)
}

// Name is what the campaign is called.
func (s *Session) Name() string { return s.store.Name }

// State is for looking up names and starting drafts. Only Do may change it.
func (s *Session) State() *campaign.State { return s.state }

// View returns the current scene as an audience may know it.
func (s *Session) View(a campaign.Audience) *campaign.View { return s.state.View(a, s.Scene()) }

// Listen calls f after everything that changes the view. Undo, redo and a
// change of scene pass it the zero Change.
func (s *Session) Listen(f func(campaign.Change)) { s.listeners = append(s.listeners, f) }

func (s *Session) announce(change campaign.Change) {
	for _, f := range s.listeners {
		f(change)
	}
}

// ErrNotSaved starts the error of a change that the file would not take.
var ErrNotSaved = errors.New("the change could not be saved, so it was not made")

// Do carries out a command and saves it. After an error nothing has changed.
func (s *Session) Do(command campaign.Command) (campaign.Change, error) {
	change, err := s.state.Do(command, s.Random)
	if err != nil || change.Empty() {
		return change, err
	}
	if err := s.store.Commit(change); err != nil {
		return campaign.Change{}, errors.Join(fmt.Errorf("%w: %w", ErrNotSaved, err), s.state.Write(change.Before()))
	}
	s.announce(change)
	return change, nil
}

// Undo takes back the latest change.
func (s *Session) Undo() error { return s.travel(s.store.Undo()) }

// Redo repeats the change undone last, with the same dice.
func (s *Session) Redo() error { return s.travel(s.store.Redo()) }

func (s *Session) travel(records []campaign.Record, err error) error {
	if err != nil {
		return err
	}
	if err := s.state.Write(records); err != nil {
		return err
	}
	s.announce(campaign.Change{})
	return nil
}

// ForgetHistory makes the campaign as it stands its beginning.
func (s *Session) ForgetHistory() error { return s.store.ForgetHistory() }

// Reach returns what undo and redo would do.
func (s *Session) Reach(a campaign.Audience) (store.Reach, error) { return s.store.Reach(a) }

// Log returns an audience's latest entries, at most limit of them, oldest first.
func (s *Session) Log(a campaign.Audience, limit int) ([]campaign.Entry, error) {
	return s.store.Log(a, limit)
}
