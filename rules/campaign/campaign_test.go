package campaign_test

import (
	"image"
	"strings"
	"testing"

	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/rulestest"
	"tablelight/rules/space"
	"tablelight/rules/systems"
)

// fight is a Glyos campaign with a hero at 1,1 and a drone at 5,1.
type fight struct {
	*rulestest.Game
	hero, drone campaign.ID
}

func set(pairs ...string) (settings []rules.Setting) {
	for i := 0; i < len(pairs); i += 2 {
		settings = append(settings, rules.Setting{Key: pairs[i], Value: pairs[i+1]})
	}
	return settings
}

func newFight(t testing.TB) fight {
	t.Helper()
	system, err := systems.Find("glyos")
	if err != nil {
		t.Fatal(err)
	}
	g := rulestest.NewGame(t, system, 1)
	add := func(name, npc string, x float64) campaign.ID {
		draft, err := g.DraftFrom(set("name", name, "npc", npc, "black-core", "2", "phase-tech", "2", "dimension-build", "3"))
		if err != nil {
			t.Fatal(err)
		}
		return g.Must(campaign.AddCharacter{Draft: draft, Scene: g.Scene, Minis: 1, At: space.Pt(x, 1)}).Made[0]
	}
	return fight{g, add("Hero", "no", 1), add("Drone", "yes", 5)}
}

func (f fight) edit(id campaign.ID, pairs ...string) campaign.Command {
	return campaign.EditCharacter{Scene: f.Scene, Character: id, Settings: set(pairs...)}
}

func (f fight) hide(id campaign.ID, value string) {
	f.Must(campaign.EditMinis{Scene: f.Scene, Characters: []campaign.ID{id}, Setting: rules.Setting{Key: campaign.HiddenField, Value: value}})
}

func (f fight) attack(actor campaign.ID, target string, in campaign.Input) campaign.Act {
	return campaign.Act{Scene: f.Scene, Input: in, Call: rules.Call{Actor: actor, Verb: "attack", Args: set("target", target, "with", "build", "against", "build")}}
}

func names(people []campaign.Person) string {
	var list []string
	for _, p := range people {
		list = append(list, p.Name+p.Badge)
	}
	return strings.Join(list, ", ")
}

func TestCopiesAreNumberedStartFreshAndKeepTheirOwnState(t *testing.T) {
	f := newFight(t)
	f.Must(f.edit(f.drone, "tokens", "2"))
	made := f.Must(campaign.AddCopies{Scene: f.Scene, Of: f.drone, Count: 2, At: space.Pt(5, 1)}).Made
	f.Must(f.edit(made[0], "tokens", "1"))
	f.Must(campaign.Paste{Scene: f.Scene, Clipping: f.GM().Clip(made[:1]), At: space.Pt(9, 9)})
	if got := names(f.GM().Cast()); got != "Hero, Drone2, Drone 11, Drone 2, Drone 3" {
		t.Errorf("the cast, with tokens, is %s", got)
	}
}

func TestACopyLeavesTheCastWithItsMiniUnlessItWasNamed(t *testing.T) {
	f := newFight(t)
	made := f.Must(campaign.AddCopies{Scene: f.Scene, Of: f.drone, Count: 2}).Made
	f.Must(f.edit(made[1], "name", "Captain"))
	f.Must(campaign.RemoveMinis{Scene: f.Scene, Characters: append(made, f.drone)})
	if got := names(f.GM().Cast()); got != "Hero, Drone, Captain" {
		t.Errorf("the cast is %s", got)
	}
}

