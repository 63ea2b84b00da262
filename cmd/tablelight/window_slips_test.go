package main_test

import (
	"bytes"
	"testing"

	"tablelight/gui/guitest"
)

func TestRealDiceAreTypedAfterPickingAStatisticWithOrWithoutTab(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	file := sampleAfter(t, computer, "glyos")
	app := computer.Launch(file)
	app.Click("Attack")
	app.ClickAt(app.Mini("Armorvor"), guitest.Left)
	app.Click("Use my dice", "Real dice for the foes, from now on", "Core 3")
	app.Type("4")
	app.Press("Tab")
	app.Type("4")
	app.Press("Return")
	app.See("Sarvos takes 3 tokens")
	app.Quit()
}

func TestADoubleClickEndsOneTurn(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	file := sampleAfter(t, computer, "glyos")
	app := computer.Launch(file)
	app.DoubleClickAt(app.Find("End turn"))
	app.See("Drag Decker to move")
	app.Quit()
	computer.Saved(file, "encounter turn = Decker")
}

func TestEscapeDoesNotLoseACharacterBeingMade(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	file := sampleAfter(t, computer, "glyos")
	app := computer.Launch(file)
	app.Choose("Cast", "New character…")
	app.Click("Surprise me")
	app.Type("Quill")
	app.Press("Escape")
	app.SeeNo("Surprise me")
	app.Choose("Cast", "New character…")
	app.Click("Create")
	app.See("Quill joins the cast")
	app.Quit()
}

func TestAFileThatIsNoCampaignIsExplainedOnTheStartScreen(t *testing.T) {
	t.Parallel()
	app := guitest.NewComputer(t).Launch(fileWith(t, "notes.tablelight", []byte("Remember the snacks.")))
	app.See("notes.tablelight is not a Tablelight campaign", "New campaign")
	app.Quit()
}

func TestTheTotalOfTwoDiceIsNotTakenForOneOfThem(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	file := sampleAfter(t, computer, "empdyn")
	app := computer.Launch(file)
	app.Click("Attack")
	app.ClickAt(app.Mini("Lancer 1"), guitest.Left)
	app.Click("Use my dice")
	rollReal(app, "5")
	app.See("not their total")
	rollReal(app, "23")
	app.See("Dame Ysolde 2 3 +3 Ranged combat")
	app.Quit()
	computer.Saved(file, "last total = 13")
}

func TestAWaitingCardsUndoSparesLaterChanges(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	file := sampleAfter(t, computer, "modos")
	app := computer.Launch(file)
	app.Click("Attack · sword d8")
	app.ClickAt(app.Mini("Raider 1"), guitest.Left)
	app.Click("the party", "Defend")
	app.See("Waiting for Ajax to roll")
	app.Quit()

	computer.Play(file, "set Mera physical-damage=3")
	app = computer.Launch(file)
	app.Click("Take the whole action back")
	app.See("Taken back: Ajax attacks Raider 1")
	app.SeeNo("Type what the dice show")
	app.Quit()
	computer.Saved(file, "Mera physical-damage = 3", "Ajax actions = 3")
}

func TestStrayKeysOverrideNoRule(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	file := sampleAfter(t, computer, "modos")
	app := computer.Launch(file)
	app.See("Drag Ajax")
	app.Press("4", "Return")
	app.See("Ajax flees", "Roll anyway")
	app.Press("Escape", "n", "n", "n")
	app.See("Wyvern pays upkeep")
	app.Press("Escape")
	before := app.Still(app.Board())
	app.Press("n")
	app.See("This turn opens with Upkeep")
	if bytes.Equal(before.Pix, app.Still(app.Board()).Pix) {
		t.Error("the refusal is never painted")
	}
	app.Quit()
	computer.Saved(file, "Ajax actions = 3", "encounter turn = Wyvern")
}

func TestThePlayersSwitchOutlastsARestart(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	file := sampleAfter(t, computer, "modos", "end-turn")
	app := computer.Launch(file)
	app.See("river raider")
	app.Click("Players")
	app.Quit()
	app = computer.Launch(file)
	app.See("Only the GM can read this sheet")
	app.SeeNo("river raider")
	app.Quit()
}
