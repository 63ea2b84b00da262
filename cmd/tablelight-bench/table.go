package main

import (
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"text/tabwriter"
)

// row is a line of the table. Its figures carry their units.
type row struct{ work, peer, target, ours string }

const none = "-"

func median(figures []float64) float64 {
	sorted := slices.Sorted(slices.Values(figures))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

const footnote = `
Medians of %d runs on %d cores; the minute of panning is run once.
The window: %dx%d, a %d px square map at half size, 1,000 wall segments, fog and darkness,
%d minis of which 4 have sight and a torch, real X input, software drawing.
Its peer is PlanarAlly 2026.1.2 in Chromium 156, on two cores without a GPU. It is also the peer for sight.
The peers for dice are icepool 2.2.2 (odds) and rpg-dice-roller 5.5.1 (rolling).
`

func printTable(out io.Writer, o options, rows []row) error {
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	for _, r := range slices.Insert(rows, 0, row{"work", "peer", "target", "ours"}) {
		if _, err := fmt.Fprintln(table, strings.Join([]string{r.work, r.peer, r.target, r.ours}, "\t")); err != nil {
			return err
		}
	}
	if err := table.Flush(); err != nil {
		return err
	}
	_, err := fmt.Fprintf(out, footnote, o.runs, runtime.NumCPU(), screenSize.X, screenSize.Y, mapPixels, o.minis)
	return err
}
