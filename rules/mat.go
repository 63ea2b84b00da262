package rules

// Mat is a System whose minis stand in lanes, by their state and not by distance.
// The state is the truth: the campaign seats each mini in its character's lane.
// The GM lays the mat over each scene, or switches it off there, and a mini then
// wears its lane's label instead.
type Mat interface {
	// MatName is what the game calls its lanes: "Posture zones".
	MatName() string
	// Lanes returns the rows of the mat from the top, or nil if it has no place
	// in an encounter. Outside one, e is nil.
	Lanes(e *Encounter) [][]Lane
	// LaneOf returns the key of a character's lane.
	LaneOf(c *Character) string
	// Put moves a character to a lane by the GM's hand, at no cost.
	Put(c *Character, lane string)
	// Entering returns the action that it is to drag a mini into another lane.
	Entering(w *World, c *Character, lane string) Call
	// Shade says what the selected character could do to somebody in a lane. Its
	// tone tints the lane.
	Shade(w *World, selected *Character, lane string) Line
}

// Lane is one part of a Mat.
type Lane struct {
	Key   string
	Label string
	Note  string
	Side  Side    // whose minis may stand in it; empty is anybody's
	Share float64 // of the mat's area, while no lane is crowded
}

// Admits reports whether a side's minis may stand in the lane.
func (l Lane) Admits(side Side) bool { return l.Side == "" || l.Side == side }
