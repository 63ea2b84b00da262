package empdyn_test

import (
	"slices"
	"strings"
	"testing"

	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/rulestest"
)

func TestTheEightTargetsRunFromSixToTwenty(t *testing.T) {
	g := newTable(t)
	ways := []int64{36, 36, 35, 30, 21, 10, 3, 0} // of 2d6+7
	for i, name := range []string{"very-easy", "easy", "somewhat-challenging", "challenging", "somewhat-difficult", "difficult", "hard", "very-hard"} {
		g.ExpectOdds("Ada test with=ranged-combat target="+name, ways[i], 36)
	}
	g.ExpectOdds("Ada test with=ranged-combat target=very-hard modifier=1", 1, 36)
}

func TestAnAttacksOddsCountEveryPairOfRolls(t *testing.T) {
	g := newTable(t)
	g.Set("Bo", "body=10")
	// 2d6+7 beats 1d6+10 when 2d6 is at least 4 more than the die: 30, 26, 21, 15, 10 and 6 ways. It kills at none.
	g.ExpectOdds("Ada attack target=Bo", 108, 216)
	g.Set("Bo", "body=5")
	kills := rules.Line{Text: "it kills Bo", Tone: rules.Good, About: g.ID("Bo")}
	rulestest.ExpectChance(t, "killing", rules.ChanceOf(g.Card("Ada attack target=Bo").Odds.Events, kills), 33+30+26+21+15+10, 216)
}

func TestTheRefereeCanWaiveALostAttacksDamage(t *testing.T) {
	const lost = "Ada attack target=Bo modifier=-3"
	g := newTable(t)
	g.Act(lost+" waive=yes", 1, 1, 1)
	g.HouseRule("lost-attack=harmless")
	g.Act(lost, 1, 1, 1)
	g.HouseRule("lost-attack=ask")
	g.Decide(lost, []string{"yes"}, 1, 1, 1)
	g.Expect("Ada", "body=8")
	g.Act(lost, 1, 1, 1)
	g.Expect("Ada", "body=5")
}

func TestAnOpposedTestHurtsOnlyWhenItIsDangerous(t *testing.T) {
	g := newTable(t)
	g.ExpectTold(g.Act("Ada oppose target=Bo with=mind", 5, 2), "Ada wins by 3")
	g.Expect("Bo", "mind=4 body=8")
	g.Act("Ada oppose target=Bo with=mind dangerous=yes harms=mind", 6, 1)
	g.Expect("Bo", "mind=0 body=8 status=active")
}

func TestTheBestFittingDefenceIsTheDefault(t *testing.T) {
	g := newTable(t)
	g.Set("Bo", "melee-combat=9")
	g.ExpectTold(g.Act("Ada attack target=Bo with=unarmed waive=yes"), "Melee combat")
	g.ExpectTold(g.Act("Ada attack target=Bo", 1, 1, 1), "+8 Body")
	g.Set("Bo", "avoid-danger=5")
	g.ExpectTold(g.Act("Ada attack target=Bo", 1, 1, 1, 3), "Avoid danger")
	g.Set("Bo", "unconscious=yes")
	g.ExpectTold(g.Act("Ada attack target=Bo", 1, 1, 1), "+8 Body")
}

func TestInitiativeFollowsTheScenesAttributeAsItIsEachRound(t *testing.T) {
	g := newTable(t, "name=Cy body=5 mind=9 ram=7 items=carapace,bio suit")
	g.Begin("physical")
	g.ExpectOrder("1: *Cy Ada Bo")
	g.Set("Cy", "body-damage=2")
	g.Must(campaign.Reorder{Scene: g.Scene, From: 2, To: 1})
	g.EndTurns(3)
	g.ExpectOrder("2: *Bo Ada Cy")
	g.Adjust("attribute=ram")
	g.ExpectOrder("2: Cy *Bo Ada")

	g.Must(campaign.EndEncounter{Scene: g.Scene})
	g.Begin("digital")
	g.ExpectOrder("1: *Cy Ada Bo")
	g.Act("Cy oppose target=Bo dangerous=yes", 1, 4)
	g.Expect("Bo", "mind=2 body=8")
}

