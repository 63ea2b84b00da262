package gui

import (
	"context"

	"tablelight/board/frame"
	"tablelight/gui/kit"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// pictures finds the cached files that maps, props and photos are drawn from. Whatever
// the cache lacks is made in the background, and shown when it is ready.
type pictures struct {
	t         *table
	portraits map[campaign.Look]string
	scene     campaign.ID // whose map and props the tiles are
	tiles     map[string]space.Pyramid
	turn      chan struct{} // lets one photo be decoded at a time
}

func newPictures(t *table) *pictures {
	return &pictures{t: t, portraits: map[campaign.Look]string{}, turn: make(chan struct{}, 1)}
}

func (p *pictures) face(who campaign.Person) frame.Face {
	face := frame.Face{Emblem: who.Look.Emblem, Color: kit.BoardPalette.Side(who.Side)}
	if who.Look.Photo != "" {
		face.Photo = p.portrait(who.Look)
	}
	return face
}

func (p *pictures) avatar(who campaign.Person, size float32) kit.Object {
	return kit.Avatar(p.face(who), size)
}

func (p *pictures) portrait(look campaign.Look) string {
	if path, asked := p.portraits[look]; asked {
		return path
	}
	session := p.t.session
	path, ready := session.Portrait(look)
	if !ready {
		path = ""
		p.quietly(func() error { return session.MakePortrait(look) }, func() { delete(p.portraits, look) })
	}
	p.portraits[look] = path
	return path
}

// quietly makes a small picture without a dialog, when its turn comes.
func (p *pictures) quietly(prepare func() error, forget func()) {
	go func() {
		p.turn <- struct{}{}
		err := prepare()
		<-p.turn
		p.t.app.later(func() { p.finish(err, forget) })
	}()
}

func (p *pictures) pyramid(m campaign.Map) space.Pyramid {
	t := p.t
	if p.scene != t.scene() { // the cache may since have dropped those of any other scene
		p.scene, p.tiles = t.scene(), map[string]space.Pyramid{}
	}
	if tiles, asked := p.tiles[m.Picture]; asked {
		return tiles
	}
	tiles, ready := t.session.Tiles(m)
	forget := func() { delete(p.tiles, m.Picture) }
	switch {
	case ready:
	case m.Picture == t.view.Scene.Map.Picture:
		t.app.work(t.ctx, t.app.window, "Preparing the map",
			func(ctx context.Context, progress func(float64)) error { return t.session.CutTiles(ctx, m, progress) },
			func(err error) { p.finish(err, forget) })
	default:
		p.quietly(func() error { return t.session.CutTiles(t.ctx, m, nil) }, forget)
	}
	p.tiles[m.Picture] = tiles
	return tiles
}

func (p *pictures) finish(err error, forget func()) {
	switch {
	case p.t.ctx.Err() != nil:
	case err != nil:
		p.t.app.report(err)
	default:
		forget()
		p.t.board.Refresh()
		p.t.refreshPanels()
		p.t.windows.refresh()
	}
}
