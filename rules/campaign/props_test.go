package campaign_test

import (
	"image"
	"testing"

	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
	"tablelight/rules/space/sight"
)

func propNames(v *campaign.View) (names []string) {
	for _, p := range v.Props() {
		names = append(names, p.Name)
	}
	return names
}

func TestPropsAreCopiedOrderedAndRemoved(t *testing.T) {
	g := furnished(t, "glyos", hall)
	cart := g.GM().Props()[0].ID
	second := g.Must(campaign.CopyProp{Prop: cart}).Made[0]
	g.Must(campaign.CopyProp{Prop: second})
	wantAlike(t, propNames(g.GM()), []string{"Cart", "Cart 2", "Cart 3"})
	wantAlike(t, g.GM().Props()[2].At, space.Pt(12, 7))

	g.Must(campaign.EditProp{Prop: cart, Settings: set("order", "front")})
	wantAlike(t, propNames(g.GM()), []string{"Cart 2", "Cart 3", "Cart"})
	g.Must(campaign.RemoveProp{Prop: second})
	g.Must(campaign.EditProp{Prop: cart, Settings: set("order", "back", "name", "Wagon")})
	wantAlike(t, propNames(g.GM()), []string{"Wagon", "Cart 3"})
	if _, err := g.Try(campaign.EditProp{Prop: cart, Settings: set("name", "cart 3")}); err == nil {
		t.Error("two props have one name")
	}
}

func TestATurnedPropCoversWhatItIsTurnedOver(t *testing.T) {
	g := furnished(t, "glyos", hall)
	g.Must(campaign.EditProp{Prop: g.GM().Props()[0].ID, Settings: set("angle", "-270", "width", "4", "at", "6,6")})
	cart := g.GM().Props()[0]
	wantAlike(t, cart.Corners(), [4]space.Point{{X: 7, Y: 4}, {X: 7, Y: 8}, {X: 5, Y: 8}, {X: 5, Y: 4}})
	wantAlike(t, cart.Bounds(), space.Span(space.Pt(5, 4), space.Pt(7, 8)))
	wantAlike(t, []any{cart.Angle, cart.Covers(space.Pt(6, 7.9)), cart.Covers(space.Pt(7.5, 6))}, []any{90.0, true, false})
}

func TestALockedPropStaysUnlessTheGMOverrides(t *testing.T) {
	g := furnished(t, "glyos", hall)
	cart := g.GM().Props()[0].ID
	g.Must(campaign.EditProp{Prop: cart, Settings: set("locked", "yes")})
	for _, command := range []campaign.Command{
		campaign.PoseProp{Prop: cart, Pose: campaign.Pose{Width: 2}}, campaign.EditProp{Prop: cart, Settings: set("angle", "5")}, campaign.RemoveProp{Prop: cart},
	} {
		if _, err := g.Try(command); !rules.IsRefusal(err) || len(g.GM().Props()) != 1 {
			t.Fatalf("%T gives %v", command, err)
		}
		g.Must(campaign.Override{Command: command})
	}
}

func TestPlayersGetOnlyThePicturesOfPropsThatTheySee(t *testing.T) {
	g := furnished(t, "glyos", hall)
	cart, seen := g.GM().Props()[0].ID, func() []campaign.Prop { return g.View(campaign.Players, g.Scene).Props() }
	wantAlike(t, seen(), []campaign.Prop{{Picture: "cart", Pixels: image.Pt(200, 100), Pose: campaign.Pose{At: space.Pt(10, 5), Width: 2}}})

	hiding := g.Must(campaign.EditProp{Prop: cart, Settings: set("hidden", "yes")})
	if len(seen()) != 0 || hiding.Wording[campaign.Players] != (campaign.Wording{}) {
		t.Errorf("the players know of %v, and are told %v", seen(), hiding.Wording[campaign.Players])
	}
	g.Must(campaign.EditProp{Prop: cart, Settings: set("hidden", "no")})
	g.Must(campaign.CoverAll{Scene: g.Scene})
	wantAlike(t, len(seen()), 0)
	g.Must(campaign.PaintFog{Scene: g.Scene, Floor: sight.Rect(space.Around(space.Pt(9, 5), 0.5)), Reveal: true})
	wantAlike(t, len(seen()), 1)
}
