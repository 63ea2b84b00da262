package gui

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tablelight/gui/kit"
	"tablelight/rules/campaign"
)

// offers shows a sheet's actions. One that the rules advise against is dim and
// says why, but can still be clicked, since the GM decides.
func (s *sheetView) offers(sheet campaign.Sheet) []kit.Object {
	const mostUnfit = 5 // that the menu lists with the others
	k := s.form.Keeper
	begin := func(o campaign.Offer) func() {
		return func() {
			s.t.actions.begin(o.Call)
			s.t.app.window.RequestFocus()
		}
	}
	var buttons []kit.Object
	var aside, unfit []*fyne.MenuItem
	due, _ := s.t.view.Due()
	for i, o := range sheet.Offers {
		if o.Aside && o.Why != "" {
			unfit = append(unfit, item(o.Label, begin(o)))
			continue
		} else if o.Aside {
			aside = append(aside, item(o.Label, begin(o)))
			continue
		}
		label := strings.TrimSuffix(o.Label+" · "+o.Detail, " · ")
		if i < 9 {
			o.Hint = fmt.Sprintf("%s Key: %d", kit.Sentence(o.Hint), i+1)
		}
		buttons = append(buttons, k.Button("offer "+o.Label, kit.Spec{
			Label: label, Look: kit.Chosen(o.Why == "" && (i == 0 || o.Call.Verb == due.Verb)), Dim: o.Why != "", Snug: true, Hint: o.Hint, OnTap: begin(o),
		}))
	}

	if len(unfit) > mostUnfit {
		unfit = []*fyne.MenuItem{{Label: "Not now, by the rules", ChildMenu: fyne.NewMenu("", unfit...)}}
	}
	aside = append(aside, unfit...)

	heading := []kit.Object{kit.Grow(kit.Section("Actions"))}
	figure, placed := s.t.view.Figure(sheet.ID)
	if figure.Acting {
		heading[0] = kit.Grow(kit.Section("This turn"))
	}
	if aside != nil {
		heading = append(heading, k.MenuButton("aside", kit.Spec{Hint: "More actions", Look: kit.Ghost, Content: kit.Pad(6, 1, kit.Row(2,
			kit.Label("More", kit.Small, kit.Colors().Quiet), kit.Spec{Dim: true}.Glyph(theme.MenuDropDownIcon(), 16)))}, func() []*fyne.MenuItem { return aside }))
	}
	// The first actions are the commonest, and get the wider buttons.
	lead := min(2, len(buttons))
	rows := []kit.Object{kit.Row(0, heading...), abreast(buttons[:lead])}
	for rest := range slices.Chunk(buttons[lead:], 4) {
		rows = append(rows, abreast(rest))
	}
	rows = append(rows, reasons(sheet.Offers[:len(buttons)])...)
	if !placed {
		rows = append(rows, k.Button("place", kit.Spec{
			Label: "Place on this scene", Icon: theme.ContentAddIcon(), OnTap: func() { s.t.placeSomewhere(sheet.Person) },
		}))
	}
	return append(rows, kit.Gap(0, 2))
}

func abreast(buttons []kit.Object) kit.Object {
	return kit.FirstThatFits(kit.Grid(max(1, len(buttons)), 6, buttons...), kit.Spread(6, buttons...), kit.Grid(2, 6, buttons...))
}

// reasons says once what stands against each of some offers.
func reasons(offers []campaign.Offer) (rows []kit.Object) {
	var order []string
	labels := map[string][]string{}
	for _, o := range offers {
		if o.Why != "" && labels[o.Why] == nil {
			order = append(order, o.Why)
		}
		labels[o.Why] = append(labels[o.Why], o.Label)
	}
	for _, why := range order {
		if len(labels[why]) < len(offers) {
			why = strings.Join(labels[why], ", ") + ": " + why
		}
		rows = append(rows, kit.Note(kit.Sentence(why)))
	}
	return rows
}
