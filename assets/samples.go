package assets

import "embed"

//go:embed samples/*.*
var samples embed.FS

// Sample returns a file of the sample campaigns: a game's script, called
// GAME.lines, or a map that a script names.
func Sample(name string) ([]byte, error) { return samples.ReadFile("samples/" + name) }
