package empdyn

import "tablelight/rules"

const (
	highest     = 99 // of any attribute, skill or bonus
	longestText = 300

	body         = "Body"
	mind         = "Mind"
	meleeCombat  = "Melee combat"
	rangedCombat = "Ranged combat"
)

// attribute is one that a character has, or the catalogue offers.
type attribute struct {
	Name   string `json:"name"`
	Own    int    `json:"own"` // without items and damage
	Damage int    `json:"damage"`
	// Held, if not 0, is the value that it was hurt to. That is hidden while missing gear keeps its maximum as low.
	Held      int  `json:"held,omitempty"`
	Important bool `json:"important"` // at 0 or below the character is dead
}

func newAttribute(name string) attribute {
	const usual = 4
	return attribute{Name: name, Own: usual, Important: name == body}
}

var bookAttributes = []attribute{newAttribute(body), newAttribute(mind), newAttribute("Psychic Reserves"), newAttribute("RAM")}

func (a attribute) hurt() bool { return a.Damage > 0 || a.Held > 0 }

func (a *attribute) restore() { a.Damage, a.Held = 0, 0 }

func (a attribute) Title() string { return a.Name }

func (a attribute) Summary() string {
	if a.Important {
		return "Important: at 0 the character dies"
	}
	return ""
}

func attributeRow(a *attribute) rules.Row {
	return rules.Row{Name: a.Name, Note: a.Summary(), Fields: []rules.Field{
		rules.Switch("important", "Important", &a.Important).Noted("at 0 the character dies"),
	}}
}

// rating is a skill's level, or an item's bonus to an attribute or a skill.
type rating struct {
	Name  string `json:"name"`
	Value int    `json:"value"`
}

func newRating(name string) rating { return rating{name, 1} }

func (r rating) Title() string { return r.Name }

func (rating) Summary() string { return "" }

// valueIn is the rating with a name, or 0.
func valueIn(ratings []rating, name string) int {
	if r := rules.Lookup(ratings, name); r != nil {
		return r.Value
	}
	return 0
}

// ratingsField binds a list of ratings, of which a new one starts at 1.
func ratingsField(key, label string, at *[]rating, catalogue []rules.Option, note func(rating) string) rules.Field {
	return rules.List(key, label, at, rules.Maker(nil, newRating), func(r *rating) rules.Row {
		return rules.Row{Name: r.Name, Note: note(*r), Beside: 1, Fields: []rules.Field{rules.Number("", r.Name, &r.Value, 0, highest)}}
	}, catalogue...)
}

// skill is one that the catalogue offers.
type skill struct {
	Name string `json:"name"`
}

func (k skill) Title() string { return k.Name }

func (skill) Summary() string { return "" }

var bookSkills = func() (skills []skill) {
	for _, name := range []string{
		meleeCombat, rangedCombat, "Avoid danger", "Battle Tactics", "Biological analysis", "Biology",
		"Bureaucratic knowledge", "Communications engineering", "Data computing", "Diplomacy", "Environmental Analysis",
		"Geology", "Heavy Equipment", "Inspire others", "Intimidation", "Languages", "Liliang Entomo Collective Knowledge",
		"Mechanical engineering", "Medicine and first aid", "Morph self anatomy", "Morph self biology",
		"Neo Chivalry Knowledge", "Pharmaceutical knowledge", "Pheromonic Influence", "Predict future", "Psionic empathy",
		"Psionic healing", "Regulate emotions", "Religious Knowledge", "Space Navigation", "Tactics", "Telekinesis",
	} {
		skills = append(skills, skill{name})
	}
	return skills
}()

func skillsList(key, label string, at *[]skill, catalogue ...rules.Option) rules.Field {
	return rules.List(key, label, at, func(name string) (skill, error) { return skill{name}, nil },
		func(k *skill) rules.Row { return rules.Row{Name: k.Name} }, catalogue...)
}
