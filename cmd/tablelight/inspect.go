package main

import (
	"encoding/json"

	"tablelight/data/picture"
)

type inspectCommand struct {
	File string `arg:"" help:"A PNG, JPEG or WebP picture."`
}

func (c inspectCommand) Run(term terminal) error {
	p, err := picture.Read(c.File)
	if err != nil {
		return err
	}
	return json.NewEncoder(term.out).Encode(struct {
		Kind     string   `json:"kind"`
		Pixels   [2]int   `json:"pixels"`
		Warnings []string `json:"warnings"`
	}{"picture", [2]int{p.Pixels.X, p.Pixels.Y}, []string{}})
}
