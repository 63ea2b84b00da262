package picture

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	libwebp "github.com/gen2brain/webp"
	"golang.org/x/image/bmp"
)

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func asPNG(tb testing.TB, img image.Image) []byte {
	tb.Helper()
	var file bytes.Buffer
	check(tb, png.Encode(&file, img))
	return file.Bytes()
}

func asJPEG(tb testing.TB, img image.Image) []byte {
	tb.Helper()
	var file bytes.Buffer
	check(tb, jpeg.Encode(&file, img, &jpeg.Options{Quality: 90}))
	return file.Bytes()
}

func asWebP(tb testing.TB, img image.Image, lossless bool) []byte {
	tb.Helper()
	var file bytes.Buffer
	check(tb, libwebp.Encode(&file, img, libwebp.Options{Quality: 95, Lossless: lossless}))
	return file.Bytes()
}

// asGIF makes a picture of 96 by 64 pixels whose first frame is img, from a corner.
func asGIF(tb testing.TB, img image.Image, corner image.Point) []byte {
	tb.Helper()
	var palette color.Palette
	for _, letter := range "RGBYKW" {
		palette = append(palette, blockColours[letter])
	}
	first, second := image.NewPaletted(img.Bounds().Add(corner), palette), image.NewPaletted(image.Rect(0, 0, 1, 1), palette)
	draw.Draw(first, first.Rect, img, image.Point{}, draw.Src)
	var file bytes.Buffer
	check(tb, gif.EncodeAll(&file, &gif.GIF{Image: []*image.Paletted{first, second}, Delay: []int{1, 1}, Config: image.Config{Width: 96, Height: 64}}))
	return file.Bytes()
}

// animated is asGIF for a still WebP file that reaches the bottom right.
func animated(still []byte, corner image.Point) []byte {
	chunk := func(name string, parts ...[]byte) []byte {
		content := slices.Concat(parts...)
		return slices.Concat([]byte(name), binary.LittleEndian.AppendUint32(nil, uint32(len(content))), content)
	}
	pair := func(x, y int) []byte { return []byte{byte(x), 0, 0, byte(y), 0, 0} }
	pixels := still[riffBytes:]
	if string(pixels[:4]) == "VP8X" {
		pixels = still[extendedBytes:]
	}
	return chunk("RIFF", []byte("WEBP"), chunk("VP8X", []byte{animatedFlag | alphaFlag, 0, 0, 0}, pair(95, 63)), chunk("ANIM", make([]byte, 6)),
		chunk("ANMF", pair(corner.X/2, corner.Y/2), pair(95-corner.X, 63-corner.Y), make([]byte, 4), pixels))
}

func asBMP(tb testing.TB, img image.Image) []byte {
	tb.Helper()
	var file bytes.Buffer
	check(tb, bmp.Encode(&file, img))
	return file.Bytes()
}

func decoded(tb testing.TB, data []byte) *Picture {
	tb.Helper()
	p, err := Decode("picture", data)
	check(tb, err)
	return p
}

const blockSide = 32

var blockColours = map[rune]color.RGBA{
	'R': {220, 30, 30, 255}, 'G': {30, 200, 60, 255}, 'B': {40, 60, 230, 255},
	'Y': {240, 220, 40, 255}, 'K': {0, 0, 0, 255}, 'W': {255, 255, 255, 255},
	'h': {100, 50, 0, 128}, '.': {},
}

// blocks paints rows of coloured squares, written as in "RG/BY".
func blocks(plan string) *image.NRGBA {
	rows := strings.Split(plan, "/")
	img := image.NewNRGBA(image.Rect(0, 0, len(rows[0])*blockSide, len(rows)*blockSide))
	for y, row := range rows {
		for x, letter := range row {
			block := image.Rect(0, 0, blockSide, blockSide).Add(image.Pt(x, y).Mul(blockSide))
			draw.Draw(img, block, image.NewUniform(blockColours[letter]), image.Point{}, draw.Src)
		}
	}
	return img
}

