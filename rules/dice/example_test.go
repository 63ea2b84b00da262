package dice_test

import (
	"fmt"
	"log"

	"tablelight/rules/dice"
)

func Example() {
	expr, err := dice.Parse("4d6kh3 + 2")
	if err != nil {
		log.Fatal(err)
	}
	result, err := expr.Roll(&dice.Typed{Faces: []int{5, 1, 6, 3}})
	if err != nil {
		log.Fatal(err)
	}
	odds, err := expr.Odds()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(expr, "rolled", result.Total, "and averages", odds.Mean().FloatString(2))
	// Output: 4d6kh3+2 rolled 16 and averages 14.24
}
