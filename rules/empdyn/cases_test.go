package empdyn_test

import (
	"testing"

	"tablelight/rules/empdyn"
	"tablelight/rules/rulestest"
)

func TestEmpDynKeepsTheContract(t *testing.T) { rulestest.Run(t, empdyn.System{}) }
