package main

import (
	"bufio"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tablelight/data"
	"tablelight/data/lines"
	"tablelight/rules"
	"tablelight/rules/systems"
)

const longestLine = 1 << 20

type playCommand struct {
	Campaign string `arg:"" help:"A .tablelight file."`
	System   string `placeholder:"SYSTEM" help:"Create the campaign for this game if the file does not exist."`
	seeding
}

func (c playCommand) Run(term terminal) (err error) {
	session, err := c.open()
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, session.Close()) }()
	session.Random = c.source()

	input := bufio.NewScanner(transform.NewReader(term.in, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	input.Buffer(nil, longestLine)
	number, refused := 0, 0
	for input.Scan() {
		number++
		reply, err := lines.Runner{Session: session}.Run(input.Text())
		switch {
		case rules.IsRefusal(err):
			refused++
			_, err = fmt.Fprintf(term.err, "line %d: %v (force=yes overrides this)\n", number, err)
		case err != nil:
			refused++
			_, err = fmt.Fprintf(term.err, "line %d: %v\n", number, err)
		case reply.Text != "":
			_, err = fmt.Fprintln(term.out, reply.Text)
		}
		if err != nil {
			return err
		}
	}
	switch err := input.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return fmt.Errorf("line %d is longer than %d bytes, so it and the rest were not run", number+1, longestLine)
	case err == nil && refused > 0:
		return fmt.Errorf("%s refused", rules.Count(refused, "line"))
	default:
		return err
	}
}

func (c playCommand) open() (*data.Session, error) {
	cache := data.UserLibrary().Cache
	_, err := os.Stat(c.Campaign)
	absent := errors.Is(err, fs.ErrNotExist)
	if c.System == "" {
		if absent {
			return nil, fmt.Errorf("there is no file %s; add --system with a game, such as %s, to create it", c.Campaign, systems.All()[0].About().ID)
		}
		return data.Open(c.Campaign, cache)
	}
	system, err := systems.Find(c.System)
	if err != nil {
		return nil, err
	}
	if absent {
		return data.Create(c.Campaign, strings.TrimSuffix(filepath.Base(c.Campaign), data.Extension), system, cache)
	}
	session, err := data.Open(c.Campaign, cache)
	if err != nil {
		return nil, err
	}
	if has := session.State().System().About(); has.ID != system.About().ID {
		return nil, errors.Join(fmt.Errorf("%s is a %s campaign, not %s", c.Campaign, has.Name, system.About().Name), session.Close())
	}
	return session, nil
}
