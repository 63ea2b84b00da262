package lines

import (
	"strings"
	"testing"

	"tablelight/data/dungeon"
	"tablelight/rules/campaign"
)

func TestSketchesAreTypedErasedAndUndone(t *testing.T) {
	r := newRunner(t)
	kinds := func() string {
		var all []string
		for _, s := range r.Session.View(r.Audience).Sketches() {
			all = append(all, string(s.Kind)+s.Text)
		}
		return strings.Join(all, ", ")
	}
	expect := func(script, reply, left string) {
		t.Helper()
		if got := play(t, r, script); got != reply || kinds() != left {
			t.Errorf("%s: got %q with %q", script, got, kinds())
		}
	}
	expect("sketch pen 0 0 1 1 2 0 color=red\nwrite Old well 3 3 layer=gm\npin Trap 4 4 note=A pit", "", "pen, textOld well, pinTrap")
	expect("area line 1 1 2 1 size=4\nundo\narea circle 8 8 9 8 size=2", "inside = Drone 2", "pen, textOld well, pinTrap, circle")
	expect("erase drawings layer=players\nerase areas", "", "textOld well, pinTrap")
	r.Audience = campaign.Players
	expect("area circle 8 8 10 8\npin Camp 1 2", "", "circle, pinCamp")
	expect("erase pins\narea circle 8 8 10 8", "inside = nobody", "circle, circle")
	for line, want := range map[string]string{
		"sketch line 0 0 1 1 layer=gm": `there is no "layer"`, "erase drawings": "nothing to erase", "sketch pen 0 0 1": "two numbers",
		"area square 0 0 1 1": "choose from", "new-dungeon seed=x": "whole number", "new-dungeon size=vast": "small, medium, large",
	} {
		if _, err := r.Run(line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
}

func TestANewDungeonIsOneStepAndLiesOnTheGrid(t *testing.T) {
	r, want := newRunner(t), dungeon.New(7, dungeon.Small)
	if got := play(t, r, "new-dungeon The Pit seed=7 size=small"); got != "The Pit seed = 7" {
		t.Errorf("got %q", got)
	}
	v := r.Session.View(campaign.GM)
	if size := v.Scene.Area().Size(); size.X != 32 || size.Y != 24 || len(v.Walls()) != len(want.Plan().Walls) || !v.Scene.Dark {
		t.Errorf("the scene is %+v, with %d walls", v.Scene, len(v.Walls()))
	}
	if pins := v.Sketches(); len(pins) != 1 || !strings.Contains(pins[0].Note, "seed 7") || !pins[0].Secret {
		t.Errorf("the pins are %v", pins)
	}
	if play(t, r, "undo"); len(r.Session.View(campaign.GM).Scenes()) != 1 {
		t.Error("undo leaves the scene")
	}
}
