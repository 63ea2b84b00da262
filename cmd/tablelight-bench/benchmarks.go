package main

import (
	"errors"
	"fmt"
	"log"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// benchmark is a row whose figure comes from a Go benchmark.
type benchmark struct {
	pkg, name          string
	work, peer, target string
	format             func(time.Duration) string
}

var benchmarks = []benchmark{
	{"rules/space/sight", "Look/1k", "One visibility polygon, 1,000 segments", "10 µs", "10 µs", microseconds},
	{"rules/space/sight", "Look/10k", "One visibility polygon, 10,000 segments", "21 µs", "10 µs", microseconds},
	{"rules/space/sight", "Look/100k", "One visibility polygon, 100,000 segments", "210 µs", "10 µs", microseconds},
	{"rules/space/sight", "Prepare/1k", "Preparing a map, 1,000 segments", "29 ms", "5.8 ms", milliseconds},
	{"rules/space/sight", "Prepare/10k", "Preparing a map, 10,000 segments", "169 ms", "34 ms", milliseconds},
	{"rules/space/sight", "Prepare/100k", "Preparing a map, 100,000 segments", "1,764 ms", "353 ms", milliseconds},
	{"rules/campaign", "Door/1k", "Opening one door, 1,000 segments", "9 ms", "1 ms", milliseconds},
	{"rules/campaign", "Door/10k", "Opening one door, 10,000 segments", "95 ms", "1 ms", milliseconds},
	{"rules/campaign", "Door/100k", "Opening one door, 100,000 segments", "1,664 ms", "1 ms", milliseconds},
	{"rules/space/sight", "Look/forest", "One visibility polygon in a forest of 12,000 segments", none, none, milliseconds},
	{"rules/campaign", "Walk/100k", "Covering a dungeon, and a walk that lifts its fog", none, none, milliseconds},
	{"rules/campaign", "Walk/forest", "The same in the forest", none, none, milliseconds},
	{"rules/dice", "Odds/4d6kh3", "Exact odds of 4d6kh3", "0.84 ms", "0.084 ms", milliseconds},
	{"rules/dice", "Odds/20d20kh10", "Exact odds of 20d20kh10", "16.7 ms", "1.67 ms", milliseconds},
	{"rules/dice", "Odds/100d6", "Exact odds of 100d6", "44.8 ms", "4.48 ms", milliseconds},
	{"rules/dice", "Odds/100d10kh50", "Exact odds of 100d10kh50", "223 ms", "22.3 ms", milliseconds},
	{"rules/dice", "Odds/1000d6", "Exact odds of 1000d6", "6,888 ms", "689 ms", milliseconds},
	{"rules/dice", "Odds/10d6!", "Exact odds of 10d6!", "22.1 ms", "2.21 ms", milliseconds},
	{"rules/dice", "Untuned", "The slowest of 16 untuned or larger expressions", none, "2 s", milliseconds},
	{"rules/dice", "Refusal", "The slowest refusal of odds that are too much work", none, "1 s", milliseconds},
	{"rules/dice", "ParseAndRoll", "Parsing and rolling 4d6kh3+2", "0.136 million/s", "1 million/s", millionsASecond},
	{"rules/campaign", "Card", "Odds on the heaviest card of Glyos", none, "16 ms", milliseconds},
	{"rules/modos", "Card/attack", "A defended Modos attack", none, "16 ms", milliseconds},
	{"rules/modos", "Card", "The heaviest card of Modos", none, "16 ms", milliseconds},
	{"rules/empdyn", "Card", "The heaviest card of Emp Dyn", none, "16 ms", milliseconds},
	{"rules/glow", "Card", "The heaviest card of GLoW", none, "16 ms", milliseconds},
	{"rules/gilly", "Card", "The heaviest card of Gillysystem", none, "16 ms", milliseconds},
	{"rules/freeform", "Card", "A Freeform card with 10d10!>=8", none, "16 ms", milliseconds},
	{"data", "Change/fresh", "A change saved durably", none, "16 ms", milliseconds},
	{"data", "Change/100000-entries", "The same with 100,000 log entries", none, "16 ms", milliseconds},
	{"data", "Open", "Opening 200 scenes, 2,000 characters, 100,000 log entries and as many walls", none, "1.5 s", seconds},
	{"data", "ImportMap", "Importing a 6144x3456 map, and finding its grid", none, "2 s", seconds},
}

func seconds(d time.Duration) string { return fmt.Sprintf("%.2f s", d.Seconds()) }

func milliseconds(d time.Duration) string {
	if d >= time.Second/10 {
		return fmt.Sprintf("%.0f ms", 1e3*d.Seconds())
	}
	return fmt.Sprintf("%.3g ms", 1e3*d.Seconds())
}

func microseconds(d time.Duration) string { return fmt.Sprintf("%.1f µs", 1e6*d.Seconds()) }

func millionsASecond(d time.Duration) string { return fmt.Sprintf("%.2f million/s", 1e-6/d.Seconds()) }

// runBenchmarks returns a row for every benchmark, even for those that it returns an error about.
func runBenchmarks(runs int) (rows []row, failures error) {
	for _, b := range benchmarks {
		log.Printf("Benchmark%s of %s", b.name, b.pkg)
		r := row{b.work, b.peer, b.target, "failed"}
		if took, err := b.run(runs); err != nil {
			failures = errors.Join(failures, fmt.Errorf("%s, Benchmark%s: %w", b.pkg, b.name, err))
		} else {
			r.ours = b.format(took)
		}
		rows = append(rows, r)
	}
	return rows, failures
}

func (b benchmark) run(runs int) (time.Duration, error) {
	exactly := "^Benchmark" + strings.ReplaceAll(regexp.QuoteMeta(b.name), "/", "$/^") + "$"
	out, err := exec.Command("go", "test", "-run", "^$", "-bench", exactly, "-count", strconv.Itoa(runs), "tablelight/"+b.pkg).CombinedOutput()
	if err != nil {
		return 0, fmt.Errorf("%w\n%s", err, out)
	}
	return slowestMedian(string(out))
}

var resultLine = regexp.MustCompile(`(?m)^(Benchmark\S+)\s+\d+\s+(\d+(?:\.\d+)?) ns/op`)

// slowestMedian reads the output of `go test -bench`. Of several sub-benchmarks, the slowest counts.
func slowestMedian(output string) (slowest time.Duration, err error) {
	times := map[string][]float64{}
	for _, result := range resultLine.FindAllStringSubmatch(output, -1) {
		ns, _ := strconv.ParseFloat(result[2], 64) // the pattern admits only numbers
		times[result[1]] = append(times[result[1]], ns)
	}
	if len(times) == 0 {
		return 0, errors.New("there is no such benchmark")
	}
	for _, runs := range times {
		slowest = max(slowest, time.Duration(median(runs)))
	}
	return slowest, nil
}
