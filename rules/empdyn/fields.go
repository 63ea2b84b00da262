package empdyn

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tablelight/rules"
)

func (s *sheet) Fields(rt rules.Table) []rules.Field {
	t := rt.(*table)
	var pools []rules.Field
	for i := range s.Attributes {
		pools = append(pools, s.poolField(&s.Attributes[i]))
	}
	unconscious := s.Unconscious
	return slices.Concat(pools,
		rules.Under("Skills", s.skillsField(t)), rules.Under("Items", s.itemsField(t)), rules.Under("Attributes", s.attributesField(t)),
		rules.Under("Character", s.conceptField(),
			rules.Switch("poisoned", "Poisoned", &s.Poisoned).Noted("its effect is the referee's"),
			rules.Switch("unconscious", "Unconscious", &unconscious).After(func() {
				if unconscious {
					s.Unconscious = true
				} else if s.Unconscious {
					s.wake()
				}
			})))
}

func (s *sheet) conceptField() rules.Field {
	return rules.Text("concept", "Concept", &s.Concept, longestText).Noted("e.g. Mushajara deserter")
}

// poolField binds an attribute's damage. More of it can break items, as any damage can.
func (s *sheet) poolField(a *attribute) rules.Field {
	damage := a.Damage
	f := rules.Number(rules.Key(a.Name)+"-damage", a.Name+" damage", &damage, 0, mostDamage).As(rules.PoolKind).After(func() {
		if damage > a.Damage {
			s.suffer(injury{attribute: a.Name, amount: damage - a.Damage})
		} else {
			a.Damage = damage
		}
	})
	f.Note = fmt.Sprintf("damage %d of %d", a.Damage, s.maximum(*a))
	f.Gauge, f.Spent = rules.Gauge{Title: a.Name, Headline: strconv.Itoa(s.current(*a)), Left: s.left(*a)}, s.current(*a) <= 0
	return f
}

func (s *sheet) attributesField(t *table) rules.Field {
	catalogue := t.attributes()
	return rules.List("attributes", "Attributes", &s.Attributes, rules.Maker(catalogue, newAttribute), func(a *attribute) rules.Row {
		row, now := attributeRow(a), strconv.Itoa(s.current(*a))
		// A line reads an attribute as it is now, and sets it as the character's own, unhurt.
		typed := rules.Number("", a.Name, &a.Own, 1, highest).As(rules.TypedKind).Showing(now).After(a.restore)
		row.Fields, row.Beside = slices.Concat([]rules.Field{rules.Number("own", a.Name, &a.Own, 1, highest)}, row.Fields,
			[]rules.Field{typed, rules.Derived("max", "Maximum", strconv.Itoa(s.maximum(*a)))}), 1
		var notes []string
		if a.Important {
			notes = append(notes, "Important")
		}
		if boost := s.boost(a.Name, false); boost > 0 {
			notes = append(notes, rules.Signed(boost)+" from items")
		}
		if boost := s.boost(a.Name, true); boost > 0 {
			notes = append(notes, rules.Signed(boost)+" against hazards")
		}
		row.Note = strings.Join(notes, ", ")
		return row
	}, rules.Catalogue(catalogue)...).Then(func() error {
		if len(s.Attributes) == 0 {
			return errors.New("a character needs one attribute; add another before removing this one")
		}
		return nil
	})
}

func (s *sheet) skillsField(t *table) rules.Field {
	return ratingsField("skills", "Skills", &s.Skills, t.skillCatalogue(), func(r rating) string {
		if len(s.aids(r.Name, nil, false)) == 0 {
			return ""
		}
		return formula(s.skillRoll(r.Name, nil, false)) + " with items"
	})
}

func (s *sheet) itemsField(t *table) rules.Field {
	catalogue, refit := t.items(), s.refit()
	return rules.List("items", "Items", &s.Items, itemMaker(catalogue), func(i *item) rules.Row {
		row, used := i.row(t), !i.Stowed
		state := []rules.Field{rules.Switch("in-use", "In use", &used).After(func() { i.Stowed = !used })}
		if len(i.Attributes) > 0 || i.Broken {
			state = append(state, rules.Switch("broken", "Broken", &i.Broken))
		}
		if row.Fields, row.Beside = append(state, row.Fields...), 1; i.Broken {
			row.Note, row.Tone = "Broken: no attribute bonus until it is repaired. "+row.Note, rules.Harm
		}
		return row.Then(func() error { refit(); return nil })
	}, rules.Catalogue(catalogue)...).After(refit)
}
