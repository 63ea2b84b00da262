package modos_test

import (
	"slices"
	"strings"
	"testing"

	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

var postures = strings.Fields("defensive offensive flanking mounted flying long")

// The tables have a row for the attacker and a column for the target, in the
// order of postures. A rider or a flier stays as they are. X is cut off.
const (
	againstEnemies = `
		Medium Short  Short  Medium Medium Long
		Short  Close  Close  Short  Medium Long
		Close  Short  Close  Close  Medium Long
		Medium Short  Short  Medium Medium Long
		Medium Medium Medium Medium Close  Long
		Long   Long   Long   Long   Long   Long`
	amongAllies = `
		Close  Close  X      Close  Medium Long
		Close  Close  X      Close  Medium Long
		X      X      Close  X      Medium Long
		Close  Close  X      Close  Medium Long
		Medium Medium Medium Medium Close  Long
		Long   Long   Long   Long   Long   Close`
)

func TestRangeForEveryPairOfPosturesAndEveryWeapon(t *testing.T) {
	ranges := strings.Fields("Close Short Medium Long")
	for side, table := range map[string]string{"foes": againstEnemies, "party": amongAllies} {
		g := newTable(t)
		g.Set("Brute", "side="+side)
		for i, want := range strings.Fields(table) {
			from, to := postures[i/len(postures)], postures[i%len(postures)]
			g.Set("Brute", "posture="+to)
			line := "Ajax attack target=Brute" + map[string]string{"mounted": " as=defensive", "flying": " as=flying"}[from]
			for reach, name := range ranges {
				g.Set("Ajax", "posture="+from+" sword.range="+name)
				does := "out of reach"
				if at := slices.Index(ranges, want); at >= 0 && at <= reach {
					does = "full damage"
				} else if at == reach+1 {
					does = "1 damage"
				}
				card, note := g.Card(line), strings.Replace(want, "X", "Cut off", 1)+": "+does
				if card.Notes[0].Text != note || rules.IsRefusal(card.Problem) != (does == "out of reach") {
					t.Errorf("%s on %s of the %s, reaching %s: %q and %v, want %q", from, to, side, name, card.Notes[0].Text, card.Problem, note)
				}
			}
		}
	}
}

func TestARiderOrAFlierTakesThePostureThatDoesMost(t *testing.T) {
	for _, own := range []string{"mounted", "flying"} {
		for target, taken := range map[string]string{"offensive": "offensive", "defensive": "flanking"} {
			g := newTable(t)
			g.Set("Ajax", "posture="+own)
			g.Set("Brute", "posture="+target)
			g.ExpectTold(g.Act("Ajax attack target=Brute defend=no", 12, 6), "counts as "+taken, "takes 6")
			g.Expect("Ajax", "posture="+own)
		}
	}
}

func TestAReactionReachesAFlierWhoHasSwooped(t *testing.T) {
	g := newTable(t)
	g.Set("Ajax", "posture=flying")
	g.Begin("combat", 20, 1)
	g.Act("Ajax upkeep")
	g.Refused("Brute attack target=Ajax", "out of reach")
	g.Act("Ajax attack target=Brute defend=no", 12, 1)
	g.Act("Brute attack target=Ajax defend=yes", 20, 1, 2)
	g.Act("Brute attack target=Ajax defend=no", 20, 2)
	g.Expect("Ajax", "physical-damage=4")
	g.EndTurns(1)
	g.Refused("Brute attack target=Ajax", "out of reach")
}

func TestASpearDoesOneDamageAtCloseRange(t *testing.T) {
	g := newTable(t)
	g.Set("Ajax", "weapon=spear")
	expectDice(t, g.Act("Ajax attack target=Brute defend=no"), 20)
	g.Set("Ajax", "posture=defensive")
	expectDice(t, g.Act("Ajax attack target=Brute defend=no"), 20, 10)
}

func TestTheOneDamageMustLandAndIgnoresProtection(t *testing.T) {
	g := newTable(t)
	g.Set("Brute", "posture=defensive armor=plate")
	g.Act("Ajax attack target=Brute", 2, 19)
	g.Expect("Brute", "physical-damage=0")
	expectDice(t, g.Act("Ajax attack target=Brute", 19, 2), 20, 20)
	g.Expect("Brute", "physical-damage=1")
}

func laneOf(v *campaign.View, key string) space.Rect {
	return v.Lanes.List[slices.IndexFunc(v.Lanes.List, func(l campaign.Lane) bool { return l.Key == key })].Area
}

func TestTheWeaponInHandShadesEveryZone(t *testing.T) {
	g := newTable(t)
	v, got := g.GM(), map[string]string{}
	for i, shade := range v.Shades(g.ID("Ajax")) {
		got[v.Lanes.List[i].Key] = shade.Text
	}
	for lane, want := range map[string]string{
		"flying-": "Medium: out of reach", "mounted-": "Short: 1 damage", "long-": "Long: out of reach",
		"offensive-foes": "Close: full damage", "defensive-foes": "Short: 1 damage", "flanking-foes": "Close: full damage",
		"offensive-party": "Close: full damage", "defensive-party": "Close: full damage", "flanking-party": "Cut off: out of reach",
	} {
		if got[lane] != want {
			t.Errorf("%s is shaded %q, want %q", lane, got[lane], want)
		}
	}
	if shades := g.View(campaign.Players, g.Scene).Shades(g.ID("Brute")); shades != nil {
		t.Errorf("players see what a foe's weapon reaches: %v", shades)
	}
}

func TestADragIntoAZoneChangesPostureForAnAction(t *testing.T) {
	g := newFight(t)
	drag := func(lane string) (rules.Call, bool) {
		v := g.GM()
		f, _ := v.Figure(g.ID("Ajax"))
		return v.Dropped(f.ID, space.Path{f.At, laneOf(v, lane).Centre()})
	}
	for _, lane := range []string{"offensive-party", "defensive-foes"} {
		if call, isAction := drag(lane); isAction {
			t.Errorf("a drag to %s is %v", lane, call)
		}
	}
	if call, _ := drag("long-"); call.Verb != "flee" {
		t.Errorf("a drag out of the fight is %v", call)
	}
	call, _ := drag("defensive-party")
	g.Must(campaign.Act{Scene: g.Scene, Call: call})
	g.Expect("Ajax", "posture=defensive actions=2")
	if f, _ := g.GM().Figure(g.ID("Ajax")); f.At.Distance(*call.Drop) > 1e-9 {
		t.Errorf("the mini stands at %v, and was let go at %v", f.At, *call.Drop)
	}
}
