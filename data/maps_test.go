package data

import (
	"bytes"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tablelight/data/picture"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
	"tablelight/rules/systems"
)

func blankCampaign(tb testing.TB) *Session {
	tb.Helper()
	s, err := Create(filepath.Join(tb.TempDir(), "maps"+Extension), "Maps", must(systems.Find("glyos")), picture.Cache{Dir: tb.TempDir()})
	check(tb, err)
	tb.Cleanup(func() { _ = s.Close() })
	return s
}

func written(tb testing.TB, name string, content []byte) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), name)
	check(tb, os.WriteFile(path, content, 0o600))
	return path
}

// paintedMap is a JPEG with about as much grain as a painted map. Unless the
// pitch is 0 it has lines two pixels wide, one each way through a corner.
func paintedMap(tb testing.TB, size image.Point, pitch int, corner image.Point) []byte {
	tb.Helper()
	img, random := image.NewYCbCr(image.Rectangle{Max: size}, image.YCbCrSubsampleRatio420), rand.New(rand.NewPCG(1, 1))
	for _, plane := range [][]byte{img.Y, img.Cb, img.Cr} {
		for i := range plane {
			plane[i] = byte(120 + random.IntN(16))
		}
	}
	for i := 0; pitch > 0 && i < len(img.Y); i++ {
		if (i%size.X-corner.X+pitch+1)%pitch < 2 || (i/size.X-corner.Y+pitch+1)%pitch < 2 {
			img.Y[i] -= 40
		}
	}
	var file bytes.Buffer
	check(tb, jpeg.Encode(&file, img, &jpeg.Options{Quality: 90}))
	return file.Bytes()
}

// plannedMap is a Universal VTT file of 12 by 8 cells with one wall, and a picture of a size or none.
func plannedMap(tb testing.TB, size image.Point) []byte {
	tb.Helper()
	var file bytes.Buffer
	if size != (image.Point{}) {
		check(tb, png.Encode(&file, image.NewGray(image.Rectangle{Max: size})))
	}
	return fmt.Appendf(nil, `{"resolution":{"map_size":{"x":12,"y":8}},"line_of_sight":[[{"x":1,"y":1},{"x":5,"y":1}]],"image":%q}`,
		base64.StdEncoding.EncodeToString(file.Bytes()))
}

func TestAPicturesGridComesFromItsNameOrElseItsLines(t *testing.T) {
	s, size := blankCampaign(t), image.Pt(900, 600)
	for _, c := range []struct {
		name    string
		content []byte
		says    string
		area    space.Rect
	}{
		{"crypt_30x20.jpg", paintedMap(t, size, 50, image.Point{}), "The file's name gave the grid: 30 by 20 squares.", space.Rect{Max: space.Pt(30, 20)}},
		{"crypt_30x30.jpg", paintedMap(t, size, 50, image.Point{}), "The grid was found in the picture: 18 by 12 squares.", space.Rect{Max: space.Pt(18, 12)}},
		{"cropped.jpg", paintedMap(t, size, 40, image.Pt(10, 30)), "The grid was found in the picture: 22.5 by 15 squares.", space.Span(space.Pt(-0.25, 0.25), space.Pt(22.25, 15.25))},
		{"meadow.jpg", paintedMap(t, size, 0, image.Point{}), "", space.Rect{Max: space.Pt(20, 40.0/3)}},
	} {
		in := must(s.BringMap(t.Context(), s.MapFile(written(t, c.name, c.content)), false))
		if got := s.View(campaign.GM).Scene.Area(); in.Scale != c.says || got.Min.Distance(c.area.Min)+got.Max.Distance(c.area.Max) > 0.02 {
			t.Errorf("%s covers %v, and says %q", c.name, got, in.Scale)
		}
	}
}

func TestAPlannedMapFillsABareSceneAndOtherwiseTakesANewOne(t *testing.T) {
	s := blankCampaign(t)
	for i, c := range []struct {
		name, scene, warning string
		pixels               image.Point
	}{
		{"cave.dd2vtt", "Scene 1", "", image.Pt(120, 80)},
		{"misnamed.png", "misnamed", "is stretched to cover 12 by 8 squares", image.Pt(2, 2)},
		{"bare.json", "bare", "has no picture", image.Point{}},
	} {
		path := written(t, c.name, plannedMap(t, c.pixels))
		in := must(s.BringMap(t.Context(), s.MapFile(path), false))
		v := s.View(campaign.GM)
		if !IsMap(path) || v.Scene.Name != c.scene || len(v.Scenes()) != i+1 || v.Scene.Area().Max != space.Pt(12, 8) || v.Scene.Fog != campaign.BySight {
			t.Errorf("%s gives %+v", c.name, v.Scene)
		}
		if warned := strings.Join(in.Warnings, ""); !strings.Contains(warned, c.warning) || (warned == "") != (c.warning == "") {
			t.Errorf("%s warns %q", c.name, warned)
		}
	}
	for range 3 {
		check(t, s.Undo())
	}
	if len(s.View(campaign.GM).Scenes()) != 1 || !s.State().Bare(s.Scene()) {
		t.Error("three undos do not take back three maps")
	}
}

