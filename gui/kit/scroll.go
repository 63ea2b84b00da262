package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// Scroll is a column that scrolls. Fyne paints what is scrolled out of sight
// too, in every frame of the board, so Scroll leaves those rows out.
type Scroll struct {
	widget.BaseWidget
	scroller *container.Scroll
	page     *page
	rows     []Object
	gap      float32
	margin   fyne.Size
	toEnd    bool
}

// page is a Scroll's content.
type page struct {
	Slot
	height float32
}

func (p *page) MinSize() fyne.Size { return fyne.NewSize(0, p.height) }

// NewScroll returns an empty Scroll with room to the sides and at the ends of its rows.
func NewScroll(gap, sides, ends float32) *Scroll {
	s := &Scroll{gap: gap, margin: fyne.NewSize(sides, ends), page: &page{}}
	s.page.build = s.rowsInSight
	s.page.ExtendBaseWidget(s.page)
	s.scroller = container.NewVScroll(s.page)
	s.scroller.OnScrolled = func(fyne.Position) { s.page.Refresh() }
	s.ExtendBaseWidget(s)
	return s
}

// Set replaces the rows, skipping nil ones, and keeps the scroll position.
func (s *Scroll) Set(rows ...Object) {
	s.rows = present(rows)
	s.Refresh()
}

// ToEnd scrolls to the last row, and stays there through resizes until the next ToOffset.
func (s *Scroll) ToEnd() {
	s.toEnd = true
	s.Refresh()
}

// ToOffset scrolls to a distance from the top.
func (s *Scroll) ToOffset(y float32) {
	s.toEnd, s.scroller.Offset.Y = false, y
	s.Refresh()
}

// HeightFor returns the height at which nothing needs scrolling.
func (s *Scroll) HeightFor(width float32) float32 {
	return HeightFor(Column(s.gap, s.rows...), width-2*s.margin.Width) + 2*s.margin.Height
}

func (s *Scroll) rowsInSight(size fyne.Size) (shown []Object) {
	top, y, width := s.scroller.Offset.Y, s.margin.Height, size.Width-2*s.margin.Width
	for _, row := range s.rows {
		height := HeightFor(row, width)
		if y+height > top && y < top+s.Size().Height {
			shown = append(shown, At(row, s.margin.Width, y, width, height))
			shown = append(shown, s.wheelCovers(row, fyne.Position{})...)
		}
		y += height + s.gap
	}
	return shown
}

// wheelCovers returns a cover for each entry in an object that has nothing to
// scroll, since it would keep the wheel to itself all the same.
func (s *Scroll) wheelCovers(o Object, parent fyne.Position) (covers []Object) {
	const fitsInItsBox = 100 // bytes
	at := parent.Add(o.Position())
	switch o := o.(type) {
	case *Entry:
		if !o.MultiLine || len(o.Text) < fitsInItsBox {
			cover := &wheelCover{to: s.scroller}
			cover.build = func(fyne.Size) []Object { return nil }
			cover.ExtendBaseWidget(cover)
			covers = append(covers, At(cover, at.X, at.Y, o.Size().Width, o.Size().Height))
		}
	case *fyne.Container:
		for _, child := range o.Objects {
			covers = append(covers, s.wheelCovers(child, at)...)
		}
	}
	return covers
}

// wheelCover passes the wheel on, and lets everything else through.
type wheelCover struct {
	Slot
	to fyne.Scrollable
}

func (c *wheelCover) Scrolled(e *fyne.ScrollEvent) { c.to.Scrolled(e) }

// CreateRenderer implements fyne.Widget.
func (s *Scroll) CreateRenderer() fyne.WidgetRenderer {
	return Renderer(s, func(size fyne.Size) []Object {
		if size.Width <= 0 {
			return nil
		}
		s.page.height = s.HeightFor(size.Width)
		last := max(0, s.page.height-size.Height)
		if s.toEnd || s.scroller.Offset.Y > last {
			s.scroller.Offset.Y = last
		}
		s.page.Resize(fyne.NewSize(size.Width, max(s.page.height, size.Height)))
		s.scroller.Resize(size)
		s.scroller.Refresh()
		return []Object{s.scroller}
	})
}

// Lazy is a row of a known height that is built only if it is scrolled into sight.
func Lazy(height float32, build func() Object) Object {
	l := &lazy{height: height, create: build}
	l.ExtendBaseWidget(l)
	return l
}

type lazy struct {
	widget.BaseWidget
	height  float32
	create  func() Object
	content Object
}

func (l *lazy) MinSize() fyne.Size { return fyne.NewSize(0, l.height) }

func (l *lazy) CreateRenderer() fyne.WidgetRenderer {
	return Renderer(l, func(size fyne.Size) []Object {
		if l.content == nil {
			l.content = l.create()
		}
		return []Object{At(l.content, 0, 0, size.Width, size.Height)}
	})
}
