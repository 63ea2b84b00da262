package modos_test

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/rulestest"
)

func TestLevelsLimitSkillsAndPerksButNotScores(t *testing.T) {
	g := newTable(t)
	for line, reason := range map[string]string{
		"armed=3":                  "cannot have 3 at level 2",
		"parry=2":                  "gives 2 skill points",
		"perks=tough,mana,diehard": "gives 2 perks",
		"specialize.times=2 specialize.for-2=armed": "different each time",
	} {
		g.Refuses(g.Edit("Ajax", line), reason)
	}
	g.Set("Ajax", "perks=skill point parry=2 physical=18")
	g.Expect("Ajax", "unspent=4 attribute points too many, 1 perk")
	g.Set("Brute", "armed=9")
}

func TestGuidedCreationSpendsEachBudgetExactly(t *testing.T) {
	g := newTable(t)
	d := g.NewDraft(false)
	for _, c := range []struct{ line, refusal string }{
		{"physical=12", "1 attribute point"}, {"mental=8", ""}, {"physical=13", ""},
		{"perks=tough", ""}, {"tough.times=2", "gives 1 perk"},
		{"skills=armed", ""}, {"armed=2", "level"}, {"powers=armor 1", "gives 1 skill point"},
		{"skills=armed,+Level", "already means something"},
	} {
		if got := rules.Reason(d.Set(rulestest.Settings(c.line)[0])); !strings.Contains(got, c.refusal) || (got == "") != (c.refusal == "") {
			t.Errorf("%s: %q, want %q", c.line, got, c.refusal)
		}
	}
	for _, step := range d.Steps() {
		if step.Budget != nil && step.Budget.Left != 0 {
			t.Errorf("%s has %d left", step.Title, step.Budget.Left)
		}
	}
}

func TestRolledScoresTakeTheLevelPointOnTop(t *testing.T) {
	d, totals := newTable(t).NewDraft(false), map[int]bool{}
	if err := d.Set(rules.Setting{Key: "method", Value: "rolled"}); err != nil {
		t.Fatal(err)
	}
	r := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		d.Steps()[1].Roll(r)
		f, _ := rules.Find(d.Fields(), "physical")
		score, _ := strconv.Atoi(f.Value)
		totals[score] = true
		if len(totals) == 16 {
			break
		}
	}
	if len(totals) != 16 || !totals[3] || !totals[18] || d.Steps()[1].Budget.Left != 1 {
		t.Errorf("3d6 gave %v, with %d left to add", totals, d.Steps()[1].Budget.Left)
	}
	if err := d.Set(rules.Setting{Key: "mental-roll", Value: "15"}); err != nil {
		t.Fatal(err)
	}
	if err := d.Set(rules.Setting{Key: "mental", Value: "14"}); !rules.IsRefusal(err) {
		t.Errorf("lowering a rolled score gave %v", err)
	}
}

func TestAQuickNPCNeedsOnlyANameALevelAndAConcept(t *testing.T) {
	for _, line := range []string{"name=Bandit npc=yes level=4 concept=river bandit", "concept=river bandit level=4 name=Bandit npc=yes"} {
		g := newTable(t, line)
		g.Expect("Bandit", "physical=14 mental=10 metaphysical=10")
		entry := g.Act("Bandit attack target=Ajax defend=no", 10)
		g.ExpectTold(entry, "+2 Physical +4 Concept = 16")
		expectDice(t, entry, 20, 4)
		g.Set("Bandit", "best=mental")
		g.Expect("Bandit", "physical=10 mental=14")
		g.Set("Bandit", "physical=7 level=5")
		g.Expect("Bandit", "physical=7 mental=14")
	}
}

func TestALevelGivesAnAttributePointASkillPointAndAPerk(t *testing.T) {
	g := newTable(t)
	g.ExpectTold(g.Act("Ajax level-up attribute=mental skill=armed perk=attribute-point"), "level 3", "To spend: 1 skill point, 2 perks")
	g.Expect("Ajax", "level=3 mental=11 armed=2 hero-points=3 physical=14 physical-score=15")
	g.Act("Ajax level-up skill=armor-1 perk=attribute-point")
	g.Expect("Ajax", "armor-1=1 physical-score=16")
}

func TestPerksTakeEffect(t *testing.T) {
	const strike = "Ajax attack target=Brute defend=no"
	for _, c := range []struct {
		ajax, brute, line string
		faces, dice       []int
		damage            string
	}{
		{"perks=weapon training", "level=1", strike, []int{9, 10}, []int{20, 10}, "physical-damage=10"},
		{"perks=weapon training sword.die=d12", "level=1", strike, []int{9, 10}, []int{20, 12}, "physical-damage=11"},
		{"perks=martial artist", "level=1", strike + " with=unarmed", []int{9, 6}, []int{20, 6}, "physical-damage=6"},
		{"perks=backstabber weapon=knife", "level=1", strike, []int{9, 3}, []int{20, 4}, "physical-damage=5"},
		{"perks=backstabber weapon=knife", "armor=plate", strike, []int{9, 3, 9}, []int{20, 4, 10}, "physical-damage=1"},
		{"perks=backstabber weapon=knife", "level=1", "Ajax attack target=Brute", []int{19, 1, 3}, []int{20, 20, 4}, "physical-damage=3"},
		{"perks=backstabber", "level=1", strike, []int{9, 3}, []int{20, 8}, "physical-damage=3"},
		{"level=2", "perks=mystic ward", strike + " with=metaphysical", []int{9, 4, 2}, []int{20, 4, 4}, "metaphysical-damage=2"},
		{"level=2", "perks=diehard armor=mail", strike + " their-hero-after=yes", []int{9, 8, 2, 3}, []int{20, 8, 8, 6}, "physical-damage=3 hero-points=0"},
		{"level=2", "armor=mail", strike + " their-hero-after=yes", []int{9, 8, 2}, []int{20, 8, 8}, "physical-damage=6 hero-points=1"},
		{"level=2", "gear=natural armor,mail", strike, []int{9, 8, 2}, []int{20, 8, 8}, "physical-damage=6 physical-score=9"},
	} {
		t.Run(c.ajax+" "+c.brute, func(t *testing.T) {
			g := newTable(t)
			g.Set("Ajax", c.ajax)
			g.Set("Brute", c.brute)
			expectDice(t, g.Act(c.line, c.faces...), c.dice...)
			g.Expect("Brute", c.damage)
		})
	}
}

