// Tablelight is a virtual tabletop. Without a subcommand it opens the window.
package main

import (
	"fmt"
	"io"
	"os"

	"github.com/alecthomas/kong"
)

// version is set from FyneApp.toml by the Makefile.
var version = "development"

type commandLine struct {
	Open    openCommand    `cmd:"" default:"withargs" help:"Open the window: the start screen, a campaign or a sample. This is the default."`
	Roll    rollCommand    `cmd:"" help:"Roll dice. The last line is the total alone."`
	Odds    oddsCommand    `cmd:"" help:"Show the exact odds of each total."`
	Play    playCommand    `cmd:"" help:"Run lines from standard input on a campaign. The line 'help' lists them."`
	Inspect inspectCommand `cmd:"" help:"Say what importing a picture would give, as JSON."`

	RenderBoard renderCommand    `cmd:"" hidden:""`
	Version     kong.VersionFlag `help:"Show the version."`
}

// terminal is where a subcommand reads and writes.
type terminal struct {
	in       io.Reader
	out, err io.Writer
}

func main() { os.Exit(run(os.Args[1:], terminal{os.Stdin, os.Stdout, os.Stderr})) }

func run(args []string, term terminal) (status int) {
	parser := kong.Must(&commandLine{}, kong.Name("tablelight"), kong.Vars{"version": version},
		kong.Description("A virtual tabletop."), kong.Writers(term.out, term.err), kong.WithHyphenPrefixedParameters(true))
	command, err := parser.Parse(args)
	if err == nil {
		err = command.Run(term)
	}
	if err != nil {
		_, _ = fmt.Fprintln(term.err, "tablelight:", err)
		return 1
	}
	return 0
}
