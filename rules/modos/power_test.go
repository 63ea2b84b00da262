package modos_test

import (
	"testing"

	"tablelight/rules"
	"tablelight/rules/campaign"
)

// mage casts at +3 before a power's own difficulty, and has a Metaphysical pool of 14.
const mage = "name=Mage level=6 metaphysical=14 armor-1=1 anti-fire-2=1 awaken-2=1 blind-3=1 alter-4=1"

func TestAPowerNeedsMoreThanTenAndCostsOnlyIfItWorks(t *testing.T) {
	g := newTable(t, mage)
	g.ExpectOdds("Mage cast power=armor-1", 17, 20)
	g.Act("Mage cast power=armor-1", 3)
	g.ExpectLast(10, rules.Failure)
	g.Expect("Mage", "metaphysical-damage=0 effects=")
	g.HouseRule("minimum=10-or-more")
	g.Act("Mage cast power=armor-1", 3, 5)
	g.Expect("Mage", "metaphysical-damage=6 effects=Armor 1")
	g.Refused("Ajax cast power=armor-1", "locked")
}

func TestTheCostCanDisableTheCasterAndThePowerStillWorks(t *testing.T) {
	g := newTable(t, mage+" metaphysical-damage=12")
	g.Set("Ajax", "mental-damage=6")
	g.Act("Mage cast power=awaken-2 target=Ajax", 15, 4, 4)
	g.Expect("Ajax", "mental-damage=2")
	g.Expect("Mage", "status=down metaphysical-damage=18")
}

func TestProtectionFromPowersDoesNotStackAndMayKnowItsSource(t *testing.T) {
	g := newTable(t, mage)
	g.Set("Ajax", "armor=leather")
	g.Act("Mage cast power=armor-1 target=Ajax", 15, 1)
	g.Act("Mage cast power=anti-fire-2 target=Ajax", 15, 1)
	expectDice(t, g.Act("Brute attack target=Ajax defend=no"), 20, 4, 8)
	expectDice(t, g.Act("Brute attack target=Ajax defend=no source=fire"), 20, 4, 12)
	g.Act("Ajax pass-time")
	expectDice(t, g.Act("Brute attack target=Ajax defend=no source=fire"), 20, 4, 4)
}

func TestAPowerTakesAnActionALevelAndOneARoundToKeepUp(t *testing.T) {
	g := newFight(t, mage)
	g.Act("Ajax spend")
	g.Refused("Mage cast power=anti-fire-2", "only on their own turn")
	g.EndTurns(2)
	g.Refused("Mage cast power=alter-4", "takes 4 actions")
	g.Act("Mage cast power=anti-fire-2 target=Ajax", 15, 1)
	g.Expect("Mage", "actions=1")
	g.EndTurns(1)
	g.Expect("Mage", "actions=2")
	g.Set("Ajax", "effects=")
	g.EndTurns(3)
	g.Expect("Mage", "actions=3")
}

func TestAPowerEndsWhenItsCasterIsDisabled(t *testing.T) {
	g := newTable(t, mage)
	g.Act("Mage cast power=armor-1 target=Ajax", 15, 1)
	g.Begin("combat", 20, 10, 1)
	g.Expect("Mage", "actions=2")
	g.Set("Mage", "physical-damage=20")
	g.EndTurns(2)
	g.Expect("Ajax", "effects=")
}

func TestOneDefenseHalvesAPowerAndOneForEachActionEndsIt(t *testing.T) {
	for _, c := range []struct {
		defenses []int
		told     string
	}{
		{[]int{13, 1, 1}, "Hampers sight"}, // 14 only equals the caster's 14
		{[]int{14, 1, 1}, "Half effect"},
		{[]int{14, 14, 14}, "Brute resists it"},
	} {
		g := newFight(t, mage)
		g.EndTurns(2)
		g.ExpectTold(g.Act("Mage cast power=blind-3 target=Brute", append(append([]int{15}, c.defenses...), 2)...), c.told)
		g.Expect("Brute", "actions=0")
		g.Expect("Mage", "metaphysical-damage=5")
	}
}

func TestAPowerDoesNothingBeyondItsRangeUnlessTheGuideAllows(t *testing.T) {
	g := newTable(t, mage+" alter-1=1")
	g.Set("Brute", "posture=defensive")
	g.Refused("Mage cast power=alter-1 target=Ajax", "only on its caster")
	g.Refused("Mage cast power=armor-1 target=Brute", "out of reach")
	g.Must(campaign.Override{Command: g.Command("Mage cast power=armor-1 target=Brute defend=no", 15, 1)})
	g.Expect("Brute", "effects=Armor 1")
}

func TestACasterWhoMayBeResistedCanReplaceARollThoughNothingIsNeeded(t *testing.T) {
	g := newTable(t, mage)
	g.HouseRule("minimum=anything")
	g.Act("Mage cast power=anti-fire-2 target=Brute", 2, 17, 1, 1, 1)
	g.ExpectLast(20, rules.Success)
}
