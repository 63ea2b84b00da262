package sight

import (
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tablelight/rules/space"
)

func wall(x1, y1, x2, y2 float64) Wall {
	return Wall{space.Segment{From: space.Pt(x1, y1), To: space.Pt(x2, y2)}, Sight | Movement}
}

func box(x1, y1, x2, y2 float64) []Wall {
	return []Wall{wall(x1, y1, x2, y1), wall(x2, y1, x2, y2), wall(x2, y2, x1, y2), wall(x1, y2, x1, y1)}
}

// plan reads a map in which # is rock, with walls all round it. It returns the middle of each lettered cell too.
func plan(text string) (*Walls, map[rune]space.Point) {
	var walls []Wall
	places := map[rune]space.Point{}
	for y, row := range strings.Fields(text) {
		for x, letter := range row {
			if places[letter] = space.Pt(float64(x)+0.5, float64(y)+0.5); letter == '#' {
				walls = append(walls, box(float64(x), float64(y), float64(x+1), float64(y+1))...)
			}
		}
	}
	return New(walls), places
}

// redraw writes a map again, with an o for each cell of floor in which something holds.
func redraw(text string, holds func(space.Point) bool) string {
	rows := strings.Fields(text)
	for y, row := range rows {
		letters := []byte(row)
		for x, letter := range letters {
			if letter == '.' || letter == 'o' {
				if letters[x] = '.'; holds(space.Pt(float64(x)+0.5, float64(y)+0.5)) {
					letters[x] = 'o'
				}
			}
		}
		rows[y] = string(letters)
	}
	return strings.Join(rows, "\n")
}

func expectDrawn(t *testing.T, text string, holds func(space.Point) bool) {
	t.Helper()
	if got, want := redraw(text, holds), strings.Join(strings.Fields(text), "\n"); got != want {
		t.Errorf("got\n%s\n\nwant\n%s", got, want)
	}
}

func area(polygon space.Path) (sum float64) {
	for i, p := range polygon {
		sum += p.Cross(polygon[(i+1)%len(polygon)]) / 2
	}
	return sum
}

func TestSightGoesThroughADoorwayAndNoFurther(t *testing.T) {
	// The line to a ? runs exactly through a corner.
	const text = `
		###########
		#ooo#.....#
		#ooo#..?oo#
		#oAooooooo#
		#ooo#..?oo#
		#ooo#.....#
		###########`
	walls, at := plan(text)
	fan := walls.Look(at['A'], 20, Sight)
	expectDrawn(t, text, fan.Mask().Contains)
	expectDrawn(t, text, func(p space.Point) bool { return walls.Clear(Sight, at['A'], p) })
}

func TestSightEndsAtItsRange(t *testing.T) {
	const text = `
		...o...
		.ooooo.
		.ooooo.
		oooAooo
		.ooooo.
		.ooooo.
		...o...`
	walls, at := plan(text)
	expectDrawn(t, text, walls.Look(at['A'], 3.1, Sight).Mask().Contains)
}

func TestAWindowLetsSightThroughAndAnOpenDoorEverything(t *testing.T) {
	walls := New(append(box(0, 0, 8, 4), wall(4, 0, 4, 4)))
	for stops, want := range map[Stops]float64{Sight | Movement: 16, Movement: 32, 0: 32} {
		walls.Set(4, stops)
		if got := area(walls.Look(space.Pt(1, 1), 50, Sight).Outline); math.Abs(got-want) > 1e-6 {
			t.Errorf("with %b the area is %v, not %v", stops, got, want)
		}
		if got := walls.Clear(Movement, space.Pt(1, 1), space.Pt(6, 2)); got != (stops == 0) {
			t.Errorf("with %b the way is clear: %v", stops, got)
		}
	}
}

// A room is sealed in every untidy way, turned by any angle, and rounded as files round.
func TestSightNeverLeaksFromASealedRoom(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sin, cos := math.Sincos(float64(rapid.IntRange(0, 71).Draw(t, "turn")) * math.Pi / 36)
		turned := func(p space.Point) space.Point { return space.Pt(p.X*cos-p.Y*sin, p.X*sin+p.Y*cos) }
		gap := rapid.SampledFrom([]float64{0, 1e-9, 1e-5, Hair / 3}).Draw(t, "gap")
		list := []Wall{
			wall(-3, 0, 9, 0), wall(0, gap, 0, 6-gap), // a T-junction, and a corner that falls short
			wall(gap, 6, 3, 6), wall(3+gap, 6, 8, 6), wall(4, 6, 5, 6), // a gap in a straight wall, and an overlap
			wall(6, -2, 6, 3), wall(6, 3, 6, 9), wall(6, 9, 6, 3), // crossings, a shared end, a duplicate
			wall(2, 2, 2, 2), wall(6, 3, 6, 3),
		}
		for i, w := range list {
			list[i].Segment = space.Segment{From: turned(w.From), To: turned(w.To)}
		}
		eye := turned(space.Pt(float64(rapid.IntRange(1, 11).Draw(t, "x"))/2, float64(rapid.IntRange(1, 11).Draw(t, "y"))/2))
		walls := New(list)
		for _, p := range walls.Look(eye, 100, Sight).Outline {
			if back := space.Pt(p.X*cos+p.Y*sin, p.Y*cos-p.X*sin); !(space.Rect{Max: space.Pt(6, 6)}).Grow(0.02).Contains(back) {
				t.Fatalf("sight reaches %v", back)
			}
		}
		for _, corner := range []space.Point{{}, {Y: 6}, {X: 3, Y: 6}, {X: 6, Y: 6}, {X: 6, Y: 3}, {X: 6}} {
			if walls.Clear(Sight, eye, eye.Toward(turned(corner), 3)) {
				t.Fatalf("a ray passes %v", corner)
			}
		}
	})
}

