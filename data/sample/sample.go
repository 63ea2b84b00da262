// Package sample builds a game's sample campaign by running its script.
package sample

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"tablelight/assets"
	"tablelight/data"
	"tablelight/data/lines"
	"tablelight/data/picture"
	"tablelight/rules"
)

// Create makes a fresh copy of a game's sample in a library, with nothing to undo.
func Create(ctx context.Context, library data.Library, system rules.System) (*data.Session, error) {
	s, err := library.Create(system.About().Name+" sample", system)
	if err != nil {
		return nil, err
	}
	if err := fill(ctx, s); err != nil {
		return nil, errors.Join(fmt.Errorf("the sample cannot be made: %w", err), s.Close(), os.Remove(s.Path))
	}
	return s, nil
}

// Map returns the first map of a game's sample.
func Map(system rules.System) (*picture.Picture, error) {
	script, err := assets.Sample(system.About().ID + ".lines")
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(string(script)) {
		if name, ok := strings.CutPrefix(strings.TrimSpace(line), "map "); ok {
			return read(name)
		}
	}
	return nil, fmt.Errorf("the %s sample has no map", system.About().Name)
}

func read(name string) (*picture.Picture, error) {
	file, err := assets.Sample(name)
	if err != nil {
		return nil, err
	}
	return picture.Decode(name, file)
}

func fill(ctx context.Context, s *data.Session) error {
	script, err := assets.Sample(s.State().System().About().ID + ".lines")
	if err != nil {
		return err
	}
	runner := lines.Runner{Session: s, Import: func(name string, asScene bool) error {
		_, err := s.BringMap(ctx, func() (string, []byte, error) {
			file, err := assets.Sample(name)
			return name, file, err
		}, asScene)
		return err
	}}
	for line := range strings.Lines(string(script)) {
		if _, err := runner.Run(line); err != nil {
			return fmt.Errorf("%s: %w", strings.TrimSpace(line), err)
		}
	}
	return s.ForgetHistory()
}
