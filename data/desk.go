package data

import (
	"fmt"
	"slices"

	"tablelight/data/store"
	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// desk is how the GM has things set out. It is saved outside the history, so
// undo never changes it.
type desk struct {
	Scene    campaign.ID       `json:"scene"`
	Earlier  []campaign.ID     `json:"earlier,omitempty"` // the scenes that were on the table before, the latest first
	OwnDice  []rules.Side      `json:"own_dice,omitempty"`
	Audience campaign.Audience `json:"audience,omitempty"`
}

const deskSetting store.Setting[desk] = "desk"

func (s *Session) arrange(change func(*desk)) error {
	d := s.desk
	change(&d)
	if err := deskSetting.Set(s.store, d); err != nil {
		return err
	}
	s.desk = d
	return nil
}

// Scene is the scene on the table. If an undo has taken that away, it is the one that was there before.
func (s *Session) Scene() campaign.ID {
	return s.state.SceneOr(append([]campaign.ID{s.desk.Scene}, s.desk.Earlier...)...)
}

// GoTo puts another scene on the table.
func (s *Session) GoTo(scene campaign.ID) error {
	if err := s.arrange(func(d *desk) {
		const remembered = 20
		earlier := slices.Compact(append([]campaign.ID{s.Scene()}, d.Earlier...))
		d.Scene, d.Earlier = scene, earlier[:min(len(earlier), remembered)]
	}); err != nil {
		return err
	}
	s.announce(campaign.Change{})
	return nil
}

// AddScene creates a scene and puts it on the table.
func (s *Session) AddScene(name string, m campaign.Map) error {
	return s.goToNew(campaign.AddScene{Name: name, Map: m})
}

// AddOverland creates an overland map and puts it on the table.
func (s *Session) AddOverland(command campaign.AddOverland) error { return s.goToNew(command) }

func (s *Session) goToNew(command campaign.Command) error {
	change, err := s.Do(command)
	if err != nil {
		return err
	}
	return s.GoTo(change.Made[0])
}

// OwnDice lists the sides that roll real dice and type them in.
func (s *Session) OwnDice() []rules.Side { return s.desk.OwnDice }

// SetOwnDice remembers which sides roll real dice.
func (s *Session) SetOwnDice(sides []rules.Side) error {
	return s.arrange(func(d *desk) { d.OwnDice = sides })
}

// Audience is whom the window was last showing the campaign to.
func (s *Session) Audience() campaign.Audience { return s.desk.Audience }

// SetAudience remembers that, so that a restart in front of the players shows them no secret.
func (s *Session) SetAudience(a campaign.Audience) error {
	return s.arrange(func(d *desk) { d.Audience = a })
}

func viewpointSetting(scene campaign.ID) store.Setting[space.Viewpoint] {
	return store.Setting[space.Viewpoint](fmt.Sprintf("viewpoint %d", scene))
}

// Viewpoint returns how a scene was last looked at, or the zero value if it never was.
func (s *Session) Viewpoint(scene campaign.ID) (space.Viewpoint, error) {
	return viewpointSetting(scene).Get(s.store)
}

// SetViewpoint remembers how a scene is looked at.
func (s *Session) SetViewpoint(scene campaign.ID, v space.Viewpoint) error {
	return viewpointSetting(scene).Set(s.store, v)
}
