package form

import (
	"fmt"

	"tablelight/gui/kit"
	"tablelight/rules"
)

// Throws shows rolled dice, each with its modifiers by name.
func Throws(throws []rules.Throw) kit.Object {
	if len(throws) == 0 {
		return nil
	}
	c := kit.Colors()
	word := func(text string) kit.Object {
		if text == "" {
			return nil
		}
		return kit.Sized(0, 22, kit.Label(text, kit.Detail, c.Quiet))
	}
	var rows, plain []kit.Object
	const mostRows = 24 // a crowd's initiative would be painted whole in every frame
	for i, t := range throws {
		if len(rows) == mostRows {
			rows = append(rows, kit.Note(fmt.Sprintf("and %d more", len(throws)-i)))
			break
		}
		if t.Name == "" { // a term of a plain roll
			plain = append(append(append(plain, word(string(t.Join))), dice(t)...), word(t.Working()))
			continue
		}
		name := t.Name
		if t.Join != rules.Alone {
			name = string(t.Join) + " " + name
		}
		rows = append(rows, kit.Row(6,
			kit.Sized(82, 22, kit.Label(name, kit.Detail, c.Text)), kit.Row(3, dice(t)...),
			kit.Grow(kit.Prose(t.Working(), kit.Detail, c.Quiet))))
	}
	if len(plain) > 0 {
		rows = append(rows, kit.Flow(4, plain...))
	}
	return kit.Column(3, rows...)
}

func dice(t rules.Throw) (faces []kit.Object) {
	const most = 40
	for _, d := range t.Dice[:min(len(t.Dice), most)] {
		faces = append(faces, kit.Die(d))
	}
	if more := len(t.Dice) - most; more > 0 {
		faces = append(faces, kit.Sized(0, 22, kit.Note(fmt.Sprintf("and %d more", more))))
	}
	return faces
}

// Lines shows sentences in their tones.
func Lines(lines []rules.Line, size float32) (rows []kit.Object) {
	for _, line := range lines {
		rows = append(rows, kit.Prose(line.Text, size, kit.Colors().Tone(line.Tone)))
	}
	return rows
}
