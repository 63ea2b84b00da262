package main_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"tablelight/gui/guitest"
	"tablelight/gui/kit"
)

// Colours that nothing in the program has.
var (
	moss    = color.RGBA{R: 0x20, G: 0x70, B: 0x10, A: 0xff}
	magenta = color.RGBA{R: 0xff, B: 0xff, A: 0xff}
)

func fileWith(t *testing.T, name string, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	check(t, os.WriteFile(path, content, 0o600))
	return path
}

func plainPicture(t *testing.T, name string, c color.Color) string {
	t.Helper()
	picture := image.NewRGBA(image.Rect(0, 0, 1200, 800))
	draw.Draw(picture, picture.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	var file bytes.Buffer
	check(t, png.Encode(&file, picture))
	return fileWith(t, name, file.Bytes())
}

// showsNear reports whether the screen has a colour within a few pixels of a point.
func showsNear(computer *guitest.Computer, p image.Point, want color.Color) bool {
	const reach, tolerance = 6, 24 << 8
	alike := func(a, b uint32) bool { return max(a, b)-min(a, b) <= tolerance }
	picture := computer.Picture(image.Rectangle{Min: p, Max: p}.Inset(-reach))
	wantR, wantG, wantB, _ := want.RGBA()
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			if r, g, b, _ := picture.At(x, y).RGBA(); alike(r, wantR) && alike(g, wantG) && alike(b, wantB) {
				return true
			}
		}
	}
	return false
}

func TestADroppedPictureBecomesTheMapOfANewScene(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	file := sampleAfter(t, computer, "glyos", "set Sarvos tokens=2")
	app := computer.Launch(file)
	app.Click("Docking bay", "New scene")
	app.See("This scene is empty")
	app.Fill("Name", "Mossy cave")
	app.Press("Return")

	app.Drop(plainPicture(t, "mossy cave #2.png", moss))
	app.See("Map and grid")
	middle := partWay(app.Board().Min, app.Board().Max, 5)
	app.Until("the map to be drawn", func() bool { return showsNear(computer, middle, moss) })
	app.Fill("Pixels to a square", "50")
	app.Press("Return")
	app.Click("Done")

	app.Drop(fileWith(t, "shopping.png", []byte("eggs, flour and a d20")))
	app.See("shopping.png is not a")
	app.Find("Undo: Set the map's scale")
	if !showsNear(computer, middle, moss) {
		t.Error("the map is gone after a file was refused")
	}

	app.Click("Go to another scene", "Bring the party here")
	app.Mini("Sarvos")
	app.Mini("Decker")
	app.Mini("Neist")
	app.SeeNoMini("Armorvor")
	app.Click("Go to another scene", "Docking bay")
	app.See("Round 1")
	app.Click("Go to another scene", "Mossy cave")
	app.See("Start encounter")
	app.Quit()
	computer.Saved(file, "scene width = 24", "Sarvos tokens = 2", "Sarvos hidden = no")
}

// onBareFloor opens a blank scene on which Sarvos and Decker stand side by side, and Armorvor ten inches from Sarvos.
func onBareFloor(t *testing.T, computer *guitest.Computer) (app *guitest.App, file string) {
	t.Helper()
	file = sampleAfter(t, computer, "glyos", "new-scene Floor",
		"place Sarvos 5.5 5.5 size=1", "place Decker 7.5 5.5 size=1", "place Armorvor 15.5 5.5 size=1")
	return computer.Launch(file), file
}

