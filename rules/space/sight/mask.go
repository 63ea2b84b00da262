package sight

import (
	"math"
	"slices"

	"tablelight/rules/space"
)

// Fineness is how many of a mask's dots go to a cell, each way.
const Fineness = 16

// Mask is a part of the floor, as dots. It lists the places where each row of
// dots enters it and leaves it again, in reading order. A mask is never changed.
type Mask []Dot

// Dot is a place among the dots. Dots compare in reading order.
type Dot int64

const nextRow Dot = 1 << 32

// At returns the dot in a column and a row.
func At(column, row int) Dot { return Dot(row)*nextRow + Dot(column) }

// Column counts from the scene's origin.
func (d Dot) Column() int { return int(int32(d)) }

// Row counts from the scene's origin.
func (d Dot) Row() int { return int((d + nextRow/2) >> 32) }

func dotUnder(p space.Point) Dot {
	return At(int(math.Floor(p.X*Fineness)), int(math.Floor(p.Y*Fineness)))
}

// firstFrom returns the first row or column whose middle is not before a place, which is given in rows or columns.
func firstFrom(place float64) int { return int(math.Ceil(place - 0.5)) }

// Crossings reports where the sides of a polygon, scaled, cross the middles of
// the whole rows from top up to bottom. Left of the inside of a clockwise polygon, enters is set.
func Crossings(polygon space.Path, scale float64, top, bottom int, cross func(row int, x float64, enters bool)) {
	for i := range polygon {
		a, b := polygon[i].Mul(scale), polygon[(i+1)%len(polygon)].Mul(scale)
		enters := a.Y > b.Y
		if enters {
			a, b = b, a
		}
		if b.Y < float64(top) || a.Y > float64(bottom) {
			continue
		}
		slope := (b.X - a.X) / (b.Y - a.Y)
		for row, end := max(top, firstFrom(a.Y)), min(bottom, firstFrom(b.Y)); row < end; row++ {
			cross(row, a.X+slope*(float64(row)+0.5-a.Y), enters)
		}
	}
}

// toggled makes a mask of places at which it switches on or off, in any order.
func toggled(dots []Dot) Mask {
	slices.Sort(dots)
	return paired(dots)
}

// paired makes a mask of such places in reading order. Two that coincide cancel out.
func paired(dots []Dot) Mask {
	m := Mask(dots[:0])
	for _, d := range dots {
		if n := len(m) - 1; n >= 0 && m[n] == d {
			m = m[:n]
		} else {
			m = append(m, d)
		}
	}
	return m
}

// Polygon returns the inside of a polygon.
func Polygon(corners space.Path) Mask {
	if len(corners) == 0 {
		return nil
	}
	bounds := corners.Bounds()
	top, bottom := firstFrom(bounds.Min.Y*Fineness), firstFrom(bounds.Max.Y*Fineness)
	// Each row is sorted by itself, since that of a fan comes nearly in order.
	ends := make([]int, bottom-top+1)
	Crossings(corners, Fineness, top, bottom, func(row int, _ float64, _ bool) { ends[row-top+1]++ })
	for i := 1; i < len(ends); i++ {
		ends[i] += ends[i-1]
	}
	dots := make([]Dot, ends[bottom-top])
	Crossings(corners, Fineness, top, bottom, func(row int, x float64, _ bool) {
		dots[ends[row-top]] = At(firstFrom(x), row)
		ends[row-top]++
	})
	start := 0
	for _, end := range ends {
		slices.Sort(dots[start:end])
		start = end
	}
	return paired(dots)
}

// Rect returns the inside of a rectangle.
func Rect(r space.Rect) Mask {
	return Polygon(space.Path{r.Min, {X: r.Max.X, Y: r.Min.Y}, r.Max, {X: r.Min.X, Y: r.Max.Y}})
}

// Disc returns all within a radius of a point.
func Disc(centre space.Point, radius float64) Mask {
	var dots []Dot
	centre, radius = centre.Mul(Fineness), radius*Fineness
	for row := firstFrom(centre.Y - radius); row < firstFrom(centre.Y+radius); row++ {
		down := float64(row) + 0.5 - centre.Y
		half := math.Sqrt(max(0, radius*radius-down*down))
		dots = append(dots, At(firstFrom(centre.X-half), row), At(firstFrom(centre.X+half), row))
	}
	return paired(dots)
}

