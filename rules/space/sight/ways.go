package sight

import (
	"container/heap"
	"math"
	"slices"

	"tablelight/rules/space"
)

// Ways are searched from stop to stop. Under a tape measure the stops are the
// corners that hide something, which gives the shortest ways at any angle.
// Where cells are counted they are the cells' middles.

// Budgets of a search, which keep a forest from holding up a drag. A cell costs
// 1, and a corner 1 and more for all that is seen from it: about 10 µs each.
const (
	glanceBudget = 100
	routeBudget  = 2500
	zoneBudget   = 20_000
)

// berth is how wide of a corner a way passes, in cells.
const berth = 0.03

type stop struct {
	at     space.Point
	spent  float64
	rank   float64 // spent, and the least that is still to come
	before *stop
	corner space.Point // that it rounds
	fan    Fan         // what it reaches in a straight line; only under a tape measure
}

type queue []*stop

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i].rank < q[j].rank }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(s any)        { *q = append(*q, s.(*stop)) }
func (q *queue) Pop() (last any) {
	last, *q = (*q)[len(*q)-1], (*q)[:len(*q)-1]
	return last
}

type search struct {
	walls   *Walls
	metric  space.Metric
	limit   float64
	budget  int
	goal    *space.Point // nil if all within the limit is wanted
	waiting queue
	reached map[space.Point][]*stop // by corner or cell
}

// cost is a length in which an alternating diagonal is one and a half, so that legs add up.
func (s *search) cost(from, to space.Point) float64 {
	if !s.metric.Counts() {
		return from.Distance(to)
	}
	const straightness = 1e-5 // of ways that count the same, the shorter to the eye wins
	from, to = s.metric.Grid.Middle(from), s.metric.Grid.Middle(to)
	return s.metric.Distance(from, from.Toward(to, 2))/2 + straightness*from.Distance(to)
}

// offer queues a stop if it is within the limit. Whether a straight line leads there is asked when its turn comes.
func (s *search) offer(before *stop, at, corner space.Point) {
	next := &stop{at: at, before: before, corner: corner, spent: before.spent + s.cost(before.at, at)}
	if next.rank = next.spent; s.goal != nil {
		next.rank += s.cost(at, *s.goal)
	}
	if next.rank <= s.limit {
		heap.Push(&s.waiting, next)
	}
}

// run calls visit with each stop, from the best on, until that returns false.
func (s *search) run(from space.Point, visit func(*stop) bool) {
	first, spread := &stop{at: from, corner: from}, s.roundCorners
	if s.metric.Counts() {
		first.corner, spread = s.metric.Grid.Middle(from), s.stepOn
		s.limit = math.Floor(s.limit+1e-7) + 0.9
	}
	s.waiting, s.reached = queue{first}, map[space.Point][]*stop{}
	for len(s.waiting) > 0 && s.budget > 0 {
		here := heap.Pop(&s.waiting).(*stop)
		if s.adds(here) && (here == first || s.walls.Clear(Movement, here.before.at, here.at)) {
			s.reached[here.corner] = append(s.reached[here.corner], here)
			spread(here)
			if s.budget -= 1 + len(here.fan.Outline)/40; !visit(here) {
				return
			}
		}
	}
}

// adds reports whether a stop may lead anywhere that the earlier ones at its corner do not.
func (s *search) adds(here *stop) bool {
	return !slices.ContainsFunc(s.reached[here.corner], func(earlier *stop) bool {
		return s.metric.Counts() || together(earlier.at, here.at, berth/2) ||
			here.before.corner != here.corner && s.walls.Clear(Movement, earlier.at, here.at)
	})
}

func (s *search) roundCorners(here *stop) {
	here.fan = s.walls.Look(here.at, s.limit-here.spent, Movement)
	outline := here.fan.Outline
	for i := range outline {
		near, far, turn := outline[i].Sub(here.at), outline[(i+1)%len(outline)].Sub(here.at), 1.0
		if near.Dot(near) > far.Dot(far) {
			near, far, turn = far, near, -1
		}
		// Where the outline runs straight away from the eye, a corner hides something.
		if reach := near.Length(); far.Length()-reach > berth && math.Abs(near.Cross(far)) < 1e-6*(1+far.Length()) && near.Dot(far) > 0 {
			corner, past := here.at.Add(near), near.Add(space.Pt(-near.Y, near.X).Mul(turn)).Mul(berth/reach)
			const grain = 1 << 12 // the same corner, seen from anywhere, gets the same key
			s.offer(here, corner.Add(past), space.Pt(math.Round(corner.X*grain), math.Round(corner.Y*grain)))
		}
	}
}

func (s *search) stepOn(here *stop) {
	for _, next := range neighbours(s.metric.Grid, here.at, true) {
		if s.reached[next] == nil {
			s.offer(here, next, next)
		}
	}
}

var squareSteps = []space.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}}

// neighbours returns the middles of the cells around a point's.
func neighbours(grid space.Grid, p space.Point, diagonal bool) (around []space.Point) {
	if grid.Hexes() {
		for _, h := range grid.Neighbours(grid.Hex(p)) {
			around = append(around, grid.Centre(h))
		}
		return around
	}
	for _, step := range squareSteps {
		if diagonal || step.X*step.Y == 0 {
			around = append(around, grid.Middle(p).Add(step))
		}
	}
	return around
}

// Route returns the shortest way round the walls, without its start. It is nil if there is none within a length.
func (w *Walls) Route(metric space.Metric, from, to space.Point, limit float64) space.Path {
	if w.Clear(Movement, from, to) {
		return space.Path{to}
	}
	// A place that is walled in shows that at a glance, however open the ground around it.
	back := &search{walls: w, metric: metric, limit: limit + 1, budget: glanceBudget}
	forth := &search{walls: w, metric: metric, limit: limit, budget: routeBudget}
	if back.route(to, from) == nil && back.budget > 0 {
		forth.budget = 3 * glanceBudget // a tight gap may be found from one side only
	}
	return forth.route(from, to)
}

func (s *search) route(from, to space.Point) (way space.Path) {
	s.goal = &to
	s.run(from, func(here *stop) bool {
		if s.metric.Counts() && here.corner != s.metric.Grid.Middle(to) || !s.walls.Clear(Movement, here.at, to) {
			return true
		}
		// Steps from cell to cell are joined into straight legs, where that changes no count.
		way = space.Path{to}
		for kept := here; here.before != nil; here = here.before {
			skips := s.metric.Counts() && math.Abs(s.cost(here.before.at, kept.at)+here.before.spent-kept.spent) < 0.1
			if !skips || !s.walls.Clear(Movement, here.before.at, way[len(way)-1]) {
				way, kept = append(way, here.at), here
			}
		}
		return false
	})
	slices.Reverse(way)
	return slices.Compact(way)
}
