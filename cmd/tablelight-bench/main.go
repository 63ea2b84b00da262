// Tablelight-bench measures Tablelight, and prints the figures beside the best
// peer's and our targets. It watches the real program from outside, on a private
// X11 desktop, and then runs some of the module's Go benchmarks, so start it
// inside the module. A missed target is reported, and is no error.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
)

type options struct {
	program    string
	runs       int
	minis      int
	windowOnly bool
}

func main() {
	log.SetFlags(0)
	var o options
	flag.StringVar(&o.program, "program", "bin/tablelight", "the `executable` to measure")
	flag.IntVar(&o.runs, "runs", 3, "how many runs each median is taken over")
	flag.IntVar(&o.minis, "minis", 200, "how many minis stand on the map")
	flag.BoolVar(&o.windowOnly, "window-only", false, "leave out the Go benchmarks")
	flag.Parse()
	if err := run(o); err != nil {
		log.Fatal("tablelight-bench: ", err)
	}
}

func run(o options) error {
	if o.runs < 1 || o.minis < len(party) {
		return fmt.Errorf("-runs must be at least 1, and -minis at least %d", len(party))
	}
	rows, err := measureWindow(o)
	if err != nil {
		return err
	}
	if !o.windowOnly {
		var more []row
		more, err = runBenchmarks(o.runs)
		rows = append(rows, more...)
	}
	return errors.Join(err, printTable(os.Stdout, o, rows))
}
