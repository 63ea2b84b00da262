package sample

import (
	"slices"
	"testing"

	"tablelight/data"
	"tablelight/data/picture"
	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
	"tablelight/rules/systems"
)

func TestEveryGamesSampleIsReadyToFight(t *testing.T) {
	for _, system := range systems.All() {
		s, err := Create(t.Context(), data.Library{Dir: t.TempDir(), Cache: picture.Cache{Dir: t.TempDir()}}, system)
		if err != nil {
			t.Fatal(err)
		}
		v := s.View(campaign.GM)
		cover, err := Map(system)
		if _, cut := s.Tiles(v.Scene.Map); err != nil || !cut || cover.Hash != v.Scene.Map.Picture {
			t.Errorf("%s has no map to show: %v", s.Name(), err)
		}
		if m := v.Scene.Map; m.At != (space.Point{}) || m.Height != 0 { // its minis' places count on that
			t.Errorf("%s has its map moved to a grid that was found in it: %+v", s.Name(), m)
		}
		if !slices.ContainsFunc(v.Figures, func(f campaign.Figure) bool { return f.Acting && f.Side == rules.Party }) ||
			!slices.ContainsFunc(v.Figures, func(f campaign.Figure) bool { return f.Fighting && f.Side == rules.Foes }) {
			t.Errorf("%s has no player on turn, or no foe", s.Name())
		}
		if err := s.Undo(); err == nil {
			t.Errorf("%s can be undone", s.Name())
		}
		if err := s.Close(); err != nil {
			t.Error(err)
		}
	}
}
