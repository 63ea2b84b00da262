package picture

import (
	"cmp"
	"math"
	"slices"

	"tablelight/rules/space"
)

// comb is evenly spaced places on a profile.
type comb struct{ first, pitch float64 }

// tamed returns a profile's lines of one sign, with the boldest counting for little more than the plainly visible.
func (p profile) tamed(sign float32) profile {
	tame := make(profile, len(p))
	for i, v := range p {
		tame[i] = float32(math.Asinh(float64(sign*v) / 2))
	}
	return tame
}

// bestComb returns where a comb of a pitch catches most, and how unlikely that much is by chance.
func (p profile) bestComb(pitch float64) (comb, float64) {
	sums := make([]float32, int(pitch)+1)
	for at := 0.5; int(at) < len(p); at += pitch {
		for i, v := range p[int(at):min(len(p), int(at)+len(sums))] {
			sums[i] += v
		}
	}
	most := slices.Max(sums)
	return comb{float64(slices.Index(sums, most)), pitch}, float64(most) / math.Sqrt(float64(len(p))/pitch)
}

// guess is a grid that a picture may have.
type guess struct {
	profiles [2]profile
	combs    [2]comb
	score    float64
}

func (g guess) pitch() float64 { return g.combs[0].pitch }

// guesses tries every pitch, in steps that move the last line by two pixels, and returns the likeliest first.
func guesses(across, down profile) (all []guess) {
	longer, shorter := float64(max(len(across), len(down))), float64(min(len(across), len(down)))
	// A grid that is too fine to use is looked for as well, or every other line of it would be found.
	const mostCells, finest = 400, finestPitch / 2.5
	for _, sign := range []float32{1, -1} {
		g := guess{profiles: [2]profile{across.tamed(sign), down.tamed(sign)}}
		for pitch := max(finest, longer/mostCells); pitch <= min(coarsestPitch, shorter/fewestLines); pitch *= 1 + 2/longer {
			var x, y float64
			g.combs[0], x = g.profiles[0].bestComb(pitch)
			g.combs[1], y = g.profiles[1].bestComb(pitch)
			g.score = math.Sqrt(max(0, x) * max(0, y))
			all = append(all, g)
		}
	}
	slices.SortFunc(all, func(a, b guess) int { return cmp.Compare(b.score, a.score) })
	return all
}

// line is the middle of the line that a comb's tooth has found.
type line struct{ tooth, at float64 }

// lines returns the plain lines near a comb's teeth, and the share of teeth that have one.
// Up to half of them may be a margin, which does not count.
func (p profile) lines(c comb) (found []line, share float64) {
	const reach, plain = 2, 0.7
	teeth := float64(len(p)) / c.pitch
	for tooth := 0.0; tooth <= teeth; tooth++ {
		near := int(math.Round(c.first + tooth*c.pitch))
		if near < 3*reach || near >= len(p)-3*reach {
			continue
		}
		window := p[near-reach : near+reach+1]
		i := near - reach + slices.Index(window, slices.Max(window))
		if bend := 2*p[i] - p[i-1] - p[i+1]; p[i] >= plain && p[i] >= max(p[i-1], p[i+1]) && bend > 0 {
			found = append(found, line{tooth, float64(i) + float64((p[i+1]-p[i-1])/bend/2)})
		}
	}
	if len(found) < fewestLines {
		return nil, 0
	}
	return found, float64(len(found)) / max(teeth/2, found[len(found)-1].tooth-found[0].tooth+1)
}

// fit moves both combs to one pitch that suits the lines near their teeth best.
// It returns the smaller share of teeth with a line, and by how much those are off.
func (g *guess) fit() (share, scatter float64) {
	var found [2][]line
	var mean [2]line
	var spread, slope float64
	share = 1
	for axis, p := range g.profiles {
		lines, lined := p.lines(g.combs[axis])
		if lines == nil {
			return 0, 0
		}
		found[axis], share = lines, min(share, lined)
		for _, l := range lines {
			mean[axis] = line{mean[axis].tooth + l.tooth/float64(len(lines)), mean[axis].at + l.at/float64(len(lines))}
		}
		for _, l := range lines {
			off := l.tooth - mean[axis].tooth
			spread, slope = spread+off*off, slope+off*(l.at-mean[axis].at)
		}
	}
	pitch := slope / spread
	for axis, lines := range found {
		g.combs[axis] = comb{mean[axis].at - mean[axis].tooth*pitch, pitch}
		for _, l := range lines {
			miss := l.at - g.combs[axis].first - l.tooth*pitch
			scatter += miss * miss
		}
	}
	return share, math.Sqrt(scatter / float64(len(found[0])+len(found[1])))
}

// likeliest returns the best guess, or a multiple of it that is nearly as good.
// Then the lines between are much fainter, as those of a tiled floor are.
func likeliest(all []guess) guess {
	const nearly = 0.88
	best := all[0]
	for _, g := range all {
		if g.score < nearly*all[0].score {
			break
		}
		times := g.pitch() / all[0].pitch()
		if whole := math.Round(times); whole <= 4 && math.Abs(times-whole) < 0.01 && g.pitch() > 1.1*best.pitch() {
			best = g
		}
	}
	return best
}

func latticeOf(across, down profile) (Lattice, bool) {
	all := guesses(across, down)
	if len(all) == 0 {
		return Lattice{}, false
	}
	best := likeliest(all)
	best.fit() // brings the far teeth within reach of their lines
	share, scatter := best.fit()
	// A pixel's middle is half a pixel on from its index.
	nearest := func(c comb) float64 { return math.Remainder(c.first+0.5, c.pitch) }
	// Floorboards and flagstones repeat too, but with gaps and less evenly.
	sure := share >= 0.9 && best.score >= 4 || share >= 0.75 && best.score >= 8
	return Lattice{best.pitch(), space.Pt(nearest(best.combs[0]), nearest(best.combs[1]))}, sure && scatter < 0.6 && best.pitch() >= finestPitch
}
