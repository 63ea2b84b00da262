package campaign_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/modos"
	"tablelight/rules/rulestest"
	"tablelight/rules/space"
)

func newMat(t testing.TB) *rulestest.Game {
	t.Helper()
	return rulestest.NewGame(t, modos.System{}, 1).With("name=Ajax", "name=Brute npc=yes posture=defensive")
}

func figure(g *rulestest.Game, name string) campaign.Figure {
	f, _ := g.GM().Figure(g.ID(name))
	return f
}

func lane(g *rulestest.Game, key string) space.Rect {
	lanes := g.GM().Lanes.List
	return lanes[slices.IndexFunc(lanes, func(l campaign.Lane) bool { return l.Key == key })].Area
}

func setScene(g *rulestest.Game, line string) {
	g.Must(campaign.EditScene{Scene: g.Scene, Settings: rulestest.Settings(line)})
}

func TestEveryMiniStandsInItsLaneAndOnNoOther(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		g := newMat(t)
		point := rapid.Custom(func(r *rapid.T) space.Point {
			return space.Pt(rapid.Float64Range(-5, 35).Draw(r, "x"), rapid.Float64Range(-5, 25).Draw(r, "y"))
		})
		setScene(g, fmt.Sprintf("zones-area=0,0;%d,%d zones-turn=%d", rapid.IntRange(4, 40).Draw(r, "width"), rapid.IntRange(4, 40).Draw(r, "height"), 90*rapid.IntRange(0, 3).Draw(r, "turns")))
		for range rapid.IntRange(1, 4).Draw(r, "groups") {
			g.Set("Brute", "posture="+rapid.SampledFrom([]string{"offensive", "flanking", "mounted", "long"}).Draw(r, "posture"))
			g.Must(campaign.AddCopies{Scene: g.Scene, Of: g.ID("Brute"), Count: rapid.IntRange(1, 14).Draw(r, "copies"), At: point.Draw(r, "at")})
		}
		v, w := g.GM(), g.World(g.Scene)
		for i, f := range v.Figures {
			if in, _ := v.Lanes.At(f.At); in.Key != (modos.System{}).LaneOf(w.Character(f.ID)) {
				r.Fatalf("%s stands in %q", f.Name, in.Key)
			}
			for _, other := range v.Figures[:i] {
				if f.Room > 0 && other.Room > 0 && f.At.Distance(other.At) < (f.Width+other.Width)/2 || f.At.Distance(other.At) < 1e-3 {
					r.Fatalf("%s stands on %s", f.Name, other.Name)
				}
			}
		}
	})
}

// On a board 850 points wide, a mini and its name need 56 by 54.
func TestTwelveMinisInAnyZoneHaveRoomForTheirNames(t *testing.T) {
	const pointsACell = 850.0 / 30
	for turn := range 4 {
		for _, posture := range []string{"offensive", "defensive", "flanking", "mounted", "flying", "long"} {
			g := newMat(t)
			setScene(g, fmt.Sprintf("zones-area=0,0;30,20 zones-turn=%d", 90*turn))
			g.Set("Brute", "posture="+posture)
			g.Must(campaign.AddCopies{Scene: g.Scene, Of: g.ID("Brute"), Count: 11})
			figures := g.GM().Figures
			for i, f := range figures {
				for _, other := range figures[:i] {
					if apart := f.At.Sub(other.At).Mul(pointsACell); math.Abs(apart.X) < 56 && math.Abs(apart.Y) < 54 || f.Width*pointsACell < 24 {
						t.Fatalf("%s, turn %d: %s is %.0f wide and %v from %s", posture, turn, f.Name, f.Width*pointsACell, apart, other.Name)
					}
				}
			}
		}
	}
}

func TestMinisComeAlongWhenTheMatMovesAndStayWhenItIsSwitchedOff(t *testing.T) {
	g := newMat(t)
	g.Place("Ajax", 9, 12)
	setScene(g, "zones-area=100,50;156,92")
	if at := figure(g, "Ajax").At; at.Distance(space.Pt(118, 74)) > 1e-9 {
		t.Errorf("on a mat of twice the size he stands at %v", at)
	}
	setScene(g, "zones-turn=180")
	if at := figure(g, "Ajax").At; at.Distance(space.Pt(138, 68)) > 1e-9 {
		t.Errorf("after half a turn he stands at %v", at)
	}
	before := figure(g, "Brute")
	setScene(g, "zones=no")
	seen, _ := g.View(campaign.Players, g.Scene).Figure(before.ID)
	if seen.At != before.At || seen.Lane != "Defensive" || before.Lane != "" || g.GM().Lanes != nil {
		t.Errorf("with zones %+v, and without %+v", before, seen)
	}
	if _, err := g.Try(campaign.EditScene{Scene: g.Scene, Settings: rulestest.Settings("zones-area=0,0;3,50")}); err == nil {
		t.Error("the mat became 3 squares wide")
	}
}

func TestMinisStayWhereTheyStoodWhenADebateTakesTheMatAway(t *testing.T) {
	g := newMat(t)
	before := figure(g, "Brute").At
	if g.Begin("debate"); g.GM().Lanes != nil || figure(g, "Brute").At != before {
		t.Errorf("he went from %v to %v", before, figure(g, "Brute").At)
	}
}

func TestTheGMsHandPutsAMiniInALaneOfItsSideAtNoCost(t *testing.T) {
	g := newMat(t)
	g.Begin("combat")
	moveTo := func(at space.Point) error {
		_, err := g.Try(campaign.MoveMinis{Scene: g.Scene, Characters: []campaign.ID{g.ID("Ajax")}, By: at.Sub(figure(g, "Ajax").At)})
		return err
	}
	if err := moveTo(lane(g, "flanking-foes").Centre()); err == nil || rules.IsRefusal(err) {
		t.Errorf("a move into the foes' zone gave %v", err)
	}
	before := figure(g, "Ajax").At
	if err := moveTo(space.Pt(-9, -9)); err != nil || figure(g, "Ajax").At != before {
		t.Errorf("a move off the mat gave %v, and he stands at %v", err, figure(g, "Ajax").At)
	}
	if err := moveTo(lane(g, "flanking-party").Centre()); err != nil {
		t.Fatal(err)
	}
	g.Expect("Ajax", "posture=flanking actions=3")
}

func TestAHiddenCrowdMovesNoZoneForThePlayers(t *testing.T) {
	g := newMat(t).With("name=Lurker npc=yes posture=defensive")
	g.Must(campaign.EditMinis{Scene: g.Scene, Characters: []campaign.ID{g.ID("Lurker")}, Setting: rules.Setting{Key: campaign.HiddenField, Value: "yes"}})
	before := rulestest.Snapshot(t, g.View(campaign.Players, g.Scene))
	g.Must(campaign.AddCopies{Scene: g.Scene, Of: g.ID("Lurker"), Count: 20})
	if after := rulestest.Snapshot(t, g.View(campaign.Players, g.Scene)); after != before {
		t.Errorf("the players saw\n%s\nand now see\n%s", before, after)
	}
}

func BenchmarkViewOfAMat(b *testing.B) {
	for _, minis := range []int{200, 2000} {
		g := newMat(b)
		g.Must(campaign.AddCopies{Scene: g.Scene, Of: g.ID("Brute"), Count: minis - 2})
		g.Begin("combat")
		b.Run(fmt.Sprint(minis), func(b *testing.B) {
			for b.Loop() {
				g.GM().Shades(g.ID("Ajax"))
			}
		})
	}
}