// Stroke returns all within a radius of a segment.
func Stroke(s space.Segment, radius float64) Mask {
	if s.From == s.To {
		return Disc(s.From, radius)
	}
	side := space.Pt(s.From.Y-s.To.Y, s.To.X-s.From.X).Mul(radius / s.Length())
	return Union(Disc(s.From, radius), Disc(s.To, radius), Polygon(space.Path{s.From.Add(side), s.To.Add(side), s.To.Sub(side), s.From.Sub(side)}))
}

// Mask returns the fan's dots.
func (f Fan) Mask() Mask {
	m := Polygon(f.Outline)
	if slices.ContainsFunc(f.Outline, func(p space.Point) bool { return p.Sub(f.Eye).Length() > f.Radius }) {
		return m.And(Disc(f.Eye, f.Radius))
	}
	return m
}

// merge returns the dots for which a truth table holds. Its bit 1 is for those in a alone, 2 for b alone, and 3 for both.
func merge(a, b Mask, table uint) Mask {
	m, state := make(Mask, 0, max(len(a), len(b))), uint(0)
	for len(a) > 0 || len(b) > 0 {
		var at Dot
		switch {
		case len(b) == 0 || len(a) > 0 && a[0] < b[0]:
			at, a, state = a[0], a[1:], state^1
		case len(a) == 0 || b[0] < a[0]:
			at, b, state = b[0], b[1:], state^2
		default:
			at, a, b, state = a[0], a[1:], b[1:], state^3
		}
		if table>>state&1 != uint(len(m)&1) {
			m = append(m, at)
		}
	}
	return m
}

// Union returns what lies in any of some masks.
func Union(masks ...Mask) Mask {
	switch len(masks) {
	case 0:
		return nil
	case 1:
		return masks[0]
	}
	return merge(Union(masks[:len(masks)/2]...), Union(masks[len(masks)/2:]...), 0b1110)
}

// And returns what lies in both masks.
func (m Mask) And(other Mask) Mask { return merge(m.beside(other), other.beside(m), 0b1000) }

// Less returns what does not lie in another mask.
func (m Mask) Less(other Mask) Mask { return merge(m, other.beside(m), 0b0010) }

// beside returns the rows that another mask spans.
func (m Mask) beside(other Mask) Mask {
	if len(other) == 0 {
		return nil
	}
	return m.Rows(other[0].Row(), other[len(other)-1].Row()+1)
}

// Rows returns the part from one row up to another.
func (m Mask) Rows(top, bottom int) Mask {
	from, _ := slices.BinarySearch(m, At(math.MinInt32, top))
	to, _ := slices.BinarySearch(m, At(math.MinInt32, bottom))
	return m[from:max(from, to):max(from, to)]
}

// after counts the places up to and including a dot. It is odd inside the mask.
func (m Mask) after(d Dot) int {
	n, _ := slices.BinarySearch(m, d+1)
	return n
}

// Contains reports whether a point lies in the mask.
func (m Mask) Contains(p space.Point) bool { return m.after(dotUnder(p))%2 == 1 }

// Touches reports whether any of an area lies in the mask.
func (m Mask) Touches(area space.Rect) bool {
	first, last := dotUnder(area.Min), dotUnder(area.Max)
	m = m.Rows(first.Row(), last.Row()+1)
	for i := 0; i < len(m); i += 2 {
		if m[i].Column() <= last.Column() && m[i+1].Column() > first.Column() {
			return true
		}
	}
	return false
}

func (m Mask) shifted(by Dot) Mask {
	moved := make(Mask, len(m))
	for i, d := range m {
		moved[i] = d + by
	}
	return moved
}

// Carried returns the mask turned, scaled and shifted.
func (m Mask) Carried(t space.Transform) Mask {
	for range t.Turns & 3 {
		// Where a row differs from the one above, the columns enter or leave. Turned, they are rows.
		var dots []Dot
		edges := merge(m, m.shifted(nextRow), 0b0110)
		for i := 0; i < len(edges); i += 2 {
			for d := edges[i]; d < edges[i+1]; d++ {
				dots = append(dots, At(-d.Row(), d.Column()))
			}
		}
		m = toggled(dots)
	}
	var dots []Dot
	to := func(line int, by float64) int { return firstFrom(float64(line)*t.Scale + by*Fineness) }
	for _, d := range m {
		for row := to(d.Row(), t.By.Y); row < to(d.Row()+1, t.By.Y); row++ {
			dots = append(dots, At(to(d.Column(), t.By.X), row))
		}
	}
	return toggled(dots)
}
