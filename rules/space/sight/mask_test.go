package sight

import (
	"encoding/json"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tablelight/rules/space"
)

func randomPoint(t *rapid.T) space.Point {
	return space.Pt(float64(rapid.IntRange(-64, 64).Draw(t, "x"))+0.5, float64(rapid.IntRange(-64, 64).Draw(t, "y"))+0.5).Mul(1.0 / Fineness)
}

func randomMask(t *rapid.T) Mask {
	return Union(Polygon(rapid.SliceOfN(rapid.Custom(randomPoint), 0, 6).Draw(t, "corners")), Disc(randomPoint(t), rapid.Float64Range(0, 3).Draw(t, "radius")))
}

func TestMasksCombineDotByDot(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := randomMask(t), randomMask(t)
		either, both, less := Union(a, b), a.And(b), a.Less(b)
		for range 40 {
			p := randomPoint(t)
			inA, inB := a.Contains(p), b.Contains(p)
			if either.Contains(p) != (inA || inB) || both.Contains(p) != (inA && inB) || less.Contains(p) != (inA && !inB) || a.Touches(space.Around(p, 0)) != inA {
				t.Fatalf("at %v", p)
			}
		}
	})
}

func TestAMaskIsCarriedWithItsDots(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := randomMask(t)
		move := space.Transform{Turns: rapid.IntRange(-1, 4).Draw(t, "turns"), Scale: rapid.SampledFrom([]float64{1, 3}).Draw(t, "scale"), By: space.Pt(2, -5)}
		carried := m.Carried(move)
		for range 40 {
			if p := randomPoint(t); carried.Contains(move.Point(p)) != m.Contains(p) {
				t.Fatalf("at %v", p)
			}
		}
	})
}

func TestAMaskIsReadAsItWasWritten(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var read Mask
		m := randomMask(t)
		text, err := json.Marshal(m)
		if err != nil || json.Unmarshal(text, &read) != nil || !slices.Equal(m, read) {
			t.Fatalf("%s: %v", text, err)
		}
	})
	for _, damaged := range []Mask{{At(1, 1)}, {At(2, 1), At(1, 1)}, {At(1, 1), At(2, 2)}} {
		if text, _ := json.Marshal(damaged); json.Unmarshal(text, new(Mask)) == nil {
			t.Errorf("%v is read", damaged)
		}
	}
}

func TestARoomEndsAtItsWallsAndItsOpenDoor(t *testing.T) {
	const text = `
		ooo...
		oAo...
		ooo...`
	door := wall(3, 1, 3, 2)
	door.Stops = 0
	walls := New(append(box(0, 0, 6, 3), wall(3, 0, 3, 1), door, wall(3, 2, 3, 3)))
	room, enclosed := walls.Room(space.Pt(1.5, 1.5), 20, space.Rect{})
	if expectDrawn(t, text, room.Contains); !enclosed {
		t.Error("the room is not enclosed")
	}
	if _, enclosed := walls.Room(space.Pt(8, 1), 20, space.Rect{}); enclosed {
		t.Error("the outside is enclosed")
	}
	if _, enclosed := walls.Room(space.Pt(8, 1), 20, space.Rect{Max: space.Pt(10, 3)}); !enclosed {
		t.Error("the map's rim encloses nothing")
	}
}
