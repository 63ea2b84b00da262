package main_test

import (
	"image"
	"os"
	"path/filepath"
	"testing"

	"tablelight/gui/guitest"
)

// The board finds a point such as 3;4 as it finds a mini by its name.

// twoRooms writes a Universal VTT map of 16 by 8 cells, with a wall at x 8 and a door in it from y 3 to 5.
func twoRooms(t *testing.T) string {
	t.Helper()
	const whitePixel = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGP4DwABAQEAsTj2FAAAAABJRU5ErkJggg=="
	file := filepath.Join(t.TempDir(), "Cellar.dd2vtt")
	if err := os.WriteFile(file, []byte(`{"format":0.3,"resolution":{"map_origin":{"x":0,"y":0},"map_size":{"x":16,"y":8},"pixels_per_grid":50},
		"line_of_sight":[[{"x":8,"y":3},{"x":8,"y":0},{"x":0,"y":0},{"x":0,"y":8},{"x":8,"y":8},{"x":8,"y":5}],[{"x":8,"y":0},{"x":16,"y":0},{"x":16,"y":8},{"x":8,"y":8}]],
		"portals":[{"bounds":[{"x":8,"y":3.02},{"x":8,"y":4.97}],"closed":true}],"image":"`+whitePixel+`"}`), 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}

// seeFloor waits until the white floor at a point is as the players would know it.
func seeFloor(computer *guitest.Computer, app *guitest.App, point, want string) {
	app.Until("the floor at "+point+" is "+want, func() bool {
		at := app.Mini(point)
		red := computer.Picture(image.Rectangle{Min: at, Max: at.Add(image.Pt(1, 1))}).Pix[0]
		return want == "black" && red == 0 || want == "dim" && red > 40 && red < 130 || want == "bright" && red > 150
	})
}

func TestAMapIsImportedItsDoorOpenedAndAMiniWalkedThrough(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	file := sampleAfter(t, computer, "glyos")
	app := computer.Launch(file)
	app.Drop(twoRooms(t))
	app.See("Cellar")
	app.Choose("Scene", "Bring the party here")
	app.ClickAt(app.Mini("3.5;4.5"), guitest.Left)
	app.Mini("Sarvos")
	app.Fill(prompt, "place Armorvor 9.5 7.5")
	app.Press("Return", "Escape")
	app.Mini("Armorvor")
	app.Click("Players")
	app.SeeNoMini("Armorvor")
	seeFloor(computer, app, "6.4;1.4", "bright")
	seeFloor(computer, app, "9.4;1.4", "black")

	app.Drag(app.Mini("Sarvos"), app.Mini("10.5;4.5"), guitest.Left)
	app.Until("the door stops Sarvos", func() bool { x := app.Mini("Sarvos").X; return x > app.Mini("7;4").X && x < app.Mini("8;4").X })
	seeFloor(computer, app, "9.4;1.4", "black")
	app.Press("ctrl+z")
	app.See("Undid: Move Sarvos")

	app.Press("Escape") // puts his rings away
	app.ClickAt(app.Mini("8;4"), guitest.Left)
	seeFloor(computer, app, "9.4;4.2", "bright")
	app.Drag(app.Mini("Sarvos"), app.Mini("10.5;4.5"), guitest.Left)
	app.SeeMiniAt("Sarvos", app.Mini("10.5;4.5"))
	app.Mini("Armorvor")
	app.Press("Escape")
	seeFloor(computer, app, "9.4;1.4", "bright")
	app.Drag(app.Mini("Sarvos"), app.Mini("6.5;6.5"), guitest.Left)
	app.SeeNoMini("Armorvor")
	app.Press("Escape")
	seeFloor(computer, app, "8.4;6.4", "dim")

	app.Kill()
	app = computer.Launch(file)
	seeFloor(computer, app, "8.4;6.4", "dim")
	app.Press("ctrl+z", "ctrl+z")
	seeFloor(computer, app, "8.4;6.4", "black")
	app.Quit()
}

func TestARoomIsWalledOffRevealedByHandAndLit(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	file := sampleAfter(t, computer, "glyos", "import "+twoRooms(t), "place Sarvos 6 6", "place Armorvor 14 2")
	app := computer.Launch(file)
	app.Click("Walls")
	app.Drag(app.Mini("12;0.2"), app.Mini("12;7.8"), guitest.Left)
	app.Click("Locked")
	app.Drag(app.Mini("12;4"), app.Mini("12;5"), guitest.Left)
	app.Click("Fog", "By hand", "Cover all", "Room")
	app.ClickAt(app.Mini("14;6"), guitest.Left)
	app.Click("Players")
	app.Mini("Armorvor")
	seeFloor(computer, app, "14.4;6.4", "bright")
	seeFloor(computer, app, "10.4;6.4", "black")
	app.ClickAt(app.Mini("12;4.5"), guitest.Left)
	app.See("The door is locked")

	app.Click("Players", "Fog", "By sight", "Darkness", "Cover all", "Done", "Players")
	app.SeeNoMini("Armorvor")
	seeFloor(computer, app, "4.4;6.4", "black")
	app.ClickAt(app.Mini("Sarvos"), guitest.Right)
	app.Click("Light a torch")
	seeFloor(computer, app, "4.4;6.4", "bright")
	app.Press("ctrl+z", "ctrl+z")
	app.See("That change was the GM's own")
	app.Press("ctrl+y")
	app.Quit()
	computer.Saved(file, "scene fog = sight", "scene dark = yes", "Sarvos light = 6")
}
