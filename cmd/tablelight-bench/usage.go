package main

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"tablelight/gui/guitest/desktop"
)

// family returns a process and all its descendants.
func family(pid int) []int {
	ids := []int{pid}
	for _, child := range desktop.Children(pid) {
		ids = append(ids, family(child)...)
	}
	return ids
}

// sum adds up a figure that is read from a file in each process's folder of /proc.
func sum(pids []int, file string, read func(text string) (int, error)) (total int, err error) {
	for _, pid := range pids {
		text, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", pid, file))
		if err != nil {
			return 0, err
		}
		n, err := read(string(text))
		if err != nil {
			return 0, fmt.Errorf("reading %s of process %d: %w", file, pid, err)
		}
		total += n
	}
	return total, nil
}

// memory returns the proportional set size of a family of processes, in MiB.
func memory(pid int) (float64, error) {
	kib, err := sum(family(pid), "smaps_rollup", func(text string) (kib int, err error) {
		_, rest, _ := strings.Cut(text, "\nPss:")
		_, err = fmt.Sscan(rest, &kib)
		return kib, err
	})
	return float64(kib) / 1024, err
}

// load returns the percentage of one core that a family of processes uses over a while.
func load(pid int, span time.Duration) (float64, error) {
	const tick = 10 * time.Millisecond // USER_HZ is 100 on Linux
	ticks := func(text string) (int, error) {
		const userField, systemField = 11, 12 // counted from the end of the name, which may hold spaces
		fields := strings.Fields(text[strings.LastIndex(text, ")")+1:])
		user, errUser := strconv.Atoi(fields[userField])
		system, errSystem := strconv.Atoi(fields[systemField])
		return user + system, errors.Join(errUser, errSystem)
	}
	pids := family(pid)
	before, errBefore := sum(pids, "stat", ticks)
	time.Sleep(span)
	after, errAfter := sum(pids, "stat", ticks)
	return 100 * float64(after-before) * tick.Seconds() / span.Seconds(), errors.Join(errBefore, errAfter)
}
