package data

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tablelight/data/picture"
	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/dice"
	"tablelight/rules/rulestest"
	"tablelight/rules/space"
	"tablelight/rules/systems"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newLibrary(t testing.TB) Library {
	return Library{Dir: filepath.Join(t.TempDir(), "campaigns"), Cache: picture.Cache{Dir: t.TempDir()}}
}

func newSession(t testing.TB) *Session {
	t.Helper()
	s := must(newLibrary(t).Create("Test", must(systems.Find("glyos"))))
	s.Random = dice.Seeded(1)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

// reopen closes a session and opens its file again in its place.
func reopen(t testing.TB, s *Session) {
	t.Helper()
	check(t, s.Close())
	*s = *must(Open(s.Path, s.cache))
	s.Random = dice.Seeded(2)
}

func add(s *Session, name string, npc bool) campaign.ID {
	draft := s.State().NewDraft(npc)
	draft.Randomize(rulestest.NewWhim(1).Rand)
	draft.Name = name
	return must(s.Do(campaign.AddCharacter{Draft: draft, Scene: s.Scene(), Minis: 1})).Made[0]
}

func logOf(s *Session, a campaign.Audience) (text string) {
	for _, e := range must(s.Log(a, 1000)) {
		text += e.String() + "\n"
	}
	return text
}

func everything(t *testing.T, s *Session) string {
	t.Helper()
	return rulestest.Snapshot(t, s.View(campaign.GM)) + logOf(s, campaign.GM) + logOf(s, campaign.Players)
}

func TestUndoAndRedoReachEveryStateAcrossRestarts(t *testing.T) {
	s, whim := newSession(t), rulestest.NewWhim(5)
	states := []string{everything(t, s)}
	for len(states) < 120 {
		command := whim.Command(s.State(), s.View(campaign.GM))
		if _, resumes := command.(campaign.Resume); resumes { // it may share a step with its pause
			continue
		}
		if change, err := s.Do(command); err == nil && !change.Empty() {
			states = append(states, everything(t, s))
		}
	}
	expect := func(i int) {
		if i%25 == 0 {
			reopen(t, s)
		}
		if got := everything(t, s); got != states[i] {
			t.Fatalf("state %d is\n%s\nwant\n%s", i, got, states[i])
		}
	}
	for i := len(states) - 2; i >= 0; i-- {
		check(t, s.Undo())
		expect(i)
	}
	if err := s.Undo(); err == nil || must(s.Reach(campaign.GM)).CanUndo {
		t.Error("undo went back past the beginning")
	}
	for i := 1; i < len(states); i++ {
		check(t, s.Redo())
		expect(i)
	}
}

func TestAChangeAfterUndoDropsTheRedo(t *testing.T) {
	s := newSession(t)
	must(s.Do(campaign.Roll{Dice: "d6"}))
	check(t, s.Undo())
	must(s.Do(campaign.Roll{Dice: "d8", Faces: []int{8}}))
	if reach := must(s.Reach(campaign.GM)); reach.CanRedo || reach.Undo != "Roll 1d8" || strings.Contains(logOf(s, campaign.GM), "d6") {
		t.Errorf("the history is %+v with the log %s", reach, logOf(s, campaign.GM))
	}
}

func TestAChangeIsInTheFileBeforeListenersHearOfIt(t *testing.T) {
	s, saved := newSession(t), 0
	s.Listen(func(campaign.Change) { saved = len(must(s.store.Records())) })
	before := len(must(s.store.Records()))
	add(s, "Ann", false)
	if saved != before+2 {
		t.Errorf("the listener found %d records, after %d before", saved, before)
	}
}

func TestAPausedActionSurvivesARestartAndUndoesWithItsResult(t *testing.T) {
	s := newSession(t)
	ann := add(s, "Ann", false)
	add(s, "Twin", true)
	before := everything(t, s)
	best := must(s.View(campaign.GM).Card(rules.Call{Actor: ann, Verb: "attack"})).Params[1].Value
	call := rules.Call{Actor: ann, Verb: "attack"}.With("target", "Twin").With("against", best)
	must(s.Do(campaign.Act{Scene: s.Scene(), Call: call, Input: campaign.Input{Faces: []int{2, 2}, OwnDice: []rules.Side{rules.Party}}}))

	reopen(t, s)
	card, waiting := s.View(campaign.GM).PausedCard()
	if !waiting {
		t.Fatal("the tie was forgotten")
	}
	must(s.Do(campaign.Resume{Paused: card.Paused, Input: campaign.Input{Faces: []int{3, 2}}}))
	if log := logOf(s, campaign.GM); strings.Count(log, "Ann attacks") != 1 || !strings.Contains(log, "Twin takes 1 token") {
		t.Errorf("the log is\n%s", log)
	}
	check(t, s.Undo())
	if everything(t, s) != before {
		t.Error("one undo did not take the whole action back")
	}
}

func TestRevealingAFoeUncoversNoOldEntry(t *testing.T) {
	s := newSession(t)
	lurker := []campaign.ID{add(s, "Lurker", true)}
	hide := func(value string) {
		must(s.Do(campaign.EditMinis{Scene: s.Scene(), Characters: lurker, Setting: rules.Setting{Key: campaign.HiddenField, Value: value}}))
	}
	hide("yes")
	must(s.Do(campaign.Act{Scene: s.Scene(), Call: rules.Call{Actor: lurker[0], Verb: "move"}.With("to", "1,1")}))
	hide("no")
	if gm, players := logOf(s, campaign.GM), logOf(s, campaign.Players); !strings.Contains(gm, "Lurker moves") || players != "" {
		t.Errorf("the GM reads %q and the players %q", gm, players)
	}
}

func TestUndoLeavesTheDeskAlone(t *testing.T) {
	s := newSession(t)
	check(t, s.AddScene("Cellar", campaign.Map{}))
	cellar, eye := s.Scene(), space.Viewpoint{Centre: space.Pt(3, 4), Zoom: 50}
	must(s.Do(campaign.Roll{Dice: "d6"}))
	check(t, s.SetViewpoint(cellar, eye))
	check(t, s.SetOwnDice([]rules.Side{rules.Party}))
	check(t, s.Undo())
	reopen(t, s)
	if s.Scene() != cellar || must(s.Viewpoint(cellar)) != eye || len(s.OwnDice()) != 1 {
		t.Errorf("the desk is %+v", s.desk)
	}
	check(t, s.Undo())
	if name := s.View(campaign.GM).Scene.Name; name != "Scene 1" {
		t.Errorf("with the cellar undone, the table shows %q", name)
	}
}

func TestAMapTravelsInTheFileAndOutlivesUndo(t *testing.T) {
	s := newSession(t)
	var file bytes.Buffer
	check(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, 600, 400))))
	m := must(s.KeepMap(t.Context(), must(picture.Decode("map.png", file.Bytes())), nil))
	check(t, s.ShowMap(&Import{Name: "Old crypt", Map: m}, true))
	check(t, s.Undo())

	s.cache = picture.Cache{Dir: t.TempDir()} // another computer
	reopen(t, s)
	check(t, s.Redo())
	scene := s.View(campaign.GM).Scene
	check(t, s.CutTiles(t.Context(), scene.Map, nil))
	if _, ready := s.Tiles(scene.Map); !ready || scene.Name != "Old crypt" || scene.Map.Area().Size().X != 20 {
		t.Errorf("the scene is %+v, with tiles ready: %v", scene, ready)
	}
}

