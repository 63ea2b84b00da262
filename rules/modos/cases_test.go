package modos_test

import (
	"fmt"
	"strconv"
	"testing"

	"tablelight/rules"
	"tablelight/rules/modos"
	"tablelight/rules/rulestest"
)

func TestModosKeepsTheContract(t *testing.T) { rulestest.Run(t, modos.System{}) }

func TestT1ScoresGiveTheirBonuses(t *testing.T) {
	g := newTable(t)
	for i, bonus := range []int{-2, -2, -1, -1, 0, 0, 1, 1, 2, 2} {
		g.Set("Brute", "mental="+strconv.Itoa(6+i))
		g.Expect("Brute", "mental-bonus="+strconv.Itoa(bonus))
	}
}

func TestT2T3T4T12PushingTheMule(t *testing.T) {
	g := newTable(t, "name=Hob level=2 physical=10 farmer=2")
	g.ExpectTold(g.Act("Hob contest skill=farmer", 12, 10), "[12] +0 Physical +2 Farmer = 14")
	g.ExpectTold(g.Act("Hob contest skill=farmer difficulty=difficult", 12, 10), "Guide [10] +8 difficulty = 18", "Con")
	g.ExpectTold(g.Act("Hob contest skill=farmer difficulty=difficult advantage=challenging", 12, 10), "+4 in favor = 18", "+8 difficulty = 18", "Tie")
	g.ExpectLast(18, rules.Tie)
}

func TestT5TheUsualDice(t *testing.T) {
	g := newTable(t)
	expectDice(t, g.Act("Ajax attack target=Brute defend=no"), 20, 8)
	expectDice(t, g.Act("Brute attack target=Ajax defend=no"), 20, 4)
	g.Begin("conflict", 20, 1)
	g.Adjust("regress=yes")
	expectDice(t, g.Act("Ajax progress defend=no", 20), 20, 8, 8)
}

func TestT6ADebateIsAStatementAndARebuttalWithTheSidesSwapping(t *testing.T) {
	g := newTable(t, "name=Mera level=2 metaphysical=14 persuade=2")
	g.Begin("debate")
	g.ExpectOrder("1: *Party Foes")
	g.Refused("Brute progress", "react only once")
	g.ExpectTold(g.Act("Mera progress", 10, 10, 6), "Mera makes a statement", "+2 Metaphysical +2 Persuade = 14", "vs Brute", "6 progress for the party")
	g.Refused("Ajax progress", "no action left")
	g.Refused("Brute progress", "no action left")

	g.EndTurns(1)
	g.ExpectOrder("2: *Foes Party")
	g.ExpectTold(g.Act("Brute progress", 10, 10), "vs Mera [10] +2 Metaphysical +2 Persuade", "Con", "No progress")
	g.EndTurns(1)
	g.ExpectOrder("3: *Party Foes")
	g.ExpectTold(g.Act("Mera progress", 10, 10, 5), "making 11", "wins")
	if turns := g.GM().Turns; turns.Over == "" || turns.Tracks[0] != (rules.Track{Label: "Party", Side: rules.Party, Value: 11, Goal: 11}) {
		t.Errorf("the tracks are %v, and it is over because %q", turns.Tracks, turns.Over)
	}
}

func TestT7ArmorTrainingStepsMailToAD10(t *testing.T) {
	g := newTable(t)
	g.Set("Brute", "perks=armor training armor=mail")
	expectDice(t, g.Act("Ajax attack target=Brute defend=no"), 20, 8, 10)
	g.Set("Brute", "armor=plate physical-damage=0")
	expectDice(t, g.Act("Ajax attack target=Brute defend=no"), 20, 8, 10) // the training stays with the mail
}

func TestT8BonusActionsComeFromTheScore(t *testing.T) {
	g := newFight(t)
	g.Set("Ajax", "perks=bonus action")
	for score, actions := range map[int]int{8: 0, 14: 0, 15: 1, 19: 2, 20: 2} {
		g.Set("Ajax", "physical="+strconv.Itoa(score))
		g.Expect("Ajax", "bonus-actions="+strconv.Itoa(actions))
	}
}

