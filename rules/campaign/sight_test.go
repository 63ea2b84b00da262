package campaign_test

import (
	"encoding/json"
	"image"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/rulestest"
	"tablelight/rules/space"
	"tablelight/rules/space/sight"
)

// cellar is a fight under fog by sight, in two rooms with a door (+) between them:
//
//	x 0       4       8
//	  ┌───────┬───────┐ 0
//	  │ H     + D     │    the door runs from y 0.5 to 1.5
//	  │       │       │
//	  └───────┴───────┘ 4
type cellar struct{ fight }

func newCellar(t testing.TB) cellar {
	c := cellar{newFight(t)}
	c.build(campaign.Solid, 0, 0, 8, 0, 8, 4, 0, 4, 0, 0)
	c.build(campaign.Solid, 4, 0, 4, 4)
	c.build(campaign.Door, 4, 0.5, 4, 1.5)
	c.setScene("fog", "sight")
	return c
}

func path(xy ...float64) (p space.Path) {
	for i := 0; i < len(xy); i += 2 {
		p = append(p, space.Pt(xy[i], xy[i+1]))
	}
	return p
}

func (c cellar) build(kind campaign.WallKind, xy ...float64) {
	c.Must(campaign.BuildWalls{Scene: c.Scene, Kind: kind, Path: path(xy...)})
}

func (c cellar) setScene(pairs ...string) {
	c.Must(campaign.EditScene{Scene: c.Scene, Settings: set(pairs...)})
}

func (c cellar) put(id campaign.ID, x, y float64, pairs ...string) {
	c.Must(campaign.Place{Scene: c.Scene, Character: id, At: space.Pt(x, y), Settings: set(pairs...)})
}

func (c cellar) swing(open bool) campaign.Command {
	return campaign.SwingDoor{Door: c.GM().Doors()[0].ID, Open: open}
}

func (c cellar) players() *campaign.View { return c.View(campaign.Players, c.Scene) }

func (c cellar) knows(x, y float64) bool { return c.players().Knows(space.Around(space.Pt(x, y), 0)) }

func (c cellar) expectDrone(t *testing.T, seen bool, when string) {
	t.Helper()
	_, shown := c.players().Figure(c.drone)
	if f, _ := c.GM().Figure(c.drone); shown != seen || f.Unseen == seen && !f.Hidden {
		t.Errorf("%s the players see the drone: %v; the GM is told that they do not: %v", when, shown, f.Unseen)
	}
}

func TestADoorIsCutIntoItsWall(t *testing.T) {
	var got []string
	for _, w := range newCellar(t).GM().WallsNear(space.Pt(4, 2), 1.9) {
		got = append(got, space.Path{w.Line.From, w.Line.To}.String()+" "+w.Kind.Noun())
	}
	if want := "4,0;4,0.5 wall|4,1.5;4,4 wall|4,0.5;4,1.5 door"; strings.Join(got, "|") != want {
		t.Errorf("got %q", got)
	}
}

func TestExploredGroundStaysKnownWithoutItsFoes(t *testing.T) {
	c := newCellar(t)
	if c.expectDrone(t, false, "behind the door"); c.knows(6, 1) || !c.knows(3, 3) {
		t.Error("the players must know their own room, and no other")
	}
	c.Must(c.swing(true))
	c.expectDrone(t, true, "through the open door")
	c.Must(c.swing(false))
	if c.expectDrone(t, false, "once it is closed"); !c.knows(6, 1) || c.knows(5, 3.5) {
		t.Error("the players must remember just what they saw through the door")
	}
	c.Must(campaign.CoverAll{Scene: c.Scene})
	if c.knows(6, 1) || !c.knows(3, 3) {
		t.Error("covering all must leave just what is in sight")
	}
}

