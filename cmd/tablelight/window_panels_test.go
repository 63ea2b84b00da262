package main_test

import (
	"testing"

	"tablelight/gui/guitest"
)

// prompt names the entry under the log.
const prompt = "Roll 2d6+3, or type an action…"

func TestASheetInItsOwnWindowAndTheMainWindowFollowEachOther(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	app := computer.Launch("--sample", "glyos")
	app.DoubleClickAt(app.Mini("Neist"))
	sheet := app.Other("Neist")
	app.See("Dimension Build 4", "Dies at 4")

	sheet.Click("Raise Dimension Build", "Set Tokens to 2")
	app.See("Dimension Build 3 /5", "Dies at 5")
	app.Click("Undo")
	sheet.See("Dimension Build 5")
	app.Quit()
	computer.Saved(computer.Campaign("Glyos sample"), "Neist dimension-build = 5", "Neist tokens = 0")
}

func TestTheRulesWindowCreditsTheBookAndSetsHouseRules(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	app := computer.Launch("--sample", "glyos")
	app.Click("Rules")
	rules := app.Other("Glyos rules")
	rules.ScrollTo("Onell Design", rules.Middle())
	rules.See("The Unofficial Glyos Roleplaying Game")

	rules.Click("House rules")
	rules.Fill("Name a new one", "Callgrim")
	rules.Press("Return")
	rules.See("Callgrim Bonus of +1")
	rules.ScrollTo("The book says 7", rules.Find("Add"))
	rules.Click("Raise Points at creation")

	app.Choose("Cast", "New character…")
	app.Click("Callgrim", "Next")
	app.See("8 of 8 points left")
	app.Quit()
	computer.Saved(computer.Campaign("Glyos sample"), "table points = 8", "table classifications = Armorvor, Callgrim")
}

func TestDiceAreRolledFromUnderTheLog(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	app := computer.Launch("--sample", "glyos")
	app.Fill(prompt, "roll 2d6+3 dice=4,7")
	app.Press("Return")
	app.See("d6 cannot show 7")
	app.Find("There is nothing to undo")

	app.Press("BackSpace")
	app.Type("5")
	app.Press("Return")
	app.See("2d6+3 4 5 + 3", "12")
	app.Quit()
	computer.Saved(computer.Campaign("Glyos sample"), "last total = 12")
}
