package main_test

import (
	"testing"

	"tablelight/gui/guitest"
)

func TestAnEmpDynCharacterTakesOneItemAndInventsAnother(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	file := sampleAfter(t, computer, "empdyn", "new-scene Hangar")
	app := computer.Launch(file)
	app.Click("New character", "Raise Body", "Next")
	addFromCatalogue(app, "skills", "melee")
	app.Click("Raise Melee combat", "Next")
	addFromCatalogue(app, "items", "carapace")
	app.See("Liliang Entomo Carapace Armour", "damage 0 of 9")

	app.Click("Add to items")
	app.Type("Void Sabre")
	app.Click("New: Void Sabre", "Melee")
	addFromCatalogue(app, "skill bonuses", "melee")
	app.Click("Raise Melee combat")
	app.See("Void Sabre Melee combat +2")
	app.Click("Next")
	app.Type("Tey")
	app.Press("Return")
	app.Mini("Tey")
	app.See("Melee combat 2d6+4 with items")
	app.Quit()
	computer.Saved(file, "Tey body = 9", "Tey melee-combat = 2", "Tey items = Liliang Entomo Carapace Armour, Void Sabre",
		"Tey void-sabre.kind = melee")
}

func TestArmourBreaksWhenBodyFallsBelowItsBonusAndIsRepaired(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	file := sampleAfter(t, computer, "empdyn")
	app := computer.Launch(file)
	app.Click("Attack")
	app.ClickAt(app.Mini("Hive captain"), guitest.Left)
	app.See("Ranged combat 2d6+6", "Body 1d6+10", "Hive captain's gear breaks")
	app.Click("Use my dice", "Real dice for the foes, from now on")
	rollReal(app, "6 6\t1")
	app.See("Hive captain takes 7 damage to Body", "Carapace Armour breaks")

	// The armour's +4 leaves the maximum. Repair brings that back, and heals nothing.
	app.ClickAt(app.Mini("Hive captain"), guitest.Left)
	app.See("Body 3 damage 3 of 6")
	app.Click("Repair")
	app.See("Hive captain's gear is repaired")
	app.Click("Repair")
	app.See("Carapace Armour works again", "Body 3 damage 7 of 10")
	app.Quit()
	computer.Saved(file, "Hive captain body = 3", "Hive captain body.max = 10", "Hive captain status = active")
}

func TestAHazardCostsTheShortfallAndASuitHelpsOnlyThere(t *testing.T) {
	t.Parallel()
	computer := guitest.NewComputer(t)
	file := sampleAfter(t, computer, "empdyn")
	app := computer.Launch(file)
	app.ClickAt(app.Mini("Oru"), guitest.Left)
	app.Click("Test")
	app.See("Oru tests Body", "Body 1d6+5")
	app.Click("Environmental hazard", "Choose: Target", "Challenging 12")
	app.See("Body 1d6+9", "67% to succeed", "Damage taken")
	app.Click("Use my dice")
	rollReal(app, "1")
	app.See("Oru fails by 2", "Oru takes 2 damage to Body")
	app.Quit()
	computer.Saved(file, "Oru body = 3", "last total = 10", "last result = failure", "encounter turn = Dame Ysolde")
}