func TestAMoveItsFogAndItsCostGoBackTogether(t *testing.T) {
	c := newCellar(t)
	c.put(c.hero, 3.5, 3)
	c.Must(campaign.BeginEncounter{Scene: c.Scene, Opening: "surprise"})
	c.Must(c.swing(true))
	before := rulestest.Snapshot(t, c.players())
	// Neither end of the way has a view of 7,1.
	move := c.Must(campaign.Act{Scene: c.Scene, Call: rules.Call{Actor: c.hero, Verb: "move", Args: set("to", "3.5,1;3.5,2.9")}})
	if c.expectDrone(t, false, "afterwards"); !c.knows(7, 1) {
		t.Error("the fog was not lifted along the way")
	}
	if err := c.Write(move.Before()); err != nil {
		t.Fatal(err)
	}
	if c.knows(7, 1) || rulestest.Snapshot(t, c.players()) != before {
		t.Error("undo left something behind")
	}
}

func TestWallsStopMovesAndAttacksUnlessTheGMOverrides(t *testing.T) {
	c := newCellar(t)
	through := campaign.MoveMinis{Scene: c.Scene, Characters: []campaign.ID{c.hero}, By: space.Pt(3.5, 0)}
	walk := campaign.Act{Scene: c.Scene, Call: rules.Call{Actor: c.hero, Verb: "move", Args: set("to", "4.5,1")}}
	commands := []campaign.Command{c.attack(c.hero, "Drone", campaign.Input{}), walk, through}
	for _, command := range commands {
		if _, err := c.Try(command); !rules.IsRefusal(err) || !strings.Contains(err.Error(), "a wall") {
			t.Errorf("%T gives %v", command, err)
		}
	}
	c.Must(campaign.Override{Command: through})
	c.put(c.hero, 1, 1)
	c.Must(c.swing(true))
	for _, command := range commands[:2] {
		c.Must(command)
	}
}

func TestAWindowStopsMinisButNotSight(t *testing.T) {
	c := newCellar(t)
	c.build(campaign.Window, 4, 0.5, 4, 1.5)
	c.expectDrone(t, true, "through a window")
	if way, stopped := c.GM().Route(path(1, 1, 6, 1), 1, 0); !stopped || way[1].Distance(space.Pt(3.5, 1)) > 1e-6 {
		t.Errorf("the way is %v, stopped: %v", way, stopped)
	}
}

func TestPlayersCannotTellLockedOrSecretDoors(t *testing.T) {
	plain, locked, secret, none := newCellar(t), newCellar(t), newCellar(t), newCellar(t)
	locked.build(campaign.LockedDoor, 4, 0.5, 4, 1.5)
	secret.build(campaign.SecretDoor, 4, 0.5, 4, 1.5)
	none.build(campaign.Solid, 4, 0.5, 4, 1.5)
	for _, pair := range [][2]cellar{{plain, locked}, {secret, none}} {
		if rulestest.Snapshot(t, pair[0].players()) != rulestest.Snapshot(t, pair[1].players()) {
			t.Errorf("the players can tell %v from %v", pair[0].GM().Doors(), pair[1].GM().Doors())
		}
	}
	if _, err := locked.Try(locked.swing(true)); !rules.IsRefusal(err) {
		t.Errorf("opening a locked door gives %v", err)
	}
	if secret.Must(secret.swing(true)); len(secret.players().Doors()) != 1 || len(plain.players().Doors()) != 1 {
		t.Error("the players must see a plain door, and a secret one that is open")
	}
}

func TestInTheDarkOnlyWhatIsLitIsSeen(t *testing.T) {
	c := newCellar(t)
	c.Must(c.swing(true))
	c.setScene("dark", "yes")
	for _, step := range []struct {
		when        string
		hero, drone []string
		seen        bool
	}{
		{"without a light", nil, nil, false},
		{"by too short a light", []string{"light", "3"}, nil, false},
		{"by the hero's torch", []string{"light", "6"}, nil, true},
		{"beyond the hero's range of sight", []string{"sight-range", "3"}, nil, false},
		{"with sight in the dark", []string{"sight-range", "0", "light", "0", "dark-sight", "5"}, nil, true},
		{"by its own torch", []string{"dark-sight", "0"}, []string{"light", "2"}, true},
		{"when the hero is blind", []string{"sight", "no"}, nil, false},
		{"when it lends its own eyes", nil, []string{"sight", "yes"}, true},
	} {
		c.put(c.hero, 1, 1, step.hero...)
		c.put(c.drone, 5, 1, step.drone...)
		c.expectDrone(t, step.seen, step.when)
	}
}

