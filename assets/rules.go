package assets

import "embed"

//go:embed rules/*.md
var rulesPages embed.FS

// RulesPage returns the Markdown that explains a game, lists our rulings and credits its author.
func RulesPage(game string) (string, error) {
	page, err := rulesPages.ReadFile("rules/" + game + ".md")
	return string(page), err
}