func TestTheOpenCampaignIsNeverReadAsAPicture(t *testing.T) {
	s := newSession(t)
	if _, err := s.ReadPicture(t.Context(), s.Path, nil); err == nil || !strings.Contains(err.Error(), "is this campaign") {
		t.Errorf("got %v", err)
	}
}

func TestAChangeThatCannotBeSavedIsNotMade(t *testing.T) {
	s, heard := newSession(t), false
	s.Listen(func(campaign.Change) { heard = true })
	check(t, s.store.Close())
	_, err := s.Do(campaign.AddScene{})
	if err == nil || !strings.Contains(err.Error(), ErrNotSaved.Error()) || heard || len(s.View(campaign.GM).Scenes()) != 1 {
		t.Errorf("got %v; listeners heard: %v", err, heard)
	}
}

func TestTheLibraryKeepsAnyNameAndReplacesNothing(t *testing.T) {
	l, system := newLibrary(t), must(systems.Find("glyos"))
	const name = `../山田 Zoë #1?/50%`
	for _, want := range []string{name, name + " 2"} {
		s := must(l.Create(name, system))
		check(t, l.Remember(s))
		check(t, s.Close())
		if first := l.Recent()[0]; first.Name != want || filepath.Dir(first.Path) != l.Dir {
			t.Errorf("the latest campaign is %+v, want %q", first, want)
		}
	}
	check(t, os.Remove(l.Recent()[0].Path))
	check(t, os.WriteFile(l.recentFile(), []byte("{"), 0o644))
	if list := l.Recent(); len(list) != 1 {
		t.Errorf("with one removed and the list spoilt, the campaigns are %v", list)
	}
}