func TestALampShowsWhoStandsNearItUntilItIsPutOut(t *testing.T) {
	c := newCellar(t)
	c.setScene("dark", "yes")
	c.Must(c.swing(true))
	c.Must(campaign.PutLight{Light: campaign.Light{Scene: c.Scene, At: space.Pt(6, 3), Range: 3}})
	c.expectDrone(t, true, "by a lamp round the corner")
	lamp := c.GM().Lights()[0]
	lamp.Out = true
	c.Must(campaign.PutLight{Light: lamp})
	c.expectDrone(t, false, "once that is out")
}

func TestWhatHappensOutOfSightChangesNothingForThePlayers(t *testing.T) {
	c := newCellar(t)
	c.setScene("dark", "yes")
	c.put(c.hero, 1, 1, "light", "9")
	c.Must(campaign.BeginEncounter{Scene: c.Scene, Opening: "surprise"})
	before := rulestest.Snapshot(t, c.players())
	for _, command := range []campaign.Command{
		campaign.Place{Scene: c.Scene, Character: c.drone, At: space.Pt(4.2, 2), Settings: set("light", "8", "size", "3")},
		campaign.PutLight{Light: campaign.Light{Scene: c.Scene, At: space.Pt(6, 3), Range: 9}},
		campaign.BuildWalls{Scene: c.Scene, Kind: campaign.Door, Path: path(6, 0, 6, 4)},
		campaign.AddCopies{Scene: c.Scene, Of: c.drone, Count: 3, At: space.Pt(7, 2)},
		c.edit(c.drone, "tokens", "2"),
	} {
		if told := c.Must(command).Wording[campaign.Players]; told != (campaign.Wording{}) || rulestest.Snapshot(t, c.players()) != before {
			t.Errorf("the players learn of %T: %v", command, told)
		}
	}
}

func TestFogByHandShowsARoomWithItsFoes(t *testing.T) {
	c := newCellar(t)
	c.setScene("fog", "hand")
	c.Must(campaign.CoverAll{Scene: c.Scene})
	c.Must(c.swing(true))
	if _, ok := c.players().Figure(c.hero); !ok || c.knows(1, 1) {
		t.Error("the party must show, and reveal nothing")
	}
	for _, revealed := range []bool{true, false} {
		c.Must(campaign.ToggleRoom{Scene: c.Scene, At: space.Pt(7, 3)})
		if c.expectDrone(t, revealed, "after a click on its room"); c.knows(4.5, 3.5) != revealed || c.knows(3.5, 1) {
			t.Errorf("revealed is %v, but not for just that room", revealed)
		}
	}
	if _, err := c.Try(campaign.ToggleRoom{Scene: c.Scene, At: space.Pt(12, 3)}); err == nil {
		t.Error("the open floor outside counts as a room")
	}
}

func TestFoesUnderTheFogJoinAnEncounterOnceTheyAreSeen(t *testing.T) {
	c := newCellar(t)
	c.Must(campaign.BeginEncounter{Scene: c.Scene})
	late := c.Must(campaign.AddCopies{Scene: c.Scene, Of: c.drone, Count: 1, At: space.Pt(4.5, 3.5)}).Made[0]
	fights := func(id campaign.ID) bool {
		f, _ := c.GM().Figure(id)
		return f.Fighting
	}
	if fights(c.drone) || fights(late) || !fights(c.hero) {
		t.Error("only the hero is in sight")
	}
	told := c.Must(c.swing(true)).Wording[campaign.Players].Entry
	if !fights(c.drone) || fights(late) || told == nil || told.String() != "Open a door\n  Drone joins the encounter" {
		t.Errorf("after the door opens the players read %v", told)
	}
	c.Must(campaign.TakePart{Scene: c.Scene, Character: c.drone})
	if c.put(c.hero, 5.5, 2.5); fights(c.drone) || !fights(late) {
		t.Error("whoever the GM took out must stay out, and the other join")
	}
}

