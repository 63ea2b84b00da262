package form

import (
	"tablelight/gui/kit"
	"tablelight/rules"
)

// swatches is a button for each colour on offer. The chosen one is outlined.
func (f *Form) swatches(field rules.Field) kit.Object {
	const size = 16
	var buttons []kit.Object
	for _, o := range field.Options {
		var c rules.Color
		_ = c.UnmarshalText([]byte(o.Key)) // rules.Tint wrote it
		spec := kit.Spec{Look: kit.Ghost, Hint: o.Label, Compact: true, OnTap: f.tap(field, o.Key)}
		if o.Key == field.Value {
			spec.Look = kit.Outlined
		}
		spec.Content = kit.Pad(0, 5, kit.Centre(kit.Sized(size, size, kit.Plate(c.NRGBA(), kit.Colors().Line, size/2))))
		buttons = append(buttons, f.Keeper.Button(f.key(field, o.Key), spec))
	}
	return kit.Grid(len(buttons), 2, buttons...)
}
