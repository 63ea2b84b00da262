package lines

import (
	"errors"
	"fmt"

	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
	"tablelight/rules/space/sight"
)

func sightForms() []form {
	return []form{
		{"wall", "X Y X Y… [kind=door]", 4, forGM((*job).wall)},
		{"open", "X Y", 2, func(j *job) error { return j.swing(true) }},
		{"close", "X Y", 2, func(j *job) error { return j.swing(false) }},
		{"light", "X Y [range=6] [color=red]", 2, forGM((*job).light)},
		{"reveal", "all | X Y [X Y…]", 1, forGM(func(j *job) error { return j.paintFog(true) })},
		{"cover", "all | X Y [X Y…]", 1, forGM(func(j *job) error { return j.paintFog(false) })},
	}
}

func forGM(run func(*job) error) func(*job) error {
	return func(j *job) error {
		if j.Audience != campaign.GM {
			return errors.New("this is for the GM's view; switch Players off")
		}
		return run(j)
	}
}

// points reads all the words as places.
func (j *job) points() (path space.Path, err error) {
	if len(j.words)%2 == 1 {
		return nil, fmt.Errorf("places take two numbers each, and this has %s", rules.Count(len(j.words), "word"))
	}
	path = make(space.Path, len(j.words)/2)
	for i := len(path) - 1; i >= 0 && err == nil; i-- {
		path[i], err = j.takePoint()
	}
	return path, err
}

func (j *job) onePoint() (space.Point, error) {
	path, err := j.points()
	if err != nil {
		return space.Point{}, err
	}
	if len(path) > 1 {
		return space.Point{}, errors.New("this takes one place")
	}
	return path[0], nil
}

func (j *job) assign(fields []rules.Field) error {
	for _, s := range j.settings {
		if err := rules.Assign(fields, s); err != nil {
			return err
		}
	}
	return nil
}

func (j *job) wall() (err error) {
	command := campaign.BuildWalls{Scene: j.scene()}
	if command.Path, err = j.points(); err != nil {
		return err
	}
	if err := j.assign([]rules.Field{rules.Choice("kind", "The kind", &command.Kind, campaign.WallKinds...)}); err != nil {
		return err
	}
	return j.do(command)
}

// swing opens or closes the nearest door within a cell of a place.
func (j *job) swing(open bool) error {
	at, err := j.onePoint()
	if err != nil {
		return err
	}
	command, reach := campaign.SwingDoor{Open: open}, 1.0
	for _, door := range j.view.Doors() {
		if far := door.Line.Distance(at); far <= reach && door.ID != 0 {
			command.Door, reach = door.ID, far
		}
	}
	if command.Door == 0 {
		return fmt.Errorf("there is no door within a cell of %s", space.Path{at})
	}
	return j.do(command)
}

func (j *job) light() (err error) {
	l := campaign.NewLight()
	if l.At, err = j.onePoint(); err != nil {
		return err
	}
	if err := j.assign(l.Fields(j.view.Game.Unit)); err != nil {
		return err
	}
	l.Scene = j.scene()
	return j.do(campaign.PutLight{Light: l})
}

// paintFog takes one place as a room, two as a rectangle, and more as a polygon.
func (j *job) paintFog(reveal bool) error {
	switch all := len(j.words) == 1 && rules.Key(j.words[0]) == "all"; {
	case all && reveal:
		return j.do(campaign.RevealAll{Scene: j.scene()})
	case all:
		return j.do(campaign.CoverAll{Scene: j.scene()})
	}
	corners, err := j.points()
	if err != nil {
		return err
	}
	if err := campaign.CheckFog(corners.Bounds()); err != nil {
		return err
	}
	command := campaign.PaintFog{Scene: j.scene(), Reveal: reveal}
	switch len(corners) {
	case 1:
		return j.do(campaign.ToggleRoom{Scene: j.scene(), At: corners[0], Reveal: &reveal})
	case 2:
		command.Floor = sight.Rect(corners.Bounds())
	default:
		command.Floor = sight.Polygon(corners)
	}
	return j.do(command)
}
