package gui

import (
	"context"

	"tablelight/board/frame"
	"tablelight/gui/kit"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// pictures finds the cached files that maps and photos are drawn from. Whatever
// the cache lacks is made in the background, and shown when it is ready.
type pictures struct {
	t         *table
	portraits map[campaign.Look]string
	tiles     map[string]space.Pyramid
	turn      chan struct{} // lets one photo be decoded at a time
}

func newPictures(t *table) *pictures {
	return &pictures{t: t, portraits: map[campaign.Look]string{}, tiles: map[string]space.Pyramid{}, turn: make(chan struct{}, 1)}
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
		go func() {
			p.turn <- struct{}{}
			err := session.MakePortrait(look)
			<-p.turn
			p.t.app.later(func() { p.finish(err, func() { delete(p.portraits, look) }) })
		}()
	}
	p.portraits[look] = path
	return path
}

func (p *pictures) pyramid(m campaign.Map) space.Pyramid {
	if tiles, asked := p.tiles[m.Picture]; asked {
		return tiles
	}
	t := p.t
	tiles, ready := t.session.Tiles(m)
	if !ready {
		tiles = space.Pyramid{}
		t.app.work(t.ctx, t.app.window, "Preparing the map",
			func(ctx context.Context, progress func(float64)) error { return t.session.CutTiles(ctx, m, progress) },
			func(err error) { p.finish(err, func() { delete(p.tiles, m.Picture) }) })
	}
	// Only the map on the table is remembered, since the cache may drop any other.
	p.tiles = map[string]space.Pyramid{m.Picture: tiles}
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
