// Package dice reads dice notation, rolls it and works out its exact odds.
//
// An expression adds and subtracts whole numbers and pools of dice, in any
// letter case and with any spacing:
//
//	2d6+3      two six-sided dice, plus three
//	d20-1d4    a missing count means one die
//	4d6kh3     keep the highest three; 4d6k3 is the same
//	2d20kl     keep the lowest; a missing number means one
//
// The package holds no randomness of its own. Every roll takes its faces from
// a [Source]: [Seeded] for play and replays, [Typed] for physical dice.
package dice
