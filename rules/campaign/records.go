package campaign

import (
	"strings"

	"tablelight/rules"
	"tablelight/rules/space"
)

// ID names a record.
type ID = rules.ID

// The JSON of the types in this file, and of those in a layer, is the campaign file's format.

// Character is a player's character or an NPC. It has one state, whichever
// scenes its minis stand on.
type Character struct {
	rules.Character
	Look  Look   `json:"look"`
	Notes string `json:"notes,omitempty"` // the GM's alone
	// Extra marks a numbered copy, which leaves the cast with its last mini.
	Extra bool `json:"extra,omitempty"`
}

func (c Character) clone() Character {
	c.Sheet = c.Sheet.Clone()
	return c
}

// Look is the face of a character's minis: a photo if there is one, else an emblem.
type Look struct {
	Emblem string `json:"emblem"`
	Photo  string `json:"photo,omitempty"` // a picture's hash
	Crop   Crop   `json:"crop,omitzero"`
}

// Crop is the part of a photo that a mini shows. X and Y are its centre, as
// shares of the width and height, and a Zoom of 1 is the largest square that fits.
type Crop struct {
	X    float64 `json:"x"`
	Y    float64 `json:"y"`
	Zoom float64 `json:"zoom"`
}

// Scene is one place.
type Scene struct {
	ID          ID              `json:"-"`
	Name        string          `json:"name"`
	Grid        space.Grid      `json:"grid"`
	Snap        bool            `json:"snap,omitempty"`
	Coordinates bool            `json:"coordinates,omitempty"` // hexes show their numbers
	Map         Map             `json:"map,omitzero"`
	Mat         Mat             `json:"mat,omitzero"`
	Overland    Overland        `json:"overland,omitzero"`
	Fog         FogKind         `json:"fog,omitempty"`
	Dark        bool            `json:"dark,omitempty"`      // nothing is seen without a light
	Diagonals   space.Diagonals `json:"diagonals,omitempty"` // empty leaves it to the game
	Entrance    *space.Point    `json:"entrance,omitempty"`  // where the party comes in, if that is known
}

// Overland makes a scene a map of hexes to travel across. All of it is open to the players.
type Overland struct {
	Columns int       `json:"columns"`
	Rows    int       `json:"rows"`
	Home    space.Hex `json:"home"`
	Party   space.Hex `json:"party"` // where its marker stands
	// Fresh has a bit for each hex of the homeland that is known only because home
	// was set there. Travel clears it, and until then another home takes them back.
	Fresh uint8 `json:"fresh,omitempty"`
}

// Patch is a block of 8 by 8 hexes of an overland map, in reading order.
type Patch struct {
	ID      ID        `json:"-"`
	Scene   ID        `json:"scene"`
	First   space.Hex `json:"first"`
	Terrain string    `json:"terrain"`                // a letter for each hex
	Known   uint64    `json:"known,omitempty,string"` // a bit for each
}

// Site is a hex of which something is written.
type Site struct {
	ID    ID        `json:"-"`
	Scene ID        `json:"scene"`
	Hex   space.Hex `json:"hex"`
	Lore
}

// Lore is what is written of a hex.
type Lore struct {
	Name    string `json:"name,omitempty"`
	Note    string `json:"note,omitempty"`    // the GM's alone
	Leads   ID     `json:"leads,omitempty"`   // the scene that it links to
	Visited bool   `json:"visited,omitempty"` // the party has been to that scene
}

// Settle returns where a mini of a width comes to stand when it is let go at a point.
func (sc Scene) Settle(at space.Point, width float64) space.Point {
	if sc.Snap {
		return sc.Grid.Snap(at, width)
	}
	return at
}

// Mat is how a game's lanes lie on a scene. The zero Mat covers the map.
type Mat struct {
	Off   bool       `json:"off,omitempty"`
	Area  space.Rect `json:"area,omitzero"`
	Turns int        `json:"turns,omitempty"` // quarter turns clockwise, within Area
}

// Mini is a character on a scene. A character has at most one on each.
type Mini struct {
	ID        ID          `json:"-"`
	Scene     ID          `json:"scene"`
	Character ID          `json:"character"`
	At        space.Point `json:"at"`
	Width     float64     `json:"width"`
	Hidden    bool        `json:"hidden,omitempty"`
	Lurking   bool        `json:"lurking,omitempty"` // it joins the scene's encounter when it comes out of the fog
	Senses
	Trim
}

// Paused is an action that waits for a person after some dice have been rolled.
type Paused struct {
	ID      ID             `json:"-"`
	Scene   ID             `json:"scene"`
	Call    rules.Call     `json:"call"`
	Answers []rules.Answer `json:"answers,omitempty"`
	// Overridden is the log's note of any refusal that it began in spite of.
	Overridden []rules.Line `json:"overridden,omitempty"`
}

// Last is how the latest action or roll came out. A plain roll has no Result.
type Last struct {
	Total  rules.Score  `json:"total"`
	Result rules.Result `json:"result,omitempty"`
}

// Entry is one item of the log.
type Entry struct {
	Title   string        `json:"title"`
	Throws  []rules.Throw `json:"throws,omitempty"`
	Lines   []rules.Line  `json:"lines,omitempty"`
	Divider bool          `json:"divider,omitempty"` // it heads what follows, as a new round does
}

// String writes the entry as text, one line for each part.
func (e Entry) String() string {
	var text strings.Builder
	text.WriteString(e.Title)
	for i, t := range e.Throws {
		if i == 0 || t.Join == rules.Alone {
			text.WriteString("\n ")
		}
		text.WriteString(" " + t.String())
	}
	for _, line := range e.Lines {
		text.WriteString("\n  " + line.Text)
	}
	return text.String()
}
