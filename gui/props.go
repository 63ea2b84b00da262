package gui

import (
	"fyne.io/fyne/v2"

	"tablelight/rules/space"
)

// propMenu is the floor menu's part for a point.
func (*table) propMenu(space.Point) []*fyne.MenuItem { return nil }
