package main

import (
	"testing"
	"time"
)

func TestTheSlowestSubBenchmarksMedianCounts(t *testing.T) {
	got, err := slowestMedian(`goos: linux
BenchmarkCard/attack-2   	     100	      9000 ns/op	  12 B/op
BenchmarkCard/attack-2   	     100	      2000 ns/op	  12 B/op
BenchmarkCard/attack-2   	     100	      3000 ns/op	  12 B/op
BenchmarkCard/recover-2  	 1000000	       812.5 ns/op
PASS
`)
	if err != nil || got != 3*time.Microsecond {
		t.Errorf("got %v, %v; want 3µs", got, err)
	}
}

func TestARenamedBenchmarkIsAnErrorAndNoZero(t *testing.T) {
	if got, err := slowestMedian("PASS\nok  \ttablelight/data\t0.004s\n"); err == nil {
		t.Errorf("got %v, want an error", got)
	}
}
