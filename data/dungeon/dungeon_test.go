package dungeon

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"reflect"
	"slices"
	"testing"

	"tablelight/rules/campaign"
	"tablelight/rules/space"
	"tablelight/rules/space/sight"
)

func forManySeeds(t *testing.T, check func(t *testing.T, d *Dungeon)) {
	for seed := range uint64(90) {
		d := New(seed, []Size{Small, Medium, Large}[seed%3])
		t.Run(fmt.Sprint(d.Size, seed), func(t *testing.T) { check(t, d) })
	}
}

// barriers returns a plan's solid walls, and its doors of some kinds.
func barriers(d *Dungeon, shut ...campaign.WallKind) *sight.Walls {
	var list []sight.Wall
	for _, w := range d.Plan().Walls {
		if w.Kind == campaign.Solid || slices.Contains(shut, w.Kind) {
			list = append(list, sight.Wall{Segment: w.Line, Stops: sight.Movement})
		}
	}
	return sight.New(list)
}

// walk returns the cells that a mini can reach from the entrance, knowing only the walls.
func walk(d *Dungeon, walls *sight.Walls) []image.Point {
	return flood(d.Entrance, func(from, to image.Point) bool {
		return to.In(image.Rectangle{Max: d.Cells}) && walls.Clear(sight.Movement, middleOf(from), middleOf(to))
	})
}

func TestASeedAlwaysGivesTheSameDungeon(t *testing.T) {
	forManySeeds(t, func(t *testing.T, d *Dungeon) {
		again := New(d.Seed, d.Size)
		if again.Name != d.Name || !reflect.DeepEqual(again.Rooms, d.Rooms) || !reflect.DeepEqual(again.Plan(), d.Plan()) {
			t.Error("it came out differently")
		}
		if reflect.DeepEqual(New(d.Seed+1, d.Size).Rooms, d.Rooms) {
			t.Error("the next seed gives the same rooms")
		}
	})
}

func TestWallsShareTheirEndsAndNeverCross(t *testing.T) {
	forManySeeds(t, func(t *testing.T, d *Dungeon) {
		starts, ends := map[space.Point]int{}, map[space.Point]int{}
		for i, w := range d.walls {
			starts[w.From]++
			ends[w.To]++
			parts := func(a, b wall) bool {
				return a.To.Sub(a.From).Cross(b.From.Sub(a.From))*a.To.Sub(a.From).Cross(b.To.Sub(a.From)) < 0
			}
			if w.Length() == 0 || slices.ContainsFunc(d.walls[:i], func(other wall) bool { return parts(w, other) && parts(other, w) }) {
				t.Errorf("the wall %v has no length or crosses another", w.Segment)
			}
		}
		if !reflect.DeepEqual(starts, ends) {
			t.Error("some wall ends where none starts")
		}
		for _, w := range d.Doorways {
			if line := w.Line(); starts[line.From] != 1 || starts[line.To] != 1 {
				t.Errorf("the doorway %v does not reach from wall to wall", line)
			}
		}
	})
}

func TestAMiniCanWalkAllTheFloorAndNothingElse(t *testing.T) {
	forManySeeds(t, func(t *testing.T, d *Dungeon) {
		const elbowRoom = 0.3
		walls, floor := barriers(d), map[image.Point]bool{}
		for _, r := range d.Rooms {
			for _, p := range r.Cells {
				floor[p] = true
			}
		}
		for _, passage := range d.Passages {
			for _, p := range passage.Cells {
				floor[p] = true
			}
		}
		for _, p := range walk(d, walls) {
			// The wall of a tower passes outside the middles of a few cells that are mostly rock.
			inTower := slices.ContainsFunc(d.Rooms, func(r Room) bool { return r.form != square && p.In(r.Bounds) })
			if !floor[p] && !inTower {
				t.Fatalf("the rock at %v can be walked to", p)
			}
			if floor[p] && len(walls.Near(middleOf(p), elbowRoom)) > 0 {
				t.Errorf("a wall crowds the middle of %v", p)
			}
			delete(floor, p)
		}
		if len(floor) > 0 {
			t.Errorf("these cells cannot be walked to: %v", floor)
		}
	})
}

func TestMostRoomsNeedNoKeyAndOnlyTheVaultASearch(t *testing.T) {
	forManySeeds(t, func(t *testing.T, d *Dungeon) {
		unlocked, unhidden, open := walk(d, barriers(d, campaign.LockedDoor, campaign.SecretDoor)), walk(d, barriers(d, campaign.SecretDoor)), 0
		for _, r := range d.Rooms {
			middle := r.Cells[len(r.Cells)/2]
			if slices.Contains(unlocked, middle) {
				open++
			}
			if slices.Contains(unhidden, middle) == (r.Purpose == Vault) {
				t.Errorf("the %s is on the wrong side of the secret doors", r.Purpose)
			}
		}
		if 3*open <= 2*len(d.Rooms) {
			t.Errorf("only %d of %d rooms are open", open, len(d.Rooms))
		}
		if !slices.ContainsFunc(d.Doorways, func(w Doorway) bool { return w.Door == campaign.LockedDoor }) {
			t.Error("no door is locked")
		}
	})
}