func TestNewMinisFindRoomOnTheMap(t *testing.T) {
	f := newFight(t)
	m := campaign.Map{Picture: "p", Pixels: image.Pt(300, 200), Width: 30}
	f.Must(campaign.SetMap{Scene: f.Scene, Map: m})
	f.Must(campaign.AddCopies{Scene: f.Scene, Of: f.drone, Count: 60, At: space.Pt(1.3, 1.4)})
	figures := f.GM().Figures
	for i, a := range figures {
		if !m.Area().Contains(a.At) {
			t.Errorf("%s stands off the map, at %v", a.Name, a.At)
		}
		for _, b := range figures[:i] {
			if a.At.Distance(b.At) < 1 {
				t.Errorf("%s stands on %s", a.Name, b.Name)
			}
		}
	}
}

func TestASceneHoldsFiveThousandMinis(t *testing.T) {
	f := newFight(t)
	if _, err := f.Try(campaign.AddCopies{Scene: f.Scene, Of: f.drone, Count: campaign.MostMinis - 1}); err == nil || len(f.GM().Cast()) != 2 {
		t.Errorf("one too many gives %v, and a cast of %d", err, len(f.GM().Cast()))
	}
	f.Must(campaign.AddCopies{Scene: f.Scene, Of: f.drone, Count: campaign.MostMinis - 2})
}

func TestEachSceneHasItsOwnEncounterAndACharacterOneState(t *testing.T) {
	f := newFight(t)
	f.Must(campaign.BeginEncounter{Scene: f.Scene})
	second := f.Must(campaign.AddScene{}).Made[0]
	f.Must(campaign.BringParty{Scene: second, At: space.Pt(7, 7)})
	f.Must(campaign.EditCharacter{Scene: second, Character: f.hero, Settings: set("tokens", "2")})

	there, here := f.View(campaign.GM, second), f.GM()
	if there.Turns != nil || len(there.Figures) != 1 || there.Figures[0].At != space.Pt(7, 7) || there.Scene.Name != "Scene 2" {
		t.Errorf("the second scene is %+v", there)
	}
	if hero, _ := here.Figure(f.hero); here.Turns == nil || hero.Badge != "2" || hero.At != space.Pt(1, 1) {
		t.Errorf("on the first scene the hero is %+v", hero)
	}
}

func TestMinisKeepTheirPlacesOnAMapWhoseScaleChanges(t *testing.T) {
	f := newFight(t)
	f.Must(campaign.SetMap{Scene: f.Scene, Map: campaign.NewMap("p", image.Pt(3000, 2000))})
	f.Must(campaign.EditScene{Scene: f.Scene, Settings: set("width", "60")})
	if drone, _ := f.GM().Figure(f.drone); drone.At != space.Pt(10, 2) || drone.Width != 1 {
		t.Errorf("the drone is %+v", drone)
	}
}

