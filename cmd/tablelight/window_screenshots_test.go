package main_test

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"tablelight/gui/guitest"
	"tablelight/gui/guitest/desktop"
)

var screenshots = flag.String("screenshots", "", "the `folder` to which TestScreenshots writes the pictures of the docs")

func TestScreenshots(t *testing.T) {
	if *screenshots == "" {
		t.Skip("`make screenshots` runs this")
	}
	check(t, os.MkdirAll(*screenshots, 0o755))
	computer := guitest.NewComputerWith(t, desktop.Options{Size: image.Pt(1600, 900), Maximised: true})
	app := computer.Launch(sampleAfter(t, computer, "glyos", firstRound...))
	saveOf := func(app *guitest.Window, name string) {
		t.Helper()
		app.Hover(image.Pt(computer.Bounds.Dx()/2, 1)) // on nothing, so that no button is lit
		var file bytes.Buffer
		check(t, (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, app.Still(computer.Bounds)))
		check(t, os.WriteFile(filepath.Join(*screenshots, name), file.Bytes(), 0o644))
	}
	save := func(name string) { saveOf(app.Window, name) }

	app.See("Round 2", "Drag Sarvos to move")
	app.Still(app.Board())
	app.Press("plus")
	board := app.Board()
	app.Drag(app.Mini("Sarvos"), board.Min.Add(image.Pt(board.Dx()*35/100, board.Dy()*42/100)), guitest.Middle)
	app.Click("Attack")
	app.ClickAt(app.Mini("Armorvor"), guitest.Left)
	app.See("Sarvos attacks Armorvor", "to win")
	save("table.png")

	app.Press("Escape")
	app.Click("Cast", "New character", "Traveler", "Next")
	app.Click("Raise Phase Tech", "Raise Phase Tech", "Raise Dimension Build", "Raise Black Core", "Raise Black Core", "Raise Black Core")
	app.See("2 of 7 points left", "never be higher than 2")
	save("creation.png")
	app.Quit()

	app = computer.Launch(sampleAfter(t, computer, "modos", firstBlows...))
	app.See("Round 2", "Drag Ajax to another zone")
	app.Still(app.Board())
	app.Click("Attack · sword d8")
	app.ClickAt(app.Mini("Raider 1"), guitest.Left)
	app.See("Ajax attacks Raider 1", "Raider 1 may defend")
	save("postures.png")
	app.Quit()

	app = computer.Launch(sampleAfter(t, computer, "glow", firstDeclarations...))
	app.See("Fast act now")
	save("declarations.png")
	app.Press("o")
	app.Click("Tribe")
	app.ClickAt(app.Mini("0908"), guitest.Left)
	save("overland.png")
	app.Quit()

	app = computer.Launch(sampleAfter(t, computer, "glyos", intoTheDungeon...))
	app.See("Drag Sarvos to move")
	app.Still(app.Board())
	app.Press("plus", "plus")
	app.Drag(app.Mini("18;17"), app.Board().Min.Add(app.Board().Size().Div(2)), guitest.Middle)
	app.Drag(app.Mini("Sarvos"), app.Mini("15.5;17.8"), guitest.Left)
	app.See("Pay 1 token")
	save("dungeon.png")
	app.Quit()

	app = computer.Launch(sampleAfter(t, computer, "freeform"))
	app.Choose("Cast", "Design the sheet…")
	design := app.Other("Design the sheet")
	design.Click("Edit Strike")
	saveOf(design, "design.png")
	design.Click("Done")
	app.Quit()
}

// intoTheDungeon has the Glyos party open two doors of a generated dungeon.
var intoTheDungeon = []string{
	"new-dungeon seed=7", "place Sarvos 11.5 20.5 light=6", "place Decker 8.5 20.5 light=6", "place Neist 7.5 22.5",
	"place Armorvor 17.5 13.5", "place Drone 1 25.5 10.5", "open 10 20.5", "open 15.5 19", "encounter surprise",
}

// firstDeclarations plays the GLoW sample until the Fast act.
var firstDeclarations = []string{
	"Marl attack Salt hound 2", "Fuse attack Toll boss", "end-turn",
	"Toll boss attack Marl", "Salt hound 1 attack Teasel", "Salt hound 2 attack Fuse", "end-turn",
	"Teasel attack Salt hound 1", "Pip declare what=Hide behind the car", "end-turn",
}

// firstBlows plays the Modos sample up to Ajax's second turn.
var firstBlows = []string{
	`Ajax attack target="Raider 1" defend=yes dice=15,7,6`,
	"end-turn",
	`"Raider 1" attack target=Ajax defend=no dice=11,6,2`,
	"end-turn",
	"Pell change-posture to=flanking",
	"end-turn",
	"Wyvern upkeep",
	"end-turn", "end-turn",
	`Ione attack target="Raider 2" defend=yes dice=14,6,4`,
	"end-turn", "end-turn", "end-turn",
}

// firstRound plays the Glyos sample up to Sarvos's second turn.
var firstRound = []string{
	"end-turn",
	`Decker attack target="Drone 1" with=dimension-build against=dimension-build dice=4,3`,
	"end-turn", "end-turn", "end-turn",
	`"Drone 2" attack target=Decker with=dimension-build against=dimension-build dice=4,3`,
	"Armorvor attack target=Neist with=black-core against=black-core dice=5,5",
	"end-turn",
}
