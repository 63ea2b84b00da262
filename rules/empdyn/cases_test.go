package empdyn_test

import (
	"testing"

	"tablelight/rules"
	"tablelight/rules/empdyn"
	"tablelight/rules/rulestest"
)

func TestEmpDynKeepsTheContract(t *testing.T) { rulestest.Run(t, empdyn.System{}) }

// newTable is a game with Ada, who shoots at 2d6+7, and next to her Bo, who has Body 8.
func newTable(t testing.TB, more ...string) *rulestest.Game {
	t.Helper()
	g := rulestest.NewGame(t, empdyn.System{}, 1).With(
		"name=Ada body=8 mind=4 ranged-combat=3 items=Mushajara Laser Rifle",
		"name=Bo npc=yes body=8",
	).With(more...)
	g.Place("Bo", 1, 1)
	return g
}

func TestE1E4ArmourBreaksOnlyBelowItsBonus(t *testing.T) {
	for damage, want := range map[string]string{"9": "body=1 szarstern-bionic-arm.broken=yes", "8": "body=2 szarstern-bionic-arm.broken=no"} {
		g := newTable(t)
		g.Set("Bo", "items=bionic arm")
		g.Set("Bo", "body-damage="+damage)
		g.Expect("Bo", want)
	}
}

func TestE2ThePistolAddsTwoToTheAttackSkill(t *testing.T) {
	g := newTable(t)
	g.Set("Ada", "items=Apex Solutions Pistol")
	g.Act("Ada attack target=Bo", 3, 3, 1)
	g.ExpectLast(6+3+2, rules.Success)
}

func TestE3TheFurredArmourAddsThreeToBody(t *testing.T) {
	g := newTable(t)
	g.Set("Bo", "items=Arcturus Bloodline Furred Body Armour")
	g.Expect("Bo", "body=11 body.own=8")
}

func TestE5DamageLowersTheAttributeThatTheNextDefenceUses(t *testing.T) {
	g := newTable(t)
	g.ExpectTold(g.Act("Ada attack target=Bo with=ranged-combat against=body", 4, 2, 3), "= 13", "= 11", "Bo takes 2 damage to Body")
	g.Expect("Bo", "body=6")
	g.ExpectTold(g.Act("Ada attack target=Bo with=ranged-combat against=body", 1, 1, 3), "[3] +6 Body = 9")
}

func TestE6AnUnarmedAttackerWhoLosesIsHurt(t *testing.T) {
	g := newTable(t)
	g.Set("Ada", "body=4 melee-combat=9")
	g.Set("Bo", "melee-combat=2")
	g.ExpectTold(g.Act("Ada attack target=Bo with=unarmed against=melee-combat", 5, 6, 4), "[5] +4 Body = 9", "= 12")
	g.ExpectLast(9, rules.Failure)
	g.Expect("Ada", "body=1")
	g.Expect("Bo", "body=8")
}

func TestE7ADangerousTestCostsTheShortfall(t *testing.T) {
	g := newTable(t)
	g.Act("Ada test with=body target=challenging dangerous=yes", 4)
	g.ExpectLast(12, rules.Success)
	g.Expect("Ada", "body=8")
	g.Act("Ada test with=body target=12 dangerous=yes", 1)
	g.ExpectLast(9, rules.Failure)
	g.Expect("Ada", "body=5")
}

func TestE8WithoutTheSkillThereIsOneDie(t *testing.T) {
	g := newTable(t)
	g.Act("Ada test with=geology target=easy", 6)
	g.ExpectLast(6, rules.Failure)
	g.Expect("Ada", "body=8")
}

func TestE9TheGunLanceIsBetterUpClose(t *testing.T) {
	g := newTable(t)
	g.Set("Ada", "ranged-combat=1 items=gun lance")
	g.Set("Bo", "body=1 body.own=30 mind=1")
	for _, c := range []struct {
		x     float64
		more  string
		total int
	}{{6, "", 12}, {6.5, "", 10}, {6.5, " range=close", 12}, {1, " range=far", 10}} {
		g.Place("Bo", c.x, 0)
		g.Act("Ada attack target=Bo with=ranged against=mind"+c.more, 3, 3, 6)
		g.ExpectLast(c.total, rules.Success)
	}
}

func TestE10TheStunPistolStopsAtZero(t *testing.T) {
	g := newTable(t)
	g.Set("Ada", "items=stun pistol")
	g.Set("Bo", "body=3")
	g.ExpectTold(g.Act("Ada attack target=Bo", 2, 2, 2), "5 damage to Body and falls unconscious")
	g.Expect("Bo", "body=0 status=down unconscious=yes")
}

func TestE11BrokenArmourLowersTheMaximumUntilItIsRepaired(t *testing.T) {
	g := newTable(t)
	g.Set("Bo", "body=4 items=bionic arm")
	g.ExpectTold(g.Act("Ada attack target=Bo", 3, 3, 2), "takes 5", "Bionic Arm breaks")
	g.Expect("Bo", "body=1 body.max=4 status=active")
	g.Act("Bo repair")
	g.Expect("Bo", "body=1 body.max=6")
	g.Act("Bo rest")
	g.Expect("Bo", "body=6")
}

func TestE12ABreakNeverKills(t *testing.T) {
	g := newTable(t)
	g.Set("Bo", "body=1 items=carapace")
	g.ExpectTold(g.Act("Ada attack target=Bo", 1, 1, 2), "takes 2", "breaks")
	g.Expect("Bo", "body=1 body.max=1 status=active")
	g.Act("Bo repair")
	g.Expect("Bo", "body=3 body.max=5")
}