func TestBadCommandsNameTheCause(t *testing.T) {
	f := newFight(t)
	for want, command := range map[string]campaign.Command{
		"already somebody called Hero": f.edit(f.drone, "name", " hERO "),
		"cannot be empty":              f.edit(f.drone, "name", "\t"),
		"at most 60 characters":        f.edit(f.drone, "name", strings.Repeat("山", 61)),
		"whole number from 0":          f.edit(f.drone, "tokens", "-1"),
		"by the numbers on the sheet":  f.edit(f.drone, "tokens", "3", "status", "active"),
		"needs one scene":              campaign.DeleteScene{Scene: f.Scene},
		"no encounter is running":      campaign.EndTurn{Scene: f.Scene},
		"other than Hero":              f.attack(f.hero, "Hero", campaign.Input{}),
		"no longer there":              campaign.Place{Scene: f.Scene, Character: 99},
	} {
		if _, err := f.Try(command); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestARerollWaitsOnlyForTheSideWithRealDice(t *testing.T) {
	f := newFight(t)
	party := []rules.Side{rules.Party}
	f.Must(f.attack(f.drone, "Hero", campaign.Input{Faces: []int{3, 3}, OwnDice: party}))
	f.Must(f.edit(f.hero, "name", "Heroine"))
	card, ok := f.GM().PausedCard()
	if !ok || len(card.Throws) != 3 || len(card.Rolls) != 1 || card.Rolls[0].Name != "Heroine" {
		t.Fatalf("the card is %+v", card)
	}

	f.Must(campaign.DeleteCharacter{Character: f.hero})
	if _, err := f.Try(campaign.Resume{Paused: card.Paused}); err == nil {
		t.Error("the attack outlived its target")
	}
}

func TestATurnWaitsForAPausedActionWhichThenNeedsNoOverride(t *testing.T) {
	f := newFight(t)
	f.Must(campaign.BeginEncounter{Scene: f.Scene})
	f.Must(f.attack(f.drone, "Hero", campaign.Input{Faces: []int{3, 3}, OwnDice: []rules.Side{rules.Foes}}))
	if _, err := f.Try(campaign.EndTurn{Scene: f.Scene}); !rules.IsRefusal(err) {
		t.Fatalf("ending the turn gives %v", err)
	}
	told := f.Must(campaign.Override{Command: campaign.EndTurn{Scene: f.Scene}}).Wording
	if gm := told[campaign.GM].Entry; gm == nil || !strings.Contains(gm.String(), "The GM overrides") || told[campaign.Players].Entry != nil {
		t.Errorf("of the override the GM reads %v, and the players %v", gm, told[campaign.Players].Entry)
	}
	card, _ := f.GM().PausedCard()
	entry := f.Must(campaign.Resume{Paused: card.Paused, Input: campaign.Input{Faces: []int{1, 6}}}).Wording[campaign.GM].Entry
	if strings.Contains(entry.String(), "overrides") || f.GM().Turns.Over != "None of the foes is left standing" {
		t.Errorf("the log reads %s, and the encounter is over because %q", entry, f.GM().Turns.Over)
	}
}

func TestAFoesDragObeysTheRulesInThePlayersViewToo(t *testing.T) {
	f := newFight(t)
	f.Must(campaign.BeginEncounter{Scene: f.Scene})
	if _, isAction := f.View(campaign.Players, f.Scene).Dropped(f.drone, space.Path{{X: 5, Y: 1}, {X: 25, Y: 1}}); !isAction {
		t.Error("the drag is a free move")
	}
}

func TestPlayersReadARollButNotAFoesSheet(t *testing.T) {
	f := newFight(t)
	f.Must(f.edit(f.drone, "tokens", "1"))
	told := f.Must(f.attack(f.hero, "Drone", campaign.Input{Faces: []int{2, 2}})).Wording[campaign.Players]
	if want := "Hero attacks Drone\n  Hero [2] +3 Build = 5 vs Drone [2] +2 with Build = 4\n  Drone takes 1 token"; told.Entry.String() != want {
		t.Errorf("players read\n%s", told.Entry)
	}
}

func TestAHiddenAttackerIsNotNamedToPlayers(t *testing.T) {
	f := newFight(t)
	f.hide(f.drone, "yes")
	if told := f.Must(f.attack(f.drone, "Hero", campaign.Input{Faces: []int{1, 2}})).Wording[campaign.Players]; told.Entry != nil || told.Label != "" {
		t.Errorf("of a miss players read %+v", told)
	}
	told := f.Must(f.attack(f.drone, "Hero", campaign.Input{Faces: []int{4, 2}})).Wording[campaign.Players]
	if want := "Something unseen happens\n  Hero takes 1 token"; told.Entry.String() != want {
		t.Errorf("of a hit players read\n%s", told.Entry)
	}
}

// BenchmarkCard lays out the heaviest card, with both picks random, among 200 minis.
func BenchmarkCard(b *testing.B) {
	f := newFight(b)
	f.Must(campaign.AddCopies{Scene: f.Scene, Of: f.drone, Count: 198})
	v, call := f.GM(), rules.Call{Actor: f.drone, Verb: "attack"}.With("target", "Drone 7")
	for b.Loop() {
		if card, err := v.Card(call); err != nil || card.Odds == nil {
			b.Fatal(err)
		}
	}
}
