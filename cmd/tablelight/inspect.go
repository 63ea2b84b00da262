package main

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"

	"tablelight/data"
	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
	"tablelight/rules/systems"
)

type inspectCommand struct {
	File string `arg:"" help:"A picture (PNG, JPEG, WebP, GIF or BMP), a Universal VTT map, or the design of a sheet."`
}

// inspection is what importing a file would give. What is nil does not belong to its kind.
type inspection struct {
	Kind     string          `json:"kind"`
	Cells    []float64       `json:"cells,omitzero"`
	Pixels   []int           `json:"pixels,omitzero"`
	Walls    []space.Segment `json:"walls,omitzero"`
	Doors    []doorSeen      `json:"doors,omitzero"`
	Lights   []lightSeen     `json:"lights,omitzero"`
	Design   json.RawMessage `json:"design,omitzero"`
	Warnings []string        `json:"warnings"`
}

type doorSeen struct {
	From   []float64 `json:"from"`
	To     []float64 `json:"to"`
	Closed bool      `json:"closed"`
}

type lightSeen struct {
	At    []float64   `json:"at"`
	Range float64     `json:"range"`
	Color rules.Color `json:"color"`
}

func pair(p space.Point) []float64 { return []float64{p.X, p.Y} }

func (c inspectCommand) Run(term terminal) error {
	inspect := inspectDesign
	if data.IsMap(c.File) {
		inspect = inspectMap
	}
	found, err := inspect(c.File)
	if err != nil {
		return err
	}
	found.Warnings = append([]string{}, found.Warnings...)
	return json.NewEncoder(term.out).Encode(found)
}

func inspectMap(path string) (inspection, error) {
	in, _, err := data.ReadMap(context.Background(), data.MapFile(path), nil)
	if err != nil {
		return inspection{}, err
	}
	found := inspection{Kind: "picture", Pixels: []int{in.Map.Pixels.X, in.Map.Pixels.Y}, Warnings: in.Warnings}
	if in.Floor {
		found.Pixels = []int{0, 0}
	}
	if in.Plan != nil {
		found.Kind, found.Cells = "map", pair(in.Map.Cells())
		found.addPlan(*in.Plan)
	}
	return found, nil
}

func (found *inspection) addPlan(plan campaign.Plan) {
	found.Walls, found.Doors, found.Lights = []space.Segment{}, []doorSeen{}, []lightSeen{}
	for _, w := range plan.Walls {
		if w.Kind == campaign.Solid {
			found.Walls = append(found.Walls, w.Line)
		} else {
			found.Doors = append(found.Doors, doorSeen{pair(w.Line.From), pair(w.Line.To), !w.Open})
		}
	}
	for _, l := range plan.Lights {
		found.Lights = append(found.Lights, lightSeen{pair(l.At), l.Range, l.Color})
	}
}

func inspectDesign(path string) (inspection, error) {
	text, err := data.ReadDesign(path)
	if err != nil {
		return inspection{}, err
	}
	design := systems.BlankDesign()
	if err := design.Import(text); err != nil {
		return inspection{}, fmt.Errorf("%s: %w", filepath.Base(path), err)
	}
	text, err = design.Export()
	return inspection{Kind: "design", Design: text}, err
}
