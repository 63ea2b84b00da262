package glyos_test

import (
	"fmt"
	"strings"
	"testing"

	"tablelight/rules"
	"tablelight/rules/glyos"
	"tablelight/rules/rulestest"
)

// G1 to G5 are printed in the book, and G6 to G14 follow from its rules.

const booksAttack = "Sarvos attack target=Armorvor with=phase-tech against=black-core"

func TestGlyosKeepsTheContract(t *testing.T) { rulestest.Run(t, glyos.System{}) }

func TestG1G2G3TheBooksCharactersAreLegalAndOneMorePointIsNot(t *testing.T) {
	for _, c := range []struct {
		class              string
		core, phase, build int
	}{{"gendrone", 1, 3, 4}, {"glyan", 2, 2, 3}, {"traveler", 1, 5, 2}} {
		for extra, legal := range map[int]bool{-1: false, 0: true, 1: false} {
			line := fmt.Sprintf("name=New classification=%s black-core=%d phase-tech=%d dimension-build=%d", c.class, c.core, c.phase+extra, c.build)
			if err := newTable(t).Add(line); (err == nil) != legal {
				t.Errorf("%s: %v", line, err)
			}
		}
	}
}

func TestG4TheSuperiorDefenderAddsFive(t *testing.T) {
	for face, want := range map[int][2]string{1: {"6", "9"}, 6: {"11", "14"}} {
		throws := newTable(t).Act(booksAttack, face, face).Throws
		if got := [2]string{throws[0].Total.String(), throws[1].Total.String()}; got != want {
			t.Errorf("with both dice at %d the totals are %v, want %v", face, got, want)
		}
	}
}

func TestG5TheLosingAttackerTakesTheGap(t *testing.T) {
	g := newTable(t)
	const want = "Sarvos attacks Armorvor\n" +
		"  Sarvos [4] +5 Phase = 9 vs Armorvor [4] +3 Core +5 beats Phase = 12\n" +
		"  Sarvos takes 3 tokens"
	if got := g.Act(booksAttack, 4, 4).String(); got != want {
		t.Errorf("the log reads\n%s", got)
	}
	g.Expect("Sarvos", "tokens=3")
	g.Expect("Armorvor", "tokens=0")
	g.ExpectResult(rules.Failure)
}

func TestG6AllThirtySixRolls(t *testing.T) {
	var wins, ties, losses int
	for i := range 36 {
		g := newTable(t)
		g.Act(booksAttack, i/6+1, i%6+1)
		switch last, _ := g.Last(); {
		case last.Result == rules.Success:
			wins++
		case g.Field("Sarvos", "tokens").Value == "0":
			ties++
		default:
			losses++
		}
	}
	if wins != 3 || ties != 3 || losses != 30 {
		t.Errorf("%d wins, %d ties lost without tokens and %d losses; want 3, 3 and 30", wins, ties, losses)
	}
	newTable(t).ExpectOdds(booksAttack, 3, 36)
}

func TestG7TheCardShowsEveryMargin(t *testing.T) {
	odds := newTable(t).Card(booksAttack).Odds
	ways := []int64{1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1}
	if len(odds.Bars) != len(ways) {
		t.Fatalf("the chart has %d bars", len(odds.Bars))
	}
	for i, bar := range odds.Bars {
		if bar.Value.Order != i-8 {
			t.Errorf("bar %d is for the margin %d", i, bar.Value.Order)
		}
		rulestest.ExpectChance(t, "margin "+bar.Value.Label, bar.P, ways[i], 36)
	}
	if len(odds.Events) != 1 || odds.Events[0].Value.Text != "it kills Sarvos" {
		t.Fatalf("the risks are %v", odds.Events)
	}
	rulestest.ExpectChance(t, "a margin of -5 or worse", odds.Events[0].P, 10, 36)
}

func TestG8ThreeTokensLeaveSarvosOnlyPhaseTech(t *testing.T) {
	g := newTable(t)
	g.hold("Sarvos", 3)
	g.Expect("Sarvos", "status=active")
	g.Refused("Sarvos attack target=Armorvor with=black-core", "cannot use Black Core")
	g.Refused("Sarvos attack target=Armorvor with=dimension-build", "cannot use Dimension Build")
	if total := g.Act(booksAttack, 6, 1).Throws[0].Total; total != rules.Whole(6+2) {
		t.Errorf("a 6 with Phase Tech comes to %s", total)
	}
}

func TestG9TokensThatKill(t *testing.T) {
	g := newTable(t)
	for name, fatal := range map[string]int{"Decker": 3, "Neist": 4, "Sarvos": 5} {
		g.hold(name, fatal-1)
		g.Expect(name, "status=active")
		g.hold(name, fatal)
		g.Expect(name, "status=dead")
	}
}

func TestG10BoostedMovement(t *testing.T) {
	for _, c := range []struct{ to, tokens string }{{"4,0", "0"}, {"4.1,0", "1"}, {"9,0", "1"}, {"9.1,0", "2"}, {"14,0", "2"}, {"3,0;3,3", "1"}} {
		g := newTable(t)
		g.Act("Sarvos move with=phase-tech to=" + c.to)
		g.Expect("Sarvos", "tokens="+c.tokens)
	}
	g := newTable(t)
	g.Refused("Sarvos move with=phase-tech to=14.1,0", "can move 14″ for 2 tokens")
	g.Refused("Sarvos move with=phase-tech to=9.1,0 boost=1", "can move 9″ for 1 token")
	var rings []string
	for _, z := range g.GM().Zones(g.ID("Sarvos")) {
		rings = append(rings, fmt.Sprint(z.Radius, ": ", z.Label))
	}
	if got := strings.Join(rings, "; "); got != "6: 6″ to assist; 4: 4″ free; 9: 9″ for 1 token; 14: 14″ for 2 tokens" {
		t.Errorf("the rings are %s", got)
	}
}

func TestG11OddsOfRecoveringAlone(t *testing.T) {
	g := newTable(t)
	g.Set("Sarvos", "phase-tech=8")
	for i, ways := range []int64{6, 5, 4, 3, 2, 1, 0} {
		g.hold("Sarvos", i+1)
		g.ExpectOdds("Sarvos recover", ways, 6)
	}
}

func TestG12OddsOfRecoveringWithHelp(t *testing.T) {
	g := newTable(t)
	g.Set("Sarvos", "phase-tech=8")
	for i, ways := range []int64{36, 36, 35, 33, 30, 26, 21} {
		g.hold("Sarvos", i+1)
		g.ExpectOdds("Decker assist target=Sarvos", ways, 36)
	}
}

func TestG13AFailedRecoveryCanKill(t *testing.T) {
	g := newTable(t)
	g.hold("Decker", 2)
	g.Act("Decker recover", 1)
	g.Expect("Decker", "tokens=3 status=dead")
}

func TestG14ATravelersBlackCoreIsCapped(t *testing.T) {
	err := newTable(t).Add("name=New classification=traveler black-core=3 phase-tech=4 dimension-build=1")
	if !rules.IsRefusal(err) || !strings.Contains(err.Error(), "never be higher than 2") {
		t.Errorf("got %v", err)
	}
}
