package campaign

import "tablelight/rules"

// Trim is what the GM has a mini wear: an aura, and status icons.
type Trim struct{}

func (*Trim) fields(rules.Unit) []rules.Field { return nil }
