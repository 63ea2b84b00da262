package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"tablelight/data"
	"tablelight/gui"
	"tablelight/rules/systems"
)

type openCommand struct {
	Campaign string `arg:"" optional:"" help:"A .tablelight file."`
	Sample   string `placeholder:"SYSTEM" help:"Open a fresh copy of a game's sample, such as glyos."`
}

func (c openCommand) Run() (err error) {
	options := gui.Options{Library: data.UserLibrary(), Campaign: c.Campaign, Version: version}
	if _, err := os.Stat(c.Campaign); c.Campaign != "" && errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%q is neither a file nor a subcommand; try --help", c.Campaign)
	}
	if c.Sample != "" {
		if c.Campaign != "" {
			return errors.New("give either a campaign or --sample, not both")
		}
		if options.Sample, err = systems.Find(c.Sample); err != nil {
			return err
		}
	}
	return gui.Run(options)
}
