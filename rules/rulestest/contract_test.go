package rulestest_test

import (
	"testing"

	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/rulestest"
	"tablelight/rules/space"
)

func TestAGameUnlikeGlyosPassesTheSuite(t *testing.T) { rulestest.Run(t, duel{}) }

func duellists(t *testing.T) (g *rulestest.Game, foe campaign.ID) {
	t.Helper()
	g = rulestest.NewGame(t, duel{}, 1)
	add := func(name, npc, skill string) campaign.ID {
		draft, err := g.DraftFrom([]rules.Setting{{Key: "name", Value: name}, {Key: "npc", Value: npc}, {Key: "skill", Value: skill}})
		if err != nil {
			t.Fatal(err)
		}
		return g.Must(campaign.AddCharacter{Draft: draft, Scene: g.Scene, Minis: 1, At: space.Pt(9, 9)}).Made[0]
	}
	add("Hero", "no", "1")
	return g, add("Foe", "yes", "3")
}

func TestTheContractCarriesAReactionAFractionAndAGroupSheet(t *testing.T) {
	g, foe := duellists(t)
	call := rules.Call{Actor: foe, Verb: "strike"}.With("target", "Hero")
	pause := g.Must(campaign.Act{Scene: g.Scene, Call: call, Input: campaign.Input{Faces: []int{2, 5, 6}, Ask: true}})

	g = g.Reopened()
	card, waiting := g.GM().PausedCard()
	if !waiting || card.Decision == nil || card.Decision.Prompt != "Hero may parry." {
		t.Fatalf("the strike does not wait for the parry: %+v", card)
	}
	// 13/3 beats four of the six faces, and the odds say that they assume a parry.
	if p := rules.ChanceOf(card.Odds.Results, rules.Success).RatString(); p != "2/3" || len(card.Odds.Assumed) != 1 {
		t.Errorf("after the dice shown, the odds are %s, assuming %v", p, card.Odds.Assumed)
	}

	end := g.Must(campaign.Resume{Paused: card.Paused, Input: campaign.Input{Choices: []string{"no"}, Faces: []int{4, 3, 2}}})
	last, _ := g.Last()
	if last.Total.String() != "13/3" || last.Result != rules.Success || g.GM().TableFields()[0].Value != "2" {
		t.Errorf("the strike came to %v with morale %s", last, g.GM().TableFields()[0].Value)
	}
	if _, joined := end.Joined(pause); !joined {
		t.Error("the pause and its result are two steps of the history")
	}
}
