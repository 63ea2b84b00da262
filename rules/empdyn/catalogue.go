package empdyn

const cavalerie = "Cavalerie Centuriate Style Tecno-Arthurian "

func armour(name string, bonus int, skills ...rating) item {
	return item{Name: name, Kind: gear, Attributes: []rating{{body, bonus}}, Skills: skills}
}

func hazardSuit(name string, bonus int) item {
	return item{Name: name, Kind: gear, Attributes: []rating{{body, bonus}}, Hazard: true}
}

func tool(name string, skills ...rating) item { return item{Name: name, Kind: gear, Skills: skills} }

func blade(name string, bonus int) item {
	return item{Name: name, Kind: melee, Skills: []rating{{meleeCombat, bonus}}}
}

func gun(name string, bonus int) item {
	return item{Name: name, Kind: ranged, Skills: []rating{{rangedCombat, bonus}}}
}

// bookItems are the book's list, and the armour that only its rules mention.
var bookItems = []item{
	armour("Mushajara Mercenary Uniform", 2, rating{"Intimidation", 2}),
	blade("Mushajara Knife", 2),
	gun("Mushajara Ballistic Pistol", 2),
	gun("Mushajara Laser Rifle", 4),
	tool("Mushajara Battle Computer", rating{"Battle Tactics", 2}, rating{"Data computing", 2}),
	{Name: "Mushajara Battle Helmet", Kind: gear, Attributes: []rating{{mind, 1}}, Skills: []rating{{"Battle Tactics", 2}}},
	armour(cavalerie+"Body Armor", 2),
	tool(cavalerie+"Cape and Sash", rating{"Inspire others", 2}),
	blade(cavalerie+"Sword", 3),
	{Name: cavalerie + "Gun Lance", Kind: ranged, Skills: []rating{{rangedCombat, 5}}, FarLoss: 2},
	armour(cavalerie+"Shield", 1),
	tool("Bioloxue Scanner Slug", rating{"Biological analysis", 2}),
	tool("Bioloxue Data Slug", rating{"Environmental Analysis", 2}),
	tool("Bioloxue Translator Bodyslug", rating{"Languages", 2}),
	hazardSuit("Bioloxue Protective Slime Sleeve", 4),
	tool("Immortal Olympe Robes and Religious Ornaments", rating{"Inspire others", 2}),
	hazardSuit("Bio Suit", 3),
	tool("Medical Supplies", rating{"Medicine and first aid", 4}),
	{Name: "Kraken Stinger Spear", Kind: melee, Skills: []rating{{meleeCombat, 3}}, Poisons: true},
	gun("Apex Solutions Pistol", 2),
	armour("Liliang Entomo Carapace Armour", 4),
	tool("Liliang Entomo Miliary Tassels", rating{"Intimidation", 2}),
	tool("Liliang Entomo Communicator", rating{"Battle Tactics", 2}, rating{"Liliang Entomo Collective Knowledge", 4}),
	{Name: "Liliang Entomo Stun Pistol", Kind: ranged, Skills: []rating{{rangedCombat, 3}}, Stuns: true},
	blade("Ceremonial Steel Rod", 2),
	tool("Szarstern Emotion Regulator Implant", rating{"Regulate emotions", 6}),
	armour("Szarstern Bionic Arm", 2),
	armour("Armored Cloak", 1),
	hazardSuit("Breathing Mask", 2),
	gun("Szarstern Hand-Catapult", 4),
	armour("Arcturus Bloodline Furred Body Armour", 3),
}
