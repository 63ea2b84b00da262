package uvtt

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// file is a map of 10 by 8 cells with some more keys.
func file(keys ...string) []byte {
	return []byte(`{"format":"0.3","resolution":{"map_size":{"x":10,"y":8},"pixels_per_grid":64}` + strings.Join(append([]string{""}, keys...), ",") + `}`)
}

// points writes pairs of numbers as a file does.
func points(xy ...float64) string {
	var written []string
	for i := 0; i < len(xy); i += 2 {
		written = append(written, fmt.Sprintf(`{"x":%v,"y":%v}`, xy[i], xy[i+1]))
	}
	return "[" + strings.Join(written, ",") + "]"
}

func list(key string, items ...string) string {
	return `"` + key + `":[` + strings.Join(items, ",") + "]"
}

func walls(lines ...string) string { return list("line_of_sight", lines...) }

func door(xy ...float64) string { return `{"bounds":` + points(xy...) + "}" }

func wall(x1, y1, x2, y2 float64, kind campaign.WallKind) campaign.Wall {
	return campaign.Wall{Line: space.Segment{From: space.Pt(x1, y1), To: space.Pt(x2, y2)}, Kind: kind}
}

func read(tb rapid.TB, content []byte) Map {
	tb.Helper()
	m, err := Decode(context.Background(), "cave.uvtt", content)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, 1e-9)); diff != "" {
		t.Error(diff)
	}
}

func TestTheOriginIsTakenFromEverything(t *testing.T) {
	m := read(t, file(`"resolution":{"map_origin":{"x":2,"y":1.5}}`, walls(points(7, 2.5, 7, 3)),
		list("portals", `{"bounds":`+points(7, 3, 7, 4)+`,"closed":false,"position":{"x":0,"y":0}}`),
		list("lights", `{"position":{"x":0,"y":-0.5},"range":5,"color":"ffeccd8b"}`)))
	open := wall(5, 1.5, 5, 2.5, campaign.Door)
	open.Open = true
	same(t, m.Cells, space.Pt(10, 8))
	same(t, m.Plan, campaign.Plan{
		Walls:  []campaign.Wall{open, wall(5, 1, 5, 1.5, campaign.Solid)},
		Lights: []campaign.Light{{At: space.Pt(-2, -2), Range: 5, Color: rules.Color{R: 0xec, G: 0xcd, B: 0x8b}}},
	})
}

func TestWallsComeInWithoutLeaks(t *testing.T) {
	const solid = campaign.Solid
	for name, c := range map[string]struct {
		keys []string
		want []campaign.Wall
	}{
		"a wall is never closed": {
			[]string{walls(points(1, 1, 3, 1, 3, 3))},
			[]campaign.Wall{wall(1, 1, 3, 1, solid), wall(3, 1, 3, 3, solid)},
		},
		"an outline that stops short is": {
			[]string{list("objects_line_of_sight", points(1, 1, 3, 1, 1, 1.008))},
			[]campaign.Wall{wall(1, 1, 3, 1, solid), wall(3, 1, 1, 1.008, solid), wall(1, 1.008, 1, 1, solid)},
		},
		"a door moves to the end of one wall and the side of another": {
			[]string{walls(points(1, 1, 2, 1), points(3, 0, 3, 4)), list("portals", door(2.03, 1.04, 2.95, 1))},
			[]campaign.Wall{wall(2, 1, 3, 1, campaign.Door), wall(1, 1, 2, 1, solid), wall(3, 0, 3, 4, solid)},
		},
		"a hair is welded and a slit is not": {
			[]string{walls(points(1, 1, 1.99, 1), points(2, 1, 3, 1), points(3.1, 1, 4, 1))},
			[]campaign.Wall{wall(1, 1, 2, 1, solid), wall(2, 1, 3, 1, solid), wall(3.1, 1, 4, 1, solid)},
		},
		"pieces without length go": {
			[]string{walls(points(1, 1, 1, 1, 2, 1, 2, 1), points(5, 5), "[]"), list("portals", door(4, 4, 4, 4), "{}")},
			[]campaign.Wall{wall(1, 1, 2, 1, solid)},
		},
		"off the picture, only what crosses it stays": {
			[]string{walls(points(-5, 4, 15, 4), points(20, 0, 20, 9), points(1, 1, 1e300, 1))},
			[]campaign.Wall{wall(-5, 4, 15, 4, solid)},
		},
		"or shades it from a light": {
			[]string{walls(points(-3, 0, -3, 8)), list("lights", `{"position":{"x":-5,"y":4},"range":9}`)},
			[]campaign.Wall{wall(-3, 0, -3, 8, solid)},
		},
	} {
		t.Run(name, func(t *testing.T) { same(t, read(t, file(c.keys...)).Plan.Walls, c.want) })
	}
}