func TestAnEyeOnAWallSeesOneSideOfIt(t *testing.T) {
	walls := New(append(box(0, 0, 8, 8), wall(4, 0, 4, 8), wall(0, 4, 8, 4)))
	for _, eye := range []space.Point{{X: 4, Y: 2}, {X: 2, Y: 4}, {X: 4, Y: 4}} {
		if got := area(walls.Look(eye, 50, Sight).Outline); math.Abs(got-16) > 1e-4 {
			t.Errorf("from %v the area is %v, not that of one room", eye, got)
		}
	}
}

// firstHit is how far a ray goes before it meets a side, found by trying each.
func firstHit(sides []space.Segment, eye, heading space.Point) float64 {
	nearest := math.Inf(1)
	for _, s := range sides {
		side, from := s.To.Sub(s.From), s.From.Sub(eye)
		if far, along := from.Cross(side)/heading.Cross(side), from.Cross(heading)/heading.Cross(side); far > 0 && along >= 0 && along <= 1 {
			nearest = min(nearest, far)
		}
	}
	return nearest
}

func randomWalls(t *rapid.T, most int) []Wall {
	spread := rapid.SampledFrom([]int{4, 12, 60}).Draw(t, "spread")
	grain := rapid.SampledFrom([]int{1, 2, 7}).Draw(t, "grain") // coarse ones share ends, overlap and repeat
	number := func(reach int) float64 {
		return float64(rapid.IntRange(-reach*grain, reach*grain).Draw(t, "n")) / float64(grain)
	}
	walls := make([]Wall, rapid.IntRange(0, most).Draw(t, "walls"))
	for i := range walls {
		x, y, reach := number(spread), number(spread), rapid.SampledFrom([]int{1, 3, spread}).Draw(t, "reach")
		walls[i] = wall(x, y, x+number(reach), y+number(reach))
	}
	return walls
}

func TestSightAgreesWithBruteForceOnRandomWalls(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		list := randomWalls(t, 150)
		if rapid.Bool().Draw(t, "stray") {
			list = append(list, wall(9e4, -9e4, 9e4+1, -9e4))
		}
		eye := space.Pt(float64(rapid.IntRange(-9, 9).Draw(t, "x"))+0.3183, float64(rapid.IntRange(-9, 9).Draw(t, "y"))+0.5772)
		radius := rapid.SampledFrom([]float64{2, 15, 200}).Draw(t, "radius")
		walls := New(list)
		var all, outline []space.Segment
		for i := range list {
			m := walls.member(i)
			if all = append(all, m.line(walls.grain)); all[i].From.Distance(list[i].From)+all[i].To.Distance(list[i].To) > Hair/10 {
				t.Fatalf("%v is rounded to %v", list[i], all[i])
			}
		}
		corners := walls.Look(eye, radius, Sight).Outline
		for i, p := range corners {
			outline = append(outline, space.Segment{From: p, To: corners[(i+1)%len(corners)]})
		}
		for ray := range 360 {
			sin, cos := math.Sincos((float64(ray) + 0.37) * math.Pi / 180)
			heading := space.Pt(cos, sin)
			want := min(radius, firstHit(all, aside(eye), heading))
			if got := min(radius, firstHit(outline, aside(eye), heading)); math.Abs(got-want) > 1e-6 && !grazes(all, eye, heading, want) {
				t.Fatalf("ray %d ends at %v, not at %v", ray, got, want)
			}
			if share, _ := walls.Hit(eye, eye.Add(heading.Mul(radius)), Sight); math.Abs(share*radius-want) > 1e-6 && !grazes(all, eye, heading, want) {
				t.Fatalf("ray %d hits at %v, not at %v", ray, share*radius, want)
			}
		}
	})
}

// grazes reports whether a ray passes within a hair of a wall's end, where it may be stopped.
func grazes(walls []space.Segment, eye, heading space.Point, length float64) bool {
	ray := space.Segment{From: eye, To: eye.Add(heading.Mul(length))}
	for _, w := range walls {
		if min(ray.Distance(w.From), ray.Distance(w.To)) <= Hair {
			return true
		}
	}
	return false
}
