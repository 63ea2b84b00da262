package main_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"tablelight/gui/guitest"
)

// atTheFord is everybody on the map of the Modos sample.
var atTheFord = []string{"Ajax", "Mera", "Pell", "Ione", "Raider 1", "Raider 2", "Slinger", "Wyvern"}

// fordSquares returns where squares of the Modos sample's map are on the screen.
// It goes by Ione and the Slinger, who must be where they began.
func fordSquares(app *guitest.App) func(x, y float64) image.Point {
	ione, slinger := app.Mini("Ione"), app.Mini("Slinger")
	square := float64(slinger.X-ione.X) / 22
	return func(x, y float64) image.Point { return ione.Add(image.Pt(int((x-4)*square), int((y-10.5)*square))) }
}

// minisAtTheFord returns where each mini of the Modos sample is on the screen.
func minisAtTheFord(app *guitest.App) map[string]image.Point {
	places := map[string]image.Point{}
	for _, name := range atTheFord {
		places[name] = app.Mini(name)
	}
	return places
}

func seeMinisAt(app *guitest.App, places map[string]image.Point) {
	for name, at := range places {
		app.SeeMiniAt(name, at)
	}
}

// seePips checks a count of one or more on the sheet. Each circle offers its own number, but the last that is lit offers one less.
func seePips(app *guitest.App, label string, count int) {
	app.Find(fmt.Sprintf("Set %s to %d", label, count-1))
	app.SeeNo(fmt.Sprintf("Set %s to %d", label, count))
}

// rollReal types what real dice show, and enters them.
func rollReal(app *guitest.App, faces string) {
	app.See("Type what")
	app.Type(faces)
	app.Press("Return")
}

func TestAModosRoundIsPlayedAndThenUndone(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	file := sampleAfter(t, computer, "modos")
	before := factsOfTheFight(computer, file)
	app := computer.Launch(file)
	square, start := fordSquares(app), minisAtTheFord(app)

	ajaxHitsWithAHeroPoint(app)
	raiderAnswersOutOfTurn(app)

	app.Click("End turn")
	app.See("Drag Raider 1 to another zone")
	app.Drag(app.Mini("Raider 1"), square(26, 7.5), guitest.Left)
	app.See("Raider 1 is defensive")
	app.SeeMiniAt("Raider 1", square(26, 7.5))
	seePips(app, "Actions", 1)

	app.Click("End turn")
	pellFlanksPastARaider(app, square(20, 18))

	// Flying takes the first action of each turn, and the card that asks for it outlasts the window.
	app.Click("End turn")
	app.See("Wyvern pays upkeep", "Costs 1 action of 3")
	app.Quit()
	computer.Saved(file, "Ajax actions = 2", "Raider 1 actions = 1", "Raider 2 actions = 1", "Pell actions = 2", "Wyvern actions = 3")
	app = computer.Launch(file)
	app.Click("Stay flying")
	app.See("Wyvern is flying")
	seePips(app, "Actions", 2)

	for _, next := range []string{"Mera", "Ione", "Raider 2", "Slinger", "Ajax"} {
		app.Press("n")
		app.See("Drag " + next + " to another zone")
	}
	app.See("Round 2", "damage 4 of 19")
	seePips(app, "Actions", 3)
	seePips(app, "Hero points", 1)
	app.Quit()
	computer.Saved(file, "encounter round = 2", "encounter turn = Ajax",
		"Ajax physical-damage = 4", "Ajax hero-points = 1", "Raider 1 physical-damage = 6",
		"Raider 1 posture = defensive", "Pell posture = flanking", "Wyvern posture = flying",
		"Ajax actions = 3", "Raider 1 actions = 3", "Raider 2 actions = 3", "Pell actions = 3", "Wyvern actions = 3")

	// Each turn's end is one step back, and so is each action, however many questions and rolls it had.
	app = computer.Launch(file)
	app.Press(slices.Repeat([]string{"ctrl+z"}, 5)...)
	app.Click("Undo: Wyvern pays upkeep")
	app.Press("ctrl+z")
	app.Click("Undo: Pell flanks")
	app.Press("ctrl+z")
	app.Click("Undo: Raider 1 changes posture")
	app.Press("ctrl+z")
	app.Click("Undo: Raider 2 attacks Ajax (reaction)", "Undo: Ajax attacks Raider 1")
	app.Find("There is nothing to undo")
	app.See("Round 1", "Drag Ajax to another zone", "Rolls and their results appear here", "damage 0 of 19")
	seeMinisAt(app, start)
	seePips(app, "Hero points", 2)
	for _, name := range []string{"Ajax", "Raider 2", "Pell", "Wyvern", "Raider 1"} {
		app.ClickAt(app.Mini(name), guitest.Left)
		app.See(name + " Level")
		seePips(app, "Actions", 3)
	}
	app.See("Physical +0 damage 0 of 11")
	app.Quit()
	computer.Saved(file, before...)
}

// factsOfTheFight reads from the Modos sample's file all that a round can change.
func factsOfTheFight(computer *guitest.Computer, file string) []string {
	lines := []string{"get encounter round", "get encounter turn"}
	for _, name := range atTheFord {
		for _, field := range []string{"position", "posture", "actions", "hero-points", "physical-damage"} {
			lines = append(lines, "get "+name+" "+field)
		}
	}
	return strings.Split(computer.Play(file, lines...), "\n")
}

// ajaxHitsWithAHeroPoint falls two short of a defense, and adds a d6 after the roll.
func ajaxHitsWithAHeroPoint(app *guitest.App) {
	app.Click("Attack · sword d8")
	app.ClickAt(app.Mini("Raider 1"), guitest.Left)
	app.See("Raider 1 may defend", "To defend costs 1 of their 3 actions")
	app.Click("the party", "the foes", "Defend")
	rollReal(app, "8\t12")
	app.See("Ajax has 11 against 13. Spend a hero point to add a d6?")
	app.Click("Spend a hero point")
	rollReal(app, "4")
	rollReal(app, "6")
	app.See("Ajax spends 1 hero point", "Pro: 15 against 13", "Raider 1 takes 6 Physical damage")
	seePips(app, "Actions", 2)
	seePips(app, "Hero points", 1)
}

// raiderAnswersOutOfTurn attacks on Ajax's turn. Ajax saves his actions and trusts his armor.
func raiderAnswersOutOfTurn(app *guitest.App) {
	app.ClickAt(app.Mini("Raider 2"), guitest.Left)
	app.Click("Attack · light weapon d6")
	app.ClickAt(app.Mini("Ajax"), guitest.Left)
	app.See("Raider 2 attacks Ajax (reaction)", "To defend costs 1 of their 2 actions")
	app.Click("Take the hit")
	rollReal(app, "10")
	rollReal(app, "62")
	app.See("Ajax takes 4 Physical damage")
	seePips(app, "Actions", 2)
}

// pellFlanksPastARaider is dragged behind the foes, and wins the contest with one who tries to stop it.
func pellFlanksPastARaider(app *guitest.App, behind image.Point) {
	app.See("Drag Pell to another zone")
	app.Drag(app.Mini("Pell"), behind, guitest.Left)
	app.See("Pell flanks", "Any opponent may spend an action to try to stop it")
	app.Click("Raider 2")
	app.See("to flank")
	rollReal(app, "13\t9")
	app.See("Pro: 15 against 10", "Pell is flanking")
	app.SeeMiniAt("Pell", behind)
}
