package main_test

import (
	"image"
	"testing"

	"tablelight/data/sample"
	"tablelight/gui/guitest"
	"tablelight/rules/systems"
)

// sampleAfter puts a game's sample in the computer's library, runs lines on it, and returns its file.
func sampleAfter(t *testing.T, computer *guitest.Computer, game string, lines ...string) string {
	t.Helper()
	system, err := systems.Find(game)
	check(t, err)
	session, err := sample.Create(t.Context(), computer.Library(), system)
	check(t, err)
	check(t, session.Close())
	computer.Play(session.Path, lines...)
	return session.Path
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// partWay returns the point that is some tenths of the way from one point to another.
func partWay(from, to image.Point, tenths int) image.Point {
	return from.Add(to.Sub(from).Mul(tenths).Div(10))
}

func TestABoostedMoveIsPaidForAndRecoveredFrom(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	file := sampleAfter(t, computer, "glyos", "set scene snap=yes", "set Neist tokens=2",
		"place Sarvos 11.5 10.5 size=1", "place Armorvor 21.5 10.5 size=1", "place Decker 12.5 13.5", "place Neist 15.5 13.5")
	app := computer.Launch(file)
	app.See("Round 1", "Drag Sarvos to move")

	// Seven inches are past the four that are free, and within the first boosted ring.
	start := app.Mini("Sarvos")
	boosted := partWay(start, app.Mini("Armorvor"), 7)
	app.Drag(start, boosted, guitest.Left)
	app.See("Sarvos moves 7")
	app.Press("Escape")
	app.SeeNo("Pay 1 token")
	app.SeeMiniAt("Sarvos", start)
	app.Drag(start, boosted, guitest.Left)
	app.Click("Pay 1 token")
	app.See("Sarvos boosts with Phase Tech", "Phase Tech 4 /5")

	app.Click("End turn")
	app.See("Drag Decker to move")
	app.Click("Assist")
	app.ClickAt(app.Mini("Neist"), guitest.Left)
	app.See("Decker assists Neist", "to recover")
	app.Click("Use my dice")
	app.Type("34")
	app.Press("Return")
	app.See("Neist loses 2 tokens")

	// The surprise is over after a round, so the GM ends one round and begins the next.
	app.Click("End turn", "End turn", "End turn", "End turn")
	app.See("Round 2", "Drag Sarvos to move")
	app.Click("Recover")
	app.Type("5")
	app.Click("Roll")
	app.See("Sarvos loses 1 token")
	app.Quit()
	computer.Saved(file, "Sarvos position = 18.5,10.5", "Sarvos tokens = 0", "Neist tokens = 0", "last total = 5",
		"encounter round = 2", "encounter turn = Sarvos")
}

func TestATieWaitsForItsRerollEvenThroughACrash(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	file := sampleAfter(t, computer, "glyos")
	app := computer.Launch(file)
	app.Click("Attack")
	app.ClickAt(app.Mini("Armorvor"), guitest.Left)
	app.Click("Phase 5", "Phase 1", "Use my dice", "Real dice for the foes, from now on", "Real dice for the party, from now on")
	app.Type("15")
	app.Press("Return")
	tie := []string{"Sarvos 1 +5 Phase = 6", "Armorvor 5 +1 Phase = 6", "tie: roll again", "Type what the dice show"}
	app.See(tie...)
	app.Kill()

	app = computer.Launch(file)
	app.See(tie...)
	app.Type("24")
	app.Press("Escape", "Escape") // the first only leaves the entry
	app.See(tie...)
	app.Press("Return")
	app.See("Armorvor takes 2 tokens")

	app.Click("Undo")
	app.SeeNo("tie: roll again")
	app.SeeNo("Armorvor takes")
	app.Find("There is nothing to undo")
	app.Quit()
	computer.Saved(file, "Armorvor tokens = 0")
	computer.Play(file, "redo")
	computer.Saved(file, "Armorvor tokens = 2", "last total = 7")
}

func TestTheTurnOrderIsRearranged(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	app := computer.Launch("--sample", "glyos")
	app.See("Round 1 Sarvos Decker Neist GM End turn")

	app.Click("Round 1", "Turn order, joining and leaving…", "Neist earlier")
	app.See("Round 1 Sarvos Neist Decker GM End turn")
	app.Click("Neist leaves")
	app.See("Round 1 Sarvos Decker GM End turn", "NOT TAKING TURNS Neist Join")
	app.Click("Neist joins")
	app.SeeNo("not taking turns")
	app.Click("Neist earlier", "Neist earlier", "Done")
	app.See("Round 1 Sarvos Neist Decker GM End turn")

	app.Click("End turn")
	app.See("Drag Neist to move")
	app.Quit()
	computer.Saved(computer.Campaign("Glyos sample"), "encounter turn = Neist", "encounter round = 1")
}
