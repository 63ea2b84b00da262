package main_test

import (
	"image"
	"testing"

	"tablelight/gui/guitest"
)

func TestAFirstCampaignIsFoundAsItWasLeft(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	file := computer.Campaign("Rift Run")

	app := computer.Launch()
	app.See("Campaigns that you start or open will be listed here")
	app.Click("New campaign")
	app.Type("Rift Run")
	app.Click("Create")
	app.See("This scene is empty")

	createVex(app)
	start := app.Mini("Vex")
	board := app.Board()
	dragged := start.Sub(image.Pt(board.Dx()/4, 0))
	app.Drag(start, dragged, guitest.Left)
	app.SeeMiniAt("Vex", dragged)
	createBrute(app)

	// Both sides roll real dice, and a die has no 7.
	app.ClickAt(app.Mini("Vex"), guitest.Left)
	app.Click("Attack")
	app.ClickAt(app.Mini("Brute"), guitest.Left)
	app.Click("Phase 4", "Build 1")
	app.See("Vex attacks Brute", "Phase beats Build", "to win")
	app.Click("Use my dice", "Real dice for the foes, from now on")
	app.Click("Real dice for the party, from now on")
	app.Type("76")
	app.Press("Return")
	app.See("d6 cannot show 7")
	app.Find("Undo: Brute joins the cast")

	app.Type("1")
	app.Press("Return")
	attack := []string{"Vex attacks Brute Vex 1 +4 Phase +5 beats Build = 10 vs Brute 6 +1 Build = 7", "Brute takes 3 tokens"}
	app.See(attack...)
	app.Click("Undo")
	app.SeeNo("Brute takes")
	app.Quit()
	computer.Saved(file, "Vex classification = traveler", "Vex black-core = 2", "Vex phase-tech = 4", "Vex dimension-build = 2",
		"Vex tokens = 0", "Brute npc = yes", "Brute black-core = 9", "Brute tokens = 0")

	app = computer.Launch()
	app.Click("Rift Run")
	app.SeeMiniAt("Vex", dragged.Sub(board.Min).Add(app.Board().Min))
	app.Mini("Brute")
	app.See("Brute joins the cast")
	app.SeeNo("Brute takes")
	app.Click("Redo")
	app.See(attack...)
	app.Quit()
	computer.Saved(file, "Brute tokens = 3", "Brute status = active", "Vex tokens = 0", "last total = 10")
}

// createVex goes through the guided steps, and runs into both of their limits.
func createVex(app *guitest.App) {
	app.Click("New character", "Traveler", "Next")
	app.See("7 of 7 points left")
	app.Click("Raise Black Core", "Raise Black Core", "Raise Black Core")
	app.See("A Traveler's Black Core can never be higher than 2", "5 of 7 points left")
	app.Click("Next")
	app.See("Spend the last 5 points first")
	app.SeeNo("What are they called?")
	app.Click("Raise Phase Tech", "Raise Phase Tech", "Raise Phase Tech", "Raise Dimension Build", "Raise Dimension Build")
	app.See("All spent: 7 points")
	app.Click("Next")
	app.Type("Vex")
	app.Press("Return")
}

// createBrute makes an NPC with numbers that no player could have.
func createBrute(app *guitest.App) {
	app.Click("Cast", "New NPC")
	for _, rating := range [][2]string{{"Black Core", "9"}, {"Phase Tech", "0"}, {"Dimension Build", "1"}} {
		app.Click("Type a value for " + rating[0])
		app.Type(rating[1])
		app.Press("Return")
	}
	app.Click("Next")
	app.Type("Brute")
	app.Click("Create")
}
