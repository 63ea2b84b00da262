package main_test

import (
	"testing"

	"tablelight/gui/guitest"
)

func TestAWindowLeftAloneStopsPainting(t *testing.T) {
	t.Parallel()
	app := guitest.NewComputer(t).Launch()
	app.Rest()
	app.Click("Play the Glyos sample")
	app.See("Round 1")
	app.Rest()

	app.Click("Attack")
	app.ClickAt(app.Mini("Armorvor"), guitest.Left)
	app.See("to win")
	app.Rest()
	app.Press("Escape")

	for _, clicks := range [][]string{{"Cast"}, {"Scenes"}, {"Map"}, {"Cast", "New character", "Next"}} {
		app.Click(clicks...)
		app.Rest()
	}
	app.Quit()
}
