package render_test

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"tablelight/assets"
	"tablelight/board/frame"
	"tablelight/board/link"
	"tablelight/board/render"
	"tablelight/rules/space"
)

// TestMain lets the test binary stand in for the app as its own renderer.
func TestMain(m *testing.M) {
	if !slices.Contains(os.Args, link.Subcommand) {
		os.Exit(m.Run())
	}
	if err := render.Serve(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

var palette = frame.Palette{
	Floor:   color.NRGBA{0x44, 0x48, 0x4e, 0xff},
	Plate:   color.NRGBA{0x14, 0x16, 0x1b, 0xff},
	Text:    color.NRGBA{0xec, 0xe8, 0xdf, 0xff},
	Quiet:   color.NRGBA{0x9a, 0xa1, 0xae, 0xff},
	Accent:  color.NRGBA{0xf0, 0xb2, 0x4a, 0xff},
	Party:   color.NRGBA{0x62, 0xa8, 0xf0, 0xff},
	Harm:    color.NRGBA{0xef, 0x75, 0x65, 0xff},
	Success: color.NRGBA{0x5c, 0xc8, 0xa0, 0xff},
}

// stage is a running renderer.
type stage struct {
	tb   testing.TB
	link *link.Link
	woke chan struct{}
}

func newStage(tb testing.TB) *stage {
	s := &stage{tb: tb, woke: make(chan struct{}, 1)}
	s.link = link.Start(link.Options{Command: []string{os.Args[0], link.Subcommand}, Deadline: time.Minute, Wake: func() {
		select {
		case s.woke <- struct{}{}:
		default:
		}
	}})
	tb.Cleanup(s.link.Close)
	return s
}

// view returns the picture of a frame, valid until the next.
func (s *stage) view(f frame.Frame) *image.RGBA {
	s.tb.Helper()
	s.link.Show(f)
	for {
		<-s.woke
		if err := s.link.Err(); err != nil {
			s.tb.Fatal(err)
		}
		if img := s.link.Take(); img != nil {
			return img
		}
	}
}

// draw returns a lasting copy of the picture of a frame.
func (s *stage) draw(f frame.Frame) *image.RGBA {
	s.tb.Helper()
	img := *s.view(f)
	img.Pix = slices.Clone(img.Pix)
	return &img
}

// bare is an empty floor of 8 by 6 cells, 50 pixels each.
func bare() frame.Frame {
	return frame.Frame{Size: image.Pt(400, 300), Scale: 1, Camera: frame.Camera{Zoom: 50}, Palette: palette}
}

func withAlpha(c color.NRGBA, alpha uint8) color.NRGBA {
	c.A = alpha
	return c
}

// cutTiles writes the pyramid of a picture whose colours a function gives, at any level.
func cutTiles(tb testing.TB, size image.Point, colorAt func(level, x, y int) color.NRGBA) space.Pyramid {
	tb.Helper()
	p := space.Pyramid{Dir: tb.TempDir(), Pixels: size}
	pixels := make([]byte, 0, 4*space.TileSide*space.TileSide)
	for level := range p.Levels() {
		last, count := p.Size(level).Sub(image.Pt(1, 1)), p.Tiles(level)
		for n := range count.X * count.Y {
			tile := image.Pt(n%count.X, n/count.X)
			pixels = pixels[:0]
			for i := range space.TileSide * space.TileSide {
				x := tile.X*space.TileStep + i%space.TileSide - space.TileGutter
				y := tile.Y*space.TileStep + i/space.TileSide - space.TileGutter
				c := colorAt(level, max(0, min(x, last.X)), max(0, min(y, last.Y)))
				pixels = append(pixels, c.R, c.G, c.B, c.A)
			}
			if err := os.WriteFile(p.File(level, tile), pixels, 0o600); err != nil {
				tb.Fatal(err)
			}
		}
	}
	return p
}

// speckled makes neighbouring pixels differ, so that a shift by one shows.
func speckled(level, x, y int) color.NRGBA {
	return color.NRGBA{uint8(40 + x*7%61), uint8(50 + y*5%53), uint8(40 + 20*level + (x^y)%31), 0xff}
}

func writePhoto(tb testing.TB, c color.NRGBA) string {
	tb.Helper()
	photo := image.NewNRGBA(image.Rect(0, 0, 256, 256))
	copy(photo.Pix, slices.Repeat([]byte{c.R, c.G, c.B, c.A}, 256*256))
	file, err := os.Create(filepath.Join(tb.TempDir(), "photo.png"))
	if err != nil {
		tb.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	if err := png.Encode(file, photo); err != nil {
		tb.Fatal(err)
	}
	return file.Name()
}

// crowd is 200 named minis on a map, all in sight at half the map's size. The
// first is selected, and has a filled ring and three dashed ones.
func crowd(tb testing.TB, mapSide int) frame.Frame {
	f := bare()
	f.Size, f.Camera = image.Pt(1500, 1000), frame.Camera{Offset: image.Pt(-200, -400), Zoom: 32}
	f.Map = frame.Map{Tiles: cutTiles(tb, image.Pt(mapSide, mapSide), speckled), Area: space.Rect{Max: space.Pt(64, 64)}}
	f.Grid = frame.Grid{Kind: space.SquareGrid, Area: f.Map.Area, Color: color.NRGBA{A: 0x40}}
	emblems := assets.Emblems()
	for i := range 200 {
		f.Minis = append(f.Minis, frame.Mini{
			At: space.Pt(8.5+float64((i+10)%20)*2.2, 14.5+float64((i/20+5)%10)*3), Width: 1,
			Face: frame.Face{Emblem: emblems[i%len(emblems)], Color: []color.NRGBA{palette.Party, palette.Harm}[i/100]},
			Name: fmt.Sprint("Raider ", i), HasBar: i%2 == 0, Bar: float64(i%10) / 9, Selected: i == 0,
		})
	}
	centre := f.Minis[0].At
	f.Rings = []frame.Ring{{Centre: centre, Radius: 4, Fill: withAlpha(palette.Party, 0x30), Stroke: frame.Stroke{Color: palette.Party, Width: 2}}}
	for _, radius := range []float64{9, 14, 19} {
		f.Rings = append(f.Rings, frame.Ring{Centre: centre, Radius: radius, Stroke: frame.Stroke{Color: palette.Accent, Width: 1.5, Dash: 7}})
	}
	return f
}