func TestT9TheAliensTotals(t *testing.T) {
	g := newTable(t, "name=Alien npc=yes level=8 physical=18 mental=14 unarmed=3 movement=2 detect=3")
	for skill, bonus := range map[string]int{"unarmed": 7, "movement": 6, "detect": 5} {
		g.Act("Alien contest skill="+skill, 10, 1)
		g.ExpectLast(10+bonus, rules.Success)
	}
}

func TestT10TheMistDragonsPools(t *testing.T) {
	g := newTable(t, "name=Dragon npc=yes level=8 physical=11 metaphysical=16 armor=natural natural-armor.die=d8 tough.times=2 mana.times=2")
	g.Expect("Dragon", "natural-armor.penalty=3 physical-score=8 physical-pool=16 metaphysical-pool=24")
}

func TestT11HalfmaxIsHalfTheTopFace(t *testing.T) {
	g := newTable(t)
	for _, sides := range []int{4, 6, 8, 10, 12} {
		g.Set("Brute", "physical-damage=0")
		g.Act(fmt.Sprintf("Ajax attack target=Brute defend=no die=d%d halfmax=roll,damage", sides))
		g.Expect("Brute", "physical-damage="+strconv.Itoa(sides/2))
		g.ExpectLast(10+3, rules.Success)
	}
}

func TestT13ProtectionLeavesAtLeastOne(t *testing.T) {
	g := newTable(t)
	g.Set("Brute", "armor=mail")
	g.Act("Ajax attack target=Brute defend=no", 12, 7, 5)
	g.Expect("Brute", "physical-damage=2")
	g.Act("Ajax attack target=Brute defend=no", 12, 3, 5)
	g.Expect("Brute", "physical-damage=3")
}

func TestT14MoreThanThePoolHoldsIsDisabled(t *testing.T) {
	g := newTable(t)
	g.Set("Brute", "physical=10 physical-damage=10")
	g.Expect("Brute", "status=active")
	g.ExpectTold(g.Act("Ajax attack target=Brute defend=no", 12, 1), "is Disabled")
	g.Expect("Brute", "status=down physical-damage=11")
	g.Refused("Brute attack target=Ajax", "Brute is down")
}

func TestT15APenaltyLowersScoreBonusAndPool(t *testing.T) {
	g := newTable(t)
	g.Set("Brute", "armor=plate")
	g.Expect("Brute", "physical=12 physical-score=9 physical-bonus=-1 physical-pool=9")
}

func TestT16T17WeaponsAlongTheLine(t *testing.T) {
	const die, one, nothing = 4, 1, 0
	for weapon, want := range map[string][3]int{"sword": {die, one, nothing}, "longbow": {die, die, one}} {
		for i, postures := range [][2]string{{"offensive", "offensive"}, {"offensive", "defensive"}, {"defensive", "defensive"}} {
			g := newTable(t)
			g.Set("Ajax", "weapon="+weapon+" posture="+postures[0])
			g.Set("Brute", "posture="+postures[1])
			if want[i] == nothing {
				g.Refused("Ajax attack target=Brute", "out of reach")
				continue
			}
			g.Act("Ajax attack target=Brute defend=no", []int{12, die}[:min(2, want[i])]...)
			g.Expect("Brute", "physical-damage="+strconv.Itoa(want[i]))
		}
	}
}

func TestT18AHalfmaxedCostIsFourPlusTheLevel(t *testing.T) {
	for power, cost := range map[string]int{"alter-1": 5, "alter-4": 8} {
		g := newTable(t, "name=Witch level=2 "+power+"=1")
		g.Act("Witch cast halfmax=cost", 20)
		g.Expect("Witch", "metaphysical-damage="+strconv.Itoa(cost))
	}
}
