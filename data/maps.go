package data

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"

	"tablelight/data/picture"
	"tablelight/data/uvtt"
	"tablelight/rules/campaign"
)

// MapExtensions end the names of the files that can be maps.
var MapExtensions = slices.Concat(picture.Extensions, uvtt.Extensions)

// Import is a map that has been read, and is not on a scene yet.
type Import struct {
	Name     string // for a scene
	Map      campaign.Map
	Plan     *campaign.Plan // nil for a plain picture
	Floor    bool           // the file has no picture, so the map's is a plain floor
	Scale    string         // a sentence on where a plain picture's scale came from; empty if it is a guess
	Warnings []string       // whole sentences
}

// Source gives the name and the content of a file.
type Source func() (name string, content []byte, err error)

// MapFile is the Source of a map on disk. One that is too large, or is no map, is refused before it is loaded.
func MapFile(path string) Source {
	return func() (string, []byte, error) {
		content, err := picture.Load(path, uvtt.Begins)
		if picture.IsNoPicture(err) {
			err = fmt.Errorf("%s is not a picture or a Universal VTT map. A picture can be %s", filepath.Base(path), picture.Names)
		}
		return filepath.Base(path), content, err
	}
}

// IsMap tells a file that is meant as a map from the design of a sheet. Both may be JSON.
func IsMap(path string) bool {
	if !IsDesign(path) {
		return true
	}
	_, content, err := MapFile(path)()
	return err == nil && (!uvtt.Begins(content[:min(len(content), picture.StartBytes)]) || uvtt.Resembles(content))
}

// ReadMap decodes a picture or a Universal VTT map, which it tells by their content. Progress may be nil.
func ReadMap(ctx context.Context, source Source, progress func(done float64)) (Import, *picture.Picture, error) {
	name, content, err := source()
	if err != nil {
		return Import{}, nil, err
	}
	in := Import{Name: stem(name)}
	read := in.readPicture
	if uvtt.Begins(content[:min(len(content), picture.StartBytes)]) {
		read = in.readPlanned
	}
	p, err := read(ctx, name, content, progress)
	return in, p, err
}

// stem is the name of a file without its ending.
func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

func (in *Import) readPicture(ctx context.Context, name string, content []byte, progress func(float64)) (*picture.Picture, error) {
	p, err := picture.DecodeWatched(ctx, name, content, progress)
	if err == nil {
		in.Map = campaign.NewMap(p.Hash, p.Pixels)
	}
	return p, err
}

func (in *Import) readPlanned(ctx context.Context, name string, content []byte, progress func(float64)) (*picture.Picture, error) {
	file, err := uvtt.Decode(ctx, name, content)
	if err != nil {
		return nil, err
	}
	if in.Floor = len(file.Picture) == 0; in.Floor {
		file.Picture = plainFloor()
	}
	p, err := picture.DecodeWatched(ctx, "The picture in "+name, file.Picture, progress)
	if err != nil {
		return nil, err
	}
	in.Map, in.Plan, in.Warnings = campaign.NewMap(p.Hash, p.Pixels).Sized(file.Cells), &file.Plan, file.Warnings
	const noticeable = 0.02
	switch stretch := float64(p.Pixels.X) / float64(p.Pixels.Y) * file.Cells.Y / file.Cells.X; {
	case in.Floor:
		in.Warnings = append(in.Warnings, "The file has no picture, so it has been given a plain floor.")
	case math.Abs(stretch-1) > noticeable:
		in.Warnings = append(in.Warnings, fmt.Sprintf("The picture, of %d×%d pixels, is stretched to cover %g by %g squares.",
			p.Pixels.X, p.Pixels.Y, file.Cells.X, file.Cells.Y))
	}
	return p, nil
}

func plainFloor() []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewPaletted(image.Rect(0, 0, 1, 1), color.Palette{color.RGBA{0x8c, 0x86, 0x7a, 0xff}})) // memory takes any write
	return file.Bytes()
}

// MapFile is the Source of a map on disk, other than the campaign's own file.
func (s *Session) MapFile(path string) Source {
	if s.IsAt(path) {
		return func() (string, []byte, error) { return "", nil, ownFile(path) }
	}
	return MapFile(path)
}

// ImportMap reads a map and stores its picture, which changes no scene. Any goroutine may call it.
func (s *Session) ImportMap(ctx context.Context, source Source, progress func(done float64)) (Import, error) {
	in, p, err := ReadMap(ctx, source, stage(progress, 0, decodingShare))
	if err != nil {
		return Import{}, err
	}
	defer giveBack(p.Pixels)
	var scaling sync.WaitGroup
	if in.Plan == nil {
		scaling.Go(func() { in.Map, in.Scale = scaleOf(in.Name, p) })
	}
	if _, err = s.KeepMap(ctx, p, stage(progress, decodingShare, 1)); err != nil {
		return Import{}, err
	}
	scaling.Wait()
	return in, ctx.Err()
}

// decodingShare is about how much of the work on a picture its decoding is.
const decodingShare = 0.6

// stage maps the progress of a part of some work to that of the whole.
func stage(progress func(float64), from, to float64) func(float64) {
	if progress == nil {
		return nil
	}
	return func(done float64) { progress(from + done*(to-from)) }
}

// giveBack returns the memory of a large picture to the system, which Go would take minutes over.
func giveBack(pixels image.Point) {
	if pixels.X*pixels.Y > 4<<20 {
		debug.FreeOSMemory()
	}
}

// ShowMap makes an import the current scene's map, or that of a new scene, in one
// undo step. Walls are never left on a map that they do not suit: a map with a plan
// takes a new scene unless the current one is bare, and so does a picture for a
// walled map, unless it has that one's proportions. It is then laid in the same place.
// While the players are looking, any map arrives under fog.
func (s *Session) ShowMap(in *Import, asScene bool) error {
	switch old := s.View(campaign.GM).Scene.Map; {
	case asScene:
	case in.Plan != nil:
		asScene = !s.state.Bare(s.Scene())
	case old.Picture != "" && s.state.Walled(s.Scene()):
		variant, suits := old.Showing(in.Map)
		if asScene = !suits; suits {
			in.Map, in.Scale = variant, "It lies where the last picture did, under the same walls."
		}
	}
	guarded := func(command campaign.Command, scene campaign.ID) campaign.Command {
		if s.Audience() == campaign.GM {
			return command
		}
		return campaign.Covered{Command: command, Scene: scene}
	}
	if !asScene {
		_, err := s.Do(guarded(campaign.SetMap{Scene: s.Scene(), Map: in.Map, Plan: in.Plan}, s.Scene()))
		return err
	}
	add := campaign.AddScene{Name: in.Name, Map: in.Map}
	if in.Plan != nil {
		add.Plan = *in.Plan
	}
	return s.goToNew(guarded(add, 0))
}

// BringMap is ImportMap and then ShowMap.
func (s *Session) BringMap(ctx context.Context, source Source, asScene bool) (Import, error) {
	in, err := s.ImportMap(ctx, source, nil)
	if err != nil {
		return Import{}, err
	}
	err = s.ShowMap(&in, asScene)
	return in, err
}