func TestMinisAreSelectedHiddenCopiedResizedAndRemoved(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	app, file := onBareFloor(t, computer)
	sarvos, armorvor := app.Mini("Sarvos"), app.Mini("Armorvor")
	inch := (armorvor.X - sarvos.X) / 10
	diagonal := image.Pt(inch, inch)

	app.Drag(sarvos.Sub(diagonal), app.Mini("Decker").Add(diagonal), guitest.Left)
	app.See("2 minis")
	app.Click("Hide")
	app.Find("Reveal")

	app.ClickAt(armorvor, guitest.Left)
	app.Drag(armorvor.Add(diagonal.Div(2)), armorvor.Add(diagonal), guitest.Left)
	app.Find("Undo: Resize Armorvor")
	app.ClickAt(armorvor, guitest.Right)
	app.Click("Duplicate")
	app.Mini("Armorvor 1")
	app.Press("ctrl+d")
	app.Mini("Armorvor 2")
	app.Press("Delete")
	app.SeeNoMini("Armorvor 2")
	app.Quit()
	computer.Saved(file, "Sarvos hidden = yes", "Decker hidden = yes", "Armorvor hidden = no", "Armorvor size = 2", "Armorvor 1 size = 2")
}

func TestTheRulerGoesByItsWaypoint(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	app, _ := onBareFloor(t, computer)
	from, to := app.Mini("Sarvos"), app.Mini("Armorvor")
	waypoint := partWay(from, to, 5).Add(image.Pt(0, (to.X-from.X)/2))
	ruled := func(p image.Point) bool { return showsNear(computer, p, kit.BoardPalette.Accent) }

	app.Click("Ruler")
	app.ClickAt(from, guitest.Left)
	app.Hover(to)
	app.Until("a straight line", func() bool { return ruled(partWay(from, to, 7)) })
	app.ClickAt(waypoint, guitest.Left)
	app.DoubleClickAt(to)
	app.Until("a line by the waypoint", func() bool {
		return ruled(partWay(from, waypoint, 8)) && ruled(partWay(waypoint, to, 2)) && !ruled(partWay(from, to, 7))
	})
	app.Press("Escape")
	app.Until("the line to be cleared", func() bool { return !ruled(partWay(from, waypoint, 8)) })
	app.Quit()
}

func TestAPhotoBecomesAMiniAndStaysInTheCampaign(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	app, file := onBareFloor(t, computer)
	photo := plainPicture(t, "my toy.png", magenta)
	seePhoto := func() {
		t.Helper()
		mini := app.Mini("Sarvos")
		app.Until("the photo on the board", func() bool { return showsNear(computer, mini, magenta) })
	}

	app.ClickAt(app.Mini("Sarvos"), guitest.Left)
	app.Click("Give Sarvos a photo or another emblem")
	app.See("Sarvos's mini")
	app.Drop(photo)
	app.See("Drag the photo into place")
	app.Click("Use this")
	app.SeeNo("Drag the photo into place")
	seePhoto()
	app.Quit()

	check(t, os.Remove(photo))
	check(t, os.RemoveAll(computer.Library().Cache.Dir))
	app = computer.Launch(file)
	seePhoto()
	app.Quit()
}

func TestPlayersSeeNoHiddenName(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	app := computer.Launch(sampleAfter(t, computer, "glyos", "Stalker attack target=Neist dice=6,6 with=phase-tech against=phase-tech force=yes"))
	app.ClickAt(app.Mini("Stalker"), guitest.Left)
	app.See("Stalker Armorvor · NPC", "Stalker attacks Neist")

	app.Click("Players")
	app.See("Showing only what players see")
	app.SeeNoMini("Stalker")
	app.SeeNo("Stalker")
	app.Click("Round 1", "Turn order, joining and leaving…")
	app.Find("Armorvor leaves")
	app.SeeNo("Stalker")
	app.Click("Done")
	app.Press("ctrl+k")
	app.Type("stal")
	app.SeeNo("Stalker")
	app.Press("Escape")
	app.Fill(prompt, "get S")
	app.See("Tab takes the first")
	app.SeeNo("Stalker")
	app.Press("Escape")
	app.Click("Cast")
	app.ScrollTo("Drone 2", app.Find("More for Sarvos"))
	app.SeeNo("Stalker")

	app.Click("Players")
	app.Mini("Stalker")
	app.Quit()
}
