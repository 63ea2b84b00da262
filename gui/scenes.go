package gui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tablelight/board"
	"tablelight/gui/form"
	"tablelight/gui/kit"
	"tablelight/rules"
	"tablelight/rules/campaign"
)

// scenesPage lists the scenes. The current one is open, with its settings.
type scenesPage struct {
	t    *table
	list *kit.Scroll
	form form.Form
}

func newScenesPage(t *table) *scenesPage {
	p := &scenesPage{t: t, list: kit.NewScroll(6, 12, 8)}
	p.form = form.Form{Keeper: t.keeper(), Canvas: t.app.window.Canvas(), Rebuild: p.refresh, LabelWidth: 44}
	return p
}

func (p *scenesPage) object() kit.Object { return p.list }

func (t *table) newScene() {
	t.app.report(t.session.AddScene("", campaign.Map{}))
	t.side.open(scenesTab)
}

// sceneForm aims a form at the current scene, and returns the rows for some of its fields.
func (t *table) sceneForm(f *form.Form, keys ...string) []kit.Object {
	scene := t.scene()
	f.Subject = fmt.Sprint(scene)
	f.Set = func(s rules.Setting) { t.do(campaign.EditScene{Scene: scene, Settings: []rules.Setting{s}}) }
	return f.Rows(slices.DeleteFunc(t.view.SceneFields(), func(field rules.Field) bool { return !slices.Contains(keys, field.Key) }))
}

func (p *scenesPage) refresh() {
	t, k := p.t, p.form.Keeper
	k.Begin()
	rows := []kit.Object{kit.Spread(6,
		k.Button("new", kit.Spec{Label: "New scene", Icon: theme.ContentAddIcon(), Look: kit.Primary, Snug: true, OnTap: t.newScene}),
		k.Button("overland", kit.Spec{
			Label: "New overland map", Icon: kit.OwnIcon("hex"), Snug: true, Hint: "A map of hexes for the party to travel across", OnTap: t.newOverland,
		})), t.dungeonButton(k)}
	for _, scene := range t.view.Scenes() {
		if scene.ID == t.scene() {
			rows = append(rows, p.current(scene))
		} else {
			rows = append(rows, kit.Lazy(50, func() kit.Object { return p.row(scene) }))
		}
	}
	p.list.Set(rows...)
}

func (t *table) dungeonButton(k *kit.Keeper) kit.Object {
	return k.Button("dungeon", kit.Spec{Label: "Make a dungeon", Icon: kit.OwnIcon("room"), Hint: "A new map of rooms and caves, with its walls, doors and lights", OnTap: t.newDungeon})
}

func describe(scene campaign.SceneSummary) string {
	text := "Blank"
	if o := scene.Overland; o.Exists() {
		return fmt.Sprintf("Overland · %d by %d", o.Columns, o.Rows)
	}
	if scene.Map.Picture != "" {
		text = "Map"
	}
	if text += " · " + rules.Count(scene.Minis, "mini"); scene.Round > 0 {
		text += fmt.Sprintf(" · round %d", scene.Round)
	}
	return text
}

func (p *scenesPage) more(scene campaign.SceneSummary) kit.Object {
	t := p.t
	spec := kit.Spec{Icon: theme.MoreVerticalIcon(), Look: kit.Ghost, Compact: true, Hint: "More for " + scene.Name}
	return p.form.Keeper.MenuButton(fmt.Sprint("more ", scene.ID), spec, func() []*fyne.MenuItem {
		return []*fyne.MenuItem{item("Delete this scene", func() { t.do(campaign.DeleteScene{Scene: scene.ID}) })}
	})
}

func (p *scenesPage) row(scene campaign.SceneSummary) kit.Object {
	t, k, c := p.t, p.form.Keeper, kit.Colors()
	var bring kit.Object = k.Button(fmt.Sprint("bring ", scene.ID), kit.Spec{
		Label: "Bring party", Icon: kit.OwnIcon("party"), Compact: true, Hint: "Go to " + scene.Name + " and bring the party",
		OnTap: func() {
			t.goTo(scene.ID)
			t.summonParty()
		},
	})
	if scene.Overland.Exists() { // the marker stands for the party there
		bring = nil
	}
	words := kit.Column(0, kit.Label(scene.Name, kit.Body, c.Text).Bold(), kit.Label(describe(scene), kit.Small, c.Quiet))
	return k.Button(fmt.Sprint(scene.ID), kit.Spec{
		Hint: "Go to " + scene.Name, OnTap: func() { t.goTo(scene.ID) },
		Content: kit.Pad(6, 0, kit.Row(4, kit.Gap(2, 0), kit.Grow(words), bring, p.more(scene))),
	})
}

func (p *scenesPage) current(scene campaign.SceneSummary) kit.Object {
	t, k, c := p.t, p.form.Keeper, kit.Colors()
	name := t.sceneForm(&p.form, campaign.NameField)[0]
	other := kit.Spec{
		Label: "Bring party", Icon: kit.OwnIcon("party"), Hint: "Stand the party on this scene",
		OnTap: t.summonParty,
	}
	if t.board.CanPaint() {
		other = kit.Spec{Label: "Terrain…", Icon: kit.OwnIcon("brush"), Hint: "Paint terrain, and size the map", OnTap: t.terrain.toggle}
	}
	buttons := kit.Grid(2, 6, k.Button("map", kit.Spec{Label: "Map and grid…", Icon: kit.OwnIcon("scale"), OnTap: t.scale.show}), k.Button("other", other))
	return kit.Stack(kit.Plate(c.Card, c.Caution, kit.Corner), kit.Pad(10, 10, kit.Column(8,
		kit.Row(4, kit.Grow(name), p.more(scene)), kit.Note("On the table · "+describe(scene)), buttons)))
}

func (t *table) sceneCommands() []command {
	list := []command{
		{menu: "Scene", title: "New scene", run: t.newScene},
		{menu: "Scene", title: "New dungeon", run: t.newDungeon},
		{menu: "Scene", title: "New dungeon of a size or a seed…", run: t.askDungeon},
		{menu: "Scene", title: "New overland map", run: t.newOverland},
		{menu: "Scene", title: "Go to the overland map", letter: 'o', run: t.goOverland, enabled: t.canGoOverland},
		{menu: "Scene", title: "Paint the overland map…", letter: 't', run: func() { t.terrain.toggle() }, enabled: t.board.CanPaint},
		{menu: "Scene", title: "Choose a map…", divided: true, run: t.chooseMap},
		{menu: "Scene", title: "Map, scale and grid…", letter: 'm', run: func() { t.scale.toggle() }},
		{menu: "Scene", title: "Align the grid…", run: func() { t.scale.align.begin(board.Boxing) }, enabled: func() bool { return t.view.Scene.Map.Picture != "" }},
		{menu: "Scene", title: "Props…", run: func() { t.scale.props.toggle() }, enabled: t.isGM},
		{menu: "Scene", title: "Turn the scene left", run: func() { t.turnScene(false) }},
		{menu: "Scene", title: "Turn the scene right", run: func() { t.turnScene(true) }},
		{menu: "Scene", title: "Bring the party here", run: t.summonParty},
		{menu: "Scene", title: "Delete this scene", divided: true, run: func() { t.do(campaign.DeleteScene{Scene: t.scene()}) }},
	}
	if name := t.session.State().MatName(); name != "" {
		list = append(list, command{menu: "Scene", title: name + "…", letter: 'z', divided: true, run: func() { t.zones.toggle() }})
	}
	return list
}
