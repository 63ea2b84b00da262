package data

import (
	"context"
	"fmt"
	"path/filepath"

	"tablelight/data/picture"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// The methods in this file may be called from any goroutine.

// ReadPicture decodes a picture file. Progress may be nil.
func (s *Session) ReadPicture(ctx context.Context, path string, progress func(done float64)) (*picture.Picture, error) {
	if s.IsAt(path) {
		return nil, ownFile(path)
	}
	return picture.Read(ctx, path, progress)
}

func ownFile(path string) error {
	return fmt.Errorf("%s is this campaign, not a picture", filepath.Base(path))
}

// KeepMap stores a picture in the campaign and cuts it into tiles, ready for a scene.
func (s *Session) KeepMap(ctx context.Context, p *picture.Picture, progress func(done float64)) (campaign.Map, error) {
	if _, err := s.cache.Cut(ctx, p, progress); err != nil {
		return campaign.Map{}, err
	}
	return campaign.NewMap(p.Hash, p.Pixels), s.keep(p)
}

// KeepPhoto stores a picture in the campaign and crops it, ready for a mini.
func (s *Session) KeepPhoto(p *picture.Picture, crop campaign.Crop) error {
	if _, err := s.cache.MakePortrait(p, picture.Crop(crop)); err != nil {
		return err
	}
	return s.keep(p)
}

func (s *Session) keep(p *picture.Picture) error {
	if err := s.store.SavePicture(p.Hash, p.Bytes); err != nil {
		return fmt.Errorf("the picture could not be saved: %w", err)
	}
	return nil
}

// Picture decodes a picture that the campaign holds.
func (s *Session) Picture(hash string) (*picture.Picture, error) {
	return s.storedPicture(context.Background(), hash, nil)
}

func (s *Session) storedPicture(ctx context.Context, hash string, progress func(float64)) (*picture.Picture, error) {
	file, err := s.store.Picture(hash)
	if err != nil {
		return nil, err
	}
	return picture.DecodeWatched(ctx, "a picture in this campaign", file, progress)
}

// Tiles returns a map's tiles if they are in the cache. It is quick.
func (s *Session) Tiles(m campaign.Map) (space.Pyramid, bool) {
	return s.cache.Tiles(m.Picture, m.Pixels)
}

// CutTiles puts a map's tiles back in the cache, as on another computer.
func (s *Session) CutTiles(ctx context.Context, m campaign.Map, progress func(done float64)) error {
	p, err := s.storedPicture(ctx, m.Picture, stage(progress, 0, decodingShare))
	if err == nil {
		defer giveBack(p.Pixels)
		_, err = s.cache.Cut(ctx, p, stage(progress, decodingShare, 1))
	}
	return err
}

// Portrait returns the path of a look's cropped photo if it is in the cache. It is quick.
func (s *Session) Portrait(look campaign.Look) (string, bool) {
	return s.cache.Portrait(look.Photo, picture.Crop(look.Crop))
}

// MakePortrait puts a look's cropped photo in the cache.
func (s *Session) MakePortrait(look campaign.Look) error {
	p, err := s.Picture(look.Photo)
	if err == nil {
		_, err = s.cache.MakePortrait(p, picture.Crop(look.Crop))
	}
	return err
}
