package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"tablelight/assets"
	"tablelight/data"
	"tablelight/data/picture"
	"tablelight/gui/guitest/desktop"
	"tablelight/rules/space"
	"tablelight/rules/space/sight/sighttest"
)

const (
	mapPixels  = 4096
	cellPixels = 64
	mapCells   = mapPixels / cellPixels

	// The first of the party stands on a magenta square in the middle of the map.
	// It tells where the board is on the screen, whatever the window's layout.
	markerPixels = 3 * cellPixels
)

var mapCentre = space.Pt(mapCells/2, mapCells/2)

// setting is how one campaign to measure differs from another. A larger map runs on to the right and downwards.
type setting struct {
	pixels image.Point
	allLit bool // every mini has a torch
}

// party is where the players' minis stand, from the middle of the map.
var party = []space.Point{{}, {X: -4.5, Y: 2}, {X: 12, Y: 1}, {X: 1, Y: -13}}

// drawMap returns flagstones with a grain, so that any shift or zoom changes every row of the screen.
func drawMap(size image.Point) image.Image {
	const stone, joint = 96, 4
	random := rand.New(rand.NewPCG(1, 1))
	m := image.NewRGBA(image.Rectangle{Max: size})
	for top := 0; top < size.Y; top += stone {
		for left := 0; left < size.X; left += stone {
			tint := color.RGBA{R: uint8(50 + random.IntN(60)), G: uint8(60 + random.IntN(50)), B: uint8(50 + random.IntN(60))}
			for y := top + joint; y < top+stone; y++ {
				for x := left + joint; x < left+stone; x++ {
					grain := uint8(random.IntN(48))
					m.SetRGBA(x, y, color.RGBA{R: tint.R + grain, G: tint.G + grain, B: tint.B + grain, A: 0xff})
				}
			}
		}
	}
	draw.Draw(m, image.Rect(0, 0, mapPixels, mapPixels).Inset((mapPixels-markerPixels)/2), image.NewUniform(color.RGBA{R: 0xff, B: 0xff, A: 0xff}), image.Point{}, draw.Src)
	return m
}

// findMarker returns the part of the screen that the magenta square takes, which is empty until it is drawn.
func findMarker(screen *desktop.Screen) (marker image.Rectangle) {
	shown := screen.Picture(screen.Bounds)
	for y := range shown.Rect.Max.Y {
		for x := range shown.Rect.Max.X {
			if c := shown.RGBAAt(x, y); c.R > 190 && c.B > 190 && c.G < 70 { // zones tint it
				marker = marker.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return marker
}

// script returns the lines that set out an encounter in a dark dungeon, with the foes spread evenly around the marker.
// Redo leads to a blank scene, and undo back.
func script(mapFile string, minis int, s setting) string {
	lines := []string{fmt.Sprintf("map %q", mapFile), fmt.Sprintf("set scene width=%v snap=no", float64(s.pixels.X)/cellPixels)}
	const roomsAcross = 5
	dungeon := sighttest.Dungeon(roomsAcross, float64(mapCells)/roomsAcross)
	for _, wall := range dungeon.Walls {
		lines = append(lines, "wall "+strings.NewReplacer(",", " ", ";", " ").Replace(wall.String()))
	}
	for _, door := range dungeon.Doors {
		lines = append(lines, fmt.Sprintf("wall %v %v %v %v kind=door", door.From.X, door.From.Y, door.To.X, door.To.Y))
	}
	emblems := assets.Emblems()
	add := func(name, fields string, at space.Point, lit bool) {
		light := ""
		if lit {
			light = "light=6 light-color=white" // which leaves the marker its colour
		}
		lines = append(lines,
			fmt.Sprintf("add %q %s emblem=%s", name, fields, emblems[len(lines)/2%len(emblems)]),
			fmt.Sprintf("place %q %.2f %.2f %s", name, at.X, at.Y, light))
	}
	for i, at := range party {
		add(fmt.Sprint("Hero ", i+1), "classification=glyan black-core=1 phase-tech=4 dimension-build=2", mapCentre.Add(at), true)
	}
	// Steps by the plastic number's first two inverse powers cover a square evenly, for any count.
	const stepX, stepY, clearing = 0.7548776662, 0.5698402910, 3.5
	for n, placed := 1.0, len(party); placed < minis; n++ {
		at := space.Pt(math.Mod(n*stepX, 1), math.Mod(n*stepY, 1)).Mul(mapCells - 2).Add(space.Pt(1, 1))
		if at.Distance(mapCentre) > clearing {
			placed++
			add(fmt.Sprint("Foe ", placed), fmt.Sprint("npc=yes black-core=3 phase-tech=2 dimension-build=2 tokens=", placed%3), at, s.allLit)
		}
	}
	return strings.Join(append(lines, "set scene fog=sight dark=yes", "encounter surprise", "new-scene", "undo"), "\n")
}

// makeCampaign has the program make the campaign to measure, in a folder, and returns the file's content.
func makeCampaign(d *desktop.Desktop, dir string, o options, s setting) ([]byte, error) {
	mapFile, file := filepath.Join(dir, "map.jpg"), filepath.Join(dir, fmt.Sprint("Bench ", s)+data.Extension)
	var encoded bytes.Buffer
	if err := jpeg.Encode(&encoded, drawMap(s.pixels), &jpeg.Options{Quality: 90}); err != nil {
		return nil, err
	}
	if err := os.WriteFile(mapFile, encoded.Bytes(), 0o600); err != nil {
		return nil, err
	}
	play := d.Command(o.program, "play", file, "--system", "glyos")
	play.Stdin, play.Stderr = strings.NewReader(script(mapFile, o.minis, s)), os.Stderr
	if err := play.Run(); err != nil {
		return nil, fmt.Errorf("setting out the scene: %w", err)
	}

	session, err := data.Open(file, picture.Cache{Dir: dir})
	if err != nil {
		return nil, err
	}
	halfSize := space.Viewpoint{Centre: mapCentre, Zoom: cellPixels / 2}
	if err := errors.Join(session.SetViewpoint(session.Scene(), halfSize), session.Close()); err != nil {
		return nil, err
	}
	return os.ReadFile(file)
}
