package campaign_test

import (
	"encoding/json"
	"image"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"tablelight/rules/campaign"
	"tablelight/rules/rulestest"
	"tablelight/rules/space"
	"tablelight/rules/systems"
)

var hall = campaign.Map{Picture: "hall", Pixels: image.Pt(3000, 2000), Width: 30}

// furnished is a hall with a mini, a prop and an entrance.
func furnished(t *testing.T, game string, m campaign.Map) *rulestest.Game {
	t.Helper()
	system, err := systems.Find(game)
	if err != nil {
		t.Fatal(err)
	}
	g := rulestest.NewGame(t, system, 1)
	g.Must(campaign.SetMap{Scene: g.Scene, Map: m, Plan: &campaign.Plan{Entrance: &space.Point{X: 1, Y: 2}}})
	draft, err := g.DraftFrom(set("name", "Ann", "npc", "yes"))
	if err != nil {
		t.Fatal(err)
	}
	g.Must(campaign.AddCharacter{Draft: draft, Scene: g.Scene, Minis: 1, At: space.Pt(4.5, 2.5)})
	g.Must(campaign.AddProp{Scene: g.Scene, Name: "Cart", Map: campaign.Map{Picture: "cart", Pixels: image.Pt(200, 100), Width: 2}, At: space.Pt(10, 5)})
	return g
}

// layout is where everything on a scene is.
type layout struct {
	Grid           space.Grid
	Map, Mat       space.Rect
	Turns          int
	Mini, Entrance space.Point
	Prop           campaign.Pose
}

func layoutOf(g *rulestest.Game) layout {
	v := g.GM()
	l := layout{Grid: v.Scene.Grid, Map: v.Scene.Map.Area(), Turns: v.Scene.Map.Turns, Mini: v.Figures[0].At, Entrance: *v.Scene.Entrance, Prop: v.Props()[0].Pose}
	if v.Lanes != nil {
		l.Mat = v.Lanes.List[0].Area
	}
	return l
}

func wantAlike[T any](t rapid.TB, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, 1e-6)); diff != "" {
		t.Fatal(diff)
	}
}

func TestAMapSavedWithOnlyAWidthLiesAtTheOrigin(t *testing.T) {
	const saved = `{"picture":"hall","pixels":{"X":3000,"Y":2000},"width":30}`
	var m campaign.Map
	if err := json.Unmarshal([]byte(saved), &m); err != nil {
		t.Fatal(err)
	}
	again, _ := json.Marshal(m)
	wantAlike(t, string(again), saved)
	wantAlike(t, m.Area(), space.Rect{Max: space.Pt(30, 20)})
}

func TestEverythingKeepsItsPlaceOnAMapThatIsAligned(t *testing.T) {
	want := layout{
		Grid: space.SquareGrid, Map: space.Span(space.Pt(0.25, -0.1), space.Pt(60.25, 39.9)),
		Mini: space.Pt(9.25, 4.9), Entrance: space.Pt(2.25, 3.9), Prop: campaign.Pose{At: space.Pt(20.25, 9.9), Width: 4},
	}
	aligned, typed := furnished(t, "glyos", hall), furnished(t, "glyos", hall)
	aligned.Must(campaign.AlignMap{Scene: aligned.Scene, Scale: 2, By: space.Pt(7.25, -3.1)})
	wantAlike(t, layoutOf(aligned), want)
	typed.Must(campaign.EditScene{Scene: typed.Scene, Settings: set("width", "60", "corner", "0.25,-0.1")})
	wantAlike(t, layoutOf(typed), want)

	if _, err := aligned.Try(campaign.AlignMap{Scene: aligned.Scene, Scale: 1000}); err == nil || !strings.Contains(err.Error(), "from 1 to 5000") {
		t.Errorf("a vast map gives %v", err)
	}
}

func TestASceneTurnsWithEverythingOnIt(t *testing.T) {
	g := furnished(t, "glyos", hall)
	g.Must(campaign.TurnScene{Scene: g.Scene, Clockwise: true})
	wantAlike(t, layoutOf(g), layout{
		Grid: space.SquareGrid, Map: space.Rect{Max: space.Pt(20, 30)}, Turns: 1,
		Mini: space.Pt(17.5, 4.5), Entrance: space.Pt(18, 1), Prop: campaign.Pose{At: space.Pt(15, 10), Width: 2, Angle: 90},
	})
	g.Must(campaign.EditScene{Scene: g.Scene, Settings: set("width", "40")})
	wantAlike(t, g.GM().Scene.Map.Area(), space.Rect{Max: space.Pt(40, 60)})
}

func TestTurnsKeepMinisInTheirCellsAndFourChangeNothing(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		quarters := func(name string, low, high int) float64 {
			return float64(rapid.IntRange(4*low, 4*high).Draw(r, name)) / 4
		}
		m := hall
		m.Width, m.Height, m.At = quarters("width", 11, 70), quarters("height", 11, 70), space.Pt(quarters("x", -1, 1), quarters("y", -1, 1))
		g := furnished(t, rapid.SampledFrom([]string{"glyos", "modos"}).Draw(r, "game"), m)
		grid := rapid.SampledFrom([]space.Grid{space.SquareGrid, space.FlatHexes, space.PointyHexes}).Draw(r, "grid")
		g.Must(campaign.EditScene{Scene: g.Scene, Settings: set("snap", "yes", "grid", "none")})
		g.Must(campaign.EditScene{Scene: g.Scene, Settings: set("grid", string(grid))})

		first, clockwise := layoutOf(g), rapid.Bool().Draw(r, "clockwise")
		for range 4 {
			before := g.GM().Scene.Map
			g.Must(campaign.TurnScene{Scene: g.Scene, Clockwise: clockwise})
			now := layoutOf(g)
			if moved := m.Onto(g.GM().Scene.Map); g.GM().Lanes == nil {
				wantAlike(r, now.Mini, now.Grid.Middle(moved.Point(first.Mini)))
				wantAlike(r, now.Mini, moved.Point(first.Mini))
			} else {
				wantAlike(r, now.Mat, moved.Rect(first.Mat))
			}
			g.Must(campaign.TurnScene{Scene: g.Scene, Clockwise: !clockwise})
			wantAlike(r, g.GM().Scene.Map, before)
			g.Must(campaign.TurnScene{Scene: g.Scene, Clockwise: clockwise})
		}
		wantAlike(r, layoutOf(g), first)
	})
}

func TestAnOverlandMapDoesNotTurn(t *testing.T) {
	g := furnished(t, "glyos", hall)
	overland := g.Must(campaign.AddOverland{}).Made[0]
	if _, err := g.Try(campaign.TurnScene{Scene: overland}); err == nil || !strings.Contains(err.Error(), "lose their numbers") {
		t.Errorf("got %v", err)
	}
}
