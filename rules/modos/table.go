package modos

import (
	"slices"

	"tablelight/rules"
)

const (
	longestText = 300
	hoursADay   = 24
)

// minimum is what a result that nobody opposes must reach.
type minimum string

const (
	aboveTen  minimum = "above-10"
	tenOrMore minimum = "10-or-more"
)

// least returns the lowest total that works, or 0 if any does.
func (m minimum) least() int { return map[minimum]int{aboveTen: 11, tenOrMore: 10}[m] }

// Who is asked about a hero point after a roll.
const (
	toPlayers  = "players"
	toEveryone = "everyone"
)

// table is the campaign's theme and calendar, its house rules, and what the Guide has added to the lists.
type table struct {
	Theme string `json:"theme,omitempty"`
	Day   int    `json:"day"`
	Hour  int    `json:"hour,omitempty"` // since dawn

	Minimum     minimum   `json:"minimum"`
	DefendAfter bool      `json:"defend_after,omitempty"`
	OfferHero   string    `json:"offer_hero"`
	HeroLimit   int       `json:"hero_limit"`
	Magic       attribute `json:"magic"`

	Skills []skill `json:"skills,omitempty"`
	Perks  []perk  `json:"perks,omitempty"`
	Gear   []gear  `json:"gear,omitempty"`
	Powers []power `json:"powers,omitempty"`
}

func (t *table) skills() []skill { return rules.Merged(bookSkills, t.Skills) }
func (t *table) perks() []perk   { return rules.Merged(bookPerks, t.Perks) }
func (t *table) gear() []gear    { return rules.Merged(bookGear, t.Gear) }
func (t *table) powers() []power { return rules.Merged(bookPowers, t.Powers) }

func (t *table) Clone() rules.Table {
	c := *t
	c.Skills, c.Perks, c.Gear, c.Powers = slices.Clone(t.Skills), slices.Clone(t.Perks), slices.Clone(t.Gear), slices.Clone(t.Powers)
	return &c
}

func (t *table) Fields() []rules.Field {
	return slices.Concat(
		rules.Under("Campaign",
			rules.Text("theme", "Theme", &t.Theme, 2000).As(rules.ProseKind).Noted("The setting, tone and style of play. Players read it as they make characters."),
			rules.Number("day", "Day", &t.Day, 1, lastDay).Noted("Pass time, on any sheet, moves this on and heals."),
			rules.Number("hour", "Hours since dawn", &t.Hour, 0, hoursADay-1),
		),
		rules.Under("Your skills", rules.List("skills", "Skills", &t.Skills, rules.Maker(bookSkills, newSkill), skillRow).
			Noted("What you add to these four lists is offered on every sheet. A sheet keeps its own copy.")),
		rules.Under("Your perks", rules.List("perks", "Perks", &t.Perks, rules.Maker(bookPerks, newPerk), perkRow)),
		rules.Under("Your gear", rules.List("gear", "Gear", &t.Gear, rules.Maker(bookGear, newGear), gearRow)),
		rules.Under("Your powers", rules.List("powers", "Powers", &t.Powers, rules.Maker(bookPowers, newPower), powerRow)),
		rules.Under("House rules",
			rules.Switch("defend-after", "Defenders decide after seeing the attack roll", &t.DefendAfter),
			rules.Choice("offer-hero", "Offer a hero point after a roll to", &t.OfferHero,
				rules.Named("Players", ""), rules.Named("Everyone", ""), rules.Named("Nobody", ""),
			).Noted("Only when a d6 could change the result. Anybody can spend one beforehand, on the card."),
			rules.Number("hero-limit", "Hero points on one contest", &t.HeroLimit, 1, 3),
			rules.Choice("minimum", "Powers and unopposed progress need", &t.Minimum,
				rules.Named("Above 10", ""), rules.Named("10 or more", ""), rules.Named("Anything", ""),
			).Noted("Above 10 comes from the first edition. A halfmaxed d20 with no bonus falls short of it."),
			attributeField("magic", "Powers use", &t.Magic),
		),
	)
}
