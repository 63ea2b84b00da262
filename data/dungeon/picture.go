package dungeon

import (
	"bytes"
	"context"
	"image"
	"image/jpeg"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"tablelight/assets/relief"
	"tablelight/rules/campaign"
)

// CellPixels is how many pixels of the picture a cell is wide.
const CellPixels = 64

// The picture is made a tile at a time, which keeps the memory small. The margin takes in the shadows and halos of what lies beside a tile.
const (
	tilePixels   = 11 * CellPixels
	marginPixels = CellPixels / 2
)

// hour has no wide shade about walls, which would be less where a secret passage lies behind one.
var hour = relief.Hour{Sky: relief.RGB(0.53, 0.54, 0.6), Sun: relief.RGB(0.38, 0.36, 0.34), Steep: 3.6, Softness: 0.04}

// Picture paints the dungeon, and returns it as a JPEG file. Progress may be nil, and is called from other goroutines.
func (d *Dungeon) Picture(ctx context.Context, progress func(done float64)) ([]byte, error) {
	img, err := d.paint(ctx, progress)
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err = jpeg.Encode(&file, img, &jpeg.Options{Quality: 88})
	return file.Bytes(), err
}

func (d *Dungeon) paint(ctx context.Context, progress func(done float64)) (*image.RGBA, error) {
	const mostPainters = 4 // each takes 50 MB
	img := image.NewRGBA(image.Rectangle{Max: d.Cells.Mul(CellPixels)})
	tiles := slices.Collect(cellsOf(image.Rectangle{Max: img.Rect.Max.Add(image.Pt(tilePixels-1, tilePixels-1)).Div(tilePixels)}))
	var next atomic.Int64
	var painters sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), mostPainters) {
		painters.Go(func() {
			e := newEasel(d)
			for i := int(next.Add(1)) - 1; i < len(tiles) && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				corner := tiles[i].Mul(tilePixels)
				e.paintTile(img.SubImage(image.Rectangle{corner, corner.Add(image.Pt(tilePixels, tilePixels))}).(*image.RGBA))
				if progress != nil {
					progress(float64(i+1) / float64(len(tiles)))
				}
			}
		})
	}
	painters.Wait()
	return img, ctx.Err()
}

// easel paints tiles, one after another.
type easel struct {
	*Dungeon
	*relief.Model
	window image.Rectangle
	walled []nearness // for each pixel
}

func newEasel(d *Dungeon) *easel { return &easel{Dungeon: d, Model: relief.NewModel(CellPixels, nil)} }

func (e *easel) paintTile(tile *image.RGBA) {
	e.window = tile.Rect.Inset(-marginPixels)
	e.Open(e.window)
	e.measureWalls()
	e.eachPixel(e.paintFloor)
	e.litter()
	for i, p := range e.pieces {
		if e.Shows(relief.Disc(p.at.X, p.at.Y, p.reach)) {
			e.reseed(i)
			p.paint(e.Model, p.at)
		}
		if p.light.reach > 0 {
			c := p.light.color
			tint := relief.RGB(float64(c.R), float64(c.G), float64(c.B)).Scaled(1.0 / 255)
			e.Shine(e.litBy(p), p.at.X, p.at.Y, 0.8*p.light.reach, tint.Times(tint).Scaled(0.42))
		}
	}
	e.eachPixel(e.paintWall)
	for i, w := range e.Doorways {
		if at := w.Line().Middle(); w.Door != campaign.SecretDoor {
			e.reseed(-1 - i)
			threshold(e.Model, relief.At(at.X, at.Y, degrees(w.Outside.Sub(w.Inside))), w.Line().Length())
		}
	}
	e.Photograph(hour, tile)
}

// reseed starts the random source of one thing, so that it comes out alike in every tile that shows it.
func (e *easel) reseed(thing int) { e.Random = rand.New(rand.NewPCG(e.Seed, uint64(thing))) }

// litBy is where a piece's light is painted. It ends within the walls, or it would show beyond a secret door.
func (e *easel) litBy(p piece) relief.Shape {
	if p.room == nil {
		return relief.Disc(p.at.X, p.at.Y, 1.7)
	}
	corner, size := exact(p.room.Bounds.Min), exact(p.room.Bounds.Size())
	room := relief.Box(corner.X, corner.Y, size.X, size.Y, 0)
	if p.room.Cave {
		return room.Grown(0.4)
	}
	return room.Grown(-0.3)
}

func (e *easel) eachPixel(paint func(p relief.Spot, near nearness)) {
	i := 0
	for row := e.window.Min.Y; row < e.window.Max.Y; row++ {
		for column := e.window.Min.X; column < e.window.Max.X; column++ {
			paint(relief.Spot{Index: i, X: (float64(column) + 0.5) / CellPixels, Y: (float64(row) + 0.5) / CellPixels, Cover: 1}, e.walled[i])
			i++
		}
	}
}