// wantBlocks checks the middle of each square of a plan stretched over img.
func wantBlocks(t *testing.T, img image.Image, plan string) {
	t.Helper()
	rows, size := strings.Split(plan, "/"), img.Bounds().Size()
	near := func(got uint32, want uint8) bool { return max(int(got>>8)-int(want), int(want)-int(got>>8)) <= 4 }
	for y, row := range rows {
		for x, letter := range row {
			got, want := img.At((2*x+1)*size.X/(2*len(row)), (2*y+1)*size.Y/(2*len(rows))), blockColours[letter]
			if r, g, b, a := got.RGBA(); !near(r, want.R) || !near(g, want.G) || !near(b, want.B) || !near(a, want.A) {
				t.Errorf("square %d,%d of %s is %v, want %v", x, y, plan, got, want)
			}
		}
	}
}

func TestEveryFormatKeepsItsColours(t *testing.T) {
	const opaque, sheer = "RGB/YKW", "RGh/.KW"
	for _, c := range []struct {
		name, plan string
		data       []byte
	}{
		{"PNG", sheer, asPNG(t, blocks(sheer))},
		{"JPEG", opaque, asJPEG(t, blocks(opaque))},
		{"lossy WebP", opaque, asWebP(t, blocks(opaque), false)},
		{"lossy WebP with transparency", sheer, asWebP(t, blocks(sheer), false)},
		{"lossless WebP", sheer, asWebP(t, blocks(sheer), true)},
		{"lossy animated WebP", sheer, animated(asWebP(t, blocks(sheer), false), image.Point{})},
		{"animated WebP that starts with a part", ".../.KW", animated(asWebP(t, blocks("KW"), true), image.Pt(blockSide, blockSide))},
		{"GIF", opaque, asGIF(t, blocks(opaque), image.Point{})},
		{"GIF that starts with a part", ".../.KW", asGIF(t, blocks("KW"), image.Pt(blockSide, blockSide))},
		{"BMP", opaque, asBMP(t, blocks(opaque))},
	} {
		t.Run(c.name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "misnamed.gif")
			check(t, os.WriteFile(path, c.data, 0o600))
			p, err := Read(t.Context(), path, nil)
			check(t, err)
			if p.Pixels != image.Pt(96, 64) || !bytes.Equal(p.Bytes, c.data) || len(p.Hash) != 64 {
				t.Errorf("got %v pixels, %d bytes and the hash %q", p.Pixels, len(p.Bytes), p.Hash)
			}
			wantBlocks(t, p.Preview(96), c.plan)
		})
	}
}

func withEXIF(file, tiff []byte) []byte {
	length := binary.BigEndian.AppendUint16(nil, uint16(len(tiff)+8))
	return slices.Concat(file[:2], []byte{0xff, 0xe1}, length, []byte("Exif\x00\x00"), tiff, file[2:])
}

func bigEndianOrientation(value byte) []byte {
	return []byte{'M', 'M', 0, 42, 0, 0, 0, 8, 0, 1, 0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, value, 0, 0, 0, 0, 0, 0}
}

func TestPhotosAreTurnedUpright(t *testing.T) {
	file := asJPEG(t, blocks("RGB/YKW"))
	for value, upright := range []string{
		"RGB/YKW", "RGB/YKW", "BGR/WKY", "WKY/BGR", "YKW/RGB", "RY/GK/BW", "YR/KG/WB", "WB/KG/YR", "BW/GK/RY", "RGB/YKW",
	} {
		littleEndian := []byte{'I', 'I', 42, 0, 8, 0, 0, 0, 1, 0, 0x12, 0x01, 3, 0, 1, 0, 0, 0, byte(value), 0, 0, 0}
		for _, tiff := range [][]byte{bigEndianOrientation(byte(value)), littleEndian} {
			p := decoded(t, withEXIF(file, tiff))
			if want := blocks(upright).Rect.Size(); p.Pixels != want {
				t.Errorf("orientation %d gives %v pixels, want %v", value, p.Pixels, want)
			}
			wantBlocks(t, p.Preview(24), upright)
		}
	}
}

func TestBrokenEXIFDoesNotSpoilAPhoto(t *testing.T) {
	file, tiff := asJPEG(t, blocks("RG")), bigEndianOrientation(6)
	for length := range 22 {
		wantBlocks(t, decoded(t, withEXIF(file, tiff[:length])).Preview(64), "RG")
	}
	wantBlocks(t, decoded(t, withEXIF(file, []byte("MM\x00*\xff\xff\xff\xff"))).Preview(64), "RG")
}

