package empdyn_test

import (
	"strings"
	"testing"

	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/rulestest"
)

func TestTheCatalogueHasTheBooks31ItemsAnd32Skills(t *testing.T) {
	const cc = "Cavalerie Centuriate Style Tecno-Arthurian "
	want := map[string]string{
		"Mushajara Mercenary Uniform":                   "Body +2, Intimidation +2",
		"Mushajara Knife":                               "Melee combat +2",
		"Mushajara Ballistic Pistol":                    "Ranged combat +2",
		"Mushajara Laser Rifle":                         "Ranged combat +4",
		"Mushajara Battle Computer":                     "Battle Tactics +2, Data computing +2",
		"Mushajara Battle Helmet":                       "Mind +1, Battle Tactics +2",
		cc + "Body Armor":                               "Body +2",
		cc + "Cape and Sash":                            "Inspire others +2",
		cc + "Sword":                                    "Melee combat +3",
		cc + "Gun Lance":                                "Ranged combat +5 close, +3 far",
		cc + "Shield":                                   "Body +1",
		"Bioloxue Scanner Slug":                         "Biological analysis +2",
		"Bioloxue Data Slug":                            "Environmental Analysis +2",
		"Bioloxue Translator Bodyslug":                  "Languages +2",
		"Bioloxue Protective Slime Sleeve":              "Body +4 against hazards",
		"Immortal Olympe Robes and Religious Ornaments": "Inspire others +2",
		"Bio Suit":                                      "Body +3 against hazards",
		"Medical Supplies":                              "Medicine and first aid +4",
		"Kraken Stinger Spear":                          "Melee combat +3, poisons",
		"Apex Solutions Pistol":                         "Ranged combat +2",
		"Liliang Entomo Carapace Armour":                "Body +4",
		"Liliang Entomo Miliary Tassels":                "Intimidation +2",
		"Liliang Entomo Communicator":                   "Battle Tactics +2, Liliang Entomo Collective Knowledge +4",
		"Liliang Entomo Stun Pistol":                    "Ranged combat +3, stuns instead of killing",
		"Ceremonial Steel Rod":                          "Melee combat +2",
		"Szarstern Emotion Regulator Implant":           "Regulate emotions +6",
		"Szarstern Bionic Arm":                          "Body +2",
		"Armored Cloak":                                 "Body +1",
		"Breathing Mask":                                "Body +2 against hazards",
		"Szarstern Hand-Catapult":                       "Ranged combat +4",
		"Arcturus Bloodline Furred Body Armour":         "Body +3",
	}
	g := newTable(t)
	items, skills := g.Field("Bo", "items").Options, g.Field("Bo", "skills").Options
	if len(items) != 31 || len(skills) != 32 {
		t.Errorf("there are %d items and %d skills", len(items), len(skills))
	}
	for _, o := range items {
		if o.Note != want[o.Label] {
			t.Errorf("%s gives %q, want %q", o.Label, o.Note, want[o.Label])
		}
		for bonus := range strings.SplitSeq(o.Note, ", ") {
			name, _, isBonus := strings.Cut(bonus, " +")
			if _, known := rules.Match(skills, name); isBonus && !known && name != "Body" && name != "Mind" {
				t.Errorf("%s adds to %q, which is no skill", o.Label, name)
			}
		}
	}
}

func TestWornItemsAddUpAndOneWeaponCounts(t *testing.T) {
	g := newTable(t)
	g.Set("Ada", "battle-tactics=1 items=battle computer,battle helmet,laser rifle,ballistic pistol")
	g.Expect("Ada", "mind=5")
	g.Act("Ada test with=battle-tactics", 3, 3)
	g.ExpectLast(6+1+2+2, rules.Success)
	g.Act("Ada attack target=Bo", 1, 1, 1)
	g.ExpectLast(2+3+4, rules.Tie)
	g.Act("Ada attack target=Bo weapon=pistol waive=yes", 1, 1, 1)
	g.ExpectLast(2+3+2, rules.Failure)
	g.Set("Ada", "mushajara-laser-rifle.in-use=no mushajara-ballistic-pistol.in-use=no")
	g.Refused("Ada attack target=Bo with=ranged-combat", "no weapon for Ranged combat")
}

func TestAnItemGivesNeitherTheSecondDieNorTraining(t *testing.T) {
	g := newTable(t)
	g.Set("Bo", "items=battle computer,laser rifle")
	g.ExpectTold(g.Act("Bo attack target=Ada with=ranged waive=yes", 2, 1), "[2] +4 Mushajara Laser Rifle = 6 untrained")
	g.HouseRule("technical=data computing")
	g.Refused("Bo test with=data-computing", "technical")
	g.Act("Bo advance in=data-computing")
	g.Act("Bo test with=data-computing", 4, 3)
	g.ExpectLast(7+1+2, rules.Success)
}

