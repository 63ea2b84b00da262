package assets

import (
	"bytes"
	"image/png"
	"strings"
	"testing"

	"github.com/fyne-io/oksvg"
)

func TestIconsCanBeRecoloured(t *testing.T) {
	files, err := iconFiles.ReadDir("icons")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		source := Icon(strings.TrimSuffix(file.Name(), ".svg"))
		art, err := oksvg.ReadIconStream(bytes.NewReader(source), oksvg.StrictErrorMode)
		if err != nil {
			t.Fatalf("%s: %v", file.Name(), err)
		}
		if art.ViewBox.W != 24 || art.ViewBox.H != 24 || len(art.SVGPaths) == 0 {
			t.Errorf("%s has %d paths in %v", file.Name(), len(art.SVGPaths), art.ViewBox)
		}
		if bytes.Contains(source, []byte("stroke")) || bytes.Contains(source, []byte("fill-rule")) {
			t.Errorf("%s needs more than plain fills", file.Name())
		}
	}
}

func TestAppIconIs512PixelsSquare(t *testing.T) {
	config, err := png.DecodeConfig(bytes.NewReader(AppIcon))
	if err != nil || config.Width != 512 || config.Height != 512 {
		t.Errorf("got %d×%d, %v", config.Width, config.Height, err)
	}
}
