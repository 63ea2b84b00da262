package gui

import (
	"context"
	"errors"

	"fyne.io/fyne/v2"

	"tablelight/data/lines"
	"tablelight/gui/kit"
	"tablelight/rules"
)

const promptHeight = 44

// prompt is the entry under the log. It takes the same lines as `tablelight play`.
// Its slot covers the side panel, so that completions and answers can rise above it.
type prompt struct {
	t     *table
	k     *kit.Keeper
	slot  *kit.Slot
	entry *kit.Entry
	above kit.Object
	tray  *tray
	lab   *labWindow // nil until it is first opened

	completions []lines.Completion
	history     []string
	recalled    int
}

func newPrompt(t *table) *prompt {
	p := &prompt{t: t, k: t.keeper(), entry: kit.NewEntry()}
	p.entry.PlaceHolder = "Roll 2d6+3, or type an action…"
	p.entry.TakesTab = func() bool { return p.entry.Text != "" }
	p.entry.OnChanged = func(string) { p.suggest() }
	p.entry.OnKey = p.key
	p.tray = newTray(t)
	opener := t.keeper().Button("tray", kit.Spec{Icon: kit.OwnIcon("d20"), Hint: "Open the dice tray (D)", OnTap: p.tray.toggle})
	p.slot = kit.Custom(func(size fyne.Size) []kit.Object {
		const margin, side = 12, promptHeight - 8
		width, top := size.Width-2*margin, size.Height-promptHeight+4
		objects := []kit.Object{kit.At(p.entry, margin, top, width-side-6, side), kit.At(opener, margin+width-side, top, side, side)}
		if p.above != nil {
			height := kit.HeightFor(p.above, width)
			objects = append(objects, kit.At(p.above, margin, top-height-4, width, height))
		}
		return objects
	})
	return p
}

func (p *prompt) focus() {
	if p.t.side.folded {
		p.t.side.toggle()
	}
	p.t.app.window.Canvas().Focus(p.entry)
}

// reset forgets what was typed, which another audience must not read.
func (p *prompt) reset() {
	p.history, p.recalled = nil, 0
	p.entry.Replace("")
	p.tray.text.Replace("")
	p.raise(nil)
}

func (p *prompt) raise(content kit.Object) {
	if p.above = nil; content != nil {
		p.above = kit.Floating(kit.Colors().Line, kit.Pad(10, 8, content))
	}
	p.slot.Refresh()
}

func (p *prompt) suggest() {
	p.k.Begin()
	if p.completions = lines.Complete(p.t.view, p.entry.Text, 8); len(p.completions) == 0 {
		p.raise(nil)
		return
	}
	var words []kit.Object
	for i, c := range p.completions {
		spec := kit.Spec{Label: c.Word, Compact: true, OnTap: func() { p.entry.Replace(c.Line); p.focus() }}
		if i == 0 {
			spec.Look = kit.Outlined
		}
		words = append(words, p.k.Button(c.Word, spec))
	}
	p.raise(kit.Column(6, kit.Flow(4, words...), kit.Note("Tab takes the first.")))
}

func (p *prompt) key(key fyne.KeyName) bool {
	switch {
	case kit.IsEnter(key):
		p.submit(p.entry.Text)
	case key == fyne.KeyTab:
		if len(p.completions) > 0 {
			p.entry.Replace(p.completions[0].Line)
		}
	case key == fyne.KeyUp && p.recalled > 0:
		p.recalled--
		p.entry.Replace(p.history[p.recalled])
	case key == fyne.KeyDown && p.recalled < len(p.history):
		p.recalled++
		p.entry.Replace(append(p.history, "")[p.recalled])
	case key == fyne.KeyEscape:
		p.raise(nil)
		return false
	default:
		return false
	}
	return true
}

func (p *prompt) later(title string, work func(context.Context, func(float64)) error, finish func() (lines.Reply, error)) {
	t := p.t
	t.app.work(t.ctx, t.app.window, title, func(ctx context.Context, progress func(float64)) error {
		return errors.Join(work(ctx, progress), ctx.Err())
	}, func(err error) {
		var reply lines.Reply
		if err == nil {
			reply, err = finish()
		}
		if t.app.report(err); reply.Text != "" {
			t.app.toast.Say(reply.Text)
		}
	})
}

func (p *prompt) submit(text string) {
	t := p.t
	reply, err := lines.Runner{Session: t.session, Audience: t.audience, Later: p.later, Import: func(path string, asScene bool) error {
		t.importMaps([]string{path}, asScene)
		return nil
	}}.Run(text)

	p.k.Begin()
	if err != nil {
		var anyway kit.Object
		if rules.IsRefusal(err) {
			anyway = kit.Row(0, p.k.Button("anyway", kit.Spec{Label: "Do it anyway", OnTap: func() { p.submit(text + " force=yes") }}))
		}
		p.answer(kit.Column(6, kit.Problem(err), anyway))
		return
	}
	if text != "" {
		p.history = append(p.history, p.entry.Text)
	}
	p.recalled = len(p.history)
	p.entry.Replace("")
	if p.raise(nil); reply.Text != "" && !reply.Logged {
		p.answer(kit.Prose(reply.Text, kit.Detail, kit.Colors().Text))
	}
}

// answer shows something above the entry until it is clicked away, or more is typed.
func (p *prompt) answer(content kit.Object) {
	p.raise(p.k.Button("answer", kit.Spec{Look: kit.Ghost, Content: content, Hint: "Click to dismiss", OnTap: func() { p.raise(nil) }}))
}

func (t *table) diceCommands() []command {
	return []command{
		{menu: "Dice", title: "Type dice or an action", letter: '/', run: func() { t.prompt.focus() }},
		{menu: "Dice", title: "Dice tray", letter: 'd', run: func() { t.prompt.tray.toggle() }},
		{menu: "Dice", title: "Odds lab…", run: func() { t.openLab("") }},
	}
}