func TestARoomOfLoosePiecesEndsUpClosed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sides, slip := rapid.IntRange(3, 20).Draw(t, "sides"), rapid.Float64Range(-0.006, 0.006)
		corner := func(n int) []float64 {
			sin, cos := math.Sincos(2 * math.Pi * float64(n) / float64(sides))
			return []float64{5 + 3*cos + slip.Draw(t, "x"), 4 + 3*sin + slip.Draw(t, "y")}
		}
		var lines, doors []string
		for n := range sides {
			if ends := append(corner(n), corner(n+1)...); rapid.Bool().Draw(t, "door") {
				doors = append(doors, door(ends...))
			} else {
				lines = append(lines, points(ends...))
			}
		}
		got := read(t, file(walls(lines...), list("portals", doors...))).Plan.Walls
		for i, w := range got {
			for _, end := range []space.Point{w.Line.From, w.Line.To} {
				gap := math.Inf(1)
				for j, other := range got {
					if i != j {
						gap = min(gap, other.Line.Distance(end))
					}
				}
				if gap > touching || len(got) != sides {
					t.Fatalf("of %d pieces, the end at %v is %v from the rest", len(got), end, gap)
				}
			}
		}
	})
}

func TestOnlyAMapMadeForItsLightsIsDark(t *testing.T) {
	lamp := list("lights", `{"position":{"x":1,"y":1},"range":5}`)
	for keys, dark := range map[string]bool{
		lamp + `,"environment":{"baked_lighting":false,"ambient_light":"ff202030"}`: true,
		lamp + `,"environment":{"baked_lighting":true,"ambient_light":"ff202030"}`:  false,
		lamp + `,"environment":{"baked_lighting":false,"ambient_light":"ffffffff"}`: false,
		`"environment":{"baked_lighting":false,"ambient_light":"ff000000"}`:         false,
		lamp: false,
	} {
		if read(t, file(keys)).Plan.Dark != dark {
			t.Errorf("%s: dark should be %v", keys, dark)
		}
	}
}

func TestThePictureMayBeWrittenInManyWays(t *testing.T) {
	for _, written := range []string{`YSBtYXA=`, `YSBtYXA`, `YSBt\r\nYXA=\r\n`, `data:image/png;base64,YSBtYXA=`} {
		same(t, string(read(t, file(`"image":"`+written+`"`)).Picture), "a map")
	}
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(file())
	for _, content := range [][]byte{wide, append([]byte("\ufeff\r\n"), file()...)} {
		if !Begins(content[:21]) || !Resembles(content) || read(t, content).Cells.X != 10 {
			t.Errorf("%q is not taken for a map", content)
		}
	}
}

func TestWarningsSayWhatWasLeftOut(t *testing.T) {
	same(t, read(t, file(walls(points(30, 0, 30, 1, 31, 1)), list("portals", "{}"), list("lights", `{"range":3}`))).Warnings, []string{
		"Left out 1 light with no usable place or range.", "Left out 1 door without two ends.", "Left out 2 wall segments outside the picture.",
	})
}

func TestRefusalsNameTheFileAndTheCause(t *testing.T) {
	endless := "[" + strings.Repeat(`{"x":1},{"x":2},`, campaign.MostWalls/2) + `{"x":1},{"x":2}]`
	for reason, content := range map[string][]byte{
		"is damaged or incomplete.":          file()[:40],
		"is damaged or incomplete. Download": file(`"image":"*"`),
		"is not a Universal VTT map:":        []byte(`{"name":"a design"}`),
		`is not a Universal VTT map that Tablelight can read: "line_of_sight" cannot be a string`: file(`"line_of_sight":"none"`),
		"is -3 by 8 squares": file(`"resolution":{"map_size":{"x":-3}}`),
		"is too large":       file(walls(endless)),
	} {
		if _, err := Decode(t.Context(), "cave.uvtt", content); err == nil || !strings.HasPrefix(err.Error(), "cave.uvtt "+reason) {
			t.Errorf("got %v, want %s", err, reason)
		}
	}
}

func TestReadingCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Decode(ctx, "cave.uvtt", file(walls(points(1, 1, 2, 2)))); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(file(`"resolution":{"map_origin":{"x":1,"y":1e5}}`, `"image":"YSBtYXA="`, walls(points(1, 1, 2, 1e308))))
	f.Add(file(walls(points(1, 1, 2, 1, 2, 1.01), points(2.01, 1, 3, 3)), list("objects_line_of_sight", points(1, 1, 3, 1, 1, 1.008)),
		list("portals", door(3, 3.04, 4, 4)), list("lights", `{"position":{"x":1,"y":1},"range":5,"intensity":1,"color":"ffeccd8b"}`)))
	f.Fuzz(func(t *testing.T, content []byte) {
		m, err := Decode(t.Context(), "fuzzed", content)
		if err != nil && !strings.HasPrefix(err.Error(), "fuzzed is ") {
			t.Fatal(err)
		}
		for _, w := range m.Plan.Walls {
			if w.Line.From == w.Line.To || !inReach(w.Line.From) || !inReach(w.Line.To) {
				t.Fatalf("%v is no usable wall", w)
			}
		}
		for _, l := range m.Plan.Lights {
			if !inReach(l.At) || !(l.Range > 0 && l.Range <= space.Reach) {
				t.Fatalf("%v is no usable light", l)
			}
		}
	})
}
