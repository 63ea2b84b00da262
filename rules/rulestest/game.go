package rulestest

import (
	"encoding/json"
	"slices"
	"testing"

	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/dice"
)

// Game is a campaign in memory, for tests.
type Game struct {
	*campaign.State
	Scene  campaign.ID
	Random dice.Source

	t       testing.TB
	records []campaign.Record // all that were ever written, in order
}

// NewGame founds a campaign whose dice follow a seed.
func NewGame(t testing.TB, system rules.System, seed uint64) *Game {
	t.Helper()
	state, err := campaign.Load(system, nil)
	if err != nil {
		t.Fatal(err)
	}
	g := &Game{State: state, Random: dice.Seeded(seed), t: t}
	g.Scene = g.Must(campaign.Found{}).Made[0]
	return g
}

// Try carries out a command.
func (g *Game) Try(command campaign.Command) (campaign.Change, error) {
	change, err := g.Do(command, g.Random)
	g.records = append(g.records, change.After()...)
	return change, err
}

// Must carries out a command, and fails the test if it is refused.
func (g *Game) Must(command campaign.Command) campaign.Change {
	g.t.Helper()
	change, err := g.Try(command)
	if err != nil {
		g.t.Fatalf("%T: %v", command, err)
	}
	return change
}

// Reopened returns the campaign as its saved records give it.
func (g *Game) Reopened() *Game {
	g.t.Helper()
	state, err := campaign.Load(g.System(), g.records)
	if err == nil {
		err = state.Verify()
	}
	if err != nil {
		g.t.Fatal(err)
	}
	return &Game{State: state, Scene: g.Scene, Random: g.Random, t: g.t, records: slices.Clone(g.records)}
}

// GM returns the GM's view of the scene.
func (g *Game) GM() *campaign.View { return g.View(campaign.GM, g.SceneOr(g.Scene)) }

// Snapshot writes out everything that a view can tell, so that two can be compared.
func Snapshot(t testing.TB, v *campaign.View) string {
	t.Helper()
	type character struct {
		Sheet  campaign.Sheet
		Zones  []rules.Zone
		Shades []rules.Line
	}
	all := struct {
		View         *campaign.View
		Scenes       []campaign.SceneSummary
		Table        []rules.Field
		Encounter    []rules.Field
		Cast         []character
		Paused       campaign.Card
		Plans        []rules.Plan
		Vision       campaign.Vision
		Walls, Doors []campaign.Wall
		Lights       []campaign.Light
	}{
		View: v, Scenes: v.Scenes(), Table: v.TableFields(), Encounter: v.EncounterFields(), Plans: v.Plans(),
		Vision: v.Vision(), Walls: v.Walls(), Doors: v.Doors(), Lights: v.Lights(),
	}
	all.Paused, _ = v.PausedCard()
	for _, p := range v.Cast() {
		sheet, _ := v.Sheet(p.ID)
		all.Cast = append(all.Cast, character{sheet, v.Zones(p.ID), v.Shades(p.ID)})
	}
	text, err := json.Marshal(all)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
