package kit

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Toast is a message that floats at the foot of a window for a while. Stack it over the content.
type Toast struct {
	Slot
	keeper  Keeper
	content Object
}

// NewToast returns a toast that shows nothing.
func NewToast() *Toast {
	t := &Toast{}
	t.build = func(size fyne.Size) []Object {
		if t.content == nil {
			return nil
		}
		width := min(t.content.MinSize().Width, size.Width-24, 640)
		height := HeightFor(t.content, width)
		return []Object{At(t.content, (size.Width-width)/2, size.Height-height-14, width, height)}
	}
	t.ExtendBaseWidget(t)
	return t
}

// Say shows a message.
func (t *Toast) Say(text string) { t.show(text, false, nil) }

// Warn shows an error. If override is not nil, a button offers it.
func (t *Toast) Warn(err error, override func()) { t.show(Sentence(err.Error()), true, override) }

func (t *Toast) show(text string, problem bool, override func()) {
	c := Colors()
	t.keeper = Keeper{}
	outline := c.Line
	if problem {
		outline = c.Harm
	}
	var anyway Object
	if override != nil {
		anyway = t.keeper.Button("anyway", Spec{Label: "Do it anyway", OnTap: func() { t.Clear(); override() }})
	}
	dismiss := t.keeper.Button("dismiss", Spec{Icon: theme.CancelIcon(), Look: Ghost, Compact: true, Hint: "Dismiss", OnTap: t.Clear})
	content := Floating(outline, Pad(14, 9, Row(12, Grow(Prose(text, Body, c.Text)), anyway, dismiss)))
	t.content = content
	t.Refresh()

	reading := 8*time.Second + time.Duration(len(text))*60*time.Millisecond
	time.AfterFunc(reading, func() {
		fyne.Do(func() {
			if t.content == content {
				t.Clear()
			}
		})
	})
}

// Clear takes the message away.
func (t *Toast) Clear() {
	if t.content != nil {
		t.content = nil
		t.Refresh()
	}
}
