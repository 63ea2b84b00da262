package empdyn

import (
	"strconv"

	"tablelight/rules"
)

const mostDamage = 999

// injury is damage to one of the attributes that a character has.
type injury struct {
	attribute string
	amount    int
	hazard    bool // it comes from the environment
	stuns     bool
}

// toll is what an injury does.
type toll struct {
	value         int // of the attribute afterwards, before anything breaks
	kills, knocks bool
	breaks        []int // indexes of items
}

// weigh works out an injury without changing the sheet.
func (s *sheet) weigh(in injury) (t toll) {
	a := s.attribute(in.attribute)
	if t.value = s.current(*a) - in.amount; !a.Important {
		return toll{value: max(0, t.value)}
	} else if in.amount == 0 {
		return t
	}
	if alive := s.Status(nil) != rules.Dead; t.value <= 0 && alive && in.stuns {
		t.value, t.knocks = 0, true
	} else {
		t.kills = t.value <= 0 && alive
	}
	// Each bonus is compared alone with the value right after the damage.
	for i, item := range s.Items {
		if bonus := valueIn(item.Attributes, a.Name); bonus > 0 && t.value < bonus && !item.Stowed && !item.Broken && (in.hazard || !item.Hazard) {
			t.breaks = append(t.breaks, i)
		}
	}
	return t
}

// suffer applies an injury. What breaks lowers the maximum, and the value only if that is then below it.
func (s *sheet) suffer(in injury) toll {
	t, a := s.weigh(in), s.attribute(in.attribute)
	a.Damage, a.Held = min(mostDamage, s.maximum(*a)-t.value), 0
	if s.Unconscious = t.knocks || s.Unconscious && !t.kills; t.breaks != nil {
		refit := s.refit()
		for _, i := range t.breaks {
			s.Items[i].Broken = true
		}
		refit()
	}
	return t
}

// risks are a card's events for an injury to a character.
func risks(c *rules.Character, in injury, tone rules.Tone) []rules.Line {
	t, text := sheetOf(c).weigh(in), ""
	switch {
	case t.kills:
		text = "it kills " + c.Name
	case t.knocks:
		text = "it knocks " + c.Name + " out"
	case t.breaks != nil:
		text = c.Name + "'s gear breaks"
	default:
		return nil
	}
	return []rules.Line{{Text: text, Tone: tone, About: c.ID}}
}

// injure applies an injury and tells of it.
func injure(c *rules.Character, in injury, story *rules.Story) {
	s := sheetOf(c)
	a, t, ending := s.attribute(in.attribute), s.suffer(in), ""
	if t.kills {
		ending = " and dies"
	} else if t.knocks {
		ending = " and falls unconscious"
	}
	story.Say(c, rules.Harm, "%s takes %d damage to %s%s", c.Name, in.amount, a.Name, ending)
	story.Float(c, rules.Harm, "-"+strconv.Itoa(in.amount))
	for _, i := range t.breaks {
		story.Say(c, rules.Caution, "%s's %s breaks", c.Name, s.Items[i].Name)
	}
}
