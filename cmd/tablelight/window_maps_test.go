package main_test

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"strconv"
	"strings"
	"testing"

	"tablelight/gui/guitest"
)

// mossyMap is a picture of 1200 by 800 pixels, painted over with some rectangles of a colour.
func mossyMap(t *testing.T, c color.Color, areas ...image.Rectangle) []byte {
	t.Helper()
	picture := image.NewRGBA(image.Rect(0, 0, 1200, 800))
	draw.Draw(picture, picture.Rect, image.NewUniform(moss), image.Point{}, draw.Src)
	for _, area := range areas {
		draw.Draw(picture, area, image.NewUniform(c), image.Point{}, draw.Src)
	}
	var file bytes.Buffer
	check(t, png.Encode(&file, picture))
	return file.Bytes()
}

// magentaOn returns the rectangle around all that is magenta on the board, once that has come to rest.
func magentaOn(app *guitest.App) (around image.Rectangle) {
	picture := app.Still(app.Board())
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			if c := picture.RGBAAt(x, y); c.R > 0xd0 && c.G < 0x30 && c.B > 0xd0 {
				around = around.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return around
}

func awaitMagenta(app *guitest.App, what string, suits func(image.Rectangle) bool) (around image.Rectangle) {
	app.Until(what, func() bool {
		around = magentaOn(app)
		return suits(around)
	})
	return around
}

func wider(r image.Rectangle) bool { return r.Dx() > r.Dy() }

func taller(r image.Rectangle) bool { return r.Dx() < r.Dy() }

func TestAPictureWithAGridAlignsItselfAndTurns(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	file := sampleAfter(t, computer, "glyos", "new-scene Floor")
	app := computer.Launch(file)
	var lines []image.Rectangle
	for at := 20; at < 1200; at += 80 {
		lines = append(lines, image.Rect(at-3, 0, at+3, 800), image.Rect(0, at-3, 1200, at+3))
	}
	app.Drop(fileWith(t, "crypt 1920x1080.png", mossyMap(t, magenta, lines...)))
	app.See("The grid was found in the picture: 15 by 10 squares.")
	awaitMagenta(app, "the map", wider)
	app.Click("Turn right")
	awaitMagenta(app, "the map on its side", taller)
	app.Quit()
	computer.Saved(file, "scene width = 10")
}

func TestAPictureWithoutAGridIsAlignedByABox(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	file := sampleAfter(t, computer, "glyos", "new-scene Floor")
	app := computer.Launch(file)
	app.Drop(fileWith(t, "meadow.png", mossyMap(t, magenta, image.Rect(430, 250, 730, 550))))
	app.See("No grid was found")
	app.Click("Align…")
	app.See("drag a box over 3 by 3")
	box := awaitMagenta(app, "the map", func(r image.Rectangle) bool { return !r.Empty() })
	app.Drag(box.Min, box.Max, guitest.Left)
	app.See("The grid stays put at the pin")
	if now := magentaOn(app); !now.In(box.Inset(-3)) || !box.In(now.Inset(-3)) {
		t.Errorf("the picture went from %v to %v", box, now)
	}
	width, _ := strconv.ParseFloat(strings.TrimPrefix(strings.TrimSpace(afterQuitting(app, computer, file, "get scene width")), "scene width = "), 64)
	if width < 11.8 || width > 12.2 {
		t.Errorf("the map is %v squares wide, want 12", width)
	}

	app = computer.Launch(file)
	app.Choose("Scene", "Align the grid…")
	app.Fill("Pixels to a square", "50")
	app.Press("Return")
	app.Click("Raise the size of a square", "Lower the size of a square", "Raise the offset down", "Done")
	app.Quit()
	computer.Saved(file, "scene width = 24")
}

func afterQuitting(app *guitest.App, computer *guitest.Computer, file, line string) string {
	app.Quit()
	return computer.Play(file, line)
}

func TestAUniversalVTTFileGetsASceneOfItsOwn(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	app := computer.Launch("--sample", "glyos")
	whole := fmt.Appendf(nil, `{"resolution":{"map_size":{"x":12,"y":8}},"line_of_sight":[[{"x":6,"y":0},{"x":6,"y":3}],[{"x":40,"y":0},{"x":40,"y":3}]],
		"portals":[{"bounds":[{"x":6,"y":3.04},{"x":6,"y":4}]}],"image":%q}`, base64.StdEncoding.EncodeToString(mossyMap(t, moss)))

	app.Drop(fileWith(t, "Half a tower.dd2vtt", whole[:len(whole)/2]))
	app.See("Half a tower.dd2vtt is damaged or incomplete", "Docking bay")
	app.Drop(fileWith(t, "Tower.dd2vtt", whole))
	app.See("It has 1 wall segment with 1 door.", "Left out 1 wall segment outside the picture")
	app.Click("Undo: Add scene Tower")
	app.See("Docking bay")
	app.Mini("Sarvos")
	app.Quit()
}

func TestAPropIsDroppedMovedTurnedHiddenAndKept(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	app, file := onBareFloor(t, computer)
	app.Choose("Scene", "Props…")
	app.Drop(plainPicture(t, "Rug_3x2.png", magenta))
	app.Fill("Name", "Rug")
	app.Press("Return")
	first := awaitMagenta(app, "the prop", wider)

	middle, step := partWay(first.Min, first.Max, 5), image.Pt(60, 90)
	app.Drag(middle, middle.Add(step), guitest.Left)
	app.Find("Undo: Move Rug")
	app.Drag(image.Pt(middle.X, first.Min.Y-28).Add(step), middle.Add(step).Add(image.Pt(120, 5)), guitest.Left)
	app.Find("Undo: Turn Rug")
	app.Click("Done")
	turned := awaitMagenta(app, "the prop on its side", taller)

	middle = partWay(turned.Min, turned.Max, 5)
	app.ClickAt(middle, guitest.Right)
	app.Click("Hide Rug", "Players")
	app.See("Showing only what players see")
	app.SeeNo("Rug")
	app.Click("Players")
	app.ClickAt(middle, guitest.Right)
	app.Click("Reveal Rug")
	if facts := afterQuitting(app, computer, file, "prop Rug"); !strings.Contains(facts, "Rug width = 3\nRug angle = 90") {
		t.Errorf("saved: %s", facts)
	}

	check(t, os.RemoveAll(computer.Library().Cache.Dir))
	app = computer.Launch(file)
	awaitMagenta(app, "the prop, cut again", taller)
	app.Quit()
}
