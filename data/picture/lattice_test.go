package picture

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"tablelight/rules/space"
)

// ruling is evenly spaced lines, two pixels wide, that change a floor's brightness.
type ruling struct{ first, pitch, by float64 }

// at is the change to the pixel in a column or a row.
func (r ruling) at(pixel int) float64 {
	return r.by * max(0, min(1, 1.5-math.Abs(math.Remainder(float64(pixel)+0.5-r.first, r.pitch))))
}

// ruledFloor is a grainy, blotchy floor with upright and level lines.
func ruledFloor(upright, level []ruling) *Picture {
	img, random := image.NewGray(image.Rect(0, 0, 900, 700)), rand.New(rand.NewPCG(1, 2))
	for i := range img.Pix {
		x, y := i%img.Stride, i/img.Stride
		bright := 120 + 30*math.Sin(float64(x*y)/9000) + 12*random.Float64()
		for _, r := range upright {
			bright += r.at(x)
		}
		for _, r := range level {
			bright += r.at(y)
		}
		img.Pix[i] = byte(bright)
	}
	return &Picture{Pixels: img.Rect.Max, canvas: canvas{stored: img}}
}

func TestAPaintedGridIsFoundToAFractionOfAPixel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pitch, by := rapid.Float64Range(20, 110).Draw(t, "pitch"), rapid.SampledFrom([]float64{-50, -12, 25}).Draw(t, "ink")
		corner := space.Pt(rapid.Float64Range(0, pitch).Draw(t, "x"), rapid.Float64Range(0, pitch).Draw(t, "y"))
		got, ok := ruledFloor([]ruling{{corner.X, pitch, by}}, []ruling{{corner.Y, pitch, by}}).FindGrid()
		off := got.Corner.Sub(corner)
		nearby := max(math.Abs(math.Remainder(off.X, pitch)), math.Abs(math.Remainder(off.Y, pitch)))
		if drift := math.Abs(got.Pitch/pitch-1) * 900; !ok || nearby > 0.4 || drift > 0.5 {
			t.Fatalf("got %+v, %v: %.2f pixels off at the corner, and %.2f more at the far side", got, ok, nearby, drift)
		}
	})
}

func TestFaintTilesInsideTheSquaresAreNotTheGrid(t *testing.T) {
	lines := []ruling{{10, 80, -40}, {10, 40, -3}}
	if got, ok := ruledFloor(lines, lines).FindGrid(); !ok || math.Abs(got.Pitch-80) > 0.05 {
		t.Errorf("got %+v, %v", got, ok)
	}
}

func TestWhatIsNoGridIsNotTakenForOne(t *testing.T) {
	for name, p := range map[string]*Picture{
		"a bare floor": ruledFloor(nil, nil),
		"floorboards":  ruledFloor([]ruling{{0, 50, -40}}, nil),
		"bricks":       ruledFloor([]ruling{{0, 50, -40}}, []ruling{{0, 43.3, -40}}),
		"a fine mesh":  ruledFloor([]ruling{{0, 10, -40}}, []ruling{{0, 10, -40}}),
		"one pixel":    decoded(t, asPNG(t, image.NewGray(image.Rect(0, 0, 1, 1)))),
	} {
		if got, ok := p.FindGrid(); ok {
			t.Errorf("%s has the grid %+v", name, got)
		}
	}
}

func TestANameGivesTheSquaresOnlyIfItSuitsThePicture(t *testing.T) {
	for name, across := range map[string]float64{
		"crypt_30x22": 30, "Crypt [22x30]": 30, "crypt 30 × 22 night": 30, "crypt 2100x1540 (15 by 11)": 15,
		"crypt (70 ppi)": 30, "crypt_140DPI": 15, "crypt-70px": 30, "crypt 70x70px": 30, "crypt dpi140": 15, "crypt_30x30_100dpi": 21,
		"crypt": 0, "crypt 1920x1080": 0, "crypt 1050x770": 0, "crypt 300x220px": 0, "crypt_30x30": 0, "crypt 2100px": 0,
		"crypt 0x0 0ppi": 0, "crypt 3dpi": 0,
	} {
		if got, ok := NamedCells(name, image.Pt(2100, 1540), 5); got.X != across || ok != (across > 0) {
			t.Errorf("%s is %v squares, want %v across", name, got, across)
		}
	}
}
