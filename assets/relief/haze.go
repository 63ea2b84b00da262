package relief

import "math"

// Haze is a value that changes slowly across a window, and so is kept only for squares of some pixels.
type Haze struct {
	values        []float64
	columns, rows int
	step          int // pixels to the side of a square
	pixels        int // across the window
}

// sample averages a value of each pixel over squares.
func (m *Model) sample(step int, value func(index int) float64) Haze {
	width, height := m.window.Dx(), m.window.Dy()
	h := Haze{columns: width / step, rows: height / step, step: step, pixels: width}
	h.values = make([]float64, h.columns*h.rows)
	share := 1 / float64(step*step)
	for y := range h.rows * step {
		row := h.values[y/step*h.columns:][:h.columns]
		for column := range row {
			for x := range step {
				row[column] += share * value(y*width+column*step+x)
			}
		}
	}
	return h
}

// Nearby is the height as it averages out within some reach.
func (m *Model) Nearby(reach float64) Haze {
	step := 2
	if reach*m.ppi > 16 {
		step = 8
	}
	return m.sample(step, func(i int) float64 { return m.Height[i] }).blurred(reach * m.ppi)
}

// At is the value at a spot.
func (h *Haze) At(p Spot) float64 { return h.at(p.Index%h.pixels, p.Index/h.pixels) }

func (h *Haze) at(column, row int) float64 {
	scale := 1 / float64(h.step)
	x, y := (float64(column)+0.5)*scale-0.5, (float64(row)+0.5)*scale-0.5
	left, top := min(int(x), h.columns-2), min(int(y), h.rows-2)
	upper, lower, across := h.values[top*h.columns+left:][:2], h.values[(top+1)*h.columns+left:][:2], x-float64(left)
	return Lerp(Lerp(upper[0], upper[1], across), Lerp(lower[0], lower[1], across), y-float64(top))
}

// blurred averages three times over a square with a radius in pixels, which comes close to a Gaussian blur.
func (h Haze) blurred(pixels float64) Haze {
	radius := max(1, int(math.Round(pixels/float64(h.step)-0.25)))
	from, turned := h.values, make([]float64, len(h.values))
	h.values = make([]float64, len(from))
	for range 3 {
		smear(turned, from, h.columns, h.rows, radius)
		smear(h.values, turned, h.rows, h.columns, radius)
		from = h.values
	}
	return h
}

// smear averages along each row, and writes the rows as columns.
func smear(out, values []float64, width, height, radius int) {
	share := 1 / float64(2*radius+1)
	for y := range height {
		row, sum := values[y*width:][:width], 0.0
		for x := -radius; x <= radius; x++ {
			sum += row[min(max(x, 0), width-1)]
		}
		for x := range width {
			out[x*height+y] = sum * share
			sum += row[min(x+radius+1, width-1)] - row[max(x-radius, 0)]
		}
	}
}
