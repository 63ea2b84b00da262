package guitest

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"tablelight/gui/guitest/desktop"
)

type windowID = desktop.Window

// window is what one window shows. Places are in pixels from its top left corner.
type window struct {
	ID      windowID
	Title   string
	Bounds  image.Rectangle
	Items   []item // in the order of painting
	Board   image.Rectangle
	Mini    image.Point // of the mini asked for
	HasMini bool
	Dirty   bool // Fyne is about to paint it again
}

// item is some words, a button's hint, or an entry.
type item struct {
	Text      string
	Hint      string // of a button, or an entry's placeholder
	Area      image.Rectangle
	Clickable bool // it takes clicks, and nothing covers it
	InMenuBar bool
	Entry     bool
	Focused   bool
}

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// text is all the window's words, with a space between one item and the next.
func (w window) text() string {
	var words []string
	for _, it := range w.Items {
		if it.Text != "" {
			words = append(words, it.Text)
		}
	}
	return strings.Join(words, " ")
}

// mentions reports whether words are anywhere in the window, its title and hints included.
func (w window) mentions(words string) bool {
	has := func(text string) bool { return strings.Contains(strings.ToLower(text), strings.ToLower(words)) }
	return has(w.Title) || has(w.text()) || slices.ContainsFunc(w.Items, func(it item) bool { return has(it.Hint) })
}

// target returns the topmost thing to click that has a label, or else a hint.
func (w window) target(name string, inMenuBar bool) (item, bool) {
	for _, it := range slices.Backward(w.Items) {
		if it.Clickable && it.InMenuBar == inMenuBar && (it.Text == name && !it.Entry || it.Hint == name) {
			return it, true
		}
	}
	return item{}, false
}

// entry returns the entry with a placeholder, or the one that follows a label.
func (w window) entry(name string) (item, bool) {
	for i, it := range slices.Backward(w.Items) {
		if it.Entry && it.Clickable && (it.Hint == name || i > 0 && w.Items[i-1].Text == name) {
			return it, true
		}
	}
	return item{}, false
}

func (w window) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "window %q shows:", w.Title)
	if w.HasMini {
		fmt.Fprintf(&text, "\n  %v the mini", w.Mini)
	}
	for _, it := range w.Items {
		switch {
		case it.Entry:
			fmt.Fprintf(&text, "\n  %v entry %q, placeholder %q, focused %t", middle(it.Area), it.Text, it.Hint, it.Focused)
		case it.Text == "":
			fmt.Fprintf(&text, "\n  %v hint %q", middle(it.Area), it.Hint)
		case it.Clickable:
			fmt.Fprintf(&text, "\n  %v [%s]", middle(it.Area), it.Text)
		default:
			fmt.Fprintf(&text, "\n  %v %s", middle(it.Area), it.Text)
		}
	}
	return text.String()
}
