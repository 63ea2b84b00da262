package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestInspectGivesAMapsWallsDoorsAndLights(t *testing.T) {
	const plain = `"The file has no picture, so it has been given a plain floor."]}` + "\n"
	for keys, want := range map[string]string{
		`"image":""`: `"walls":[],"doors":[],"lights":[],"warnings":["The file has no walls or doors.",`,
		`"line_of_sight":[[{"x":3,"y":2},{"x":5,"y":2}]],"portals":[{"bounds":[{"x":5,"y":2},{"x":6,"y":2}]}],` +
			`"lights":[{"position":{"x":4,"y":4},"range":5,"color":"ffeccd8b"}]`: `"walls":[[1,1,3,1]],"doors":[{"from":[3,1],"to":[4,1],"closed":true}],` +
			`"lights":[{"at":[2,3],"range":5,"color":"#eccd8b"}],"warnings":[`,
	} {
		path := filepath.Join(t.TempDir(), "cave.json")
		if err := os.WriteFile(path, []byte(`{"resolution":{"map_origin":{"x":2,"y":1},"map_size":{"x":12,"y":8}},`+keys+"}"), 0o600); err != nil {
			t.Fatal(err)
		}
		tablelight(t, "", "inspect", path).expect(t, `{"kind":"map","cells":[12,8],"pixels":[0,0],`+want+plain)
	}
}
