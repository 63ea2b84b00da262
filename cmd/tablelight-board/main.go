// Tablelight-board is the board's renderer as an executable of its own, which
// macOS needs. Tablelight starts it; it is of no use alone.
package main

import (
	"fmt"
	"os"

	"tablelight/board/render"
)

func main() {
	if err := render.Serve(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
