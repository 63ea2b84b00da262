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
		g.Set("Armorvor", "black-core=9 phase-tech=9 dimension-build=9")
		g.Set("Decker", "black-core=9 phase-tech=9 dimension-build=9")
		g.Act("Decker attack target=Armorvor with="+strong+" against="+weak, 1, 1)
		g.Expect("Armorvor", "tokens=5")
	}
}

func TestSuperiorStatisticWinsTiesWithoutTokens(t *testing.T) {
	g := newTable(t)
	g.Act("Armorvor attack target=Sarvos with=black-core against=phase-tech", 1, 4)
	g.ExpectResult(rules.Success)
	g.Expect("Sarvos", "tokens=0")
}

func TestTheSameStatisticRerollsBothDice(t *testing.T) {
	const attack = "Neist attack target=Decker with=phase-tech against=phase-tech"
	g := newTable(t)
	g.ExpectOdds(attack, 21, 31) // of 36 rolls, 5 tie and 21 win
	if throws := g.Act(attack, 1, 2, 3, 4, 2, 1).Throws; len(throws) != 6 || !throws[1].Again || throws[5].Again {
		t.Errorf("the throws are %v", throws)
	}
	g.Expect("Decker", "tokens=2")
}

func TestOtherContestsGiveTokensToo(t *testing.T) {
	g := newTable(t)
	entry := g.Act("Decker contest target=Neist with=build against=core over=a-race", 1, 6)
	if entry.Title != "Decker contests Neist over a-race" {
		t.Errorf("the title is %q", entry.Title)
	}
	g.Expect("Neist", "tokens=2")
}

func TestAnNPCPicksBlindAmongItsUsableStatistics(t *testing.T) {
	g := newTable(t)
	mean := new(big.Rat)
	for _, against := range []string{"core", "phase", "build"} {
		mean.Add(mean, rules.ChanceOf(g.Card("Sarvos attack target=Armorvor against="+against).Odds.Results, rules.Success))
	}
	mean.Quo(mean, big.NewRat(3, 1))
	g.ExpectOdds("Sarvos attack target=Armorvor", mean.Num().Int64(), mean.Denom().Int64())

	g.hold("Armorvor", 1) // which leaves it Black Core 2
	g.ExpectOdds("Sarvos attack target=Armorvor", 6, 36)
	if throws := g.Act("Sarvos attack target=Armorvor", 6, 2).Throws; throws[1].Dice[0].Face != 2 {
		t.Errorf("the pick took one of the typed dice: %v", throws)
	}
}

func TestWithOpenDeclarationTheDefenderTakesItsBestAnswer(t *testing.T) {
	g := newTable(t)
	g.HouseRule("declaration=open")
	for _, with := range []string{"core", "phase", "build"} {
		worst := big.NewRat(1, 1)
		for _, against := range []string{"core", "phase", "build"} {
			if p := rules.ChanceOf(g.Card("Sarvos attack target=Neist with="+with+" against="+against).Odds.Results, rules.Success); p.Cmp(worst) < 0 {
				worst = p
			}
		}
		g.ExpectOdds("Sarvos attack target=Neist with="+with, worst.Num().Int64(), worst.Denom().Int64())
	}
}

func TestTheBonusDoesNotRescueAnExhaustedStatistic(t *testing.T) {
	g := newTable(t)
	g.hold("Neist", 1)
	g.Refused("Sarvos attack target=Neist with=phase-tech against=black-core", "Neist cannot use Black Core")
	g.Set("Neist", "tokens=0 black-core=0")
	g.Refused("Neist attack target=Sarvos with=black-core", "Neist has no Black Core")
}

func TestRecoveringRemovesTwoAndStopsAtZero(t *testing.T) {
	g := newTable(t)
	g.hold("Sarvos", 3)
	g.Act("Sarvos recover", 3)
	g.Expect("Sarvos", "tokens=1")
	g.Act("Sarvos recover", 1)
	g.Expect("Sarvos", "tokens=0")
	g.Refused("Sarvos recover", "holds no tokens")
}

func TestRecoveringWithSevenTokensWarnsAndASixFails(t *testing.T) {
	g := newTable(t)
	g.Set("Sarvos", "phase-tech=8 tokens=7")
	if note := g.Card("Sarvos recover").Notes[0]; note.Tone != rules.Harm || !strings.Contains(note.Text, "Assist") {
		t.Errorf("the card says %q", note.Text)
	}
	g.Act("Sarvos recover", 6)
	g.Expect("Sarvos", "status=dead")
}

func TestAssistingClearsOneOrHurtsBoth(t *testing.T) {
	g := newTable(t)
	g.hold("Sarvos", 3)
	g.hold("Neist", 1)
	g.Act("Neist assist target=Sarvos", 1, 1)
	g.Expect("Sarvos", "tokens=4")
	g.Expect("Neist", "tokens=2")
	g.Act("Neist assist target=Sarvos", 1, 3)
	g.Expect("Sarvos", "tokens=0")
	g.Expect("Neist", "tokens=2")
	g.Act("Neist assist target=Sarvos beneficiary=self", 1, 1)
	g.Expect("Neist", "tokens=0")
}

func TestAssistingReachesSixInches(t *testing.T) {
	g := newTable(t)
	g.hold("Sarvos", 4)
	g.hold("Neist", 2)
	g.Place("Neist", 6.1, 0)
	g.Refused("Neist assist target=Sarvos", "6.1″ away")
	g.Place("Neist", 6, 0)
	g.ExpectOdds("Neist assist target=Sarvos", 33, 36)
	g.HouseRule("assist-against=both")
	g.ExpectOdds("Neist assist target=Sarvos", 26, 36)
}

