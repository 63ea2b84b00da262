// Package rulestest is the suite that every game passes. A game's own tests call
//
//	rulestest.Run(t, System{})
//
// which plays it at random through its declarations alone, and compares one
// fight with testdata/transcript.txt. The flag -update rewrites that file.
package rulestest

import (
	"testing"

	"tablelight/rules"
)

// Run checks that a game keeps the contract of package rules.
func Run(t *testing.T, system rules.System) {
	t.Helper()
	for _, check := range []struct {
		name string
		run  func(*testing.T, rules.System)
	}{
		{"DeclarationsCanBeTyped", declarationsCanBeTyped},
		{"RandomCharactersAreLegal", randomCharactersAreLegal},
		{"ClonesShareNothing", clonesShareNothing},
		{"RollsMatchTheOdds", rollsMatchTheOdds},
		{"PausingChangesNoResult", pausingChangesNoResult},
		{"EverythingSurvivesSaving", everythingSurvivesSaving},
		{"UndoRestoresEverything", undoRestoresEverything},
		{"ASeedReplays", aSeedReplays},
		{"SecretsStaySecret", secretsStaySecret},
		{"Transcript", transcript},
	} {
		t.Run(check.name, func(t *testing.T) { check.run(t, system) })
	}
}
