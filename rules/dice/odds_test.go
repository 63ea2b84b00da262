package dice

import (
	"errors"
	"maps"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func mustOdds(tb testing.TB, text string) Odds {
	tb.Helper()
	odds, err := mustParse(tb, text).Odds()
	if err != nil {
		tb.Fatal(err)
	}
	return odds
}

// rollEveryWay counts the totals of every combination of faces.
func rollEveryWay(t *rapid.T, expr Expr) (ways map[int]int64, rolls int64) {
	var sides []int
	rolls = 1
	for _, term := range expr.terms {
		for range term.Pool.Count {
			sides = append(sides, term.Pool.Sides)
			rolls *= int64(term.Pool.Sides)
		}
	}
	if rolls > 50_000 {
		t.Skip("too many rolls to try")
	}
	ways = map[int]int64{}
	for roll := range int(rolls) {
		var typed Typed
		for _, s := range sides {
			typed.Faces = append(typed.Faces, roll%s+1)
			roll /= s
		}
		result, err := expr.Roll(&typed)
		if err != nil {
			t.Fatal(err)
		}
		ways[result.Total]++
	}
	return ways, rolls
}

func drawPool(t *rapid.T, dice, sides int) Pool {
	count := rapid.IntRange(1, dice).Draw(t, "count")
	return Pool{
		Count:  count,
		Sides:  rapid.IntRange(1, sides).Draw(t, "sides"),
		Keep:   rapid.IntRange(0, count).Draw(t, "keep"),
		Lowest: rapid.Bool().Draw(t, "lowest"),
	}
}

func checkAgainstEveryRoll(t *rapid.T, expr Expr) {
	ways, rolls := rollEveryWay(t, expr)
	odds, err := expr.Odds()
	if err != nil {
		t.Fatal(err)
	}
	var totals []int
	var sum int64
	for total, chance := range odds.All() {
		totals = append(totals, total)
		sum += int64(total) * ways[total]
		if want := big.NewRat(ways[total], rolls); chance.Cmp(want) != 0 {
			t.Fatalf("%v gives %d with chance %v, want %v", expr, total, chance, want)
		}
	}
	if want := slices.Sorted(maps.Keys(ways)); !slices.Equal(totals, want) {
		t.Fatalf("%v gives the totals %v, want %v", expr, totals, want)
	}
	if want := big.NewRat(sum, rolls); odds.Mean().Cmp(want) != 0 {
		t.Fatalf("%v averages %v, want %v", expr, odds.Mean(), want)
	}
}

func TestOddsOfPoolMatchEveryRoll(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		checkAgainstEveryRoll(t, Expr{[]Term{{Pool: drawPool(t, 8, 10)}}})
	})
}

func TestOddsOfSumMatchEveryRoll(t *testing.T) {
	term := rapid.Custom(func(t *rapid.T) Term {
		negative := rapid.Bool().Draw(t, "negative")
		if rapid.IntRange(0, 3).Draw(t, "kind") == 3 {
			return Term{Negative: negative, Value: rapid.IntRange(0, 9).Draw(t, "number")}
		}
		return Term{Negative: negative, Pool: drawPool(t, 3, 6)}
	})
	rapid.Check(t, func(t *rapid.T) {
		checkAgainstEveryRoll(t, Expr{rapid.SliceOfN(term, 1, 4).Draw(t, "terms")})
	})
}

// The kept highest and the kept lowest of one roll make up all of it, which
// checks pools far too large to roll every way.
func TestHighestAndLowestMakeUpTheWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		count := rapid.IntRange(2, 80).Draw(t, "count")
		sides := rapid.IntRange(1, 20).Draw(t, "sides")
		keep := rapid.IntRange(1, count-1).Draw(t, "keep")
		expr := Expr{[]Term{
			{Pool: Pool{count, sides, keep, false}},
			{Pool: Pool{count, sides, count - keep, true}},
			{Pool: Pool{Count: count, Sides: sides}, Negative: true},
		}}
		odds, err := expr.Odds()
		if err != nil {
			t.Fatal(err)
		}
		var ways big.Int
		for i := range odds.ways {
			ways.Add(&ways, &odds.ways[i])
		}
		if ways.Cmp(odds.rolls) != 0 || odds.Mean().Sign() != 0 {
			t.Fatalf("%v: %v ways in %v rolls, averaging %v", expr, &ways, odds.rolls, odds.Mean())
		}
	})
}

func TestKnownMeans(t *testing.T) {
	for _, c := range []struct{ text, mean string }{
		{"4d6kh3", "15869/1296"},
		{"2d20kh", "553/40"},
		{"2d20kl", "287/40"},
		{"1000d6", "3500"},
		{"-7", "-7"},
	} {
		if got := mustOdds(t, c.text).Mean().RatString(); got != c.mean {
			t.Errorf("%s averages %s, want %s", c.text, got, c.mean)
		}
	}
}

func TestOddsThatWouldTakeTooLongAreRefused(t *testing.T) {
	for _, text := range []string{"10000d1000000", "10000d6", "1000d100kh500", "10000d1000000kh1", "d1000000-d1000000"} {
		if _, err := mustParse(t, text).Odds(); !errors.Is(err, errTooMuchWork) {
			t.Errorf("%s: got error %v", text, err)
		}
	}
}

var benchmarked = []string{"4d6kh3", "20d20kh10", "100d6", "100d10kh50", "1000d6"}

func BenchmarkOdds(b *testing.B) {
	for _, text := range benchmarked {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				mustOdds(b, text)
			}
		})
	}
}

func BenchmarkAll(b *testing.B) {
	for _, text := range benchmarked {
		b.Run(text, func(b *testing.B) {
			odds := mustOdds(b, text)
			for b.Loop() {
				for total, chance := range odds.All() {
					if chance.Sign() <= 0 {
						b.Fatalf("%d cannot come up", total)
					}
				}
			}
		})
	}
}