func TestABonusActionServesItsOwnSkillOnly(t *testing.T) {
	g := newFight(t)
	g.Set("Ajax", "physical=15 perks=bonus action")
	g.Act("Ajax spend actions=3")
	g.Refused("Ajax change-posture to=defensive", "no action left for this")
	g.Act("Ajax attack target=Brute")
	g.Refused("Ajax attack target=Brute", "no action left")
}

func TestOneArmorIsWornAtATimeAndNoneDisablesUnasked(t *testing.T) {
	g := newTable(t)
	g.Set("Brute", "gear=mail gear=mail,plate")
	g.Expect("Brute", "mail.worn=no armor=plate physical-score=9")
	g.Set("Brute", "armor=none physical-damage=11")
	g.Refuses(g.Edit("Brute", "mail.worn=yes"), "Disabled")
	g.Expect("Brute", "status=active")
	g.Must(campaign.Override{Command: g.Edit("Brute", "armor=mail")})
	g.Expect("Brute", "status=down")
}

func TestHoursAndDaysHealEverybodyWhoIsNotDisabled(t *testing.T) {
	g := newTable(t, "name=Away physical-damage=1")
	g.Must(campaign.RemoveMinis{Scene: g.Scene, Characters: []campaign.ID{g.ID("Away")}})
	g.Set("Ajax", "physical-damage=5 mental-damage=2 metaphysical-damage=6 hero-points=0")
	g.Set("Brute", "physical-damage=13 metaphysical-damage=3")
	g.Act("Ajax pass-time hours=4")
	g.Expect("Ajax", "physical-damage=5 mental-damage=2 metaphysical-damage=2 hero-points=0")
	g.Act("Ajax pass-time hours=20")
	g.Expect("Ajax", "physical-damage=4 mental-damage=1 metaphysical-damage=0 hero-points=2")
	g.ExpectTold(g.Act("Ajax pass-time days=3"), "It is day 5")
	g.Expect("Ajax", "physical-damage=1 mental-damage=0")
	g.Expect("Away", "physical-damage=0")
	g.Expect("Brute", "physical-damage=13 metaphysical-damage=3")
}

func TestTheGuideAddsSkillsPerksGearAndPowers(t *testing.T) {
	g := newTable(t)
	g.HouseRule("skills=Surgery surgery.attribute=mental surgery.locked=yes perks=Sleepless gear=Lamellar lamellar.kind=armor lamellar.die=d6")
	g.HouseRule("powers=Fire fire.effect=damage fire.source=fire fire.level=2 fire.range=short")
	g.Refused("Ajax contest skill=surgery", "locked")
	g.Set("Ajax", "level=3 surgery=1 fire=1 perks=sleepless armor=lamellar")
	g.Expect("Ajax", "physical-score=12 fire.difficulty=0")
	g.ExpectTold(g.Act("Ajax contest skill=surgery", 10, 1), "+0 Mental +1 Surgery")
	g.Act("Ajax cast target=Brute defend=no", 15, 1, 7)
	g.Expect("Brute", "physical-damage=7")
}

func TestAMisspeltNameMakesNoBlankItem(t *testing.T) {
	g := newTable(t)
	for _, line := range []string{"gear=sword,shild", "weapon=swrod", "armd=1"} {
		if _, err := g.Try(g.Edit("Ajax", line)); err == nil || rules.IsRefusal(err) {
			t.Errorf("%s gave %v", line, err)
		}
	}
	g.Set("Ajax", "gear=sword,+Rope")
	g.Expect("Ajax", "gear=Sword, Rope")
}

func TestPlayersHearNothingOfAFoesLevelOrHealing(t *testing.T) {
	g := newTable(t)
	g.Set("Brute", "metaphysical-damage=3")
	if told := g.Must(g.Command("Brute level-up perk=tough")).Wording[campaign.Players]; told != (campaign.Wording{}) {
		t.Errorf("they read %v", told.Entry)
	}
	told := g.Must(g.Command("Ajax pass-time")).Wording
	g.ExpectTold(*told[campaign.GM].Entry, "Brute heals")
	if public := told[campaign.Players].Entry.String(); strings.Contains(public, "Brute") || !strings.Contains(public, "day 1") {
		t.Errorf("they read %s", public)
	}
}
