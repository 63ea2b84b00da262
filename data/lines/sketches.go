package lines

func sketchForms() []form { return nil }
