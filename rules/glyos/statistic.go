package glyos

import "tablelight/rules"

// statistic is the key of one of the three statistics.
type statistic string

const (
	blackCore      statistic = "black-core"
	phaseTech      statistic = "phase-tech"
	dimensionBuild statistic = "dimension-build"
)

var statistics = [3]statistic{blackCore, phaseTech, dimensionBuild}

var statisticFacts = map[statistic]struct {
	name, short string
	beats       statistic
}{
	blackCore:      {"Black Core", "Core", phaseTech},
	phaseTech:      {"Phase Tech", "Phase", dimensionBuild},
	dimensionBuild: {"Dimension Build", "Build", blackCore},
}

func (s statistic) name() string  { return statisticFacts[s].name }
func (s statistic) short() string { return statisticFacts[s].short }

// prey is the statistic that s is superior to.
func (s statistic) prey() statistic { return statisticFacts[s].beats }

func (s statistic) option() rules.Option { return rules.Option{Key: string(s), Label: s.short()} }
