package main_test

import (
	"bytes"
	"image"
	"image/color"
	"strings"
	"testing"

	"tablelight/gui/guitest"
	"tablelight/rules/campaign"
)

func seeInk(app *guitest.App, computer *guitest.Computer, p image.Point, ink color.Color, there bool) {
	app.Until("the ink to come or go", func() bool { return showsNear(computer, p, ink) == there })
}

func TestAGMDrawsWritesAndPinsAndThePlayersSeeOnlyTheirLayer(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	app, file := onBareFloor(t, computer)
	red, board := campaign.Inks[2].Color.NRGBA(), app.Board()
	at := func(x, y int) image.Point { return board.Min.Add(image.Pt(400+x, 60+y)) }

	app.Click("Draw", "Broad", "Red")
	app.Drag(at(0, 0), at(200, 0), guitest.Left)
	seeInk(app, computer, at(100, 0), red, true)
	app.Click("Done", "Players")
	before := app.Still(board)

	app.Click("Players", "Draw", "GM only", "Text")
	app.ClickAt(at(100, 50), guitest.Left)
	app.See("Write on the map")
	app.Type("Mimic")
	app.Press("Return")
	app.Click("Done")
	app.ClickAt(at(250, 90), guitest.Right)
	app.Click("Pin a note here")
	app.Fill("Title", "Loose stone")
	app.Fill("Write a note", "A key lies under it")
	app.Click("Done")
	app.SeeNo("A key lies")
	app.ClickAt(at(250, 70), guitest.Left)
	app.See("A key lies under it")

	app.Click("Players")
	app.SeeNo("A key lies")
	app.Until("the players' board to be as it was", func() bool { return bytes.Equal(computer.Picture(board).Pix, before.Pix) })
	app.Click("Draw")
	app.SeeNo("GM only")
	app.Click("Eraser")
	app.SeeNo("GM's layer")
	app.Drag(at(100, -30), at(100, 80), guitest.Left)
	seeInk(app, computer, at(100, 0), red, false)
	app.Press("ctrl+z")
	seeInk(app, computer, at(100, 0), red, true)
	app.Quit()

	app = computer.Launch(file)
	seeInk(app, computer, at(100, 0), red, true)
	app.Quit()
}

func TestAnAreaFindsItsMinisAndTheyAreGivenAStatusAndAnAura(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	app := computer.Launch("--sample", "freeform")
	app.Click("Area", "Cone")
	from, to := app.Mini("Brannoc"), partWay(app.Mini("Bones 1"), app.Mini("Bones 2"), 5)
	app.Drag(from, to.Add(to.Sub(from).Div(4)), guitest.Left)
	app.Click("90°")
	app.See("Inside: Bones 1, Bones 2.")
	app.Click("Select them")
	app.ClickAt(app.Mini("Bones 1"), guitest.Right)
	app.Click("Status", "Burning")
	app.ClickAt(app.Mini("Bones 1"), guitest.Right)
	app.Click("Aura", "10 ft")
	app.Press("ctrl+z")
	app.See("Undid: Change 2 minis")

	app.Press("Escape")
	app.Click("Ping")
	quiet := app.Still(app.Board())
	calm := func() bool { return bytes.Equal(computer.Picture(app.Board()).Pix, quiet.Pix) }
	app.ClickAt(app.Mini("Wight"), guitest.Left)
	app.Until("a ripple", func() bool { return !calm() })
	app.Until("it to end", calm)
	app.Rest()
	app.Quit()
}

func TestADungeonIsDugFromASeedAndThePartyComesIn(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	app, file := onBareFloor(t, computer)
	app.Choose("Scene", "New dungeon of a size or a seed…")
	app.Click("Small")
	app.Fill("Seed", "four")
	app.Click("Dig")
	app.See("The seed must be a whole number")
	app.Fill("Seed", "4")
	app.Click("Dig")
	app.See("has the seed 4")
	app.Choose("Scene", "Bring the party here")
	app.Mini("Sarvos")
	app.Quit()
	if got := computer.Play(file, "get scene width", "get scene fog"); !strings.Contains(got, "= 32") || !strings.Contains(got, "= sight") {
		t.Errorf("the file holds %s", got)
	}
}
