// Package uvtt reads Universal VTT maps (.dd2vtt, .uvtt and .df2vtt): one JSON
// object with a picture, and walls, doors and lights in cells. The format has
// no specification, so this follows what exporters write.
package uvtt

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// Extensions end the names of Universal VTT files.
var Extensions = []string{".dd2vtt", ".uvtt", ".df2vtt"}

// Map is what a file holds.
type Map struct {
	Cells    space.Point // the size of the picture
	Picture  []byte      // a picture file; it may be empty
	Plan     campaign.Plan
	Warnings []string // whole sentences
}

// document is the part of a file that matters. The format's number says nothing that its keys do not.
type document struct {
	Resolution struct {
		Origin space.Point `json:"map_origin"`
		Size   space.Point `json:"map_size"`
	} `json:"resolution"`
	Walls       []space.Path `json:"line_of_sight"`
	Objects     []space.Path `json:"objects_line_of_sight"`
	Portals     []portal     `json:"portals"`
	Lights      []light      `json:"lights"`
	Environment environment  `json:"environment"`
	Image       string       `json:"image"`
}

// local measures a point from the picture's corner, without the noise that subtracting leaves.
func (d *document) local(p space.Point) space.Point {
	const finest = 1e9
	p = p.Sub(d.Resolution.Origin).Mul(finest)
	return space.Pt(math.Round(p.X)/finest, math.Round(p.Y)/finest)
}

const (
	errDamaged      problem = "is damaged or incomplete. Download or export it again."
	errTooManyWalls problem = "is too large: a map can have at most 500,000 wall segments. Export a part of it."

	// mostPoints is more than a file within the limit of walls has: a door takes three.
	mostPoints = 4 * campaign.MostWalls
)

// text decodes UTF-16, and drops a byte order mark.
func text(file []byte) []byte {
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), file) // what is cut short fails as JSON
	return decoded
}

// Begins reports whether the first bytes of a file could be those of a map.
func Begins(start []byte) bool { return bytes.HasPrefix(bytes.TrimSpace(text(start)), []byte("{")) }

// Resembles reports whether a whole JSON file is meant as a map.
func Resembles(file []byte) bool { return bytes.Contains(text(file), []byte(`"map_size"`)) }

// Decode reads a file. Its errors are sentences that start with name.
func Decode(ctx context.Context, name string, file []byte) (Map, error) {
	m, err := decode(ctx, text(file))
	if err != nil {
		return Map{}, fmt.Errorf("%s %w", name, err)
	}
	return m, nil
}

// problem is the rest of a sentence about a file, and what to do about it.
type problem string

func (p problem) Error() string { return string(p) }

func decode(ctx context.Context, file []byte) (m Map, err error) {
	if bytes.Count(file, []byte(`"x"`)) > mostPoints {
		return m, errTooManyWalls
	}
	var d document
	var wrong *json.UnmarshalTypeError
	switch err := json.Unmarshal(file, &d); {
	case errors.As(err, &wrong):
		return m, problem(fmt.Sprintf("is not a Universal VTT map that Tablelight can read: %q cannot be a %s. Export it again.", wrong.Field, wrong.Value))
	case err != nil:
		return m, errDamaged
	}
	switch m.Cells = d.Resolution.Size; {
	case m.Cells == space.Point{}:
		return m, problem("is not a Universal VTT map: it does not give a map's size. Export the map as Universal VTT, or use a picture.")
	case min(m.Cells.X, m.Cells.Y) < campaign.NarrowestMap || max(m.Cells.X, m.Cells.Y) > campaign.WidestMap:
		return m, problem(fmt.Sprintf("is %g by %g squares, but a map's sides must be from %d to %d. Export it again.",
			m.Cells.X, m.Cells.Y, campaign.NarrowestMap, campaign.WidestMap))
	}
	if m.Picture, err = pictureOf(d.Image); err != nil {
		return m, errDamaged
	}
	m.addLights(d)
	return m, m.addWalls(ctx, d)
}

// pictureOf takes base64 with or without line breaks, padding and the start of a data URL.
func pictureOf(encoded string) ([]byte, error) {
	if strings.HasPrefix(encoded, "data:") {
		_, encoded, _ = strings.Cut(encoded, ",")
	}
	return base64.RawStdEncoding.DecodeString(strings.TrimRight(encoded, "= \r\n"))
}

// leftOut warns of some things, unless there are none.
func (m *Map) leftOut(count int, thing, why string) {
	if count > 0 {
		m.Warnings = append(m.Warnings, fmt.Sprintf("Left out %s %s.", rules.Count(count, thing), why))
	}
}

func inReach(p space.Point) bool { return space.Around(space.Point{}, space.Reach).Contains(p) }
