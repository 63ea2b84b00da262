package picture

import (
	"context"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"tablelight/rules/space"
)

// speckled returns a picture of random, partly transparent pixels.
func speckled(t *testing.T, width, height int) (*Picture, *image.RGBA) {
	t.Helper()
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	_, err := rand.NewChaCha8([32]byte{}).Read(img.Pix)
	check(t, err)
	premultiplied := image.NewRGBA(img.Rect)
	draw.Draw(premultiplied, img.Rect, img, image.Point{}, draw.Src)
	return decoded(t, asPNG(t, img)), premultiplied
}

func nearest(img *image.RGBA, x, y int) color.RGBA {
	return img.RGBAAt(min(max(x, 0), img.Rect.Dx()-1), min(max(y, 0), img.Rect.Dy()-1))
}

func halved(img *image.RGBA) *image.RGBA {
	half := image.NewRGBA(image.Rect(0, 0, (img.Rect.Dx()+1)/2, (img.Rect.Dy()+1)/2))
	for y := range half.Rect.Dy() {
		for x := range half.Rect.Dx() {
			r, g, b, a := 2, 2, 2, 2
			for i := range 4 {
				c := nearest(img, 2*x+i%2, 2*y+i/2)
				r, g, b, a = r+int(c.R), g+int(c.G), b+int(c.B), a+int(c.A)
			}
			half.SetRGBA(x, y, color.RGBA{byte(r / 4), byte(g / 4), byte(b / 4), byte(a / 4)})
		}
	}
	return half
}

func wantPyramid(t *testing.T, pyramid space.Pyramid, img *image.RGBA) {
	t.Helper()
	for level := range pyramid.Levels() {
		for _, tile := range tilesOf(pyramid, level) {
			file, err := os.ReadFile(pyramid.File(level, tile))
			check(t, err)
			for i := range space.TileSide * space.TileSide {
				at := tile.Mul(space.TileStep).Add(image.Pt(i%space.TileSide-space.TileGutter, i/space.TileSide-space.TileGutter))
				var want color.RGBA
				if at.In(img.Rect.Inset(-space.TileGutter)) {
					want = nearest(img, at.X, at.Y)
				}
				if got := (color.RGBA{file[4*i], file[4*i+1], file[4*i+2], file[4*i+3]}); got != want {
					t.Fatalf("level %d, tile %v has %v at %v, want %v", level, tile, got, at, want)
				}
			}
		}
		img = halved(img)
	}
}

func mustCut(t *testing.T, cache Cache, p *Picture) space.Pyramid {
	t.Helper()
	pyramid, err := cache.Cut(t.Context(), p, nil)
	check(t, err)
	return pyramid
}

func wantFolders(t *testing.T, cache Cache, want int) {
	t.Helper()
	entries, err := os.ReadDir(cache.tilesDir())
	check(t, err)
	if len(entries) != want {
		t.Errorf("the cache holds %v, want %d folders", entries, want)
	}
}

func TestTilesHoldEveryPixelAndItsGutter(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {510, 510}, {511, 3}, {1021, 513}} {
		p, img := speckled(t, size.X, size.Y)
		wantPyramid(t, mustCut(t, Cache{t.TempDir()}, p), img)
	}
}

func TestTilesOfATurnedPhotoAreUpright(t *testing.T) {
	_, img := speckled(t, 600, 520)
	file := asJPEG(t, img)
	stored, upright := decoded(t, file).Preview(600), image.NewRGBA(image.Rect(0, 0, 520, 600))
	for i := range 600 * 520 {
		upright.SetRGBA(519-i/600, i%600, stored.RGBAAt(i%600, i/600))
	}
	wantPyramid(t, mustCut(t, Cache{t.TempDir()}, decoded(t, withEXIF(file, bigEndianOrientation(6)))), upright)
}