func TestATurnIsOneActionAndSixSquares(t *testing.T) {
	g := newTable(t)
	g.Place("Bo", 7, 0)
	g.Begin("physical")
	g.Refused("Bo attack target=Ada", "not Bo's turn")
	g.Act("Bo test with=body dangerous=yes", 6) // danger does not wait for a turn
	g.Refused("Ada attack target=Bo with=unarmed", "adjacent")
	g.Act("Ada move to=4,0")
	g.Refused("Ada move to=6.5,0", "can move 2 sq")
	g.Act("Ada move to=6,0")
	g.Act("Ada attack target=Bo with=unarmed")
	g.Refused("Ada test", "already acted")
	g.Refused("Ada rest", "still running")
}

func TestCloseRangeIsARingOfTheSizeSet(t *testing.T) {
	g := newTable(t)
	if zones := g.GM().Zones(g.ID("Ada")); zones != nil {
		t.Errorf("a rifle has the rings %v", zones)
	}
	g.Set("Ada", "items=gun lance")
	g.HouseRule("close-range=9")
	if zones := g.GM().Zones(g.ID("Ada")); !slices.ContainsFunc(zones, func(z rules.Zone) bool { return z.Radius == 9 && z.Label == "Close +5, beyond +3" }) {
		t.Errorf("a gun lance has the rings %v", zones)
	}
}

func TestRestRestoresASideButNotItsDeadOrItsGear(t *testing.T) {
	g := newTable(t, "name=Cy body=3 items=carapace body-damage=5", "name=Di body-damage=9")
	g.Set("Ada", "body-damage=3 mind-damage=2 poisoned=yes")
	g.Set("Bo", "body-damage=1")
	g.Act("Ada rest all=yes")
	g.Expect("Ada", "body=8 mind=4 poisoned=yes")
	g.Expect("Cy", "body=3")
	g.Expect("Di", "status=dead")
	g.Expect("Bo", "body=7")
}

func TestListsAreOpenAndTheRefereeAwardsBonuses(t *testing.T) {
	g := newTable(t, "name=Ghost npc=yes attributes=RAM,+Signal signal=9 signal.important=yes skills=+Haunting haunting=6")
	g.Act("Ghost advance in=signal by=2")
	g.Act("Ghost advance in=haunting")
	g.Expect("Ghost", "attributes=RAM, Signal signal=11 haunting=7 body=0 status=active")
	g.Act("Ada attack target=Ghost against=signal harms=signal modifier=2", 3, 3, 1)
	g.Expect("Ghost", "signal=8")
	for line, cause := range map[string]string{"attributes=": "needs one attribute", "items=pistol": "write more of the name", "skills=+Status": "means something else"} {
		if _, err := g.Try(g.Edit("Ghost", line)); !strings.Contains(rules.Reason(err), cause) {
			t.Errorf("%s gave %v", line, err)
		}
	}
}

// BenchmarkCard lays out every card among 200 minis, for characters who have every item.
func BenchmarkCard(b *testing.B) {
	g, all := newTable(b), "items="
	for _, o := range g.Field("Ada", "items").Options {
		all += o.Label + ","
	}
	g.Must(campaign.AddCopies{Scene: g.Scene, Of: g.ID("Bo"), Count: 198})
	g.Set("Ada", all)
	g.Set("Bo", "melee-combat=4 "+all)
	g.BenchmarkCards(b, "physical", map[string]string{
		"attack":  "Ada attack target=Bo against=melee-combat",
		"oppose":  "Ada oppose target=Bo with=ranged-combat against=melee-combat dangerous=yes",
		"test":    "Ada test with=ranged-combat hazard=yes",
		"advance": "Ada advance",
	})
}

func TestAFoesDefenceDoesNotTellPlayersItsHealth(t *testing.T) {
	g := newTable(t)
	told := g.Must(g.Command("Ada attack target=Bo", 4, 2, 3)).Wording[campaign.Players].Entry.String()
	if !strings.Contains(told, "= 13 vs Bo 11 with Body\n") {
		t.Errorf("the players read %s", told)
	}
}