func TestAPictureReplacesAWalledMapOnlyIfItHasTheSameShape(t *testing.T) {
	s := blankCampaign(t)
	bring := func(name string, content []byte) campaign.Scene {
		must(s.BringMap(t.Context(), s.MapFile(written(t, name, content)), false))
		return s.View(campaign.GM).Scene
	}
	day := bring("day.uvtt", plannedMap(t, image.Pt(120, 80)))
	if night := bring("night.jpg", paintedMap(t, image.Pt(600, 400), 0, image.Point{})); night.ID != day.ID || night.Area() != day.Area() || night.Map.Pixels.X != 600 {
		t.Errorf("the same place by night is %+v", night)
	}
	if other := bring("tower.jpg", paintedMap(t, image.Pt(400, 400), 0, image.Point{})); other.Name != "tower" {
		t.Errorf("another place is %+v", other)
	}
}

func TestAMapThatIsRefusedOrCancelledChangesNothing(t *testing.T) {
	s, whole := blankCampaign(t), plannedMap(t, image.Pt(120, 80))
	vast := written(t, "vast.uvtt", whole)
	check(t, os.Truncate(vast, 513<<20))
	for path, want := range map[string]string{
		written(t, "short.uvtt", whole[:len(whole)-30]):                                     "short.uvtt is damaged or incomplete.",
		written(t, "inner.uvtt", append(bytes.Clone(whole[:len(whole)-42]), `"}`...)):       "The picture in inner.uvtt is damaged or incomplete.",
		written(t, "page.dd2vtt", []byte("<html>Not found</html>")):                         "page.dd2vtt is not a picture or a Universal VTT map.",
		written(t, "settings.uvtt", []byte(`{"theme":"dark"}`)):                             "settings.uvtt is not a Universal VTT map:",
		written(t, "half.jpg", paintedMap(t, image.Pt(400, 400), 0, image.Point{})[:10000]): "half.jpg is damaged or incomplete.",
		vast:   "vast.uvtt is too large: a file can be at most 512 MB.",
		s.Path: "maps.tablelight is this campaign",
	} {
		if _, err := s.BringMap(t.Context(), s.MapFile(path), true); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := s.ImportMap(ctx, s.MapFile(written(t, "cave.uvtt", whole)), func(float64) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelling gives %v", err)
	}
	if reach := must(s.Reach(campaign.GM)); reach.Undo != "" {
		t.Errorf("there is %s to undo", reach.Undo)
	}
}

func TestUndoingANewSceneReturnsToTheOneBefore(t *testing.T) {
	s := blankCampaign(t)
	for _, name := range []string{"Cellar", "Attic", "Roof"} {
		check(t, s.AddScene(name, campaign.Map{}))
	}
	for _, want := range []string{"Attic", "Cellar"} {
		if check(t, s.Undo()); s.View(campaign.GM).Scene.Name != want {
			t.Errorf("the table shows %s, not %s", s.View(campaign.GM).Scene.Name, want)
		}
	}
}

func TestAPictureArrivesUnderFogWhileThePlayersAreLooking(t *testing.T) {
	s := blankCampaign(t)
	file := s.MapFile(written(t, "map.jpg", paintedMap(t, image.Pt(400, 300), 50, image.Point{})))
	check(t, s.SetAudience(campaign.Players))
	for _, asScene := range []bool{false, true} {
		must(s.BringMap(t.Context(), file, asScene))
		if v := s.View(campaign.Players); v.Scene.Map.Picture == "" || v.Knows(v.Scene.Map.Area()) {
			t.Errorf("as a new scene: %v; the players get %+v", asScene, v.Scene)
		}
	}
}

// BenchmarkImportMap goes from a file to a saved scene whose grid has been found.
func BenchmarkImportMap(b *testing.B) {
	path := written(b, "map.jpg", paintedMap(b, image.Pt(6144, 3456), 128, image.Point{}))
	for b.Loop() {
		b.StopTimer()
		s := blankCampaign(b)
		b.StartTimer()
		if in := must(s.BringMap(b.Context(), s.MapFile(path), true)); in.Map.Width != 48 {
			b.Fatalf("the map is %+v", in.Map)
		}
	}
}
