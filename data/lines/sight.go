package lines

func sightForms() []form { return nil }