func TestAGroupFollowsItsLeadThroughADoor(t *testing.T) {
	c := newCellar(t)
	group := c.Must(campaign.AddCopies{Scene: c.Scene, Of: c.hero, Count: 3, At: space.Pt(2.5, 3.5)}).Made
	move := campaign.MoveMinis{Scene: c.Scene, Characters: append(group, c.hero), Lead: c.hero, By: space.Pt(6, 0)}
	if _, err := c.Try(move); !rules.IsRefusal(err) {
		t.Errorf("through the closed door: %v", err)
	}
	c.Must(c.swing(true))
	previewed := c.GM().Ends(move)
	c.Must(move)
	taken := map[space.Point]bool{}
	for _, f := range c.GM().Figures {
		if behind := f.At.Y == 1 && f.At.X > 1 && f.At.X <= 7; !behind || taken[f.At] || f.ID != c.drone && f.At != previewed[f.ID] {
			t.Errorf("%s is at %v", f.Name, f.At)
		}
		taken[f.At] = true
	}
}

func TestPlayersRememberADoorButNotWhatBecomesOfIt(t *testing.T) {
	c := newCellar(t)
	c.build(campaign.Solid, 2, 0, 2, 4)
	before := rulestest.Snapshot(t, c.players())
	if c.Must(c.swing(true)); len(c.players().Doors()) != 1 || rulestest.Snapshot(t, c.players()) != before {
		t.Errorf("they get %v", c.players().Doors())
	}
}

func TestWallsAndFogFollowAMapThatIsScaledAndTurnedWhileAnAreaKeepsItsSize(t *testing.T) {
	c := newCellar(t)
	c.Must(campaign.SetMap{Scene: c.Scene, Map: campaign.Map{Picture: "hash", Pixels: image.Pt(800, 400), Width: 8}})
	c.setScene("fog", "hand")
	c.Must(campaign.CoverAll{Scene: c.Scene})
	c.Must(campaign.ToggleRoom{Scene: c.Scene, At: space.Pt(7, 3)})
	circle := campaign.NewSketch(campaign.CircleArea)
	circle.Scene, circle.Points = c.Scene, path(5, 1, 7, 1)
	c.Must(campaign.AddSketch{Sketch: circle})
	c.setScene("width", "16")
	c.Must(campaign.TurnScene{Scene: c.Scene, Clockwise: true})

	drone, _ := c.GM().Figure(c.drone)
	hero, _ := c.GM().Figure(c.hero)
	if c.expectDrone(t, true, "in its room"); c.knows(hero.At.X, hero.At.Y) || c.GM().Doors()[0].Line.Middle().Distance(drone.At.Sub(space.Pt(0, 2))) > 1e-9 {
		t.Errorf("the door is at %v, and the drone at %v", c.GM().Doors()[0].Line, drone.At)
	}
	if area := c.GM().Sketches()[0]; area.Points[0] != drone.At || area.Length() != 2 {
		t.Errorf("the area is at %v", area.Points)
	}
}

func TestAnotherMapStartsUnderTheFogAgain(t *testing.T) {
	c := cellar{newFight(t)}
	c.Must(campaign.CoverAll{Scene: c.Scene})
	c.Must(campaign.RevealAll{Scene: c.Scene})
	before := c.knows(3, 3)
	if c.Must(campaign.SetMap{Scene: c.Scene, Map: campaign.NewMap("hash", image.Pt(900, 600))}); !before || c.knows(3, 3) {
		t.Errorf("revealed before: %v, and afterwards: %v", before, c.knows(3, 3))
	}
}

