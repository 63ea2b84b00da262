package rules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Match returns the option that some text names: by its key, its label, or
// whole words that only one option has, in any letter case.
func Match(options []Option, text string) (Option, bool) {
	if near := matches(options, text); len(near) == 1 {
		return near[0], true
	}
	return Option{}, false
}

func matches(options []Option, text string) (near []Option) {
	key := Key(text)
	for _, o := range options {
		if key == o.Key || key == Key(o.Label) {
			return []Option{o}
		}
		if key != "" && strings.Contains("-"+o.Key+"-", "-"+key+"-") {
			near = append(near, o)
		}
	}
	return near
}

// Named returns the option whose key is made of its label.
func Named(label, note string) Option { return Option{Key: Key(label), Label: label, Note: note} }

func choose(label string, options []Option, text string) (string, error) {
	if o, ok := Match(options, text); ok {
		return o.Key, nil
	}
	keys := make([]string, len(options))
	for i, o := range options {
		keys[i] = o.Key
		if o.Key == "" || strings.HasPrefix(o.Key, idMark) {
			keys[i] = o.Label
		}
	}
	return "", fmt.Errorf("%s cannot be %q; choose from %s", label, text, strings.Join(keys, ", "))
}

// Choice binds the key of one option, and takes whatever Match does.
func Choice[K ~string](key, label string, at *K, options ...Option) Field {
	return Field{Key: key, Label: label, Kind: ChoiceKind, Value: string(*at), Options: options,
		Set: func(text string) error {
			chosen, err := choose(label, options, text)
			if err == nil {
				*at = K(chosen)
			}
			return err
		}}
}

// Or returns a choice that also takes some options that it does not offer.
func (f Field) Or(at *string, others []Option) Field {
	f.Set = Choice(f.Key, f.Label, at, slices.Concat(f.Options, others)...).Set
	return f
}

// Indexed binds a number by options that stand for first, the number after it, and so on.
func Indexed[N ~int](key, label string, at *N, first N, options ...Option) Field {
	chosen := ""
	if i := int(*at - first); 0 <= i && i < len(options) {
		chosen = options[i].Key
	}
	return Choice(key, label, &chosen, options...).After(func() {
		*at = first + N(slices.IndexFunc(options, func(o Option) bool { return o.Key == chosen }))
	})
}

// Scale binds any number from low to high, and offers named ones: the option at an index stands for worth(index).
func Scale(key, label string, at *int, low, high int, worth func(index int) int, options ...Option) Field {
	f := Number(key, label, at, low, high).As(ChoiceKind)
	f.Options = options
	for i, o := range options {
		if worth(i) == *at {
			f.Value = o.Key
		}
	}
	number := f.Set
	f.Set = func(text string) error {
		if _, err := strconv.Atoi(text); err == nil {
			return number(text)
		}
		index := 0
		err := Indexed(key, label, &index, 0, options...).Set(text)
		if err == nil {
			*at = worth(index)
		}
		return err
	}
	return f
}

// Several binds the keys of any number of options.
func Several[K ~string](key, label string, at *[]K, options ...Option) Field {
	keys := make([]string, len(*at))
	for i, k := range *at {
		keys[i] = string(k)
	}
	return Field{Key: key, Label: label, Kind: SeveralKind, Value: strings.Join(keys, ","), Options: options,
		Set: func(text string) error {
			var all []K
			for _, name := range Names(text) {
				chosen, err := choose(label, options, name)
				if err != nil {
					return err
				}
				if !slices.Contains(all, K(chosen)) {
					all = append(all, K(chosen))
				}
			}
			*at = all
			return nil
		}}
}

// Names splits the value of a list or of several options.
func Names(text string) (names []string) {
	for name := range strings.SplitSeq(text, ",") {
		if name = strings.Join(strings.Fields(name), " "); name != "" {
			names = append(names, name)
		}
	}
	return names
}
