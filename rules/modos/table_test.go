package modos_test

import (
	"slices"
	"testing"

	"tablelight/rules/campaign"
	"tablelight/rules/modos"
	"tablelight/rules/rulestest"
)

// newTable is a game with Ajax, who attacks at +3 with a d8, and Brute, who defends at +1 and has a pool of 12.
func newTable(t testing.TB, more ...string) *rulestest.Game {
	t.Helper()
	return rulestest.NewGame(t, modos.System{}, 1).With(
		"name=Ajax physical=14 mental=10 metaphysical=8 level=2 weapon=sword armed=1",
		"name=Brute npc=yes physical=12",
	).With(more...)
}

// newFight is newTable in combat, with turns in the order in which they were made.
func newFight(t testing.TB, more ...string) *rulestest.Game {
	t.Helper()
	g := newTable(t, more...)
	g.Begin("combat", []int{20, 15, 9, 3}[:2+len(more)]...)
	return g
}

// sidesOf lists the dice that an action rolled.
func sidesOf(entry campaign.Entry) (sides []int) {
	for _, throw := range entry.Throws {
		sides = append(sides, throw.Sides)
	}
	return sides
}

func expectDice(t *testing.T, entry campaign.Entry, want ...int) {
	t.Helper()
	if got := sidesOf(entry); !slices.Equal(got, want) {
		t.Errorf("%s: the dice have %v sides, want %v", entry.Title, got, want)
	}
}
