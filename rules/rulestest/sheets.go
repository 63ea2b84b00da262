package rulestest

import (
	"encoding/json"
	"testing"

	"tablelight/rules"
	"tablelight/rules/campaign"
)

func asJSON[T any](t *testing.T, value T) string {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// skirmish is two players' characters and two NPCs on one scene.
func skirmish(t *testing.T, system rules.System, seed uint64) (*Game, Whim) {
	t.Helper()
	g, w := NewGame(t, system, seed), NewWhim(seed)
	for i := range 4 {
		g.Must(w.Character(g.State, g.Scene, i >= 2))
	}
	return g, w
}

func declarationsCanBeTyped(t *testing.T, system rules.System) {
	g, w := skirmish(t, system, 1)
	v := g.GM()
	sheet, _ := v.Sheet(v.Cast()[0].ID)
	lists := [][]rules.Field{sheet.Fields, v.TableFields()}
	for range 40 {
		card, err := v.Outline(w.Call(v, sheet.ID))
		if err != nil {
			t.Fatal(err)
		}
		lists = append(lists, append(card.Params, rules.Field{Key: "dice", Label: "kept for lines"}, rules.Field{Key: "force", Label: "kept for lines"}))
	}
	var verbs []rules.Field
	for _, verb := range system.Verbs() {
		verbs = append(verbs, rules.Field{Key: verb.Key, Label: verb.Label})
	}
	for _, fields := range append(lists, verbs) {
		seen := map[string]bool{}
		for _, f := range rules.Flatten(fields) {
			if f.Key == "" || f.Key != rules.Key(f.Key) || f.Label == "" || seen[f.Key] {
				t.Errorf("%q (%q) needs a label, and a key of its own in lower case with hyphens", f.Key, f.Label)
			}
			if seen[f.Key] = true; f.Set != nil && f.Value != "" {
				if err := f.Set(f.Value); err != nil {
					t.Errorf("%s does not take its own value: %v", f.Key, err)
				}
			}
		}
	}
}

func randomCharactersAreLegal(t *testing.T, system rules.System) {
	table, w := system.NewTable(), NewWhim(2)
	for range 300 {
		sheet := system.NewSheet(false)
		name := sheet.Randomize(table, w.Rand)
		if err := sheet.Check(table, true); err != nil || name == "" || sheet.Status(table) != rules.Active {
			t.Fatalf("%q, %s, is %s: %v", name, asJSON(t, sheet), sheet.Status(table), err)
		}
		for _, step := range sheet.Creation(table, false) {
			if step.Budget != nil && step.Budget.Left != 0 {
				t.Fatalf("%s has %d left to spend in %s", asJSON(t, sheet), step.Budget.Left, step.Title)
			}
		}
	}
}

func clonesShareNothing(t *testing.T, system rules.System) {
	g, w := skirmish(t, system, 3)
	v := g.GM()
	before := Snapshot(t, v)
	edited := 0
	for range 20 {
		sheet, _ := v.Sheet(oneOf(w, v.Cast()).ID)
		for _, f := range rules.Flatten(append(sheet.Fields, v.TableFields()...)) {
			if f.Set != nil && f.Set(w.value(v, f)) == nil {
				edited++
			}
		}
	}
	if after := Snapshot(t, g.View(campaign.GM, g.Scene)); after != before || edited == 0 {
		t.Errorf("%d edits to clones changed the campaign:\n%s\n%s", edited, before, after)
	}
}
