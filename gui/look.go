package gui

import (
	"context"
	"image"
	"math"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tablelight/assets"
	"tablelight/data/picture"
	"tablelight/gui/kit"
	"tablelight/rules"
	"tablelight/rules/campaign"
)

const (
	cropperSize = 190
	mostZoom    = 8
)

// lookPicker is the part of a dialog that picks an emblem, or a photo and its crop.
type lookPicker struct {
	t       *table
	window  fyne.Window
	dialog  *kit.Dialog
	changed func(problem error)

	look    campaign.Look
	side    rules.Side
	photo   *picture.Picture // nil while the emblem is in use
	preview *image.RGBA
	zoom    *widget.Slider
	grip    *kit.Grip
}

func newLookPicker(t *table, w fyne.Window, d *kit.Dialog, who campaign.Person, changed func(error)) *lookPicker {
	p := &lookPicker{t: t, window: w, dialog: d, changed: changed, look: who.Look, side: who.Side}
	p.zoom = widget.NewSlider(1, mostZoom)
	p.zoom.Step, p.zoom.OnChanged = 0.01, func(zoom float64) { p.crop(0, 0, zoom) }
	p.grip = kit.NewGrip(desktop.PointerCursor, func(d fyne.Delta) { p.crop(float64(-d.DX), float64(-d.DY), p.look.Crop.Zoom) })
	p.grip.OnWheel = func(notches float32) { p.zoom.SetValue(p.zoom.Value * math.Pow(1.12, float64(notches))) }
	d.OnFiles = func(paths []string) { p.useFile(paths[0]) }
	if who.Look.Photo != "" {
		p.load("Opening the photo", who.Look.Crop, func(context.Context, func(float64)) (*picture.Picture, error) {
			return t.session.Picture(who.Look.Photo)
		})
	}
	return p
}

func (p *lookPicker) useFile(path string) {
	p.load("Opening "+filepath.Base(path), campaign.Crop{X: 0.5, Y: 0.5, Zoom: 1}, func(ctx context.Context, progress func(float64)) (*picture.Picture, error) {
		return p.t.session.ReadPicture(ctx, path, progress)
	})
}

func (p *lookPicker) load(title string, crop campaign.Crop, read func(context.Context, func(float64)) (*picture.Picture, error)) {
	var photo *picture.Picture
	var preview *image.RGBA
	p.t.app.work(p.t.ctx, p.window, title, func(ctx context.Context, progress func(float64)) (err error) {
		if photo, err = read(ctx, progress); err != nil {
			return err
		}
		preview = photo.Preview(1200)
		return ctx.Err()
	}, func(err error) {
		if err == nil {
			p.photo, p.preview, p.look.Photo, p.look.Crop = photo, preview, photo.Hash, crop
			p.zoom.Value = crop.Zoom
			p.zoom.Refresh()
		}
		p.changed(err)
	})
}

func (p *lookPicker) square() image.Rectangle {
	return picture.Crop(p.look.Crop).Square(p.preview.Rect.Size())
}

// crop pans the photo by points of the cropper, and zooms it.
func (p *lookPicker) crop(dx, dy, zoom float64) {
	if p.photo == nil {
		return
	}
	size, c := p.preview.Rect.Size(), &p.look.Crop
	side := float64(min(size.X, size.Y)) / zoom
	pan := func(share, points float64, extent int) float64 {
		edge := side / 2 / float64(extent)
		return min(max(share+points*side/cropperSize/float64(extent), edge), 1-edge)
	}
	*c = campaign.Crop{X: pan(c.X, dx, size.X), Y: pan(c.Y, dy, size.Y), Zoom: zoom}
	p.changed(nil)
}

// avatar shows the mini as it would be.
func (p *lookPicker) avatar(size float32) kit.Object {
	face := p.t.pictures.face(campaign.Person{Side: p.side, Look: campaign.Look{Emblem: p.look.Emblem}})
	if p.photo == nil {
		return kit.Avatar(face, size)
	}
	photo := canvas.NewImageFromImage(p.preview.SubImage(p.square()))
	photo.CornerRadius = size / 2
	ring := &canvas.Circle{StrokeColor: face.Color, StrokeWidth: size * 0.058}
	return kit.Sized(size, size, kit.Stack(&canvas.Circle{FillColor: kit.BoardPalette.Plate}, kit.Pad(1, 1, photo), ring))
}

func (p *lookPicker) object() kit.Object {
	d := p.dialog
	choose := kit.Spec{Label: "Use a photo…", Icon: theme.FileImageIcon(), OnTap: func() {
		p.t.app.chooseFile(p.window, "Choose a photo", "", picture.Extensions, p.useFile)
	}}
	if p.photo != nil {
		choose.Label = "Another photo…"
		back := kit.Spec{Label: "Use an emblem instead", OnTap: func() {
			p.photo, p.look = nil, campaign.Look{Emblem: p.look.Emblem}
			p.changed(nil)
		}}
		return kit.Row(18, kit.Stack(p.avatar(cropperSize), p.grip), kit.Grow(kit.Column(8,
			kit.Note("Drag the photo into place, and zoom with the wheel or the slider."), p.zoom, d.Button("photo", choose), d.Button("emblem", back))))
	}
	var emblems []kit.Object
	for _, name := range assets.Emblems() {
		spec := kit.Spec{Look: kit.Ghost, Round: true, Hint: name, OnTap: func() {
			p.look = campaign.Look{Emblem: name}
			p.changed(nil)
		}}
		if name == p.look.Emblem {
			spec.Look = kit.Primary
		}
		spec.Content = kit.Pad(4, 4, p.t.pictures.avatar(campaign.Person{Side: p.side, Look: campaign.Look{Emblem: name}}, 40))
		emblems = append(emblems, d.Button("emblem "+name, spec))
	}
	return kit.Column(10, kit.Flow(3, emblems...),
		kit.Row(10, d.Button("photo", choose), kit.Grow(kit.Note("A photo of your own toy, say. You can drop the file here too."))))
}

// keep stores any photo in the campaign, and then hands on the look.
func (p *lookPicker) keep(done func(campaign.Look)) {
	look, photo := p.look, p.photo
	if photo == nil {
		done(look)
		return
	}
	p.t.app.work(p.t.ctx, p.window, "Saving the photo", func(context.Context, func(float64)) error {
		return p.t.session.KeepPhoto(photo, look.Crop)
	}, func(err error) {
		if err != nil {
			p.changed(err)
		} else if p.dialog.Visible() {
			done(look)
		}
	})
}

// changeLook opens the dialog that gives a character another mini.
func (t *table) changeLook(w fyne.Window, toast *kit.Toast, who campaign.Person) {
	d := kit.NewDialog(w.Canvas(), 510)
	var picker *lookPicker
	d.OnEnter = func() {
		picker.keep(func(look campaign.Look) {
			d.Close()
			t.doOn(toast, campaign.SetLook{Character: who.ID, Look: look})
		})
	}
	fill := func(problem error) {
		d.Begin()
		d.Fill(who.Name+"'s mini", d.Foot(nil, "Use this"), picker.object(), kit.Problem(problem))
	}
	picker = newLookPicker(t, w, d, who, fill)
	fill(nil)
}
