package modos_test

import (
	"testing"

	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/rulestest"
)

func TestInitiativeAddsTheBestBonusAndTiesAreRolledOff(t *testing.T) {
	g, first := newTable(t, "name=Sage mental=18"), map[string]int{}
	for range 40 {
		g.Begin("combat", 10, 11, 9) // 12, 12 and 13
		slots := g.GM().Turns.Slots
		if first[slots[1].Name]++; slots[0].Name != "Sage" {
			t.Fatalf("%s is first", slots[0].Name)
		}
		g.Must(campaign.EndEncounter{Scene: g.Scene})
	}
	if first["Ajax"] < 10 || first["Brute"] < 10 {
		t.Errorf("the roll-offs went %v", first)
	}
}

func TestThreeActionsARoundServeForReactionsTooAndAreThenLost(t *testing.T) {
	g := newFight(t)
	g.Refused("Brute attack target=Ajax", "react only once")
	g.Act("Ajax attack target=Brute", 2, 19)
	g.ExpectTold(g.Act("Brute change-posture to=defensive"), "(reaction)")
	g.Refused("Brute attack target=Ajax actions=2", "only on their own turn")
	g.Act("Brute spend on=shouting")
	g.Expect("Ajax", "actions=2")
	g.Expect("Brute", "actions=0")
	g.Refused("Ajax attack target=Brute defend=yes", "no action left")
	g.ExpectOdds("Ajax attack target=Brute", 1, 1)

	g.EndTurns(1)
	g.Refused("Brute attack target=Ajax", "no action left")
	g.EndTurns(1)
	g.Expect("Ajax", "actions=3")
	g.Expect("Brute", "actions=3")
}

func TestTheUnawareDoNotDefend(t *testing.T) {
	g := newFight(t)
	g.Refused("Ajax attack target=Brute unaware=yes defend=yes", "unaware")
	expectDice(t, g.Act("Ajax attack target=Brute unaware=yes"), 20, 8)
	g.Expect("Brute", "actions=3")
}

func TestATiedAttackIsRolledAgainForFreeOrCalledNeutral(t *testing.T) {
	g := newFight(t)
	// At +3 against +1, 229 of the 400 pairs win and 18 tie.
	g.ExpectOdds("Ajax attack target=Brute", 229, 382)
	g.Act("Ajax attack target=Brute", 10, 12, 15, 3, 4)
	g.Expect("Brute", "physical-damage=4 actions=2")
	g.Decide("Ajax attack target=Brute defend=yes hero-after=no", []string{"neutral"}, 10, 12)
	g.ExpectLast(13, rules.Tie)
	g.Expect("Brute", "physical-damage=4 actions=1")
}

func TestTwoHalfmaxedD20sCannotTieForEver(t *testing.T) {
	g := newTable(t)
	g.Act("Ajax attack target=Brute halfmax=roll,opposition modifier=-2")
	g.ExpectLast(11, rules.Tie)
}

func TestTheDefenderCanDecideAfterSeeingTheRoll(t *testing.T) {
	g := newFight(t)
	g.HouseRule("defend-after=yes")
	g.ExpectOdds("Ajax attack target=Brute", 229, 382)
	act := g.Command("Ajax attack target=Brute", 18)
	act.Ask = true
	g.Must(act)
	card, _ := g.GM().PausedCard()
	if len(card.Throws) != 1 || card.Decision == nil {
		t.Fatalf("the card shows %v and asks %v", card.Throws, card.Decision)
	}
	// 21 is beaten by nothing, and tied by a 20.
	rulestest.ExpectChance(t, "defending", card.Decision.Chances[0], 19*382+229, 20*382)
	rulestest.ExpectChance(t, "taking the hit", card.Decision.Chances[1], 1, 1)
}

func TestAHeroPointAddsAD6BeforeOrAfterTheRoll(t *testing.T) {
	g := newTable(t)
	g.Act("Ajax attack target=Brute hero=yes", 5, 6, 10, 3)
	g.ExpectLast(14, rules.Success)
	g.Expect("Ajax", "hero-points=1")

	g.Act("Ajax attack target=Brute hero-after=yes", 5, 20) // no d6 makes up 13
	g.Act("Ajax attack target=Brute", 5, 10)
	g.Expect("Ajax", "hero-points=1")
	g.Decide("Ajax attack target=Brute defend=yes", []string{"spend"}, 5, 10, 4, 3)
	g.ExpectLast(12, rules.Success)
	g.Expect("Ajax", "hero-points=0")
	g.Refused("Ajax attack target=Brute hero=yes", "no hero point")
	g.Refused("Ajax hero", "no hero point")
}