func TestThePartyComesIntoALitRoomOfADarkDungeonWithCaves(t *testing.T) {
	forManySeeds(t, func(t *testing.T, d *Dungeon) {
		plan, walls := d.Plan(), barriers(d, campaign.Door, campaign.LockedDoor, campaign.SecretDoor)
		if !plan.Dark || *plan.Entrance != space.SquareGrid.Middle(*plan.Entrance) || !slices.Contains(d.Rooms[0].Cells, d.Entrance) {
			t.Errorf("the entrance is at %v, and darkness is %v", *plan.Entrance, plan.Dark)
		}
		if !slices.ContainsFunc(plan.Lights, func(l campaign.Light) bool {
			return l.At.Distance(*plan.Entrance) < l.Range && walls.Clear(sight.Movement, l.At, *plan.Entrance)
		}) {
			t.Error("no light falls on the entrance")
		}
		for _, l := range plan.Lights {
			if cell := image.Pt(int(l.At.X), int(l.At.Y)); !d.ground.at(cell).floor || !walls.Clear(sight.Movement, l.At, middleOf(cell)) {
				t.Errorf("the light at %v is in the rock", l.At)
			}
		}
		if !slices.ContainsFunc(d.Rooms, func(r Room) bool { return r.Cave }) {
			t.Error("there is no cave")
		}
	})
}

// paintAround paints the cells round a corner, as a tile of their own.
func paintAround(d *Dungeon, cell image.Point) *image.RGBA {
	img := image.NewRGBA(image.Rectangle{cell.Mul(CellPixels), cell.Mul(CellPixels)}.Inset(-3 * CellPixels))
	newEasel(d).paintTile(img)
	return img
}

// unlike returns the share of some cells' pixels in which two pictures differ enough to be seen.
func unlike(a, b *image.RGBA, cells image.Rectangle) (share float64) {
	const faint = 8 // of 255
	area := image.Rectangle{cells.Min.Mul(CellPixels), cells.Max.Mul(CellPixels)}
	for p := range cellsOf(area) {
		if x, y := a.RGBAAt(p.X, p.Y).G, b.RGBAAt(p.X, p.Y).G; max(x, y)-min(x, y) > faint {
			share += 1 / float64(area.Dx()*area.Dy())
		}
	}
	return share
}

// filledIn returns a dungeon in which some floor is rock, and a doorway is gone.
func filledIn(d *Dungeon, door Doorway, fill func(cell) bool) *Dungeon {
	other := *d
	other.ground.cells, other.walls = slices.Clone(d.ground.cells), nil
	for i, c := range other.ground.cells {
		if fill(c) {
			other.ground.cells[i] = cell{}
		}
	}
	other.Doorways = slices.DeleteFunc(slices.Clone(d.Doorways), func(w Doorway) bool { return w == door })
	builder{Dungeon: &other}.traceWalls()
	return &other
}

func TestASecretDoorLooksLikePlainWallFromBothSides(t *testing.T) {
	for seed := range uint64(4) {
		d := New(seed, Medium)
		for _, w := range d.Doorways {
			if w.Door != campaign.SecretDoor {
				continue
			}
			shown := paintAround(d, w.Inside)
			for side, beyond := range map[image.Point]func(cell) bool{
				w.Inside:  func(c cell) bool { return c.secret },
				w.Outside: func(c cell) bool { return c.room == &d.Rooms[w.Room] },
			} {
				plain := paintAround(filledIn(d, w, beyond), w.Inside)
				// A few pixels differ, where two walls are equally near.
				if share := unlike(shown, plain, image.Rectangle{side, side.Add(image.Pt(1, 1))}); share > 0.01 {
					t.Errorf("seed %d: from %v the door differs from a wall in %.3f of its pixels", seed, side, share)
				}
			}
		}
	}
}

func TestTilesMeetWithoutASeam(t *testing.T) {
	d := New(3, Small)
	for _, r := range d.Rooms {
		at := r.Bounds.Min.Add(r.Bounds.Size().Div(2))
		shared := image.Rectangle{at.Sub(image.Pt(1, 1)), at.Add(image.Pt(3, 3))}
		if share := unlike(paintAround(d, at), paintAround(d, at.Add(image.Pt(2, 2))), shared); share > 0 {
			t.Errorf("two tiles of the %s differ in %.3f of their pixels", r.Purpose, share)
		}
	}
}

func TestThePictureIsTheSameEachTimeAndPaintsEveryWallOnItsLine(t *testing.T) {
	d := New(4, Small)
	img, _ := d.paint(t.Context(), nil)
	if again, _ := d.paint(t.Context(), nil); !bytes.Equal(img.Pix, again.Pix) {
		t.Error("it came out differently")
	}
	if img.Rect.Size() != d.Cells.Mul(CellPixels) {
		t.Errorf("it is %v for %v cells", img.Rect.Size(), d.Cells)
	}
	for _, w := range d.walls {
		const samples, darkestStone = 20, 45
		sum := 0
		for i := range samples {
			p := w.From.Toward(w.To, (float64(i)+0.5)/samples).Mul(CellPixels)
			sum += int(img.RGBAAt(int(p.X), int(p.Y)).G)
		}
		if !w.rough && sum/samples < darkestStone {
			t.Errorf("the wall %v lies on something as dark as %d", w.Segment, sum/samples)
		}
	}
}

func TestPaintingCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := New(1, Large).Picture(ctx, func(float64) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkDungeon(b *testing.B) {
	for _, size := range []Size{Small, Medium, Large} {
		b.Run(string(size), func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				if _, err := New(seed, size).Picture(b.Context(), nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
