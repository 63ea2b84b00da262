package lines

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tablelight/data"
	"tablelight/data/picture"
	"tablelight/rules/campaign"
	"tablelight/rules/systems"
)

func TestLinesImportAMapLayPropsAndTurnTheScene(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	var file bytes.Buffer
	system, err := systems.Find("glyos")
	if err := errors.Join(err, png.Encode(&file, image.NewGray(image.Rect(0, 0, 600, 300))),
		os.WriteFile("hall_12x6.png", file.Bytes(), 0o600), os.WriteFile("old cart_2x1.png", file.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
	s, err := data.Create(filepath.Join(dir, "maps"+data.Extension), "Maps", system, picture.Cache{Dir: dir})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = s.Close() }()
	for _, step := range [][2]string{
		{"import hall_12x6.png", "The file's name gave the grid: 12 by 6 squares."},
		{"add-prop old cart_2x1.png 3 1 name=Cart angle=30 locked=yes", ""},
		{"prop cart at=4,1", "Cart is locked; unlock it first"},
		{"prop cart at=4,1 force=yes", ""},
		{"turn-scene right", ""},
		{"turn-scene over", "The way to turn cannot be"},
		{"get scene width", "scene width = 6"},
		{"prop cart", "Cart width = 2\nCart angle = 120\nCart locked = yes\nCart hidden = no\nCart at = 5,4"},
		{"remove-prop cart force=yes", ""},
		{"prop cart", `this scene has no prop called "cart"`},
		{"undo", ""},
	} {
		reply, err := Runner{Session: s}.Run(step[0])
		if err != nil {
			reply.Text = err.Error()
		}
		if !strings.HasPrefix(reply.Text, step[1]) || (reply.Text == "") != (step[1] == "") {
			t.Errorf("%s gives %q, want %q", step[0], reply.Text, step[1])
		}
	}
	if _, err := (Runner{Session: s, Audience: campaign.Players}).Run("prop cart"); err == nil {
		t.Error("the players can ask about a prop")
	}
}