func TestOneHeroPointGoesOnAContestAndOutlastsATie(t *testing.T) {
	g := newTable(t)
	expectDice(t, g.Act("Ajax attack target=Brute hero-after=yes", 5, 10, 3, 5, 1, 10), 20, 20, 6, 20, 6, 20)
	g.ExpectLast(9, rules.Failure)
	g.Expect("Ajax", "hero-points=1")
}

func TestADefenderSpendsAHeroPointToo(t *testing.T) {
	g := newTable(t)
	g.Decide("Brute attack target=Ajax", []string{"yes", "spend"}, 10, 6, 5)
	g.ExpectResult(rules.Failure)
	g.Expect("Ajax", "hero-points=1 physical-damage=0")
}

func TestCombinedBlowsShareTheLastContestAndRollTheirOwnDamage(t *testing.T) {
	g := newFight(t)
	g.Set("Brute", "armor=leather")
	// The 4 is replaced, and the 17 kept.
	expectDice(t, g.Act("Ajax attack target=Brute actions=3", 4, 17, 10, 5, 2, 1, 4, 6, 1), 20, 20, 20, 8, 4, 8, 4, 8, 4)
	g.ExpectLast(20, rules.Success)
	g.Expect("Brute", "physical-damage=9 actions=2")
	g.Expect("Ajax", "actions=0")
}

func TestCombiningKeepsAGoodRollInTheOdds(t *testing.T) {
	g := newTable(t)
	// Against a halfmaxed 10, a face of 11 or more wins at +0: half the first rolls, and half of the rest.
	g.ExpectOdds("Ajax contest attribute=mental actions=2 halfmax=opposition", 3, 4)
}

func TestAShieldAddsToPhysicalDefenseOnly(t *testing.T) {
	g := newTable(t)
	g.Set("Brute", "gear=small shield parry=1 concentration=1")
	g.ExpectTold(g.Act("Ajax attack target=Brute", 1, 10), "+1 Physical +1 Parry +2 shield = 14")
	g.ExpectTold(g.Act("Ajax attack target=Brute with=mental", 19, 10, 3), "+0 Mental +1 Concentration = 11", "3 Mental damage")
	g.Act("Ajax attack target=Brute with=sword pool=metaphysical defend=no", 19, 2)
	g.Expect("Brute", "mental-damage=3 metaphysical-damage=2 physical-damage=0")
}

func TestLoadingCostsActions(t *testing.T) {
	g := newFight(t)
	g.Set("Brute", "armor=plate physical=40")
	g.Set("Ajax", "weapon=arquebus")
	expectDice(t, g.Act("Ajax attack target=Brute defend=no"), 20, 8) // it ignores protection
	g.Refused("Ajax attack target=Brute", "takes 4 actions")
	g.Act("Ajax reload")
	g.EndTurns(2)
	g.Act("Ajax attack target=Brute defend=no")
	g.Expect("Ajax", "actions=0")
}

func TestOnlyAConStopsAFlank(t *testing.T) {
	for _, c := range []struct {
		opposers string
		faces    []int
		want     string
	}{
		{"", nil, "flanking"},
		{"Brute", []int{10, 11}, "flanking"}, // a Tie
		{"Brute", []int{10, 12}, "offensive"},
		{"Brute,Thug", []int{10, 5, 12}, "flanking"},
		{"Brute,Thug", []int{10, 5, 13}, "offensive"},
	} {
		g := newFight(t, "name=Thug npc=yes")
		g.Act("Ajax change-posture to=flanking opposed-by="+c.opposers, c.faces...)
		g.Expect("Ajax", "actions=2 posture="+c.want)
		g.Expect("Thug", "actions="+map[bool]string{true: "2", false: "3"}[len(c.faces) == 3])
	}
}

func TestTheOddsOfAFlankCountEveryOpposer(t *testing.T) {
	g := newFight(t, "name=Thug npc=yes physical=12")
	// A halfmaxed 12 is safe from eleven faces of each +1.
	g.ExpectOdds("Ajax change-posture to=flanking opposed-by=Brute,Thug halfmax=yes", 11*11, 400)
}

