package lines

import (
	"strings"
	"testing"

	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

func expectError(t *testing.T, r Runner, line, want string) {
	t.Helper()
	if _, err := r.Run(line); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%s gives %v, want %q", line, err, want)
	}
}

func TestLinesBuildLightAndRevealARoom(t *testing.T) {
	r := newRunner(t)
	play(t, r, "wall 0 0 3 0 3 3 0 3 0 0\nwall 3 0.5 3 1.5 kind=Locked\nlight 2 2 range=3 color=blue\ncover all")
	for _, step := range []struct {
		line            string
		inside, outside bool
	}{
		{"reveal 1 1", true, false}, {"reveal 1 1", true, false}, {"reveal 4 0 8 0 4 4", true, true}, {"cover 0 0 3 3", false, true},
		{"reveal all", true, true}, {"set scene fog=sight\ncover all", true, false}, {"open 3 1 force=yes", true, true},
		{"close 3 1\nset Sarvos sight=no light=2\ncover all", false, false},
	} {
		play(t, r, step.line)
		v := r.Session.View(campaign.Players)
		if inside, outside := v.Knows(space.Around(space.Pt(2, 2), 0)), v.Knows(space.Around(space.Pt(5, 1), 0)); inside != step.inside || outside != step.outside {
			t.Errorf("after %s the players know the room: %v, and the floor outside: %v", step.line, inside, outside)
		}
	}
	for line, want := range map[string]string{
		"wall 1 1 2 2 3": "two numbers each", "wall 1 1 1 1": "two different ends", "wall 1 1 2 2 kind=gate": "choose from", "open 9 9": "no door within",
		"open 3 1": "locked", "light 1 1 color=mauve": "six digits", "reveal 0 0 9000 9": "too much fog", "reveal 20 20": "no walls enclose",
	} {
		expectError(t, r, line, want)
	}
	r.Audience = campaign.Players
	expectError(t, r, "reveal all", "GM's view")
}

func TestNoShotGoesThroughAWallAndNoBlowThroughAWindow(t *testing.T) {
	r := runnerFor(t, "empdyn", `
		add Ada body=8 mind=4 ranged-combat=3 items="Mushajara Laser Rifle"
		add Bo npc=yes body=8
		place Ada 0.5 0.5
		place Bo 1.5 0.5
		wall 1 -5 1 5`)
	expectError(t, r, "Ada attack Bo with=ranged-combat", "a wall is between Ada and Bo")
	play(t, r, "wall 1 0 1 1 kind=window\nAda attack Bo with=ranged-combat against=body dice=4,2,3")
	expectError(t, r, "Bo attack Ada with=body", "a wall is between Bo and Ada")
}

func TestADeclaredBlowClosesInRoundAWall(t *testing.T) {
	const fight = `
		add Kit level=4 items="medium weapon"
		add Rat npc=yes hd=9
		set scene snap=yes
		place Kit 0.5 0.5
		place Rat 4.5 0.5
		encounter urbanity dice=1
	`
	near := runnerFor(t, "glow", fight+"wall 2 -20 2 2")
	if got := play(t, near, "Kit attack Rat\nend-turn\nend-turn\nend-turn\nKit attack\nget Kit position"); got != "Kit position = 3.5,1.5" {
		t.Error(got)
	}
	expectError(t, runnerFor(t, "glow", fight+"wall 2 -20 2 20"), "Kit attack Rat", "needs an adjacent cell")
}
