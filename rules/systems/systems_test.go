package systems

import (
	"strings"
	"testing"

	"tablelight/assets"
)

func TestEveryGameHasARulesPageWithRulingsAndCredit(t *testing.T) {
	for _, s := range All() {
		page, err := assets.RulesPage(s.About().ID)
		if err != nil || !strings.Contains(page, "## Our rulings") || !strings.Contains(page, "## Credit") {
			t.Errorf("%s: %v", s.About().Name, err)
		}
	}
}

func TestAnUnknownGameIsToldWhichThereAre(t *testing.T) {
	if _, err := Find("chess"); err == nil || !strings.Contains(err.Error(), All()[0].About().ID) {
		t.Errorf("got %v", err)
	}
}
