package lines

import (
	"fmt"
	"strings"
	"testing"

	"tablelight/data"
	"tablelight/data/picture"
	"tablelight/rules/campaign"
	"tablelight/rules/rulestest"
	"tablelight/rules/systems"
)

func runnerFor(t testing.TB, game, script string) Runner {
	t.Helper()
	system, err := systems.Find(game)
	if err != nil {
		t.Fatal(err)
	}
	s, err := data.Library{Dir: t.TempDir(), Cache: picture.Cache{Dir: t.TempDir()}}.Create("Test", system)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	r := Runner{Session: s}
	play(t, r, script)
	return r
}

func newRunner(t testing.TB) Runner {
	t.Helper()
	return runnerFor(t, "glyos", `
		add Sarvos classification=traveler black-core=1 phase-tech=5 dimension-build=2
		add Drone npc=yes black-core=3 phase-tech=1 dimension-build=1
		place Sarvos 1 1
		copies 2 Drone 5 1
		place Drone 2 9 9 hidden=yes`)
}

// play runs a script, and returns its last reply.
func play(t testing.TB, r Runner, script string) (last string) {
	t.Helper()
	for line := range strings.Lines(script) {
		reply, err := r.Run(line)
		if err != nil {
			t.Fatalf("%s: %v", strings.TrimSpace(line), err)
		}
		last = reply.Text
	}
	return last
}

func TestLinesAsPeopleTypeThem(t *testing.T) {
	for _, line := range []string{
		`Sarvos attack target="Drone 1" with=phase-tech against=black-core dice=4,4`,
		`sarvos ATTACK Target=drone 1 With=Phase-Tech against=Black Core dice=4, 4`,
		"\tSarvos  attack  against = core  with = phase_tech  target = “Drone 1”  dice = 4 4  # ouch",
		`Sarvos attack Drone 1 against=core dice=4,4`,
		`"Sarvos" attack dice=4,4 target='Drone 1' against=core`,
	} {
		if got := play(t, newRunner(t), line+"\nget sarvos Tokens"); got != "Sarvos tokens = 3" {
			t.Errorf("%s: %s", line, got)
		}
	}
}

func TestEachKindOfLine(t *testing.T) {
	for script, want := range map[string]string{
		"add Zoe\u0308 npc=yes\nget ZOË npc":                                     "Zoë npc = yes",
		"get Drone side":                                                         "Drone side = foes",
		"add Ally side=party npc=yes phase-tech=1\nget Ally side":                "Ally side = party",
		"add O'Brien npc=yes black-core=1\nget o'brien status":                   "O'Brien status = active",
		"add \"a=b #1\" npc=yes\nget \"a=b #1\" npc":                             "a=b #1 npc = yes",
		"add Roll npc=yes phase-tech=3 tokens=1\nRoll recover\nget Roll tokens":  "Roll tokens = 0",
		"set Sarvos status=down\nget Sarvos status":                              "Sarvos status = down",
		"set Sarvos black-core=3 force=yes\nget Sarvos black-core":               "Sarvos black-core = 3",
		"roll 4d6kh3 + 2 dice=1,2,3,4\nget last total":                           "last total = 11",
		"2d6 - 1 dice=6,6\nget last total":                                       "last total = 11",
		"Sarvos attack target=Drone against=core dice=6,1\nget last result":      "last result = success",
		"set Sarvos tokens=2\nundo\nget Sarvos tokens":                           "Sarvos tokens = 0",
		"set Sarvos tokens=2\nundo\nredo\nget Sarvos tokens":                     "Sarvos tokens = 2",
		"place Sarvos 2,5 -3\nget Sarvos position":                               "Sarvos position = 2.5,-3",
		"encounter surprise\nend-turn\nget encounter turn":                       "encounter turn = GM",
		"encounter\nleave Sarvos\nend-turn\njoin Sarvos\nget encounter round":    "encounter round = 2",
		"new-scene Old crypt\nparty 4 4\nget Sarvos position":                    "Sarvos position = 4,4",
		"new-scene\nscene scene 1\nset scene grid=none\nget scene name":          "scene name = Scene 1",
		"set table points=9\nget table points":                                   "table points = 9",
		"remove Drone 1\ndelete Drone 2\ncopies 1 Drone 0 0\nget Drone 1 hidden": "Drone 1 hidden = no",
	} {
		if got := play(t, newRunner(t), script); got != want {
			t.Errorf("%q gives %q, want %q", script, got, want)
		}
	}
}

