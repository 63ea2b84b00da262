package desktop

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// Children returns the ids of the processes that a process has started and not yet waited for.
func Children(parent int) (ids []int) {
	files, _ := filepath.Glob("/proc/[0-9]*/status") // fails only for a malformed pattern
	mark := fmt.Sprintf("\nPPid:\t%d\n", parent)
	for _, file := range files {
		// A process may end between the listing and the reading.
		if status, err := os.ReadFile(file); err == nil && strings.Contains(string(status), mark) {
			id, _ := strconv.Atoi(filepath.Base(filepath.Dir(file))) // the kernel wrote the number
			ids = append(ids, id)
		}
	}
	return ids
}
