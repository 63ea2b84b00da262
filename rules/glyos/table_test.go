package glyos_test

import (
	"strconv"
	"strings"
	"testing"

	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/glyos"
	"tablelight/rules/rulestest"
	"tablelight/rules/space"
)

// table is a game with the book's three characters and its Armorvor, all within 6 inches.
type table struct {
	*rulestest.Game
	t *testing.T
}

func newTable(t *testing.T) table {
	t.Helper()
	g := table{rulestest.NewGame(t, glyos.System{}, 1), t}
	for _, line := range []string{
		"name=Sarvos classification=traveler black-core=1 phase-tech=5 dimension-build=2",
		"name=Decker classification=glyan black-core=2 phase-tech=2 dimension-build=3",
		"name=Neist classification=gendrone black-core=1 phase-tech=3 dimension-build=4",
		"name=Armorvor npc=yes black-core=3 phase-tech=1 dimension-build=1",
	} {
		if err := g.add(line); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

func settings(line string) (list []rules.Setting) {
	for pair := range strings.FieldsSeq(line) {
		key, value, _ := strings.Cut(pair, "=")
		list = append(list, rules.Setting{Key: key, Value: value})
	}
	return list
}

// add creates a character. The first stands at 0,0.
func (g table) add(line string) error {
	draft, err := g.DraftFrom(settings(line))
	if err == nil {
		_, err = g.Try(campaign.AddCharacter{Draft: draft, Scene: g.Scene, Minis: 1})
	}
	return err
}

func (g table) id(name string) campaign.ID {
	g.t.Helper()
	id, err := g.Named(name)
	if err != nil {
		g.t.Fatal(err)
	}
	return id
}

func (g table) set(name, line string) {
	g.t.Helper()
	g.Must(campaign.EditCharacter{Scene: g.Scene, Character: g.id(name), Settings: settings(line)})
}

func (g table) hold(name string, tokens int) { g.set(name, "tokens="+strconv.Itoa(tokens)) }

func (g table) houseRule(line string) { g.Must(campaign.EditTable{Settings: settings(line)}) }

func (g table) place(name string, x, y float64) {
	g.Must(campaign.Place{Scene: g.Scene, Character: g.id(name), At: space.Pt(x, y)})
}

func (g table) field(name, key string) rules.Field {
	g.t.Helper()
	sheet, _ := g.GM().Sheet(g.id(name))
	f, err := rules.Find(sheet.Fields, key)
	if err != nil {
		g.t.Fatal(err)
	}
	return f
}

// expect checks fields, written as "tokens=3 status=dead".
func (g table) expect(name, line string) {
	g.t.Helper()
	for _, s := range settings(line) {
		if got := g.field(name, s.Key).Value; got != s.Value {
			g.t.Errorf("%s has %s=%s, want %s", name, s.Key, got, s.Value)
		}
	}
}

// call reads "Sarvos attack target=Armorvor".
func (g table) call(line string) rules.Call {
	words := strings.Fields(line)
	return rules.Call{Actor: g.id(words[0]), Verb: words[1], Args: settings(strings.Join(words[2:], " "))}
}

func (g table) command(line string, faces ...int) campaign.Act {
	return campaign.Act{Scene: g.Scene, Call: g.call(line), Input: campaign.Input{Faces: faces}}
}

func (g table) act(line string, faces ...int) campaign.Entry {
	g.t.Helper()
	return *g.Must(g.command(line, faces...)).Wording[campaign.GM].Entry
}

func (g table) refused(line, reason string) {
	g.t.Helper()
	if _, err := g.Try(g.command(line)); !rules.IsRefusal(err) || !strings.Contains(err.Error(), reason) {
		g.t.Errorf("%s: got %v, want a refusal with %q", line, err, reason)
	}
}

func (g table) card(line string) campaign.Card {
	g.t.Helper()
	card, err := g.GM().Card(g.call(line))
	if err != nil {
		g.t.Fatal(err)
	}
	return card
}

func (g table) expectOdds(line string, ways, of int64) {
	g.t.Helper()
	expectChance(g.t, line, rules.ChanceOf(g.card(line).Odds.Results, rules.Success), ways, of)
}

func (g table) expectResult(want rules.Result) {
	g.t.Helper()
	if last, _ := g.Last(); last.Result != want {
		g.t.Errorf("the result is %s, want %s", last.Result, want)
	}
}

// expectOrder checks the round and its turns, written as "1: *GM Sarvos", with a star on the current one.
func (g table) expectOrder(want string) {
	g.t.Helper()
	turns := g.GM().Turns
	got := strconv.Itoa(turns.Round) + ":"
	for _, slot := range turns.Slots {
		if got += " "; slot.Current {
			got += "*"
		}
		got += slot.Name
	}
	if got != want {
		g.t.Errorf("the order is %q, want %q", got, want)
	}
}

func (g table) endTurns(n int) {
	for range n {
		g.Must(campaign.EndTurn{Scene: g.Scene})
	}
}
