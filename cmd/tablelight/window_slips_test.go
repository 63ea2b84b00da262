package main_test

import (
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