// claiming returns a tiny PNG whose header claims another size.
func claiming(t *testing.T, width, height uint32) []byte {
	t.Helper()
	file := asPNG(t, blocks("R"))
	binary.BigEndian.PutUint32(file[16:], width)
	binary.BigEndian.PutUint32(file[20:], height)
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	return file
}

func wantRefusal(t *testing.T, path, start string) {
	t.Helper()
	start = filepath.Base(path) + " " + start
	if _, err := Read(t.Context(), path, nil); err == nil || !strings.HasPrefix(err.Error(), start) {
		t.Errorf("got error %v, want %s", err, start)
	}
}

func TestRefusalsNameTheFileAndTheCause(t *testing.T) {
	img := blocks("RGB/YKW")
	animated := asWebP(t, blocks("R."), false)
	animated[20] |= 2
	shortened := func(data []byte) []byte { return data[:len(data)-40] }
	dir := t.TempDir()
	for _, c := range []struct {
		name, reason string
		data         []byte
	}{
		{"notes.txt", "is not a picture. Use a PNG, JPEG, WebP, GIF or BMP file.", []byte("hi")},
		{"empty.png", "is empty.", nil},
		{"header.png", "is damaged or incomplete.", asPNG(t, img)[:20]},
		{"short.png", "is damaged or incomplete.", shortened(asPNG(t, img))},
		{"short.jpg", "is damaged or incomplete.", shortened(asJPEG(t, img))},
		{"short.webp", "is damaged or incomplete.", shortened(asWebP(t, img, false))},
		{"moving.webp", "is damaged or incomplete.", animated},
		{"short.gif", "is damaged or incomplete.", asGIF(t, img, image.Point{})[:90]},
		{"short.bmp", "is damaged or incomplete.", shortened(asBMP(t, img))},
		{"phone.heic", "is in HEIC format", []byte("\x00\x00\x00\x18ftypheic")},
		{"wide.png", "is too large at 32769×1 pixels", claiming(t, 32_769, 1)},
		{"vast.png", "is too large at 20000×12501 pixels", claiming(t, 20_000, 12_501)},
	} {
		path := filepath.Join(dir, c.name)
		check(t, os.WriteFile(path, c.data, 0o600))
		wantRefusal(t, path, c.reason)
	}
	wantRefusal(t, dir, "is a folder.")
	wantRefusal(t, filepath.Join(dir, "gone.png"), "was not found.")
	check(t, os.Truncate(filepath.Join(dir, "short.png"), maxFileBytes+1))
	wantRefusal(t, filepath.Join(dir, "short.png"), "is too large: a file can be at most 512 MB.")
}

func TestDecodingStopsWhenItIsCancelled(t *testing.T) {
	file := asBMP(t, image.NewGray(image.Rect(0, 0, 1000, 1000)))
	ctx, cancel := context.WithCancel(t.Context())
	_, err := DecodeWatched(ctx, "map.bmp", file, func(done float64) {
		if done > 0.25 {
			t.Errorf("it went on to %v", done)
		} else if done > 0.2 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestPreviewKeepsTheShapeAndNeverEnlarges(t *testing.T) {
	for _, c := range []struct{ size, want image.Point }{
		{image.Pt(1001, 500), image.Pt(100, 50)},
		{image.Pt(30, 40), image.Pt(30, 40)},
		{image.Pt(1, 2000), image.Pt(1, 100)},
	} {
		p := decoded(t, asPNG(t, image.NewGray(image.Rectangle{Max: c.size})))
		if got := p.Preview(100).Rect.Size(); got != c.want {
			t.Errorf("%v previews at %v, want %v", c.size, got, c.want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	img := blocks("Rh")
	f.Add(asPNG(f, img))
	f.Add(withEXIF(asJPEG(f, img), bigEndianOrientation(6)))
	f.Add(asWebP(f, img, false))
	f.Add(asWebP(f, img, true))
	f.Add(animated(asWebP(f, img, true), image.Pt(blockSide, blockSide)))
	f.Add(asGIF(f, img, image.Point{}))
	f.Add(asBMP(f, blocks("R").SubImage(image.Rect(0, 0, 3, 2))))
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := Decode("fuzzed", data)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "fuzzed is ") {
				t.Fatal(err)
			}
			return
		}
		if p.Preview(8).Rect.Empty() {
			t.Fatalf("%v pixels have no preview", p.Pixels)
		}
	})
}
