package gui

import (
	"errors"
	"time"

	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// cameraKeeper gives each scene its own viewpoint, and saves it once it has come to rest.
type cameraKeeper struct {
	t     *table
	scene campaign.ID
	saved space.Viewpoint
	timer *time.Timer
}

func (k *cameraKeeper) moved() {
	const rest = time.Second
	if k.t.board.Viewpoint() == k.saved {
		return
	}
	if k.timer != nil {
		k.timer.Reset(rest)
		return
	}
	k.timer = time.AfterFunc(rest, func() {
		k.t.app.later(func() {
			if k.t.ctx.Err() == nil {
				k.t.app.report(k.save())
			}
		})
	})
}

func (k *cameraKeeper) save() error {
	now := k.t.board.Viewpoint()
	if k.scene == 0 || now == k.saved {
		return nil
	}
	k.saved = now
	return k.t.session.SetViewpoint(k.scene, now)
}

// follow aims the camera for the next view. When a map is only scaled or
// shifted, the picture stays where it is on the screen and the grid changes over it.
func (k *cameraKeeper) follow(before, next *campaign.View) (err error) {
	if k.scene != next.Scene.ID {
		saveErr := k.save()
		k.scene = next.Scene.ID
		k.saved, err = k.t.session.Viewpoint(k.scene)
		k.t.board.LookAt(k.saved)
		return errors.Join(saveErr, err)
	}
	if old, now := before.Scene.Map, next.Scene.Map; old.Picture == now.Picture && old != now {
		v, moved := k.t.board.Viewpoint(), old.Onto(now)
		k.t.board.LookAt(space.Viewpoint{Centre: moved.Point(v.Centre), Zoom: v.Zoom / moved.Scale})
		if moved.Turns != 0 && !v.Fitted.Empty() {
			k.t.app.later(k.t.board.Fit) // once the board has the view
		}
	}
	return nil
}
