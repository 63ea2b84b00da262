package lines

func mapForms() []form {
	return []form{
		{"import", "FILE", 1, func(j *job) error { return j.importFile(true) }},
		{"map", "FILE", 1, func(j *job) error { return j.importFile(false) }},
	}
}
