package empdyn

import (
	"math/rand/v2"

	"tablelight/rules"
)

// Creation is the same for everybody, since the book sets no budget.
func (s *sheet) Creation(rt rules.Table, _ bool) []rules.Step {
	t := rt.(*table)
	return []rules.Step{
		{
			Title: "Attributes", Text: "What is this being made of? Add any attribute that suits it.",
			Fields: []rules.Field{s.conceptField(), s.attributesField(t)},
			Help:   "An attribute test is 1d6 plus the attribute, and damage comes off it. There is no budget: agree on the numbers with the referee. From 4 to 10 suits the book's targets.",
		},
		{
			Title: "Skills", Text: "What has it learnt? Take the book's skills, or name your own.",
			Fields: []rules.Field{s.skillsField(t)},
			Help:   "A skill test is 2d6 plus the skill, and only 1d6 without it. The author's own players have skills from +6 to +14.",
		},
		{
			Title: "Items", Text: "What does it carry? Search the catalogue, or name something new.",
			Fields: []rules.Field{s.itemsField(t)},
			Help:   "An armed attack needs a weapon for its skill. Armour adds to Body, and breaks when Body falls below its bonus.",
		},
	}
}

// origin is a concept with what suits it, for random characters.
type origin struct {
	concept string
	skills  []string
	items   []string
}

var origins = []origin{
	{"Mushajara mercenary", []string{rangedCombat, meleeCombat, "Intimidation"}, []string{"Mushajara Mercenary Uniform", "Mushajara Laser Rifle", "Mushajara Knife"}},
	{"Cavalerie knight", []string{meleeCombat, rangedCombat, "Neo Chivalry Knowledge"}, []string{cavalerie + "Body Armor", cavalerie + "Gun Lance", cavalerie + "Sword"}},
	{"Bioloxue field biologist", []string{"Biological analysis", "Avoid danger", rangedCombat}, []string{"Bio Suit", "Bioloxue Scanner Slug", "Apex Solutions Pistol"}},
	{"Liliang Entomo officer", []string{rangedCombat, "Battle Tactics", "Pheromonic Influence"}, []string{"Liliang Entomo Carapace Armour", "Liliang Entomo Stun Pistol"}},
	{"Olympe pilgrim", []string{"Inspire others", meleeCombat, "Psionic healing"}, []string{"Ceremonial Steel Rod", "Armored Cloak"}},
	{"Szarstern engineer", []string{"Mechanical engineering", rangedCombat, "Heavy Equipment"}, []string{"Szarstern Bionic Arm", "Szarstern Hand-Catapult", "Breathing Mask"}},
}

func (s *sheet) Randomize(rt rules.Table, r *rand.Rand) string {
	o := rules.OneOf(r, origins...)
	*s = sheet{Concept: o.concept, Attributes: []attribute{newAttribute(body), newAttribute(mind)}}
	for i := range s.Attributes {
		s.Attributes[i].Own += 1 + r.IntN(5)
	}
	for i, name := range o.skills {
		s.Skills = append(s.Skills, rating{name, 4 - i + r.IntN(3)})
	}
	for _, name := range o.items {
		s.Items = append(s.Items, rules.Lookup(rt.(*table).items(), name).clone())
	}
	return rules.OneOf(r, "Az", "Cas", "Dov", "Ils", "Jun", "Kha", "Mir", "Oss", "Rav", "Sab", "Tey", "Yev") +
		rules.OneOf(r, "ara", "eem", "el", "ian", "ira", "o", "oth", "ric", "ul", "ye")
}
