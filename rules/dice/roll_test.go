package dice

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestRollShowsEveryDieInOrder(t *testing.T) {
	got, err := mustParse(t, "4d6kh3-3d8kl1+2").Roll(&Typed{Faces: []int{2, 6, 2, 5, 7, 3, 3}})
	if err != nil {
		t.Fatal(err)
	}
	want := Result{Total: 12, Terms: []Term{
		{Pool: Pool{4, 6, 3, false}, Dice: []Die{{2, false}, {6, false}, {2, true}, {5, false}}, Value: 13},
		{Negative: true, Pool: Pool{3, 8, 1, true}, Dice: []Die{{7, true}, {3, false}, {3, true}}, Value: 3},
		{Value: 2},
	}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestImpossiblePoolIsRefused(t *testing.T) {
	pool := Pool{Count: 4, Sides: 6, Keep: 5}
	_, _, err := pool.Roll(Seeded(1))
	wantError(t, err, "4d6kh5: cannot keep 5 of 4 dice")
	_, err = pool.Odds()
	wantError(t, err, "4d6kh5: cannot keep 5 of 4 dice")
}

func faces(t *testing.T, pool Pool, s Source) []int {
	t.Helper()
	dice, _, err := pool.Roll(s)
	if err != nil {
		t.Fatal(err)
	}
	shown := make([]int, len(dice))
	for i, die := range dice {
		shown[i] = die.Face
	}
	return shown
}

func TestSeedReplays(t *testing.T) {
	pool := Pool{Count: 20, Sides: 20}
	first := faces(t, pool, Seeded(7))
	if !slices.Equal(first, faces(t, pool, Seeded(7))) {
		t.Error("one seed gave two rolls")
	}
	if slices.Equal(first, faces(t, pool, Seeded(8))) {
		t.Error("two seeds gave one roll")
	}
}

func TestFirstRollIsFairAcrossSeeds(t *testing.T) {
	var seen [6]int
	for seed := range uint64(6000) {
		seen[faces(t, Pool{Count: 1, Sides: 6}, Seeded(seed))[0]-1]++
	}
	if slices.Min(seen[:]) < 900 || slices.Max(seen[:]) > 1100 {
		t.Errorf("6,000 rolls fell as %v", seen)
	}
}

func TestParseFaces(t *testing.T) {
	for _, c := range []struct {
		text string
		want []int
	}{
		{" ", nil},
		{"4,3", []int{4, 3}},
		{"4 3", []int{4, 3}},
		{" 4 , 3 17", []int{4, 3, 17}},
		{"4,,3", []int{4, Blank, 3}},
		{",4", []int{Blank, 4}},
	} {
		if got, err := ParseFaces(c.text); err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%q reads as %v, %v; want %v", c.text, got, err, c.want)
		}
	}
	for _, word := range []string{"0", "-2", "six", "2.5"} {
		_, err := ParseFaces("4," + word)
		wantError(t, err, `"`+word+`" is not a face of a die: use whole numbers from 1, as in 4,3`)
	}
}

func TestBlankAndMissingFacesAreLeftToChance(t *testing.T) {
	typed := &Typed{Faces: []int{4, Blank, 3}, Rest: &Typed{Faces: []int{1, 2}}}
	if got := faces(t, Pool{Count: 4, Sides: 6}, typed); !slices.Equal(got, []int{4, 1, 3, 2}) {
		t.Errorf("rolled %v", got)
	}
	_, err := typed.Face(6)
	wantError(t, err, "the face of a d6 is missing")
}

func TestTypedFaceMustBeOnTheDie(t *testing.T) {
	_, err := mustParse(t, "2d6").Roll(&Typed{Faces: []int{6, 7}})
	wantError(t, err, "a d6 cannot show 7")
}

func TestSurplusNamesUnusedFaces(t *testing.T) {
	typed := &Typed{Faces: []int{4, 5, 2, Blank}}
	faces(t, Pool{Count: 1, Sides: 6}, typed)
	wantError(t, typed.Surplus(), "more faces than dice: 5, 2 left over")
	faces(t, Pool{Count: 2, Sides: 6}, typed)
	if err := typed.Surplus(); err != nil {
		t.Error(err)
	}
}

func BenchmarkParseAndRoll(b *testing.B) {
	source := Seeded(1)
	for b.Loop() {
		expr, err := Parse("4d6kh3+2")
		if err != nil {
			b.Fatal(err)
		}
		if _, err := expr.Roll(source); err != nil {
			b.Fatal(err)
		}
	}
}
