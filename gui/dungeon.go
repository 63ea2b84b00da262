package gui

func (*table) newDungeon() {}