func TestProgressRisesToOne(t *testing.T) {
	p, _ := speckled(t, 1100, 8)
	var shares []float64
	_, err := Cache{t.TempDir()}.Cut(t.Context(), p, func(done float64) { shares = append(shares, done) })
	check(t, err)
	if len(shares) != 6 || !slices.IsSorted(shares) || shares[5] != 1 {
		t.Errorf("progress went %v", shares)
	}
}

func TestCancelledCutLeavesNothing(t *testing.T) {
	p, _ := speckled(t, 1100, 8)
	cache := Cache{t.TempDir()}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := cache.Cut(ctx, p, func(float64) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got error %v", err)
	}
	wantFolders(t, cache, 0)
}

func TestDamagedPyramidIsCutAgain(t *testing.T) {
	p, img := speckled(t, 600, 8)
	cache := Cache{t.TempDir()}
	for _, damage := range []func(string) error{os.Remove, func(file string) error { return os.Truncate(file, 9) }} {
		pyramid := mustCut(t, cache, p)
		if found, ok := cache.Tiles(p.Hash, p.Pixels); !ok || found != pyramid {
			t.Fatalf("found %v, want %v", found, pyramid)
		}
		check(t, damage(pyramid.File(0, image.Pt(1, 0))))
		if _, ok := cache.Tiles(p.Hash, p.Pixels); ok {
			t.Fatal("a damaged pyramid passes for complete")
		}
	}
	wantPyramid(t, mustCut(t, cache, p), img)
}

func TestSimultaneousCutsShareOnePyramid(t *testing.T) {
	p, img := speckled(t, 600, 8)
	cache := Cache{t.TempDir()}
	var cuts sync.WaitGroup
	for range 6 {
		cuts.Go(func() {
			if pyramid, err := cache.Cut(t.Context(), p, nil); err != nil || !complete(pyramid) {
				t.Errorf("got %v, %v", pyramid, err)
			}
		})
	}
	cuts.Wait()
	wantFolders(t, cache, 1)
	wantPyramid(t, cache.pyramid(p.Hash, p.Pixels), img)
}

func TestTrimRemovesTheLeastRecentlyUsed(t *testing.T) {
	cache := Cache{t.TempDir()}
	age := func(dir string, hours int) {
		check(t, os.Chtimes(dir, time.Time{}, time.Now().Add(-time.Duration(hours)*time.Hour)))
	}
	var pictures []*Picture
	for i := range 3 {
		p, _ := speckled(t, 1+i, 1)
		pictures = append(pictures, p)
		age(mustCut(t, cache, p).Dir, 9-i)
	}
	for hours := range 2 {
		dir, err := os.MkdirTemp(cache.tilesDir(), unfinishedPrefix)
		check(t, err)
		age(dir, 2*hours)
	}
	cached := func(i int) bool {
		_, ok := cache.Tiles(pictures[i].Hash, pictures[i].Pixels)
		return ok
	}
	cached(0)
	cache.trim(2 * tileBytes)
	if !cached(0) || cached(1) || !cached(2) {
		t.Errorf("kept %v, %v, %v", cached(0), cached(1), cached(2))
	}
	wantFolders(t, cache, 3)
	cache.trim(0)
	wantFolders(t, cache, 2) // the latest, and the one still being cut
}

func TestCampaignFileCannotLeadOutOfTheCache(t *testing.T) {
	cache := Cache{t.TempDir()}
	for _, hash := range []string{"", "..", "../../outside", "/outside", `..\outside`} {
		for _, path := range []string{cache.pyramid(hash, image.Pt(1, 1)).Dir, cache.portraitFile(hash, Crop{})} {
			if filepath.Dir(filepath.Dir(path)) != cache.Dir {
				t.Errorf("%q leads to %s", hash, path)
			}
		}
	}
	for _, pixels := range []image.Point{{}, {-600, 5}, {1 << 30, 1 << 30}} {
		if _, ok := cache.Tiles("", pixels); ok {
			t.Errorf("found a pyramid of %v", pixels)
		}
	}
}

// BenchmarkImport reads and cuts a JPEG with about as much grain as a painted map.
