package dice

import (
	"strings"
	"testing"
)

func mustParse(tb testing.TB, text string) Expr {
	tb.Helper()
	expr, err := Parse(text)
	if err != nil {
		tb.Fatal(err)
	}
	return expr
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || err.Error() != want {
		t.Errorf("got error %v, want %s", err, want)
	}
}

var spellings = []struct{ typed, standard string }{
	{"d6", "1d6"},
	{" 2 D 6\t+\u00a03 ", "2d6+3"},
	{"4d6K3", "4d6kh3"},
	{"2d20kh", "2d20kh1"},
	{"2d20 KL", "2d20kl1"},
	{"3d8kl2-d4-1", "3d8kl2-1d4-1"},
	{"-2+d6", "-2+1d6"},
	{"+007", "7"},
	{"d20 + -1", "1d20-1"},
	{"d20 - -1", "1d20+1"},
	{"0", "0"},
	{"10000d1000000+1000000000", "10000d1000000+1000000000"},
}

func TestSpellings(t *testing.T) {
	for _, c := range spellings {
		if got := mustParse(t, c.typed).String(); got != c.standard {
			t.Errorf("%q reads as %s, want %s", c.typed, got, c.standard)
		}
	}
}

var refusals = []struct{ typed, reason string }{
	{"4d6kh5", "cannot keep 5 of 4 dice"},
	{"d6kl2", "cannot keep 2 of 1 die"},
	{"4d6kh0", "keep at least 1 die"},
	{"0d6", "roll at least 1 die"},
	{"d0", "a die needs at least 1 side"},
	{"2d", "expected the number of sides at the end"},
	{"2d-6", `expected the number of sides at "-6"`},
	{"2d6+", "expected dice or a number at the end"},
	{"sword", `expected dice or a number at "sword"`},
	{"1 2", `expected + or - at "2"`},
	{"1.5d6", `expected + or - at ".5d6"`},
	{"2d6×2", `expected + or - at "×2"`},
	{"4d6khl", `expected + or - at "l"`},
	{"10001d6", "cannot roll more than 10,000 dice at once"},
	{"6000d6+6000d4", "cannot roll more than 10,000 dice at once"},
	{"18446744073709551617d6", "cannot roll more than 10,000 dice at once"},
	{"d1000001", "a die can have at most 1,000,000 sides"},
	{"1000000001", "a number can be at most 1,000,000,000"},
	{"2d6k99999999999999999999", "a number can be at most 1,000,000,000"},
}

func TestRefusalsSayWhy(t *testing.T) {
	for _, c := range refusals {
		_, err := Parse(c.typed)
		wantError(t, err, c.typed+": "+c.reason)
	}
	_, err := Parse(" ")
	wantError(t, err, "there is nothing to roll: try 2d6+3")
}

func TestLengthLimit(t *testing.T) {
	longest := strings.Repeat("+1", 500)
	mustParse(t, longest)
	_, err := Parse(longest + "1")
	wantError(t, err, "a dice expression can be at most 1,000 characters long")
}

func FuzzParse(f *testing.F) {
	for _, c := range spellings {
		f.Add(c.typed)
	}
	for _, c := range refusals {
		f.Add(c.typed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		expr, err := Parse(text)
		if err != nil {
			return
		}
		if _, err := expr.Roll(Seeded(1)); err != nil {
			t.Fatalf("%q parses but does not roll: %v", text, err)
		}
		standard := expr.String()
		if len(standard) > maxCharacters {
			return
		}
		if again := mustParse(t, standard).String(); again != standard {
			t.Fatalf("%s reads back as %s", standard, again)
		}
	})
}
