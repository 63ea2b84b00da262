package main_test

import (
	"testing"

	"tablelight/gui/guitest"
)

// addFromCatalogue searches a list's catalogue, and takes the first thing found.
func addFromCatalogue(app *guitest.App, list, search string) {
	app.Click("Add to " + list)
	app.Type(search)
	app.Press("Return")
}

func TestAModosCharacterIsMadeStepByStep(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	file := sampleAfter(t, computer, "modos", "new-scene Camp")
	app := computer.Launch(file)
	app.Click("New character")
	app.Fill("Concept", "ferry guard")
	app.Click("Next")

	app.See("1 of 1 attribute point left")
	app.Click("Lower Mental", "Raise Physical", "Next")
	app.See("Spend the last attribute point first")
	app.Click("Raise Physical")
	app.See("All spent: 1 attribute point")
	app.Click("Next")

	addFromCatalogue(app, "gear", "swo")
	addFromCatalogue(app, "gear", "d8 penalty") // a search reads what things do, too
	app.See("Sword, Mail")
	app.Click("Next")

	addFromCatalogue(app, "perks", "tough")
	app.See("All spent: 1 perk", "damage 0 of 14")
	app.Click("Next")

	addFromCatalogue(app, "skills", "parry")
	app.Click("Raise Parry")
	app.See("No skill holds more points than the level: Parry cannot have 2 at level 1", "All spent: 1 skill point")
	app.Click("Next")
	app.Type("Doros")
	app.Press("Return")
	app.Mini("Doros")
	app.See("Doros Level 1 ferry guard", "Attack · sword d8")
	app.Quit()
	computer.Saved(file, "Doros physical = 12", "Doros mental = 9", "Doros metaphysical = 10", "Doros physical-score = 10",
		"Doros gear = Sword, Mail", "Doros perks = Tough", "Doros parry = 1", "Doros side = party")
}

func TestAQuickNPCNeedsOnlyALevelAndAConcept(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	file := sampleAfter(t, computer, "modos", "new-scene Camp")
	app := computer.Launch(file)
	app.Click("New NPC")
	app.Fill("Concept", "oracle")
	app.Click("Raise Level", "Mental", "Next", "Party")
	app.Fill("Name", "Pythia")
	app.Click("Create")
	app.See("Pythia Level 2 oracle · NPC")
	app.Quit()
	computer.Saved(file, "Pythia physical = 10", "Pythia mental = 12", "Pythia metaphysical = 10", "Pythia side = party")
}

func TestCombatStartsWithInitiativeFromRealDice(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	file := sampleAfter(t, computer, "modos", "new-scene Duel", "place Ajax 11 9", "place Mera 11 12", "place Slinger 24 10")
	app := computer.Launch(file)
	app.Click("Start encounter", "Combat: Highest initiative first, with three actions a round")
	rollReal(app, "21\t12\t17")
	app.See("d20 cannot show 21")
	app.Fill("Ajax", "3")
	app.Press("Return")
	app.See("Round 1 Slinger Mera Ajax End turn", "Drag Slinger to another zone")
	app.Quit()
	computer.Saved(file, "Ajax initiative = 5", "Mera initiative = 13", "Slinger initiative = 18", "encounter turn = Slinger")
}

func TestADebateIsWonByPassingTheMaximum(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	file := sampleAfter(t, computer, "modos", "new-scene Agora", "place Mera 11 10", "place Slinger 17 10")
	app := computer.Launch(file)
	app.Choose("Encounter", "Start: Debate")
	app.See("This encounter")
	app.Click("Done", "Make progress")
	app.See("Mera makes a statement", "Slinger may rebut")
	app.Click("the party", "the foes", "Rebut")
	rollReal(app, "14\t5")
	rollReal(app, "8")
	app.See("8 progress for the party, making 8")

	// The sides swap each round, and a rebuttal that wins stops all progress.
	app.Click("End turn")
	app.See("Round 2")
	app.Click("Make progress")
	app.See("Slinger makes a statement")
	app.Click("Rebut")
	rollReal(app, "4\t15")
	app.See("No progress")

	app.Click("End turn")
	app.See("Round 3")
	app.Click("Make progress", "Let it pass")
	rollReal(app, "10")
	rollReal(app, "3")
	app.See("3 progress for the party, making 11", "That is more than 10, and wins")
	app.Find("End encounter")
	app.Quit()
	computer.Saved(file, "encounter party-progress = 11", "encounter foes-progress = 0")
}

func TestTheZonesAreLaidAnewAndTheMinisComeAlong(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	file := sampleAfter(t, computer, "modos")
	before := factsOfTheFight(computer, file)
	app := computer.Launch(file)
	square, start := fordSquares(app), minisAtTheFord(app)

	// The zones cover the map's 30 by 20 squares. A corner halves them, and then they are moved.
	app.Click("Zones")
	app.Drag(square(29.5, 19.5), square(14.5, 9.5), guitest.Left)
	app.SeeMiniAt("Slinger", square(13, 5.25))
	app.Drag(square(4, 4), square(7, 12), guitest.Left)
	app.SeeMiniAt("Slinger", square(16, 13.25))
	app.SeeMiniAt("Ione", square(5, 13.25))

	app.Click("180°")
	app.SeeMiniAt("Slinger", square(5, 12.75))
	app.SeeMiniAt("Ione", square(16, 12.75))

	app.Click("Use posture zones")
	app.See("Minis stand anywhere", "Drag Ajax to move")
	app.SeeMiniAt("Slinger", square(5, 12.75))
	app.Click("Done")
	app.Quit()
	computer.Saved(file, "scene zones = no", "scene zones-turn = 180", "Slinger posture = defensive", "Ajax posture = offensive", "Ajax actions = 3")

	app = computer.Launch(file)
	app.Press("ctrl+z", "ctrl+z", "ctrl+z", "ctrl+z")
	app.Find("There is nothing to undo")
	app.See("Drag Ajax to another zone")
	seeMinisAt(app, start)
	app.Quit()
	computer.Saved(file, before...)
}