func TestThePartyIsBroughtIntoOneRoom(t *testing.T) {
	c := newCellar(t)
	c.Must(campaign.AddCopies{Scene: c.Scene, Of: c.hero, Count: 6, At: space.Pt(3.5, 3.5)})
	for _, f := range c.players().Figures {
		if !(space.Rect{Max: space.Pt(4, 4)}).Contains(f.At) || f.ID == c.drone {
			t.Errorf("the players see %s at %v", f.Name, f.At)
		}
	}
}

func TestASceneHasADiagonalRuleThatHoldsAcrossWaypoints(t *testing.T) {
	c := cellar{newFight(t)}
	for rule, want := range map[string]float64{"straight": 4.2, "chessboard": 3, "alternating": 4, "manhattan": 6, "usual": 4.2} {
		c.setScene("diagonals", rule)
		if got := c.World(c.Scene).Character(c.hero).Travel(path(2, 2, 3, 3, 4, 2)); got != want {
			t.Errorf("%s: three diagonal steps are %v, not %v", rule, got, want)
		}
	}
}

// What is kept between changes to save work must never differ from what a reopened file gives.
func TestSightAfterAnyChangesAndUndosIsThatOfAReopenedFile(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		c := newCellar(t)
		c.put(c.hero, 1, 1, "sight-range", "9")
		c.put(c.drone, 5, 1, "sight-range", "9")
		place := func() space.Point {
			return space.Pt(float64(rapid.IntRange(-1, 17).Draw(rt, "x"))/2, float64(rapid.IntRange(-1, 9).Draw(rt, "y"))/2)
		}
		coin := func() bool { return rapid.Bool().Draw(rt, "coin") }
		shown := func(g *rulestest.Game) string {
			return rulestest.Snapshot(t, g.GM()) + rulestest.Snapshot(t, g.View(campaign.Players, c.Scene))
		}
		for range 12 {
			wall := rapid.SampledFrom(c.GM().Walls()).Draw(rt, "wall")
			who := rapid.SampledFrom([]campaign.ID{c.hero, c.drone}).Draw(rt, "who")
			command := rapid.SampledFrom([]campaign.Command{
				campaign.SwingDoor{Door: wall.ID, Open: !wall.Open},
				campaign.BuildWalls{Scene: c.Scene, Kind: campaign.WallKind(rapid.SampledFrom(campaign.WallKinds).Draw(rt, "kind").Key), Path: space.Path{place(), place()}},
				campaign.EditWalls{Walls: []campaign.Wall{{ID: wall.ID, Line: space.Segment{From: wall.Line.From, To: place()}, Kind: campaign.Door}}},
				campaign.MoveMinis{Scene: c.Scene, Characters: []campaign.ID{who}, By: place().Sub(space.Pt(4, 2))},
				campaign.Place{Scene: c.Scene, Character: who, At: place(), Settings: set("light", "3", "hidden", rules.YesNo(coin()))},
				campaign.PutLight{Light: campaign.Light{Scene: c.Scene, At: place(), Range: 4}},
				campaign.PaintFog{Scene: c.Scene, Floor: sight.Disc(place(), 2), Reveal: coin()},
				campaign.EditScene{Scene: c.Scene, Settings: set("dark", rules.YesNo(coin()))},
				c.edit(who, "side", rapid.SampledFrom([]string{"party", "foes"}).Draw(rt, "side")),
			}).Draw(rt, "command")
			before := shown(c.Game)
			change, _ := c.Try(command)
			after := shown(c.Game)
			if err := c.Write(change.Before()); err != nil || shown(c.Game) != before {
				rt.Fatalf("undoing %#v: %v", command, err)
			}
			if err := c.Write(change.After()); err != nil || shown(c.Game) != after || shown(c.Reopened()) != after {
				text, _ := json.Marshal(change.Edits)
				rt.Fatalf("redoing %s: %v", text, err)
			}
		}
	})
}
