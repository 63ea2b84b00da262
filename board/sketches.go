package board

import (
	"time"

	"tablelight/board/frame"
	"tablelight/rules/campaign"
)

type sketcher struct{ idle }

// show takes in the view that has just been put on the board.
func (*sketcher) show(*Board) {}

// pressToSelect returns the gesture for a press of the select tool on a pin or an area, or else nil.
func (*sketcher) pressToSelect(*Board, bool) gesture { return nil }

// dress puts a figure's status icons on its mini.
func dress(*frame.Mini, campaign.Figure) {}

// drawSketches draws drawings, areas, auras and pings, whatever the tool.
func (*Board) drawSketches(*frame.Frame, time.Time) {}

type pinger struct{ idle }

func (*pinger) moving() bool { return false }
