package campaign

import (
	"fmt"
	"slices"
	"strings"

	"tablelight/rules"
)

// assign applies settings one by one, since one may change the fields of the
// next. Heed may let a refusal pass.
func assign(fields func() []rules.Field, settings []rules.Setting, heed func(error) error) error {
	for _, s := range settings {
		if err := heed(rules.Assign(fields(), s)); err != nil {
			return err
		}
	}
	return checkKeys(fields())
}

func strictly(err error) error { return err }

// checkKeys reports an item of a list whose name would hide another field.
func checkKeys(fields []rules.Field) error {
	seen := map[string]bool{}
	for _, f := range rules.Flatten(fields) {
		if seen[f.Key] {
			return fmt.Errorf("the name %q already means something else here; choose another", f.Key)
		}
		seen[f.Key] = true
	}
	return nil
}

// differences words the fields whose values changed, leaving out some keys.
func differences(before, after []rules.Field, except ...string) []rules.Line {
	old := map[string]rules.Field{}
	for _, f := range rules.Flatten(before) {
		old[f.Key] = f
	}
	var lines []rules.Line
	var compare func(item string, fields []rules.Field)
	compare = func(item string, fields []rules.Field) {
		for _, now := range fields {
			was, ok := old[now.Key]
			if ok && was.Value != now.Value && now.Set != nil && now.Kind != rules.TypedKind && !slices.Contains(except, now.Key) {
				if item != "" && item != now.Label {
					now.Label += " (" + item + ")"
				}
				lines = append(lines, rules.Line{Text: now.Label + ": " + difference(was, now)})
			}
			for _, row := range now.Rows {
				compare(row.Name, row.Fields)
			}
		}
	}
	compare("", after)
	return lines
}

func difference(was, now rules.Field) string {
	if now.Kind != rules.ListKind {
		if was.Value == "" {
			return now.Shown()
		}
		return now.Shown() + ", was " + was.Shown()
	}
	var parts []string
	only := func(verb string, in, notIn rules.Field) {
		others := rules.Names(notIn.Value)
		if names := slices.DeleteFunc(rules.Names(in.Value), func(n string) bool { return slices.Contains(others, n) }); len(names) > 0 {
			parts = append(parts, strings.Join(names, ", ")+" "+verb)
		}
	}
	only("added", now, was)
	only("removed", was, now)
	if parts == nil {
		return now.Value
	}
	return strings.Join(parts, "; ")
}
