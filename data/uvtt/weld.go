package uvtt

import (
	"context"

	"github.com/tidwall/rtree"

	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// Gaps, in cells, that exporters leave by accident and that sight would leak through.
const (
	hair     = 0.02 // at the end of a wall or an outline
	doorGap  = 0.06 // at the end of a door
	touching = 1e-9 // no gap at all
)

// link is one piece of a chain.
type link struct {
	chain, index int
	along        float64 // from the chain's start to the piece's
}

// welder moves the ends of chains onto whatever they nearly touch.
type welder struct {
	chains  []chain
	lengths []float64
	links   rtree.RTreeG[link]
}

func corners(r space.Rect) (low, high [2]float64) {
	return [2]float64{r.Min.X, r.Min.Y}, [2]float64{r.Max.X, r.Max.Y}
}

func weld(ctx context.Context, chains []chain) error {
	w := welder{chains: chains, lengths: make([]float64, len(chains))}
	for n, c := range chains {
		for i := range len(c.points) - 1 {
			if piece := c.piece(i); inReach(piece.From) && inReach(piece.To) {
				low, high := corners(piece.Bounds().Grow(doorGap)) // wherever its ends may move
				w.links.Insert(low, high, link{n, i, w.lengths[n]})
				w.lengths[n] += piece.Length()
			}
		}
	}
	// An end that moves can pull its piece away from one that was welded to it before.
	const rounds = 4
	for round, moved := 0, true; moved && round < rounds; round++ {
		moved = false
		for n, c := range chains {
			if err := ctx.Err(); err != nil {
				return err
			}
			first, last := w.join(n, &c.points[0], 0), w.join(n, &c.points[len(c.points)-1], w.lengths[n])
			moved = moved || first || last
		}
	}
	return nil
}

// join moves one end of a chain, which lies some way along it, to the nearest
// corner within reach or else to the nearest piece. It reports whether it did.
func (w *welder) join(n int, end *space.Point, along float64) bool {
	gap := hair
	if w.chains[n].kind == campaign.Door {
		gap = doorGap
	}
	corner, side := nearest{to: *end, within: gap}, nearest{to: *end, within: gap}
	low, high := corners(space.Around(*end, gap))
	w.links.Search(low, high, func(_, _ [2]float64, l link) bool {
		piece := w.chains[l.chain].piece(l.index)
		if l.chain == n && max(l.along-along, along-l.along-piece.Length()) < 4*gap {
			return true // the pieces that lead up to the end
		}
		corner.offer(piece.From)
		corner.offer(piece.To)
		side.offer(piece.Nearest(*end))
		return side.within > touching
	})
	switch {
	case !side.found || side.within <= touching:
		return false
	case corner.found:
		*end = corner.at
	default:
		*end = side.at
	}
	return true
}

// nearest keeps the point nearest to another, of those within a distance.
type nearest struct {
	to, at space.Point
	within float64
	found  bool
}

func (n *nearest) offer(p space.Point) {
	if distance := p.Distance(n.to); distance <= n.within {
		n.at, n.within, n.found = p, distance, true
	}
}
