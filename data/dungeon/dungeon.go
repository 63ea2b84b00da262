// Package dungeon makes up maps of rooms, caves and corridors. A seed and a size
// decide all of one: its layout, its walls, doors and lights, and its picture.
//
//	d := dungeon.New(7, dungeon.Medium)
//	plan := d.Plan()
//	file, err := d.Picture(ctx, nil)
package dungeon

import (
	"fmt"
	"image"
	"math/rand/v2"
	"strconv"

	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// Size is how large a dungeon is.
type Size string

// The sizes.
const (
	Small  Size = "small"
	Medium Size = "medium"
	Large  Size = "large"
)

// Field binds a size.
func (s *Size) Field() rules.Field {
	return rules.Choice("size", "Size", s, rules.Named("Small", ""), rules.Named("Medium", ""), rules.Named("Large", ""))
}

// measures returns how many cells a map has across and down, and the fewest and the most rooms.
func (s Size) measures() (cells image.Point, fewest, most int) {
	switch s {
	case Small:
		return image.Pt(32, 24), 6, 7
	case Large:
		return image.Pt(60, 42), 18, 24
	default:
		return image.Pt(44, 32), 11, 14
	}
}

// ParseSeed reads a seed, and makes one up for an empty text.
func ParseSeed(text string) (uint64, error) {
	if text == "" {
		return RandomSeed(), nil
	}
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, fmt.Errorf("the seed must be a whole number from 0 up, not %q", text)
	}
	return seed, nil
}

// RandomSeed returns a seed that is short enough to write down.
func RandomSeed() uint64 { return rand.Uint64N(1_000_000) }

// Purpose is what a room was for, which decides what is in it.
type Purpose string

// The purposes of built rooms, and then of caves.
const (
	Stairs   Purpose = "stairs" // the way in
	Hall     Purpose = "hall"
	Shrine   Purpose = "shrine"
	Fountain Purpose = "fountain"
	Crypt    Purpose = "crypt"
	Barracks Purpose = "barracks"
	Mess     Purpose = "mess"
	Store    Purpose = "store"
	Library  Purpose = "library"
	Ruin     Purpose = "ruin"
	Vault    Purpose = "vault" // behind a secret door

	Lake      Purpose = "lake"
	Crystals  Purpose = "crystals"
	Mushrooms Purpose = "mushrooms"
	Lair      Purpose = "lair"
)

// Room is a built room or a cave. A cell is named by its top left corner.
type Room struct {
	Purpose Purpose
	Cave    bool
	Bounds  image.Rectangle
	Cells   []image.Point // its floor, in reading order

	form form
	head image.Point // the way along its length to the end that a throne or a stair keeps free of doors
}

// Passage is a corridor or a tunnel between two rooms. It may share cells with others.
type Passage struct {
	Rooms  [2]int // indexes
	Cells  []image.Point
	Secret bool
}

// Doorway is where a passage leaves a built room.
type Doorway struct {
	Room    int
	Inside  image.Point       // the room's cell
	Outside image.Point       // the passage's
	Door    campaign.WallKind // Solid if there is only an arch
	Double  bool              // it takes in the next cell to the right, as one goes out
}

// Crosses reports whether a step between two cells goes through the doorway, either way.
func (w Doorway) Crosses(from, to image.Point) bool {
	side := right(w.Outside.Sub(w.Inside))
	joins := func(a, b image.Point) bool { return a == from && b == to || a == to && b == from }
	return joins(w.Inside, w.Outside) || w.Double && joins(w.Inside.Add(side), w.Outside.Add(side))
}

// Line is where the door stands, between the room's cells and the passage's.
func (w Doorway) Line() space.Segment {
	from, to := space.SquareGrid.Side(middleOf(w.Inside), middleOf(w.Outside))
	if w.Double {
		to = from.Toward(to, 2)
	}
	return space.Segment{From: from, To: to}
}

// Dungeon is a layout with all that lies in it. Nobody changes one.
type Dungeon struct {
	Name     string
	Seed     uint64
	Size     Size
	Cells    image.Point // across and down
	Rooms    []Room      // the first is the way in
	Passages []Passage
	Doorways []Doorway
	Entrance image.Point

	ground grid
	walls  []wall // round all the floor
	pieces []piece
}

// New makes up a dungeon. It takes a few milliseconds.
func New(seed uint64, size Size) *Dungeon {
	random := rand.New(rand.NewPCG(seed, 0x64756e67656f6e))
	for {
		b := builder{Dungeon: &Dungeon{Seed: seed, Size: size}, Rand: random}
		if b.placeRooms() && b.connect() {
			b.hangDoors()
			b.traceWalls()
			b.furnish()
			b.Name = b.name()
			return b.Dungeon
		}
	}
}

// builder is one try at a dungeon.
type builder struct {
	*Dungeon
	*rand.Rand
}

// Plan returns the walls, doors and lights that go with the picture.
func (d *Dungeon) Plan() campaign.Plan {
	entrance := middleOf(d.Entrance)
	plan := campaign.Plan{Dark: true, Entrance: &entrance}
	for _, w := range d.walls {
		plan.Walls = append(plan.Walls, campaign.Wall{Line: w.Segment})
	}
	for _, w := range d.Doorways {
		if w.Door != campaign.Solid {
			plan.Walls = append(plan.Walls, campaign.Wall{Line: w.Line(), Kind: w.Door})
		}
	}
	for _, p := range d.pieces {
		plan.Walls = append(plan.Walls, p.walls()...)
		if p.light.reach > 0 {
			plan.Lights = append(plan.Lights, campaign.Light{At: p.point(), Range: p.light.reach, Color: p.light.color})
		}
	}
	return plan
}

func (b builder) name() string {
	place := rules.OneOf(b.Rand, "Halls", "Vaults", "Depths", "Crypts", "Warrens", "Cellars", "Delve", "Undercroft", "Barrow", "Tombs")
	if b.IntN(2) == 0 {
		return "The " + rules.OneOf(b.Rand, "Sunken", "Silent", "Ashen", "Weeping", "Forgotten", "Hollow", "Drowned", "Broken", "Whispering", "Black") + " " + place
	}
	return place + " of " + rules.OneOf(b.Rand, "Kar", "Mor", "Vel", "Dun", "Zar", "Hal", "Ost", "Ner", "Gol", "Tir") +
		rules.OneOf(b.Rand, "goth", "vane", "dural", "mire", "anth", "okh", "essa", "dun", "rath", "imar")
}
