package main

import "tablelight/board/render"

// renderCommand is how the window starts the board's process.
type renderCommand struct{}

func (renderCommand) Run() error { return render.Serve() }
