package glyos_test

import (
	"strconv"
	"testing"

	"tablelight/rules/glyos"
	"tablelight/rules/rulestest"
)

// table is a game with the book's three characters and its Armorvor, all within 6 inches.
type table struct{ *rulestest.Game }

func newTable(t *testing.T) table {
	t.Helper()
	return table{rulestest.NewGame(t, glyos.System{}, 1).With(
		"name=Sarvos classification=traveler black-core=1 phase-tech=5 dimension-build=2",
		"name=Decker classification=glyan black-core=2 phase-tech=2 dimension-build=3",
		"name=Neist classification=gendrone black-core=1 phase-tech=3 dimension-build=4",
		"name=Armorvor npc=yes black-core=3 phase-tech=1 dimension-build=1",
	)}
}

func (g table) hold(name string, tokens int) { g.Set(name, "tokens="+strconv.Itoa(tokens)) }