func TestHazardGearCountsAndBreaksOnlyAgainstHazards(t *testing.T) {
	g := newTable(t)
	g.Set("Bo", "items=slime sleeve")
	g.Expect("Bo", "body=8")
	g.Act("Bo test with=body target=14 hazard=yes", 2)
	g.ExpectLast(14, rules.Success)
	g.Act("Bo test with=body target=14 dangerous=yes", 1)
	g.Expect("Bo", "body=3 bioloxue-protective-slime-sleeve.broken=no")
	g.ExpectTold(g.Act("Bo test with=body target=9 hazard=yes", 1), "+3 Body +4 hazard gear = 8", "Slime Sleeve breaks")
	g.Act("Bo test with=body target=3 hazard=yes", 1)
	g.ExpectLast(3, rules.Success)
}

func TestItemsBreakTogetherInOnePassAndKeepTheirSkillBonuses(t *testing.T) {
	g := newTable(t)
	g.Set("Bo", "body=1 intimidation=1 items=carapace,furred,uniform,cloak body-damage=9")
	g.Expect("Bo", "body=2 body.max=4 liliang-entomo-carapace-armour.broken=yes arcturus-bloodline-furred-body-armour.broken=yes mushajara-mercenary-uniform.broken=no")
	g.Set("Bo", "body-damage=3")
	g.Expect("Bo", "body=1 mushajara-mercenary-uniform.broken=yes armored-cloak.broken=no")
	g.Act("Bo test with=intimidation", 4, 3)
	g.ExpectLast(7+1+2, rules.Success)
}

func TestGearForAnAttributeThatIsNotImportantNeverBreaks(t *testing.T) {
	g := newTable(t)
	g.Set("Bo", "items=battle helmet mind-damage=50")
	g.Expect("Bo", "mind=0 mind-damage=5 status=active mushajara-battle-helmet.broken=no")
	g.Set("Bo", "mind.important=yes")
	g.Expect("Bo", "status=dead")
}

func TestChangingGearNeitherKillsNorHealsNorBreaks(t *testing.T) {
	g := newTable(t)
	g.Set("Bo", "body=2 items=carapace body-damage=2")
	const inUse = "liliang-entomo-carapace-armour.in-use="
	g.Set("Bo", inUse+"no")
	g.Expect("Bo", "body=2 status=active")
	g.Set("Bo", inUse+"yes")
	g.Expect("Bo", "body=4 body.max=6")
	g.Set("Bo", inUse+"no")
	g.Act("Bo rest")
	g.Set("Bo", inUse+"yes")
	g.Expect("Bo", "body=6")
	g.Set("Bo", inUse+"no")
	g.Set("Bo", "body-damage=1")
	g.Set("Bo", inUse+"yes")
	g.Expect("Bo", "body=1 body.max=6 liliang-entomo-carapace-armour.broken=no")
	g.Set("Bo", "items=cloak")
	g.Expect("Bo", "body=2 body.max=3")
}

func TestOnlyTheSpearsOwnHitPoisons(t *testing.T) {
	g := newTable(t)
	g.Set("Bo", "melee-combat=2 items=stinger spear")
	g.Act("Ada attack target=Bo with=unarmed against=melee", 1, 3, 3)
	g.Act("Bo attack target=Ada", 1, 1, 1)
	g.ExpectResult(rules.Tie)
	g.Expect("Ada", "poisoned=no body=6")
	g.Act("Bo attack target=Ada", 1, 2, 1)
	g.Expect("Ada", "poisoned=yes body=5")
	if f, _ := g.View(campaign.Players, g.Scene).Figure(g.ID("Ada")); f.Mark != "Poisoned" {
		t.Errorf("her mini is marked %q", f.Mark)
	}
	g.Act("Ada heal amount=2 cure=yes")
	g.Expect("Ada", "poisoned=no body=7")
}

func TestTheStunnedWakeAliveOrDieOfAnotherWound(t *testing.T) {
	stunned := func() *rulestest.Game {
		g := newTable(t)
		g.Set("Ada", "items=stun pistol")
		g.Act("Ada attack target=Bo modifier=20")
		return g
	}
	g := stunned()
	g.Set("Bo", "unconscious=no")
	g.Expect("Bo", "body=1 status=active")
	g = stunned()
	g.Act("Bo heal amount=3")
	g.Expect("Bo", "body=3 status=active")
	g = stunned()
	g.ExpectTold(g.Act("Ada attack target=Bo with=unarmed", 1, 1), "and dies")
	g.Expect("Bo", "status=dead")
}

func TestTheRefereeMakesANewItemWithEverySpecialCase(t *testing.T) {
	g := newTable(t)
	g.HouseRule("skills=Gunnery attributes=Hull hull.important=yes items=Needler needler.kind=ranged needler.gunnery=4 needler.far-loss=3 needler.poisons=yes needler.stuns=yes needler.hull=2")
	g.Set("Ada", "hull=5 gunnery=2 items=needler")
	g.Expect("Ada", "hull=7")
	g.Place("Bo", 9, 0)
	g.ExpectTold(g.Act("Ada attack target=Bo modifier=9", 6, 6, 1), "+2 Gunnery +1 Needler", "unconscious", "poisoned")

	g.HouseRule("needler.gunnery=9")
	g.Set("Ada", "needler.hull=3")
	g.Expect("Ada", "needler.gunnery=4 hull=8")
	g.Set("Bo", "items=needler")
	g.Expect("Bo", "needler.gunnery=9 needler.hull=2")
}
