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

func TestWideCardsSheetsAndCataloguesStopPainting(t *testing.T) {
	t.Parallel()
	app := guitest.NewComputer(t).Launch("--sample", "modos")
	app.Click("Attack · sword d8")
	app.ClickAt(app.Mini("Raider 1"), guitest.Left)
	app.Click("More options")
	app.See("Fewer options", "Their skill")
	app.Rest()
	app.Press("Escape")

	app.Click("Open")
	sheet := app.Other("Ajax")
	if attack, gear := sheet.Find("Attack · sword d8"), sheet.Find("Add to gear"); attack.X > sheet.Middle().X || gear.X < sheet.Middle().X {
		t.Errorf("the actions at %v and the gear at %v are not in two columns", attack, gear)
	}
	sheet.Rest()
	sheet.Click("Add to gear")
	sheet.See("Arquebus")
	sheet.Rest()
	app.Rest()
	sheet.Press("Escape")
	app.Quit()
}
