package modos_test

import (
	"testing"

	"tablelight/rules/modos"
	"tablelight/rules/rulestest"
)

func TestModosKeepsTheContract(t *testing.T) { rulestest.Run(t, modos.System{}) }