func TestABoostCountsTokensHeldAndMayKillOnArrival(t *testing.T) {
	g := newTable(t)
	g.hold("Sarvos", 3)
	g.Refused("Sarvos move to=8.1,0", "8″ for 2 tokens")
	g.Refused("Sarvos move to=4,0 with=core boost=1", "cannot use Black Core")
	if notes := g.Card("Sarvos move to=8,0").Notes; len(notes) != 1 || !strings.Contains(notes[0].Text, "kills") {
		t.Errorf("the card's notes are %v", notes)
	}
	g.Act("Sarvos move to=8,0")
	g.Expect("Sarvos", "status=dead")
	if f, _ := g.GM().Figure(g.ID("Sarvos")); f.At != space.Pt(8, 0) {
		t.Errorf("Sarvos lies at %v", f.At)
	}
}

func TestALargerToyHasItsOwnMove(t *testing.T) {
	g := newTable(t)
	g.Set("Sarvos", "move=7")
	g.Act("Sarvos move to=7,0")
	g.Expect("Sarvos", "tokens=0")
}

func TestTheGMGoesFirstAndThenEachPlayer(t *testing.T) {
	g := newTable(t)
	g.Must(campaign.BeginEncounter{Scene: g.Scene})
	g.ExpectOrder("1: *GM Sarvos Decker Neist")
	g.Refused(booksAttack, "not Sarvos's turn")
	g.EndTurns(3)
	g.ExpectOrder("1: GM Sarvos Decker *Neist")
	g.EndTurns(1)
	g.ExpectOrder("2: *GM Sarvos Decker Neist")
}

func TestSurprisePutsThePlayersFirstForOneRound(t *testing.T) {
	g := newTable(t)
	g.Must(campaign.BeginEncounter{Scene: g.Scene, Opening: "surprise"})
	g.ExpectOrder("1: *Sarvos Decker Neist GM")
	g.EndTurns(4)
	g.ExpectOrder("2: *GM Sarvos Decker Neist")
}

func TestReorderingJoiningLeavingAndDying(t *testing.T) {
	g := newTable(t)
	g.Must(campaign.BeginEncounter{Scene: g.Scene})
	g.EndTurns(1)
	g.Must(campaign.Reorder{Scene: g.Scene, From: 3, To: 1})
	g.ExpectOrder("1: GM Neist *Sarvos Decker")
	g.Must(campaign.TakePart{Scene: g.Scene, Character: g.ID("Sarvos")})
	g.ExpectOrder("1: GM *Neist Decker") // who has not had her turn
	g.Must(campaign.TakePart{Scene: g.Scene, Character: g.ID("Sarvos"), Join: true})
	g.hold("Neist", 4)
	g.EndTurns(4)
	g.ExpectOrder("2: GM *Decker Sarvos")
	g.Refused("Decker attack target=Neist", "Neist is dead")
}

func TestReorderingCostsNobodyATurnAndGivesNobodyTwo(t *testing.T) {
	g := newTable(t)
	g.Must(campaign.BeginEncounter{Scene: g.Scene})
	g.EndTurns(1)
	g.Must(campaign.Reorder{Scene: g.Scene, From: 0, To: 3})
	g.Must(campaign.Reorder{Scene: g.Scene, From: 0, To: 1})
	for _, want := range []string{"1: Decker *Sarvos Neist GM", "1: *Decker Sarvos Neist GM", "1: Decker Sarvos *Neist GM", "2: *Decker Sarvos Neist GM"} {
		g.ExpectOrder(want)
		g.EndTurns(1)
	}
}

func TestATurnIsOneMoveAndOneActionInEitherOrder(t *testing.T) {
	g := newTable(t)
	g.hold("Decker", 1)
	g.hold("Neist", 3)
	g.Must(campaign.BeginEncounter{Scene: g.Scene, Opening: "surprise"})
	g.Act(booksAttack, 4, 1)
	g.Refused(booksAttack, "already acted")
	g.Act("Sarvos move to=1,0")

	g.EndTurns(1)
	g.Act("Decker move to=1,1")
	g.Refused("Decker move to=1,2", "already moved")
	g.Refused("Decker recover", "whole turn")
	g.Refused("Decker assist target=Neist", "whole turn")

	g.EndTurns(1)
	g.Act("Neist recover", 6)
	g.Refused("Neist move to=2,2", "used this turn")
}

func TestTheGMsTurnCoversEveryNPCOnce(t *testing.T) {
	g := newTable(t)
	g.Must(campaign.BeginEncounter{Scene: g.Scene})
	copied := g.Must(campaign.AddCopies{Scene: g.Scene, Of: g.ID("Armorvor"), Count: 1}).Made[0]
	const attack = "Armorvor attack target=Sarvos with=core against=phase"
	g.Act(attack, 1, 4)
	g.Refused(attack, "already acted")
	second := g.Command(attack, 1, 4)
	second.Call.Actor = copied
	g.Must(second)
}

func TestOnlyADragInAnEncounterIsAMove(t *testing.T) {
	g, path := newTable(t), space.Path{{}, {X: 5}}
	if _, isAction := g.GM().Dropped(g.ID("Sarvos"), path); isAction {
		t.Error("a drag outside an encounter is an action")
	}
	g.Must(campaign.BeginEncounter{Scene: g.Scene, Opening: "surprise"})
	call, _ := g.GM().Dropped(g.ID("Sarvos"), path)
	if card, err := g.GM().Card(call); err != nil || card.Button != "Pay 1 token" || card.Routine {
		t.Errorf("a drag into the first boosted ring offers %q: %v", card.Button, err)
	}
}
