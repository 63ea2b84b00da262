package gui

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"tablelight/data"
	"tablelight/data/uvtt"
	"tablelight/gui/kit"
)

func pathsOf(uris []fyne.URI) []string {
	paths := make([]string, len(uris))
	for i, uri := range uris {
		paths[i] = uri.Path()
	}
	return paths
}

// topDialog returns the dialog that has a window's input, if it is one of ours.
func topDialog(w fyne.Window) (*kit.Dialog, bool) {
	d, ok := w.Canvas().Overlays().Top().(*kit.Dialog)
	return d, ok
}

// dropped takes files dropped on the main window. One picture becomes the
// scene's map, and each of several gets a scene of its own. While the props card is open they become props.
func (a *app) dropped(paths []string) {
	if d, ok := topDialog(a.window); ok && d.OnFiles != nil {
		d.OnFiles(paths)
		return
	}
	campaign := slices.IndexFunc(paths, func(path string) bool { return strings.EqualFold(filepath.Ext(path), data.Extension) })
	switch {
	case len(paths) == 0:
	case a.window.Canvas().Overlays().Top() != nil:
		a.report(errors.New("close the dialog first, and then drop the file again"))
	case campaign >= 0:
		a.open(paths[campaign])
	case a.table == nil:
		a.report(errors.New(filepath.Base(paths[0]) + " is not a campaign; to use a picture as a map, first open or start a campaign"))
	case !data.IsMap(paths[0]):
		a.table.importDesign(a.toast, paths[0])
	case a.table.scale.props.open && a.table.isGM() && !slices.Contains(uvtt.Extensions, strings.ToLower(filepath.Ext(paths[0]))):
		a.table.scale.props.add(paths, a.table.board.PropSpot())
	default:
		a.table.importMaps(paths, len(paths) > 1)
	}
}

// fileFilter offers files by extension. Fyne's dialog opens the file chosen,
// which would drop the lock on the open campaign, so that one is never offered.
type fileFilter struct {
	extensions []string
	except     *data.Session // nil on the start screen
}

func (f fileFilter) Matches(uri fyne.URI) bool {
	return slices.Contains(f.extensions, strings.ToLower(uri.Extension())) && (f.except == nil || !f.except.IsAt(uri.Path()))
}

// chooseFile asks for a file, starting in a folder, or with "" where Fyne last was.
func (a *app) chooseFile(w fyne.Window, title, folder string, extensions []string, chosen func(path string)) {
	filter := fileFilter{extensions: extensions}
	if a.table != nil {
		filter.except = a.table.session
	}
	d := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if file == nil || err != nil {
			a.report(err)
			return
		}
		a.report(file.Close())
		chosen(file.URI().Path())
	}, w)
	d.SetTitleText(title)
	d.SetFilter(filter)
	if start, err := storage.ListerForURI(storage.NewFileURI(folder)); folder != "" && err == nil {
		d.SetLocation(start)
	}
	a.chooser = d
	d.SetOnClosed(func() { a.chooser = nil })
	showFileDialog(d, w)
}

func showFileDialog(d *dialog.FileDialog, w fyne.Window) {
	d.Show()
	d.Resize(w.Canvas().Size().Min(fyne.NewSize(900, 600)).SubtractWidthHeight(32, 32))
}

func (a *app) chooseCampaign() {
	a.chooseFile(a.window, "Open a campaign", a.Library.Dir, []string{data.Extension}, a.open)
}
