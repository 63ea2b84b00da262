package rules

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"tablelight/rules/space"
)

// Text binds at most limit characters of text.
func Text(key, label string, at *string, limit int) Field {
	return Field{Key: key, Label: label, Kind: TextKind, Value: *at, Set: func(text string) error {
		if n := utf8.RuneCountInString(text); n > limit {
			return fmt.Errorf("%s can be at most %d characters long, not %d", label, limit, n)
		}
		*at = text
		return nil
	}}
}

// Number binds a whole number from low to high.
func Number(key, label string, at *int, low, high int) Field {
	return Field{Key: key, Label: label, Kind: NumberKind, Value: strconv.Itoa(*at), Min: low, Max: high,
		Set: func(text string) error {
			n, err := strconv.Atoi(text)
			if err != nil || n < low || n > high {
				return fmt.Errorf("%s must be a whole number from %d to %d, not %q", label, low, high, text)
			}
			*at = n
			return nil
		}}
}

// Length binds a number of cells from low to high.
func Length(key, label string, at *float64, low, high float64) Field {
	return Field{Key: key, Label: label, Kind: TextKind, Value: space.FormatLength(math.Round(*at*100) / 100), Set: func(text string) error {
		x, err := space.ParseLength(text)
		if err != nil || x < low || x > high {
			return fmt.Errorf("%s must be a number from %s to %s, not %q", label, space.FormatLength(low), space.FormatLength(high), text)
		}
		*at = x
		return nil
	}}
}

// Choice binds the key of one option. It takes a key, a label, or a word that
// only one key has, in any letter case.
func Choice[K ~string](key, label string, at *K, options ...Option) Field {
	return Field{Key: key, Label: label, Kind: ChoiceKind, Value: string(*at), Options: options,
		Set: func(text string) error {
			var keys, near []string
			for _, o := range options {
				if Key(text) == o.Key || Key(text) == Key(o.Label) {
					near = []string{o.Key}
					break
				}
				if keys = append(keys, o.Key); slices.Contains(strings.Split(o.Key, "-"), Key(text)) {
					near = append(near, o.Key)
				}
			}
			if len(near) != 1 {
				return fmt.Errorf("%s cannot be %q; choose from %s", label, text, strings.Join(keys, ", "))
			}
			*at = K(near[0])
			return nil
		}}
}

// Switch binds yes or no.
func Switch(key, label string, at *bool) Field {
	return Field{Key: key, Label: label, Kind: SwitchKind, Value: YesNo(*at), Set: func(text string) error {
		switch Key(text) {
		case "yes", "true", "on":
			*at = true
		case "no", "false", "off":
			*at = false
		default:
			return fmt.Errorf("%s must be yes or no, not %q", label, text)
		}
		return nil
	}}
}

// YesNo is the value of a switch.
func YesNo(on bool) string {
	if on {
		return "yes"
	}
	return "no"
}

// List binds items that each have a name. Its value is their names with
// commas between; setting it keeps the items still named and creates the rest.
func List[T any](key, label string, at *[]T, create func(name string) (T, error), row func(*T) Row) Field {
	f := Field{Key: key, Label: label, Kind: ListKind}
	var names []string
	for i := range *at {
		r := row(&(*at)[i])
		for j := range r.Fields {
			r.Fields[j].Key = Key(r.Name) + "." + r.Fields[j].Key
		}
		f.Rows, names = append(f.Rows, r), append(names, r.Name)
	}
	f.Value = strings.Join(names, ", ")
	f.Set = func(text string) error {
		var items []T
		var seen []string
		for name := range strings.SplitSeq(text, ",") {
			if name = strings.TrimSpace(name); name == "" {
				continue
			}
			if slices.Contains(seen, Key(name)) {
				return fmt.Errorf("%s already has %s", label, name)
			}
			seen = append(seen, Key(name))
			if i := slices.IndexFunc(names, func(n string) bool { return Key(n) == Key(name) }); i >= 0 {
				items = append(items, (*at)[i])
				continue
			}
			item, err := create(name)
			if err != nil {
				return err
			}
			items = append(items, item)
		}
		*at = items
		return nil
	}
	return f
}

// Somebody binds a character of the world, by name.
func Somebody(key, label string, at **Character, w *World) Field {
	f := Field{Key: key, Label: label, Kind: CharacterKind, Set: func(name string) error {
		key := NameKey(name)
		for _, c := range w.Cast {
			if NameKey(c.Name) == key {
				*at = c
				return nil
			}
		}
		return Nobody(name)
	}}
	if *at != nil {
		f.Value = (*at).Name
	}
	return f
}

// Waypoints binds points written as "3,4;5,6".
func Waypoints(key, label string, at *space.Path) Field {
	return Field{Key: key, Label: label, Kind: PathKind, Value: at.String(), Set: func(text string) (err error) {
		*at, err = space.ParsePath(text)
		return err
	}}
}
