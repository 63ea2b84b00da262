package glyos_test

import (
	"math/big"
	"strings"
	"testing"

	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

func TestTheStatisticsBeatEachOtherInACircle(t *testing.T) {
	for strong, weak := range map[string]string{"dimension-build": "black-core", "black-core": "phase-tech", "phase-tech": "dimension-build"} {
		g := newTable(t)
		g.set("Armorvor", "black-core=9 phase-tech=9 dimension-build=9")
		g.set("Decker", "black-core=9 phase-tech=9 dimension-build=9")
		g.act("Decker attack target=Armorvor with="+strong+" against="+weak, 1, 1)
		g.expect("Armorvor", "tokens=5")
	}
}

func TestSuperiorStatisticWinsTiesWithoutTokens(t *testing.T) {
	g := newTable(t)
	g.act("Armorvor attack target=Sarvos with=black-core against=phase-tech", 1, 4)
	g.expectResult(rules.Success)
	g.expect("Sarvos", "tokens=0")
}

func TestTheSameStatisticRerollsBothDice(t *testing.T) {
	const attack = "Neist attack target=Decker with=phase-tech against=phase-tech"
	g := newTable(t)
	g.expectOdds(attack, 21, 31) // of 36 rolls, 5 tie and 21 win
	if throws := g.act(attack, 1, 2, 3, 4, 2, 1).Throws; len(throws) != 6 || !throws[1].Again || throws[5].Again {
		t.Errorf("the throws are %v", throws)
	}
	g.expect("Decker", "tokens=2")
}

func TestOtherContestsGiveTokensToo(t *testing.T) {
	g := newTable(t)
	entry := g.act("Decker contest target=Neist with=build against=core over=a-race", 1, 6)
	if entry.Title != "Decker contests Neist over a-race" {
		t.Errorf("the title is %q", entry.Title)
	}
	g.expect("Neist", "tokens=2")
}

func TestAnNPCPicksBlindAmongItsUsableStatistics(t *testing.T) {
	g := newTable(t)
	mean := new(big.Rat)
	for _, against := range []string{"core", "phase", "build"} {
		mean.Add(mean, rules.ChanceOf(g.card("Sarvos attack target=Armorvor against="+against).Odds.Results, rules.Success))
	}
	mean.Quo(mean, big.NewRat(3, 1))
	g.expectOdds("Sarvos attack target=Armorvor", mean.Num().Int64(), mean.Denom().Int64())

	g.hold("Armorvor", 1) // which leaves it Black Core 2
	g.expectOdds("Sarvos attack target=Armorvor", 6, 36)
	if throws := g.act("Sarvos attack target=Armorvor", 6, 2).Throws; throws[1].Dice[0].Face != 2 {
		t.Errorf("the pick took one of the typed dice: %v", throws)
	}
}

func TestWithOpenDeclarationTheDefenderTakesItsBestAnswer(t *testing.T) {
	g := newTable(t)
	g.houseRule("declaration=open")
	for _, with := range []string{"core", "phase", "build"} {
		worst := big.NewRat(1, 1)
		for _, against := range []string{"core", "phase", "build"} {
			if p := rules.ChanceOf(g.card("Sarvos attack target=Neist with="+with+" against="+against).Odds.Results, rules.Success); p.Cmp(worst) < 0 {
				worst = p
			}
		}
		g.expectOdds("Sarvos attack target=Neist with="+with, worst.Num().Int64(), worst.Denom().Int64())
	}
}

func TestTheBonusDoesNotRescueAnExhaustedStatistic(t *testing.T) {
	g := newTable(t)
	g.hold("Neist", 1)
	g.refused("Sarvos attack target=Neist with=phase-tech against=black-core", "Neist cannot use Black Core")
	g.set("Neist", "tokens=0 black-core=0")
	g.refused("Neist attack target=Sarvos with=black-core", "Neist has no Black Core")
}

func TestRecoveringRemovesTwoAndStopsAtZero(t *testing.T) {
	g := newTable(t)
	g.hold("Sarvos", 3)
	g.act("Sarvos recover", 3)
	g.expect("Sarvos", "tokens=1")
	g.act("Sarvos recover", 1)
	g.expect("Sarvos", "tokens=0")
	g.refused("Sarvos recover", "holds no tokens")
}

func TestRecoveringWithSevenTokensWarnsAndASixFails(t *testing.T) {
	g := newTable(t)
	g.set("Sarvos", "phase-tech=8 tokens=7")
	if note := g.card("Sarvos recover").Notes[0]; note.Tone != rules.Harm || !strings.Contains(note.Text, "Assist") {
		t.Errorf("the card says %q", note.Text)
	}
	g.act("Sarvos recover", 6)
	g.expect("Sarvos", "status=dead")
}

func TestAssistingClearsOneOrHurtsBoth(t *testing.T) {
	g := newTable(t)
	g.hold("Sarvos", 3)
	g.hold("Neist", 1)
	g.act("Neist assist target=Sarvos", 1, 1)
	g.expect("Sarvos", "tokens=4")
	g.expect("Neist", "tokens=2")
	g.act("Neist assist target=Sarvos", 1, 3)
	g.expect("Sarvos", "tokens=0")
	g.expect("Neist", "tokens=2")
	g.act("Neist assist target=Sarvos beneficiary=self", 1, 1)
	g.expect("Neist", "tokens=0")
}

func TestAssistingReachesSixInches(t *testing.T) {
	g := newTable(t)
	g.hold("Sarvos", 4)
	g.hold("Neist", 2)
	g.place("Neist", 6.1, 0)
	g.refused("Neist assist target=Sarvos", "6.1″ away")
	g.place("Neist", 6, 0)
	g.expectOdds("Neist assist target=Sarvos", 33, 36)
	g.houseRule("assist-against=both")
	g.expectOdds("Neist assist target=Sarvos", 26, 36)
}

func TestABoostCountsTokensHeldAndMayKillOnArrival(t *testing.T) {
	g := newTable(t)
	g.hold("Sarvos", 3)
	g.refused("Sarvos move to=8.1,0", "8″ for 2 tokens")
	g.refused("Sarvos move to=4,0 with=core boost=1", "cannot use Black Core")
	if notes := g.card("Sarvos move to=8,0").Notes; len(notes) != 1 || !strings.Contains(notes[0].Text, "kills") {
		t.Errorf("the card's notes are %v", notes)
	}
	g.act("Sarvos move to=8,0")
	g.expect("Sarvos", "status=dead")
	if f, _ := g.GM().Figure(g.id("Sarvos")); f.At != space.Pt(8, 0) {
		t.Errorf("Sarvos lies at %v", f.At)
	}
}

func TestALargerToyHasItsOwnMove(t *testing.T) {
	g := newTable(t)
	g.set("Sarvos", "move=7")
	g.act("Sarvos move to=7,0")
	g.expect("Sarvos", "tokens=0")
}

func TestTheGMGoesFirstAndThenEachPlayer(t *testing.T) {
	g := newTable(t)
	g.Must(campaign.BeginEncounter{Scene: g.Scene})
	g.expectOrder("1: *GM Sarvos Decker Neist")
	g.refused(booksAttack, "not Sarvos's turn")
	g.endTurns(3)
	g.expectOrder("1: GM Sarvos Decker *Neist")
	g.endTurns(1)
	g.expectOrder("2: *GM Sarvos Decker Neist")
}

func TestSurprisePutsThePlayersFirstForOneRound(t *testing.T) {
	g := newTable(t)
	g.Must(campaign.BeginEncounter{Scene: g.Scene, Opening: "surprise"})
	g.expectOrder("1: *Sarvos Decker Neist GM")
	g.endTurns(4)
	g.expectOrder("2: *GM Sarvos Decker Neist")
}

func TestReorderingJoiningLeavingAndDying(t *testing.T) {
	g := newTable(t)
	g.Must(campaign.BeginEncounter{Scene: g.Scene})
	g.endTurns(1)
	g.Must(campaign.Reorder{Scene: g.Scene, From: 3, To: 1})
	g.expectOrder("1: GM Neist *Sarvos Decker")
	g.Must(campaign.TakePart{Scene: g.Scene, Character: g.id("Sarvos")})
	g.expectOrder("1: GM *Neist Decker") // who has not had her turn
	g.Must(campaign.TakePart{Scene: g.Scene, Character: g.id("Sarvos"), Join: true})
	g.hold("Neist", 4)
	g.endTurns(4)
	g.expectOrder("2: GM *Decker Sarvos")
	g.refused("Decker attack target=Neist", "Neist is dead")
}

func TestReorderingCostsNobodyATurnAndGivesNobodyTwo(t *testing.T) {
	g := newTable(t)
	g.Must(campaign.BeginEncounter{Scene: g.Scene})
	g.endTurns(1)
	g.Must(campaign.Reorder{Scene: g.Scene, From: 0, To: 3})
	g.Must(campaign.Reorder{Scene: g.Scene, From: 0, To: 1})
	for _, want := range []string{"1: Decker *Sarvos Neist GM", "1: *Decker Sarvos Neist GM", "1: Decker Sarvos *Neist GM", "2: *Decker Sarvos Neist GM"} {
		g.expectOrder(want)
		g.endTurns(1)
	}
}

func TestATurnIsOneMoveAndOneActionInEitherOrder(t *testing.T) {
	g := newTable(t)
	g.hold("Decker", 1)
	g.hold("Neist", 3)
	g.Must(campaign.BeginEncounter{Scene: g.Scene, Opening: "surprise"})
	g.act(booksAttack, 4, 1)
	g.refused(booksAttack, "already acted")
	g.act("Sarvos move to=1,0")

	g.endTurns(1)
	g.act("Decker move to=1,1")
	g.refused("Decker move to=1,2", "already moved")
	g.refused("Decker recover", "whole turn")
	g.refused("Decker assist target=Neist", "whole turn")

	g.endTurns(1)
	g.act("Neist recover", 6)
	g.refused("Neist move to=2,2", "used this turn")
}

func TestTheGMsTurnCoversEveryNPCOnce(t *testing.T) {
	g := newTable(t)
	g.Must(campaign.BeginEncounter{Scene: g.Scene})
	copied := g.Must(campaign.AddCopies{Scene: g.Scene, Of: g.id("Armorvor"), Count: 1}).Made[0]
	const attack = "Armorvor attack target=Sarvos with=core against=phase"
	g.act(attack, 1, 4)
	g.refused(attack, "already acted")
	second := g.command(attack, 1, 4)
	second.Call.Actor = copied
	g.Must(second)
}

func TestOnlyADragInAnEncounterIsAMove(t *testing.T) {
	g, path := newTable(t), space.Path{{}, {X: 5}}
	if _, isAction := g.GM().Dropped(g.id("Sarvos"), path); isAction {
		t.Error("a drag outside an encounter is an action")
	}
	g.Must(campaign.BeginEncounter{Scene: g.Scene, Opening: "surprise"})
	call, _ := g.GM().Dropped(g.id("Sarvos"), path)
	if card, err := g.GM().Card(call); err != nil || card.Button != "Pay 1 token" || card.Routine {
		t.Errorf("a drag into the first boosted ring offers %q: %v", card.Button, err)
	}
}