func TestMountedAndFlyingTakeTheFirstActionOfEachLaterTurn(t *testing.T) {
	for _, posture := range []string{"mounted", "flying"} {
		g := newFight(t)
		g.Act("Ajax change-posture to=" + posture)
		g.Refused("Ajax upkeep", "owes no upkeep")
		g.EndTurns(2)
		if call, due := g.GM().Due(); !due || call.Verb != "upkeep" {
			t.Errorf("the turn opens with %v", call)
		}
		g.Refused("Ajax attack target=Brute", "first keep or drop")
		g.Refuses(campaign.EndTurn{Scene: g.Scene}, "opens with Upkeep")
		g.Act("Ajax upkeep")
		g.Expect("Ajax", "actions=2 posture="+posture)
		g.EndTurns(2)
		g.Act("Ajax upkeep to=defensive")
		g.Expect("Ajax", "actions=3 posture=defensive")
	}
}

func TestFleeingNeedsAProFromOutsideTheMelee(t *testing.T) {
	g := newFight(t, "name=Thug npc=yes")
	g.Refused("Ajax flee", "not from the offensive")
	g.Refused("Ajax change-posture to=long", "Flee")
	g.Act("Ajax change-posture to=defensive")
	g.Act("Ajax flee opponent=Brute", 5, 15)
	g.Expect("Brute", "actions=2")
	g.ExpectOrder("1: *Ajax Brute Thug")
	g.Act("Ajax flee difficulty=challenging", 15, 12)
	g.Expect("Ajax", "posture=long")
	g.ExpectOrder("1: *Brute Thug")
}

func TestWithoutCoverNobodyIsDefensiveAndAnybodyCanFlee(t *testing.T) {
	g := newFight(t)
	g.Adjust("cover=no")
	g.Refused("Ajax change-posture to=defensive", "no cover")
	g.Act("Ajax flee", 20, 1)
	g.ExpectOrder("1: *Brute")
}

func TestTheDisabledLoseTheirTurnsUntilTheyRecover(t *testing.T) {
	g := newFight(t, "name=Thug npc=yes")
	g.Set("Brute", "mental-damage=14")
	g.EndTurns(1)
	g.ExpectOrder("1: Ajax Brute *Thug")
	g.Act("Brute recover")
	g.Expect("Brute", "status=active mental-damage=10")
	g.EndTurns(1)
	g.ExpectOrder("1: Ajax *Brute Thug")
}

func TestProgressMustPassTheMaximumAndRegressLeavesOne(t *testing.T) {
	g := newTable(t)
	g.Set("Ajax", "perks=specialize")
	g.Begin("conflict", 20, 1)
	g.Adjust("max-progress=10 regress=yes party-progress=9")
	if v := g.GM(); v.Lanes != nil || v.Turns.Tracks[0].Label != "Party · regress d8" {
		t.Errorf("a conflict has the zones %v and the tracks %v", v.Lanes, v.Turns.Tracks)
	}
	g.ExpectTold(g.Act("Ajax progress opponent= attribute=mental", 10), "needing 11", "No progress")
	expectDice(t, g.Act("Ajax progress skill=armed steps=1", 15, 2, 3, 8), 20, 20, 12, 8)
	if over := g.GM().Turns.Over; over != "" {
		t.Errorf("at the maximum it is over: %s", over)
	}
	g.ExpectTold(g.Act("Ajax progress defend=no", 15, 1, 8), "making 11", "wins")
	g.Refused("Brute progress", "has been won")
}

// BenchmarkCard lays out every card among 200 minis, each with its heaviest choices.
func BenchmarkCard(b *testing.B) {
	g := newTable(b, "name=Mage level=8 metaphysical=20 alter-5=2 perks=bonus action bonus-action.for=magic")
	g.Set("Ajax", "physical=20 perks=bonus action,weapon training sword.die=d12")
	g.Set("Brute", "armor=plate perks=armor training,diehard level=3")
	g.Must(campaign.AddCopies{Scene: g.Scene, Of: g.ID("Brute"), Count: 197})
	const heroes = " hero=yes their-hero=yes"
	dozen := "Brute"
	for _, f := range g.GM().Figures[3:14] {
		dozen += "," + f.Name
	}
	g.BenchmarkCards(b, "combat", map[string]string{
		"attack":          "Ajax attack target=Brute",
		"attack-heaviest": "Ajax attack target=Brute actions=5" + heroes,
		"contest":         "Ajax contest opponent=Brute actions=3" + heroes,
		"flank":           "Ajax change-posture to=flanking hero=yes opposed-by=" + dozen,
		"flee":            "Ajax flee opponent=Brute" + heroes,
		"cast":            "Mage cast target=Brute" + heroes,
		"level-up":        "Ajax level-up",
		"pass-time":       "Ajax pass-time",
	})
	g.BenchmarkCards(b, "conflict", map[string]string{"progress": "Ajax progress opponent=Brute actions=3 steps=2" + heroes})
}
