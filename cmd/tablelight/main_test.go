package main

import (
	"testing"

	"tablelight/gui/guitest"
)

func TestMain(m *testing.M) { guitest.Main(m, main) }
