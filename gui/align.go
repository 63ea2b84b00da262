package gui

import (
	"fmt"
	"math"

	"tablelight/board"
	"tablelight/gui/kit"
	"tablelight/rules"
	"tablelight/rules/campaign"
	"tablelight/rules/space"
)

// alignCard lays the grid on the one that is painted on a map.
type alignCard struct{ *boardCard }

func newAlignCard(t *table) *alignCard {
	c := &alignCard{}
	c.boardCard = t.newBoardCard("Align the grid", 112, c.alignRows)
	c.tool = board.AlignTool
	return c
}

func (c *alignCard) begin(way board.Alignment) {
	c.show()
	c.t.board.SetAlignment(way)
}

// cellName is what one cell of a grid is called.
func cellName(grid space.Grid) string {
	if grid.Hexes() {
		return "hex"
	}
	return "square"
}

// pixelsField binds how many of its picture's pixels a scene's map has to a cell.
func pixelsField(scene campaign.Scene, per *float64) rules.Field {
	*per = float64(scene.Map.Pixels.X) / scene.Map.Width
	return rules.Length("pixels", "Pixels to a "+cellName(scene.Grid), per, 0.01, 50_000)
}

// numberEntry returns an entry that sets a field which is no part of the campaign, and then acts on it.
func (c *boardCard) numberEntry(field rules.Field, act func()) kit.Object {
	return c.form.Keeper.Entry(field.Key, field.Value, field.Label, func(text string) {
		if err := field.Set(text); err != nil {
			c.t.app.report(err)
			return
		}
		kit.Keep(c.form.Keeper, field.Key, kit.NewEntry).SetValue(text)
		act()
	})
}

func (c *alignCard) alignRows() []kit.Object {
	t, k, scene := c.t, c.form.Keeper, c.t.view.Scene
	if scene.Map.Picture == "" {
		t.app.later(func() { t.useTool(board.SelectTool) })
		return nil
	}
	t.board.KeepClear(c.reach())
	first, how := "Box 3×3", map[board.Alignment]string{
		board.Boxing:     "Zoom in, and drag a box over 3 by 3 of the picture's squares.",
		board.Sliding:    "Drag the blue grid onto the picture's, or use the arrow keys.",
		board.Stretching: "The grid stays put at the pin. Far from there, drag a blue line onto the picture's.",
	}
	if scene.Grid.Hexes() {
		first, how[board.Boxing] = "3 hexes", "Zoom in, and drag from the middle of one of the picture's hexes to that of the third in a straight line from it."
	}
	var ways []kit.Object
	for way, label := range []string{board.Boxing: first, board.Sliding: "Slide", board.Stretching: "Stretch"} {
		way := board.Alignment(way)
		ways = append(ways, k.Button(fmt.Sprint("way ", way), kit.Spec{
			Label: label, Look: kit.Chosen(way == t.board.Alignment()), Snug: true, Hint: how[way], OnTap: func() { t.board.SetAlignment(way) },
		}))
	}
	return append([]kit.Object{kit.Grid(len(ways), 6, ways...), kit.Sized(0, 36, kit.Note(how[t.board.Alignment()])), kit.Rule()}, c.stepperRows(scene)...)
}

func (c *alignCard) stepperRows(scene campaign.Scene) []kit.Object {
	const finest = 0.1 // pixel
	b, k := c.t.board, c.form.Keeper
	var typed float64
	field := pixelsField(scene, &typed)
	per := typed
	grow := func(by float64) func() { return func() { b.StretchGrid(max(finest, per+by) / per) } }
	rows := []kit.Object{c.form.Labelled(field.Label,
		k.Stepper("the size of a "+cellName(scene.Grid), kit.Grow(c.numberEntry(field, func() { b.StretchGrid(typed / per) })), grow(-finest), grow(finest)))}
	offset := scene.Map.Area().Min.Mul(-per)
	for _, axis := range []struct {
		label string
		step  space.Point
	}{{"Offset across", space.Pt(1, 0)}, {"Offset down", space.Pt(0, 1)}} {
		shown := kit.Label(fmt.Sprintf("%g px", float64(int(math.Round(10*offset.Dot(axis.step))))/10), kit.Body, kit.Colors().Text).Centred()
		rows = append(rows, c.form.Labelled(axis.label, k.Stepper("the "+rules.NameKey(axis.label), kit.Grow(shown),
			func() { b.SlideGrid(axis.step.Mul(-1)) }, func() { b.SlideGrid(axis.step) })))
	}
	return rows
}
