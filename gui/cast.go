package gui

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tablelight/gui/kit"
	"tablelight/rules"
	"tablelight/rules/campaign"
)

// castPage lists every character of the campaign.
type castPage struct {
	t      *table
	k      *kit.Keeper
	list   *kit.Scroll
	search *kit.Entry
}

func newCastPage(t *table) *castPage {
	p := &castPage{t: t, k: t.keeper(), list: kit.NewScroll(2, 12, 8), search: kit.NewEntry()}
	p.search.PlaceHolder = "Find somebody"
	p.search.OnChanged = func(string) { p.refresh() }
	return p
}

func (p *castPage) object() kit.Object { return p.list }

func (t *table) creationButtons(k *kit.Keeper) kit.Object {
	return kit.Grid(2, 6,
		k.Button("new character", kit.Spec{
			Label: "New character", Icon: theme.ContentAddIcon(), Look: kit.Primary,
			Hint: "Make a player's character, step by step", OnTap: func() { t.create(false, t.arrival(true)) },
		}),
		k.Button("new npc", kit.Spec{
			Label: "New NPC", Icon: theme.ContentAddIcon(),
			Hint: "Make a character of the GM's, with any numbers", OnTap: func() { t.create(true, t.board.Middle()) },
		}))
}

func (p *castPage) refresh() {
	const worthSearching = 8
	p.k.Begin()
	cast := p.t.view.Cast()
	rows := []kit.Object{p.t.creationButtons(p.k), p.t.groupButton(p.k)}
	if len(cast) > worthSearching || p.search.Text != "" {
		rows = append(rows, kit.Pad(0, 4, p.search))
	}
	if len(cast) == 0 {
		rows = append(rows, kit.Pad(0, 8, kit.Note("The cast is empty. Make a character for each player, and NPCs for them to meet.")))
	}

	wanted := rules.NameKey(p.search.Text)
	found := slices.DeleteFunc(cast, func(c campaign.Person) bool { return wanted != "" && !strings.Contains(rules.NameKey(c.Name), wanted) })
	if len(found) == 0 && wanted != "" {
		rows = append(rows, kit.Note("Nobody has such a name."))
	}
	slices.SortStableFunc(found, func(a, b campaign.Person) int { return cmp.Compare(b.Side, a.Side) })
	here := map[campaign.ID]campaign.Figure{}
	for _, f := range p.t.view.Figures {
		here[f.ID] = f
	}
	for i, who := range found {
		if i == 0 || found[i-1].Side != who.Side {
			rows = append(rows, kit.Column(0, kit.Gap(0, 8), kit.Section(string(who.Side))))
		}
		rows = append(rows, kit.Lazy(46, func() kit.Object { return p.row(who, here[who.ID]) }))
	}
	p.list.Set(rows...)
}

// row shows a character. The figure is zero if it has no mini on this scene.
func (p *castPage) row(who campaign.Person, figure campaign.Figure) kit.Object {
	t, c, key := p.t, kit.Colors(), who.Name+"/"
	detail := subtitle(who)
	if figure.Hidden {
		detail += " · hidden"
	}
	var place, copies kit.Object
	if figure.ID == 0 {
		place = p.k.Button(key+"place", kit.Spec{Label: "Place", Compact: true, Hint: "Place " + who.Name + " on this scene", OnTap: func() {
			t.placeSomewhere(who)
		}})
	}
	if who.NPC {
		copies = p.k.Button(key+"copies", kit.Spec{
			Icon: theme.ContentCopyIcon(), Look: kit.Ghost, Compact: true, Hint: "Place numbered copies of " + who.Name, OnTap: func() { t.askCopies(who) },
		})
	}
	menu := func() []*fyne.MenuItem { return t.characterMenu(who) }
	more := p.k.MenuButton(key+"more", kit.Spec{Icon: theme.MoreVerticalIcon(), Look: kit.Ghost, Compact: true, Hint: "More for " + who.Name}, menu)
	words := kit.Column(0, kit.Label(who.Name, kit.Body, c.Text).Bold(), kit.Label(detail, kit.Small, c.Quiet))
	return p.k.Button(key, kit.Spec{
		Look: kit.Ghost, OnTap: func() { t.show(who.ID) }, OnMenu: func() { kit.ShowMenu(more, menu()...) },
		Content: kit.Pad(4, 0, kit.Row(4, t.pictures.avatar(who, 34), kit.Gap(2, 0), kit.Grow(words), place, copies, more)),
	})
}
