package glyos_test

import (
	"strings"
	"testing"

	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/rulestest"
)

func TestCreationExplainsEachLimitAsItBites(t *testing.T) {
	draft := newTable(t).NewDraft(false)
	for _, c := range []struct {
		setting, refusal string
		left             int
	}{
		{"black-core=4", "", 3},
		{"classification=traveler", "", 5}, // the cap gives two points back
		{"black-core=3", "never be higher than 2", 5},
		{"phase-tech=0", "gets +1 Phase Tech for free", 5},
		{"phase-tech=6", "", 0},
		{"dimension-build=1", "all 7 points are spent", 0},
		{"classification=gendrone", "", 0},
	} {
		err := draft.Set(rulestest.Settings(c.setting)[0])
		if (err == nil) != (c.refusal == "") || err != nil && !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("%s: got %v, want %q", c.setting, err, c.refusal)
		}
		if left := draft.Steps()[1].Budget.Left; left != c.left {
			t.Errorf("after %s, %d points are left, want %d", c.setting, left, c.left)
		}
	}
	if fields := draft.SheetFields(); fields[1].Value != "5" || fields[2].Value != "1" {
		t.Errorf("the bonus did not move with the classification: %v", fields[:3])
	}
}

func TestTheBonusCannotBeSpentElsewhere(t *testing.T) {
	if err := newTable(t).Add("name=New classification=traveler black-core=2 dimension-build=6"); !rules.IsRefusal(err) {
		t.Errorf("got %v", err)
	}
}

func TestTheCapHoldsForGoodButTheBudgetDoesNot(t *testing.T) {
	g := newTable(t)
	g.Set("Sarvos", "phase-tech=9")
	raise := campaign.EditCharacter{Scene: g.Scene, Character: g.ID("Sarvos"), Settings: rulestest.Settings("black-core=3")}
	if _, err := g.Try(raise); !rules.IsRefusal(err) {
		t.Errorf("got %v", err)
	}
	if entry := g.Must(campaign.Override{Command: raise}).Wording[campaign.GM].Entry; !strings.Contains(entry.String(), "The GM overrides") {
		t.Errorf("the log reads %s", entry)
	}
	g.hold("Sarvos", 1)
	g.Expect("Sarvos", "black-core=3 phase-tech=9 tokens=1")
}

func TestTheGMCanAddAClassification(t *testing.T) {
	g := newTable(t)
	g.HouseRule("classifications=Armodoc armodoc.bonus=black-core")
	if err := g.Add("name=Doc classification=armodoc black-core=5 phase-tech=2 dimension-build=1"); err != nil {
		t.Fatal(err)
	}
	g.HouseRule("classifications=")
	g.hold("Doc", 1)
	g.Expect("Doc", "classification=armodoc")
	if _, err := g.Try(campaign.EditTable{Settings: rulestest.Settings("classifications=GLYAN")}); err == nil {
		t.Error("a second Glyan was added")
	}
}