func TestARefusedLineNamesTheCauseAndChangesNothing(t *testing.T) {
	r := newRunner(t)
	before := rulestest.Snapshot(t, r.Session.View(campaign.GM))
	for line, want := range map[string]string{
		"add Bad classification=traveler black-core=3 phase-tech=4 dimension-build=1": "never be higher than 2",
		"add Poor black-core=3":                              "spend 3",
		"add Odd classification=wizard":                      "choose from traveler, gendrone, glyan",
		"Sarvos attack target=Drone dice=7,1":                "cannot show 7",
		"Sarvos attack target=Drone against=core dice=1,1,5": "5",
		"Sarvos attack target=Nobody":                        `nobody called "Nobody"`,
		"Sarvos attack":                                      "needs a target",
		"Sarvos attack target=Drone using=core":              `no "using"`,
		"Sarvos recover quickly":                             "takes no target",
		"Sarvos dance":                                       "choose from attack",
		"Sarvos":                                             "say what Sarvos does",
		"Sarvo attack target=Drone":                          `nobody called "Sarvo"`,
		"set Sarvos tokens=1 move=fast":                      "whole number",
		"set Sarvos":                                         "write it as",
		"get Sarvos luck":                                    "choose from black-core",
		"place Sarvos 1":                                     "write it as",
		"place Sarvos 1 NaN":                                 "not a number",
		`add "Open quote npc=yes`:                            "never closed",
		"add Zo\xeb npc=yes":                                 "not UTF-8",
		"roll 4d6kh5":                                        "cannot keep 5 of 4",
		"roll d6\rroll d8":                                   "several lines",
		"undo 3":                                             "write it as",
		"redo":                                               "nothing to redo",
		"resume":                                             "no action is waiting",
		`import C:\no such map.png`:                          `no such map.png`,
		"import":                                             "write it as",
		"frobnicate":                                         "type help",
	} {
		if _, err := r.Run(line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
		if rulestest.Snapshot(t, r.Session.View(campaign.GM)) != before {
			t.Fatalf("%s changed the campaign", line)
		}
	}
}

func TestPlayersLinesKnowOnlyWhatPlayersSee(t *testing.T) {
	r := newRunner(t)
	r.Audience = campaign.Players
	for _, line := range []string{
		"get Drone 2 status", "get Drone 1 black-core", "Sarvos attack target=Drone 2", "Drone 1 recover", "get Sarvos notes", "set Drone 1 tokens=1",
	} {
		if reply, err := r.Run(line); err == nil {
			t.Errorf("%s gives %q", line, reply.Text)
		}
	}
	if got := fmt.Sprint(Complete(r.Session.View(campaign.Players), "Dr", 9)); got != "[{Drone 1 Drone 1 }]" {
		t.Errorf("Dr completes to %s", got)
	}
}

func TestCompletion(t *testing.T) {
	v := newRunner(t).Session.View(campaign.GM)
	for text, want := range map[string]string{
		"sa":                                  "Sarvos ",
		"Drone 1 at":                          "Drone 1 attack ",
		"Sarvos attack ":                      "Sarvos attack target=",
		"Sarvos attack target=drone ":         "Sarvos attack target=Drone 1 ",
		"Sarvos attack target=Drone 1 with=d": "Sarvos attack target=Drone 1 with=dimension-build ",
		"Sarvos attack target=Drone 1 ag":     "Sarvos attack target=Drone 1 against=",
		"set Sarvos to":                       "set Sarvos tokens=",
		"get S":                               "get Sarvos ",
		"roll 2d6":                            "",
	} {
		if got := append(Complete(v, text, 3), Completion{})[0].Line; got != want {
			t.Errorf("%q completes to %q, want %q", text, got, want)
		}
	}
}

func FuzzRun(f *testing.F) {
	for _, seed := range []string{
		"Sarvos attack target=Drone 1 dice=4,4", `add "A b" npc=yes`, "place Sarvos 1 2 size=3", "get = #", "copies 2 Drone 1 1", "Sarvos move to=1,2;3,4",
		`set Ann gear="sword, +A.b" a.b.kind=armor tough.times=2`, "Ann change-posture to=flanking opposed-by=Bo halfmax=roll,hero", "Ann attack Bo actions=2",
		"wall 0 0 3 0 3 3 kind=door", "set scene fog=sight dark=yes", "reveal 0 0 4 4", "light 1 1 range=3", "open 1 1",
		"set scene zones-area=0,0;9,9", "encounter debate", `set Ann items="gun lance, +X" x.body=2 body-damage=5`, "Ann test target=hard hazard=yes",
	} {
		f.Add(seed)
	}
	const pair = "add Ann\nadd Bo npc=yes\nplace Ann 1 1\nplace Bo 2 1"
	runners := []Runner{newRunner(f), runnerFor(f, "modos", pair), runnerFor(f, "empdyn", pair)}
	f.Fuzz(func(t *testing.T, line string) {
		for _, r := range runners {
			r.Import = func(string, bool) error { return nil }
			before := rulestest.Snapshot(t, r.Session.View(campaign.GM))
			Complete(r.Session.View(campaign.GM), line, 3)
			if _, err := r.Run(line); err != nil && rulestest.Snapshot(t, r.Session.View(campaign.GM)) != before {
				t.Errorf("%q was refused, yet changed the campaign", line)
			}
			if len(r.Session.View(campaign.GM).Cast()) > 20 {
				_ = r.Session.Undo() // keeps the runs quick
			}
		}
	})
}
